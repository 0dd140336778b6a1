from game.family.people import fresh_id
from game.family.saved import SavedGame
from tests.browser.rig import Shelf


class Watched(Shelf):
    """Keeps every state it has been in, and fills up."""

    def __init__(self, room=10**9):
        self.room, self.states, self.written = room, [], 0

    def write(self, key, text):
        if sum(map(len, {**self, key: text}.values())) > self.room:
            raise OSError("full")
        self[key] = text
        self.written += len(text)
        self.states.append(Shelf(self))

    def remove(self, key):
        if self.pop(key, None) is not None:
            self.states.append(Shelf(self))


def seated(match, *seats):
    return SavedGame(match.record, seats, fresh_id())


def add_person(store, name):
    store.people.write({**store.people.read(), name.lower(): name})
    return name.lower()
