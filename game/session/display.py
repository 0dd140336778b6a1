"""What the page draws of a session. Nothing here is more than the viewer may know."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.core import View
from game.scene import EMPTY_FRAME, Frame
from game.session import menu, pass_and_play
from game.session.keyframes import Keyframe
from game.session.marks import Marks, marks
from game.session.prompt import news, prompt
from game.session.state import Mode, Note, OpenDialog, Session
from game.session.step import rule_for
from game.words import Message, msg


class Display(NamedTuple):
    view: View[Any]
    frame: Frame
    marks: Marks
    prompt: Message | None
    news: list[Message]
    note: Note | None
    cover: int | None  # the seat that it names
    offer: str  # the one thing, if any, that is worth a button on the felt
    auto_play: str
    dialog: OpenDialog | None
    allows: Callable[..., bool]  # an intent, by its kind and arguments
    is_for_practice: bool  # it cannot count
    is_open: bool


class Summary(NamedTuple):
    """For the menu and the result."""

    is_over: bool
    is_happy: bool  # a person has won
    moves: int
    seconds: float
    help: tuple[str, ...]
    chores: bool
    is_cut_short: bool


def display(now: Session) -> Display:
    # Behind a dialog the table looks as it will when the dialog is closed.
    at_table = now._replace(mode=Mode.CHOOSING) if now.mode is Mode.PAUSED else now

    def allows(kind: str, *args: object) -> bool:
        if kind == "open":
            return args[0] in menu.dialogs(now)
        return bool(rule_for(now, kind) or rule_for(at_table, kind))

    cover = None if now.mode is Mode.SHOWING else pass_and_play.awaited(now)
    return Display(
        now.view, now.frame, marks(now), prompt(now), news(now), now.note, cover, _offer(now),
        now.autopilot, now.dialog, allows, now.game.is_for_practice, now.game.is_open,
    )  # fmt: skip


def summary(now: Session) -> Summary:
    game = now.game
    return Summary(
        game.is_over,
        game.is_won_by_a_person,
        now.record.cursor,
        round(game.seconds),
        game.help,
        now.habit.chores,
        now.record.is_cut_short,
    )


def deal_code(now: Session) -> str:
    from game.deal_codes import deal_code

    return deal_code(now.record.deal) if "share" in menu.dialogs(now) else ""


def wanted(now: Session) -> set[str]:
    """The picks that would bring a move nearer."""
    return now.picking.next_picks(now.frame.scene.stage.picked) if now.can_act else set()


def onlookers(now: Session) -> Display:
    """The table with every hand hidden, as it will be when the page is next opened."""
    view, stage = (
        now.record.view(None),
        now.stage._replace(near_seat=pass_and_play.first_near(now.game)),
    )
    frame = EMPTY_FRAME._replace(scene=Keyframe(view).scene(stage))
    cover, wait = pass_and_play.awaited(now._replace(holder=None)), msg("One moment…")
    return Display(
        view, frame, {}, wait, [], None, cover, "", "", None, lambda *intent: True,
        now.game.is_for_practice, now.game.is_open,
    )  # fmt: skip


def _offer(now: Session) -> str:
    if now.mode in (Mode.OVER, Mode.BETWEEN_HANDS):
        return "result" if now.game.is_over else "scores"
    if now.mode is Mode.HOLDING:
        return "hide-cards"
    is_untouched = now.mode is Mode.CHOOSING and len(now.record.steps) == 1
    if is_untouched and now.record.game.is_solitaire and now.habit.is_new:
        return "guide"
    if now.mode is Mode.CHOOSING and now.record.is_going_nowhere and not now.note:
        return "solve"
    if pass_and_play.plays_itself_out(now):
        return ""
    return next((kind for kind in ("end-hand", "skip", "chores") if rule_for(now, kind)), "")
