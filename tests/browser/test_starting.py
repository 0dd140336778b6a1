"""What is there while Python loads, and the snapshot that makes later starts quick."""

from game import Match
from game.games import find_game
from tests.browser.rig import Visitor
from tests.store.shelves import stored

CUT_SHORT = """async (length) => {
  const cache = await caches.open((await caches.keys())[0]);
  const [key] = await cache.keys("snapshot", { ignoreSearch: true });
  await cache.put(key, new Response((await (await cache.match(key)).blob()).slice(0, length)));
}"""


def how_it_started(visitor):
    visitor.page.wait_for_selector("html[data-offline=ready]", state="attached")
    return visitor.page.get_attribute("html", "data-snapshot")


def test_the_rules_can_be_read_while_python_loads_and_the_reader_keeps_their_place(newcomer, site):
    page, held = newcomer.page, []
    page.route("**/app.zip", lambda route: held.append(route), times=1)
    page.goto(site.url, wait_until="commit")
    page.wait_for_function("document.querySelector('#loading progress').value > 0.5")
    page.tap(".box[href='#/rummy']")
    newcomer.press(f"How to play {find_game('rummy').words.name}")
    rules = newcomer.text("article")
    page.evaluate("scrollTo(0, 500)")
    assert page.get_attribute("html", "data-ready") is None
    assert page.evaluate("document.querySelector('#loading progress').value") < 0.8
    held[0].continue_()
    assert newcomer.ready().text("article") == rules
    assert page.evaluate("scrollY") == 500


def test_starts_from_a_snapshot_deal_afresh_and_a_bad_snapshot_is_given_up(browser, site):
    newcomer = Visitor(browser, site.url)
    page = newcomer.open("#/klondike", stored(Match.start("klondike", seed=1))).page
    page.wait_for_selector("html[data-snapshot=made]", state="attached")
    deals = []
    for _ in range(2):
        newcomer.go("#/deal").fill_storage(stored())
        assert how_it_started(newcomer.reload()) == "used"
        saved = newcomer.go("#/klondike").saved("klondike")
        deals.append((saved.deal.seed, saved.match_id))
    assert all(first != second for first, second in zip(*deals, strict=True))
    assert not newcomer.errors

    faces = newcomer.settle().faces()
    page.evaluate(CUT_SHORT, 6_000_000)  # its header is sound, so Pyodide takes it
    page.reload(wait_until="commit")
    page.wait_for_selector("html[data-ready]:not([data-snapshot])", state="attached")
    assert (how_it_started(newcomer), newcomer.faces()) == (None, faces)
    assert not page.is_visible("#failure")
    assert page.workers == []  # and no other is being made
    newcomer.context.close()
