"""Gin Rummy: draw and discard until your deadwood is low enough to knock."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core import STOCK, Game, Move, Option, Score, State, Table, shown
from game.core.cards import Card, Cards, in_order, rank
from game.games.gin_rummy import INFO, words
from game.games.gin_rummy.scoring import bonuses_of, score_hand
from game.games.gin_rummy.showdown import arrange_hands
from game.kits import match_length
from game.kits.melds import turns
from game.kits.melds.card_bits import BIT, BITS, CARD
from game.kits.melds.deadwood import best_arrangements, least_deadwood
from game.kits.melds.sets_and_runs import hand_points
from game.kits.melds.turns import DISCARDS
from game.search.card_bits import Mask
from game.words import Reason

HAND_SIZE = 10
USUAL_KNOCK_LIMIT = 10
LAST_STOCK_SIZE = 2  # A discard that leaves only so many cards in the stock ends the hand.


class Facts(NamedTuple):
    knock_limit: int = USUAL_KNOCK_LIMIT  # A knock may leave at most this much deadwood.
    is_first_turn: bool = True
    passes: int = 0  # So many players have passed the first upcard, while it is the first turn.
    has_drawn: bool = False  # Whether the seat in turn has drawn or taken its card.
    taken: Card | None = None  # This card was taken from the discards in this turn.
    knocker: int | None = None
    # These two are empty until the hands are laid out.
    meld_owners: tuple[int, ...] = ()
    laid_off: Cards = ()


def is_upcard_on_offer(state: State[Facts]) -> bool:
    """Return whether the seat in turn must take the first upcard or pass."""
    facts = state.facts
    return facts.is_first_turn and not facts.has_drawn and facts.passes < state.players


def is_last_turn(state: State[Facts]) -> bool:
    return len(state.pile(STOCK)) <= LAST_STOCK_SIZE


def deadwood_without(card: Card, cards: Cards) -> int:
    return least_deadwood(BITS.mask(cards) - BIT[card])


def start(table: Table[Facts]) -> None:
    table.deal_round(each=HAND_SIZE)
    table.pause()
    turns.start_discards(table, table.state.dealer)
    table.set_facts(Facts(knock_limit=_knock_limit(table.state)))
    if table.state.options["knocking"] == "oklahoma":
        limit = table.state.facts.knock_limit
        table.announce("limit" if limit else "only-gin", table.state.dealer, number=limit)


def _knock_limit(state: State[Facts]) -> int:
    knocking, upcard = state.options["knocking"], state.pile(DISCARDS)[-1]
    if knocking == "ten":
        return USUAL_KNOCK_LIMIT
    if knocking == "oklahoma" and rank(upcard) != "A":
        return hand_points([upcard], state.options)
    return 0


def candidates(state: State[Facts]) -> Iterator[Move]:
    if not state.facts.has_drawn:
        yield from (Move("draw"), Move("take"), Move("pass"))
        return
    for verb in ("discard", "knock"):
        for card in in_order(state.hand_of(state.mover)):
            yield Move(verb, (card,))


def refusal(state: State[Facts], move: Move) -> Reason | None:
    if move.verb == "pass":
        return None if is_upcard_on_offer(state) else words.NO_PASSING()
    if move.verb in ("draw", "take") and state.facts.has_drawn:
        return words.ALREADY_DRAWN()
    if is_upcard_on_offer(state):
        return None if move.verb == "take" else words.TAKE_OR_PASS(card=state.pile(DISCARDS)[-1])
    if state.facts.passes and not state.facts.has_drawn:
        return None if move.verb == "draw" else words.BOTH_PASSED()
    if move.verb in ("draw", "take"):
        return None
    reason = turns.cards_refusal(state, move) or turns.discard_refusal(state, move.card)
    return reason or (_knock_refusal(state, move.card) if move.verb == "knock" else None)


def _knock_refusal(state: State[Facts], card: Card) -> Reason | None:
    deadwood, limit = deadwood_without(card, state.hand_of(state.mover)), state.facts.knock_limit
    if deadwood <= limit:
        return None
    if limit == 0:
        return words.NOT_GIN(points=deadwood)
    return words.TOO_MUCH_DEADWOOD(points=deadwood, limit=limit)


def play(table: Table[Facts], move: Move) -> None:
    state = table.state
    seat, other = state.mover, state.left_of(state.mover)
    if move.verb == "draw":
        turns.draw(table, seat)
    elif move.verb == "take":
        turns.take(table, seat)
    elif move.verb == "pass":
        table.announce("pass", seat, state.off_top(DISCARDS))
        table.set_facts(state.facts._replace(passes=state.facts.passes + 1))
        table.give_turn(other)
    else:
        turns.discard(table, seat, move.card)
        table.set_facts(Facts(state.facts.knock_limit, is_first_turn=False))
        if move.verb == "knock":
            _knock(table, seat, other)
        elif is_last_turn(state):
            _end_without_score(table, seat)
        else:
            table.give_turn(other)


def _knock(table: Table[Facts], knocker: int, other: int) -> None:
    state = table.state
    showdown = arrange_hands(BITS.mask(state.hand_of(knocker)), BITS.mask(state.hand_of(other)))
    table.set_facts(state.facts._replace(knocker=knocker))
    table.announce("knock", knocker)
    table.pause()
    _lay_out(table, knocker, showdown.knocker.melds)
    _lay_out(table, other, showdown.other.melds)
    table.pause()
    for card, meld_index in showdown.lay_offs:
        turns.lay_off(table, other, CARD[card], shown(other), meld_index + 1)
    laid_off = tuple(CARD[lay_off.card] for lay_off in showdown.lay_offs)
    table.set_facts(table.state.facts._replace(laid_off=laid_off))
    table.pause()
    score_knock(table, knocker, showdown.deadwoods)


def _lay_out(table: Table[Facts], seat: int, melds: Sequence[Mask]) -> None:
    for meld in melds:
        turns.lay_meld(table, seat, BITS.cards(meld))
    turns.show_hand(table, seat)


def score_knock(table: Table[Facts], knocker: int, deadwoods: tuple[int, int]) -> None:
    """End the hand, given the knocker's deadwood and then the other's."""
    other = table.state.left_of(knocker)
    score = score_hand(*deadwoods, bonuses_of(table.state.options))
    winner = other if score.kind == "undercut" else knocker
    less, more = sorted(deadwoods)
    table.announce("deadwood", knocker, number=deadwoods[0])
    table.announce("deadwood", other, number=deadwoods[1])
    table.announce(f"{score.kind}-scores", winner, number=score.points)
    scores = [Score(winner, score.difference, words.DIFFERENCE(more=more, less=less))]
    if score.bonus:
        reason = words.GIN_BONUS() if score.kind == "gin" else words.UNDERCUT_BONUS()
        scores.append(Score(winner, score.bonus, reason))
    end_hand(table, scores)


def _end_without_score(table: Table[Facts], last_seat: int) -> None:
    table.announce("no-score", last_seat)
    table.pause()
    for seat in table.state.clockwise_from(last_seat):
        _lay_out(table, seat, best_arrangements(BITS.mask(table.state.hand_of(seat)))[0].melds)
    end_hand(table, [])


def end_hand(table: Table[Facts], scores: list[Score]) -> None:
    table.end_hand(scores)
    match_length.end_match_if_over(table, table.state.options.number("target"))


GAME = Game(
    info=INFO,
    words=words.WORDS,
    usual_players=2,
    move_forms=("draw", "take", "pass", "discard CARD", "knock CARD", "deal"),
    seen_by={"hand": "owner", DISCARDS: "all", "meld": "all", "shown": "all"},
    facts=Facts(),
    options=(
        Option("target", (100, 50, 150, 200, 250, 300, 500)),
        match_length.HANDS,
        Option("knocking", ("ten", "oklahoma", "gin-only")),
        Option("small_bonuses"),
    ),
    start=start,
    candidates=candidates,
    refusal=refusal,
    play=play,
)
