"""Everything that fixes a match before the first move, and the start of each hand."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Generic

from game.core.cards import ACE_HIGH, ACE_LOW, PACK, Card, Cards, face_of, parse_card
from game.core.errors import short_repr, unknown_value_error, wrong_type_error
from game.core.game import Game
from game.core.options import Options, OptionValue, rule_set_id
from game.core.pack import Pack
from game.core.position_set import NO_POSITIONS
from game.core.shuffle import SEED_LIMIT, shuffled
from game.core.state import STOCK, F, State
from game.core.table import Shuffler, Table
from game.words import Message, msg, sentences

MAX_DECKS = 60_000  # With more, the save of a match could be too large to load.


@dataclass(frozen=True)
class Deal(Generic[F]):
    game: Game[F]
    players: int
    options: Options
    seed: int
    dealer: int | None = None
    decks: tuple[Cards, ...] = ()

    @property
    def pack(self) -> Pack:
        return self.game.pack(self.players, self.options)

    @property
    def number(self) -> int | None:
        """The number by which players know this deal, if it has one."""
        numbered = self.game.numbered_deals
        return self.seed if numbered and self.seed in numbered.numbers and not self.decks else None

    def shuffled(self, cards: Cards, purpose: str, hand_number: int, count: int) -> Cards:
        numbered = self.game.numbered_deals
        if numbered and self.number is not None and purpose == "deal":
            return numbered.deck_of(self.number)
        return shuffled(cards, self.seed, purpose, hand_number, count)

    @property
    def rule_set(self) -> str:
        return rule_set_id(self.game.options, self.options)


def checked_deal(
    game: Game[F],
    *,
    players: object = None,
    rules: object = "book",
    options: object = None,
    seed: object,
    dealer: object = None,
    decks: object = None,
    version: int | None = None,
) -> Deal[F]:
    """Build a deal from untrusted values. Raise a ValueError that names any wrong one."""
    if players is None:
        players = game.usual_players
    seats = _checked_int(players, game.players, msg("The number of players in {id}", id=game.id))
    if isinstance(decks, str) or not isinstance(decks, Iterable | None):
        raise wrong_type_error(msg("The decks"), msg("a list of decks"), decks)
    stacked = list(islice(decks or (), MAX_DECKS + 1))
    if len(stacked) > MAX_DECKS:
        raise ValueError(msg("No more than {n:number} decks can be stacked.", n=MAX_DECKS))
    checked_options = Options(_checked_options(game, rules, options), version or game.version)
    pack = game.pack(seats, checked_options)
    return Deal(
        game,
        seats,
        checked_options,
        _checked_int(seed, range(SEED_LIMIT), msg("The seed")),
        None if dealer is None else _checked_int(dealer, range(seats), msg("The dealer's seat")),
        tuple(_checked_deck(deck, number, pack) for number, deck in enumerate(stacked, 1)),
    )


def _checked_int(value: object, allowed: range, what: Message) -> int:
    if type(value) is int and value in allowed:
        return value
    low, high = allowed[0], allowed[-1]
    span = msg("a whole number from {low} to {high}", low=low, high=high)
    raise wrong_type_error(what, str(low) if low == high else span, value)


def _checked_options(game: Game[Any], rules: object, changes: object) -> dict[str, OptionValue]:
    if not isinstance(rules, str) or rules not in game.presets:
        raise unknown_value_error(msg("rules for {id}", id=game.id), rules, game.presets)
    if not isinstance(changes, Mapping | None):
        raise wrong_type_error(msg("The options"), msg("a map of names to values"), changes)
    known = {option.name: option for option in game.options}
    for name, value in (changes or {}).items():
        if name not in known:
            raise unknown_value_error(msg("option for {id}", id=game.id), name, known)
        if not known[name].allows(value):
            raise unknown_value_error(
                msg("value for the option {name}", name=repr(name)), value, known[name].values
            )
    return {**game.presets[rules], **(changes or {})}


def _checked_deck(deck: object, number: int, pack: Pack) -> Cards:
    """Twins may be listed by their faces alone, and are then numbered in the order listed."""

    def error(cause: Message) -> ValueError:
        rule = msg("Deck {n} must be a list of the {count} cards, each once.")
        return ValueError(sentences(rule.with_args(n=number, count=len(pack.cards)), cause))

    if not isinstance(deck, list | tuple):
        raise error(msg("It is {value}.", value=short_repr(deck)))
    cards: list[Card] = []
    unlisted = dict.fromkeys(pack.cards)
    for item in deck:
        card = parse_card(item) if isinstance(item, str) else None
        if card not in unlisted and card not in cards:
            raise error(msg("{value} is not a card.", value=short_repr(item)))
        if card not in unlisted:
            twins = [twin for twin in unlisted if face_of(twin) == card]
            if not twins:
                raise error(msg("{value} is there twice.", value=card))
            card = twins[0]
        cards.append(card)
        del unlisted[card]
    if unlisted:
        raise error(msg("It lacks {cards}.", cards=" ".join(map(face_of, unlisted))))
    return tuple(cards)


def state_before_the_deal(deal: Deal[F]) -> State[F]:
    return State(
        game=deal.game.id,
        players=deal.players,
        options=deal.options,
        sides=deal.game.sides(deal.players),
        fewest_wins=deal.game.is_won_by_fewest(deal.options),
        piles={},
        facts=deal.game.facts,
        mover=0,
        dealer=0,
        hand_number=0,
        sheet=(),
        running_scores=(0,) * deal.players,
        outcome=None,
        shuffle_count=0,
        seen_positions=NO_POSITIONS,
    )


def start_match(deal: Deal[F], shuffler: Shuffler) -> Table[F]:
    """Find the first dealer and deal the first hand."""
    table = Table(state_before_the_deal(deal), shuffler)
    table.give_turn(_draw_for_deal(deal, table, shuffler) if deal.dealer is None else deal.dealer)
    deal_hand(deal, table, shuffler)
    return table


def _draw_for_deal(deal: Deal[F], table: Table[F], shuffler: Shuffler) -> int:
    drawing, count = list(table.state.seats), 0
    while len(drawing) > 1:
        drawn = dict(zip(drawing, shuffler(PACK, "dealer", 1, count), strict=False))
        for seat, card in drawn.items():
            table.announce("draw-for-deal", seat, [card], number=count)
        drawing = best_draws(drawn, lowest=deal.game.lowest_deals)
        count += 1
    return drawing[0]


def best_draws(drawn: Mapping[int, Card], *, lowest: bool) -> list[int]:
    """Return the seat that deals, or the seats that tie and must draw again."""
    worth = {seat: -ACE_LOW[card] if lowest else ACE_HIGH[card] for seat, card in drawn.items()}
    return [seat for seat in drawn if worth[seat] == max(worth.values())]


def state_for_next_hand(deal: Deal[F], state: State[F]) -> State[F]:
    """Return the next hand, with no cards yet. The seat in turn is its dealer."""
    facts = deal.game.facts
    if state.hand_number and deal.game.lasting_facts:
        facts = deal.game.lasting_facts(state.facts)
    return replace(
        state,
        piles={},
        facts=facts,
        mover=state.left_of(state.mover),
        dealer=state.mover,
        hand_number=state.hand_number + 1,
        shuffle_count=0,
        seen_positions=NO_POSITIONS,
    )


def deal_hand(deal: Deal[F], table: Table[F], shuffler: Shuffler) -> None:
    """The seat in turn gathers the cards and deals the next hand."""
    state, pack = state_for_next_hand(deal, table.state), deal.pack
    dealer, number = state.dealer, state.hand_number
    # A fair shuffle stays fair under any cut, so its result stands for the deck as cut.
    is_stacked = number <= len(deal.decks)
    deck = deal.decks[number - 1] if is_stacked else shuffler(pack.cards, "deal", number, 0)
    table.state = replace(state, piles={STOCK: pack.in_play(reversed(deck))})
    if deal.players > 1:
        table.announce("dealer", dealer)
    table.announce("shuffle", dealer, other=table.state.left_of(dealer))
    table.pause()
    deal.game.start(table)
