"""What is there while Python loads, and the snapshot that makes later starts quick."""

from contextlib import suppress

from playwright.sync_api import Error

from game import Match
from game.games import info_of
from tests.browser.rig import Visitor
from tests.browser.versions import as_an_ipad, next_version
from tests.store.shelves import stored

# Zeros 4 kB of the snapshot, at this share of the way through it.
DAMAGE = """async (share) => {
  const cache = await caches.open((await caches.keys())[0]);
  const [key] = await cache.keys("snapshot", { ignoreSearch: true });
  const kept = await cache.match(key), bytes = new Uint8Array(await kept.arrayBuffer());
  const start = bytes.findIndex((byte, place) => byte && place >= share * bytes.length);
  await cache.put(key, new Response(bytes.fill(0, start, start + 4096), kept));
}"""
COUNT_WORKERS = """window.Worker = class {
  constructor() { localStorage.workers = Number(localStorage.workers ?? 0) + 1 }
  postMessage() {}
  terminate() {}
}"""


def how_it_started(visitor):
    visitor.page.wait_for_selector("html[data-offline=ready]", state="attached")
    return visitor.page.get_attribute("html", "data-snapshot")


def test_the_rules_can_be_read_while_python_loads_and_the_reader_keeps_their_place(newcomer, site):
    page, held = newcomer.page, []
    page.route("**/app.zip.wasm", lambda route: held.append(route), times=1)
    page.goto(site.url, wait_until="commit")
    page.wait_for_function("document.querySelector('#loading progress').value > 0.5")
    page.tap(".box[href='#/rummy']")
    newcomer.press(f"How to play {info_of('rummy').name}")
    rules = newcomer.text("article")
    page.evaluate("scrollTo(0, 500)")
    assert page.get_attribute("html", "data-ready") is None
    assert page.evaluate("document.querySelector('#loading progress').value") < 0.8
    held[0].continue_()
    assert newcomer.ready().text("article") == rules
    assert page.evaluate("scrollY") == 500


def test_a_select_can_be_reached_only_once_python_is_up(newcomer, site):
    page, held = newcomer.page, []
    page.route("**/app.zip.wasm", lambda route: held.append(route), times=1)
    page.goto(site.url, wait_until="commit")
    page.wait_for_function("document.querySelector('#loading progress').value > 0.5")
    assert page.locator("select").count() == page.locator("select[inert]").count() == 1
    held[0].continue_()
    newcomer.ready()
    assert page.locator("select:not([inert])").count() == 1


def test_starts_from_a_snapshot_deal_afresh_and_a_damaged_one_never_runs(browser, site):
    newcomer = Visitor(browser, site.url)
    page = newcomer.open("#/klondike", stored(Match.start("klondike", seed=1))).page
    page.wait_for_selector("html[data-snapshot=made]", state="attached")
    deals = []
    for _ in range(2):
        newcomer.go("#/deal").fill_storage(stored())
        assert how_it_started(newcomer.reload()) == "used"
        newcomer.go("#/klondike").press("Classic rules")
        saved = newcomer.saved("klondike")
        deals.append((saved.deal.seed, saved.match_id))
    assert all(first != second for first, second in zip(*deals, strict=True))
    assert not newcomer.errors

    faces = newcomer.settle().faces()
    for share in (0, 0.6):
        page.evaluate(DAMAGE, share)
        assert (how_it_started(newcomer.reload()) != "used", newcomer.faces()) == (True, faces)
        page.wait_for_selector("html[data-snapshot=made]", state="attached")
    assert (how_it_started(newcomer.reload()), newcomer.errors) == ("used", [])
    newcomer.context.close()


def test_a_worker_that_takes_the_page_with_it_is_not_tried_again(browser, site):
    newcomer = Visitor(browser, site.url)
    newcomer.context.add_init_script(COUNT_WORKERS)
    newcomer.open().page.wait_for_function("localStorage.workers === '1'")
    # Leaving while it works is another matter.
    newcomer.reload().page.wait_for_function("localStorage.workers === '2'")

    with newcomer.page.expect_event("crash"), suppress(Error):
        newcomer.page.goto("chrome://crash")
    newcomer.new_page()
    how_it_started(newcomer.open())
    newcomer.page.evaluate("import('./interpreter.js').then((module) => module.makeSnapshot())")
    assert newcomer.page.evaluate("localStorage.workers") == "2"
    newcomer.context.close()


def test_an_ipad_starts_again_takes_an_update_and_goes_offline(browser, site, built, tmp_path):
    site.folder = as_an_ipad(built, tmp_path / "first")
    visitor = Visitor(browser, site.url)
    page = visitor.open("#/klondike", stored(Match.start("klondike", seed=1))).page
    for moves in (1, 2):
        page.wait_for_selector("html[data-snapshot=made]", state="attached")
        assert how_it_started(visitor.go("#/klondike").reload()) == "used"
        visitor.settle().tap('[data-key^="stock/"][role=button]')
        assert visitor.cursor("klondike") == moves
        if moves == 1:
            site.folder = next_version(site.folder, tmp_path / "next")
            page.evaluate("navigator.serviceWorker.ready.then((found) => void found.update())")
            page.wait_for_selector("html[data-update]", state="attached")
            page.evaluate("location.hash = '#/'")
            page.wait_for_selector("body.next")
    assert (page.evaluate("navigator.platform"), visitor.errors) == ("MacIntel", [])
    site.stop()
    assert (how_it_started(visitor.reload()), visitor.cursor("klondike")) == ("used", 2)
    visitor.context.close()
