"""A server of our own on loopback, Chromium, and a visitor who uses the page as a person would."""

import threading
from functools import partial
from http.server import BaseHTTPRequestHandler

from game import Match
from game.core.moves import Move
from game.family.saved_game import SavedGame
from game.games import layout_of
from game.scene.layout import pick_kind
from tests.__main__ import find_chromium
from tests.languages import LONG, language, mo_file
from tests.store.shelves import Shelf, opened, stored, table_of, with_needs
from web.site.serve import StaticFileHandler, StaticFileServer

TABLET = (1180, 820)
SIZES = [TABLET, (820, 1180), (390, 844), (844, 390), (1440, 900)]
NO_SNAPSHOT = "window.Worker = class { postMessage() {} terminate() {} }"  # making one costs as much as a start
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


class Site:
    """Serves a folder under a sub-path, and can be stopped, swapped or cut off.

    It can also take on the ways of the common static hosts.
    """

    def __init__(self, folder):
        self.folder, self.refused, self.asked = folder, set(), []
        self.redirects_index = self.sends_index_for_missing = False
        self.types, self.added, self.caching = {}, {}, "no-cache"  # the first two by suffix
        self._server = StaticFileServer("127.0.0.1", 0)
        self._server.RequestHandlerClass = partial(_SubPath, self)
        self._server.handle_error = lambda *_: None  # a closed page hangs up in mid-answer
        self.url = f"{self._server.address}family/cards/"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class _SubPath(StaticFileHandler):
    def __init__(self, site, *args):
        self.site = site
        super().__init__(*args)

    def do_GET(self):
        site, name = self.site, self.path.partition("?")[0].removeprefix("/family/cards/")
        site.asked.append(self.path)
        file = site.folder / (name or "index.html")
        is_missing = name.startswith("/") or name in site.refused or not file.is_file()
        if name == "index.html" and site.redirects_index:
            self.answer(308, b"", Location="/family/cards/")
        elif is_missing and not site.sends_index_for_missing:
            self.answer(404, b"")
        else:
            file = site.folder / "index.html" if is_missing else file
            kind = site.types.get(file.suffix) or self.guess_type(file)
            content = file.read_bytes() + site.added.get(file.suffix, b"")
            self.answer(200, content, Content_Type=kind, Cache_Control=site.caching)

    def answer(self, status, content, **headers):
        self.send_response(status)
        for name, value in {**headers, "Content_Length": len(content)}.items():
            self.send_header(name.replace("_", "-"), value)
        BaseHTTPRequestHandler.end_headers(self)
        self.wfile.write(content)


def with_profile(playwright, folder):
    """A context that keeps its caches on disk, as a person's browser does."""
    viewport = {"width": TABLET[0], "height": TABLET[1]}
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=find_chromium(), args=QUIET, viewport=viewport, has_touch=True
    )


def launch(playwright, *flags):
    """Chromium from PATH, or else Playwright's own. With neither this fails; it never skips."""
    return playwright.chromium.launch(executable_path=find_chromium(), args=[*QUIET, *flags])


# The middle of the part of an element that nothing else lies over.
_EXPOSED = """element => {
  const box = element.getBoundingClientRect(), found = [];
  for (const step of [16, 5]) if (found.length < 4)
    for (let y = box.top + step / 2; y < box.bottom; y += step)
      for (let x = box.left + step / 2; x < box.right; x += step)
        if (element.contains(document.elementFromPoint(x, y))) found.push([x, y]);
  const mean = (axis) => found.reduce((sum, point) => sum + point[axis], 0) / found.length;
  const [mx, my] = [mean(0), mean(1)];
  return found.sort((a, b) => Math.hypot(a[0] - mx, a[1] - my) - Math.hypot(b[0] - mx, b[1] - my))[0];
}"""


