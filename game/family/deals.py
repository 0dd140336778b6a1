"""Which cards are dealt next, and to whom."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from game.core import Deal, Game, Record, Value, checked_deal
from game.family.people import People, fresh_id, is_guest, is_person
from game.family.saved import SavedGame
from game.family.shelving import Place, place_for
from game.games import solver_of
from game.match import fresh_seed
from game.search.thinking import finished

# Whether the people at these seats have had this deal before.
HasHad = Callable[[Deal[Any], tuple[str, ...]], bool]

SHORT_SEEDS = 2**40  # few enough for a short code, and far more than a family can play


class Habit(NamedTuple):
    """What is remembered of one game between matches."""

    seats: tuple[str, ...] = ()
    options: Mapping[str, Value] = {}
    grade: str = "any"  # of winnable deal, in a solitaire
    order: str = ""  # of the hand; "" leaves it to the game
    chores: bool = False  # are done by the table
    is_new: bool = True  # so the guided game is on offer


class NewGame(NamedTuple):
    """All that changes when the cards are dealt, and not before."""

    deal: Deal[Any]
    seats: tuple[str, ...]
    newcomers: People = {}
    habit: Mapping[str, Any] = {}  # the fields of the game's `Habit` to change
    daily: str = ""  # the date whose deal this is

    @property
    def place(self) -> Place:
        return place_for(self.deal.game.id, self.seats, self.daily)

    def dealt(self) -> SavedGame:
        return SavedGame(Record(self.deal), self.seats, fresh_id(), daily=self.daily)

    def resumes(self, old: SavedGame) -> bool:
        """The same people with the same cards are at the same game."""
        return (old.deal, old.seats) == (self.deal, self.seats)


def next_deal(
    game: Game[Any],
    seats: tuple[str, ...],
    options: Mapping[str, Value],
    grade: str,
    has_had: HasHad,
) -> Deal[Any]:
    deal = checked_deal(game, players=len(seats), options=options, seed=fresh_seed() % SHORT_SEEDS)
    if grade == "any" or not (solver := solver_of(game.id)):
        return deal
    seeds = solver.deals(deal.options)[grade]
    first = deal.seed % len(seeds)
    graded = [replace(deal, seed=seed) for seed in (*seeds[first:], *seeds[:first])]
    return next((it for it in graded if not has_had(it, seats)), graded[0])


def daily_seed(game: Game[Any], day: str) -> int:
    """The same winnable book deal for everyone on a date, with no server to say which."""
    from game.winnable import of_the_day

    return finished(of_the_day(game, game.presets["book"], day)).seed


def rematch(old: SavedGame, habit: Habit, people: People, has_had: HasHad) -> NewGame | None:
    """A fresh deal for the same people by the same rules, if they are all still here."""
    if any(is_person(seat) and not is_guest(seat) and seat not in people for seat in old.seats):
        return None
    deal = next_deal(old.deal.game, old.seats, old.options, habit.grade, has_had)
    return NewGame(deal, old.seats)


def unasked_solitaire(
    game: Game[Any], seed: int | None, holder: str, habit: Habit, has_had: HasHad
) -> NewGame:
    if seed is None:
        return NewGame(next_deal(game, (holder,), habit.options, habit.grade, has_had), (holder,))
    return NewGame(checked_deal(game, seed=seed), (holder,))
