"""The real `Host`: the browser's window."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import count
from time import monotonic
from typing import Any

import js
from js import document
from pyodide.ffi import JsException, create_proxy, to_js

from game.scene import Box
from game.scene.sounds import SoundName
from game.words import Message
from web.ui import Action, Node
from web.ui.browser.announcer import Announcer
from web.ui.browser.dom import MountedNode
from web.ui.browser.sound import SoundPlayer
from web.ui.browser.speech import SpeechPlayer
from web.ui.host import PosterShape

# The state of a history entry that is there only for Back to close a dialog.
DIALOG_ENTRY = "dialog"


def _object(**fields: object) -> Any:
    return to_js(fields, dict_converter=js.Object.fromEntries)


def _save(file: Any) -> None:
    link = document.createElement("a")
    link.href, link.download = js.URL.createObjectURL(file), file.name
    link.click()
    # Safari reads the file only once its owner has answered a question.
    js.setTimeout(js.URL.revokeObjectURL, 60_000, link.href)


class BrowserHost:
    def __init__(self, run: Callable[[Action, bool], None]) -> None:
        """`run` does an action under the app's guard, and then paints if asked to."""
        self._run = run
        self._page: MountedNode | None = None
        self._title_and_theme: object = None
        self._numbers = count(1)
        self._timers: dict[int, tuple[int, Action, bool]] = {}
        # One proxy serves every timer: each proxy made would have to be destroyed by hand.
        self._timer_proxy = create_proxy(self._on_timer)
        self._tasks: set[asyncio.Future[None]] = set()
        self._wake_lock: Any = None
        self._wants_awake = self._is_asking = False
        self.on_file: Callable[[Any], None] = lambda file: None
        self._dragged_styles: list[Any] = []
        self._dialog_route = self._current_dialog_route()
        self._wanted_language = ""
        self._announcer = Announcer(partial(self.set_timeout, repaint=False))
        self.speaker, self.voice = SoundPlayer(self._start), SpeechPlayer()

    def paint(self, node: Node) -> None:
        self.move_dragged_cards(0, 0)
        self._dragged_styles = []  # A paint may put the cards into other elements.
        if self._page:
            self._page.update(node)
            return
        root = document.getElementById("app")
        root.replaceChildren()
        self._page = MountedNode(node, root)

    def forget_page(self) -> None:
        """After an error half-way through a paint, nothing on the page can be trusted."""
        self._page = None

    def move_dragged_cards(self, dx: float, dy: float) -> None:
        if (dx or dy) and not self._dragged_styles:
            self._dragged_styles = [card.style for card in document.querySelectorAll(".carried")]
        for style in self._dragged_styles:
            style.translate = f"{dx}px {dy}px" if dx or dy else ""

    def set_text(self, element_id: str, text: str) -> None:
        if element := document.getElementById(element_id):
            element.firstChild.data = text

    def felt_box(self) -> Box:
        felt = document.getElementById("felt")
        js.squareDeal.claimTouches(felt)
        corner = felt.getBoundingClientRect()
        return Box(corner.left, corner.top, felt.clientWidth, felt.clientHeight)

    def window_size(self) -> str:
        return f"{js.innerWidth}x{js.innerHeight}"

    def text_scale(self) -> float:
        # The style sheet leaves this one element at the browser's own size.
        probe = document.getElementById("voice")
        return float(js.getComputedStyle(probe).fontSize.removesuffix("px")) / 16

    def focus(self, selector: str) -> None:
        """Failing that, a table keeps the focus on its felt, where a screen reader has the keys."""
        find = document.querySelector
        if element := find(selector) or find(".table #felt") or find("h1"):
            # Orca says nothing of a heading that takes the focus from something that has gone.
            if element.matches("[data-ready] h1") and document.activeElement.matches("body"):
                self.announce(element.textContent, is_private=False)
            element.focus()
            if element.matches("input[data-first]"):
                element.select()

    def focused(self) -> str:
        for name in ("data-do", "data-key", "href", "id"):
            if document.activeElement and (value := document.activeElement.getAttribute(name)):
                return f'[{name}="{js.CSS.escape(value)}"]'
        return ""

    def set_title_and_theme(self, title: str, theme: dict[str, str]) -> None:
        if self._title_and_theme != (title, theme):
            self._title_and_theme, document.title = (title, theme), title
            for name, value in theme.items():
                document.documentElement.setAttribute(f"data-{name}", value)

    def set_route(self, route: str, *, replace: bool) -> None:
        is_here = replace or js.location.hash == route or self._dialog_route is not None
        (js.history.replaceState if is_here else js.history.pushState)(None, "", route)
        self._dialog_route = None

    def intercept_back(self) -> None:
        """The entry outlasts its dialog, since taking it away could not be done at once."""
        if self._dialog_route is None:
            js.history.pushState(DIALOG_ENTRY, "")
            self._dialog_route = js.location.hash

    def has_intercepted_back(self) -> bool:
        """Whether the last move through the history was a Back that was meant for a dialog."""
        left, self._dialog_route = self._dialog_route, self._current_dialog_route()
        return self._dialog_route is None and bool(left == js.location.hash)

    def _current_dialog_route(self) -> str | None:
        return str(js.location.hash) if js.history.state == DIALOG_ENTRY else None

    def address(self) -> str:
        return f"{js.location.origin}{js.location.pathname}"

    def language(self) -> str:
        return str(js.squareDealLanguage.tag)

    def languages(self) -> list[tuple[str, str, str]]:
        known = js.squareDealLanguage.all.to_py()
        return [(tag, facts["name"], facts["made_by"]) for tag, facts in known.items()]

    def fetch_catalogue(self, tag: str, use: Callable[[bytes | None], object]) -> None:
        async def fetch() -> None:
            catalogue = None
            with suppress(JsException):
                catalogue = (await js.squareDeal.fetchCatalogue(tag)).to_bytes()
            if self._wanted_language == tag:  # Otherwise another has been chosen meanwhile.
                self._run(lambda: use(catalogue), True)

        self._wanted_language = tag
        self._start(fetch())

    def set_language(self, tag: str) -> None:
        js.squareDealLanguage.use(tag)

    def now(self) -> float:
        return monotonic()

    def today(self) -> str:
        date = js.Date.new()
        return f"{date.getFullYear():04}-{date.getMonth() + 1:02}-{date.getDate():02}"

    def stamp(self) -> int:
        return int(js.Date.now() // 1000)

    def set_timeout(self, seconds: float, action: Action, *, repaint: bool = True) -> int:
        number = next(self._numbers)
        self._timers[number] = (
            js.setTimeout(self._timer_proxy, seconds * 1000, number),
            action,
            repaint,
        )
        return number

    def clear_timeout(self, timer: int) -> None:
        if timer in self._timers:
            js.clearTimeout(self._timers.pop(timer)[0])

    def _on_timer(self, number: int) -> None:
        self._run(*self._timers.pop(number)[1:])

    def announce(self, text: str, *, is_private: bool) -> None:
        self._announcer.announce(text, is_private=is_private)

    def clear_announcements(self, *, only_private: bool) -> None:
        self._announcer.clear(only_private=only_private)

    def sound(self, name: SoundName) -> None:
        self.speaker.play(name)

    def can_speak(self) -> bool:
        return bool(self.voice.find())

    def speak(self, text: str) -> None:
        self.voice.speak(text)

    def is_speaking(self) -> bool:
        return self.voice.is_speaking()

    def stay_awake(self, awake: bool | None = None) -> None:
        """With no argument, ask again for a lock that was refused, or lost in the background."""
        self._wants_awake = self._wants_awake if awake is None else awake
        is_held = bool(self._wake_lock) and not self._wake_lock.released
        if self._wants_awake and not (is_held or self._is_asking):
            self._is_asking = hasattr(js.navigator, "wakeLock")
            if self._is_asking:
                self._start(self._take_wake_lock())
        elif is_held and not self._wants_awake:
            js.squareDeal.quietly(self._wake_lock.release())
            self._wake_lock = None

    async def _take_wake_lock(self) -> None:
        with suppress(JsException):  # It is refused on a low battery, or outside a tap.
            self._wake_lock = await js.navigator.wakeLock.request("screen")
        self._is_asking = False
        if not self._wants_awake:
            self.stay_awake()

    def download(self, name: str, text: str) -> None:
        self._share_or_save(js.File.new(to_js([text]), name, _object(type="application/json")))

    def save_picture(self, name: str, shapes: Sequence[PosterShape]) -> None:
        from web.ui.browser.poster_canvas import png_of

        async def draw() -> None:
            picture = to_js([await png_of(shapes)])
            self._share_or_save(js.File.new(picture, name, _object(type="image/png")))

        self._start(draw())

    def _share_or_save(self, file: Any) -> None:
        offer = _object(files=[file])
        # From an iPad's home screen a link cannot be relied on to save a file.
        is_ipad_app = getattr(js.navigator, "standalone", False)
        if is_ipad_app and hasattr(js.navigator, "canShare") and js.navigator.canShare(offer):
            self._start(self._share(js.navigator.share(offer), file))
        else:
            _save(file)

    async def _share(self, sharing: Any, file: Any) -> None:
        try:
            await sharing
        except JsException as error:
            if error.name != "AbortError":  # An abort is only a change of mind.
                _save(file)

    def choose_file(self, check: Callable[[int], bool], use: Callable[[bytes], object]) -> None:
        def read(file: Any) -> None:
            if check(file.size):
                self._start(self._read(file, use))

        self._open_chooser(".json,application/json", read)

    def choose_photo(self, use: Callable[[str | Message], object]) -> None:
        from web.ui.browser.photo_canvas import card_back_from

        async def draw(file: Any) -> None:
            back = await card_back_from(file)
            self._run(lambda: use(back), True)

        self._open_chooser("image/*", lambda file: self._start(draw(file)))

    def show_back_photo(self) -> None:
        js.squareDeal.showPhoto()

    def _open_chooser(self, types: str, on_file: Callable[[Any], None]) -> None:
        self.on_file, chooser = on_file, document.getElementById("file")
        chooser.value, chooser.accept = "", types
        chooser.click()

    async def _read(self, file: Any, use: Callable[[bytes], object]) -> None:
        content = b""
        with suppress(JsException):  # A file that cannot be read is refused as an empty one.
            content = (await file.arrayBuffer()).to_bytes()
        self._run(lambda: use(content), True)

    def copy(self, text: str, done: Callable[[bool], object]) -> None:
        async def finish(writing: Any) -> None:
            try:
                await writing
            except JsException:
                self._run(lambda: done(False), True)
            else:
                self._run(lambda: done(True), True)

        if hasattr(js.navigator, "clipboard"):
            self._start(finish(js.navigator.clipboard.writeText(text)))
        else:
            done(False)

    def print_page(self) -> None:
        js.print()

    def offline_state(self) -> str:
        facts = map(document.documentElement.getAttribute, ("data-offline", "data-changed"))
        return " ".join(fact or "" for fact in facts)

    def is_installed(self) -> bool:
        is_standalone = js.matchMedia("(display-mode: standalone)").matches
        return bool(is_standalone or getattr(js.navigator, "standalone", False))

    def ask_to_persist(self) -> None:
        if hasattr(js.navigator, "storage") and hasattr(js.navigator.storage, "persist"):
            js.squareDeal.quietly(js.navigator.storage.persist())

    def has_update(self) -> bool:
        return bool(document.documentElement.hasAttribute("data-update"))

    def apply_update(self) -> None:
        js.squareDeal.takeUpdate()

    def _start(self, work: Awaitable[None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
