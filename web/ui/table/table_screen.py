"""The table for a real match: the lines of news, the felt and the toolbar."""

from collections.abc import Mapping
from functools import cache, partial
from typing import NamedTuple

from game.core.options import rules_of_play
from game.family.named_rules import name_of_options
from game.family.needs import Need
from game.family.saved_game import SavedGame
from game.games import auto_moves_of
from game.session.display.table_display import Offer, TableDisplay, onlookers_display, table_display
from game.session.effects import DealAgain, OpenLesson, PageRequest
from game.session.intents import Command, Intent, OpenDialog
from game.session.session_state import DialogKind, Session, SessionConfig
from game.words import Message, Text, commas, msg
from game.words.dates import full_date
from web.store.facade import ChangedInAnotherTab
from web.ui.app import App
from web.ui.components.confirm_new_deal import find_and_deal
from web.ui.felt_view import FeltView
from web.ui.markup import Child, Node, h
from web.ui.screen import Dialog
from web.ui.table.match_screen import MatchScreen
from web.ui.table.meters import Meters
from web.ui.table.news_strip import news_strip
from web.ui.table.question_bar import question_bar
from web.ui.table.toolbar import ToolbarState, toolbar
from web.ui.widgets import button, portrait, with_names

OPEN_RESULT = OpenDialog(DialogKind.RESULT)


class OfferButton(NamedTuple):
    text: Message
    icon_name: str
    intent: Intent
    style: str = "primary"


OFFER_BUTTONS = {
    Offer.RESULT: OfferButton(msg("See the result"), "trophy", OPEN_RESULT),
    Offer.SCORES: OfferButton(msg("Scores and next hand"), "trophy", OPEN_RESULT),
    Offer.HIDE_CARDS: OfferButton(msg("Hide my cards"), "hide", Command.HIDE_CARDS),
    Offer.ASK_SOLVER: OfferButton(msg("Can I still win?"), "hint", Command.ASK_SOLVER),
    Offer.SKIP_AHEAD: OfferButton(msg("Skip ahead"), "skip", Command.SKIP_AHEAD, style=""),
    Offer.REDO: OfferButton(msg("Redo"), "redo", Command.REDO, style=""),
    Offer.END_HAND: OfferButton(msg("No points left: end the hand"), "skip", Command.END_HAND),
}


