"""Everything as one JSON file, and back. A file is checked whole before anything changes."""

from collections.abc import Callable, Mapping
from itertools import count
from typing import Any, NamedTuple

from game.core.reading import check_version, expect, field, parse_json
from game.search import Thinking
from game.search.thinking import finished
from game.words import Message, Text, cause_of, msg, sentences
from web.store import format_1
from web.store.contents import Contents, changing, reading
from web.store.fields import parse_day
from web.store.intake import Intake
from web.store.journal import all_or_nothing
from web.store.kinds import KINDS, OPTIONAL
from web.store.merging import merged
from web.store.packing import GAME
from web.store.storage import ASIDE, FORMAT, OLD, PICTURE, Items, compact
from web.store.store import Store
from web.store.upkeep import old_copy

APP = "square-deal"
LARGEST = 20_000_000  # bytes


class BadBackup(ValueError):
    def __init__(self, *causes: Text | None) -> None:
        refusal, comfort = msg("This file cannot be restored."), msg("Nothing has been changed.")
        super().__init__(sentences(refusal, *causes, comfort))


class Backup(NamedTuple):
    day: str
    contents: Contents
    troubles: list[Message]  # of each part that cannot be read


def make_backup(store: Store) -> str:
    here = finished(reading(store))
    parts = {
        name: {key: kind.dump(value) for key, value in here.parts()[name].items()}
        for name, kind in KINDS.items()
    }
    games = {match_id: game.to_data() for match_id, game in here.games.items()}
    heading = {"app": APP, "format": FORMAT, "day": store.calendar.today()}
    if len(text := compact({**heading, **parts, "games": games, "aside": here.aside})) > LARGEST:
        too_much = msg("There is more here than the {n} MB that a backup can hold.")
        raise ValueError(too_much.filled(n=LARGEST // 10**6))
    return text


def check_size(size: int) -> None:
    if size > LARGEST:
        raise BadBackup(msg("It is larger than {n} MB, which no backup is.", n=LARGEST // 10**6))


def checking(content: bytes, report: Callable[[float], object]) -> Thinking[Backup]:
    """Every entry is read and every game replayed. `report` is told the share that is done."""
    check_size(len(content))
    try:
        data = parse_json(content)
        if not isinstance(data, dict) or data.get("app") != APP:
            raise ValueError(msg("It is not a Square Deal backup."))
        check_version(data, "format", FORMAT)
        intake = Intake(parse_day(data.get("day")))
        if data["format"] == 1:
            work = format_1.taking(intake, _old_items(data))
        else:
            work = intake.taking((yield from _items(data)))
    except ValueError as cause:
        raise BadBackup(cause_of(cause)) from cause
    steps = _steps_in(data)
    for done, _ in zip(count(1), work):
        report(min(1, done / steps))
        yield
    return Backup(intake.day, intake.contents, list(intake.troubles.values()))


def _old_items(data: Mapping[str, Any]) -> Items:
    items = {OLD + name: compact(field(data, name, dict)) for name in format_1.DOCUMENTS}
    games = field(data, "games", dict)
    return items | {f"{OLD}{GAME}{game_id}": compact(game) for game_id, game in games.items()}


def _items(data: Mapping[str, Any]) -> Thinking[Items]:
    items: dict[str, str] = {}
    for name in KINDS:
        lines = []
        entries = {} if name in OPTIONAL and name not in data else field(data, name, dict)
        for entry in entries.items():
            lines.append(compact(entry))
            yield
        items |= {name: "\n".join(lines)} if lines else {}
    for match_id, game in field(data, "games", dict).items():
        game_id = game.get("game") if isinstance(game, dict) else ""
        items[f"{GAME}{game_id}:{match_id}"] = compact(game)
    for key, text in field(data, "aside", dict).items():
        items[ASIDE + key.removeprefix(ASIDE)] = expect(text, str, "“aside”")
    return items


def _steps_in(data: Mapping[str, Any]) -> int:
    """One for each entry and each move."""
    steps = 1 + sum(len(data.get(name, ())) for name in KINDS if data["format"] > 1)
    for game in data["games"].values():
        match game:
            case {"save": {"moves": list(moves)}}:
                steps += len(moves)
    return steps


def restoring(store: Store, backup: Backup, *, replace: bool) -> Thinking[None]:
    storage = store.storage

    def stored() -> Items:
        return {key: text for key, text in storage.items().items() if PICTURE not in key}

    while True:
        before = stored()
        here = yield from reading(store)
        changes = yield from changing(here, restored(here, backup, replace=replace))
        if stored() == before:  # or else another tab has been busy meanwhile
            break
    try:
        all_or_nothing(storage, {**changes, **dict.fromkeys(old_copy(storage) if replace else ())})
    except OSError as error:
        raise BadBackup(msg("This browser’s storage is full or switched off.")) from error


def restored(here: Contents, backup: Backup, *, replace: bool) -> Contents:
    """What was set aside here stays either way: the player cannot be told what would be lost."""
    if replace:
        return backup.contents._replace(aside={**here.aside, **backup.contents.aside})
    return merged(here, backup.contents)
