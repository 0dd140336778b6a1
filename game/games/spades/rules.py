"""The rules of Spades: bid with a partner, and take the tricks that you bid."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core import Game, Move, Option, Score, State, Table
from game.core.cards import Card, suit
from game.core.sides import Side, partners_opposite
from game.games.spades import INFO, words
from game.games.spades.scoring import NIL, SideScore, score_side
from game.kits import match_length
from game.kits.tricks.rules import (
    SEEN_BY,
    Trick,
    card_plays,
    is_revoke,
    is_trick_full,
    leads_barred_suit,
    play_to_trick,
    suit_led,
    take_trick,
    tricks_taken,
)
from game.kits.tricks.words import FOLLOW_SUIT
from game.words import Reason, common

TRUMPS = "S"
TRICKS = 13
LOSING_TOTAL = -200


class Facts(NamedTuple):
    leader: int = 0
    tricks: tuple[Trick, ...] = ()
    bids: tuple[int | None, ...] = (None,) * 4  # A seat that has yet to bid has None.
    # The bags that each seat's side carries from finished hands.
    bags: tuple[int, ...] = (0,) * 4
    are_spades_broken: bool = False  # Whether a spade has been played.


def partner_of(seat: int) -> int:
    return (seat + 2) % 4


def is_bidding(state: State[Facts]) -> bool:
    return None in state.facts.bids


def side_bid(state: State[Facts], seat: int) -> int:
    """Return what a seat and its partner have bid together so far."""
    return sum(state.facts.bids[member] or 0 for member in state.side_of(seat))


def side_tricks(state: State[Facts], seat: int) -> int:
    return sum(tricks_taken(state, member) for member in state.side_of(seat))


def tricks_needed(state: State[Facts], seat: int) -> int:
    """Return how many more tricks a seat's side needs. Each bag takes this further below zero."""
    return side_bid(state, seat) - side_tricks(state, seat)


def has_bag_penalty(state: State[Facts]) -> bool:
    return not state.options["no_bag_penalty"]


def are_spades_barred(state: State[Facts]) -> bool:
    """Return whether spades must still be broken before one may be led."""
    return not (state.options["lead_spades_any_time"] or state.facts.are_spades_broken)


def ends_match(state: State[Facts], totals: Sequence[int]) -> bool:
    """Return whether the match is over if this hand leaves these totals."""
    if not state.options[match_length.HANDS.name] and min(totals) <= LOSING_TOTAL:
        return True
    return match_length.is_last_hand(state, totals, state.options.number("target"))


def start(table: Table[Facts]) -> None:
    table.deal_round()
    table.set_facts(table.state.facts._replace(leader=table.state.mover))


def candidates(state: State[Facts]) -> Iterator[Move]:
    if is_bidding(state):
        return (Move.of("bid", number) for number in range(TRICKS + 1))
    return card_plays(state)


def refusal(state: State[Facts], move: Move) -> Reason | None:
    if move.verb == "bid":
        if not is_bidding(state):
            return words.BIDDING_OVER()
        return bid_refusal(state, move.number)
    if is_bidding(state):
        return words.BID_FIRST()
    if move.card not in state.hand_of(state.mover):
        return common.NOT_IN_HAND(card=move.card)
    if is_revoke(state, move.card):
        return FOLLOW_SUIT(suit=suit_led(state))
    if are_spades_barred(state) and leads_barred_suit(state, move.card, TRUMPS):
        return words.SPADES_NOT_BROKEN()
    return None


def bid_refusal(state: State[Facts], number: int) -> Reason | None:
    most = TRICKS - side_bid(state, state.mover)
    return words.BID_TOO_HIGH(most=most) if number > most else None


def play(table: Table[Facts], move: Move) -> None:
    if move.verb == "bid":
        bid(table, table.state.mover, move.number)
    else:
        _play_card(table, table.state.mover, move.card)


