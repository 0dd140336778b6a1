"""The app: one screen at a time, perhaps a dialog over it, and the store behind."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from game.words import Message, Text, cause_of, msg
from web.store import recovery
from web.store.game_store import ChangedInAnotherTab
from web.store.storage import SCREEN_CACHE, StorageReadError, to_json
from web.store.store import Store
from web.ui.error_screen import ErrorScreen
from web.ui.host import Host, Timer
from web.ui.markup import Action, Child, Node, find_controls, h, to_html
from web.ui.routes import Route, parse_route
from web.ui.screen import Dialog, Screen
from web.ui.widgets import button, confirm_form, link, modal, row

SPEEDS = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "instant": 0.0}
AT_REST = 2.0  # seconds without a paint before a picture is taken, which costs as much as a move
NOT_SAVING = msg("""This browser’s storage is full or switched off. You can go on playing, but what
    you play now will be gone when you close the page, unless you save a backup.""")


class App:
    def __init__(
        self, host: Host, store: Store, open_page: Callable[["App", Route], Screen]
    ) -> None:
        self.host, self.store, self._open_page = host, store, open_page
        self.screen = Screen()
        self.route = self.came_from = Route("shelf")
        self.is_ready = False  # until then, the first page is being opened
        self.controls: dict[str, Node] = {}
        self._dialog: Dialog | None = None
        self._visits = 0
        self._painted_dialog = self._painted_first = ""
        self._focus_next = self._focus_before_dialog = ""
        self._measured: int | None = None  # at which turn of the page, if at all
        self._has_warned = False
        self._is_store_open = False
        self._idle_timer, self._tidy_timer = Timer(host), Timer(host)

    @property
    def speed(self) -> float:
        return SPEEDS[self.store.setting_values["speed"]]

    @property
    def dialog(self) -> Dialog | None:
        return self._dialog or self.screen.dialog()

    def go(self, address: str, *, replace: bool = False, **extras: Any) -> None:
        self.host.set_route(address, replace=replace)
        self.visit(address, **extras)

    def visit(self, address: str, **extras: Any) -> None:
        try:
            self.came_from, self.route = self.route, parse_route(address)._replace(**extras)
        except ValueError as error:
            lost = ErrorScreen(msg("That page is not here"), cause_of(error))
            self.show(lambda: lost)
        else:
            self.show(lambda: self._open_page(self, self.route))
            self.on_update_news()

    def show(self, opening: Callable[[], Screen]) -> None:
        """The last screen has saved and stopped before the next one is opened."""
        self._clear_screen()
        self._bring_store_up_to_date()
        self.screen = opening()
        if self._dialog:
            self.screen.send("pause")
        self.host.stay_awake(self.screen.felt is not None)

    def _clear_screen(self) -> None:
        self.screen.send("hide")
        self.screen.leave()
        self.host.clear_announcements(only_private=False)
        self.host.speak("")
        self.screen, self._dialog, self._measured = Screen(), None, None
        self._visits += 1
        self._focus_next, self._painted_dialog, self._painted_first = "h1", "", ""

    def _bring_store_up_to_date(self) -> None:
        if self._is_store_open:
            recovery.take_back_a_broken_restore(self.store)
        else:
            recovery.at_start(self.store)
            self._is_store_open = True
        if self.screen.felt is None:  # a game that is on the table has not been abandoned
            self.store.count_abandoned()

    def open_dialog(self, dialog: Dialog) -> None:
        self.screen.send("pause")
        self._dialog = dialog

    def close_dialog(self) -> None:
        self._dialog = None
        self.screen.send("resume")

    def confirm(self, title: Message, words: Child, yes: Message, action: Action) -> None:
        def agree() -> None:
            action()
            if self._dialog is dialog:
                self.close_dialog()

        dialog = Dialog(
            "confirm", title, lambda: confirm_form(words, yes, agree, self.close_dialog)
        )
        self.open_dialog(dialog)

    def show_notice(self, title: Message, *parts: Text | Node | None, name: str = "tell") -> None:
        content = [h("p", part) if isinstance(part, Text) else part for part in parts]
        okay = row(button("ok", msg("OK"), self.close_dialog, "primary", sign="yes"))
        self.open_dialog(Dialog(name, title, lambda: [content, okay]))

    def focus(self, selector: str) -> None:
        self._focus_next = selector

    def save_backup(self) -> None:
        from web.store.bulk.backup import make_backup

        try:
            self.host.download(f"square-deal-{self.host.today()}.json", make_backup(self.store))
        except ValueError as error:
            self.show_notice(msg("No backup was saved"), cause_of(error))

    # What the browser reports.

    def on_click(self, key: str) -> None:
        """A link's key is its address."""
        if key.startswith("#/"):
            self.go(key)
        elif (control := self.controls.get(key)) and control.action:
            control.action()

    def on_input(self, key: str, text: str) -> None:
        if (control := self.controls.get(key)) and control.on_input:
            control.on_input(text)

    def on_update_news(self) -> None:
        """The offline copy is ready, or a new version is. That may start only between games."""
        is_between_games = self.route.page == "shelf" and not self.dialog
        if self.host.has_update() and is_between_games and not self.store.storage.is_failing:
            self.host.apply_update()

    def on_midnight(self) -> None:
        """The paint that follows brings the shelf and the calendar to the new day."""
        self._bring_store_up_to_date()

    def resize(self) -> None:
        self._measured = None

    def set_hidden(self, is_hidden: bool) -> None:
        if is_hidden:
            self.screen.send("hide")
            self.host.speak("")
            self._cache_screen()
            return
        self._bring_store_up_to_date()
        self.screen.on_storage()  # a page that was frozen has heard nothing of other tabs
        if not self._dialog:
            self.screen.send("show")

    def recover(self, error: Exception) -> None:
        """Drop all that is in memory, unsaved, and offer the way back to what was saved."""
        self.screen.leave()
        self.screen = Screen()
        self.store.games.forget()
        self.store.records.forget()
        title = msg("Something went wrong")
        words = msg("It was our mistake, not yours. Your games are saved up to the last move.")
        if isinstance(error, ChangedInAnotherTab):
            title = msg("This game is open in another tab")
            words = msg("It has moved on there, so nothing here was saved over it.")
        elif isinstance(error, StorageReadError):
            title = msg("Your games could not be read just now")
            words = msg("The browser did not hand them over. Nothing has been lost, so try again.")
        self._clear_screen()
        self.screen = ErrorScreen(title, words, self.route.game)
        self.host.stay_awake(False)

    def paint(self) -> None:
        self._paint()
        # A felt that has been measured may prove to want turning, and then measures otherwise.
        for _ in range(2):
            if (felt := self.screen.felt) and self._measured != self.screen.quarter_turns:
                self._measured = felt.quarter_turns = self.screen.quarter_turns
                felt.box = self.host.felt_box()
                self.screen.send("resize", felt.box.w, felt.box.h)
                self._paint()
        if not self.dialog and self._show_storage_warnings():
            self._paint()
        if self._focus_next:
            self.host.focus(self._focus_next)
            self._focus_next = ""
        self._idle_timer.after(AT_REST, self._on_idle, repaint=False)

    def _paint(self) -> None:
        title, dialog = self.screen.title, self.dialog
        tab = msg("{page} · Square Deal", page=title) if title else msg("Square Deal")
        self.host.set_title_and_theme(tab.render(), self.store.setting_values)
        content = self.screen.render()
        screen = h("div.screen", content, key=str(self._visits), inert=dialog is not None)
        over = dialog and modal(
            dialog.name, dialog.title, dialog.content(), self.close_dialog, dialog.over
        )
        page = h("div", screen, over, data_turn=self.screen.quarter_turns or None)
        self.controls = {node.key: node for node in find_controls(page)}
        self._move_focus(dialog.name if dialog else "")
        self.host.paint(page)
        if dialog:
            self.host.intercept_back()

    def _move_focus(self, dialog: str) -> None:
        """Into a dialog and back out of it, and to a control that asks for it as it appears."""
        if dialog and not self._painted_dialog:
            self._focus_before_dialog = self._focus_next or self.host.focused()
        if dialog != self._painted_dialog:
            self.focus(".dialog" if dialog else self._focus_before_dialog or "h1")
        first = next(
            (key for key, it in self.controls.items() if "data-first" in it.attributes), ""
        )
        if first and first != self._painted_first:
            self.focus(f'[data-do="{first}"]')
        self._painted_dialog, self._painted_first = dialog, first

    def _show_storage_warnings(self) -> bool:
        storage = self.store.storage
        if storage.problems:
            self.show_notice(msg("Something could not be opened"), *storage.problems)
            storage.problems.clear()
        elif storage.is_failing and not self._has_warned:
            self.open_dialog(
                Dialog("confirm", msg("Your games are not being saved"), self._not_saving_dialog)
            )
        self._has_warned = storage.is_failing
        return self._dialog is not None

    def _not_saving_dialog(self) -> Child:
        def back_up() -> None:
            self.close_dialog()
            self.save_backup()

        return h("p", NOT_SAVING), row(
            button("yes", msg("Save a backup"), back_up, "primary"),
            link(msg("Make room"), "#/room"),
            button("no", msg("Play on"), self.close_dialog),
        )

    def _on_idle(self) -> None:
        self._cache_screen()
        with suppress(StorageReadError):
            if self.store.records.needs_tidying and not self._tidy_timer.is_running:
                self._tidy_timer.run_job(self.store.records.tidy_job(), lambda done: None)

    def _cache_screen(self) -> None:
        """Keep the screen as HTML, for the loader to show at once on the next visit."""
        with suppress(StorageReadError):
            if still := self.screen.static_copy():
                size = self.host.window_size() if self.screen.felt else ""
                html = to_html(h("div.screen", still))
                picture = {"size": size, "lang": self.host.language(), "html": html}
                self.store.storage.put_optional(SCREEN_CACHE + self.route.game, to_json(picture))
