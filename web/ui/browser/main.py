"""Start the app and pass the browser's events to it."""

import gc
from collections.abc import Callable
from functools import partial
from traceback import format_exc
from typing import Any

import js
from js import document
from pyodide.ffi import create_proxy

from game.family.needs import Need
from game.session.double_tap import TouchPoint
from game.words.language import Language
from web.store.facade import ChangedInAnotherTab, StorageReadError, StoreFacade, is_family_data
from web.ui import App
from web.ui.browser.browser_host import BrowserHost
from web.ui.browser.local_storage import LocalStorage
from web.ui.gestures import EventTarget, Gestures, key_name
from web.ui.page_modules import open_page

# What an event may be meant for: the nearest of these around its target.
TARGETS = 'button[data-do], a[href^="#/"], .cover, .offer, [data-key], #felt'


def touch_of(event: Any) -> TouchPoint:
    return TouchPoint(event.timeStamp / 1000, event.clientX, event.clientY)


def target_of(event: Any) -> EventTarget:
    if not (element := event.target.closest(TARGETS)):
        return EventTarget()
    if key := element.getAttribute("data-key"):
        return EventTarget(item=key)
    control = element.getAttribute("data-do") or element.getAttribute("href") or ""
    return EventTarget(control, "" if element.id == "felt" else None)


