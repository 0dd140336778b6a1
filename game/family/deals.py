"""Which cards are dealt next, and to whom."""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from game.core import Deal, Game, Record, Value, checked_deal
from game.core.shuffle import shuffled
from game.family.people import People, fresh_id, is_person, stand_in
from game.family.saved import SavedGame
from game.games import solver_of
from game.match import fresh_seed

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

    def in_place_of(self, old: SavedGame | None) -> SavedGame:
        """The same people with the same cards are at the same game: resumed, or restarted."""
        if old and (old.record.deal, old.seats) == (self.deal, self.seats):
            return old if old.is_under_way else old.restarted()
        return SavedGame(Record(self.deal), self.seats, fresh_id())

    def gives_up(self, old: SavedGame) -> bool:
        return old.is_under_way and (old.record.deal, old.seats) != (self.deal, self.seats)


def next_deal(
    game: Game[Any], players: int, options: Mapping[str, Value], grade: str = "any"
) -> Deal[Any]:
    deal = checked_deal(game, players=players, options=options, seed=fresh_seed() % SHORT_SEEDS)
    if grade == "any" or not (solver := solver_of(game.id)):
        return deal
    seeds = solver.deals(deal.options)[grade]
    return checked_deal(game, options=options, seed=seeds[deal.seed % len(seeds)])


def daily_seed(game: Game[Any], day: str) -> int:
    """The same winnable book deal for everyone on a date, with no server to say which."""
    from datetime import date

    solver = solver_of(game.id)
    assert solver, "only a game with a solver has a deal of the day"
    graded = solver.deals(game.presets["book"]).values()
    seeds = shuffled([seed for grade in graded for seed in grade], 0, "daily")
    return seeds[date.fromisoformat(day).toordinal() % len(seeds)]


def _are_known(seats: tuple[str, ...], people: People) -> bool:
    return all(seat in people for seat in filter(is_person, seats))


def rematch(old: SavedGame, habit: Habit, people: People) -> NewGame | None:
    """A fresh deal for the same people by the same rules, if they are all still here."""
    deal = old.record.deal
    if not _are_known(old.seats, people):
        return None
    return NewGame(next_deal(deal.game, deal.players, deal.options, habit.grade), old.seats)


def unasked_solitaire(game: Game[Any], seed: int | None, habit: Habit, people: People) -> NewGame:
    """For whoever played last time or, failing that, the first of the family."""
    if seed is None:
        deal = next_deal(game, 1, habit.options, habit.grade)
    else:
        deal = checked_deal(game, seed=seed)
    if habit.seats and _are_known(habit.seats, people):
        return NewGame(deal, habit.seats)
    newcomers = {} if people else {fresh_id(): stand_in(1)}
    return NewGame(deal, (next(iter(people or newcomers)),), newcomers)


def on_opening(
    game: Game[Any], saved: SavedGame | None, seed: int | None, *, has_stepped_aside: bool
) -> Literal["resume", "deal", "set-up"]:
    """A finished solitaire stays on the table until the next is dealt, to be looked back on.

    Any other finished game does so only for someone who has stepped aside to the rules, say.
    """
    if not game.is_solitaire:
        is_on = saved and seed is None and (has_stepped_aside or not saved.is_over)
        return "resume" if is_on else "set-up"
    if saved is None or seed is None:
        return "resume" if saved else "deal"
    is_same = saved.is_under_way and saved.record.deal == checked_deal(game, seed=seed)
    return "resume" if is_same else "deal"
