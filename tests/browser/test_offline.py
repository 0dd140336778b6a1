"""Starting, with and without a network, and moving from one version to the next."""

import json
import re
import shutil
from contextlib import suppress

import pytest
from playwright.sync_api import Error

from game import Match
from game.games import GAMES
from tests.browser.rig import Visitor, launch
from tests.store.shelves import stored
from web.site.build import worker_for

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
    page.route("**/app.zip", lambda route: held.append(route))
    with page.expect_request("**/app.zip"):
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
        ({"refused": {"app.zip"}, "sends_index_for_missing": True}, "does not have app.zip"),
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


def test_an_old_browser_is_told_so(newcomer, site):
    newcomer.context.add_init_script("delete WebAssembly.Tag")
    newcomer.page.goto(site.url)
    assert "too old" in newcomer.text("#failure")


def next_version(built, folder):
    shutil.copytree(built, folder)
    for name, old, new in (
        ("index.html", b"<body>", b'<body class="next">'),
        ("style.css", b"", b" "),
    ):
        (folder / name).write_bytes((built / name).read_bytes().replace(old, new, 1))
    (folder / "worker.js").write_bytes(worker_for(files_in(folder)))
    return folder


def files_in(folder):
    files = (it for it in folder.rglob("*.*") if it.name != "worker.js")
    return {it.relative_to(folder).as_posix(): it.read_bytes() for it in files}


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


def test_a_copy_broken_by_a_cached_redirect_heals(keeper, site, built, release, tmp_path):
    """The first release's own worker, keeping a page that does no more than install it."""
    page, html = keeper.page, b"<script>navigator.serviceWorker.register('worker.js')</script>"
    facts = json.dumps({"version": "old", "files": {"index.html": ""}})
    worker = (release / "web/static/worker.js").read_text()
    (tmp_path / "worker.js").write_text(
        re.sub("const BUILD = .*", f"const BUILD = {facts};", worker)
    )
    (tmp_path / "index.html").write_bytes(html)
    site.folder, site.redirects_index = tmp_path, True
    page.goto(site.url)
    page.wait_for_function("navigator.serviceWorker.controller")
    keeper.new_page()
    with pytest.raises(Error, match="ERR_FAILED"):
        keeper.page.goto(site.url)

    page.evaluate(
        "() => { navigator.serviceWorker.oncontrollerchange = () => (window.healed = 1) }"
    )
    site.folder = built
    with suppress(Error):  # the visit that fails is the one that makes the browser look again
        keeper.page.goto(site.url)
    page.wait_for_function("window.healed")
    keeper.new_page()
    assert "Klondike" in until_offline(keeper.open()).text()


def test_python_starts_while_chromium_samples_the_heap(playwright, site):
    """Chromium does so in some launches, by lot. Here it always does, and often."""
    lots = "stable-probability/1/nonstable-probability/1/renderer-prob-pct/100"
    often = "renderer-sampling-rate-bytes/10000"
    with launch(playwright, f"--enable-features=HeapProfilerReporting:{lots}/{often}") as browser:
        assert "Klondike" in Visitor(browser, site.url).open().text()
