"""The parts of a game that think. Each is built in the game's folder, where mypy checks it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Generic, NamedTuple

from game.core import Options, State, View
from game.core.state import F
from game.search.thinking import Advice, Budget, Dice, Level, Solution, Thinking
from game.words import Message, Reason


class Player(NamedTuple, Generic[F]):
    """The computer player, which also gives the hints. Games of luck have none."""

    # Choose among two or more moves (in a solitaire, one or more).
    think: Callable[[View[F], Level, Dice, Budget], Thinking[Advice]]
    # What a player of this level has worked out about the cards it cannot see.
    knows: Callable[[View[F], Level], Sequence[Reason]]
    work: int  # steps in Expert's usual think
    matters: float  # the loss of `Advice.worth` that a review points out


class Prover(NamedTuple, Generic[F]):
    """What game/winnable.py needs of a solitaire, to find winnable deals and grade them."""

    # The rules to search under. They may be stricter than those given, if every win carries over.
    rules: Callable[[Options], Options]
    # The moves of a win that comes easily, or none. A change to it changes the deals of the day.
    quick_win: Callable[[State[F], Budget], Thinking[tuple[str, ...]]]
    # Whether a player who sees no hidden card wins, each time with fresh luck.
    casual_games: Callable[[State[F], Dice], Iterator[bool]]
    # The fewest casual wins that make a deal easy, and medium.
    bounds: Callable[[Options], tuple[int, int]]
    almanac: str  # for slow mixes, how many deals each day's search would pass over
    early_days: str  # the fixed seeds of the book's daily deals, up to the end of 2026


class Solver(NamedTuple, Generic[F]):
    """The only code that sees a solitaire's face-down cards."""

    solve: Callable[[State[F], Budget], Thinking[Solution]]
    deals: Callable[[Options], Mapping[str, Sequence[int]]]  # proved winnable, by grade
    prover: Prover[F]


class Chores(NamedTuple, Generic[F]):
    """Moves that a person may leave to the table."""

    button: Message
    setting: Message
    chore: Callable[[View[F]], str | None]  # a move that cannot be a mistake
    # Moves that are sure to win, once nothing is left to decide.
    finish: Callable[[View[F]], Sequence[str]] = lambda view: ()


class Foregone(NamedTuple, Generic[F]):
    """Moves that nobody need be handed the device for."""

    # One that is plainly forced or makes no difference, so that making it gives nothing away.
    move: Callable[[View[F]], str | None]
    # Whether everyone can see that the rest of the hand is all such moves.
    is_settled: Callable[[View[F]], bool] = lambda view: False
