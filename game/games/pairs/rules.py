"""The rules of Pairs: turn over two cards, and keep them if they match."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core import STOCK, Game, Move, Option, Options, State, Table
from game.core.cards import Card, is_red, rank
from game.games.pairs import INFO, words
from game.kits import short_pack
from game.words import Reason

TURNED = "turned"  # This pile holds the cards that the seat in turn has turned face up.


class Facts(NamedTuple):
    place_count: int = 0
    turned_places: tuple[int, ...] = ()  # The place of each card of the pile `TURNED`.


def place_pile(place: int) -> str:
    """Return the pile that holds a place's card for as long as it is face down."""
    return f"place.{place}"


def pairs_pile(seat: int) -> str:
    return f"pairs.{seat}"


def places(state: State[Facts]) -> range:
    return range(1, state.facts.place_count + 1)


def face_down_places(state: State[Facts]) -> list[int]:
    return [place for place in places(state) if state.pile(place_pile(place))]


def pair_count(state: State[Facts], seat: int) -> int:
    return len(state.pile(pairs_pile(seat))) // 2


def match_key(card: Card, options: Options) -> tuple[str, bool]:
    """Return what two cards must have in common to be a pair."""
    return rank(card), is_red(card) if options["same_colour"] else False


def start(table: Table[Facts]) -> None:
    table.set_facts(Facts(place_count=len(table.state.pile(STOCK))))
    table.deal(map(place_pile, places(table.state)))


def candidates(state: State[Facts]) -> Iterator[Move]:
    return (Move.of("turn", place) for place in face_down_places(state))


def refusal(state: State[Facts], move: Move) -> Reason | None:
    place = move.number
    if place not in places(state):
        return words.NO_SUCH_PLACE(number=place, last=state.facts.place_count)
    if place in state.facts.turned_places:
        return words.ALREADY_TURNED()
    if not state.pile(place_pile(place)):
        return words.EMPTY_PLACE()
    return None


def play(table: Table[Facts], move: Move) -> None:
    _turn_face_up(table, move.number)
    state = table.state
    if len(state.pile(TURNED)) < 2:
        return
    first, second = state.pile(TURNED)
    is_pair = match_key(first, state.options) == match_key(second, state.options)
    if is_pair:
        _take_pair(table)
    else:
        _turn_face_down(table)
    table.set_facts(state.facts._replace(turned_places=()))
    if not face_down_places(table.state):
        _end_game(table)
    elif not is_pair or state.options["no_extra_turn"]:
        table.give_turn(state.left_of(state.mover))


def _turn_face_up(table: Table[Facts], place: int) -> None:
    state, pile = table.state, place_pile(place)
    table.shift("turn", state.mover, state.pile(pile), pile, TURNED, number=place, shown=True)
    table.set_facts(state.facts._replace(turned_places=(*state.facts.turned_places, place)))


def _take_pair(table: Table[Facts]) -> None:
    seat, pair = table.state.mover, table.state.pile(TURNED)
    table.announce("pair", seat, pair)
    table.pause()
    table.shift("take", seat, pair, TURNED, pairs_pile(seat))


def _turn_face_down(table: Table[Facts]) -> None:
    state = table.state
    table.announce("miss", state.mover)
    table.pause()
    for place, card in zip(state.facts.turned_places, state.pile(TURNED), strict=True):
        table.shift("turn-back", state.mover, [card], TURNED, place_pile(place))


def _end_game(table: Table[Facts]) -> None:
    state = table.state
    most = max(pair_count(state, seat) for seat in state.seats)
    winners = tuple(seat for seat in state.seats if pair_count(state, seat) == most)
    table.end(winners, words.MOST_PAIRS(seats=winners, count=most))


GAME = Game(
    info=INFO,
    words=words.WORDS,
    usual_players=2,
    move_forms=("turn PLACE",),
    seen_by={TURNED: "all", "pairs": "all"},
    facts=Facts(),
    options=(
        short_pack.OPTION._replace(values=(6, 9, 13, 4)),
        Option("same_colour"),
        Option("no_extra_turn"),
    ),
    pack=short_pack.pack,
    start=start,
    candidates=candidates,
    refusal=refusal,
    play=play,
)
