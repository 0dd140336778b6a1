"""Rummy: draw a card, lay down what you can, discard, and be the first with no cards."""

from collections.abc import Iterator
from typing import NamedTuple

from game.core import STOCK, Game, Move, Option, Options, Score, State, Table, hand, shown
from game.core.cards import Card, Cards, in_order
from game.games.rummy import words
from game.games.rummy.melds import (
    SMALLEST,
    arranged,
    is_meld,
    is_one_rank,
    is_one_suit,
    melds_in,
    points,
)
from game.kits import match_length
from game.words import Reason, common

DISCARDS = "discards"
HAND_SIZE = {2: 10, 3: 7, 4: 7, 5: 6, 6: 6}
MOST_TURNOVERS = 3


class Facts(NamedTuple):
    has_drawn: bool = False
    taken: Card | None = None  # from the discards, this turn
    owners: tuple[int, ...] = ()  # who laid each meld
    turnovers: int = 0
    has_melded: bool = False  # this turn
    has_laid: bool = False  # a meld or a lay-off, this turn
    laid_before: frozenset[int] = frozenset()  # these seats can no longer go rummy


def meld_pile(number: int) -> str:
    return f"meld.{number}"


def melds_of(state: State[Facts]) -> dict[int, Cards]:
    """The melds on the table, by number."""
    numbers = range(1, len(state.facts.owners) + 1)
    return {number: state.pile(meld_pile(number)) for number in numbers}


def is_last_draw(state: State[Facts]) -> bool:
    """Whether a draw now would end the hand."""
    return not state.pile(STOCK) and state.facts.turnovers == MOST_TURNOVERS


def start(table: Table[Facts]) -> None:
    table.deal_round(each=HAND_SIZE[table.state.players])
    table.pause()
    _start_discards(table, table.state.dealer)


def candidates(state: State[Facts]) -> Iterator[Move]:
    if not state.facts.has_drawn:
        yield from (Move("draw"), Move("take"))
        return
    held = in_order(state.hand_of(state.mover))
    yield from (Move.of_cards("meld", cards) for cards in melds_in(held, state.options))
    for number, meld in melds_of(state).items():
        fitting = (card for card in held if is_meld((*meld, card), state.options))
        yield from (Move.of("layoff", card, number) for card in fitting)
    yield from (Move("discard", (card,)) for card in held)


def refusal(state: State[Facts], move: Move) -> Reason | None:
    if move.verb in ("draw", "take"):
        return words.ALREADY_DRAWN() if state.facts.has_drawn else None
    if not state.facts.has_drawn:
        return words.DRAW_FIRST()
    for card in move.cards:
        if card not in state.hand_of(state.mover):
            return common.NOT_IN_HAND(card=card)
    if move.verb == "meld":
        return _meld_refusal(state, move.cards)
    if move.verb == "layoff":
        return _layoff_refusal(state, move.card, move.number)
    return words.JUST_TAKEN(card=move.card) if move.card == state.facts.taken else None


def _meld_refusal(state: State[Facts], cards: Cards) -> Reason | None:
    if len(set(cards)) < len(cards):
        return words.CARD_TWICE()
    if len(cards) < SMALLEST:
        return words.TOO_FEW()
    if not is_meld(cards, state.options):
        return _ace_trouble(cards) or (words.GAP() if is_one_suit(cards) else words.NO_MELD())
    if state.options["one_meld"] and state.facts.has_melded:
        return words.ONE_MELD()
    return _stranding(state, cards, [*melds_of(state).values(), cards])


def _layoff_refusal(state: State[Facts], card: Card, number: int) -> Reason | None:
    melds = melds_of(state)
    if number not in melds:
        return words.NO_SUCH_MELD(number=number) if melds else words.NO_MELDS_YET()
    meld, grown = melds[number], (*melds[number], card)
    if not is_meld(grown, state.options):
        if is_one_rank(meld):
            return words.SET_IS_FULL(cards=meld) if len(meld) == 4 else words.OTHER_RANK(cards=meld)
        if not is_one_suit(grown):
            return words.OTHER_SUIT(cards=meld)
        return _ace_trouble(grown) or words.NOT_NEXT(card=card)
    if state.options["meld_first"] and state.mover not in state.facts.owners:
        return words.MELD_FIRST()
    return _stranding(state, (card,), list({**melds, number: grown}.values()))


def _ace_trouble(cards: Cards) -> Reason | None:
    """Why these cards are no run, if the fault lies with an ace."""
    if is_meld(cards, Options({"aces": "either"})):
        return words.ACES_ARE_LOW()
    turns_corner = is_one_suit(cards) and {"K", "A", "2"} <= {card[0] for card in cards}
    return words.ROUND_THE_CORNER() if turns_corner else None


def _stranding(state: State[Facts], laid: Cards, melds: list[Cards]) -> Reason | None:
    """The card just taken cannot be discarded, so if it is left alone it must fit a meld.

    Whoever has just laid cards may lay off, so only `must_discard` can bar that lay-off.
    """
    left = [card for card in state.hand_of(state.mover) if card not in laid]
    must_discard = state.options["must_discard"]
    if left != [state.facts.taken]:
        return words.KEEP_A_DISCARD() if must_discard and not left else None
    if any(is_meld((*it, *left), state.options) for it in melds):
        return words.KEEP_ANOTHER(card=left[0]) if must_discard else None
    return words.STRANDED(card=left[0])


