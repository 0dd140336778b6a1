"""Everything as one JSON file, and reading such a file. It is checked whole before it is used."""

from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from game.core.json_checks import check_version, expect, parse_json, read_field
from game.family.record.facts import Facts, in_order
from game.search import Job
from game.search.jobs import run_to_end
from game.words import Message, cause_of, msg
from web.store.bulk.all_data import AllData, read_all
from web.store.bulk.importer import Importer
from web.store.bulk.legacy import format_1, format_2
from web.store.bulk.legacy.old_data import OldData
from web.store.formats.entry_formats import ENTRY_FORMATS, PADS
from web.store.formats.fact_format import fact_data
from web.store.formats.field_checks import parse_day, parse_id
from web.store.formats.game_format import GAME_PREFIX
from web.store.reports import BadBackupError
from web.store.storage import FORMAT, FORMAT_1, QUARANTINE, Items, to_json
from web.store.store import Store

APP = "square-deal"
MAX_BYTES = 50_000_000


class Backup(NamedTuple):
    day: str
    device: str  # The device that made it, and so whose guests it has.
    # Given the facts that are here, since an old backup must not say again what they say.
    contents: Callable[[Facts], AllData]
    problems: list[Message]  # There is one for each part that cannot be read.


def make_backup(store: Store) -> str:
    here = run_to_end(read_all(store)).contents
    data = {
        "app": APP,
        "format": FORMAT,
        "day": store.clock.today(),
        "device": store.records.device.read_id(),
        "facts": [fact_data(fact) for fact in in_order(here.facts.values())],
        "games": {match_id: game.to_data() for match_id, game in here.games.items()},
        "aside": here.aside,
    }
    for name, kind in ENTRY_FORMATS.items():
        data[name] = {key: kind.dump(value) for key, value in here.parts()[name].items()}
    text = to_json(data)
    if len(text) > MAX_BYTES:
        too_much = msg("There is more here than the {n} MB that a backup can hold.")
        raise ValueError(too_much.with_args(n=MAX_BYTES // 10**6))
    return text


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise BadBackupError(
            msg("It is larger than {n} MB, which no backup is.", n=MAX_BYTES // 10**6)
        )


def check_backup_job(content: bytes, report: Callable[[float], object]) -> Job[Backup]:
    """Every entry is read and every game replayed. `report` is told the share that is done."""
    check_size(len(content))
    try:
        data = parse_json(content)
        if not isinstance(data, dict) or data.get("app") != APP:
            raise ValueError(msg("It is not a Square Deal backup."))
        check_version(data, "format", FORMAT)
        day, steps = parse_day(data.get("day")), _steps_in(data)
        work = (
            _read_current_format(data, day)
            if data["format"] == FORMAT
            else _read_old_format(data, day)
        )
        for done in count(1):
            next(work)
            report(min(1, done / steps))
            yield
    except ValueError as cause:
        raise BadBackupError(cause_of(cause)) from cause
    except StopIteration as end:
        backup: Backup = end.value
    return backup


def _read_current_format(data: Mapping[str, Any], day: str) -> Job[Backup]:
    device, importer = parse_id(data.get("device")), Importer()
    # A backup need not have any pads.
    items = _items({PADS.name: {}, **data}, list(ENTRY_FORMATS))
    for value in read_field(data, "facts", list):
        importer.import_fact(value)
        yield
    yield from importer.import_items(items)
    return Backup(day, device, lambda known: importer.contents, list(importer.problems.values()))


def _read_old_format(data: Mapping[str, Any], day: str) -> Job[Backup]:
    old = OldData(day)
    if data["format"] == 1:
        items = {name: to_json(read_field(data, name, dict)) for name in format_1.DOCUMENTS}
        items |= {GAME_PREFIX + game_id: to_json(game) for game_id, game in data["games"].items()}
        yield from format_1.import_items(old, {FORMAT_1 + key: text for key, text in items.items()})
    else:
        parts = [*format_2.PARTS, *filter(data.__contains__, format_2.OPTIONAL_PARTS)]
        yield from format_2.import_items(old, _items(data, parts))
    device, troubles = old.guest_device(), list(old.importer.problems.values())
    return Backup(day, device, lambda known: old.contents(device, known), troubles)


def _items(data: Mapping[str, Any], parts: Sequence[str]) -> Items:
    """Return the parts of a backup as the items that a device would hold."""
    items: dict[str, str] = {}
    for name in parts:
        if entries := read_field(data, name, dict):
            items[name] = "\n".join(map(to_json, entries.items()))
    for match_id, game in data["games"].items():
        game_id = game.get("game") if isinstance(game, dict) else ""
        items[f"{GAME_PREFIX}{game_id}:{match_id}"] = to_json(game)
    for key, text in read_field(data, "aside", dict).items():
        items[QUARANTINE + key.removeprefix(QUARANTINE)] = expect(text, str, "“aside”")
    return items


def _steps_in(data: Mapping[str, Any]) -> int:
    """Count the steps of a check: one for each entry and each move."""
    steps = 1
    for name in ("facts", "results", *ENTRY_FORMATS):
        if isinstance(data.get(name), list | dict):
            steps += len(data[name])
    for game in read_field(data, "games", dict).values():
        match game:
            case {"save": {"moves": list(moves)}}:
                steps += len(moves)
    return steps