class TableScreen(MatchScreen):
    keys: Mapping[str, Intent] = {
        **MatchScreen.keys,
        **dict.fromkeys(("u", "ctrl+z"), Command.UNDO),
        **dict.fromkeys(("r", "ctrl+y", "ctrl+shift+z"), Command.REDO),
        "h": Command.HINT,
        "m": OpenDialog(DialogKind.MENU),
        "?": OpenDialog(DialogKind.KEYS),
    }

    def __init__(self, app: App, saved: SavedGame, config: SessionConfig) -> None:
        super().__init__(app, saved, config)
        self.title = self.game.info.name
        self.meters = Meters(self) if self.game.is_solitaire else None
        self._entry, self._subtitle = saved.entry, self._describe_rules(saved)
        # Most moves leave the toolbar as it was, and the page skips a node that it has painted.
        self._toolbar = cache(partial(toolbar, self))
        self._question_bar = cache(partial(question_bar, self))
        # A screen reader passes the keys on only while the focus is on the felt.
        app.focus("#felt")
        self._dialog: tuple[Session, Dialog] | None = None

    def _describe_rules(self, saved: SavedGame) -> Text:
        if saved.daily:
            return msg("Deal of {day}", day=full_date(saved.daily))
        own_name = name_of_options(self.game, self.app.store.games.named_rules(), saved.options)
        # The scoring is left out, since the meters show it and there is little room here.
        rules = own_name or self.game.name_of_rules(rules_of_play(self.game.options, saved.options))
        if saved.deal.number is None:
            return rules
        number = msg("Deal {n}", n=saved.deal.number)  # Translators: the deal with this number.
        return commas(number, rules if saved.deal.rule_set else None)

    def on_key(self, key: str) -> bool:
        """A young player may be at a keyboard, and the menu can give up a game."""
        return not (key == "m" and Need.YOUNG in self.needs) and super().on_key(key)

    def send(self, intent: Intent) -> None:
        super().send(intent)
        if self.meters:
            self.meters.restart_clock()

    def leave(self) -> None:
        super().leave()
        if self.meters:
            self.meters.clock.stop()

    def on_storage(self) -> None:
        if self.app.store.games.has_changed_in_another_tab(self._entry):
            raise ChangedInAnotherTab

    def navigate(self, effect: DealAgain | OpenLesson | PageRequest) -> None:
        assert isinstance(effect, DealAgain)
        if job := self.app.store.games.deal_rematch(self.session.game, effect.level):
            find_and_deal(self.app, job)
        else:
            self.app.go(f"#/{self.game.id}/new")

    def dialog(self) -> Dialog | None:
        if not self.session.dialog:
            return None
        from web.ui.table.table_dialogs import dialog_of

        # Every event asks for it, some several times, and only a step can change the answer.
        if not self._dialog or self._dialog[0] is not self.session:
            self._dialog = self.session, dialog_of(self)
        return self._dialog[1]

    def render(self) -> Node:
        return self._table(table_display(self.session), self.felt, is_busy=self.timer.is_running)

    def static_copy(self) -> Node | None:
        games = self.app.store.games
        current = games.current(self.game.id)
        if current is None or current.match_id != self._entry.match_id:
            return None
        is_upright_and_measured = self.felt.box.w and not self.session.stage.edges
        if games.has_changed_in_another_tab(self._entry) or not is_upright_and_measured:
            return None
        display, felt = onlookers_display(self.session), FeltView(self.app.host.now)
        felt.show(display.frame)
        return self._table(display, felt, is_busy=False)

    def _table(self, display: TableDisplay, felt: FeltView, *, is_busy: bool) -> Node:
        spec = "div.table.solitaire" if self.meters else "div.table"
        if display.has_open_hands:
            spec += ".open-hands"
        is_needed, is_open = Need.SCREEN_READER in self.needs, self.app.has_opened_questions
        if is_needed or is_open:
            spec += ".has-questions"
        over_felt = self._cover(display), self._offer(display.offer)
        # In an application the keys go on working from the strip and the bar, and after Escape.
        return h(
            spec,
            news_strip(
                self, display, self._subtitle, self.meters.render() if self.meters else None
            ),
            felt.render(display.marks, over_felt, overlap=self.layout.overlap),
            self._question_bar(is_needed=is_needed, is_open=is_open),
            self._toolbar(ToolbarState.of(display, self.needs)),
            data_busy=is_busy,
            role="application",
            aria_label=self.title,
        )

    def _cover(self, display: TableDisplay) -> Node | None:
        """The cover lies over the near hand alone, so that everyone can still watch the table."""
        if display.cover_seat is None:
            return None
        scene, name = display.frame.scene, self.names[display.cover_seat]
        box, words = scene.hand_box or scene.stage.felt, msg("Pass the device to {name}")
        if scene.stage.edges:
            words = msg("Only for the eyes of {name}")
        avatar, height = self.avatars[display.cover_seat], box.h + scene.stage.gap - 2
        lift = button(
            "lift",
            msg("Show my cards"),
            self.action(Command.LIFT_COVER),
            "primary",
            icon_name="review",
            enabled=display.allows(Command.LIFT_COVER),
            first=True,
            is_pointed_at=self.has_finger,
        )
        return h(
            f"div.cover.tint-{avatar.colour}",
            portrait(avatar),
            h("p", with_names(words, name=name)),
            lift,
            key="cover",
            style=f"left:{box.x:.0f}px;width:{box.w:.0f}px;min-height:{height:.0f}px",
            role="group",
            aria_label=words.with_args(name=name),
        )

    def _offer(self, offer: Offer | None) -> Child:
        if offer is None:
            return None
        if offer is Offer.AUTO_MOVES and (auto_moves := auto_moves_of(self.game.id)):
            text, play = auto_moves.button_label, self.action(Command.PLAY_AUTO_MOVES)
            return self.felt.place_button(button(offer.value, text, play, icon_name="wand"), text)
        text, icon_name, intent, style = OFFER_BUTTONS[offer]
        key, takes_focus = f"offer:{offer.value}", offer is Offer.HIDE_CARDS
        control = button(
            key,
            text,
            self.action(intent),
            style,
            icon_name=icon_name,
            first=takes_focus,
            is_pointed_at=self.has_finger and intent == OPEN_RESULT,
            repeats=key if offer is Offer.REDO else "",
        )
        return self.felt.place_button(control, text)
