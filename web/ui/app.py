"""The app: one screen at a time, perhaps a dialog over it, and the store behind."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from game.words import Message, Text, cause_of, msg
from web.store import recovery
from web.store.games import ChangedElsewhere
from web.store.storage import PICTURE, Unreadable, compact
from web.store.store import Store
from web.ui.host import Host, Timer
from web.ui.markup import Action, Child, Node, acting, h, to_html
from web.ui.mishap import Mishap
from web.ui.routes import Route, parse_route
from web.ui.screen import Dialog, Screen
from web.ui.widgets import button, link, question, row, veil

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
        self._rest_timer, self._tidy_timer = Timer(host), Timer(host)

    @property
    def speed(self) -> float:
        return SPEEDS[self.store.choices["speed"]]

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
            lost = Mishap(msg("That page is not here"), cause_of(error))
            self.show(lambda: lost)
        else:
            self.show(lambda: self._open_page(self, self.route))
            self.hear_news()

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
        self.host.hush(only_private=False)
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

    def open(self, dialog: Dialog) -> None:
        self.screen.send("pause")
        self._dialog = dialog

    def close(self) -> None:
        self._dialog = None
        self.screen.send("resume")

    def confirm(self, title: Message, words: Child, yes: Message, action: Action) -> None:
        def agree() -> None:
            action()
            if self._dialog is dialog:
                self.close()

        dialog = Dialog("confirm", title, lambda: question(words, yes, agree, self.close))
        self.open(dialog)

    def tell(self, title: Message, *parts: Text | Node | None, name: str = "tell") -> None:
        content = [h("p", part) if isinstance(part, Text) else part for part in parts]
        okay = row(button("ok", msg("OK"), self.close, "primary", sign="yes"))
        self.open(Dialog(name, title, lambda: [content, okay]))

    def focus(self, selector: str) -> None:
        self._focus_next = selector

    def save_backup(self) -> None:
        from web.store.backup import make_backup

        try:
            self.host.download(f"square-deal-{self.host.today()}.json", make_backup(self.store))
        except ValueError as error:
            self.tell(msg("No backup was saved"), cause_of(error))

    # What the browser reports.

    def click(self, key: str) -> None:
        """A link's key is its address."""
        if key.startswith("#/"):
            self.go(key)
        elif (control := self.controls.get(key)) and control.action:
            control.action()

    def type(self, key: str, text: str) -> None:
        if (control := self.controls.get(key)) and control.typing:
            control.typing(text)

    def hear_news(self) -> None:
        """The offline copy is ready, or a new version is. That may start only between games."""
        is_between_games = self.route.page == "shelf" and not self.dialog
        if self.host.has_update() and is_between_games and not self.store.storage.is_failing:
            self.host.take_update()

    def hear_midnight(self) -> None:
        """The paint that follows brings the shelf and the calendar to the new day."""
        self._bring_store_up_to_date()

    def resize(self) -> None:
        self._measured = None

    def set_hidden(self, is_hidden: bool) -> None:
        if is_hidden:
            self.screen.send("hide")
            self.host.speak("")
            self._take_picture()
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
        if isinstance(error, ChangedElsewhere):
            title = msg("This game is open in another tab")
            words = msg("It has moved on there, so nothing here was saved over it.")
        elif isinstance(error, Unreadable):
            title = msg("Your games could not be read just now")
            words = msg("The browser did not hand them over. Nothing has been lost, so try again.")
        self._clear_screen()
        self.screen = Mishap(title, words, self.route.game)
        self.host.stay_awake(False)

    def paint(self) -> None:
        self._paint()
        # A felt that has been measured may prove to want turning, and then measures otherwise.
        for _ in range(2):
            if (felt := self.screen.felt) and self._measured != self.screen.turn:
                self._measured = felt.turn = self.screen.turn
                felt.box = self.host.felt_box()
                self.screen.send("resize", felt.box.w, felt.box.h)
                self._paint()
        if not self.dialog and self._pass_on_warnings():
            self._paint()
        if self._focus_next:
            self.host.focus(self._focus_next)
            self._focus_next = ""
        self._rest_timer.after(AT_REST, self._at_rest, repaint=False)

    def _paint(self) -> None:
        title, dialog = self.screen.title, self.dialog
        tab = msg("{page} · Square Deal", page=title) if title else msg("Square Deal")
        self.host.dress(tab.worded(), self.store.choices)
        content = self.screen.render()
        screen = h("div.screen", content, key=str(self._visits), inert=dialog is not None)
        over = dialog and veil(dialog.name, dialog.title, dialog.content(), self.close, dialog.over)
        page = h("div", screen, over, data_turn=self.screen.turn or None)
        self.controls = {node.key: node for node in acting(page)}
        self._lead_focus(dialog.name if dialog else "")
        self.host.paint(page)
        if dialog:
            self.host.catch_back()

    def _lead_focus(self, dialog: str) -> None:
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

    def _pass_on_warnings(self) -> bool:
        storage = self.store.storage
        if storage.troubles:
            self.tell(msg("Something could not be opened"), *storage.troubles)
            storage.troubles.clear()
        elif storage.is_failing and not self._has_warned:
            self.open(Dialog("confirm", msg("Your games are not being saved"), self._ways_to_save))
        self._has_warned = storage.is_failing
        return self._dialog is not None

    def _ways_to_save(self) -> Child:
        def back_up() -> None:
            self.close()
            self.save_backup()

        return h("p", NOT_SAVING), row(
            button("yes", msg("Save a backup"), back_up, "primary"),
            link(msg("Make room"), "#/room"),
            button("no", msg("Play on"), self.close),
        )

    def _at_rest(self) -> None:
        self._take_picture()
        with suppress(Unreadable):
            if self.store.records.needs_tidying and not self._tidy_timer.is_running:
                self._tidy_timer.think(self.store.records.tidying(), lambda done: None)

    def _take_picture(self) -> None:
        """Keep the screen as HTML, for the loader to show at once on the next visit."""
        with suppress(Unreadable):
            if still := self.screen.still():
                size = self.host.window_size() if self.screen.felt else ""
                html = to_html(h("div.screen", still))
                picture = {"size": size, "lang": self.host.language(), "html": html}
                self.store.storage.put_spare(PICTURE + self.route.game, compact(picture))
