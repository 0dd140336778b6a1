"""The rules of Authors: ask one player for one exact card, and collect sets of four."""

from collections.abc import Iterator, Sequence

from game.core import Game, Move, Score, State, Table, hand
from game.core.cards import PACK, rank
from game.games.authors import INFO, words
from game.kits import match_length, short_pack
from game.kits.asking import rules as asking
from game.kits.asking.rules import SET_SIZE, sets_in, sets_pile
from game.words import Reason

MOST_SETS_BONUS = 10
TARGET_SCORE = 26


def dealt_sets_pile(seat: int) -> str:
    """Return the pile of the sets that a seat was dealt whole. Only that seat knows their ranks."""
    return f"dealt-sets.{seat}"


def set_count(state: State[None], seat: int) -> int:
    """Return how many sets a seat has laid down in this hand."""
    return len(state.pile(sets_pile(seat)) + state.pile(dealt_sets_pile(seat))) // SET_SIZE


def start(table: Table[None]) -> None:
    """Deal the whole pack, and lay down any sets that were dealt whole."""
    table.deal_round()
    table.pause()
    for seat in table.state.clockwise_from(table.state.mover):
        for cards in sets_in(table.state.hand_of(seat)):
            table.shift("dealt-set", seat, cards, hand(seat), dealt_sets_pile(seat))
    _give_turn_or_end_hand(table, table.state.mover)


def candidates(state: State[None]) -> Iterator[Move]:
    held_ranks = {rank(card) for card in state.hand_of(state.mover)}
    cards = [card for card in PACK if rank(card) in held_ranks]
    return (Move("ask", (str(seat), card)) for seat in state.seats for card in cards)


def refusal(state: State[None], move: Move) -> Reason | None:
    if reason := asking.seat_refusal(state, move.number):
        return reason
    if move.card in state.hand_of(state.mover):
        return words.ALREADY_HELD(card=move.card)
    return asking.rank_refusal(state, move.card)


def play(table: Table[None], move: Move) -> None:
    asker = table.state.mover
    asked, card = move.number, move.card
    table.announce("ask", asker, [card], other=asked)
    table.pause()
    if card not in table.state.hand_of(asked):
        table.announce("miss", asked, [card], other=asker)
        table.give_turn(asked)
        return
    table.shift("give", asked, [card], hand(asked), hand(asker), other=asker, shown=True)
    for cards in sets_in(table.state.hand_of(asker)):
        table.pause()
        table.shift("set", asker, sorted(cards), hand(asker), sets_pile(asker))
    _give_turn_or_end_hand(table, asker if table.state.hand_of(asker) else asked)


def _give_turn_or_end_hand(table: Table[None], first_seat: int) -> None:
    """Give the turn to the first seat with cards, clockwise from this one, or end the hand."""
    if seats := asking.seats_with_cards(table.state, first_seat):
        table.give_turn(seats[0])
        return
    end_hand(table, [set_count(table.state, seat) for seat in table.state.seats])


def end_hand(table: Table[None], sets_by_seat: Sequence[int]) -> None:
    scores = []
    for seat, sets in enumerate(sets_by_seat):
        if sets:
            scores.append(Score(seat, sets, words.SETS(count=sets)))
        if sets == max(sets_by_seat):
            scores.append(Score(seat, MOST_SETS_BONUS, words.MOST_SETS()))
    table.end_hand(scores)
    match_length.end_match_if_over(table, TARGET_SCORE)


GAME = Game(
    info=INFO,
    words=words.WORDS,
    usual_players=4,
    move_forms=("ask SEAT CARD", "deal"),
    seen_by={"hand": "owner", "dealt-sets": "owner", "sets": "all"},
    facts=None,
    options=(match_length.HANDS, short_pack.OPTION),
    pack=short_pack.pack,
    start=start,
    candidates=candidates,
    refusal=refusal,
    play=play,
)
