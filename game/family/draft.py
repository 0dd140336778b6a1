"""A game being set up. Nothing of it is remembered until the cards are dealt."""

from typing import Any, NamedTuple

from game.core import Deal, Game, Options, Value, checked_deal
from game.family.deals import Habit, HasHad, NewGame, daily_seed, next_deal
from game.family.people import (
    People,
    Person,
    checked_name,
    find_person,
    fresh_id,
    is_person,
    means_guest,
    next_guest,
)
from game.words import msg

PERSON = "person"


class Chair(NamedTuple):
    kind: str = "normal"  # PERSON, or a computer player's level
    name: str = ""  # a person with none is a guest


class Draft(NamedTuple):
    game: Game[Any]
    chairs: tuple[Chair, ...]  # as many as the game can seat, so that none forgets its name
    players: int
    options: Options
    grade: str
    chores: bool
    shared: Deal[Any] | None  # which fixes the rules and the number of players

    @classmethod
    def of(
        cls, game: Game[Any], habit: Habit, people: People, holder: str, shared: Deal[Any] | None
    ) -> "Draft":
        """The seats are as last time, except that a lone person's goes to the holder."""
        seats = habit.seats or (holder, *["normal"] * (game.usual_players - 1))
        if sum(map(is_person, seats)) == 1:
            seats = tuple(holder if is_person(seat) else seat for seat in seats)
        names = {who: person.name for who, person in people.items()}
        chairs = [Chair(PERSON, names.get(it, "")) if is_person(it) else Chair(it) for it in seats]
        chairs += [Chair()] * (game.players[-1] - len(chairs))
        options = shared.options if shared else Options({**game.presets["book"], **habit.options})
        players = shared.players if shared else len(seats)
        return cls(game, tuple(chairs), players, options, habit.grade, habit.chores, shared)

    @property
    def seated(self) -> tuple[Chair, ...]:
        return self.chairs[: self.players]

    @property
    def first_person(self) -> int:
        return next((place for place, it in enumerate(self.seated) if it.kind == PERSON), 0)

    def with_chair(self, place: int, chair: Chair) -> "Draft":
        return self._replace(chairs=(*self.chairs[:place], chair, *self.chairs[place + 1 :]))

    def with_kind(self, place: int, kind: str, people: People) -> "Draft":
        """A chair that becomes a person's is offered to one of the family who has none."""
        name, taken = self.chairs[place].name, {chair.name for chair in self.chairs}
        if kind == PERSON and not name:
            name = next((it.name for it in people.values() if it.name not in taken), "")
        return self.with_chair(place, Chair(kind, name))

    def with_option(self, name: str, value: Value) -> "Draft":
        return self._replace(options=Options({**self.options, name: value}))

    def with_preset(self, name: str) -> "Draft":
        return self._replace(options=self.game.by_preset(name, self.options))

    def turned_to(self, place: int) -> "Draft":
        """Turn the table so that the first person gets the cards of another seat."""
        turn, seated = (self.first_person - place) % self.players, self.seated
        return self._replace(chairs=(*seated[turn:], *seated[:turn], *self.chairs[self.players :]))

    def new_game(self, people: People, has_had: HasHad, day: str = "") -> NewGame:
        """With a day, that day's deal. A ValueError says what is wrong with the names."""
        seats, newcomers = self._seats(people)
        if self.shared:
            return NewGame(self.shared, seats, newcomers)
        habit = {"seats": seats, "chores": self.chores, "is_new": False}
        if day:
            deal = checked_deal(self.game, seed=daily_seed(self.game, day))
        else:
            deal = next_deal(self.game, seats, self.options, self.grade, has_had)
            habit |= {"options": dict(self.options), "grade": self.grade}
        return NewGame(deal, seats, newcomers, habit, day)

    def _seats(self, people: People) -> tuple[tuple[str, ...], People]:
        seats: list[str] = []
        newcomers: dict[str, Person] = {}
        for seat, typed in self.seated:
            if seat == PERSON and means_guest(typed) and not find_person(people, typed):
                seat = next_guest(seats)
            elif seat == PERSON:
                name = checked_name(typed)
                seat = find_person({**people, **newcomers}, name) or fresh_id()
                if seat in seats:
                    twice = msg("Two players are called {name}. Give each their own name.")
                    raise ValueError(twice.filled(name=name))
                newcomers |= {} if seat in people else {seat: Person(name)}
            seats.append(seat)
        return tuple(seats), newcomers
