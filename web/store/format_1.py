"""Reading what the first release stored: four JSON objects, and one game for each game's id."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from game.core.reading import check_version, expect, field, parse_json
from game.family.people import humans
from game.family.results import Result
from game.family.tallies import Earlier, Tally
from game.games import GAMES
from game.search import Thinking
from game.words import Message, msg
from web.store import kinds, packing
from web.store.games import called
from web.store.intake import Intake
from web.store.ledger import Kind
from web.store.packing import GAME
from web.store.storage import ASIDE, OLD, Items, aside, bundles, compact

DOCUMENTS = {
    "settings": msg("The list of settings"),
    "people": msg("The list of names"),
    "habits": msg("The list of last choices"),
    "results": msg("The family’s record"),
}


def taking(intake: Intake, items: Items) -> Thinking[None]:
    for bundle in bundles(items, OLD + ASIDE).values():
        intake.parts["aside"] |= aside({OLD + key: text for key, text in bundle.items()})
    for name, what in DOCUMENTS.items():
        if (text := items.get(OLD + name)) is not None:
            _take_document(intake, name, what, text)
            yield
    _number_the_results(intake)
    for key, own in packing.by_head(items, OLD + GAME).items():
        game_id = key.removeprefix(OLD + GAME)
        with intake.or_aside(called(game_id), own.copy):
            data = _game(game_id, packing.gathered(key, own.get))
            intake.add_game((yield from packing.replaying(data)))
    _find_the_holder(intake)


def _game(game_id: str, data: Mapping[str, Any]) -> dict[str, Any]:
    check_version(data, "format", 1)
    save = {**data["save"], "is_given_up": field(data, "is_given_up", bool)}
    listing = {"game": game_id, "progress": "dealt", "moves": 0, "daily": "", "stamp": 0}
    return {**data, **listing, "save": save}  # the replay finds how far it has really got


def _take_document(intake: Intake, name: str, what: Message, text: str) -> None:
    def take(kind: Kind[Any], entry: Callable[[], tuple[str, object]], **alone: object) -> None:
        """A bad entry is set aside as a document of its own."""
        with intake.or_aside(kind.what, lambda: {OLD + name: compact({"format": 1, **alone})}):
            key, value = entry()
            intake.parts[kind.name][key] = kind.parse(key, value)

    def as_it_is(kind: Kind[Any], key: str, value: object, **alone: object) -> None:
        take(kind, lambda: (key, value), **alone)

    with intake.or_aside(what, lambda: {OLD + name: text}):
        check_version(data := expect(parse_json(text), dict), "format", 1)
        if name == "settings":
            for key in filter(data.__contains__, kinds.CHOICES):
                as_it_is(kinds.SETTINGS, key, data[key], **{key: data[key]})
        elif name == "people":
            for key, it in field(data, "names", dict).items():
                as_it_is(kinds.PEOPLE, key, {"name": it, "aliases": []}, names={key: it})
        elif name == "habits":
            for key, it in field(data, "games", dict).items():
                as_it_is(kinds.HABITS, key, it, games={key: it})
        else:
            recent, earlier = field(data, "recent", list), field(data, "earlier", dict)
            for person, games in earlier.items():
                for game, it in games.items() if isinstance(games, dict) else [("", games)]:
                    total = {"person": person, "game": game, "tally": it, "places": {}, "until": ""}
                    alone = {"earlier": {person: {game: it} if game else it}, "recent": []}
                    as_it_is(kinds.EARLIER, f"{game} {person}", total, **alone)
            for place, it in enumerate(recent):
                take(kinds.RESULTS, partial(_row, it, place), earlier={}, recent=[it])


def _row(item: object, place: int) -> tuple[str, object]:
    data = {**expect(item, dict), "stamp": place}
    field(data, "winners", list)
    return field(data, "match_id", str), [data.get(name) for name in Result._fields[:9]]


def _number_the_results(intake: Intake) -> None:
    """See `Earlier.places`."""
    earlier, so_far = intake.parts["earlier"], Counter[str]()
    until = min((result.day for result in intake.parts["results"].values()), default="")
    earlier |= {key: total._replace(until=until) for key, total in earlier.items()}
    for match_id, result in intake.parts["results"].items():
        for person in humans(result.seats):
            key = f"{result.game} {person}"
            total = earlier.setdefault(key, Earlier(person, result.game, Tally(), {}))
            so_far[key] += 1
            total.places[match_id] = total.tally.played + so_far[key]


def _find_the_holder(intake: Intake) -> None:
    """Whoever has a solitaire on the table, so that it is still there for them."""
    games = (it.listing for it in intake.parts["games"].values())
    for game in sorted(games, key=lambda it: (it.progress != "under-way", GAMES.index(it.game))):
        if game.place.owner in intake.parts["people"]:
            intake.parts["settings"].setdefault(kinds.HOLDER, game.place.owner)
