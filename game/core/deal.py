"""Everything that fixes a match before the first move, and the start of each hand."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Generic

from game.core.cards import ACE_HIGH, ACE_LOW, PACK, Card, Cards, parse_card
from game.core.errors import brief, unknown, wrong_kind
from game.core.game import Game
from game.core.options import Options, Value
from game.core.positions import NO_POSITIONS
from game.core.shuffle import SEEDS
from game.core.state import STOCK, F, State
from game.core.table import Shuffler, Table
from game.words import Message, msg, sentences

MOST_DECKS = 60_000  # so that the save of any match can be loaded


@dataclass(frozen=True)
class Deal(Generic[F]):
    game: Game[F]
    players: int
    options: Options
    seed: int
    dealer: int | None = None
    decks: tuple[Cards, ...] = ()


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
    """A deal from untrusted values, or a ValueError that names the wrong one."""
    if players is None:
        players = game.usual_players
    seats = _whole(players, game.players, msg("The number of players in {id}", id=game.id))
    if isinstance(decks, str) or not isinstance(decks, Iterable | None):
        raise wrong_kind(msg("The decks"), msg("a list of decks"), decks)
    stacked = list(islice(decks or (), MOST_DECKS + 1))
    if len(stacked) > MOST_DECKS:
        raise ValueError(msg("No more than {n:number} decks can be stacked.", n=MOST_DECKS))
    return Deal(
        game,
        seats,
        Options(_checked_options(game, rules, options), version or game.version),
        _whole(seed, range(SEEDS), msg("The seed")),
        None if dealer is None else _whole(dealer, range(seats), msg("The dealer's seat")),
        tuple(_checked_deck(deck, number) for number, deck in enumerate(stacked, 1)),
    )


def _whole(value: object, allowed: range, what: Message) -> int:
    if type(value) is int and value in allowed:
        return value
    low, high = allowed[0], allowed[-1]
    span = msg("a whole number from {low} to {high}", low=low, high=high)
    raise wrong_kind(what, str(low) if low == high else span, value)


def _checked_options(game: Game[Any], rules: object, changes: object) -> dict[str, Value]:
    if not isinstance(rules, str) or rules not in game.presets:
        raise unknown(msg("rules for {id}", id=game.id), rules, game.presets)
    if not isinstance(changes, Mapping | None):
        raise wrong_kind(msg("The options"), msg("a map of names to values"), changes)
    known = {option.name: option for option in game.options}
    for name, value in (changes or {}).items():
        if name not in known:
            raise unknown(msg("option for {id}", id=game.id), name, known)
        if not known[name].allows(value):
            raise unknown(
                msg("value for the option {name}", name=repr(name)), value, known[name].values
            )
    return {**game.presets[rules], **(changes or {})}


def _checked_deck(deck: object, number: int) -> Cards:
    def wrong(cause: Message) -> ValueError:
        rule = msg("Deck {n} must be a list of the 52 cards, each once.", n=number)
        return ValueError(sentences(rule, cause))

    if not isinstance(deck, list | tuple):
        raise wrong(msg("It is {it}.", it=brief(deck)))
    cards: list[str] = []
    for item in deck:
        card = parse_card(item) if isinstance(item, str) else None
        if card is None:
            raise wrong(msg("{it} is not a card.", it=brief(item)))
        if card in cards:
            raise wrong(msg("{it} is there twice.", it=card))
        cards.append(card)
    if missing := [card for card in PACK if card not in cards]:
        raise wrong(msg("It lacks {them}.", them=" ".join(missing)))
    return tuple(cards)


def open_match(deal: Deal[F], shuffler: Shuffler) -> Table[F]:
    """Find the first dealer and deal the first hand."""
    bare = State(
        deal.game.id, deal.players, deal.options, {}, deal.game.facts,
        mover=0, dealer=0, hand_number=0, sheet=(), running=(0,) * deal.players,
        outcome=None, shuffles=0, past=NO_POSITIONS,
    )  # fmt: skip
    table = Table(bare, shuffler)
    table.give_turn(_draw_for_deal(deal, table, shuffler) if deal.dealer is None else deal.dealer)
    deal_hand(deal, table, shuffler)
    return table


def _draw_for_deal(deal: Deal[F], table: Table[F], shuffler: Shuffler) -> int:
    drawing, count = list(table.now.seats), 0
    while len(drawing) > 1:
        drawn = dict(zip(drawing, shuffler(PACK, "dealer", 1, count), strict=False))
        for seat, card in drawn.items():
            table.say("draw-for-deal", seat, [card], number=count)
        drawing = best_draws(drawn, lowest=deal.game.lowest_deals)
        count += 1
    return drawing[0]


def best_draws(drawn: Mapping[int, Card], *, lowest: bool) -> list[int]:
    """The seat that deals, or the seats that tie and draw again."""
    worth = {seat: -ACE_LOW[card] if lowest else ACE_HIGH[card] for seat, card in drawn.items()}
    return [seat for seat in drawn if worth[seat] == max(worth.values())]


def deal_hand(deal: Deal[F], table: Table[F], shuffler: Shuffler) -> None:
    """The seat in turn gathers the cards and deals the next hand."""
    dealer, number = table.now.mover, table.now.hand_number + 1
    # A fair shuffle stays fair under any cut, so its result stands for the deck as cut.
    is_stacked = number <= len(deal.decks)
    deck = deal.decks[number - 1] if is_stacked else shuffler(PACK, "deal", number, 0)
    left_out = deal.game.left_out.get(deal.players, ())
    table.now = replace(
        table.now,
        piles={STOCK: tuple(card for card in reversed(deck) if card not in left_out)},
        facts=deal.game.facts,
        mover=table.now.left_of(dealer),
        dealer=dealer,
        hand_number=number,
        shuffles=0,
        past=NO_POSITIONS,
    )
    if deal.players > 1:
        table.say("dealer", dealer)
    table.say("shuffle", dealer, other=table.now.left_of(dealer))
    table.pause()
    deal.game.start(table)
