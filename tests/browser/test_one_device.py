"""Several people and one device: nobody is shown a card that is not theirs to see."""

import re
import struct

import pytest

from game import Match
from game.core.cards import PACK
from tests.browser.hands import play_to_the_end
from tests.engine.tables import card_name, play_out
from tests.screens.deals import rummy
from tests.store.shelves import stored

SEATS = ["Ann", "Bob", "easy"]
PEOPLE = frozenset({0, 1})
NAMED = {card_name(card): card for card in PACK}

# The viewer is whoever last pressed the cover's button, until the next cover or the next deal.
WATCH = """game => {
  window.viewer = null; window.sightings = [];
  window.lifting = (event) => {
    const lift = event.target.closest("[data-do=lift]:not([aria-disabled])");
    if (lift) viewer = lift.parentNode.querySelector("bdi").textContent;
  };
  addEventListener("click", lifting, true);
  window.watcher = new MutationObserver((changes) => {
    if (document.querySelector(".cover, .standings")) viewer = null;
    const fleeting = changes.flatMap((it) => [...it.addedNodes]).map((it) => it.outerHTML ?? it.data);
    const { cursor } = JSON.parse(localStorage[`square-deal:3:game:${game}:test`]).save;
    sightings.push([cursor, viewer, document.getElementById("app").innerHTML + fleeting, voice.innerHTML]);
  });
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
}"""


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("crazy-eights", {}),
        ("old-maid", {}),
        ("rummy", {"hands": 1}),
    ],
)
def test_no_change_to_the_dom_shows_a_card_that_the_viewer_may_not_see(visitor, game, options):
    match = play_out(Match.start(game, 3, options=options, seed=1))
    match.record.cursor = max(0, match.record.cursor - 16)
    page = visitor.sit(match, SEATS).page
    page.evaluate(WATCH, game)
    record = play_to_the_end(visitor, game, PEOPLE).record
    sightings = page.evaluate(
        "watcher.disconnect(), removeEventListener('click', lifting, true), sightings"
    )
    assert {viewer for _, viewer, *_ in sightings} == {None, "Ann", "Bob"}
    for cursor, viewer, html, voice in sightings:
        seat = SEATS.index(viewer) if viewer else None
        view = record.view(seat, cursor)
        on_show = {card for pile in view.piles.values() for card in pile}
        assert set(re.findall(r'data-card="(..)"', html)) <= on_show
        known = {card for event in view.history for card in event.cards}
        spoken = {NAMED[it] for it in re.findall("|".join(NAMED), html + voice)}
        # The cascade at a win has the same cards whatever was dealt.
        pictures = re.findall(r'data-picture="(..)"', re.sub("<[^<]*stream-[^>]*>", "", html))
        assert spoken | set(pictures) <= known


def test_the_cover_names_who_is_next_and_resists_a_double_tap(visitor):
    visitor.sit(Match.start("hearts", 3, dealer=2, seed=1), SEATS, speed="normal")
    assert "Ann" in visitor.text(".cover")
    assert visitor.faces() == set()
    visitor.double_tap("[data-do=lift]")
    assert (len(visitor.faces()), visitor.cursor("hearts")) == (17, 0)


def test_the_cover_falls_in_the_background_and_on_reload_and_the_screen_stays_awake(newcomer):
    newcomer.context.add_init_script(
        """window.locks = 0;
        navigator.wakeLock.request = async () => {
          if (window.hasTapped) return locks++, { released: false, release: async () => locks-- };
          throw new DOMException("not outside a tap", "NotAllowedError");
        };
        addEventListener("pointerdown", () => (window.hasTapped = true));"""
    )
    page = newcomer.open("#/rummy", stored(rummy(), SEATS[:2])).page
    assert page.evaluate("locks") == 0
    newcomer.press("Show my cards")
    page.wait_for_function("locks === 1")
    assert len(newcomer.faces()) == 11
    set_hidden = """hidden => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    page.evaluate(set_hidden, True)
    assert newcomer.faces() == {"QS"}
    page.evaluate(set_hidden, False)
    newcomer.press("Show my cards")
    assert re.findall(r'data-card=\\"(..)', newcomer.storage()["square-deal:3:picture:rummy"]) == [
        "QS"
    ]
    assert newcomer.reload().faces() == {"QS"}
    newcomer.go("#/")
    page.wait_for_function("locks === 0")


def test_lying_flat_a_finger_finds_the_cards_from_every_edge(visitor):
    visitor.sit(Match.start("hearts", dealer=3, seed=1), ["Ann", "Bob", "Cy", "Di"], flat="on")
    covers = []
    for number in range(4):
        covers.append(visitor.settle().point(".cover"))
        visitor.press("Show my cards")
        move = (match := visitor.settle().match("hearts")).moves()[0]
        if number % 2:
            visitor.drag(*map(visitor.point, (f'[data-card="{move[-2:]}"]', '[data-key="ring"]')))
        else:
            visitor.make(match, move)
        assert visitor.match("hearts").record.steps[number + 1].move == move
    bottom, left, top, right = covers
    assert (bottom[1] > 600, left[0] < 220, top[1] < 220, right[0] > 960) == (True,) * 4


def test_the_winners_page_is_saved_as_a_png(visitor):
    visitor.sit(play_out(Match.start("old-maid", 3, seed=1)), SEATS).go("#/evening")
    with visitor.page.expect_download() as saving:
        visitor.press("Save as a picture")
    png = saving.value.path().read_bytes()
    assert struct.unpack(">4s12xII", png[:24]) == (b"\x89PNG", 1080, 1066)
    assert len(png) > 80_000  # so not a blank sheet
