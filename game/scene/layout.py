"""What a game's layout.py provides: where things lie, and which picks make each move.

A pick is a kind and a name: "card:QS", "pile:stock", "seat:2", "suit:H". The kind "to" is
special: it is a place where a card can be dropped, such as "to:column.3".
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple

from game.core import Event, Move, View
from game.core.cards import BACK, Card, Cards
from game.core.state import F
from game.scene.bubbles_and_banners import Banner, BubbleMaker
from game.scene.scene import Scene
from game.scene.scoreboard import ON_POINTS, Scoreboard
from game.scene.sounds import SoundName
from game.scene.stage import Picks
from game.words import Message


class MovePicks(NamedTuple):
    """A legal move and the picks that make it, in any order."""

    move: str
    picks: frozenset[str]


def card_pick(card: Card) -> str:
    return f"card:{card}"


def hand_pick(place: int, card: Card) -> Picks:
    return () if card == BACK else (card_pick(card),)


def pile_pick(pile: str) -> str:
    return f"pile:{pile}"


def target_pick(place: str) -> str:
    return f"to:{place}"


def pick_kind(pick: str) -> str:
    return pick.partition(":")[0]


def all_picked(picked: Picks, kind: str) -> Cards:
    """Return the names of the picks of one kind."""
    return tuple(pick.partition(":")[2] for pick in picked if pick_kind(pick) == kind)


def one_picked(picked: Picks, kind: str) -> str:
    return next(iter(all_picked(picked, kind)), "")


def only_move(view: View[Any], picked: Picks, moves: Sequence[MovePicks]) -> str | None:
    """Return the only move that is left, if all that it lacks is its destination."""
    if len(moves) == 1 and all(pick_kind(pick) == "to" for pick in moves[0].picks - set(picked)):
        return moves[0].move
    return None


def no_move(view: View[Any], picked: Picks, moves: Sequence[MovePicks] = ()) -> None:
    return None


@dataclass(frozen=True, kw_only=True, eq=False)
class Layout(Generic[F]):
    # Put everything on the felt.
    arrange: Callable[[View[F], Scene], None]
    # Return the picks that make a legal move, given the seats that people are in.
    picks_for: Callable[[View[F], Move, frozenset[int]], Picks]
    # Tell the player in turn what to do, given what they have picked so far.
    prompt: Callable[[View[F], Picks], Message]

    scoreboard: Scoreboard = ON_POINTS
    speech_bubble: BubbleMaker = lambda view, events: None
    # Return the banner, if any, for the events of one substep.
    banner: Callable[[View[F], Sequence[Event]], Banner | None] = lambda view, events: None
    # Return the sound for the events of one substep, if it is not the usual one.
    sound: Callable[[Sequence[Event]], SoundName | None] = lambda events: None
    # Return what a screen reader hears of an event as it happens, if the log says less.
    announcement: Callable[[Event], Message | None] = lambda event: None
    # Return how long the table is held as the events of one substep left it, for people to look.
    # No tap or setting of speed shortens this, and nobody can skip ahead in a game that has it.
    seconds_to_look: Callable[[Sequence[Event]], float] | None = None
    # The order of a hand until it is sorted. Sort offers "melds" only to a game that starts so.
    hand_order: Literal["suit", "rank", "melds"] = "suit"
    overlap: Literal["fan", "column"] = "fan"  # This decides which edge of a covered card shows.
    dims_unplayable: bool = False  # Whether to shade the cards in the hand that cannot be played.
    # The end of a hand stays on show so long, with a button that goes on to the result sooner.
    seconds_before_result: float = 0
    # Return whether the next move is one of playing from the hand. If not, no card is shaded.
    plays_from_hand: Callable[[View[F]], bool] = lambda view: True
    points_to_stock: bool = False  # Whether a solitaire marks its stock when nothing else can move.

    # Return the move that picks were meant as when they fit no legal one, for the rules to refuse.
    intended_move: Callable[[View[F], Picks], str | None] = no_move
    # Return the move to make at once from picks that are not yet complete.
    obvious_move: Callable[[View[F], Picks, Sequence[MovePicks]], str | None] = only_move
    # Return the move that a second tap on a picked card makes, in place of putting it down.
    second_tap_move: Callable[[View[F], Picks, Sequence[MovePicks]], str | None] = no_move
    # Whether one tap does the work of two, for someone who can drag the card anywhere else.
    skips_second_tap: bool = False
    # Return how many picks of a kind can be held together.
    max_picks: Callable[[View[F], str], int] = lambda view, kind: 1
    # Return whether the next move needs a person, given the seats that people are in.
    needs_person: Callable[[View[F], frozenset[int]], bool] = lambda view, people: (
        view.mover in people
    )
    # Return whether quick taps on a pile each make this move. If not, only the first one counts.
    can_repeat: Callable[[View[F], str], bool] = lambda view, move: False
    is_simultaneous: bool = False  # Whether everyone takes part in each move, as in turning a card.