def bid(table: Table[Facts], seat: int, number: int) -> None:
    bids = list(table.state.facts.bids)
    bids[seat] = number
    table.set_facts(table.state.facts._replace(bids=tuple(bids)))
    table.announce("nil" if number == NIL else "bid", seat, number=number)
    table.give_turn(table.state.left_of(seat))


def _play_card(table: Table[Facts], seat: int, card: Card) -> None:
    play_to_trick(table, card)
    if suit(card) == TRUMPS:
        if are_spades_barred(table.state):
            table.announce("spades-broken", seat)
        table.set_facts(table.state.facts._replace(are_spades_broken=True))
    if is_trick_full(table.state):
        _announce_trick(table, take_trick(table, TRUMPS))
        if len(table.state.facts.tricks) == TRICKS:
            end_hand(table, [tricks_taken(table.state, seat) for seat in table.state.seats])


def _announce_trick(table: Table[Facts], winner: int) -> None:
    state = table.state
    needed = tricks_needed(state, winner)
    table.announce("bag" if needed < 0 else "trick", winner)
    if needed == 0:
        table.announce("bid-made", winner, other=partner_of(winner))
    if state.facts.bids[winner] == NIL and tricks_taken(state, winner) == 1:
        table.announce("nil-lost", winner)


def end_hand(table: Table[Facts], tricks_by_seat: Sequence[int]) -> None:
    state = table.state
    entries: list[Score] = []
    bags = list(state.facts.bags)
    for side in state.sides:
        tricks = [tricks_by_seat[seat] for seat in side]
        score = score_side(
            [state.facts.bids[seat] or 0 for seat in side],
            tricks,
            bags[side[0]],
            has_bag_penalty=has_bag_penalty(state),
        )
        _announce_score(table, side, score)
        entries += [
            entry for entry in _sheet_entries(state, side, sum(tricks), score) if entry.points
        ]
        for seat in side:
            bags[seat] = score.bags_carried
    table.set_facts(state.facts._replace(bags=tuple(bags)))
    table.end_hand(entries)
    if ends_match(table.state, table.state.scores):
        table.end_on_points()


def _announce_score(table: Table[Facts], side: Side, score: SideScore) -> None:
    # News of a whole side goes to the partner who bid more.
    bidder = max(side, key=lambda seat: table.state.facts.bids[seat] or 0)
    if score.bid_points < 0:
        table.announce("bid-missed", bidder, other=partner_of(bidder), number=-score.bid_points)
    if score.penalty_points:
        points = -score.penalty_points
        table.announce("bag-penalty", bidder, other=partner_of(bidder), number=points)
    for seat, points in zip(side, score.nil_points, strict=True):
        if points > 0:
            table.announce("nil-made", seat)


def _sheet_entries(
    state: State[Facts], side: Side, taken: int, score: SideScore
) -> Iterator[Score]:
    first = side[0]
    result = words.BID_AND_TOOK(bid=side_bid(state, first), taken=taken)
    yield Score(first, score.bid_points, result)
    for seat, points in zip(side, score.nil_points, strict=True):
        yield Score(seat, points, (words.NIL_MADE if points > 0 else words.NIL_LOST)(seat=seat))
    bags = words.BAGS(count=score.new_bags)
    if earlier := state.facts.bags[first]:
        bags = words.MORE_BAGS(count=score.new_bags, all=earlier + score.new_bags)
    yield Score(first, score.new_bags, bags)
    yield Score(first, score.penalty_points, words.BAG_PENALTY())


GAME = Game(
    info=INFO,
    words=words.WORDS,
    usual_players=4,
    move_forms=("bid NUMBER", "play CARD", "deal"),
    seen_by=SEEN_BY,
    facts=Facts(),
    options=(
        Option("target", (500, 300, 250, 200, 100)),
        match_length.HANDS,
        Option("no_bag_penalty"),
        Option("lead_spades_any_time"),
    ),
    sides=partners_opposite,
    lasting_facts=lambda facts: Facts(bags=facts.bags),
    start=start,
    candidates=candidates,
    refusal=refusal,
    play=play,
)
