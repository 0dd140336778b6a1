"""All that the page draws of a match."""

from collections.abc import Callable
from enum import Enum
from typing import Any, NamedTuple

from game.core import View
from game.scene import Frame
from game.session import pass_and_play
from game.session.clock import seconds_played
from game.session.display.highlights import Marks, marks
from game.session.handlers import dialogs
from game.session.intents import Command, Intent
from game.session.keyframes import Keyframe
from game.session.needs_at_table import needs_on_show, stage_for_needs
from game.session.prompt import news, prompt
from game.session.session_state import Autoplay, DialogKind, DialogState, Mode, PromptNote, Session
from game.session.step import is_allowed
from game.words import Message, msg


class Offer(Enum):
    """The one thing that is worth a button on the felt. Its value is part of the button's key."""

    RESULT = "result"
    SCORES = "scores"
    HIDE_CARDS = "hide-cards"
    ASK_SOLVER = "solve"
    END_HAND = "end-hand"
    SKIP_AHEAD = "skip"
    AUTO_MOVES = "auto-moves"
    REDO = "redo"


class TableDisplay(NamedTuple):
    view: View[Any]
    frame: Frame
    marks: Marks
    prompt: Message | None
    news: list[Message]
    note: PromptNote | None
    cover_seat: int | None  # The seat that the cover is down for.
    offer: Offer | None
    autoplay: Autoplay
    dialog: DialogState | None
    allows: Callable[[Intent], bool]  # Now, or else once the open dialog has closed.
    is_for_practice: bool  # Whether nothing that happens can count in the record.
    has_open_hands: bool


class SolitaireMeters(NamedTuple):
    """What a solitaire shows under its table."""

    is_scored: bool
    score: int | None  # It is None if the game was given up before any move.
    bank: int | None  # It is None unless the game is for money.
    moves: int
    seconds: float


def table_display(session: Session) -> TableDisplay:
    # Behind a dialog, the table looks as it will when the dialog is closed.
    at_table = session._replace(mode=Mode.CHOOSING) if session.mode is Mode.PAUSED else None

    def allows(intent: Intent) -> bool:
        return is_allowed(session, intent) or (
            at_table is not None and is_allowed(at_table, intent)
        )

    return TableDisplay(
        view=session.view,
        frame=session.frame,
        marks=marks(session),
        prompt=prompt(session),
        news=news(session),
        note=session.note,
        cover_seat=None if session.mode is Mode.SHOWING else pass_and_play.cover_seat(session),
        offer=_offer(session),
        autoplay=session.autoplay,
        dialog=session.dialog,
        allows=allows,
        is_for_practice=session.game.is_for_practice,
        has_open_hands=session.game.is_open,
    )


def onlookers_display(session: Session) -> TableDisplay:
    """Return the table with every hand hidden, as it will be when the page is next opened."""
    view = session.record.view(None)
    stage = stage_for_needs(session.stage, needs_on_show(session))
    stage = stage._replace(near_seat=pass_and_play.first_near_seat(session.game))
    return TableDisplay(
        view=view,
        frame=Frame(Keyframe(view).scene(stage)),
        marks={},
        prompt=msg("One moment…"),
        news=[],
        note=None,
        cover_seat=pass_and_play.cover_seat(session._replace(holder=None)),
        offer=None,
        autoplay=Autoplay.OFF,
        dialog=None,
        allows=lambda intent: True,
        is_for_practice=session.game.is_for_practice,
        has_open_hands=session.game.is_open,
    )


def solitaire_meters(session: Session, at: float) -> SolitaireMeters:
    game = session.game
    return SolitaireMeters(
        is_scored=game.is_scored,
        score=None if game.is_over and not game.has_result else session.view.scores[0],
        bank=game.bank,
        moves=game.record.cursor,
        # The time of a finished game is rounded as it is in the family's record.
        seconds=round(game.seconds) if game.is_over else seconds_played(session, at),
    )


def shareable_code(session: Session) -> str:
    from game.deal_codes import deal_code

    return deal_code(session.record.deal) if dialogs.can_open(session, DialogKind.SHARE) else ""


def next_picks(session: Session) -> set[str]:
    """Return the picks that would bring a move nearer."""
    return session.picker.next_picks(session.frame.scene.stage.picked) if session.can_act else set()


def _offer(session: Session) -> Offer | None:
    record, mode = session.record, session.mode
    is_left_on_show = mode is Mode.ENDING and session.layout.seconds_before_result > 0
    if is_left_on_show or mode in (Mode.OVER, Mode.BETWEEN_HANDS):
        return Offer.RESULT if session.game.is_over else Offer.SCORES
    if mode is Mode.HOLDING:
        return Offer.HIDE_CARDS
    may_need_solver = mode is Mode.CHOOSING and not session.note and record.is_going_nowhere
    if may_need_solver and is_allowed(session, Command.ASK_SOLVER):
        return Offer.ASK_SOLVER
    if pass_and_play.hand_plays_itself_out(session):
        return None
    for offer, command in (
        (Offer.END_HAND, Command.END_HAND),
        (Offer.SKIP_AHEAD, Command.SKIP_AHEAD),
        (Offer.AUTO_MOVES, Command.PLAY_AUTO_MOVES),
        (Offer.REDO, Command.REDO),
    ):
        if is_allowed(session, command):
            return offer
    return None
