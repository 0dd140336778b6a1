"""What a game's layout.py provides: where things lie, and which picks make each move.

A pick is a kind and a name: "card:QS", "pile:stock", "seat:2", "suit:H". The kind "to" is
special: it is a place where a card can be dropped, such as "to:column.3".
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple

from game.core import Event, Move, Options, Value, View
from game.core.cards import BACK, Card, Cards
from game.core.state import F
from game.scene.news import Remarking, Splash
from game.scene.scene import Picks, Scene
from game.scene.scoreboard import ON_POINTS, Scoreboard
from game.words import Message


class Way(NamedTuple):
    """A legal move and the picks that make it, in any order."""

    move: str
    picks: frozenset[str]


def card_pick(card: Card) -> str:
    return f"card:{card}"


def hand_pick(place: int, card: Card) -> Picks:
    return () if card == BACK else (card_pick(card),)


def pile_pick(pile: str) -> str:
    return f"pile:{pile}"


def to(place: str) -> str:
    return f"to:{place}"


def pick_kind(pick: str) -> str:
    return pick.partition(":")[0]


def all_picked(picked: Picks, kind: str) -> Cards:
    """The names of the picks of one kind."""
    return tuple(pick.partition(":")[2] for pick in picked if pick_kind(pick) == kind)


def one_picked(picked: Picks, kind: str) -> str:
    return next(iter(all_picked(picked, kind)), "")


def only_way(view: View[Any], picked: Picks, ways: Sequence[Way]) -> str | None:
    """A move is obvious when it is the only one left and lacks nothing but its destination."""
    if len(ways) == 1 and all(pick_kind(pick) == "to" for pick in ways[0].picks - set(picked)):
        return ways[0].move
    return None


def never(view: View[Any], picked: Picks, ways: Sequence[Way] = ()) -> None:
    return None


@dataclass(frozen=True, kw_only=True, eq=False)
class Layout(Generic[F]):
    picture: str  # for the shelf: a few cards
    emblem: str = "cards"  # and beside them a sign: see web/site/signs.py
    colour: str = "sand"
    arrange: Callable[[View[F], Scene], None]
    # The picks that make a legal move, given the seats that people are in.
    picks: Callable[[View[F], Move, frozenset[int]], Picks]
    # What to do now, for the player in turn.
    prompt: Callable[[View[F], Picks], Message]
    board: Scoreboard = ON_POINTS
    remark: Remarking = lambda view, events: None
    # The big moment, if any, among the events of one beat.
    splash: Callable[[View[F], Sequence[Event]], Splash | None] = lambda view, events: None
    # The move that picks were meant as when they fit no legal one, so the rules can say why not.
    meant: Callable[[View[F], Picks], str | None] = never
    # The move to make at once from picks that are not yet complete.
    obvious: Callable[[View[F], Picks, Sequence[Way]], str | None] = only_way
    # The move that a second tap on a picked card makes, in place of putting it down.
    twice: Callable[[View[F], Picks, Sequence[Way]], str | None] = never
    # How many picks of a kind can be held together.
    most: Callable[[View[F], str], int] = lambda view, kind: 1
    # Whether the next move needs a person, given the seats that people are in.
    waits: Callable[[View[F], frozenset[int]], bool] = lambda view, people: view.mover in people
    # Whether quick taps on a pile may make this move again and again. If not, only one counts.
    repeats: Callable[[View[F], str], bool] = lambda view, move: False
    # The other options that set-up changes when this one has been changed.
    proposes: Callable[[Options, str], Mapping[str, Value]] = lambda options, changed: {}
    # The options that set-up offers first. In a solitaire they go with the classic rules.
    usual: tuple[tuple[str, Value], ...] = ()
    # Roughly how many minutes each value of `short_game` takes, by the number of players.
    minutes: Mapping[int, Mapping[Value, int]] = field(default_factory=dict)
    ways: Mapping[str, Message] = field(default_factory=dict)  # each preset in a line
    grade: str = "any"  # of deal that a solitaire offers first
    order: Literal["suit", "rank"] = "suit"
    face: Literal["fan", "column"] = "fan"  # which edge of an overlapped card shows
    is_together: bool = False  # everyone makes each move, so it is no one seat's turn
    levels: tuple[str, ...] = ()  # of computer player, which set-up offers where skill counts
    points_to_stock: bool = False  # in a solitaire, whenever nothing else can be done
    dims: bool = False  # shade the cards in the hand that cannot be played
