"""A person's winnable deals: those that are shipped, and then those proved on the device.

`like` is any deal by the rules that are wanted. Its seed, a random one, is where a search begins.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from game.core import Deal
from game.family.habit import Habit
from game.search import Thinking
from game.winnable import GRADES, mix_of, proving, stocked

ENOUGH = 6  # deals that are ready; with fewer, the device proves more

Changes = dict[str, Any]  # to a habit
Adding = Callable[[Habit], Changes]
Had = Callable[[Deal[Any]], bool]


def taking(like: Deal[Any], habit: Habit, had: Had) -> Thinking[tuple[int, Changes]]:
    """The seed of a deal by the same rules that the person has never been dealt."""
    key = _proved_key(like, habit)
    if proved := _proved(like, habit, had):
        return proved[0], {"proved": {**habit.proved, key: proved[1:]}}
    for seed in _shipped(like, habit, had):
        return seed, {"had": (*habit.had, seed)}
    return (yield from _proving(like, habit)), {}


def is_low(like: Deal[Any], habit: Habit, had: Had) -> bool:
    ready = [*_proved(like, habit, had), *islice(_shipped(like, habit, had), ENOUGH)]
    return len(ready) < ENOUGH


def topping_up(like: Deal[Any], habit: Habit) -> Thinking[Adding]:
    """One more deal. The habit may change while it is being proved."""
    key, seed = _proved_key(like, habit), (yield from _proving(like, habit))
    return lambda now: {"proved": {**now.proved, key: (*now.proved.get(key, ()), seed)}}


def _proved_key(like: Deal[Any], habit: Habit) -> str:
    return f"{habit.grade} {mix_of(like.game, like.options)}"


def _grades(like: Deal[Any], habit: Habit) -> list[str]:
    """The grades to try. If any will do, the random seed picks the first."""
    first = like.seed % len(GRADES)
    return [habit.grade] if habit.grade in GRADES else [*GRADES[first:], *GRADES[:first]]


def _proved(like: Deal[Any], habit: Habit, had: Had) -> tuple[int, ...]:
    seeds = habit.proved.get(_proved_key(like, habit), ())
    return tuple(seed for seed in seeds if not had(replace(like, seed=seed)))


def _shipped(like: Deal[Any], habit: Habit, had: Had) -> Iterator[int]:
    passed = set(habit.had)

    def is_fresh(seed: int) -> bool:
        return seed not in passed and not had(replace(like, seed=seed))

    for grade in _grades(like, habit):
        while (seed := stocked(like.game, like.options, grade, is_fresh)) is not None:
            passed.add(seed)
            yield seed


def _proving(like: Deal[Any], habit: Habit) -> Thinking[int]:
    return (yield from proving(like.game, like.options, like.seed, _grades(like, habit))).seed
