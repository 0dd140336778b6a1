"""Which cards are dealt next, and to whom."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from game.core import Deal, Game, Record, Value, checked_deal
from game.family.habit import Habit
from game.family.people import People, fresh_id, is_guest, is_person
from game.family.record.results import Result, rule_set
from game.family.saved import SavedGame
from game.family.shelving import Place, place_for
from game.match import fresh_seed
from game.search.thinking import Thinking, finished

# Whether the people at these seats have had this deal before.
HasHad = Callable[[Deal[Any], tuple[str, ...]], bool]

SHORT_SEEDS = 2**40  # few enough for a short code, and far more than a family can play


class NewGame(NamedTuple):
    """All that changes when the cards are dealt, and not before."""

    deal: Deal[Any]
    seats: tuple[str, ...]
    newcomers: People = {}
    habit: Mapping[str, Any] = {}  # the fields of the game's `Habit` to change
    daily: str = ""  # the date whose deal this is
    is_winnable: bool = False  # as has been proved
    is_open: bool = False
    is_chosen: bool = False  # this very deal was asked for, by a code or a link
    aids: Mapping[str, str] = {}  # by person, for those whose help has been changed
    choices: Mapping[str, str] = {}  # settings of the table

    @property
    def place(self) -> Place:
        return place_for(self.deal.game.id, self.seats, self.daily)

    def dealt(self) -> SavedGame:
        return SavedGame(
            Record(self.deal),
            self.seats,
            fresh_id(),
            daily=self.daily,
            verdict="winnable" if self.is_winnable else "",
            is_chosen=self.is_chosen,
        ).with_open_hands(self.is_open)

    def resumes(self, old: SavedGame) -> bool:
        """Dealing the same cards to the same people carries on the old game."""
        return (old.deal, old.seats) == (self.deal, self.seats)


def unplayed(deal: Deal[Any], seats: tuple[str, ...]) -> Result:
    """A deal in the form that the record is asked about."""
    return Result(deal.game.id, "", "", seats, None, rules=rule_set(deal), seed=str(deal.seed))


def next_game(
    game: Game[Any], seats: tuple[str, ...], habit: Habit, has_had: HasHad
) -> Thinking[NewGame]:
    """By the habit's rules and grade. It searches only if no proved deal is ready."""
    deal = checked_deal(game, players=len(seats), options=habit.options, seed=short_seed())
    if habit.grade == "any" or not game.is_solitaire:
        return NewGame(deal, seats)
    from game.family import reserve

    seed, changes = yield from reserve.taking(deal, habit, lambda it: has_had(it, seats))
    return NewGame(replace(deal, seed=seed), seats, habit=changes, is_winnable=True)


def short_seed() -> int:
    return fresh_seed() % SHORT_SEEDS


def game_of_the_day(
    game: Game[Any], seats: tuple[str, ...], options: Mapping[str, Value], day: str
) -> Thinking[NewGame]:
    """The same winnable deal for everyone with these rules, with no server to say which."""
    from game.winnable import of_the_day

    proof = yield from of_the_day(game, options, day)
    deal = checked_deal(game, options=options, seed=proof.seed)
    return NewGame(deal, seats, daily=day, is_winnable=True)


def rematch(
    old: SavedGame, habit: Habit, people: People, has_had: HasHad, level: str = ""
) -> Thinking[NewGame] | None:
    """A fresh deal for the same people by the same rules, if they are all still here.

    With a level, the computer players move to it, and stay there for later games.
    """
    if any(is_person(seat) and not is_guest(seat) and seat not in people for seat in old.seats):
        return None

    def finding() -> Thinking[NewGame]:
        same = habit._replace(options=old.options)
        seats = tuple(seat if is_person(seat) else level or seat for seat in old.seats)
        new = yield from next_game(old.deal.game, seats, same, has_had)
        return new._replace(is_open=old.is_open, habit={"seats": seats} if level else new.habit)

    return finding()


def unasked_solitaire(
    game: Game[Any], seed: int | None, holder: str, habit: Habit, has_had: HasHad
) -> NewGame:
    if seed is None:
        return finished(next_game(game, (holder,), habit, has_had))
    return NewGame(checked_deal(game, seed=seed), (holder,), is_chosen=True)
