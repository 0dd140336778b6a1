"""A game being set up. Nothing of it is remembered until the cards are dealt."""

from itertools import chain
from typing import Any, NamedTuple

from game.core import Deal, Game, Options, Value, checked_deal
from game.family.deals import Habit, NewGame, daily_seed, next_deal
from game.family.people import People, checked_name, find_person, fresh_id, is_person, stand_in
from game.words import msg

PERSON = "person"


class Chair(NamedTuple):
    kind: str = "normal"  # PERSON, or a computer player's level
    name: str = ""


class Draft(NamedTuple):
    game: Game[Any]
    chairs: tuple[Chair, ...]  # as many as the game can seat, so that none forgets its name
    players: int
    options: Options
    grade: str
    chores: bool
    shared: Deal[Any] | None  # which fixes the rules and the number of players

    @classmethod
    def of(cls, game: Game[Any], habit: Habit, people: People, shared: Deal[Any] | None) -> "Draft":
        seats = habit.seats or ("", *["normal"] * (game.usual_players - 1))
        chairs = [Chair(PERSON, people.get(it, "")) if is_person(it) else Chair(it) for it in seats]
        chairs += [Chair()] * (game.players[-1] - len(chairs))
        options = shared.options if shared else Options({**game.presets["book"], **habit.options})
        players = shared.players if shared else len(seats)
        draft = cls(game, tuple(chairs), players, options, habit.grade, habit.chores, shared)
        for place, chair in enumerate(chairs):
            draft = draft.with_kind(place, chair.kind, people)
        return draft

    @property
    def seated(self) -> tuple[Chair, ...]:
        return self.chairs[: self.players]

    @property
    def first_person(self) -> int:
        return next((place for place, it in enumerate(self.seated) if it.kind == PERSON), 0)

    def with_chair(self, place: int, chair: Chair) -> "Draft":
        return self._replace(chairs=(*self.chairs[:place], chair, *self.chairs[place + 1 :]))

    def with_kind(self, place: int, kind: str, people: People) -> "Draft":
        """A person's chair is never blank: it is offered to one of the family who has none."""
        name, taken = self.chairs[place].name, {chair.name for chair in self.chairs}
        if kind == PERSON and not name:
            known = chain(people.values(), map(stand_in, range(1, len(self.chairs) + 2)))
            name = next(it for it in known if it not in taken)
        return self.with_chair(place, Chair(kind, name))

    def with_option(self, name: str, value: Value) -> "Draft":
        return self._replace(options=Options({**self.options, name: value}))

    def with_preset(self, name: str) -> "Draft":
        return self._replace(options=self.game.by_preset(name, self.options))

    def turned_to(self, place: int) -> "Draft":
        """Turn the table so that the first person gets the cards of another seat."""
        turn, seated = (self.first_person - place) % self.players, self.seated
        return self._replace(chairs=(*seated[turn:], *seated[:turn], *self.chairs[self.players :]))

    def new_game(self, people: People, day: str = "") -> NewGame:
        """With a day, that day's deal. A ValueError says what is wrong with the names."""
        seats: list[str] = []
        newcomers: dict[str, str] = {}
        for seat, typed in self.seated:
            if seat == PERSON:
                name = checked_name(typed)
                seat = find_person({**people, **newcomers}, name) or fresh_id()
                if seat in seats:
                    twice = msg("Two players are called {name}. Give each their own name.")
                    raise ValueError(twice.filled(name=name))
                newcomers |= {} if seat in people else {seat: name}
            seats.append(seat)
        if self.shared:
            return NewGame(self.shared, tuple(seats), newcomers)
        habit = {"seats": tuple(seats), "chores": self.chores, "is_new": False}
        if day:
            deal = checked_deal(self.game, seed=daily_seed(self.game, day))
        else:
            deal = next_deal(self.game, self.players, self.options, self.grade)
            habit |= {"options": dict(self.options), "grade": self.grade}
        return NewGame(deal, tuple(seats), newcomers, habit)