class BrowserApp:
    def __init__(self) -> None:
        if catalogue := js.squareDeal.catalogue.to_bytes():
            Language.current = Language.compiled(catalogue)
        self.window = BrowserHost(self.run)
        self.app = App(self.window, StoreFacade(LocalStorage(), self.window), open_page)
        self.gestures = Gestures(self.app)
        self._touch_end_proxy = create_proxy(partial(self._handle, self._on_touch_end))

    def run(self, action: Callable[[], object], repaint: bool = True) -> None:
        """Do something, and paint unless it returns False. No error may freeze the table."""
        try:
            if action() is not False and repaint:
                self.app.paint()
                self.gestures.update_drag()
                self._rescue_focus()
        except Exception as error:
            if not isinstance(error, ChangedInAnotherTab | StorageReadError):
                js.console.error(format_exc())
            self.window.forget_page()
            self.app.recover(error)
            self.app.paint()

    def _rescue_focus(self) -> None:
        """When the element in focus is gone, carry on from its neighbour and not from the top."""
        if document.activeElement.matches("body, [aria-hidden]"):
            felt = self.gestures.felt
            near = f'[data-key="{felt.focus}"][tabindex]' if felt else ".dialog"
            self.window.focus(near)

    def start(self) -> None:
        scrolled, early_taps = js.scrollY, js.squareDeal.handOver()
        self.run(self._on_route)
        if scrolled:  # Someone is reading, so keep their place.
            js.scrollTo(0, scrolled)
        self.app.is_ready = True
        if document.hidden:
            self.run(partial(self.app.set_hidden, True))
        for target, name, handler in (
            (document, "click", self._on_click),
            (document, "contextmenu", self._on_context_menu),
            (document, "input", self._on_input),
            (document, "keydown", self._on_key),
            (document, "focusin", self._on_focus),
            (document, "mousedown", self._on_mouse),
            (document, "pointerup", self._on_gesture),
            (document, "visibilitychange", self._on_visibility),
            (js.window, "pagehide", self._on_visibility),
            (js.window, "pageshow", self._on_visibility),
            (js.window, "hashchange", self._on_route),
            (js.window, "popstate", self._on_history),
            (js.window, "storage", self._on_storage),
            (js.window, "square-deal:news", lambda event: self.app.on_update_news()),
            (js.window, "square-deal:midnight", lambda event: self.app.on_midnight()),
        ):
            target.addEventListener(name, create_proxy(partial(self._handle, handler)))
        pointer = {
            "down": self._on_down,
            "move": self._on_move,
            "up": self._on_up,
            "cancel": self._on_up,
        }
        for name, handler in pointer.items():
            js.squareDeal.follow(f"pointer{name}", create_proxy(partial(self._handle, handler)))
        js.ResizeObserver.new(create_proxy(self._on_resize)).observe(document.body)
        for tap in early_taps:
            self.run(partial(self._replay, tap))
        document.documentElement.setAttribute("data-ready", "")
        # Making the speaker takes longer than a tap may, so it is done before the first one.
        self.window.set_timeout(0.2, self._wake_speaker, repaint=False)
        # A browser lists its voices only some time after it is first asked for them.
        self.window.set_timeout(0.3, self.window.can_speak, repaint=False)
        gc.freeze()  # All of this stays for good, so collections need not pause to look through it.
        gc.enable()  # web/site/bytecode.py switches collection off for the start.

    def _handle(self, handler: Callable[[Any], object], event: Any) -> None:
        self.run(partial(handler, event))

    def _replay(self, tap: Any) -> None:
        """A tap that was made on the picture of this screen, before Python was up."""
        self.gestures.click(touch_of(tap), EventTarget(tap.control, None if tap.control else ""))

    def _on_route(self, event: Any = None) -> None:
        self.app.visit(js.squareDeal.route())

    def _on_history(self, event: Any) -> bool:
        if not self.window.has_intercepted_back():
            return False
        if self.app.dialog:
            self.app.close_dialog()
        else:
            js.history.back()  # The dialog was closed in some other way.
        return True

    def _on_click(self, event: Any) -> bool:
        target = target_of(event)
        if target.control.startswith("#"):
            if event.ctrlKey or event.metaKey or event.shiftKey:
                return False  # The link is being opened in another tab.
            event.preventDefault()
        self._on_gesture()
        return self.gestures.click(touch_of(event), target, has_pointer=bool(event.detail))

    def _on_input(self, event: Any) -> None:
        field = event.target
        if field.type != "file":
            self.app.on_input(field.getAttribute("data-do"), field.value)
        elif field.files.length:
            self.window.on_file(field.files.item(0))

    def _on_down(self, event: Any) -> bool:
        if event.button:
            return False
        target = target_of(event)
        if target.item and (felt := self.app.screen.felt):
            felt.focus = target.item
            self._focus_for_press(target.item)
        return self.gestures.down(
            event.pointerId, touch_of(event), target, is_first=event.isPrimary
        )

    def _focus_for_press(self, item_key: str) -> None:
        """The felt takes the focus, since a card that lost it in a paint would force a layout.

        VoiceOver presses with a touch and follows the focus, so there it must stay with the card.
        """
        in_focus = document.activeElement
        if Need.SCREEN_READER in self.app.needs or self.app.has_opened_questions:
            self.window.focus(f'[data-key="{item_key}"]')
        elif in_focus.id != "felt" and in_focus.getAttribute("data-key") != item_key:
            self.window.focus("#felt")

    def _on_move(self, event: Any) -> bool:
        return self.gestures.move(event.pointerId, touch_of(event))

    def _on_up(self, event: Any) -> bool:
        is_broken_off = event.type == "pointercancel"
        if is_broken_off:  # Only now, since every other touch would pay for the listener.
            document.addEventListener("touchend", self._touch_end_proxy)
        return self.gestures.up(event.pointerId, touch_of(event), is_broken_off=is_broken_off)

    def _on_touch_end(self, event: Any) -> bool:
        document.removeEventListener("touchend", self._touch_end_proxy)
        finger = event.changedTouches.item(0)
        touch = TouchPoint(event.timeStamp / 1000, finger.clientX, finger.clientY)
        # These are worked by the browser itself, and not through a control's action.
        field = event.target.closest('input[type="text"], summary')
        if field and self.gestures.is_scroll_meant_as_tap(touch):
            field.focus()
            field.click()
        return self.gestures.end_scroll(touch)

    def _on_context_menu(self, event: Any) -> bool:
        if getattr(event, "pointerType", "") == "touch" and target_of(event) != EventTarget():
            event.preventDefault()  # A long press is a tap.
        return False

    def _on_mouse(self, event: Any) -> bool:
        if self.app.screen.felt and target_of(event).item:
            event.preventDefault()  # Otherwise the card would take the focus back from the felt.
        return False

    def _on_focus(self, event: Any) -> bool:
        if (felt := self.app.screen.felt) and (key := event.target.getAttribute("data-key")):
            felt.focus = key
        return False  # Painting moves the focus, so this may be in the middle of a paint.

    def _on_key(self, event: Any) -> bool:
        key = key_name(getattr(event, "key", ""), getattr(event, "code", ""))
        if key in ("enter", " ") and event.repeat and not event.target.matches("input"):
            # Otherwise a held key would lift a cover and play what lies under it.
            event.preventDefault()
            return False
        if key == "tab" and self.app.dialog:
            keep_tab_in_dialog(event)
        if event.ctrlKey or event.metaKey:
            key = f"ctrl+{'shift+' if event.shiftKey else ''}{key}"
        elif event.shiftKey and len(key) == 1 and key.isalpha():
            key = f"shift+{key}"
        self._on_gesture()
        if key == "enter" and event.target.matches("input") and not event.isComposing:
            self.app.on_click(event.target.getAttribute("data-do"))
        elif (
            event.altKey
            or (event.target.matches("input, select") and key != "escape")
            or not self.gestures.key(key, event.timeStamp / 1000, target_of(event))
        ):
            return False
        event.preventDefault()
        return True

    def _on_resize(self, *observed: Any) -> None:
        self.run(self.app.resize)

    def _on_visibility(self, event: Any) -> None:
        self.app.set_hidden(event.type == "pagehide" or document.hidden)
        if not document.hidden:
            self._on_gesture()

    def _on_storage(self, event: Any) -> bool:
        # There is no key when the whole storage has been cleared.
        if event.key and not is_family_data(event.key):
            return False
        self.app.screen.on_storage()
        return True

    def _on_gesture(self, event: Any = None) -> bool:
        """What a browser has refused or put to sleep, it may allow from within a tap."""
        self.window.stay_awake()
        self._wake_speaker()
        if Need.READ_ALOUD in self.app.needs:
            self.window.voice.wake()
        return False

    def _wake_speaker(self) -> None:
        if self.app.store.is_on("sound"):
            self.window.speaker.wake()


def keep_tab_in_dialog(event: Any) -> None:
    stops = list(document.querySelectorAll(".dialog, .dialog :is(a, button, input, summary)"))
    edge, other = (stops[0], stops[-1]) if event.shiftKey else (stops[-1], stops[0])
    if document.activeElement == edge:
        event.preventDefault()
        other.focus()


page = BrowserApp()
page.start()
