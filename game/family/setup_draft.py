"""A game being set up. Nothing of it is remembered until the cards are dealt."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from game.core import Deal, Game, Options, OptionValue
from game.core.options import rule_set_id
from game.family.evening import next_to_play
from game.family.game_prefs import GamePrefs, PrefChanges
from game.family.new_game import HasSeenDeal, NewGame, game_of_the_day, next_game
from game.family.people import GUEST, People, humans, is_guest, is_person, next_guest
from game.family.record.queries import EveningGame
from game.family.saved_game_index import GENTLE
from game.family.score_pad import ScorePad
from game.games import setup_of
from game.search import Job
from game.words import msg


class UsualChoices(NamedTuple):
    """What a young player's short game has taken the place of."""

    options: Options
    levels: tuple[str, ...]  # Those of the computer players, in the order of their seats.


class SetupDraft(NamedTuple):
    game: Game[Any]
    seats: tuple[str, ...]
    options: Options
    grade: str
    plays_auto_moves: bool
    # A deal from a code or a link fixes the rules and the number of players.
    shared_deal: Deal[Any] | None
    is_open: bool = False
    settings: Mapping[str, str] = {}  # Only the settings that have been changed.
    usual: UsualChoices | None = None  # It is set while a short game is chosen.
    # With real cards, this has the seats as they were without. A computer's seat then stands empty.
    seats_on_screen: tuple[str, ...] | None = None

    @classmethod
    def of(
        cls,
        game: Game[Any],
        prefs: GamePrefs,
        people: People,
        holder: str,
        shared_deal: Deal[Any] | None,
    ) -> "SetupDraft":
        """Start with the seats of last time, except that a lone person's goes to the holder."""
        last = prefs.seats or (holder, *["normal"] * (game.usual_players - 1))
        if shared_deal:
            last = (*last, *["normal"] * shared_deal.players)[: shared_deal.players]
        seats: list[str] = []
        for seat in last:
            if is_person(seat) and len(list(filter(is_person, last))) == 1:
                seat = holder
            is_gone = is_person(seat) and (seat not in people or seat in seats)
            seats.append(next_guest(seats) if is_gone else seat)
        return cls(game, tuple(seats), Options({}), "", False, shared_deal).with_prefs(prefs)

    def with_prefs(self, prefs: GamePrefs) -> "SetupDraft":
        """Take the rules and choices of last time. In a solitaire each person has their own."""
        suggested = {} if self.game.is_solitaire else setup_of(self.game.id).suggested_options
        options = self.game.with_defaults(prefs.options or suggested)
        return self._replace(
            options=self.shared_deal.options if self.shared_deal else options,
            grade=prefs.grade,
            plays_auto_moves=prefs.plays_auto_moves,
            is_open=prefs.is_open,
        )

    def for_party(self, party: Sequence[str], played: Sequence[EveningGame]) -> "SetupDraft":
        """Seat tonight's party, with computer players only in seats that the game cannot spare."""
        if self.game.is_solitaire:
            return self
        most = self.shared_deal.players if self.shared_deal else self.game.players[-1]
        seated = next_to_play(party, played, most)
        present = humans(self.seats)
        # Partners keep the seats that they chose last time.
        if present == seated or (self.has_partners and set(present) == set(seated)):
            return self
        count = len(self.seats) if self.shared_deal else max(len(seated), self.game.players[0])
        level = next((seat for seat in self.seats if not is_person(seat)), "normal")
        return self._replace(seats=(*seated, *[level] * count)[:count])

    @property
    def has_room(self) -> bool:
        return not self.shared_deal and len(self.seats) < self.game.players[-1]

    @property
    def has_partners(self) -> bool:
        return len(self.game.sides(len(self.seats))) < len(self.seats)

    @property
    def has_real_cards(self) -> bool:
        return self.seats_on_screen is not None

    @property
    def seats_with_guests(self) -> tuple[str, ...]:
        seats = list(self.seats)
        for place, seat in enumerate(self.seats):
            if not is_person(seat):
                seats[place] = next_guest(seats)
        return tuple(seats)

    @property
    def first_person(self) -> int:
        return next((place for place, seat in enumerate(self.seats) if is_person(seat)), 0)

    @property
    def has_short_game(self) -> bool:
        return not self.shared_deal and setup_of(self.game.id).short_game is not None

    @property
    def _first_level(self) -> str:
        return GENTLE if self.usual else "normal"

    def with_short_game(self, is_on: bool) -> "SetupDraft":
        """Change to a young player's options and gentle computer players, or back again."""
        short = setup_of(self.game.id).short_game
        if is_on and short and not self.usual:
            levels = tuple(seat for seat in self.seats if not is_person(seat))
            return self._replace(
                seats=tuple(seat if is_person(seat) else GENTLE for seat in self.seats),
                options=self.game.with_defaults(short.options),
                usual=UsualChoices(self.options, levels),
            )
        if not is_on and self.usual:
            old = iter(self.usual.levels)
            seats = tuple(seat if is_person(seat) else next(old, "normal") for seat in self.seats)
            return self._replace(seats=seats, options=self.usual.options, usual=None)
        return self

    def with_real_cards(self, is_on: bool) -> "SetupDraft":
        """Send the computer players away, leaving empty the seats that the game cannot spare."""
        if is_on and self.seats_on_screen is None:
            seats = list(self.seats)
            for seat in self.seats[::-1]:
                if not is_person(seat) and len(seats) > self.game.players[0]:
                    seats.remove(seat)
            return self._replace(seats=tuple(seats), seats_on_screen=self.seats)
        if not is_on and self.seats_on_screen is not None:
            back = self._replace(seats_on_screen=None)
            if humans(self.seats) == humans(self.seats_on_screen):
                return back._replace(seats=self.seats_on_screen)
            return back
        return self

    def _with_seats_at(self, place: int, *seat: str) -> "SetupDraft":
        return self._replace(seats=(*self.seats[:place], *seat, *self.seats[place + 1 :]))

    def with_person(self, person: str) -> "SetupDraft":
        """Seat someone in place of a lone guest, or else of a computer, or else in a new seat."""
        if person in self.seats:
            return self
        people = [seat for seat in self.seats if is_person(seat)]
        if self.game.is_solitaire or (people == [GUEST] and not is_guest(person)):
            return self._with_seats_at(self.first_person, person)
        computers = [place for place, seat in enumerate(self.seats) if not is_person(seat)]
        if not computers and not self.has_room:
            raise ValueError(msg("The table is full. Tap someone to get them up first."))
        if not people and self.has_room and len(self.seats) < self.game.usual_players:
            return self._replace(seats=(person, *self.seats))  # They have only just got up.
        return self._with_seats_at(computers[0] if computers else len(self.seats), person)

    def with_computer(self) -> "SetupDraft":
        level = next((seat for seat in self.seats[::-1] if not is_person(seat)), self._first_level)
        return self._with_seats_at(len(self.seats), level) if self.has_room else self

    def without_seat(self, place: int) -> "SetupDraft":
        """Empty a seat. One that the game cannot spare goes to a computer player."""
        if not self.shared_deal and len(self.seats) > self.game.players[0]:
            return self._with_seats_at(place)
        if not is_person(self.seats[place]):
            raise ValueError(msg("This game needs {n} at the table.", n=len(self.seats)))
        return self._with_seats_at(place, GUEST if self.game.is_solitaire else self._first_level)

    def with_next_level(self, place: int) -> "SetupDraft":
        levels, level = setup_of(self.game.id).levels, self.seats[place]
        following = levels[(levels.index(level) + 1) % len(levels)] if level in levels else "normal"
        return self._with_seats_at(place, following)

    def with_next_partner(self) -> "SetupDraft":
        """Move all but the first seat one place on, so that each sits opposite it in turn."""
        first, *others, last = self.seats
        return self._replace(seats=(first, last, *others))

    def with_option(self, name: str, value: OptionValue) -> "SetupDraft":
        options = Options({**self.options, name: value})
        linked = setup_of(self.game.id).linked_options(options, name)
        return self._replace(options=Options({**options, **linked}))

    def with_preset(self, name: str) -> "SetupDraft":
        return self._replace(options=self.game.with_preset(name, self.options))

    @property
    def way(self) -> OptionValue:
        """The key in `SetupChoices.ways` that the options match, if they match one."""
        option = setup_of(self.game.id).way_option
        return self.options[option] if option else self.game.preset_of(self.options)

    def with_way(self, way: OptionValue) -> "SetupDraft":
        option = setup_of(self.game.id).way_option
        return self.with_option(option, way) if option else self.with_preset(str(way))

    def with_first_answer(self, way: OptionValue) -> "SetupDraft":
        draft = self.with_way(way)
        suggested = setup_of(self.game.id).suggested_options if way == "classic" else {}
        return draft._replace(options=Options({**draft.options, **suggested}))

    def turned_to(self, place: int) -> "SetupDraft":
        """Turn the table so that the first person gets the cards of another seat."""
        turn = (self.first_person - place) % len(self.seats)
        return self._replace(seats=(*self.seats[turn:], *self.seats[:turn]))

    def new_game(self, prefs: GamePrefs, has_seen: HasSeenDeal, day: str = "") -> Job[NewGame]:
        """Find the cards to deal. Given a day, they are that day's deal."""
        game, seats, options = self.game, self.seats, dict(self.options)
        if self.shared_deal:
            return self._with_table_choices(NewGame(self.shared_deal, seats, is_chosen=True))
        if day:
            new = game_of_the_day(game, seats[0], options, day)
        else:
            prefs = prefs._replace(options=options, grade=self.grade)
            new = yield from next_game(game, seats, prefs, has_seen)
        # A short game is proposed afresh whenever a young player is seated, and never remembered.
        remembered = self.with_short_game(False)
        chosen: PrefChanges = {
            **new.prefs,
            "options": dict(remembered.options),
            "grade": self.grade,
            "seats": remembered.seats,
            "plays_auto_moves": self.plays_auto_moves,
            "is_open": self.is_open,
            "is_new": False,
        }
        return self._with_table_choices(new._replace(prefs=chosen))

    def new_pad(self, name: str = "") -> tuple[ScorePad, PrefChanges]:
        """Return an empty pad, with a guest in each empty seat, and the choices to remember."""
        rules = rule_set_id(self.game.options, self.options)
        remembered = self.with_short_game(False)
        pad = ScorePad("", self.game.id, self.seats_with_guests, rules, name)
        return pad, {"options": dict(remembered.options), "seats": remembered.seats}

    def _with_table_choices(self, new: NewGame) -> NewGame:
        return new._replace(is_open=self.is_open, settings=self.settings)