# Events tell the time by a clock of the test's own, so that a tap is as hasty on any machine.
_CLOCK = """{
  let now = 0;
  window.pause = 1000;
  const begin = (event) => { if (event.isPrimary ?? true) now += pause };
  addEventListener("pointerdown", begin, true);
  addEventListener("click", (event) => { if (!event.detail) now += pause }, true);
  addEventListener("keydown", begin, true);
  const stamp = (event) => Object.defineProperty(event, "timeStamp", { value: now });
  for (const name of ["pointerdown", "pointermove", "pointerup", "pointercancel", "click", "keydown"])
    addEventListener(name, stamp, true);
}"""


class Visitor:
    needs = ()  # Everyone on a device that is filled in is given these.

    def __init__(self, browser, url, size=TABLET, context=None, clock=_CLOCK, **options):
        viewport = {"width": size[0], "height": size[1]}
        self.context = context or browser.new_context(viewport=viewport, has_touch=True, **options)
        self.clock, self.language = clock, language("en")
        self.url, self.errors, self.requests = url, [], []
        self.context.on("request", lambda request: self.requests.append(request.url))
        self.new_page()

    def new_page(self):
        self.page = self.context.new_page()
        self.page.add_init_script(self.clock)
        self.page.set_default_timeout(60_000)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._on_console)

    def _on_console(self, message):
        if message.type == "error" and not message.location["url"].endswith("/favicon.ico"):
            self.errors.append(message.text)

    def open(self, route="", storage=None):
        """Load the page afresh, on a device that holds this and nothing else."""
        if storage is not None:
            self.page.goto(self.url + "courts/JS.svg")  # anything on the origin that is not the app
            self.fill_storage(storage)
        self.page.goto(self.url + route)
        return self.ready()

    def fill_storage(self, storage):
        if self.needs:
            storage = with_needs(Shelf(storage), *self.needs)
        self.page.evaluate(
            "it => { localStorage.clear(); Object.assign(localStorage, it) }", storage
        )

    def ready(self):
        self.page.wait_for_selector("html[data-ready], #failure:not([hidden])", state="attached")
        assert not self.page.is_visible("#failure"), (self.text("#failure"), self.errors)
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def go(self, route):
        self.page.evaluate(
            """route => new Promise(done => {
              if (location.hash === route) return done();
              addEventListener("hashchange", () => done(), { once: true });
              location.hash = route;
            })""",
            route,
        )
        return self

    def sit(self, match, seats=None, **settings):
        """Put a game on the table of a page that is already running, which saves a start."""
        self.go("#/deal")
        self.fill_storage(stored(match, seats, **settings))
        return self.go(f"#/{match.record.game.id}")

    def speak(self, tag):
        """Choose a language. Buttons are still asked for by their English names."""
        page, self.language = self.go("#/settings").page, language(tag)
        if is_made_up := tag == LONG:  # it is served in place of a real one
            page.route("**/es.mo.wasm", lambda route: route.fulfill(body=mo_file(LONG)), times=1)
        page.tap(f'[data-do="language:{"es" if is_made_up else tag}"]')
        page.wait_for_function("it => document.title.startsWith(it)", arg=self.worded("Settings"))
        return self

    def worded(self, english):
        homonym = self.language.translate_in_context("on the toolbar", english)
        return homonym if homonym != english else self.language.translate(english, {})

    def settle(self):
        """Wait until the table has nothing more to do by itself."""
        self.page.wait_for_function("!document.querySelector('[data-busy]')", polling=10)
        return self

    def landed(self):
        """Wait for flying cards, which `point` would find in the air."""
        self.page.wait_for_function("!document.getAnimations().length", polling=10)
        return self

    def offers(self, name):
        return self.page.get_by_role("button", name=name, exact=True).count() > 0

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.frames()

    def frames(self):
        self.page.evaluate(
            "new Promise(r => requestAnimationFrame(() => requestAnimationFrame(r)))"
        )

    def storage(self):
        return Shelf(self.page.evaluate("({ ...localStorage })"))

    def saved(self, game) -> SavedGame:
        return table_of(self.storage(), game)

    def match(self, game) -> Match:
        return Match(self.saved(game).record)

    def cursor(self, game):
        heads = """game => Object.fromEntries(Object.entries(localStorage).filter(
          ([key]) => key.includes(`:game:${game}`) || /:(settings$|device$|fact:people:)/.test(key)))"""
        return opened(Shelf(self.page.evaluate(heads, game))).current_game(game).moves

    def press(self, name):
        """Tap the button or link with this name."""
        page = self.page
        scope = page.locator(".dialog") if page.locator(".dialog").count() else page
        # A cover's button wakes after a moment, and Playwright would look again only much later.
        asleep = ".screen:not([inert]) .cover [aria-disabled]"
        page.wait_for_function("it => !document.querySelector(it)", arg=asleep, polling=10)
        # The strip's button has the table's words before its own name.
        is_exact = name != "What has happened"
        by_role = partial(scope.get_by_role, name=self.worded(name), exact=is_exact)
        by_role("button").or_(by_role("link")).or_(by_role("switch")).first.tap()
        self.frames()

    def choose_backup(self, content):
        """From Settings. Returns what is said of it once it has been checked."""
        with self.page.expect_file_chooser() as chooser:
            self.press("Restore a backup")
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": content}
        chooser.value.set_files(file)
        return self.text(".dialog:not(.is-waiting)")

    def point(self, selector):
        point = self.page.locator(selector).last.evaluate(_EXPOSED)
        assert point, f"no finger can reach {selector}"
        return point

    def tap(self, selector):
        self.tap_at(self.point(selector))

    def tap_at(self, point):
        self.page.touchscreen.tap(*point)
        self.answered()

    def answered(self):
        """Wait until Python has heard of the last press, which is once that has been drawn."""
        self.page.evaluate("new Promise(squareDeal.afterPress ?? ((done) => done()))")

    def double_tap(self, selector):
        point = self.point(selector)
        for pause in (120, 1000):
            self.page.touchscreen.tap(*point)
            self.page.evaluate("it => { pause = it }", pause)
        self.frames()

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        self.page.mouse.up()
        self.answered()

    def text(self, selector="body"):
        return self.page.locator(selector).first.inner_text()

    def faces(self):
        return set(
            self.page.evaluate(
                "[...document.querySelectorAll('[data-card]')].map(it => it.dataset.card)"
            )
        )

    def make(self, match, move, people=frozenset({0})):
        """Tap out a move, one pick after another, until it has been played."""
        game, before = match.record.game.id, match.record.cursor
        view = match.view(match.turn)
        for pick in layout_of(game).picks_for(view, Move.split(move), people):
            if self.cursor(game) == before:
                self.tap(selector_of(pick, view))
        assert self.cursor(game) > before, f"{move} was not played: {self.text('.strip')}"


def selector_of(pick, view=None):
    name = pick.partition(":")[2]
    # Twins look alike, so in a column a card is found by its place.
    for pile, cards in view.piles.items() if view else ():
        if name in cards and pile.startswith("column."):
            return f'[data-key="{pile}/{cards.index(name)}"]'
    special = {
        "to:trick": '[data-key="ring"]',
    }
    by_kind = {
        "card": f'[data-card="{name}"]',
        "rank": f'[data-key^="hand"][data-card^="{name}"]',
        "want": f'[data-picture="{name}"]',
        "seat": f'[data-key="seat.{name}"]',
        "place": f'[data-key^="hand"][data-key$="/{int(name) - 1 if name.isdigit() else 0}"][aria-label*="held out"]',
    }
    anywhere = (
        f':is([data-key="{name}"], [data-key^="{name}/"], [data-key="buttons/{pick}"])[role=button]'
    )
    return special.get(pick) or by_kind.get(pick_kind(pick), anywhere)
