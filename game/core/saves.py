"""A record as JSON and back. docs/storage.md gives the format."""

from collections.abc import Callable, Generator, Mapping
from typing import Any

from game.core.cards import Cards
from game.core.deal import checked_deal
from game.core.errors import wrong_kind
from game.core.game import Game
from game.core.reading import check_version, expect, field
from game.core.record import MOST_MOVES, Record, Step
from game.words import cause_of, msg, sentences

FORMAT = 2
LARGEST = 20_000_000  # characters: more than the most decks and the most moves together

Entry = str | dict[str, Any]


def heading(record: Record[Any]) -> dict[str, Any]:
    """All of a save but its moves."""
    deal = record.deal
    return {
        "format": FORMAT,
        "game": deal.game.id,
        "rules_version": deal.options.version,
        "players": deal.players,
        "options": dict(deal.options),
        "seed": str(deal.seed),  # as text, since JavaScript would round it
        "dealer": deal.dealer,
        "decks": [" ".join(deck) for deck in deal.decks],
        "shuffles": [" ".join(cards) for cards in record.steps[0].shuffles],
        "cursor": record.cursor,
        "is_given_up": record.is_given_up,
        **({"is_cut_short": True} if record.is_cut_short else {}),
    }


def entry(step: Step[Any]) -> Entry:
    extras: dict[str, Any] = {"auto": True} if step.is_automatic else {}
    if step.shuffles:
        extras["shuffles"] = [" ".join(cards) for cards in step.shuffles]
    return {"move": step.move, **extras} if extras else step.move


def to_data(record: Record[Any]) -> dict[str, Any]:
    return {**heading(record), "moves": [entry(step) for step in record.steps[1:]]}


def replaying(
    data: Mapping[str, Any], find_game: Callable[[object], Game[Any]]
) -> Generator[None, None, Record[Any]]:
    """Replay a save through the rules a move at a time. A ValueError names what is wrong."""
    check_version(data, "format", FORMAT)
    game = find_game(field(data, "game", str))
    check_version(data, "rules_version", game.version)
    seed, moves = field(data, "seed", str), field(data, "moves", list)
    if len(moves) > MOST_MOVES:
        raise ValueError(msg("It has more than {n} moves.").filled(n=f"{MOST_MOVES:,}"))
    deal = checked_deal(
        game,
        players=field(data, "players", int),
        options=field(data, "options", dict),
        seed=int(seed) if seed.isascii() and seed.isdigit() and len(seed) <= 20 else seed,
        dealer=data.get("dealer"),
        decks=_spelled(field(data, "decks", list)),
        version=data["rules_version"],
    )
    record = Record(deal, _spelled(field(data, "shuffles", list)))
    for number, item in enumerate(moves, 1):
        try:
            _replay(record, item)
        except ValueError as error:
            where = msg("Move {n} cannot be played.", n=number)
            raise ValueError(sentences(where, cause_of(error))) from error
        yield
    if expect(data.get("is_cut_short", False), bool, "“is_cut_short”"):
        record.cut_short()
    record.is_given_up = expect(data.get("is_given_up", False), bool, "“is_given_up”")
    record.cursor = field(data, "cursor", int)
    last = len(record.steps) - 1
    if not 0 <= record.cursor <= last:
        raise wrong_kind("“cursor”", msg("from 0 to {n}", n=last), record.cursor)
    return record


def _replay(record: Record[Any], item: object) -> None:
    details = {"move": item} if isinstance(item, str) else expect(item, dict)
    record.play(
        field(details, "move", str),
        automatic=expect(details.get("auto", False), bool, "“auto”"),
        shuffles=_spelled(expect(details.get("shuffles", []), list, "“shuffles”")),
    )


def _spelled(orders: list[object]) -> list[Cards]:
    return [tuple(expect(order, str, msg("A list of cards")).split()) for order in orders]
