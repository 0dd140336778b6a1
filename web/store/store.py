"""Everything the device keeps, in one place, and the order in which play writes it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from game.core import Deal
from game.family.avatars import with_default_avatars
from game.family.game_prefs import GamePrefs, PrefChanges, first_prefs
from game.family.needs import Need, Needs, needs_in, traits_for
from game.family.new_game import NewGame, unplayed_result
from game.family.people import GUEST, People, Person, humans, is_guest, next_guest
from game.family.record.counting import PriorPlay
from game.family.record.facts import PersonDescribed
from game.family.record.queries import FamilyRecord
from game.family.record.results import GameResult
from game.family.record.roster import Roster
from game.family.saved_game import SavedGame
from game.family.saved_game_index import (
    SavedGameEntry,
    abandoned,
    current_game,
    games_to_delete,
    in_progress_at,
)
from game.family.score_pad import ScorePad
from game.games import info_of
from web.store.evening_store import EveningStore
from web.store.formats import entry_formats
from web.store.formats.entry_formats import HOLDER, SETTING_VALUES
from web.store.game_store import ChangedInAnotherTab, GameStore
from web.store.keyed_entries import KeyedEntries
from web.store.pad_store import PadStore
from web.store.record_store import RecordStore
from web.store.storage import Clock, KeyValueStore, Storage, StorageReadError, stamp_after


class Store:
    def __init__(self, device: KeyValueStore, calendar: Clock) -> None:
        self.storage = storage = Storage(device)
        self.clock = calendar
        self.settings = KeyedEntries(storage, entry_formats.SETTINGS)
        self.all_prefs = KeyedEntries(storage, entry_formats.PREFS)
        self.named_rules = KeyedEntries(storage, entry_formats.NAMED_RULES)
        self.records = RecordStore(storage, calendar)
        self.evenings = EveningStore(storage, calendar, self.records)
        self.pads = PadStore(storage, calendar, self.records, self.evenings)
        self.games = GameStore(storage, self.records.roster)

    @property
    def setting_values(self) -> dict[str, str]:
        chosen = self.settings.last_known()
        return {name: chosen.get(name, values[0]) for name, values in SETTING_VALUES.items()}

    @property
    def family_record(self) -> FamilyRecord:
        return self.records.family_record()

    @property
    def is_empty(self) -> bool:
        return not (self.records.log.keys() or self.games.entries() or self.pads.entries.read())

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

    def set_holder(self, person: str) -> None:
        if person != self.settings.read().get(HOLDER):
            self.storage.clear_screen_cache()  # The cached screens show the last holder's games.
            self.settings.write(HOLDER, person)

    def needs(self, person: str) -> Needs:
        return needs_in(self.roster.traits.get(person, {}), self.settings.read())

    def switch_need(self, person: str, need: Need, *, is_on: bool) -> None:
        self.storage.clear_screen_cache()  # The cached screens were drawn for the old needs.
        self._describe(person, traits_for(need, is_on=is_on))

    def save_person(self, person: str, who: Person) -> None:
        """Add someone, or change their name or avatar."""
        self.storage.clear_screen_cache()  # The cached screens may show the old name.
        self._describe(person, with_default_avatars({**self.people, person: who})[person]._asdict())

    def _describe(self, person: str, traits: Mapping[str, str]) -> None:
        """Record only what has changed, so that a new name here and a new face elsewhere last."""
        roster = self.roster
        person = roster.current_id(person)  # Another tab may have merged or removed them.
        known = roster.traits.get(person, {})
        changed = {name: value for name, value in traits.items() if known.get(name) != value}
        if person and changed:
            self.records.add(PersonDescribed(roster.ids_of(person)[0], changed))

    def prefs(self, game_id: str, person: str = "") -> GamePrefs:
        """In a solitaire each person has their own. Otherwise only `is_new` is a person's own."""
        stored_prefs, roster = self.all_prefs.read(), self.roster
        shared = stored_prefs.get(game_id) or first_prefs(game_id)
        person = person or self.holder
        keys = (f"{game_id} {alias}" for alias in (person, *roster.ids_of(person)))
        own = next((stored_prefs[key] for key in keys if key in stored_prefs), shared)
        prefs = own if info_of(game_id).is_solitaire else shared._replace(is_new=own.is_new)
        return prefs._replace(seats=roster.at_table(prefs.seats))

    def change_prefs(self, game_id: str, changes: PrefChanges, person: str = "") -> None:
        own, prefs = f"{game_id} {person or self.holder}", self.prefs(game_id, person)
        if info_of(game_id).is_solitaire:
            self.all_prefs.change(own, lambda stored: (stored or prefs)._replace(**changes))
            return
        shared = changes.copy()
        if "is_new" in shared:
            self.all_prefs.write(own, GamePrefs(is_new=shared.pop("is_new")))
        if shared:
            self.all_prefs.change(
                game_id, lambda stored: (stored or first_prefs(game_id))._replace(**shared)
            )

    # The record.

    def prior_play(self, deal: Deal[Any], seats: tuple[str, ...]) -> PriorPlay:
        return self.family_record.prior_play(unplayed_result(deal, seats), humans(seats))

    def has_seen(self, deal: Deal[Any], seats: tuple[str, ...]) -> bool:
        return self.family_record.have_seen(unplayed_result(deal, seats))

    def _record_result(self, saved: SavedGame) -> None:
        result = saved.result(self.clock.today())
        if len(saved.everyone) > 1 and saved.has_result:
            result = result._replace(evening=self.evenings.id_for_result(humans(saved.seats)))
        self.records.add(result)

    def _record_as_seen(self, result: GameResult) -> None:
        """Record that these cards have been seen, and what is known of them, and count nothing."""
        self.records.add(result._replace(winners=None, scores=(), seconds=0, moves=0))

    def count_abandoned(self) -> None:
        """A deal of the day that was left is a loss until it is finished."""
        for entry in abandoned(self.games.entries(), self.clock.today()):
            if saved := self.load(entry):
                if saved.has_begun and not saved.prior_play.is_closed(saved.seats):
                    result = saved.result(entry.day)
                    self.records.add(result._replace(winners=(), is_abandoned=True))
                self.games.file_of(entry).save(saved, day="")

    # Games.

    def load(self, game: SavedGameEntry | None) -> SavedGame | None:
        saved = self.games.file_of(game).load() if game else None
        return self._with_prior_play(saved) if saved else None

    def _with_prior_play(self, saved: SavedGame) -> SavedGame:
        record = self.family_record
        seats, stints = record.roster.at_table(saved.seats), record.roster.in_stints(saved.stints)
        saved = saved._replace(seats=seats, stints=stints)
        # Read it now, so that it is known when the game ends even if reads fail then.
        self.evenings.entries.read()
        return saved.with_prior_play(record.prior_play(saved.result(), saved.everyone))

    def current_game(self, game_id: str, *, is_returning: bool = True) -> SavedGameEntry | None:
        return current_game(self.games.entries(game_id), self.holder, is_returning=is_returning)

    def save(self, saved: SavedGame) -> None:
        """Write the result first. If the page dies after that, the last move is made again.

        The game then still counts once.
        """
        file = self.games.file_of(saved.entry)
        with suppress(StorageReadError):  # The game's file looks again before it writes.
            if file.has_changed_in_another_tab:
                raise ChangedInAnotherTab
        if saved.is_over and not saved.is_counted:
            self._record_result(saved)
        elif saved.is_over and file.saved and file.saved.verdict != saved.verdict:
            self._record_as_seen(saved.result(self.clock.today()))
        file.save(saved.counted(), self.clock.today())

    def make_current(self, saved: SavedGame) -> SavedGame:
        """Make it the game on the table. Someone who plays alone becomes the holder."""
        games = self.games.entries(saved.game_id)
        if not games or games[0].match_id != saved.match_id:
            saved = saved._replace(stamp=stamp_after(self.clock, (game.stamp for game in games)))
            self.save(saved)
        owner = saved.entry.slot.owner
        if owner in self.people or is_guest(owner):
            self.set_holder(owner)
        return saved

    def reseat(self, saved: SavedGame, seat: int, who: str) -> None:
        after = saved.reseated(seat, who)
        self.save(after)
        if len(after.everyone) > 1:
            self.evenings.change(
                lambda evening: evening.after_seat_change(saved.seats, after.seats)
            )

    def with_current_ids(self, new: NewGame) -> NewGame:
        return new._replace(seats=self._seats_today(new.seats))

    def _seats_today(self, chosen: tuple[str, ...]) -> tuple[str, ...]:
        """Bring the seats up to date. Another tab may have merged or removed someone."""
        seats = list(self.roster.at_table(chosen))
        while "" in seats:
            seats[seats.index("")] = next_guest(seats)
        return tuple(seats)

    def resumed_by(self, new: NewGame) -> SavedGame | None:
        for game in self.games.entries(new.deal.game.id):
            is_alike = (game.seats, game.seed) == (new.seats, str(new.deal.seed))
            saved = self.load(game) if is_alike and game.progress != "over" else None
            if saved and new.resumes(saved):
                return saved
        return None

    def displaced_by(self, new: NewGame) -> SavedGame | None:
        if self.resumed_by(new):
            return None
        return self.load(in_progress_at(new.slot, self.games.entries(new.deal.game.id)))

    def start_game(self, new: NewGame) -> SavedGame:
        """Deal, and give up whichever game was in the same slot."""
        new = self.with_current_ids(new)
        self._save_setup_choices(new)
        saved = self.resumed_by(new)
        if saved is None:
            old = self.load(in_progress_at(new.slot, self.games.entries(new.deal.game.id)))
            if old and old.entry.progress == "under-way":
                self.save(old.given_up())
            saved = self._with_prior_play(new.dealt())
        saved = self.make_current(saved)
        self.games.remove(games_to_delete(self.games.entries()))
        return saved

    def _save_setup_choices(self, new: NewGame) -> None:
        people, game = humans(new.seats), new.deal.game
        # Young players who are left to themselves must come back to a young player's shelf.
        if len(people) == 1 or (people and all(Need.YOUNG in self.needs(who) for who in people)):
            self.set_holder(people[0])
        if len(people) > 1:
            self.evenings.change(lambda evening: evening.after_deal(new.seats, game.players[-1]))
        for name, value in new.settings.items():
            self.settings.write(name, value)
        for person in (people or [""]) if new.prefs else ():
            self.change_prefs(game.id, new.prefs, person)

    def play_on(self, saved: SavedGame, moves: int) -> None:
        branch = self.make_current(saved.played_on_from(moves))
        self._record_as_seen(branch.result(self.clock.today()))

    def start_pad(self, new: ScorePad, prefs: PrefChanges) -> ScorePad:
        new = new._replace(seats=self._seats_today(new.seats))
        if len(new.seats) > 1:
            most = info_of(new.game).players[-1]
            self.evenings.change(lambda evening: evening.after_deal(new.seats, most))
        self.change_prefs(new.game, prefs, new.seats[0])
        return self.pads.start(new)
