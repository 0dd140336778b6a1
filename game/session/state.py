"""A session: one immutable value, in one mode."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import TYPE_CHECKING, Any, NamedTuple

from game.core import Event, MatchRecord, View
from game.core.cards import Card
from game.core.view import as_seen
from game.family.game_prefs import GamePrefs
from game.family.saved_game import SavedGame
from game.games import layout_of
from game.scene import Avatar, Frame, Picks, Stage
from game.scene.layout import Layout
from game.scene.move_picker import MovePicker
from game.session.keyframes import Keyframe
from game.words import Message, Reason

if TYPE_CHECKING:  # only a guided game imports the lessons
    from game.learn.lesson_script import LessonProgress


class Mode(Enum):
    SHOWING = "a move that has been made is being shown"
    CHOOSING = "a person is to move"
    THINKING = "the table is about to move, for a computer player or by itself"
    LISTENING = "a guide is talking"
    LINGERING = "the holder's turn is over, and their hand is about to be covered"
    HOLDING = "their turn is over, and they have a little longer to look at a new card"
    COVERING = "the cover is falling, and cannot be lifted by a stray tap"
    COVERED = "the cover is down for the next person"
    ENDING = "the result is about to be shown"
    BETWEEN_HANDS = "the next hand is yet to be dealt"
    OVER = "the match is over"
    PAUSED = "a dialog is open, or nobody is looking"


# The names and looks for any choice of who sits where.
Portray = Callable[[tuple[str, ...]], tuple[tuple[str, ...], tuple[Avatar, ...]]]


class Policy(NamedTuple):
    """How a session is run: for real or as a guided game, and with what help."""

    is_kept: bool = True  # saved at every move, and counted at the end
    shows_deal: bool = False
    guide: "LessonProgress | None" = None  # the script that says which moves are made
    plays_forced: bool = False  # a person's only legal move, in place of passing them the device
    aids: tuple[str, ...] = ()  # by seat: see AIDS
    portray: Portray | None = None  # needed only once a seat has changed hands


class Note(NamedTuple):
    """Said in place of the prompt, until the next move."""

    words: Message
    mood: str = ""
    reason: Reason | None = None  # of a refusal or a hint
    refused: frozenset[str] = frozenset()  # the keys of the items that were tried


class OpenDialog(NamedTuple):
    name: str
    lines: Sequence[Message] = ()
    progress: float = 0  # the share of its time that a long search has had


class Drag(NamedTuple):
    """The card under a finger, by what it is and not by where it lay. A back has only its pick."""

    pile: str
    card: Card
    pick: str


# How the table may be playing by itself, and the pace at which it does.
AUTOPILOT = {"": 1, "chores": 0.5, "solver": 1.8, "skip": 0}
REPLAY = {"replay": 0.7, "long-replay": 0.3}
AUTO_PLAY = {"steady": 0.8, "quick": 0.2, "slow": 1.6}  # in a game of luck
QUICKLY = 0.3  # a guided game's moves that need no comment


class Session(NamedTuple):
    game: SavedGame
    policy: Policy
    habit: GamePrefs
    speed: float  # from the settings: 1 is normal, and 0 instant
    stage: Stage
    clock: float  # the time of the last intent
    mode: Mode
    picking: MovePicker  # with the viewer's view of the table as it really stands
    moment: Keyframe  # on the felt, which may lag behind
    frame: Frame
    shown: int = 0  # the step that the moment belongs to
    coming: tuple[Keyframe, ...] = ()  # the rest of that step
    holder: int | None = None  # who has lifted the cover
    picked: Picks = ()
    drag: Drag | None = None
    line: tuple[str, ...] = ()  # a hint's move, or the solver's way to win
    autopilot: str = ""
    note: Note | None = None
    dialog: OpenDialog | None = None

    @property
    def record(self) -> MatchRecord[Any]:
        return self.game.record

    @property
    def view(self) -> View[Any]:
        return self.picking.view

    @property
    def layout(self) -> Layout[Any]:
        return layout_of(self.game.game_id)

    @property
    def order(self) -> str:
        return self.habit.order or self.layout.hand_order

    @property
    def pace(self) -> float:
        if guide := self.policy.guide:
            return self.speed * (1 if any(cue.words for cue in guide.steps[-3:]) else QUICKLY)
        return self.speed * (AUTOPILOT | REPLAY | AUTO_PLAY)[self.autopilot]

    @property
    def aid(self) -> str:
        return self.policy.aids[self.view.mover] if self.policy.aids else "usual"

    @property
    def is_caught_up(self) -> bool:
        return not self.coming and self.shown == self.record.cursor

    @property
    def can_act(self) -> bool:
        return bool(self.picking.legal) and not self.game.is_over

    def seen(self, first: int, last: int) -> list[Event]:
        """The events of these steps, as the viewer saw them."""
        record, seat = self.record, self.view.seat
        steps = record.steps[first : last + 1]
        return [as_seen(record.game, seat, event) for step in steps for event in step.events]
