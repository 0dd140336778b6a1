"""All that a device or a backup holds, as one value: for the rare changes that touch it all."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.family.evening import Evening
from game.family.habit import Habit
from game.family.mixes import Mixes
from game.family.people import People
from game.family.results import Results
from game.family.tallies import Earlier
from game.search import Thinking
from game.search.thinking import finished
from web.store import packing
from web.store.games import set_aside
from web.store.kinds import KINDS
from web.store.ledger import Ledger
from web.store.packing import Packed, key_of
from web.store.storage import ASIDE, Changes, Items
from web.store.store import Store


class Contents(NamedTuple):
    settings: Mapping[str, str] = {}
    habits: Mapping[str, Habit] = {}
    results: Results = {}
    earlier: Mapping[str, Earlier] = {}
    people: People = {}
    games: Mapping[str, Packed] = {}  # by match id
    aside: Items = {}
    evenings: Mapping[str, Evening] = {}
    mixes: Mixes = {}

    def parts(self) -> dict[str, Mapping[str, Any]]:
        return self._asdict()


def reading(store: Store) -> Thinking[Contents]:
    parts: dict[str, dict[str, Any]] = {name: {} for name in (*KINDS, "games")}
    for name in KINDS:
        ledger: Ledger[Any] = getattr(store, name)
        for key in ledger.keys():  # noqa: SIM118
            parts[name] |= ledger.page(key)
            yield
    for game in store.games.listed():
        try:
            data = packing.gathered(key_of(game), store.storage.get)
            parts["games"][game.match_id] = packing.unchecked(data)
        except ValueError as error:
            set_aside(store.storage, key_of(game), error)
        yield
    return Contents(**parts, aside=store.storage.items(ASIDE))


def changing(before: Contents, after: Contents) -> Thinking[Changes]:
    """People are written last: if a merge or removal is cut off, they are there to do it again."""
    changes: dict[str, str | None] = {}

    def compare(old: Items, new: Items) -> None:
        changes.update({key: text for key, text in new.items() if old.get(key) != text})
        changes.update(dict.fromkeys(sorted(old.keys() - new.keys())))

    compare(before.aside, after.aside)
    for match_id in {**before.games, **after.games}:
        if (was := before.games.get(match_id)) != (now := after.games.get(match_id)):
            compare(was.to_items() if was else {}, now.to_items() if now else {})
            yield
    for name, kind in KINDS.items():
        old, new = _paged(name, before), _paged(name, after)
        for key in {**old, **new}:
            if old.get(key) != new.get(key):
                changes[key] = kind.text_of(new[key]) if key in new else None
                yield
    return changes


def rewrite(store: Store, before: Contents, after: Contents) -> None:
    """Each write is whole, and a change that is cut off is finished by asking for it again."""
    changes = finished(changing(before, after))
    store.storage.drop_pictures()
    store.storage.put(changes)


def _paged(name: str, contents: Contents) -> dict[str, dict[str, Any]]:
    pages: dict[str, dict[str, Any]] = {}
    for key, value in contents.parts()[name].items():
        pages.setdefault(KINDS[name].key_for(value), {})[key] = value
    return pages
