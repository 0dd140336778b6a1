"""A game being set up. Nothing of it is remembered until the cards are dealt."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from game.core import Deal, Game, Options, Value
from game.family.deals import HasHad, NewGame, game_of_the_day, next_game
from game.family.habit import Habit
from game.family.people import GUEST, People, Person, humans, is_guest, is_person, next_guest
from game.games import layout_of
from game.search import Thinking
from game.words import msg


class Draft(NamedTuple):
    game: Game[Any]
    seats: tuple[str, ...]
    options: Options
    grade: str
    chores: bool
    shared: Deal[Any] | None  # a deal from a code or link: it fixes the rules and the players
    newcomers: People = {}
    is_open: bool = False
    aids: Mapping[str, str] = {}  # as far as they have been changed
    choices: Mapping[str, str] = {}  # likewise

    @classmethod
    def of(
        cls, game: Game[Any], habit: Habit, people: People, holder: str, shared: Deal[Any] | None
    ) -> "Draft":
        """The seats are as last time, except that a lone person's goes to the holder."""
        last = habit.seats or (holder, *["normal"] * (game.usual_players - 1))
        if shared:
            last = (*last, *["normal"] * shared.players)[: shared.players]
        seats: list[str] = []
        for seat in last:
            if is_person(seat) and sum(map(is_person, last)) == 1:
                seat = holder
            is_gone = is_person(seat) and (seat not in people or seat in seats)
            seats.append(next_guest(seats) if is_gone else seat)
        return cls(game, tuple(seats), Options({}), "", False, shared).with_habit(habit)

    def with_habit(self, habit: Habit) -> "Draft":
        """By the rules and choices of last time. In a solitaire each person has their own."""
        first = {} if self.game.is_solitaire else dict(layout_of(self.game.id).usual)
        options = Options({**self.game.presets["book"], **(habit.options or first)})
        return self._replace(
            options=self.shared.options if self.shared else options,
            grade=habit.grade,
            chores=habit.chores,
            is_open=habit.is_open,
        )

    def for_party(self, party: Sequence[str]) -> "Draft":
        """With computer players only in the chairs that the game cannot spare."""
        if humans(self.seats) == list(party):
            return self
        chairs = len(self.seats) if self.shared else max(len(party), self.game.players[0])
        level = next((seat for seat in self.seats if not is_person(seat)), "normal")
        return self._replace(seats=(*party, *[level] * chairs)[:chairs])

    @property
    def has_room(self) -> bool:
        return not self.shared and len(self.seats) < self.game.players[-1]

    @property
    def first_person(self) -> int:
        return next((place for place, it in enumerate(self.seats) if is_person(it)), 0)

    def _with(self, place: int, *seat: str) -> "Draft":
        return self._replace(seats=(*self.seats[:place], *seat, *self.seats[place + 1 :]))

    def seating(self, person: str) -> "Draft":
        """They take the chair of a lone guest, or else of a computer, or else a new one."""
        if person in self.seats:
            return self
        people = [seat for seat in self.seats if is_person(seat)]
        if self.game.is_solitaire or (people == [GUEST] and not is_guest(person)):
            return self._with(self.first_person, person)
        computers = [place for place, seat in enumerate(self.seats) if not is_person(seat)]
        if not computers and not self.has_room:
            raise ValueError(msg("The table is full. Tap someone to get them up first."))
        return self._with(computers[0] if computers else len(self.seats), person)

    def welcoming(self, person: str, who: Person) -> "Draft":
        return self.seating(person)._replace(newcomers={**self.newcomers, person: who})

    def with_computer(self) -> "Draft":
        level = next((seat for seat in self.seats[::-1] if not is_person(seat)), "normal")
        return self._with(len(self.seats), level) if self.has_room else self

    def without(self, place: int) -> "Draft":
        """A chair that the game cannot spare goes to a computer player."""
        if not self.shared and len(self.seats) > self.game.players[0]:
            return self._with(place)
        if not is_person(self.seats[place]):
            raise ValueError(msg("This game needs {n} at the table.", n=len(self.seats)))
        return self._with(place, GUEST if self.game.is_solitaire else "normal")

    def with_next_level(self, place: int) -> "Draft":
        levels, now = layout_of(self.game.id).levels, self.seats[place]
        return self._with(place, (levels * 2)[levels.index(now) + 1] if now in levels else "normal")

    def with_option(self, name: str, value: Value) -> "Draft":
        options = Options({**self.options, name: value})
        proposed = layout_of(self.game.id).proposes(options, name)
        return self._replace(options=Options({**options, **proposed}))

    def with_preset(self, name: str) -> "Draft":
        return self._replace(options=self.game.by_preset(name, self.options))

    def turned_to(self, place: int) -> "Draft":
        """Turn the table so that the first person gets the cards of another seat."""
        turn = (self.first_person - place) % len(self.seats)
        return self._replace(seats=(*self.seats[turn:], *self.seats[:turn]))

    def new_game(self, habit: Habit, has_had: HasHad, day: str = "") -> Thinking[NewGame]:
        """With a day, that day's deal."""
        game, seats = self.game, self.seats
        newcomers = {person: who for person, who in self.newcomers.items() if person in seats}
        table: dict[str, Any] = {
            "newcomers": newcomers,
            "is_open": self.is_open,
            "aids": {person: aid for person, aid in self.aids.items() if person in seats},
            "choices": self.choices,
        }
        if self.shared:
            return NewGame(self.shared, seats, is_chosen=True, **table)
        chosen: dict[str, Any] = {"options": dict(self.options), "grade": self.grade}
        if day:
            new = yield from game_of_the_day(game, seats, self.options, day)
        else:
            new = yield from next_game(game, seats, habit._replace(**chosen), has_had)
        chosen |= {"seats": seats, "chores": self.chores, "is_open": self.is_open, "is_new": False}
        return new._replace(habit={**new.habit, **chosen}, **table)
