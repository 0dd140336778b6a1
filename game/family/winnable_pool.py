"""A person's supply of winnable deals: those that are shipped, and those proved on the device.

`sample` is any deal under the rules that are wanted. A search begins from its seed, a random one.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from game.core import Deal
from game.core.options import rule_set_id, rules_of_play
from game.family.game_prefs import GamePrefs, PrefChanges
from game.search import Job
from game.search.grades import GRADES
from game.winnable import prove_next_deal, shipped_seeds

ENOUGH = 6  # With fewer deals than this ready, the device proves more.

IsSeen = Callable[[Deal[Any]], bool]


def take_seed(sample: Deal[Any], prefs: GamePrefs, is_seen: IsSeen) -> Job[tuple[int, PrefChanges]]:
    """Return the seed of a winnable deal that the person has not had, and note that it is taken."""
    if proved := _proved_seeds(sample, prefs, is_seen):
        return proved[0], {"proved": {**prefs.proved, _pool_key(sample, prefs): proved[1:]}}
    for seed in _shipped_seeds(sample, prefs, is_seen):
        return seed, {"had": (*prefs.had, seed)}
    return (yield from prove_seed(sample, prefs)), {}


def is_low(sample: Deal[Any], prefs: GamePrefs, is_seen: IsSeen) -> bool:
    shipped = islice(_shipped_seeds(sample, prefs, is_seen), ENOUGH)
    return len([*_proved_seeds(sample, prefs, is_seen), *shipped]) < ENOUGH


def prove_seed(sample: Deal[Any], prefs: GamePrefs) -> Job[int]:
    grades = _grades(sample, prefs)
    return (yield from prove_next_deal(sample.game, sample.options, sample.seed, grades)).seed


def top_up(sample: Deal[Any], read_prefs: Callable[[], GamePrefs]) -> Job[PrefChanges]:
    """Prove one more deal. The preferences are read again at the end, since they may change."""
    key = _pool_key(sample, read_prefs())
    seed = yield from prove_seed(sample, read_prefs())
    proved = read_prefs().proved
    return {"proved": {**proved, key: (*proved.get(key, ()), seed)}}


def _pool_key(sample: Deal[Any], prefs: GamePrefs) -> str:
    known = sample.game.options
    return f"{prefs.grade} {rule_set_id(known, rules_of_play(known, sample.options))}"


def _grades(sample: Deal[Any], prefs: GamePrefs) -> list[str]:
    """Return the grades to try. If any grade will do, the random seed picks the first."""
    first = sample.seed % len(GRADES)
    return [prefs.grade] if prefs.grade in GRADES else [*GRADES[first:], *GRADES[:first]]


def _proved_seeds(sample: Deal[Any], prefs: GamePrefs, is_seen: IsSeen) -> tuple[int, ...]:
    seeds = prefs.proved.get(_pool_key(sample, prefs), ())
    return tuple(seed for seed in seeds if not is_seen(replace(sample, seed=seed)))


def _shipped_seeds(sample: Deal[Any], prefs: GamePrefs, is_seen: IsSeen) -> Iterator[int]:
    for grade in _grades(sample, prefs):
        for seed in shipped_seeds(sample.game, sample.options, grade):
            if seed not in prefs.had and not is_seen(replace(sample, seed=seed)):
                yield seed
