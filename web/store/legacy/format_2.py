"""Reading format 2: entries a line each, with results filed by month."""

import json
import zlib
from base64 import b64decode
from collections.abc import Callable
from contextlib import suppress

from game.core.reading import expect, field
from game.family.people import AIDS, Person, is_guest
from game.family.record.origin import NOT_RECORDED
from game.search import Thinking
from game.words import Message, msg
from web.store import kinds
from web.store.fact_format import parse_earlier_total, parse_result
from web.store.fields import check_name, one_of, parse_id, parse_person_id, whole
from web.store.ledger import split_line
from web.store.legacy.old_data import OldData, OldPerson, OldResult
from web.store.packing import GAME
from web.store.storage import ASIDE, FORMAT_1, FORMAT_2, JOURNAL, Items, aside, bundles

AID = "help:"  # and a person: the setting of how much help they got
ROW = (
    *("game", "day", "stamp", "seats", "winners", "scores", "is_low_best", "seconds", "help"),
    *("rules", "seed", "moves", "daily", "verdict", "stints", "stopped_after", "evening"),
)
SHORTEST_ROW = 5
PARTS = ("settings", "habits", "results", "earlier", "people")  # of a backup
OPTIONAL_PARTS = ("evenings", "mixes")


def take_setting(old: OldData, name: str, value: object) -> None:
    if name.startswith(AID):
        person = parse_id(name.removeprefix(AID))
        old.aids[person if is_guest(person) else parse_person_id(person)] = one_of(
            value, name, (*AIDS,)
        )
    else:
        old.intake.parts["settings"][name] = kinds.SETTINGS.parse(name, value)


def take_person(old: OldData, person: str, value: object) -> None:
    data = expect(value, dict)
    name = field(data, "name", str)
    check_name(name)
    aliases = tuple(map(parse_person_id, field(data, "aliases", list)))
    face, colour = (expect(data.get(key, ""), str, f"“{key}”") for key in ("face", "colour"))
    old.people[parse_person_id(person)] = OldPerson(Person(name, face, colour), aliases)


def take_result(old: OldData, match_id: str, value: object) -> None:
    row = expect(value, list)
    if not SHORTEST_ROW <= len(row) <= len(ROW):
        raise ValueError(msg("It has too few parts, or too many."))
    data = dict(zip(ROW, row, strict=False))
    stamp = whole(data.pop("stamp"), "“stamp”")
    data.pop("is_low_best", None)  # the game says whether the fewest points win
    result = parse_result({**data, "match_id": match_id}, NOT_RECORDED)
    old.results[match_id] = OldResult(result, stamp)


def take_total(old: OldData, series: str, value: object) -> None:
    data = expect(value, dict)
    figures = field(data, "tally", dict)
    more = {"series": series, "figures": figures, "beaten": field(figures, "beaten", dict)}
    old.totals[series] = parse_earlier_total({**data, **more}, NOT_RECORDED)


def _take_evening(old: OldData, evening_id: str, value: object) -> None:
    data = expect(value, dict)
    evening = {**data, "id": evening_id, "clock": data.get("stamp")}
    old.evenings.append(kinds.EVENING.parse(kinds.LATEST, evening))


TAKERS: dict[str, tuple[Message, Callable[[OldData, str, object], None]]] = {
    "settings": (kinds.SETTINGS.what, take_setting),
    "people": (msg("A name"), take_person),
    "results": (msg("A result"), take_result),
    "earlier": (msg("A total"), take_total),
    "evenings": (kinds.EVENING.what, _take_evening),
}


def taking(old: OldData, items: Items) -> Thinking[None]:
    """The keys are as that format had them, with no prefix."""
    for bundle in bundles(items).values():
        marked = {_marked(key): text for key, text in bundle.items()}
        old.intake.parts["aside"] |= aside(marked)
    for key, text in items.items():
        if not key.startswith((GAME, ASIDE)):
            for line in text.split("\n"):
                _take_line(old, key, line)
                yield
    yield from old.intake.taking_games(items, old.add_game, FORMAT_2)


def _marked(key: str) -> str:
    return key if key.startswith(FORMAT_1) else FORMAT_2 + key


def _take_line(old: OldData, key: str, line: str) -> None:
    if key.partition(":")[0] not in TAKERS:
        old.intake.take_line(key, line, FORMAT_2)
        return
    what, take = TAKERS[key.partition(":")[0]]
    with old.intake.or_aside(what, lambda: {FORMAT_2 + key: line}):
        take(old, *split_line(line))


def before_its_restore(items: Items) -> Items:
    """All old items, with a restore that was cut off in that release taken back."""
    with suppress(KeyError, ValueError, zlib.error):
        journal = json.loads(zlib.decompress(b64decode(items[FORMAT_2 + JOURNAL])))
        before = {**items, **{_marked(key): text for key, text in expect(journal, dict).items()}}
        del before[FORMAT_2 + JOURNAL]
        return {key: text for key, text in before.items() if isinstance(text, str)}
    return items
