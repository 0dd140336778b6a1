"""Everything the device keeps, in one place."""

from typing import Any

from game.family.deals import Habit, NewGame
from game.family.people import People
from game.family.results import Results
from game.family.saved import SavedGame
from game.games import GAMES
from game.words import msg
from web.store import documents as docs
from web.store.games import Slot
from web.store.storage import Document, KeyValues, Storage

_SETTINGS = msg("The list of settings"), docs.parse_settings, dict, docs.DEFAULTS
_HABITS = msg("The list of last choices"), docs.parse_habits, docs.dump_habits
_PEOPLE = msg("The list of names"), docs.parse_people, docs.dump_people
_RESULTS = msg("The family’s record"), docs.parse_results, docs.dump_results, Results()


class Store:
    def __init__(self, device: KeyValues) -> None:
        self.storage = storage = Storage(device)
        self.settings: Document[docs.Settings] = Document(storage, "settings", *_SETTINGS)
        self.habits: Document[docs.Habits] = Document(storage, "habits", *_HABITS, {})
        self.people: Document[People] = Document(storage, "people", *_PEOPLE, {})
        self.results: Document[Results] = Document(storage, "results", *_RESULTS)
        self._slots: dict[str, Slot] = {}

    @property
    def documents(self) -> list[Document[Any]]:
        return [self.settings, self.habits, self.people, self.results]

    def slot(self, game_id: str) -> Slot:
        if game_id not in self._slots:
            self._slots[game_id] = Slot(self.storage, game_id)
        return self._slots[game_id]

    def habit(self, game_id: str) -> Habit:
        return self.habits.read().get(game_id, Habit())

    def remember(self, game_id: str, **changes: Any) -> None:
        habit = self.habit(game_id)._replace(**changes)
        self.habits.write({**self.habits.read(), game_id: habit})

    def remove(self, person: str) -> None:
        for slot in map(self.slot, GAMES):
            if (saved := slot.load()) and person in saved.seats:
                slot.save(saved.without(person))
        self.results.write(self.results.read().without(person))
        self.people.write({who: name for who, name in self.people.read().items() if who != person})

    def count(self, saved: SavedGame, day: str) -> None:
        """Enter the result of a game that has been saved. Cut off, the next call finishes."""
        before = self.results.read()
        after = before.adding(saved.result(day), is_repeat=saved.is_counted)
        if after != before:
            self.results.write(after)
        self.slot(saved.game_id).save(saved._replace(is_counted=True))

    def keep(self, saved: SavedGame, day: str) -> None:
        self.slot(saved.game_id).save(saved)
        if saved.has_result:
            self.count(saved, day)

    def begin(self, new: NewGame, day: str) -> None:
        """Put a new match in place of any old one, which is thereby given up."""
        game_id = new.deal.game.id
        if new.newcomers:
            self.people.write({**self.people.read(), **new.newcomers})
        if new.habit:
            self.remember(game_id, **new.habit)
        saved = new.in_place_of(old := self.slot(game_id).load())
        if old and old.match_id != saved.match_id:
            self.keep(old.given_up(), day)
        self.keep(saved, day)
