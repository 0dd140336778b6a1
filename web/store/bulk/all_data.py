"""All that a device or a backup holds, as one value.

A restore, a migration or a removal reads all stored data, builds the new state and writes the
difference.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.family.evening import Evening
from game.family.game_prefs import GamePrefs
from game.family.named_rules import NamedRules
from game.family.record.facts import Fact, Facts, union
from game.family.score_pad import ScorePad
from game.search import Job
from web.store.fact_log import items_for
from web.store.formats import game_format
from web.store.formats.entry_formats import ENTRY_FORMATS
from web.store.formats.game_format import PackedGame, key_of
from web.store.game_store import set_aside
from web.store.storage import QUARANTINE, Items
from web.store.store import Store


class AllData(NamedTuple):
    facts: Facts = {}
    games: Mapping[str, PackedGame] = {}  # By match id.
    settings: Mapping[str, str] = {}
    habits: Mapping[str, GamePrefs] = {}
    mixes: NamedRules = {}
    evening: Mapping[str, Evening] = {}
    aside: Items = {}
    pads: Mapping[str, ScorePad] = {}  # By match id.

    def parts(self) -> dict[str, Mapping[str, Any]]:
        return self._asdict()


class StoredData(NamedTuple):
    contents: AllData
    fact_items: Mapping[str, list[Fact]]  # By the key that they are stored under.


def read_all(store: Store) -> Job[StoredData]:
    fact_items, games = {}, {}
    for key in store.records.log.keys():  # noqa: SIM118
        fact_items[key] = store.records.log.read(key)
        yield
    for game in store.games.entries():
        try:
            games[game.match_id] = game_format.unpack_unchecked(
                game_format.read_with_pages(key_of(game), store.storage.get)
            )
        except ValueError as error:
            set_aside(store.storage, key_of(game), error)
        yield
    contents = AllData(
        union(*fact_items.values()),
        games,
        store.settings.read(),
        store.all_prefs.read(),
        store.named_rules.read(),
        store.evenings.entries.read(),
        store.storage.items(QUARANTINE),
        store.pads.entries.read(),
    )
    return StoredData(contents, fact_items)


def writes_for(stored: StoredData, after: AllData) -> Job[dict[str, str | None]]:
    """Return the writes that make the device hold `after`."""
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
    for name, kind in ENTRY_FORMATS.items():
        if before.parts()[name] != after.parts()[name]:
            changes[name] = kind.text_of(after.parts()[name]) or None
    return changes


def prepare_to_write(store: Store, after: AllData) -> None:
    """Call this before the changes are written."""
    store.storage.clear_screen_cache()
    if after.facts:
        store.records.device.catch_up(max(fact.origin.counter for fact in after.facts.values()))
