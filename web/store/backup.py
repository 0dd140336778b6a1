"""Everything as one JSON file, and back. A file is checked whole before anything changes."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from game.core.reading import CUT_OFF, check_version, expect, field, parse_json
from game.family.results import Results
from game.family.saved import SavedGame
from game.games import GAMES, checked_id, find_game
from game.words import Message, Text, cause_of, msg, sentences
from web.store import games
from web.store.storage import FORMAT
from web.store.store import Store

APP = "square-deal"
LARGEST = 20_000_000  # bytes


class BadBackup(ValueError):
    def __init__(self, *causes: Text | None) -> None:
        refusal, comfort = msg("This file cannot be restored."), msg("Nothing has been changed.")
        super().__init__(sentences(refusal, *causes, comfort))


class Backup(NamedTuple):
    day: str
    documents: Mapping[str, Any]
    games: Mapping[str, SavedGame]


def make_backup(store: Store, day: str) -> str:
    saved = {game_id: store.slot(game_id).load() for game_id in GAMES}
    return json.dumps(
        {
            "app": APP,
            "format": FORMAT,
            "day": day,
            **{document.key: document.to_data(document.read()) for document in store.documents},
            "games": {game_id: games.to_data(it) for game_id, it in saved.items() if it},
        }
    )


def check_size(size: int) -> None:
    if size > LARGEST:
        raise BadBackup(msg("It is larger than {n} MB, which no backup is.", n=LARGEST // 10**6))


def read_backup(store: Store, content: bytes) -> Backup:
    check_size(len(content))
    part = ""
    try:
        data = parse_json(_decoded(content), LARGEST)
        if data.get("app") != APP:
            raise ValueError(msg("It is not a Square Deal backup."))
        check_version(data, "format", FORMAT)
        day, documents, saved = field(data, "day", str)[:10], {}, {}
        for game_id in field(data, "games", dict):
            checked_id(game_id)
        for document in store.documents:
            part = document.key
            documents[part] = document.from_data(field(data, part, dict))
        for part, item in data["games"].items():
            saved[part] = games.from_data(expect(item, dict), part)
    except ValueError as cause:
        where = msg("The fault is in “{part}”.", part=part) if part else None
        raise BadBackup(where, cause_of(cause)) from cause
    return Backup(day, documents, saved)


def _decoded(content: bytes) -> str:
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        is_cut_off = error.end >= len(error.object) > 8
        raise ValueError(CUT_OFF if is_cut_off else msg("It is not text.")) from error


def changes(store: Store, backup: Backup) -> list[Message]:
    """What restoring would do, in plain words."""
    lines = []
    here, there = store.people.read(), backup.documents["people"]
    if gained := [name for person, name in there.items() if here.get(person) != name]:
        lines.append(msg("Names it brings: {names:and}.", names=gained))
    if lost := [name for person, name in here.items() if there.get(person) != name]:
        lines.append(msg("Names that will go: {names:and}.", names=lost))
    if (old := store.results.read()) != (new := backup.documents["results"]):
        record = msg("The family’s record: its {n:#result} will replace the {old} here.")
        lines.append(record.filled(n=_size(new), old=_size(old)))
    if any(it.read() != backup.documents[it.key] for it in (store.settings, store.habits)):
        lines.append(msg("Its settings and last choices will replace those here."))
    for game_id, saved in backup.games.items():
        name, present = find_game(game_id).words.name, store.slot(game_id).load()
        game = {"name": name, "n": saved.record.cursor}
        if present is None:
            lines.append(msg("{name}: its game of {n:#move} will be added.", **game))
        elif games.to_data(present) != games.to_data(saved):
            swap = msg("{name}: its game of {n:#move} will replace the one of {old} here.")
            lines.append(swap.filled(**game, old=present.record.cursor))
    return lines


def _size(results: Results) -> int:
    return sum(tally.played for games in results.totals().values() for tally in games.values())


def restore(store: Store, backup: Backup) -> None:
    """Games that the backup does not have are left as they are."""
    store.storage.drop_pictures()
    try:
        with store.storage.all_or_nothing():
            for document in store.documents:
                document.write(backup.documents[document.key])
            for game_id, saved in backup.games.items():
                slot = store.slot(game_id)
                slot.load()  # so that what cannot be read is set aside, not written over
                slot.save(saved)
    except OSError as error:
        raise BadBackup(msg("This browser’s storage is full or switched off.")) from error
