"""Old Maid: lay down pairs, take unseen cards, and do not be left with the odd queen."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from game.core import Game, Move, State, Table, hand, shown
from game.core.cards import Cards, in_order, rank
from game.core.pack import Pack
from game.games.old_maid import words
from game.words import Reason, common

PLAYERS = range(2, 9)
TAKEN_OUT = "QC"


class Facts(NamedTuple):
    is_opening: bool = True  # the dealt pairs are still going down
    giver: int | None = None  # whose fan is held out: nobody's while pairs are to be laid


def laid_pairs(seat: int) -> str:
    return f"pairs.{seat}"


def pairs_in(cards: Cards) -> list[Cards]:
    return [pair for pair in combinations(in_order(cards), 2) if rank(pair[0]) == rank(pair[1])]


def start(table: Table[Facts]) -> None:
    table.deal_round()
    _go_on(table)


def candidates(state: State[Facts]) -> Iterator[Move]:
    if (seat := state.facts.giver) is None:
        yield from (Move("pair", pair) for pair in pairs_in(state.hand_of(state.mover)))
    else:
        yield from (Move.of("take", place + 1) for place in range(len(state.hand_of(seat))))


def refusal(state: State[Facts], move: Move) -> Reason | None:
    if move.verb == "take":
        if (seat := state.facts.giver) is None:
            return words.PAIRS_FIRST()
        count = len(state.hand_of(seat))
        if not 1 <= move.number <= count:
            return words.NO_SUCH_CARD(seat=seat, count=count, number=move.number)
        return None
    one, other = move.cards
    for card in move.cards:
        if card not in state.hand_of(state.mover):
            return common.NOT_IN_HAND(card=card)
    if one == other:
        return words.SAME_CARD(card=one)
    if rank(one) != rank(other):
        return words.NOT_A_PAIR(one=one, other=other)
    return None


def play(table: Table[Facts], move: Move) -> None:
    mover, giver = table.state.mover, table.state.facts.giver
    if giver is None:
        table.shift("pair", mover, move.cards, hand(mover), laid_pairs(mover))
        _say_if_safe(table, mover)
    else:
        # Shuffled only now, so that not even the giver can know which place holds which card.
        table.shuffle(hand(giver), "fan")
        card = table.state.hand_of(giver)[move.number - 1]
        table.shift(
            "take", mover, [card], hand(giver), hand(mover), other=giver, number=move.number
        )
        _say_if_safe(table, giver)
        table.set_facts(table.state.facts._replace(giver=None))
        table.pause()
    _go_on(table)


def _say_if_safe(table: Table[Facts], seat: int) -> None:
    if not table.state.hand_of(seat):
        table.announce("safe", seat)


def _go_on(table: Table[Facts]) -> None:
    """Pairs go down first. Then the next player with cards takes from the one before."""
    state = table.state
    last = state.dealer if state.facts.is_opening else state.mover
    holders = [seat for seat in state.clockwise_from(state.left_of(last)) if state.hand_of(seat)]
    if pairing := [seat for seat in holders if pairs_in(state.hand_of(seat))]:
        table.give_turn(pairing[0])
    elif len(holders) > 1:
        table.set_facts(Facts(is_opening=False, giver=holders[-1]))
        table.give_turn(holders[0])
    else:
        (maid,) = holders
        table.pause()
        table.shift("old-maid", maid, state.hand_of(maid), hand(maid), shown(maid))
        reason = words.OLD_MAID(seat=maid, card=state.hand_of(maid)[0])
        table.end((seat for seat in state.seats if seat != maid), reason)


GAME = Game(
    id="old-maid",
    words=words.WORDS,
    players=PLAYERS,
    usual_players=3,
    move_forms=("pair CARD CARD", "take POSITION"),
    seen_by={"hand": "owner", "pairs": "all", "shown": "all"},
    facts=Facts(),
    pack=lambda players, options: Pack(left_out=(TAKEN_OUT,)),
    start=start,
    candidates=candidates,
    refusal=refusal,
    play=play,
)
