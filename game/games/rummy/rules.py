"""Rummy: draw a card, lay down what you can, discard, and be the first with no cards."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.core import STOCK, Game, Move, Option, Options, Score, State, Table, hand
from game.core.cards import Card, Cards, in_order, rank
from game.games.rummy import INFO, words
from game.kits import match_length
from game.kits.melds import turns
from game.kits.melds.sets_and_runs import (
    MIN_MELD_SIZE,
    hand_points,
    is_meld,
    is_one_rank,
    is_one_suit,
    melds_in,
)
from game.kits.melds.turns import DISCARDS, melds_of
from game.words import Reason

HAND_SIZE_BY_PLAYERS = {2: 10, 3: 7, 4: 7, 5: 6, 6: 6}
MAX_TURNOVERS = 3  # The discards can be turned over to make a new stock so many times in a hand.


class Facts(NamedTuple):
    has_drawn: bool = False  # Whether the seat in turn has drawn or taken its card.
    taken: Card | None = None  # This card was taken from the discards in this turn.
    meld_owners: tuple[int, ...] = ()  # It has the seat that laid each meld, in the order laid.
    turnovers: int = 0  # The discards have been turned over so many times in this hand.
    has_melded: bool = False  # Whether a meld has been laid in this turn.
    has_laid: bool = False  # Whether a meld or a lay-off has been made in this turn.
    # These seats laid cards in an earlier turn, so they can no longer go rummy.
    laid_before: frozenset[int] = frozenset()


def is_last_draw(state: State[Facts]) -> bool:
    """Return whether a draw would end the hand, because the stock cannot be remade again."""
    return not state.pile(STOCK) and state.facts.turnovers == MAX_TURNOVERS


def start(table: Table[Facts]) -> None:
    table.deal_round(each=HAND_SIZE_BY_PLAYERS[table.state.players])
    table.pause()
    turns.start_discards(table, table.state.dealer)


def candidates(state: State[Facts]) -> Iterator[Move]:
    if not state.facts.has_drawn:
        yield Move("draw")
        yield Move("take")
        return
    held = in_order(state.hand_of(state.mover))
    for cards in melds_in(held, state.options):
        yield Move.of_cards("meld", cards)
    for number, meld in melds_of(state).items():
        for card in held:
            if is_meld((*meld, card), state.options):
                yield Move.of("layoff", card, number)
    for card in held:
        yield Move("discard", (card,))


def refusal(state: State[Facts], move: Move) -> Reason | None:
    if move.verb in ("draw", "take"):
        return words.ALREADY_DRAWN() if state.facts.has_drawn else None
    if reason := turns.cards_refusal(state, move):
        return reason
    if move.verb == "meld":
        return _meld_refusal(state, move.cards)
    if move.verb == "layoff":
        return _layoff_refusal(state, move.card, move.number)
    return turns.discard_refusal(state, move.card)


def _meld_refusal(state: State[Facts], cards: Cards) -> Reason | None:
    if len(set(cards)) < len(cards):
        return words.CARD_TWICE()
    if len(cards) < MIN_MELD_SIZE:
        return words.TOO_FEW()
    if not is_meld(cards, state.options):
        if ace_refusal := _ace_refusal(cards):
            return ace_refusal
        return words.GAP() if is_one_suit(cards) else words.NO_MELD()
    if state.options["one_meld"] and state.facts.has_melded:
        return words.ONE_MELD()
    return _no_discard_refusal(state, cards, [*melds_of(state).values(), cards])


def _layoff_refusal(state: State[Facts], card: Card, number: int) -> Reason | None:
    melds = melds_of(state)
    if number not in melds:
        return words.NO_SUCH_MELD(number=number) if melds else words.NO_MELDS_YET()
    meld = melds[number]
    extended = (*meld, card)
    if not is_meld(extended, state.options):
        if is_one_rank(meld):
            return words.SET_IS_FULL(cards=meld) if len(meld) == 4 else words.OTHER_RANK(cards=meld)
        if not is_one_suit(extended):
            return words.OTHER_SUIT(cards=meld)
        return _ace_refusal(extended) or words.NOT_NEXT(card=card)
    if state.options["meld_first"] and state.mover not in state.facts.meld_owners:
        return words.MELD_FIRST()
    melds_after = melds | {number: extended}
    return _no_discard_refusal(state, (card,), list(melds_after.values()))


def _ace_refusal(cards: Cards) -> Reason | None:
    """Return why cards that make no meld are not a run, if the fault lies with an ace."""
    if is_meld(cards, Options({"aces": "either"})):
        return words.ACES_ARE_LOW()
    wraps_around = is_one_suit(cards) and {"K", "A", "2"} <= set(map(rank, cards))
    return words.ROUND_THE_CORNER() if wraps_around else None


def _no_discard_refusal(
    state: State[Facts], laid: Cards, melds_after: list[Cards]
) -> Reason | None:
    """Return why these cards may not be laid, if that would leave no legal way to end the turn."""
    left = [card for card in state.hand_of(state.mover) if card not in laid]
    must_discard = state.options["must_discard"]
    if not left:
        return words.KEEP_A_DISCARD() if must_discard else None
    if left != [state.facts.taken]:
        return None
    # Only the card just taken is left. It cannot be discarded, so it will have to be laid off.
    # `meld_first` cannot forbid that, because it has allowed the cards that are being laid.
    taken = left[0]
    if not any(is_meld((*meld, taken), state.options) for meld in melds_after):
        return words.STRANDED(card=taken)
    return words.KEEP_ANOTHER(card=taken) if must_discard else None


def play(table: Table[Facts], move: Move) -> None:
    seat = table.state.mover
    if move.verb == "draw" and is_last_draw(table.state):
        end_hand_without_score(table, seat)
        return
    if move.verb == "draw":
        _draw_from_stock(table, seat)
    elif move.verb == "take":
        turns.take(table, seat)
    elif move.verb == "meld":
        turns.lay_meld(table, seat, move.cards)
        table.set_facts(table.state.facts._replace(has_melded=True, has_laid=True))
    elif move.verb == "layoff":
        turns.lay_off(table, seat, move.card, hand(seat), move.number)
        table.set_facts(table.state.facts._replace(has_laid=True))
    else:
        turns.discard(table, seat, move.card)
    if not table.state.hand_of(seat):
        _go_out(table, seat)
    elif move.verb == "discard":
        _pass_turn(table, seat)


def _draw_from_stock(table: Table[Facts], seat: int) -> None:
    if not table.state.pile(STOCK):
        _turn_over_discards(table, seat)
    turns.draw(table, seat)


def _turn_over_discards(table: Table[Facts], seat: int) -> None:
    """Make a new stock of the discards, and turn up its top card to start the new discards."""
    table.shift("turnover", seat, reversed(table.state.pile(DISCARDS)), DISCARDS, STOCK)
    table.set_facts(table.state.facts._replace(turnovers=table.state.facts.turnovers + 1))
    if table.state.options["reshuffle"]:
        table.shuffle(STOCK, "turnover")
        table.announce("reshuffle", seat)
    table.pause()
    turns.start_discards(table, seat)
    table.pause()


def _pass_turn(table: Table[Facts], seat: int) -> None:
    facts = table.state.facts
    laid_before = facts.laid_before
    if facts.has_laid:
        laid_before |= {seat}
    table.set_facts(
        Facts(meld_owners=facts.meld_owners, turnovers=facts.turnovers, laid_before=laid_before)
    )
    table.give_turn(table.state.left_of(seat))


def _go_out(table: Table[Facts], seat: int) -> None:
    state = table.state
    hands = {other: state.hand_of(other) for other in state.clockwise_from(seat)[1:]}
    score_going_out(table, seat, hands, is_rummy=seat not in state.facts.laid_before)


def score_going_out(
    table: Table[Facts], seat: int, hands: Mapping[int, Cards], *, is_rummy: bool
) -> None:
    """End the hand, and score for a seat the cards that the others still hold."""
    state = table.state
    scores = [
        Score(seat, hand_points(cards, state.options), words.CARDS_LEFT(seat=other))
        for other, cards in hands.items()
    ]
    if is_rummy:
        scores.append(Score(seat, sum(score.points for score in scores), words.GOING_RUMMY()))
    table.announce("rummy" if is_rummy else "out", seat)
    _show_hands(table, seat)
    # With two players the winner deals next. With more, the deal moves left as usual.
    _end_hand(table, scores, next_dealer=seat if state.players == 2 else None)


def end_hand_without_score(table: Table[Facts], seat: int) -> None:
    table.announce("no-score", seat)
    _show_hands(table, seat)
    _end_hand(table, [])


def _show_hands(table: Table[Facts], first_seat: int) -> None:
    table.pause()
    for seat in table.state.clockwise_from(first_seat):
        turns.show_hand(table, seat)
    table.pause()


def _end_hand(table: Table[Facts], scores: list[Score], next_dealer: int | None = None) -> None:
    table.end_hand(scores, next_dealer)
    match_length.end_match_if_over(table, table.state.options.number("target"))


GAME = Game(
    info=INFO,
    words=words.WORDS,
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
