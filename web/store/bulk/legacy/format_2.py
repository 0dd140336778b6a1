"""Reading format 2: entries a line each, with results filed by month."""

import json
import zlib
from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress

from game.core.json_checks import expect, read_field
from game.family.people import Person, is_guest
from game.family.record.fact_origin import NOT_RECORDED
from game.search import Job
from game.words import Message, msg
from web.store.bulk.legacy.old_data import OldData, OldPerson, OldResult
from web.store.formats import entry_formats
from web.store.formats.fact_format import parse_earlier_total, parse_result
from web.store.formats.field_checks import check_name, one_of, parse_id, parse_int, parse_person_id
from web.store.formats.game_format import GAME_PREFIX
from web.store.keyed_entries import split_line
from web.store.storage import FORMAT_1, FORMAT_2, JOURNAL, QUARANTINE, Items, bundles, quarantined

AID = "help:"  # This and a person's id made the name of the setting for their level of help.
ROW = (
    *("game", "day", "stamp", "seats", "winners", "scores", "is_low_best", "seconds", "help"),
    *("rules", "seed", "moves", "daily", "verdict", "stints", "stopped_after", "evening"),
)
SHORTEST_ROW = 5
PARTS = ("settings", "habits", "results", "earlier", "people")  # The parts of a backup.
OPTIONAL_PARTS = ("evenings", "mixes")


def take_setting(old: OldData, name: str, value: object) -> None:
    if name.startswith(AID):
        person = parse_id(name.removeprefix(AID))
        old.help_levels[person if is_guest(person) else parse_person_id(person)] = one_of(
            value, name, ("usual", "lots", "none")
        )
    else:
        old.importer.parts["settings"][name] = entry_formats.SETTINGS.parse(name, value)


def take_person(old: OldData, person: str, value: object) -> None:
    data = expect(value, dict)
    name = read_field(data, "name", str)
    check_name(name)
    aliases = tuple(map(parse_person_id, read_field(data, "aliases", list)))
    face, colour = (expect(data.get(key, ""), str, f"“{key}”") for key in ("face", "colour"))
    old.people[parse_person_id(person)] = OldPerson(Person(name, face, colour), aliases)


def take_result(old: OldData, match_id: str, value: object) -> None:
    row = expect(value, list)
    if not SHORTEST_ROW <= len(row) <= len(ROW):
        raise ValueError(msg("It has too few parts, or too many."))
    data = dict(zip(ROW, row, strict=False))
    stamp = parse_int(data.pop("stamp"), "“stamp”")
    data.pop("is_low_best", None)  # The game itself says whether the fewest points win.
    result = parse_result({**data, "match_id": match_id}, NOT_RECORDED)
    old.results[match_id] = OldResult(result, stamp)


def take_total(old: OldData, series: str, value: object) -> None:
    data = expect(value, dict)
    figures = read_field(data, "tally", dict)
    more = {"series": series, "figures": figures, "beaten": read_field(figures, "beaten", dict)}
    old.totals[series] = parse_earlier_total({**data, **more}, NOT_RECORDED)


def _take_evening(old: OldData, evening_id: str, value: object) -> None:
    data = expect(value, dict)
    evening = {**data, "id": evening_id, "clock": data.get("stamp")}
    old.evenings.append(entry_formats.EVENING.parse(entry_formats.LATEST, evening))


IMPORTERS: dict[str, tuple[Message, Callable[[OldData, str, object], None]]] = {
    "settings": (entry_formats.SETTINGS.what, take_setting),
    "people": (msg("A name"), take_person),
    "results": (msg("A result"), take_result),
    "earlier": (msg("A total"), take_total),
    "evenings": (entry_formats.EVENING.what, _take_evening),
}


def import_items(old: OldData, items: Items) -> Job[None]:
    """The keys are as that format had them, with no prefix."""
    for bundle in bundles(items).values():
        marked = {_marked(key): text for key, text in bundle.items()}
        old.importer.parts["aside"] |= quarantined(marked)
    for key, text in items.items():
        if not key.startswith((GAME_PREFIX, QUARANTINE)):
            for line in text.split("\n"):
                _take_line(old, key, line)
                yield
    yield from old.importer.import_games(items, old.add_game, FORMAT_2)


def _marked(key: str) -> str:
    return key if key.startswith(FORMAT_1) else FORMAT_2 + key


def _take_line(old: OldData, key: str, line: str) -> None:
    if key.partition(":")[0] not in IMPORTERS:
        old.importer.import_line(key, line, FORMAT_2)
        return
    what, take = IMPORTERS[key.partition(":")[0]]
    with old.importer.quarantining(what, lambda: {FORMAT_2 + key: line}):
        take(old, *split_line(line))


def without_broken_restore(items: Items) -> Items:
    """All old items, with a restore that was cut off in that release taken back."""
    with suppress(KeyError, ValueError, zlib.error):
        journal = json.loads(zlib.decompress(b64decode(items[FORMAT_2 + JOURNAL])))
        before = {**items, **{_marked(key): text for key, text in expect(journal, dict).items()}}
        del before[FORMAT_2 + JOURNAL]
        return {key: text for key, text in before.items() if isinstance(text, str)}
    return items
