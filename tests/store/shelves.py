"""Devices for the app's own store to fill and read."""

from itertools import count
from types import SimpleNamespace

from game.core.options import rule_set_id
from game.family.needs import Need
from game.family.people import Person, fresh_id, is_person
from game.family.record.facts import in_order
from game.family.record.results import GameResult
from game.family.saved_game import SavedGame
from game.family.score_pad import ScorePad
from game.games import find_pad_game
from game.pad.standing import Entry
from game.search.jobs import run_to_end
from web.store import recovery
from web.store.bulk import backup
from web.store.bulk.all_data import read_all
from web.store.bulk.restore import namesakes, restore_job
from web.store.store import Store

DAY = "2026-01-01"
STAMPS = count(1_767_225_600)


class Shelf(dict):
    """localStorage as a dict."""

    read, write = dict.get, dict.__setitem__

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return list(self)


class Watched(Shelf):
    """Keeps every state it has been in, fills up, and fails at the writes it is told to."""

    def __init__(self, items=(), room=10**9, failing=()):
        super().__init__(items)
        self.room, self.failing, self.states, self.written = room, failing, [], 0
        self.calls = 0

    @property
    def used(self):
        return sum(map(len, self.values()))

    def _call(self):
        self.calls += 1
        if self.calls in self.failing:
            raise OSError("blocked")

    def write(self, key, text):
        self._call()
        if self.used + len(text) - len(self.get(key, "")) > self.room:
            raise OSError("full")
        self[key] = text
        self.written += len(text)
        self.states.append(Shelf(self))

    def remove(self, key):
        self._call()
        if self.pop(key, None) is not None:
            self.states.append(Shelf(self))


def opened(shelf=None, day=DAY):
    """The store as a page that is starting finds it."""
    calendar = SimpleNamespace(today=lambda: day, stamp=STAMPS.__next__)
    store = Store(Shelf() if shelf is None else shelf, calendar)
    recovery.at_start(store)
    return store


def seated(match, *seats):
    return SavedGame(match.record, seats, fresh_id())


def add_person(store, name, person=""):
    store.save_person(person or name.lower(), Person(name))
    return person or name.lower()


def with_needs(shelf, *needs):
    """Give these needs, such as "large", to everyone on a device."""
    store = opened(shelf)
    for person in (*store.people, "guest"):
        for need in map(Need, needs):
            if person != "guest" or need is not Need.YOUNG:
                store.switch_need(person, need, is_on=True)
    return shelf


def stored(match=None, seats=None, needs=(), **settings):
    """What a device holds with this game in progress. A seat is a name or a computer's level."""
    store = opened(shelf := Shelf())
    for name, value in {"speed": "instant", "sound": "off", **settings}.items():
        store.settings.write(name, value)
    if match:
        seats = seats or ["Ann", *["easy"] * (match.record.deal.players - 1)]
        ids = tuple(
            add_person(store, it, f"id-{it if it.isascii() and it.isalpha() else place}")
            if is_person(it)
            else it
            for place, it in enumerate(seats)
        )
        store.set_holder(next(filter(is_person, ids), "guest"))
        store.save(SavedGame(match.record, ids, "test"))
        store.change_prefs(match.record.game.id, {"is_new": False})
    return with_needs(shelf, *needs) if needs else shelf


def table_of(shelf, game):
    store = opened(Shelf(shelf))
    return store.load(store.current_game(game))


def names_in(store):
    return [person.name for person in store.people.values()]


def add_result(store, game, seats, winners, **details):
    """A match and a deal of its own, unless the details say otherwise."""
    defaults = {"match_id": fresh_id(), "day": DAY, "rules": "", "seed": str(next(STAMPS))}
    store.records.add(GameResult(game, seats=seats, winners=winners, **defaults | details))


def start_pad(store, game, seats, preset="book", name="", **options):
    rules = find_pad_game(game)
    rule_set = rule_set_id(rules.options, {**rules.presets[preset], **options})
    return store.start_pad(ScorePad("", game, tuple(seats), rule_set, name), {})


def enter(store, pad, answers):
    """Answer a stored pad's questions in turn. "2:out=1" corrects an answer of hand 2."""
    for answer in answers.split():
        pad = store.pads.load(pad.match_id)
        where, _, taps = answer.rpartition("=")
        hand, _, key = where.partition(":")
        if answer in ("undo", "finish"):
            pad = pad.undone() if answer == "undo" else pad.finished_here()
        else:
            place = (
                (int(hand), key) if where else (len(pad.standing.hands), pad.standing.question.key)
            )
            pad = pad.with_entries(Entry(*place, tuple(taps.split(","))))
        store.pads.save(pad)
    return store.pads.load(pad.match_id)


def finished_results(store):
    """Every ending, with today's ids."""
    facts = in_order(contents_of(store).facts.values())
    results = [fact for fact in facts if isinstance(fact, GameResult) and fact.winners is not None]
    return tuple(map(store.roster.resolve, results))


def totals_in(store):
    return store.family_record.summary.tallies


def tidy(store):
    run_to_end(store.records.tidy_job())


def contents_of(store):
    return run_to_end(read_all(store)).contents


def checked(content):
    content = content.encode() if isinstance(content, str) else content
    return run_to_end(backup.check_backup_job(content, lambda share: None))


def namesakes_in(store, found):
    here = contents_of(store)
    return namesakes(here, found.contents(here.facts), store.roster.device, found)


def restore(store, content, *, replace=False, same=()):
    """`same` are the names of which the family says, in the preview, that it is one person."""
    found = checked(content)
    ones = [each for each in namesakes_in(store, found) if each.is_likely or each.name in same]
    run_to_end(restore_job(store, found, replace=replace, same=ones))
    return store
