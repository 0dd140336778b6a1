"""What takes the room on the device, and can be deleted to free it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.family.people import names_at
from game.games import find_game
from game.words import Message, msg
from web.store.storage import ASIDE
from web.store.store import Store
from web.store.upkeep import old_copy


class Use(NamedTuple):
    what: Message
    cost: Message  # of deleting it
    keys: list[str]
    size: int  # characters


def uses(store: Store) -> list[Use]:
    """The largest first."""
    found = [
        Use(what, cost, keys, sum(len(key) + len(store.storage.get(key) or "") for key in keys))
        for what, cost, keys in _groups(store)
        if keys
    ]
    return sorted(found, key=lambda it: -it.size)


def _groups(store: Store) -> Iterator[tuple[Message, Message, list[str]]]:
    storage, games, years = store.storage, store.games.listed(), dict[str, list[str]]()
    for key in store.results.keys():  # noqa: SIM118
        years.setdefault(key.partition(":")[2][:4], []).append(key)
    for year, keys in years.items():
        cost = msg("That year’s results will leave the record. A backup would keep them.")
        yield msg("The record of {year}", year=year), cost, keys
    for game in games:
        if game.progress == "under-way":
            what = msg("{game} in progress: {names:and}").filled(
                game=find_game(game.game).words.name,
                names=names_at(game.seats, store.people.read()),
            )
            yield what, msg("It will be gone, and will not count."), store.games.keys_of([game])
    yield (
        msg("Finished games"),
        msg("They can no longer be looked back on. Their results stay."),
        store.games.keys_of(game for game in games if game.progress == "over"),
    )
    yield (
        msg("Things set aside"),
        msg("What was set aside will be gone for good."),
        storage.keys(ASIDE),
    )
    yield (
        msg("The copy kept for the last version"),
        msg("Nothing will be lost. Close any tab that still has the last version open first."),
        old_copy(storage),
    )
