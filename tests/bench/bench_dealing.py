"""In Chromium: from the tap that asks for a winnable deal until it is saved and on the table."""

from datetime import datetime, timedelta
from statistics import median

from playwright.sync_api import sync_playwright

from game.games import find_game
from tests.bench.figures import Row
from tests.browser.rig import Site, Visitor, launch
from tests.store.shelves import opened, stored
from web.site.build import built_site

CLASSIC = find_game("klondike").classic
CASES = [
    ("klondike", {}),
    ("klondike", CLASSIC),
    ("klondike", {**CLASSIC, "draw": 3}),
    ("klondike", {**CLASSIC, "draw": 3, "redeals": 2}),
    ("klondike", {"draw": 3, "redeals": 0}),
    ("aces-up", {}),
    ("aces-up", {"aces_only": True}),
]
ASK = """key => new Promise(done => {
  const start = performance.now();
  const look = () =>
    document.querySelector("#felt") ? done(performance.now() - start) : requestAnimationFrame(look);
  document.querySelector(`[data-do="${key}"]`).click();
  look();
})"""
SET_DAY = """time => {
  const Real = window.RealDate ??= Date;
  window.Date = class extends Real { constructor(...it) { super(...(it.length ? it : [time])) } };
}"""


def times(visitor, game, options, grade, key, count):
    """The first is on a page that has yet to import the solver."""
    rules = dict(find_game(game).with_defaults(options))
    prefs = {"options": rules, "grade": grade, "is_new": False}
    opened(device := stored()).change_prefs(game, prefs)
    visitor.open(f"#/{game}/new", device)
    found = []
    for days in range(count):
        day = datetime(2027, 1, 1, 12) + timedelta(days)
        visitor.page.evaluate(SET_DAY, day.timestamp() * 1000)
        visitor.page.wait_for_timeout(400)  # or the tap would be an echo of the last
        found.append(visitor.page.evaluate(ASK, key))
        visitor.go(f"#/{game}/new")
    return f"median {median(found):.0f} ms, worst {max(found):.0f} (n={count})"


def run(scale):
    count = max(3, round(20 * scale))
    with sync_playwright() as playwright:
        visitor = Visitor(launch(playwright), Site(built_site()).url, service_workers="block")
        for game, options in CASES:
            name, case = f"{game}, {options or 'book'}", (visitor, game, options)
            baseline = "any deal: " + times(*case, "any", "deal", count)
            yield Row(f"{name}: a hard deal", times(*case, "hard", "deal", count), baseline)
            yield Row(f"{name}: today's deal", times(*case, "any", "daily", count), baseline)
