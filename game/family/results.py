"""How games came out, and what counts: a deal once for each person, with all its help."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from game.core import Deal, Game, Options
from game.family.people import humans
from game.family.stints import Stints
from game.words import Message, msg

HELP = {
    "undo": msg("undo"),
    "hint": msg("hint"),
    "solver": msg("solver"),
    "open": msg("open hands"),
}
VERDICTS = ("", "winnable", "lost")  # what has been proved of a deal, if anything


class Result(NamedTuple):
    game: str
    day: str
    stamp: int  # puts a day's results in order
    seats: tuple[str, ...]
    winners: tuple[int, ...] | None  # None if it was left unfinished, which counts for nothing
    scores: tuple[int, ...] = ()  # none in a game without scores
    is_low_best: bool = False
    seconds: int = 0  # 0 if it was not timed
    help: tuple[str, ...] = ()
    # Format 1 kept none of the rest.
    rules: str | None = None
    seed: str = ""
    moves: int = 0
    daily: str = ""
    verdict: str = ""
    stints: Stints = ()  # of the seats that changed hands
    stopped_after: int = 0  # hands, if it was finished early
    evening: str = ""

    @property
    def deal(self) -> tuple[object, ...] | None:
        return (self.game, self.rules, len(self.seats), self.seed) if self.seed else None

    @property
    def is_final(self) -> bool:
        """An unfinished game or a lost solitaire is not: playing on may replace it."""
        return self.winners is not None and bool(self.winners or self.seats[1:])

    def then(self, later: "Result") -> "Result":
        """What stands when the same cards are played again."""
        if self.is_final:
            return self
        used = all_help(self.help, later.help)
        if self.winners is None:
            return later._replace(help=used)
        if later.winners:
            return later._replace(day=self.day, stamp=self.stamp, help=used)
        return self._replace(help=used, verdict=self.verdict or later.verdict)


Results = Mapping[str, Result]  # by match id


def all_help(*used: Sequence[object]) -> tuple[str, ...]:
    return tuple(kind for kind in HELP if any(kind in some for some in used))


def in_order(results: Results) -> list[tuple[str, Result]]:
    return sorted(results.items(), key=lambda item: (item[1].day, item[1].stamp))


def rule_set(deal: Deal[Any]) -> str:
    """A hex digit for each option's value. Trailing zeros go, so a new option changes no old id."""
    places = (it.values.index(deal.options[it.name]) for it in deal.game.options)
    return "".join(f"{place:x}" for place in places).rstrip("0")


def options_of(game: Game[Any], rules: str) -> Options:
    try:
        places = zip(game.options, rules.ljust(len(game.options), "0"), strict=True)
        return Options({it.name: it.values[int(place, 16)] for it, place in places})
    except (IndexError, ValueError) as error:
        raise ValueError(msg("Its rules need a newer version of Square Deal.")) from error


class Standing(NamedTuple):
    """What the record already holds of one deal, for the people at a table."""

    counted: frozenset[str] = frozenset()
    is_lost: bool = False  # a solitaire, which can still become a win
    help: tuple[str, ...] = ()  # at other sittings

    def after(self, result: Result) -> "Standing":
        if result.winners is None:
            return self
        is_lost = not result.is_final and (self.is_lost or not self.counted)
        return self._replace(counted=self.counted.union(humans(result.seats)), is_lost=is_lost)

    def covers(self, seats: Sequence[str]) -> bool:
        """Whether it has counted for everyone at the table."""
        return bool(self.counted) and self.counted.issuperset(humans(seats))

    def warning(self, seats: Sequence[str]) -> Message | None:
        """For before the deal is played."""
        if self.is_lost:
            return msg("This deal has counted as a loss. Winning it now counts as a win with help.")
        if not self.counted:
            seen = msg("These cards have been seen before, so a win will count as a win with help.")
            return seen if self.help else None
        if self.covers(seats):
            return msg("This deal has been counted already, and will not count again.")
        some = msg("This deal has counted for {seats:whom}. Now it counts only for the others.")
        return some.filled(seats=[n for n, seat in enumerate(seats) if seat in self.counted])


def standing_of(
    deal: Deal[Any], seats: Sequence[str], match_id: str, results: Iterable[tuple[str, Result]]
) -> Standing:
    standing, people = Standing(), set(humans(seats))
    for sitting, result in results:
        is_same = result.deal == (deal.game.id, rule_set(deal), deal.players, str(deal.seed))
        if is_same and people.intersection(result.seats):
            standing = standing.after(result)
            if sitting != match_id:
                standing = standing._replace(help=all_help(standing.help, result.help, ["undo"]))
    return standing._replace(counted=standing.counted & people)


def replays(results: Results) -> set[str]:
    """The matches at which everyone had had the same deal before."""
    found, had = set(), set[object]()
    for match_id, result in in_order(results):
        if result.deal and result.winners is not None:
            if (now := {(person, result.deal) for person in humans(result.seats)}) and now <= had:
                found.add(match_id)
            had |= now
    return found
