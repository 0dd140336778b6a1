"""Short games between a simulated child and computer players, through the real rules."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from game import Match, choose_move
from game.core import View
from game.core.cards import rank
from game.core.setup_choices import ShortGame
from game.games import setup_of
from game.games.pairs.ai.card_memory import MemorySpan, remembered_cards
from game.games.pairs.rules import TURNED, face_down_places
from game.search import Level, SeededRandom

Child = Callable[[View[Any], SeededRandom], str]
CHILD_SEAT = 0  # The dealer is drawn for, so no seat has an advantage.


class Played(NamedTuple):
    """One game as the child saw it. Every move counts, even a forced one or laying a pair."""

    win_share: float  # A shared win counts in part.
    hand_sizes: list[int]  # There is one for each of the child's moves.
    waits: list[int]  # The number of computer moves before each of the child's turns.

    @property
    def moves(self) -> int:
        return len(self.hand_sizes)


def any_legal_move(view: View[Any], rng: SeededRandom) -> str:
    return rng.choice(view.moves)


def remembers_last(count: int) -> Child:
    """Return a player of Pairs who makes the best use of the last few cards that were turned."""

    def choose(view: View[Any], rng: SeededRandom) -> str:
        known = remembered_cards(view, MemorySpan(count, count))
        ranks = [rank(card) for card in known.values()]
        if first_card := view.top(TURNED):
            sure = [place for place in known if rank(known[place]) == rank(first_card)]
        else:
            sure = [place for place in known if ranks.count(rank(known[place])) > 1]
        unknown = [place for place in face_down_places(view) if place not in known]
        return f"turn {rng.choice(sure or unknown)}"

    return choose


def usual_child(game_id: str) -> Child:
    return remembers_last(3) if game_id == "pairs" else any_legal_move


def play_games(
    game_id: str,
    level: Level,
    seeds: Iterable[int],
    child: Child | None = None,
    table: ShortGame | None = None,
) -> Iterator[Played]:
    """Play the game's own short game with its usual child, unless others are given."""
    table = table or setup_of(game_id).short_game
    assert table
    for seed in seeds:
        match = Match.start(game_id, table.players, options=table.options, seed=seed)
        yield _play(match, level, child or usual_child(game_id), SeededRandom(seed))


def _play(match: Match, level: Level, child: Child, rng: SeededRandom) -> Played:
    hand_sizes, waits, wait = [], [], 0
    while (turn := match.turn) is not None:
        view = match.view(turn)
        if turn == CHILD_SEAT:
            hand_sizes.append(len(view.hand))
            if wait:
                waits.append(wait)
            wait = 0
            match.play(child(view, rng))
        else:
            wait += 1
            match.play(choose_move(view, level, rng.below(2**32)))
    assert match.outcome
    winners = match.outcome.winners
    return Played(1 / len(winners) if CHILD_SEAT in winners else 0, hand_sizes, waits)
