"""Reading what the first release stored: four JSON objects, and one game for each game's id."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.core.json_checks import check_version, expect, parse_json, read_field
from game.family.people import humans
from game.family.record.facts import EarlierTotal
from game.games import GAMES
from game.search import Job
from game.words import Message, msg
from web.store.bulk.importer import Importer, with_prefix
from web.store.bulk.legacy import format_2
from web.store.bulk.legacy.old_data import OldData
from web.store.formats import entry_formats, game_format
from web.store.formats.fact_format import COUNTS
from web.store.formats.game_format import GAME_PREFIX
from web.store.game_store import describe_saved_game
from web.store.storage import FORMAT_1, QUARANTINE, Items, bundles, quarantined, to_json

DOCUMENTS = {
    "settings": msg("The list of settings"),
    "people": msg("The list of names"),
    "habits": msg("The list of last choices"),
    "results": msg("The family’s record"),
}


def import_items(old: OldData, items: Items) -> Job[None]:
    importer = old.importer
    for bundle in bundles(items, FORMAT_1 + QUARANTINE).values():
        importer.parts["aside"] |= quarantined(with_prefix(FORMAT_1, bundle))
    for name, what in DOCUMENTS.items():
        if (text := items.get(FORMAT_1 + name)) is not None:
            with importer.quarantining(what, {FORMAT_1 + name: text}.copy):
                data = expect(parse_json(text), dict)
                check_version(data, "format", 1)
                _take_document(old, name, data)
            yield
    _number_the_results(old)
    for key, own in game_format.by_head(items, FORMAT_1 + GAME_PREFIX).items():
        game_id = key.removeprefix(FORMAT_1 + GAME_PREFIX)
        with importer.quarantining(describe_saved_game(game_id), own.copy):
            data = _game(game_id, game_format.read_with_pages(key, own.get))
            old.add_game((yield from game_format.replay_job(data)))
    _find_the_holder(old)


def _game(game_id: str, data: Mapping[str, Any]) -> dict[str, Any]:
    check_version(data, "format", 1)
    save = {**data["save"], "is_given_up": read_field(data, "is_given_up", bool)}
    listing = {"game": game_id, "progress": "dealt", "moves": 0, "daily": "", "stamp": 0}
    return {**data, **listing, "save": save}  # The replay finds how far the game has really got.


def _take_document(old: OldData, name: str, data: Mapping[str, Any]) -> None:
    def take(what: Message, action: Callable[[], None], **alone: object) -> None:
        """A bad entry is set aside as a document of its own."""
        with old.importer.quarantining(
            what, lambda: {FORMAT_1 + name: to_json({"format": 1, **alone})}
        ):
            action()

    def as_in_format_2(part: str, key: str, value: object, /, **alone: object) -> None:
        what, taker = format_2.IMPORTERS[part]
        take(what, partial(taker, old, key, value), **alone)

    if name == "settings":
        for key in filter(data.__contains__, entry_formats.STORED_SETTING_VALUES):
            as_in_format_2(name, key, data[key], **{key: data[key]})
    elif name == "people":
        for key, value in read_field(data, "names", dict).items():
            as_in_format_2(name, key, {"name": value, "aliases": []}, names={key: value})
    elif name == "habits":
        for key, value in read_field(data, "games", dict).items():
            take(
                entry_formats.PREFS.what,
                partial(_take_habit, old.importer, key, value),
                games={key: value},
            )
    else:
        recent, earlier = read_field(data, "recent", list), read_field(data, "earlier", dict)
        for person, games in earlier.items():
            for game, tally in games.items() if isinstance(games, dict) else [("", games)]:
                total = {"person": person, "game": game, "tally": tally, "places": {}, "until": ""}
                alone = {"earlier": {person: {game: tally} if game else tally}, "recent": []}
                as_in_format_2("earlier", f"{game} {person}", total, **alone)
        for place, value in enumerate(recent):
            action = partial(_take_result, old, value, place)
            take(msg("A result"), action, earlier={}, recent=[value])


def _take_habit(importer: Importer, game_id: str, value: object) -> None:
    importer.parts["habits"][game_id] = entry_formats.PREFS.parse(game_id, value)


def _take_result(old: OldData, value: object, place: int) -> None:
    data = {**expect(value, dict), "stamp": place}
    read_field(data, "winners", list)
    row = [data.get(name) for name in format_2.ROW[: format_2.ROW.index("rules")]]
    format_2.take_result(old, read_field(data, "match_id", str), row)


def _number_the_results(old: OldData) -> None:
    """See `EarlierTotal.places`."""
    results = [result for result, _ in old.results.values()]
    until, so_far = min((result.day for result in results), default=""), Counter[str]()
    old.totals = {series: total._replace(until=until) for series, total in old.totals.items()}
    for result in results:
        for person in humans(result.seats):
            series = f"{result.game} {person}"
            empty = EarlierTotal(series, person, result.game, dict.fromkeys(COUNTS, 0), {}, {}, "")
            total = old.totals.get(series, empty)
            so_far[series] += 1
            place = total.figures["played"] + so_far[series]
            old.totals[series] = total._replace(places={**total.places, result.match_id: place})


def _find_the_holder(old: OldData) -> None:
    """Whoever has a solitaire on the table, so that it is still there for them."""
    games = [game.entry for game in old.importer.contents.games.values()]
    games.sort(key=lambda game: (game.progress != "under-way", GAMES.index(game.game)))
    for game in games:
        if game.slot.owner in old.people:
            old.importer.parts["settings"].setdefault(entry_formats.HOLDER, game.slot.owner)
