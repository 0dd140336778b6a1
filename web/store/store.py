"""Everything the device keeps, in one place, and the order in which play writes it."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from game.core import Deal
from game.family.deals import NewGame, unplayed
from game.family.faces import dressed
from game.family.habit import Habit
from game.family.people import AIDS, GUEST, People, Person, humans, is_guest, next_guest
from game.family.record.counting import Standing
from game.family.record.facts import Described
from game.family.record.queries import FamilyRecord
from game.family.record.results import Result
from game.family.record.roster import Roster
from game.family.saved import SavedGame
from game.family.shelving import Listing, abandoned, in_progress_at, on_the_table, spent
from game.games import find_game, layout_of
from web.store import kinds
from web.store.evenings import Evenings
from web.store.games import ChangedElsewhere, Games
from web.store.kinds import CHOICES, HOLDER
from web.store.ledger import Ledger
from web.store.records import Records
from web.store.storage import Calendar, KeyValues, Storage, Unreadable


class Store:
    def __init__(self, device: KeyValues, calendar: Calendar) -> None:
        self.storage = storage = Storage(device)
        self.calendar = calendar
        self.settings = Ledger(storage, kinds.SETTINGS)
        self.habits = Ledger(storage, kinds.HABITS)
        self.mixes = Ledger(storage, kinds.MIXES)
        self.records = Records(storage, calendar)
        self.evenings = Evenings(storage, calendar, self.records)
        self.games = Games(storage, self.records.roster)

    @property
    def choices(self) -> dict[str, str]:
        chosen = self.settings.last_known()
        return {name: chosen.get(name, values[0]) for name, values in CHOICES.items()}

    @property
    def family_record(self) -> FamilyRecord:
        return self.records.family_record()

    @property
    def is_empty(self) -> bool:
        return not (self.records.log.keys() or self.games.listed())

    # People.

    @property
    def roster(self) -> Roster:
        return self.records.roster()

    @property
    def people(self) -> People:
        return self.roster.people

    @property
    def holder(self) -> str:
        roster = self.roster
        holder = roster.current_id(self.settings.read().get(HOLDER, GUEST))
        return holder if holder in roster.people else GUEST

    def hand_to(self, person: str) -> None:
        if person != self.settings.read().get(HOLDER):
            self.storage.drop_pictures()  # they are of the last holder's games
            self.settings.write(HOLDER, person)

    def aid(self, person: str) -> str:
        aid = self.roster.traits.get(person, {}).get("aid")
        return aid if aid in AIDS else "usual"

    def give_aid(self, person: str, aid: str) -> None:
        self._describe(person, {"aid": aid})

    def welcome(self, person: str, who: Person) -> None:
        """Add someone, or change their name or look."""
        self.storage.drop_pictures()  # they may have the old name
        self._describe(person, dressed({**self.people, person: who})[person]._asdict())

    def _describe(self, person: str, traits: Mapping[str, str]) -> None:
        """Only what has changed, so that a new name here and a new face elsewhere both stand."""
        roster = self.roster
        person = roster.current_id(person)  # another tab may have merged or removed them
        known = roster.traits.get(person, {})
        changed = {name: value for name, value in traits.items() if known.get(name) != value}
        if person and changed:
            self.records.add(Described(roster.ids_of(person)[0], changed))

    def habit(self, game_id: str, person: str = "") -> Habit:
        """A solitaire's is the person's own. Of any other game, only whether it is new to them."""
        habits, roster = self.habits.read(), self.roster
        shared = habits.get(game_id) or Habit(grade=layout_of(game_id).grade)
        person = person or self.holder
        keys = (f"{game_id} {each}" for each in (person, *roster.ids_of(person)))
        own = next((habits[key] for key in keys if key in habits), shared)
        habit = own if find_game(game_id).is_solitaire else shared._replace(is_new=own.is_new)
        return habit._replace(seats=roster.at_table(habit.seats))

    def remember(self, game_id: str, person: str = "", **changes: Any) -> None:
        own, habit = f"{game_id} {person or self.holder}", self.habit(game_id, person)
        if find_game(game_id).is_solitaire:
            self.habits.change(own, lambda stored: (stored or habit)._replace(**changes))
            return
        if "is_new" in changes:
            self.habits.write(own, Habit(is_new=changes["is_new"]))
        if shared := {name: value for name, value in changes.items() if name != "is_new"}:
            self.habits.change(game_id, lambda stored: (stored or Habit())._replace(**shared))

    # The record.

    def standing(self, deal: Deal[Any], seats: tuple[str, ...]) -> Standing:
        return self.family_record.standing(unplayed(deal, seats), humans(seats))

    def has_had(self, deal: Deal[Any], seats: tuple[str, ...]) -> bool:
        return self.family_record.have_seen(unplayed(deal, seats))

    def _enter(self, saved: SavedGame) -> None:
        result = saved.result(self.calendar.today())
        if len(saved.everyone) > 1 and saved.has_result:
            result = result._replace(evening=self.evenings.at_a_result(humans(saved.seats)))
        self.records.add(result)

    def _note(self, result: Result) -> None:
        """Say that these cards have been seen, and what is known of them, and count nothing."""
        self.records.add(result._replace(winners=None, scores=(), seconds=0, moves=0))

    def count_abandoned(self) -> None:
        """A deal of the day that was left is a loss until it is finished."""
        for listing in abandoned(self.games.listed(), self.calendar.today()):
            if saved := self.load(listing):
                if saved.has_begun and not saved.standing.is_closed(saved.seats):
                    result = saved.result(listing.day)
                    self.records.add(result._replace(winners=(), is_abandoned=True))
                self.games.slot(listing).save(saved, day="")

    # Games.

    def load(self, game: Listing | None) -> SavedGame | None:
        saved = self.games.slot(game).load() if game else None
        return self._with_standing(saved) if saved else None

    def _with_standing(self, saved: SavedGame) -> SavedGame:
        record = self.family_record
        seats, stints = record.roster.at_table(saved.seats), record.roster.in_stints(saved.stints)
        saved = saved._replace(seats=seats, stints=stints)
        self.evenings.ledger.read()  # so that it is known when the game ends
        return saved.knowing(record.standing(saved.result(), saved.everyone))

    def table(self, game_id: str, *, is_returning: bool = True) -> Listing | None:
        return on_the_table(self.games.listed(game_id), self.holder, is_returning=is_returning)

    def keep(self, saved: SavedGame) -> None:
        """The result goes first. Cut off after it, the last move is made again and counts once."""
        slot = self.games.slot(saved.listing)
        with suppress(Unreadable):  # the slot looks again before it writes
            if slot.has_changed_elsewhere:
                raise ChangedElsewhere
        if saved.is_over and not saved.is_counted:
            self._enter(saved)
        elif saved.is_over and slot.saved and slot.saved.verdict != saved.verdict:
            self._note(saved.result(self.calendar.today()))
        slot.save(saved.counted(), self.calendar.today())

    def stamp_after(self, games: Iterable[Listing]) -> int:
        """Now, unless the clock has been put back."""
        return max([self.calendar.stamp(), *(game.stamp + 1 for game in games)])

    def bring_out(self, saved: SavedGame) -> SavedGame:
        """Make it the game on the table. Someone who plays alone has the device."""
        games = self.games.listed(saved.game_id)
        if not games or games[0].match_id != saved.match_id:
            saved = saved._replace(stamp=self.stamp_after(games))
            self.keep(saved)
        owner = saved.listing.place.owner
        if owner in self.people or is_guest(owner):
            self.hand_to(owner)
        return saved

    def reseat(self, saved: SavedGame, seat: int, who: str) -> None:
        after = saved.reseated(seat, who)
        self.keep(after)
        if len(after.everyone) > 1:
            self.evenings.change(lambda evening: evening.at_a_change(saved.seats, after.seats))

    def as_things_stand(self, new: NewGame) -> NewGame:
        """Someone may have been merged or removed in another tab since it was set up."""
        seats = list(self.roster.at_table(new.seats))
        while "" in seats:
            seats[seats.index("")] = next_guest(seats)
        return new._replace(seats=tuple(seats))

    def resumed_by(self, new: NewGame) -> SavedGame | None:
        for game in self.games.listed(new.deal.game.id):
            is_alike = (game.seats, game.seed) == (new.seats, str(new.deal.seed))
            saved = self.load(game) if is_alike and game.progress != "over" else None
            if saved and new.resumes(saved):
                return saved
        return None

    def displaced_by(self, new: NewGame) -> SavedGame | None:
        if self.resumed_by(new):
            return None
        return self.load(in_progress_at(new.place, self.games.listed(new.deal.game.id)))

    def begin(self, new: NewGame) -> SavedGame:
        """Deal, and give up whichever game was in that place."""
        new = self.as_things_stand(new)
        self._take_choices(new)
        saved = self.resumed_by(new)
        if saved is None:
            old = self.load(in_progress_at(new.place, self.games.listed(new.deal.game.id)))
            if old and old.listing.progress == "under-way":
                self.keep(old.given_up())
            saved = self._with_standing(new.dealt())
        saved = self.bring_out(saved)
        self.games.remove(spent(self.games.listed()))
        return saved

    def _take_choices(self, new: NewGame) -> None:
        people, game = humans(new.seats), new.deal.game
        for person, who in new.newcomers.items():
            self.welcome(person, who)
        if len(people) == 1:
            self.hand_to(people[0])
        elif people:
            self.evenings.change(lambda evening: evening.at_a_deal(new.seats, game.players[-1]))
        for person, aid in new.aids.items():
            self.give_aid(person, aid)
        for name, value in new.choices.items():
            self.settings.write(name, value)
        for person in (people or [""]) if new.habit else ():
            self.remember(game.id, person, **new.habit)

    def play_on(self, saved: SavedGame, moves: int) -> None:
        branch = self.bring_out(saved.played_on_from(moves))
        self._note(branch.result(self.calendar.today()))
