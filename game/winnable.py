"""Winnable, graded deals of a solitaire, under any mix of rules.

Every search here is bounded by counted work and has seeded luck, so it gives the same answer on
any device. An option that is left out has the book's value.
"""

from collections.abc import Callable, Collection, Mapping
from itertools import count, islice
from typing import Any, NamedTuple

from game.core import Deal, Game, Options, Record, State, Value, checked_deal
from game.core.errors import unknown
from game.core.shuffle import SEEDS, Generator, shuffled
from game.games import GAMES, solver_of
from game.search import Budget, Dice, Prover, Solver, Thinking
from game.search.grades import GRADES, TRIES, lists_in, mix_of
from game.words import msg

__all__ = ["GRADES", "Proof", "mix_of", "of_the_day", "proving", "reproving", "stocked"]

WORK = 60  # steps for one deal: past that, another deal is the quicker way to a win
MOST_WORK = 600  # for a deal that is known to be winnable
SCOUTS = 2  # casual games played before the search, when only some grades are wanted
LAST_EARLY_DAY = "2026-12-31"
DAILY_SEEDS = 2**39  # few enough for a short code

Rules = Mapping[str, Value]


class Proof(NamedTuple):
    seed: int
    grade: str
    line: tuple[str, ...]  # moves that win from the deal


def proving(
    game: Game[Any], options: Rules, first_seed: int, grades: Collection[str] = GRADES
) -> Thinking[Proof]:
    """A deal of one of these grades: the first that is found, counting up from a seed."""
    prover, rules = _prover(game, options)
    wanted = {_checked(grade) for grade in grades or [""]}  # none at all is refused too
    seeds = count(first_seed)
    while not (proof := (yield from _trial(prover, game, rules, next(seeds) % SEEDS, wanted))):
        yield
    return proof


def stocked(
    game: Game[Any], options: Rules, grade: str, is_fresh: Callable[[int], bool]
) -> int | None:
    """The seed of a shipped deal, with no search. None once none of that grade is fresh."""
    seeds = _solver(game).deals(_prover(game, options)[1])[_checked(grade)]
    return next(filter(is_fresh, seeds), None)


def reproving(game: Game[Any], options: Rules, seed: int) -> Thinking[tuple[str, ...]]:
    """The winning line of any deal that this module has given. For another there may be none."""
    prover, rules = _prover(game, options)
    return (yield from prover.quick_win(_dealt(game, rules, seed), Budget(MOST_WORK)))


def of_the_day(game: Game[Any], options: Rules, day: str) -> Thinking[Proof]:
    """The deal of a date, written as 2027-01-31."""
    from datetime import date  # not before it is needed, so that the page starts sooner

    prover, rules = _prover(game, options)
    mix, when = mix_of(game, rules), date.fromisoformat(day)
    if mix == "book" and when.isoformat() <= LAST_EARLY_DAY:
        seeds = shuffled(prover.early_days.split(), 0, "daily")
        seed = int(seeds[when.toordinal() % len(seeds)])
        proof = yield from _trial(prover, game, rules, seed, set(GRADES), MOST_WORK)
        assert proof, "every early deal has been won"
        return proof
    # The almanac only saves time: the search would come to the same deal without it.
    month = lists_in(prover.almanac, mix).get(when.isoformat()[:7])
    passed_over = month[when.day - 1] if month else 0
    first = start_of_day(game, rules, when.toordinal())
    return (yield from proving(game, rules, first + passed_over))


def start_of_day(game: Game[Any], rules: Options, ordinal: int) -> int:
    """A day's first seed, scattered so widely that no two days or mixes come to the same cards."""
    return Generator(ordinal, f"daily/{game.id}/{mix_of(game, rules)}").below(DAILY_SEEDS)


def _trial(
    prover: Prover[Any],
    game: Game[Any],
    rules: Options,
    seed: int,
    wanted: set[str],
    work: int = WORK,
) -> Thinking[Proof | None]:
    """Grade and prove one deal, starting with whichever is likelier to rule it out."""
    state, bounds = _dealt(game, rules, seed), prover.bounds(rules)
    games = prover.casual_games(state, Dice(seed))
    line: tuple[str, ...] = ()
    scouts = 0 if len(wanted) == len(GRADES) else SCOUTS
    yield
    if not (wins := sum(islice(games, scouts))):
        if GRADES[-1] not in wanted:
            return None
        if not (line := (yield from prover.quick_win(state, Budget(work)))):
            return None
    for left in range(TRIES - scouts, 0, -1):
        if wanted.isdisjoint(_grade(wins + more, bounds) for more in range(left + 1)):
            return None
        yield
        wins += next(games)
    if (grade := _grade(wins, bounds)) not in wanted:
        return None
    line = line or (yield from prover.quick_win(state, Budget(work)))
    return Proof(seed, grade, line) if line else None


def _grade(wins: int, bounds: tuple[int, int]) -> str:
    return GRADES[sum(wins < least for least in bounds)]


def _dealt(game: Game[Any], rules: Options, seed: int) -> State[Any]:
    return Record(Deal(game, 1, rules, seed)).state


def _checked(grade: str) -> str:
    if grade not in GRADES:
        raise unknown(msg("grade"), grade, GRADES)
    return grade


def _solver(game: Game[Any]) -> Solver[Any]:
    if not (solver := solver_of(game.id)):
        raise unknown(msg("solitaire"), game.id, [it for it in GAMES if solver_of(it)])
    return solver


def _prover(game: Game[Any], options: Rules) -> tuple[Prover[Any], Options]:
    """A game's prover, and the rules that it works under in place of these."""
    prover = _solver(game).prover
    return prover, prover.rules(checked_deal(game, options=options, seed=0).options)
