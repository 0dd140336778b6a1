"""The public interface to a match of any game."""

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from game.core import IllegalMove, MatchRecord, OptionValue, View, checked_deal, saves
from game.core.errors import unknown_value_error, wrong_type_error
from game.core.json_checks import expect, parse_json
from game.core.state import Outcome
from game.games import find_game
from game.search.jobs import run_to_end
from game.words import common, msg


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(8))


class Match:
    def __init__(self, record: MatchRecord[Any]) -> None:
        self.record = record  # The page and the tests use this. It is not part of the public API.

    @classmethod
    def start(
        cls,
        game: str,
        players: int | None = None,
        rules: str = "book",
        options: Mapping[str, OptionValue] | None = None,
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
        return cls(MatchRecord(deal))

    @classmethod
    def load(cls, text: str) -> "Match":
        try:
            if not isinstance(text, str):
                raise wrong_type_error("It", "JSON text", text)
            if len(text) > saves.MAX_SIZE:
                raise ValueError(f"It is too large: the limit is {saves.MAX_SIZE:,} characters.")
            return cls(run_to_end(saves.replay_job(expect(parse_json(text), dict), find_game)))
        except ValueError as error:
            raise ValueError(f"This save cannot be used. {error}") from error

    def save(self) -> str:
        return json.dumps(saves.to_data(self.record), separators=(",", ":"))

    @property
    def turn(self) -> int | None:
        return None if self.outcome else self.record.state.turn

    @property
    def scores(self) -> tuple[int, ...]:
        return self.record.state.scores

    @property
    def outcome(self) -> Outcome | None:
        record = self.record
        return Outcome((), common.GIVEN_UP()) if record.is_given_up else record.state.outcome

    @property
    def is_going_nowhere(self) -> bool:
        """Whether the cards of a solitaire have come to lie in the same way a third time."""
        return self.record.is_going_nowhere

    def give_up(self) -> None:
        """End a solitaire as a loss."""
        if self.outcome:
            raise IllegalMove(common.GAME_OVER())
        if not self.record.game.is_solitaire:
            raise IllegalMove(common.NOT_A_SOLITAIRE())
        self.record.is_given_up = True

    def moves(self) -> list[str]:
        record = self.record
        return [] if self.outcome else [str(move) for move in record.game.legal_moves(record.state)]

    def play(self, move: str, *, automatic: bool = False) -> None:
        """Play a move for the seat in turn. An automatic one is undone along with its cause."""
        if self.record.is_given_up:
            raise IllegalMove(common.GAME_OVER())
        self.record.play(move, automatic=automatic)

    def undo(self) -> None:
        if self.record.is_given_up:
            self.record.is_given_up = False
        else:
            self.record.undo()

    def redo(self) -> None:
        if self.record.is_given_up:
            raise IllegalMove(common.NOTHING_TO_REDO())
        self.record.redo()

    def view(self, seat: int | None) -> View[Any]:
        """Return what a seat knows or, given None, what an onlooker does."""
        seats = self.record.state.seats
        if seat is not None and (type(seat) is not int or seat not in seats):
            raise unknown_value_error(msg("seat"), seat, [*seats, None])
        view = self.record.view(seat)
        return replace(view, outcome=self.outcome, moves=()) if self.record.is_given_up else view
