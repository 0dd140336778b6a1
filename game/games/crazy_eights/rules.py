"""Crazy Eights: match the top discard by suit or rank, or play a wild eight."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core import STOCK, Game, Move, Option, Options, Score, State, Table, hand, shown
from game.core.cards import ACE_LOW, SUITS, Card, rank, suit
from game.games.crazy_eights import words
from game.words import Reason, common

DISCARDS = "discards"
WILD, DRAW_TWO, SKIP, REVERSE = "8", "2", "Q", "A"
MOST_RESHUFFLES = 20  # in a hand; without a limit the same few cards could go round for ever


class Facts(NamedTuple):
    named: str = ""  # the suit named with the eight on top
    direction: int = 1  # clockwise; -1 after a reverse
    drawn: int = 0  # cards, so far this turn
    passes: int = 0  # in a row, with nothing left to draw
    debt: int = 0  # cards that stacked twos ask of the seat in turn


def twos_stack(options: Options) -> bool:
    return bool(options["action_cards"] and options["stack_twos"])


def points(card: Card) -> int:
    return 50 if rank(card) == WILD else min(ACE_LOW[card], 10)


def top_card(state: State[Facts]) -> Card:
    return state.pile(DISCARDS)[-1]


def suit_to_follow(state: State[Facts]) -> str:
    return state.facts.named or suit(top_card(state))


def fits(state: State[Facts], card: Card) -> bool:
    if state.facts.debt:
        return rank(card) == DRAW_TWO
    return rank(card) in (WILD, rank(top_card(state))) or suit(card) == suit_to_follow(state)


def next_seat(state: State[Facts], steps: int = 1) -> int:
    return (state.mover + steps * state.facts.direction) % state.players


def seat_after(state: State[Facts], card: Card) -> int:
    """Who has the turn once the seat in turn has played this card."""
    if rank(card) == DRAW_TWO and twos_stack(state.options):
        return next_seat(state)
    return next_to_follow(state, card)


def next_to_follow(state: State[Facts], card: Card) -> int:
    """Who must match this card, unless a two is stacked on it."""
    steps = {DRAW_TWO: 2, SKIP: 2, REVERSE: -1} if state.options["action_cards"] else {}
    return next_seat(state, steps.get(rank(card), 1))


def reshuffles_left(state: State[Facts]) -> int:
    return MOST_RESHUFFLES - state.shuffle_count if state.options["reshuffle"] else 0


def has_stock(state: State[Facts]) -> bool:
    """Whether there is a card to draw, if only by reshuffling."""
    return bool(state.pile(STOCK) or (reshuffles_left(state) and len(state.pile(DISCARDS)) > 1))


def start(table: Table[Facts]) -> None:
    now = table.state
    table.deal_round(each=7 if now.options["seven_cards"] and now.players == 2 else 5)
    table.pause()
    table.shift("starter", now.dealer, table.state.off_top(STOCK), STOCK, DISCARDS)


def candidates(state: State[Facts]) -> Iterator[Move]:
    for card in state.hand_of(state.mover):
        if fits(state, card):
            yield Move("play", (card,))
        if rank(card) == WILD:
            yield from (Move("play", (card, named)) for named in SUITS)
    yield Move("draw")
    yield Move("pass")


def refusal(state: State[Facts], move: Move) -> Reason | None:
    if move.verb == "play":
        return _why_not_play(state, move.card, move.letter)
    if state.facts.debt:
        return None if move.verb == "draw" else words.DRAW_THE_DEBT(count=state.facts.debt)
    playable = [card for card in state.hand_of(state.mover) if fits(state, card)]
    if move.verb == "draw":
        if playable and not state.options["free_draw"]:
            return words.PLAY_BEFORE_DRAWING(card=playable[0])
        return _why_no_more_cards(state)
    if playable:
        return words.PLAY_BEFORE_PASSING(card=playable[0])
    if _why_no_more_cards(state):
        return None
    limit = state.options.number("draw_limit")
    return words.DRAW_TO_LIMIT(count=limit) if limit else words.DRAW_BEFORE_PASSING()


def _why_not_play(state: State[Facts], card: Card, named: str) -> Reason | None:
    held, top = state.hand_of(state.mover), top_card(state)
    if card not in held:
        return common.NOT_IN_HAND(card=card)
    if not fits(state, card):
        if state.facts.debt:
            return words.ONLY_A_TWO(count=state.facts.debt)
        if rank(top) == WILD:
            return words.NOT_THE_SUIT(suit=suit_to_follow(state))
        return words.NO_MATCH(card=card, top=top)
    if rank(card) != WILD:
        return words.ONLY_EIGHTS_NAME() if named else None
    if len(held) == 1:
        return words.LAST_EIGHT() if named else None
    return None if named else words.NAME_A_SUIT()


def _why_no_more_cards(state: State[Facts]) -> Reason | None:
    if not has_stock(state):
        if not state.options["reshuffle"]:
            return words.STOCK_GONE()
        if reshuffles_left(state):
            return words.NOTHING_TO_SHUFFLE()
        return words.NO_MORE_SHUFFLES(count=MOST_RESHUFFLES)
    if 0 < state.options.number("draw_limit") <= state.facts.drawn:
        return words.DRAWN_ENOUGH(count=state.facts.drawn)
    return None


def play(table: Table[Facts], move: Move) -> None:
    if move.verb == "play":
        _discard(table, move.card, move.letter)
    elif table.state.facts.debt:
        _pay(table)
    elif move.verb == "draw":
        _draw(table, "draw", table.state.mover)
        table.set_facts(table.state.facts._replace(drawn=table.state.facts.drawn + 1))
    else:
        _pass(table)


def _discard(table: Table[Facts], card: Card, named: str) -> None:
    seat, debt = table.state.mover, table.state.facts.debt
    table.shift("play", seat, [card], hand(seat), DISCARDS)
    table.set_facts(Facts(named, table.state.facts.direction))
    if named:
        table.announce("name", seat, suit=named)
    if not table.state.hand_of(seat):
        table.announce("out", seat)
        _finish(table, [seat], words.WENT_OUT(seat=seat))
        return
    follower = seat_after(table.state, card)
    if rank(card) == DRAW_TWO and twos_stack(table.state.options):
        table.set_facts(table.state.facts._replace(debt=debt + 2))
        table.announce("debt", seat, other=follower, number=debt + 2)
    elif table.state.options["action_cards"]:
        _act(table, rank(card))
    table.give_turn(follower)


def _act(table: Table[Facts], action: str) -> None:
    now, victim = table.state, next_seat(table.state)
    if action == REVERSE and now.players > 2:
        table.announce("reverse", now.mover)
        table.set_facts(now.facts._replace(direction=-now.facts.direction))
    if action == DRAW_TWO:
        for _ in range(2):
            if has_stock(table.state):
                table.pause()
                _draw(table, "penalty", victim)
    if action in (DRAW_TWO, SKIP):
        table.announce("skip", victim, other=now.mover)


def _pay(table: Table[Facts]) -> None:
    before, seat = table.state, table.state.mover
    for _ in range(before.facts.debt):
        if has_stock(table.state):
            _draw(table, "penalty", seat)
    taken = len(table.state.hand_of(seat)) - len(before.hand_of(seat))
    table.announce("paid" if taken else "skip", seat, number=taken)
    table.set_facts(before.facts._replace(debt=0))
    table.give_turn(next_seat(before))


def _draw(table: Table[Facts], kind: str, seat: int) -> None:
    if not table.state.pile(STOCK):
        table.shift("reshuffle", seat, table.state.pile(DISCARDS)[:-1], DISCARDS, STOCK)
        table.shuffle(STOCK, "reshuffle")
        table.pause()
    table.shift(kind, seat, table.state.off_top(STOCK), STOCK, hand(seat))


def _pass(table: Table[Facts]) -> None:
    now = table.state
    table.announce("pass", now.mover)
    # A pass at the draw limit blocks nothing: the stock may still help.
    passes = 0 if has_stock(now) else now.facts.passes + 1
    table.set_facts(now.facts._replace(drawn=0, passes=passes))
    if passes < now.players:
        table.give_turn(next_seat(now))
        return
    fewest = min(len(now.hand_of(seat)) for seat in now.seats)
    winners = tuple(seat for seat in now.seats if len(now.hand_of(seat)) == fewest)
    table.announce("blocked", now.mover)
    _finish(table, winners, words.BLOCKED(seats=winners, count=fewest))


def _finish(table: Table[Facts], winners: Sequence[int], reason: Reason) -> None:
    now, target = table.state, table.state.options.number("target")
    if not target:
        table.end(winners, reason)
        return
    table.pause()
    for seat in now.seats:
        table.shift("show", seat, now.hand_of(seat), hand(seat), shown(seat))
    table.end_hand(
        Score(winner, sum(map(points, now.hand_of(seat))), words.CARDS_LEFT(seat=seat))
        for winner in winners
        for seat in now.seats
        if seat not in winners
    )
    if max(table.state.scores) >= target:
        table.end_on_points()


GAME = Game(
    id="crazy-eights",
    words=words.WORDS,
    players=range(2, 9),
    usual_players=3,
    move_forms=("play CARD", "play CARD SUIT", "draw", "pass", "deal"),
    seen_by={"hand": "owner", DISCARDS: "all", "shown": "all"},
    facts=Facts(),
    options=(
        Option("free_draw"),
        Option("draw_limit", (0, 1, 2, 3, 5)),
        Option("reshuffle"),
        Option("seven_cards"),
        Option("action_cards"),
        Option("target", (0, 50, 100, 200, 300, 500)),
        Option("stack_twos"),
    ),
    start=start,
    candidates=candidates,
    refusal=refusal,
    play=play,
)
