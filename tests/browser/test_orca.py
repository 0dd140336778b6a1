"""Playing under a real screen reader, from what it says alone."""

import json

from game import Match
from tests.browser.orca import orca_at
from tests.browser.rig import NO_SNAPSHOT
from tests.store.shelves import stored

CARD = r"(?:\d+|jack|queen|king|ace) of \w+"
MY_TURN = "Lead a card|Follow suit|so play another suit"
# The first key opens the table as soon as Python is up, however long that takes.
OPEN_HEARTS = """addEventListener("keydown", () => {
  const page = document.documentElement, open = () => { location.hash = "#/hearts" };
  if (page.hasAttribute("data-ready")) open();
  else new MutationObserver(open).observe(page, { attributeFilter: ["data-ready"] });
}, { once: true })"""


def test_three_tricks_of_hearts_by_ear(site):
    storage = json.dumps(stored(Match.start("hearts", dealer=3, seed=1)))
    script = f"Object.assign(localStorage, {storage}); {NO_SNAPSHOT}; {OPEN_HEARTS}"
    site.added[".html"] = f"<script>{script}</script>".encode()
    with orca_at(site.url) as orca:
        orca.hear("Finished loading|heading level 1")
        orca.press("Control_L").hear("Focus mode", "Lead a card")
        orca.press("c").hear(r"^Clubs: .* Hearts: ")
        for _ in range(2):  # Orca drops a message that it takes for a duplicate.
            orca.press("t").hear("Nobody has played to this trick yet")

        card = orca.press("h").hear(f"^({CARD}), .*suggested")[1]
        orca.press("Return").hear(f"Ann led the {card}", MY_TURN)
        orca.press("v").hear(f"Last trick, taken by .*Ann {card}")

        # In a dialog Orca takes the keys back. They must reach the game again after it.
        orca.press("m").hear("Browse mode")
        orca.press("Escape").hear("Focus mode", MY_TURN)
        for _ in range(2):
            card = orca.press("n").hear(f"^({CARD}), Ann’s hand")[1]
            orca.press("Return").hear(f"Ann (led|played) the {card}", MY_TURN)

        orca.press("shift+Tab").hear("What has happened")
        orca.press("s").hear(r"^Ann: \d+ points?\. Otter: ")
