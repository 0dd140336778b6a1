"""Everything as one JSON file, and reading such a file. It is checked whole before it is used."""

from collections.abc import Callable, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

from game.core.reading import check_version, expect, field, parse_json
from game.family.record.facts import Facts, in_order
from game.search import Thinking
from game.search.thinking import finished
from game.words import Message, Text, cause_of, msg, sentences
from web.store.contents import Contents, reading
from web.store.fact_format import fact_data
from web.store.fields import parse_day, parse_id
from web.store.intake import Intake
from web.store.kinds import KINDS
from web.store.legacy import format_1, format_2
from web.store.legacy.old_data import OldData
from web.store.packing import GAME
from web.store.storage import ASIDE, FORMAT, FORMAT_1, Items, compact
from web.store.store import Store

APP = "square-deal"
LARGEST = 50_000_000  # bytes


class BadBackup(ValueError):
    def __init__(self, *causes: Text | None) -> None:
        refusal, comfort = msg("This file cannot be restored."), msg("Nothing has been changed.")
        super().__init__(sentences(refusal, *causes, comfort))


class Backup(NamedTuple):
    day: str
    device: str  # that made it, and so whose guests it has
    # Given the facts that are here, since an old backup must not say again what they say.
    contents: Callable[[Facts], Contents]
    troubles: list[Message]  # of each part that cannot be read


def make_backup(store: Store) -> str:
    here = finished(reading(store)).contents
    data = {
        "app": APP,
        "format": FORMAT,
        "day": store.calendar.today(),
        "device": store.records.device.read_id(),
        "facts": [fact_data(fact) for fact in in_order(here.facts.values())],
        "games": {match_id: game.to_data() for match_id, game in here.games.items()},
        "aside": here.aside,
    }
    for name, kind in KINDS.items():
        data[name] = {key: kind.dump(value) for key, value in here.parts()[name].items()}
    text = compact(data)
    if len(text) > LARGEST:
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
        day, steps = parse_day(data.get("day")), _steps_in(data)
        work = _taking(data, day) if data["format"] == FORMAT else _taking_old(data, day)
        for done in count(1):
            next(work)
            report(min(1, done / steps))
            yield
    except ValueError as cause:
        raise BadBackup(cause_of(cause)) from cause
    except StopIteration as end:
        backup: Backup = end.value
    return backup


def _taking(data: Mapping[str, Any], day: str) -> Thinking[Backup]:
    device, intake = parse_id(data.get("device")), Intake()
    items = _items(data, list(KINDS))
    for value in field(data, "facts", list):
        intake.take_fact(value)
        yield
    yield from intake.taking(items)
    return Backup(day, device, lambda known: intake.contents, list(intake.troubles.values()))


def _taking_old(data: Mapping[str, Any], day: str) -> Thinking[Backup]:
    old = OldData(day)
    if data["format"] == 1:
        items = {name: compact(field(data, name, dict)) for name in format_1.DOCUMENTS}
        items |= {GAME + game_id: compact(game) for game_id, game in data["games"].items()}
        yield from format_1.taking(old, {FORMAT_1 + key: text for key, text in items.items()})
    else:
        parts = [*format_2.PARTS, *filter(data.__contains__, format_2.OPTIONAL_PARTS)]
        yield from format_2.taking(old, _items(data, parts))
    device, troubles = old.guest_device(), list(old.intake.troubles.values())
    return Backup(day, device, lambda known: old.contents(device, known), troubles)


def _items(data: Mapping[str, Any], parts: Sequence[str]) -> Items:
    """As they would be on a device."""
    items: dict[str, str] = {}
    for name in parts:
        if entries := field(data, name, dict):
            items[name] = "\n".join(map(compact, entries.items()))
    for match_id, game in data["games"].items():
        game_id = game.get("game") if isinstance(game, dict) else ""
        items[f"{GAME}{game_id}:{match_id}"] = compact(game)
    for key, text in field(data, "aside", dict).items():
        items[ASIDE + key.removeprefix(ASIDE)] = expect(text, str, "“aside”")
    return items


def _steps_in(data: Mapping[str, Any]) -> int:
    """One for each entry and each move."""
    steps = 1
    for name in ("facts", "results", *KINDS):
        if isinstance(data.get(name), list | dict):
            steps += len(data[name])
    for game in field(data, "games", dict).values():
        match game:
            case {"save": {"moves": list(moves)}}:
                steps += len(moves)
    return steps
