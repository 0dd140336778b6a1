"""The definition of a game, and the rules of legality that hold in every game."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Generic, Literal

from game.core.game_info import GameInfo
from game.core.moves import Move
from game.core.options import Option, Options, OptionValue
from game.core.pack import Pack
from game.core.shuffle import NumberedDeals
from game.core.sides import Sides, no_partners
from game.core.state import F, State
from game.core.table import Table
from game.words import GameWords, Message, Reason, commas, common, msg

DEAL = Move("deal")
FEWEST_WINS = Option("fewest_wins")  # A game that can be played either way has this option.


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[F]):
    info: GameInfo
    words: GameWords
    usual_players: int
    move_forms: tuple[str, ...]  # Such as "ask SEAT CARD". See `parse_move`.
    # Who sees each kind of pile. Nobody sees a kind that is not listed.
    seen_by: Mapping[str, Literal["all", "owner"]]
    facts: F  # The game's own public state, as it is before the first deal.

    # Deal a hand. The whole deck is in the stock, and the seat on the dealer's left has the turn.
    start: Callable[[Table[F]], None]
    # Return the moves worth considering. Every legal move must be among them.
    candidates: Callable[[State[F]], Iterable[Move]]
    # Return why a move cannot be played, or None. This is the one place where legality is written.
    refusal: Callable[[State[F], Move], Reason | None]
    play: Callable[[Table[F], Move], None]

    options: tuple[Option, ...] = ()
    # How the "classic" preset differs from the book. Without this, the game has only one preset.
    classic: Mapping[str, OptionValue] = field(default_factory=dict)
    # Return the pack for so many players under these options.
    pack: Callable[[int, Options], Pack] = lambda players, options: Pack()
    # Return the partnerships for so many players.
    sides: Callable[[int], Sides] = no_partners
    # Return the facts for a new hand, given those of the last. Without this, they start afresh.
    lasting_facts: Callable[[F], F] | None = None
    # Without this, a seed's deals come from the usual shuffle.
    numbered_deals: NumberedDeals | None = None
    lowest_deals: bool = False  # Whether the lowest card wins the draw for dealer.
    fewest_wins: bool = False  # Whether the side with the fewest points wins.
    is_all_luck: bool = False  # Whether there is never more than one legal move.
    # Return whether a solitaire is scored move by move under these options.
    has_running_score: Callable[[Options], bool] = lambda options: False
    # Return whether that score goes into the player's bank.
    is_for_money: Callable[[Options], bool] = lambda options: False
    # Raise this when a change would replay old saves differently. The rules can then recognise an
    # old match by its `options.version`.
    version: int = 1

    @property
    def id(self) -> str:
        return self.info.id

    @property
    def players(self) -> range:
        return self.info.players

    @property
    def is_solitaire(self) -> bool:
        return self.info.is_solitaire

    @property
    def has_secrets(self) -> bool:
        return "owner" in self.seen_by.values()

    def is_won_by_fewest(self, options: Options) -> bool:
        return self.fewest_wins or bool(options.get(FEWEST_WINS.name))

    @property
    def presets(self) -> dict[str, Options]:
        book = {option.name: option.values[0] for option in self.options}
        classic = {"classic": Options({**book, **self.classic})} if self.classic else {}
        return {"book": Options(book), **classic}

    def preset_of(self, options: Mapping[str, OptionValue]) -> str:
        """Return the name of the preset that these options match, or else "house"."""
        for name in self.presets:
            if self.with_preset(name, options) == options:
                return name
        return "house"

    def with_preset(self, name: str, options: Mapping[str, OptionValue]) -> Options:
        """Return a preset's options, but with the variants that are chosen in `options`."""
        variants = {
            option.name: options[option.name] for option in self.options if option.is_variant
        }
        return Options({**self.presets[name], **variants})

    def with_defaults(self, options: Mapping[str, OptionValue]) -> Options:
        """Return these options, with the book's value for each one that is missing."""
        return Options({**self.presets["book"], **options})

    def name_of_preset(self, name: str) -> Message:
        is_usual = name == "book" and not self.info.is_from_book
        return common.PRESETS["usual" if is_usual else name]

    def name_of_rules(self, options: Mapping[str, OptionValue]) -> Message:
        """Return a short label, such as "Classic rules, Draw 3"."""
        variants = (
            self.words.house_rules[option.name].choice(options[option.name])
            for option in self.options
            if option.is_variant and options[option.name] != option.values[0]
        )
        return commas(self.name_of_preset(self.preset_of(options)), *variants)

    def house_rules_in(self, options: Mapping[str, OptionValue]) -> list[Message]:
        """Return a label for each option that differs from the book, apart from variants."""
        found = []
        for option in self.options:
            if not option.is_variant and options[option.name] != option.values[0]:
                rule = self.words.house_rules[option.name]
                choice = rule.choice(options[option.name])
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
