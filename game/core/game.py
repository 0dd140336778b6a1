"""What a game is, a few facts and four functions, and what is legal in any game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Generic, Literal

from game.core.cards import Cards
from game.core.moves import Move
from game.core.options import Option, Options, Value
from game.core.state import F, State
from game.core.table import Table
from game.words import Message, Reason, Words, commas, common, msg

DEAL = Move("deal")


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[F]):
    id: str
    words: Words
    players: range
    usual_players: int
    forms: tuple[str, ...]  # of its moves: "ask SEAT CARD"
    seen_by: Mapping[str, Literal["all", "owner"]]  # by kind of pile; the rest nobody sees
    facts: F  # as they stand before each deal

    # Lay out a hand. The whole deck is in the stock, and the dealer's left has the turn.
    start: Callable[[Table[F]], None]
    # Moves worth considering; every legal one must be among them.
    candidates: Callable[[State[F]], Iterable[Move]]
    # Why a move cannot be played, or None. The one place where legality is written.
    refusal: Callable[[State[F], Move], Reason | None]
    play: Callable[[Table[F], Move], None]

    options: tuple[Option, ...] = ()
    classic: Mapping[str, Value] = field(default_factory=dict)
    left_out: Mapping[int, Cards] = field(default_factory=dict)  # by number of players
    lowest_deals: bool = False
    fewest_win: bool = False  # the fewest points win
    is_all_luck: bool = False  # there is never more than one move
    # Raise it when a change would replay old saves differently. The rules can then tell an old
    # match by its `options.version`.
    version: int = 1

    @property
    def is_solitaire(self) -> bool:
        return self.players[-1] == 1

    @property
    def has_secrets(self) -> bool:
        return "owner" in self.seen_by.values()

    @property
    def presets(self) -> dict[str, Options]:
        book = {option.name: option.values[0] for option in self.options}
        classic = {"classic": Options({**book, **self.classic})} if self.classic else {}
        return {"book": Options(book), **classic}

    def preset_of(self, options: Mapping[str, Value]) -> str:
        """The name of the rules in force: a preset's, or "house" for any other mix."""
        return next((it for it in self.presets if self.by_preset(it, options) == options), "house")

    def by_preset(self, name: str, options: Mapping[str, Value]) -> Options:
        """A preset's rules, in the variant that these options choose."""
        kept = {it.name: options[it.name] for it in self.options if it.is_variant}
        return Options({**self.presets[name], **kept})

    def name_of_rules(self, options: Mapping[str, Value]) -> Message:
        """Such as "Classic rules, Draw 3"."""
        variants = (
            self.words.house_rules[it.name].choice(options[it.name])
            for it in self.options
            if it.is_variant and options[it.name] != it.values[0]
        )
        return commas(common.PRESETS[self.preset_of(options)], *variants)

    def house_rules_in(self, options: Mapping[str, Value]) -> list[Message]:
        """Each rule that is not the book's, apart from the choice of variant."""
        found = []
        for it in self.options:
            if not it.is_variant and options[it.name] != it.values[0]:
                rule = self.words.house_rules[it.name]
                choice = rule.choice(options[it.name])
                both = msg("{label}: {choice}", label=rule.label, choice=choice)
                found.append(both if choice else rule.label)
        return found

    def why_not(self, state: State[F], move: Move) -> Reason | None:
        if state.outcome:
            return common.GAME_OVER()
        if state.is_hand_over:
            return None if move == DEAL else common.DEAL_FIRST(seat=state.mover)
        # A solitaire has no next hand, so it may use "deal" for a move of its own.
        if move == DEAL and not self.is_solitaire:
            return common.HAND_NOT_OVER()
        return self.refusal(state, move)

    def legal_moves(self, state: State[F]) -> list[Move]:
        moves = [DEAL] if state.is_hand_over else self.candidates(state)
        return [move for move in moves if self.why_not(state, move) is None]
