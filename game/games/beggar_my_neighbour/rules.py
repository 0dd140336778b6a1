"""Beggar My Neighbour: lay cards in turn; a court card or an ace makes the next player pay."""

from typing import NamedTuple

from game.core import Game, Move, Option, State, Table
from game.core.cards import Card, rank
from game.games.beggar_my_neighbour import words

FLIP = Move("flip")
POT = "pot"
FORFEITS = {"J": 1, "Q": 2, "K": 3, "A": 4}


class Facts(NamedTuple):
    owed: int = 0  # cards that the seat in turn has still to pay
    claimant: int | None = None  # who laid the last court card or ace on this pot
    pots: int = 0  # taken so far
    out: frozenset[int] = frozenset()


def pile(seat: int) -> str:
    return f"pile.{seat}"


def forfeit(card: Card) -> int:
    """How many cards this one makes the next player pay."""
    return FORFEITS.get(rank(card), 0)


def still_in(state: State[Facts], first: int = 0) -> list[int]:
    """Clockwise from a seat. An empty pile may be among them: its last card can win the pot."""
    return [seat for seat in state.clockwise_from(first) if seat not in state.facts.out]


def start(table: Table[Facts]) -> None:
    table.deal_round("pile")
    table.has_repeated(_position(table.state))  # to remember the opening


def play(table: Table[Facts], move: Move) -> None:
    seat, facts = table.state.mover, table.state.facts
    (card,) = table.state.off_top(pile(seat))
    table.shift("pay" if facts.owed else "lay", seat, [card], pile(seat), POT)
    if forfeit(card):
        table.set_facts(facts._replace(owed=forfeit(card), claimant=seat))
        _call_on(table, table.state.left_of(seat))
    elif facts.claimant is None:
        _call_on(table, table.state.left_of(seat))
    else:
        table.set_facts(facts._replace(owed=facts.owed - 1))
        if table.state.facts.owed:
            _call_on(table, seat)
        else:
            _take_pot(table, facts.claimant)


def _call_on(table: Table[Facts], first: int) -> None:
    """This seat must lay a card. One that cannot is out, and any debt passes to the next."""
    for seat in still_in(table.state, first):
        if still_in(table.state) == [seat]:
            _take_pot(table, seat)
            return
        if table.state.pile(pile(seat)):
            if table.state.facts.owed and seat != table.state.mover:
                table.announce("owe", seat, number=table.state.facts.owed)
            table.give_turn(seat)
            return
        _put_out(table, seat)


def _put_out(table: Table[Facts], seat: int) -> None:
    table.announce("out", seat)
    table.set_facts(table.state.facts._replace(out=table.state.facts.out | {seat}))


def _take_pot(table: Table[Facts], taker: int) -> None:
    table.pause()
    pot, facts = table.state.pile(POT), table.state.facts
    table.shift("take-pot", taker, pot, POT, pile(taker), number=len(pot), under=True)
    table.set_facts(Facts(pots=facts.pots + 1, out=facts.out))
    table.give_turn(taker)
    for seat in still_in(table.state, taker):
        if not table.state.pile(pile(seat)):
            _put_out(table, seat)

    state = table.state
    if still_in(state) == [taker]:
        table.end([taker], words.ALL_THE_CARDS(seat=taker))
    elif state.facts.pots == state.options["short_game"]:
        most = max(len(state.pile(pile(seat))) for seat in state.seats)
        winners = tuple(seat for seat in state.seats if len(state.pile(pile(seat))) == most)
        table.end(winners, words.MOST_CARDS(seats=winners, pots=state.facts.pots, cards=most))
    elif table.has_repeated(_position(state)):
        table.end((), words.REPEATED())


def _position(state: State[Facts]) -> str:
    """The leader and the piles, with all spot cards alike."""
    piles = ("".join(str(forfeit(card)) for card in state.pile(pile(seat))) for seat in state.seats)
    return "/".join((str(state.mover), *piles))


GAME = Game(
    id="beggar-my-neighbour",
    words=words.WORDS,
    players=range(2, 9),
    usual_players=2,
    move_forms=("flip",),
    seen_by={POT: "all"},
    facts=Facts(),
    options=(Option("short_game", (0, 5, 10, 20, 50), is_variant=True),),
    start=start,
    candidates=lambda state: [FLIP],
    refusal=lambda state, move: None,
    play=play,
    is_all_luck=True,
)
