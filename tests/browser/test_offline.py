"""Starting, with and without a network, and moving from one version to the next."""

import json

import pytest

from game import Match
from game.games import GAMES
from tests.browser.rig import Visitor, launch
from tests.browser.versions import files_in, next_version
from tests.store.shelves import stored

STOCK = '[data-key^="stock/"][role=button]'


def until_offline(visitor):
    visitor.page.wait_for_selector("html[data-offline=ready]", state="attached")
    return visitor


def test_after_one_visit_everything_works_with_the_server_stopped(keeper, site):
    assert "Ready to play offline" in until_offline(keeper.open()).text("footer")
    session = keeper.context.new_cdp_session(keeper.page)
    manifest = session.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert {it["sizes"] for it in json.loads(manifest["data"])["icons"]} == {"192x192", "512x512"}
    site.stop()
    keeper.context.set_offline(True)
    keeper.fill_storage(stored())
    keeper.go("#/klondike?deal=7").settle().tap(STOCK)
    faces = keeper.faces()
    assert until_offline(keeper.reload()).faces() == faces
    for game in GAMES:
        keeper.sit(Match.start(game, seed=1)).settle()
        assert keeper.go(f"#/{game}/rules").page.locator("article").count()
    assert keeper.go("#/learn/circus").page.locator("h1").count()
    assert [
        it for it in keeper.errors if "worker.js" not in it and "fetching the script" not in it
    ] == []
    assert [it for it in keeper.requests if not it.startswith((site.url, "data:", "blob:"))] == []


def test_the_saved_table_is_painted_before_python_and_an_early_tap_is_kept(newcomer):
    newcomer.context.add_init_script("delete Navigator.prototype.serviceWorker")
    page = newcomer.open("#/klondike", stored(Match.start("klondike", seed=1))).page
    page.wait_for_selector("html[data-offline=insecure]", state="attached")
    faces, held = newcomer.faces(), []
    page.route("**/app.zip.wasm", lambda route: held.append(route))
    with page.expect_request("**/app.zip.wasm"):
        page.reload(wait_until="domcontentloaded")
    assert newcomer.faces() == faces
    assert page.is_visible("#loading progress")
    newcomer.tap(STOCK)
    assert page.get_attribute("html", "data-ready") is None
    held[0].continue_()
    assert newcomer.ready().cursor("klondike") == 1


@pytest.mark.parametrize(
    ("ways", "said"),
    [
        ({"refused": {"pyodide/pyodide.asm.wasm"}}, "does not have pyodide/pyodide.asm.wasm"),
        ({"refused": {"pyscript/core.js"}}, "does not have pyscript/core.js"),
        (
            {"refused": {"app.zip.wasm"}, "sends_index_for_missing": True},
            "does not have app.zip.wasm",
        ),
        ({"refused": {"interpreter.js"}, "sends_index_for_missing": True}, "have interpreter.js"),
        (
            {"types": {".js": "text/plain"}},
            "as “text/plain”. It must be set to send text/javascript",
        ),
        ({"types": {".css": "text/plain"}}, "style.css as “text/plain”"),
    ],
    ids=range(6),
)
def test_a_failure_to_start_says_what_the_host_must_change(newcomer, site, ways, said):
    vars(site).update(ways)
    newcomer.page.goto(site.url)
    newcomer.page.locator("#failure").get_by_text(said).wait_for()


def test_a_host_that_rewrites_a_file_is_named_as_the_reason_for_no_offline_copy(keeper, site):
    site.added = {".css": b"/* minified */"}
    keeper.open().page.get_by_text("the host changes style.css").wait_for()


@pytest.mark.parametrize(
    "lack",
    ["delete WebAssembly.Tag", "window.Function = () => { throw new SyntaxError('static {') }"],
    ids=["no wasm exceptions", "no static blocks"],
)
def test_an_old_browser_is_told_so_before_anything_large_is_fetched(newcomer, site, lack):
    newcomer.context.add_init_script(lack)
    newcomer.page.goto(site.url)
    assert "too old" in newcomer.text("#failure")
    assert not [path for path in site.asked if path.endswith(".wasm")]


LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker.state === "installing") await new Promise((on) => worker.addEventListener("statechange", on));
  return worker.state;
}"""


def test_on_an_awkward_host_an_update_is_whole_or_nothing_waits_for_the_game_and_keeps_everything(
    keeper, site, built, tmp_path
):
    site.redirects_index = site.sends_index_for_missing = True
    site.added, site.caching = {".html": b"<script>/* the host's */</script>"}, "max-age=31536000"
    site.types = dict.fromkeys((".wasm", ".mjs", ".toml", ".zip", ".txt"), "text/plain")
    page = until_offline(keeper.open("#/klondike", stored(Match.start("klondike", seed=1)))).page
    keeper.tap(STOCK)
    page.evaluate("localStorage.theirs = 'kept', caches.open('another app')")
    old = page.evaluate("caches.keys()")

    site.folder, site.refused = next_version(built, tmp_path / "next"), {"style.css"}
    assert page.evaluate(LOOK_FOR_UPDATE) == "redundant"
    assert page.evaluate("caches.keys()") == old
    site.refused = {"", "worker.js", *files_in(built)}
    assert len(until_offline(keeper.reload()).faces()) == 8

    site.refused = set()
    assert page.evaluate(LOOK_FOR_UPDATE) == "installed"
    page.wait_for_selector("html[data-update]", state="attached")
    keeper.tap(STOCK)
    keeper.press("Menu")
    assert keeper.offers("Update to the new version")
    assert not page.locator("body.next").count()
    page.evaluate("location.hash = '#/'")
    page.wait_for_selector("body.next")
    assert keeper.ready().cursor("klondike") == 2
    assert page.evaluate("localStorage.theirs") == "kept"
    now = set(page.evaluate("caches.keys()"))
    assert (len(now), now & set(old)) == (2, {"another app"})
    site.stop()
    assert keeper.reload().page.locator("body.next").count()


def test_python_starts_while_chromium_samples_the_heap(playwright, site):
    """Chromium does so in some launches, by lot. Here it always does, and often."""
    lots = "stable-probability/1/nonstable-probability/1/renderer-prob-pct/100"
    often = "renderer-sampling-rate-bytes/10000"
    with launch(playwright, f"--enable-features=HeapProfilerReporting:{lots}/{often}") as browser:
        assert "Klondike" in Visitor(browser, site.url).open().text()
