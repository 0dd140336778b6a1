"""A match of any game: the public face of a record."""

import json
import os
from collections.abc import Mapping, Sequence
from typing import Any

from game.core import Record, Value, View, checked_deal, saves
from game.core.deal import unknown
from game.core.reading import parse_json
from game.core.state import Outcome
from game.games import find_game
from game.words import msg


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(8))


class Match:
    def __init__(self, record: Record[Any]) -> None:
        self.record = record  # for the page and the tests; not part of the public API

    @classmethod
    def start(
        cls,
        game: str,
        players: int | None = None,
        rules: str = "book",
        options: Mapping[str, Value] | None = None,
        seed: int | None = None,
        dealer: int | None = None,
        decks: Sequence[Sequence[str]] | None = None,
    ) -> "Match":
        """Deal a new match. The options are laid over the preset that `rules` names."""
        deal = checked_deal(
            find_game(game),
            players=players,
            rules=rules,
            options=options,
            seed=fresh_seed() if seed is None else seed,
            dealer=dealer,
            decks=decks,
        )
        return cls(Record(deal))

    @classmethod
    def load(cls, text: str) -> "Match":
        try:
            return cls(saves.from_data(parse_json(text, saves.LARGEST), find_game))
        except ValueError as error:
            raise ValueError(f"This save cannot be used. {error}") from error

    def save(self) -> str:
        return json.dumps(saves.to_data(self.record), separators=(",", ":"))

    @property
    def turn(self) -> int | None:
        return self.record.state.turn

    @property
    def scores(self) -> tuple[int, ...]:
        return self.record.state.scores

    @property
    def outcome(self) -> Outcome | None:
        return self.record.state.outcome

    def moves(self) -> list[str]:
        return [str(move) for move in self.record.game.legal_moves(self.record.state)]

    def play(self, move: str, *, automatic: bool = False) -> None:
        """Play a move for the seat in turn. An automatic one is undone along with its cause."""
        self.record.play(move, automatic=automatic)

    def undo(self) -> None:
        self.record.undo()

    def redo(self) -> None:
        self.record.redo()

    def view(self, seat: int | None) -> View[Any]:
        """What a seat knows; with None, what an onlooker does."""
        seats = self.record.state.seats
        if seat is not None and (type(seat) is not int or seat not in seats):
            raise unknown(msg("seat"), seat, [*seats, None])
        return self.record.view(seat)