def play(table: Table[Facts], move: Move) -> None:
    seat = table.state.mover
    if move.verb == "draw" and is_last_draw(table.state):
        _call_off(table, seat)
        return
    if move.verb == "draw":
        _draw(table, seat)
    elif move.verb == "take":
        _take(table, seat)
    elif move.verb == "meld":
        _meld(table, seat, arranged(move.cards, table.state.options))
    elif move.verb == "layoff":
        _lay_off(table, seat, move.card, move.number)
    else:
        table.shift("discard", seat, [move.card], hand(seat), DISCARDS)
    if not table.state.hand_of(seat):
        _go_out(table, seat)
    elif move.verb == "discard":
        _pass_turn(table, seat)


def _draw(table: Table[Facts], seat: int) -> None:
    if not table.state.pile(STOCK):
        _turn_over(table, seat)
    table.shift("draw", seat, table.state.off_top(STOCK), STOCK, hand(seat))
    table.set_facts(table.state.facts._replace(has_drawn=True))


def _turn_over(table: Table[Facts], seat: int) -> None:
    table.shift("turnover", seat, reversed(table.state.pile(DISCARDS)), DISCARDS, STOCK)
    table.set_facts(table.state.facts._replace(turnovers=table.state.facts.turnovers + 1))
    if table.state.options["reshuffle"]:
        table.shuffle(STOCK, "turnover")
        table.announce("reshuffle", seat)
    table.pause()
    _start_discards(table, seat)
    table.pause()


def _start_discards(table: Table[Facts], seat: int) -> None:
    table.shift("turn-up", seat, table.state.off_top(STOCK), STOCK, DISCARDS)


def _take(table: Table[Facts], seat: int) -> None:
    card = table.state.pile(DISCARDS)[-1]
    table.shift("take", seat, [card], DISCARDS, hand(seat))
    table.set_facts(table.state.facts._replace(has_drawn=True, taken=card))


def _meld(table: Table[Facts], seat: int, cards: Cards) -> None:
    facts = table.state.facts
    owners = (*facts.owners, seat)
    kind = "set" if is_one_rank(cards) else "run"
    table.shift(kind, seat, cards, hand(seat), meld_pile(len(owners)), number=len(cards))
    table.set_facts(facts._replace(owners=owners, has_melded=True, has_laid=True))


def _lay_off(table: Table[Facts], seat: int, card: Card, number: int) -> None:
    pile = meld_pile(number)
    is_lowest = arranged((*table.state.pile(pile), card), table.state.options)[0] == card
    table.shift("layoff", seat, [card], hand(seat), pile, number=number, under=is_lowest)
    table.set_facts(table.state.facts._replace(has_laid=True))


def _pass_turn(table: Table[Facts], seat: int) -> None:
    facts = table.state.facts
    laid = facts.laid_before | {seat} if facts.has_laid else facts.laid_before
    table.set_facts(Facts(owners=facts.owners, turnovers=facts.turnovers, laid_before=laid))
    table.give_turn(table.state.left_of(seat))


def _go_out(table: Table[Facts], seat: int) -> None:
    now = table.state
    scores = [
        Score(seat, points(now.hand_of(other), now.options), words.CARDS_LEFT(seat=other))
        for other in now.clockwise_from(seat)[1:]
    ]
    is_rummy = seat not in now.facts.laid_before
    if is_rummy:
        scores.append(Score(seat, sum(score.points for score in scores), words.GOING_RUMMY()))
    table.announce("rummy" if is_rummy else "out", seat)
    _show_hands(table, seat)
    _end_hand(table, scores, seat if now.players == 2 else None)


def _call_off(table: Table[Facts], seat: int) -> None:
    table.announce("no-score", seat)
    _show_hands(table, seat)
    _end_hand(table, [])


def _show_hands(table: Table[Facts], first: int) -> None:
    table.pause()
    for seat in table.state.clockwise_from(first):
        cards = in_order(table.state.hand_of(seat))
        worth = points(cards, table.state.options)
        table.shift("shown", seat, cards, hand(seat), shown(seat), number=worth)
    table.pause()


def _end_hand(table: Table[Facts], scores: list[Score], next_dealer: int | None = None) -> None:
    table.end_hand(scores, next_dealer)
    now = table.state
    if match_length.is_last_hand(now, now.scores, now.options.number("target")):
        table.end_on_points()


GAME = Game(
    id="rummy",
    words=words.WORDS,
    players=range(2, 7),
    usual_players=2,
    move_forms=("draw", "take", "meld CARD…", "layoff CARD MELD", "discard CARD", "deal"),
    seen_by={"hand": "owner", DISCARDS: "all", "meld": "all", "shown": "all"},
    facts=Facts(),
    options=(
        Option("target", (100, 50, 150, 200, 250, 300, 500)),
        match_length.HANDS,
        Option("aces", ("low", "either")),
        Option("one_meld"),
        Option("meld_first"),
        Option("reshuffle"),
        Option("must_discard"),
    ),
    lowest_deals=True,
    start=start,
    candidates=candidates,
    refusal=refusal,
    play=play,
)
