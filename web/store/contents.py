"""All that a device or a backup holds, as one value.

A restore, a migration or a removal reads all stored data, builds the new state and writes the
difference.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.family.evening import Evening
from game.family.habit import Habit
from game.family.mixes import Mixes
from game.family.record.facts import Fact, Facts, union
from game.search import Thinking
from web.store import packing
from web.store.fact_log import items_for
from web.store.games import set_aside
from web.store.kinds import KINDS
from web.store.packing import Packed, key_of
from web.store.storage import ASIDE, Items
from web.store.store import Store


class Contents(NamedTuple):
    facts: Facts = {}
    games: Mapping[str, Packed] = {}  # by match id
    settings: Mapping[str, str] = {}
    habits: Mapping[str, Habit] = {}
    mixes: Mixes = {}
    evening: Mapping[str, Evening] = {}
    aside: Items = {}

    def parts(self) -> dict[str, Mapping[str, Any]]:
        return self._asdict()


class Stored(NamedTuple):
    contents: Contents
    fact_items: Mapping[str, list[Fact]]  # by the key that they are stored under


def reading(store: Store) -> Thinking[Stored]:
    fact_items, games = {}, {}
    for key in store.records.log.keys():  # noqa: SIM118
        fact_items[key] = store.records.log.read(key)
        yield
    for game in store.games.listed():
        try:
            games[game.match_id] = packing.unchecked(
                packing.gathered(key_of(game), store.storage.get)
            )
        except ValueError as error:
            set_aside(store.storage, key_of(game), error)
        yield
    contents = Contents(
        union(*fact_items.values()),
        games,
        store.settings.read(),
        store.habits.read(),
        store.mixes.read(),
        store.evenings.ledger.read(),
        store.storage.items(ASIDE),
    )
    return Stored(contents, fact_items)


def changing(stored: Stored, after: Contents) -> Thinking[dict[str, str | None]]:
    """The writes that make the device hold `after`."""
    before, changes = stored.contents, dict[str, str | None]()

    def compare(old: Items, new: Items) -> None:
        changes.update({key: text for key, text in new.items() if old.get(key) != text})
        changes.update(dict.fromkeys(sorted(old.keys() - new.keys())))

    unstored = dict(after.facts)
    for key, facts in stored.fact_items.items():
        if all(after.facts.get(fact.origin.id) == fact for fact in facts):
            for fact in facts:
                unstored.pop(fact.origin.id, None)
        else:
            changes[key] = None
    for key, text in items_for(unstored.values()):
        changes[key] = text
        yield
    compare(before.aside, after.aside)
    for match_id in {**before.games, **after.games}:
        was, now = before.games.get(match_id), after.games.get(match_id)
        if was != now:
            compare(was.to_items() if was else {}, now.to_items() if now else {})
            yield
    for name, kind in KINDS.items():
        if before.parts()[name] != after.parts()[name]:
            changes[name] = kind.text_of(after.parts()[name]) or None
    return changes


def prepare_for(store: Store, after: Contents) -> None:
    """Before the changes are written."""
    store.storage.drop_pictures()
    if after.facts:
        store.records.device.catch_up(max(fact.origin.counter for fact in after.facts.values()))
