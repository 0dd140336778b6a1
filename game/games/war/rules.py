"""War: everyone turns up a card, the highest takes them all, and a tie starts a war."""

from typing import NamedTuple

from game.core import STOCK, Game, Move, Option, State, Table
from game.core.cards import ACE_HIGH, ACE_LOW, Card, of_rank, rank
from game.games.war import words

FLIP = Move("flip")
ASIDE = "aside"
UP, DOWN = "U", "D"
MOST_FLIPS = 10_000  # with `pick_up` in order, where a repeat can take too long to come


class Facts(NamedTuple):
    laid: tuple[str, ...] = ()  # for each seat, how its cards in the pot lie, in order: "UDU"
    wars: int = 0  # 1 while a war is on, 2 in a double war, and so on
    rounds: int = 0  # pots taken
    flips: int = 0


def pile(seat: int) -> str:
    return f"pile.{seat}"


def face_up(seat: int) -> str:
    return f"up.{seat}"


def face_down(seat: int) -> str:
    return f"down.{seat}"


def laid_pile(seat: int, way: str) -> str:
    return face_up(seat) if way == UP else face_down(seat)


def still_in(state: State[Facts]) -> list[int]:
    """The seats that have a card to turn up."""
    return [seat for seat in state.seats if state.pile(pile(seat))]


def start(table: Table[Facts]) -> None:
    table.deal_round("pile", each=52 // table.state.players)
    table.shift("set-aside", table.state.dealer, table.state.pile(STOCK), STOCK, ASIDE)
    table.set_facts(Facts(laid=("",) * table.state.players))
    table.give_turn(0)
    _has_repeated(table)  # to remember the opening


def play(table: Table[Facts], move: Move) -> None:
    fighters = still_in(table.state)
    table.set_facts(table.state.facts._replace(flips=table.state.facts.flips + 1))
    if table.state.facts.wars:
        for seat in fighters:
            spare = len(table.state.pile(pile(seat))) - 1  # the last card is kept to turn up
            _lay(table, seat, DOWN, min(spare, table.state.options.number("cards_down")))
        table.pause()
    for seat in fighters:
        _lay(table, seat, UP, 1)
    table.pause()

    shown = {seat: table.state.pile(face_up(seat))[-1] for seat in fighters}
    if matched := [card for card in shown.values() if len(of_rank(rank(card), shown.values())) > 1]:
        _declare_war(table, matched)
    else:
        worth = ACE_HIGH if table.state.options["aces"] == "high" else ACE_LOW
        winner = max(fighters, key=lambda seat: worth[shown[seat]])
        table.announce("win", winner, [shown[winner]], number=sum(map(len, table.state.facts.laid)))
        _take_pot(table, winner)
    for seat in fighters:
        if not table.state.pile(pile(seat)):
            table.announce("out", seat)
    _go_on(table)


def _lay(table: Table[Facts], seat: int, way: str, count: int) -> None:
    kind = "turn-up" if way == UP else "face-down"
    table.shift(
        kind, seat, table.state.off_top(pile(seat), count), pile(seat), laid_pile(seat, way)
    )
    laid = list(table.state.facts.laid)
    laid[seat] += way * count
    table.set_facts(table.state.facts._replace(laid=tuple(laid)))


def _declare_war(table: Table[Facts], matched: list[Card]) -> None:
    wars = table.state.facts.wars + 1
    kind = {1: "war", 2: "double-war"}.get(wars, "another-war")
    table.announce(kind, table.state.mover, matched, number=wars)
    table.set_facts(table.state.facts._replace(wars=wars))


def _take_pot(table: Table[Facts], winner: int) -> None:
    """The winner's own cards first, as laid, then each other seat's, clockwise."""
    # They pass through a hidden pile, so that no event gives away their shuffled order.
    facts, won = table.state.facts, f"won.{winner}"
    for seat in table.state.clockwise_from(winner):
        for way in facts.laid[seat]:
            source = laid_pile(seat, way)
            table.shift("gather", winner, table.state.pile(source)[:1], source, won)
    if table.state.options["pick_up"] == "shuffled":
        table.shuffle(won, "winnings")
    table.shift("put-under", winner, table.state.pile(won), won, pile(winner), under=True)
    table.set_facts(
        facts._replace(laid=("",) * table.state.players, wars=0, rounds=facts.rounds + 1)
    )


def _go_on(table: Table[Facts]) -> None:
    state, left = table.state, still_in(table.state)
    is_between_rounds = not state.facts.wars
    if not left:
        table.end((), words.NOBODY_LEFT())
    elif len(left) == 1:
        if not is_between_rounds:
            table.pause()
            table.announce("last-in", left[0])
            _take_pot(table, left[0])
        table.end(left, words.LAST_WITH_CARDS(seat=left[0]))
    elif is_between_rounds and state.facts.rounds == state.options["short_game"]:
        most = max(len(state.pile(pile(seat))) for seat in left)
        winners = tuple(seat for seat in left if len(state.pile(pile(seat))) == most)
        table.end(winners, words.MOST_CARDS(seats=winners, rounds=state.facts.rounds, cards=most))
    elif is_between_rounds and _has_repeated(table):
        table.end((), words.REPEATED())
    elif state.options["pick_up"] == "in-order" and state.facts.flips == MOST_FLIPS:
        table.end((), words.TOO_LONG(flips=MOST_FLIPS))
    else:
        table.give_turn(left[0])


def _has_repeated(table: Table[Facts]) -> bool:
    """Remember the piles by rank. With shuffled winnings a repeat would mean nothing."""
    state = table.state
    if state.options["pick_up"] == "shuffled":
        return False
    piles = ("".join(map(rank, state.pile(pile(seat)))) for seat in state.seats)
    return table.has_repeated("/".join(piles))


GAME = Game(
    id="war",
    words=words.WORDS,
    players=range(2, 4),
    usual_players=2,
    move_forms=("flip",),
    seen_by={"up": "all"},
    facts=Facts(),
    options=(
        Option("aces", ("low", "high")),
        Option("cards_down", (1, 3)),
        Option("short_game", (0, 10, 25, 50, 100), is_variant=True),
        Option("pick_up", ("shuffled", "in-order")),
    ),
    start=start,
    candidates=lambda state: [FLIP],
    refusal=lambda state, move: None,
    play=play,
    is_all_luck=True,
)
