"""The family's record: the latest results in full, and totals of all that came before."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from game.family.people import is_person
from game.words import msg

KEPT = 200  # results; older ones live on in the totals
HELP = {"undo": msg("undo"), "hint": msg("hint"), "solver": msg("solver")}


class Result(NamedTuple):
    match_id: str
    game: str
    day: str
    seats: tuple[str, ...]
    winners: tuple[int, ...]
    scores: tuple[int, ...]  # none in a game without scores
    is_low_best: bool
    seconds: int  # 0 if it was not timed
    help: tuple[str, ...]


class Tally(NamedTuple):
    """One person in one game."""

    played: int = 0
    won: int = 0
    helped: int = 0  # of the wins
    streak: int = 0
    best_streak: int = 0
    best_score: int | None = None
    best_time: int | None = None  # seconds, for a win without help
    beaten: Mapping[str, int] = {}  # games won that each other person lost

    def after(self, result: Result, seat: int) -> "Tally":
        has_won = seat in result.winners
        streak = self.streak + 1 if has_won else 0
        scores = [it for it in (self.best_score, *result.scores[seat : seat + 1]) if it is not None]
        time = result.seconds if has_won and not result.help else None
        beaten = dict(self.beaten)
        for other, person in enumerate(result.seats):
            if has_won and other not in result.winners and person and is_person(person):
                beaten[person] = beaten.get(person, 0) + 1
        return Tally(
            self.played + 1,
            self.won + has_won,
            self.helped + (has_won and bool(result.help)),
            streak,
            max(streak, self.best_streak),
            (min if result.is_low_best else max)(scores, default=None),
            min(filter(None, (self.best_time, time)), default=None),
            beaten,
        )


Tallies = Mapping[str, Mapping[str, Tally]]  # by person, then by game


class Results(NamedTuple):
    earlier: Tallies = {}
    recent: tuple[Result, ...] = ()

    def totals(self) -> Tallies:
        return _folded(self.earlier, self.recent)

    def adding(self, result: Result, *, is_repeat: bool = False) -> "Results":
        """A game counts once. Only a solitaire lost and then rescued changes its result."""
        for place, known in enumerate(self.recent):
            if known.match_id == result.match_id:
                is_rescue = len(result.seats) == 1 and result.winners and not known.winners
                kept = result if is_rescue else known
                return self._replace(recent=(*self.recent[:place], kept, *self.recent[place + 1 :]))
        if is_repeat:
            return self
        recent = (*self.recent, result)
        return Results(_folded(self.earlier, recent[:-KEPT]), recent[-KEPT:])

    def without(self, person: str) -> "Results":
        """The others keep their own results against this person."""
        recent = (
            result._replace(seats=tuple("" if seat == person else seat for seat in result.seats))
            for result in self.recent
        )
        earlier = {who: games for who, games in self.earlier.items() if who != person}
        return Results(earlier, tuple(recent))


def _folded(tallies: Tallies, results: tuple[Result, ...]) -> Tallies:
    totals = {person: dict(games) for person, games in tallies.items()}
    for result in results:
        for seat, person in enumerate(result.seats):
            if person and is_person(person):
                games = totals.setdefault(person, {})
                games[result.game] = games.get(result.game, Tally()).after(result, seat)
    return totals


def leads(tallies: Tallies) -> Iterator[tuple[str, str, int, int]]:
    """Each two people who have met, the leader first, and how often each beat the other."""

    def wins(person: str, other: str) -> int:
        return sum(tally.beaten.get(other, 0) for tally in tallies[person].values())

    for pair in combinations(tallies, 2):
        one, other = pair if wins(*pair) >= wins(*pair[::-1]) else pair[::-1]
        if ahead := wins(one, other):
            yield one, other, ahead, wins(other, one)
