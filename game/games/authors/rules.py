"""Authors: ask one player for one exact card, and collect sets of four."""

from collections.abc import Iterator

from game.core import Game, Move, Score, State, Table, hand
from game.core.cards import PACK, RANKS, of_rank, rank
from game.games.authors import words
from game.kits import match_length
from game.words import Reason

BONUS = 10
TARGET = 26


def asked_sets(seat: int) -> str:
    return f"sets.{seat}"


def dealt_sets(seat: int) -> str:
    """Kept apart because nobody heard them being asked for: their ranks are a secret."""
    return f"dealt-sets.{seat}"


def sets_of(state: State[None], seat: int) -> int:
    return len(state.pile(asked_sets(seat)) + state.pile(dealt_sets(seat))) // 4


def start(table: Table[None]) -> None:
    table.deal_round()
    table.pause()
    for seat in table.state.clockwise_from(table.state.mover):
        for wanted in RANKS:
            if len(cards := of_rank(wanted, table.state.hand_of(seat))) == 4:
                table.shift("dealt-set", seat, cards, hand(seat), dealt_sets(seat))
    _go_on(table, table.state.mover)


def candidates(state: State[None]) -> Iterator[Move]:
    held = {rank(card) for card in state.hand_of(state.mover)}
    cards = [card for card in PACK if rank(card) in held]
    return (Move("ask", (str(seat), card)) for seat in state.seats for card in cards)


def refusal(state: State[None], move: Move) -> Reason | None:
    asked, card, held = move.number, move.card, state.hand_of(state.mover)
    if asked not in state.seats:
        return words.NO_SUCH_SEAT(number=asked, last=state.players - 1)
    if asked == state.mover:
        return words.ASKING_YOURSELF()
    if not state.hand_of(asked):
        return words.HAS_NO_CARDS(seat=asked)
    if card in held:
        return words.ALREADY_HELD(card=card)
    if not of_rank(rank(card), held):
        return words.RANK_NOT_HELD(card=card)
    return None


def play(table: Table[None], move: Move) -> None:
    asker, asked, card = table.state.mover, move.number, move.card
    table.announce("ask", asker, [card], other=asked)
    table.pause()
    if card not in table.state.hand_of(asked):
        table.announce("miss", asked, [card], other=asker)
        table.give_turn(asked)
        return
    table.shift("give", asked, [card], hand(asked), hand(asker), other=asker, shown=True)
    if len(cards := of_rank(rank(card), table.state.hand_of(asker))) == 4:
        table.pause()
        table.shift("set", asker, sorted(cards), hand(asker), asked_sets(asker))
    _go_on(table, asker if table.state.hand_of(asker) else asked)


def _go_on(table: Table[None], seat: int) -> None:
    """The turn goes to this seat or the next with cards. If there is none, the hand is over."""
    holders = [each for each in table.state.clockwise_from(seat) if table.state.hand_of(each)]
    if holders:
        table.give_turn(holders[0])
        return
    table.end_hand(_scores(table.state))
    if match_length.is_last_hand(table.state, table.state.scores, TARGET):
        table.end_on_points()


def _scores(state: State[None]) -> Iterator[Score]:
    most = max(sets_of(state, seat) for seat in state.seats)
    for seat in state.seats:
        if sets := sets_of(state, seat):
            yield Score(seat, sets, words.SETS(count=sets))
        if sets == most:
            yield Score(seat, BONUS, words.MOST_SETS())


GAME = Game(
    id="authors",
    words=words.WORDS,
    players=range(3, 10),
    usual_players=4,
    move_forms=("ask SEAT CARD", "deal"),
    seen_by={"hand": "owner", "dealt-sets": "owner", "sets": "all"},
    facts=None,
    options=(match_length.HANDS,),
    start=start,
    candidates=candidates,
    refusal=refusal,
    play=play,
)
