"""Aces Up: discard any card while a higher one of its suit shows, until only aces are left."""

from collections.abc import Iterator

from game.core import DEAL, STOCK, Game, Move, Option, State, Table
from game.core.cards import ACE_HIGH, Card, Cards, of_rank, of_suit, rank, suit
from game.games.aces_up import words
from game.words import Reason

COLUMNS = range(1, 5)
DISCARDS = "discards"
DRAW = Move("draw")


def column(number: int) -> str:
    return f"column.{number}"


COLUMN_PILES = tuple(map(column, COLUMNS))


def columns(state: State[None]) -> tuple[Cards, ...]:
    return tuple(map(state.pile, COLUMN_PILES))


def showing(state: State[None]) -> dict[Card, int]:
    """The top cards, each with the number of its column."""
    return {cards[-1]: number for number, cards in enumerate(columns(state), 1) if cards}


def gaps(state: State[None]) -> list[int]:
    return [number for number in COLUMNS if not state.pile(column(number))]


def beater(state: State[None], card: Card) -> Card | None:
    """The highest card showing in this card's suit, if that is higher than it."""
    best = max((card, *of_suit(suit(card), showing(state))), key=ACE_HIGH.__getitem__)
    return None if best == card else best


def start(table: Table[None]) -> None:
    table.deal(COLUMN_PILES)
    _end_if_over(table)


def candidates(state: State[None]) -> Iterator[Move]:
    yield from (Move.of("discard", card) for card in showing(state))
    yield from (Move.of("move", card, gap) for card in showing(state) for gap in gaps(state))
    yield DRAW
    yield DEAL


def refusal(state: State[None], move: Move) -> Reason | None:
    if move.cards and move.card not in showing(state):
        is_covered = any(move.card in cards for cards in columns(state))
        return (words.COVERED if is_covered else words.NOT_IN_A_COLUMN)(card=move.card)
    if move.verb == "discard":
        return _why_not_discard(state, move.card)
    if move.verb == "move":
        return _why_not_move(state, move.card, move.number)
    if not state.pile(STOCK):
        return words.STOCK_IS_EMPTY()
    return _why_not_draw(state) if move == DRAW else _why_not_deal(state)


def _why_not_discard(state: State[None], card: Card) -> Reason | None:
    if rank(card) == "A":
        return words.ACES_STAY()
    return None if beater(state, card) else words.NOTHING_HIGHER(card=card)


def _why_not_move(state: State[None], card: Card, target: int) -> Reason | None:
    if target not in COLUMNS:
        return words.NO_SUCH_COLUMN(number=target)
    if target not in gaps(state):
        return words.NOT_A_GAP(number=target)
    if state.pile(column(showing(state)[card])) == (card,):
        return words.ALREADY_ALONE(card=card)
    if state.options["aces_only"] and rank(card) != "A":
        return words.ONLY_ACES_MOVE()
    return None


def _why_not_draw(state: State[None]) -> Reason | None:
    if state.options["no_draw"]:
        return words.NO_DRAWING()
    if not gaps(state):
        return words.NO_GAP_TO_FILL()
    if card := _card_to_discard(state):
        return words.DISCARD_BEFORE_DRAWING(card=card)
    if card := _card_to_move(state):
        return words.MOVE_BEFORE_DRAWING(card=card)
    return None


def _why_not_deal(state: State[None]) -> Reason | None:
    if state.options["free_deal"]:
        return None
    if card := _card_to_discard(state):
        return words.DISCARD_BEFORE_DEALING(card=card)
    if card := _card_to_move(state):
        return words.MOVE_BEFORE_DEALING(card=card)
    # With no drawing, a gap that nothing can fill would otherwise end most games at once.
    if gaps(state) and not state.options["no_draw"]:
        return words.DRAW_BEFORE_DEALING()
    return None


def _card_to_discard(state: State[None]) -> Card | None:
    return next((card for card in showing(state) if not _why_not_discard(state, card)), None)


def _card_to_move(state: State[None]) -> Card | None:
    tries = ((card, gap) for gap in gaps(state) for card in showing(state))
    return next((card for card, gap in tries if not _why_not_move(state, card, gap)), None)


def play(table: Table[None], move: Move) -> None:
    now = table.state
    if move.verb == "discard":
        table.shift("discard", 0, move.cards, column(showing(now)[move.card]), DISCARDS)
    elif move.verb == "move":
        source, gap = showing(now)[move.card], move.number
        table.shift("move", 0, move.cards, column(source), column(gap), number=gap)
    elif move == DRAW:
        gap = gaps(now)[0]
        table.shift("draw", 0, now.off_top(STOCK), STOCK, column(gap), number=gap)
    else:
        table.deal(COLUMN_PILES)
        table.announce("deal", 0, now.off_top(STOCK, len(COLUMNS)))
    _end_if_over(table)


def _end_if_over(table: Table[None]) -> None:
    now = table.state
    left = [card for cards in columns(now) for card in cards]
    others = len(left) - len(of_rank("A", left))
    needs_more = now.options["whole_stock"] and now.pile(STOCK)
    if not others and not gaps(now) and not needs_more:
        table.end([0], words.WON())
    elif all(refusal(now, move) for move in candidates(now)):
        table.end([], words.LOST(count=others))


GAME = Game(
    id="aces-up",
    words=words.WORDS,
    players=range(1, 2),
    usual_players=1,
    move_forms=("discard CARD", "move CARD COLUMN", "draw", "deal"),
    seen_by={"column": "all", DISCARDS: "all"},
    facts=None,
    options=(Option("no_draw"), Option("free_deal"), Option("whole_stock"), Option("aces_only")),
    classic={"no_draw": True, "free_deal": True, "whole_stock": True},
    start=start,
    candidates=candidates,
    refusal=refusal,
    play=play,
)
