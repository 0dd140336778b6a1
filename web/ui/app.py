"""The app: one screen at a time, perhaps a dialog over it, and the store behind."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from game.family.needs import NO_NEEDS, Need, Needs, needs_as_words
from game.family.new_game import NewGame
from game.scene.sounds import SoundName
from game.session.intents import PageEvent, Resize
from game.words import Message, Text, cause_of, msg
from web.store.facade import ChangedInAnotherTab, StorageReadError, StoreFacade
from web.ui.error_screen import ErrorScreen
from web.ui.host import Host
from web.ui.markup import Action, Child, Node, find_controls, h, to_html
from web.ui.routes import Route, parse_route
from web.ui.screen import Dialog, Screen
from web.ui.timer import Timer
from web.ui.widgets import button, confirm_form, link, modal, row

if TYPE_CHECKING:  # Only a table imports the coach.
    from game.session.seat_analysis import Analyses

SPEEDS = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "instant": 0.0}
# The screen is cached after this long without a paint, since that costs as much as a move.
IDLE_SECONDS = 2.0
NOT_SAVING = msg("""This browser’s storage is full or switched off. You can go on playing, but what
    you play now will be gone when you close the page, unless you save a backup.""")


class App:
    def __init__(
        self, host: Host, store: StoreFacade, open_page: Callable[["App", Route], Screen]
    ) -> None:
        self.host, self.store, self._open_page = host, store, open_page
        self.screen = Screen()
        self.address = "#/"  # The one that was last visited.
        self.route = self.came_from = Route("shelf")
        self.is_ready = False  # It is False while the first page is being opened.
        self.has_opened_questions = False  # They stay open from one game to the next.
        self.analyses: Analyses = {}  # They pass between a result and its review.
        self.controls: dict[str, Node] = {}
        self._dialog: Dialog | None = None
        self._visits = 0
        self._painted_dialog = self._painted_first = ""
        self._focus_next = self._focus_before_dialog = ""
        self.needs = NO_NEEDS  # Those that the page was last painted for.
        # The quarter turns of the page and the needs with which the felt was last measured.
        self._measured: tuple[int, Needs] | None = None
        self._has_warned = False
        self._idle_timer, self._tidy_timer = Timer(host), Timer(host)

    @property
    def speed(self) -> float:
        return SPEEDS[self.store.settings["speed"]]

    @property
    def dialog(self) -> Dialog | None:
        return self._dialog or self.screen.dialog()

    def go(self, address: str, *, replace: bool = False, new_game: NewGame | None = None) -> None:
        self.host.set_route(address, replace=replace)
        self.visit(address, new_game)

    def visit(self, address: str, new_game: NewGame | None = None) -> None:
        self.address = address
        try:
            self.came_from, self.route = (
                self.route,
                parse_route(address)._replace(new_game=new_game),
            )
        except ValueError as error:
            error_screen = ErrorScreen(msg("That page is not here"), cause_of(error))
            self.show(lambda: error_screen)
        else:
            self.show(lambda: self._open_page(self, self.route))
            self.on_update_news()

    def show(self, open_screen: Callable[[], Screen]) -> None:
        """The last screen has saved and stopped before the next one is opened."""
        self._clear_screen()
        self._bring_store_up_to_date()
        self.screen = open_screen()
        if self._dialog:
            self.screen.send(PageEvent.PAUSE)
        self.host.stay_awake(self.screen.keeps_screen_awake)

    def _clear_screen(self) -> None:
        self.screen.send(PageEvent.HIDE)
        self.screen.leave()
        self.host.clear_announcements(only_private=False)
        self.host.speak("")
        self.screen, self._dialog, self._measured = Screen(), None, None
        self._visits += 1
        self._focus_next, self._painted_dialog, self._painted_first = "h1", "", ""

    def _bring_store_up_to_date(self) -> None:
        self.store.bring_up_to_date(is_game_on_table=self.screen.felt is not None)

    def open_dialog(self, dialog: Dialog) -> None:
        self.screen.send(PageEvent.PAUSE)
        self._dialog = dialog

    def close_dialog(self) -> None:
        dialog, screen, self._dialog = self._dialog, self.screen, None
        # It may store a change to the game, which a table that had resumed would save over.
        if dialog and dialog.on_close:
            dialog.on_close()
        if self.screen is screen and not self._dialog:
            screen.send(PageEvent.RESUME)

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
        okay = row(button("ok", msg("OK"), self.close_dialog, "primary", icon_name="yes"))
        self.open_dialog(Dialog(name, title, lambda: [content, okay]))

    def focus(self, selector: str) -> None:
        self._focus_next = selector

    def play_sound(self, name: SoundName) -> None:
        if self.store.is_on("sound"):
            self.host.sound(name)

    def save_backup(self) -> None:

        try:
            self.host.download(f"square-deal-{self.host.today()}.json", self.store.backups.make())
        except ValueError as error:
            self.show_notice(msg("No backup was saved"), cause_of(error))

    # What the browser reports.

    def on_click(self, key: str) -> None:
        """Act on a control, given by its key. A link's key is its address."""
        if key.startswith("#/"):
            self.go(key)
        elif (control := self.controls.get(key)) and control.action:
            control.action()

    def on_input(self, key: str, text: str) -> None:
        if (control := self.controls.get(key)) and control.on_input:
            control.on_input(text)

    def on_update_news(self) -> None:
        """The offline copy or a new version is ready. A new version starts only between games."""
        is_between_games = self.route.page == "shelf" and not self.dialog
        if self.host.has_update() and is_between_games and not self.store.is_failing:
            self.host.apply_update()

    def on_midnight(self) -> None:
        """The paint that follows brings the shelf and the calendar to the new day."""
        self._bring_store_up_to_date()

    def resize(self) -> None:
        self._measured = None

    def set_hidden(self, is_hidden: bool) -> None:
        if is_hidden:
            self.screen.send(PageEvent.HIDE)
            self.host.speak("")
            self._cache_screen()
            return
        self._bring_store_up_to_date()
        self.screen.on_storage()  # A page that was frozen has heard nothing from other tabs.
        if not self._dialog:
            self.screen.send(PageEvent.SHOW)

    def recover(self, error: Exception) -> None:
        """Drop all that is in memory, unsaved, and offer the way back to what was saved."""
        self.screen.leave()
        self.screen = Screen()
        self.store.forget_unsaved()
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
        # Once measured, the felt may need turning, and it must then be measured again.
        for _ in range(2):
            shape = self.screen.quarter_turns, self.needs
            if (felt := self.screen.felt) and self._measured != shape:
                self._measured, felt.quarter_turns = shape, self.screen.quarter_turns
                felt.box = self.host.felt_box()
                self.screen.send(Resize(felt.box.w, felt.box.h, self.host.text_scale()))
                self._paint()
        if not self.dialog and self._show_storage_warnings():
            self._paint()
        if self._focus_next:
            self.host.focus(self._focus_next)
            self._focus_next = ""
        self._idle_timer.after(IDLE_SECONDS, self._on_idle, repaint=False)

    def _paint(self) -> None:
        title, dialog = self.screen.title, self.dialog
        tab = msg("{page} · Square Deal", page=title) if title else msg("Square Deal")
        self.needs = self._needs_to_meet()
        theme = {**self.store.settings, "needs": needs_as_words(self.needs)}
        self.host.set_title_and_theme(tab.render(), theme)
        # Orca jumps to any select that appears, unless a plain block holds both that and the focus.
        # Browsers tell it of the block only if that has an id.
        content = h("div", self.screen.render(), id="page")
        screen = h("main.screen", content, key=str(self._visits), inert=dialog is not None)
        over = dialog and modal(
            dialog.name, dialog.title, dialog.content(), self.close_dialog, dialog.over
        )
        page = h("div", screen, over, data_turn=self.screen.quarter_turns or None)
        self.controls = {node.key: node for node in find_controls(page)}
        self._move_focus(dialog.name if dialog else "")
        self.host.paint(page)
        if dialog:
            self.host.intercept_back()

    def _needs_to_meet(self) -> Needs:
        person = self._dialog.person if self._dialog else ""
        if not person and (needs := self.screen.needs) is not None:
            return needs
        try:
            people = self.store.people
            holders = people.needs(people.holder)
            # Whoever has the device may be choosing for someone else, and must be able to read.
            return people.needs(person) | (holders & {Need.LARGE}) if person else holders
        except StorageReadError:
            return self.needs

    def _move_focus(self, dialog: str) -> None:
        """Move the focus into a dialog and back out, or to a control that asks for it."""
        if dialog and not self._painted_dialog:
            self._focus_before_dialog = self._focus_next or self.host.focused()
        if dialog != self._painted_dialog:
            self.focus(
                ".dialog" if dialog else self._focus_next or self._focus_before_dialog or "h1"
            )
        first = next(
            (key for key, node in self.controls.items() if "data-first" in node.attributes), ""
        )
        if first and first != self._painted_first:
            self.focus(f'[data-do="{first}"]')
        self._painted_dialog, self._painted_first = dialog, first

    def _show_storage_warnings(self) -> bool:
        """Return whether a dialog has been opened."""
        if problems := self.store.take_problems():
            self.show_notice(msg("Something could not be opened"), *problems)
        elif self.store.is_failing and not self._has_warned:
            title = msg("Your games are not being saved")
            self.open_dialog(Dialog("confirm", title, self._not_saving_dialog))
        self._has_warned = self.store.is_failing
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
        if not self._tidy_timer.is_running and (job := self.store.tidy_job()):
            self._tidy_timer.run_job(job, lambda done: None)

    def _cache_screen(self) -> None:
        """Keep the screen as HTML, for the loader to show at once on the next visit."""
        with suppress(StorageReadError):
            if copy := self.screen.static_copy():
                size = self.host.window_size() if self.screen.felt else ""
                html = to_html(h("main.screen", copy))
                language, needs = self.host.language(), needs_as_words(self.needs)
                self.store.cache_screen(self.route.game, html, size, language, needs)
