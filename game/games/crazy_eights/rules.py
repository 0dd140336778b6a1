"""The rules of Crazy Eights: match the top discard by suit or rank, or play a wild eight.

Under the option `stack_twos`, a two does not make the next player draw at once. It starts a *debt*
of two cards, which that player either takes, or passes on with two more by playing another two.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from game.core import STOCK, Game, Move, Option, Options, Score, State, Table, hand, shown
from game.core.cards import ACE_LOW, SUITS, Card, Cards, rank, suit
from game.games.crazy_eights import INFO, words
from game.words import Reason, common

DISCARDS = "discards"
WILD = "8"
# These three ranks have their actions only under the option `action_cards`.
DRAW_TWO = "2"
SKIP = "Q"
REVERSE = "A"
# Without a limit on the reshuffles in a hand, the same few cards could go round for ever.
MAX_RESHUFFLES = 20


class Facts(NamedTuple):
    named_suit: str = ""  # This suit was named with the eight that is on top of the discards.
    direction: int = 1  # It is 1 while play goes clockwise, and -1 while it goes anticlockwise.
    cards_drawn: int = 0  # The seat in turn has drawn this many cards in this turn.
    passes: int = 0  # This many players in a row have passed with nothing left to draw.
    debt: int = 0  # The seat in turn must take this many cards, unless it plays a two.


def twos_stack(options: Options) -> bool:
    return bool(options["action_cards"] and options["stack_twos"])


def points(card: Card) -> int:
    """Return what a card left in a loser's hand scores for the winner."""
    return 50 if rank(card) == WILD else min(ACE_LOW[card], 10)


def hand_points(cards: Iterable[Card]) -> int:
    return sum(map(points, cards))


def top_card(state: State[Facts]) -> Card:
    return state.pile(DISCARDS)[-1]


def suit_to_follow(state: State[Facts]) -> str:
    return state.facts.named_suit or suit(top_card(state))


def is_playable(state: State[Facts], card: Card) -> bool:
    """Return whether the card may go on the discards."""
    if state.facts.debt:
        return rank(card) == DRAW_TWO
    return rank(card) in (WILD, rank(top_card(state))) or suit(card) == suit_to_follow(state)


def next_seat(state: State[Facts], steps: int = 1) -> int:
    """Return the seat that is this many steps from the mover in the direction of play."""
    return (state.mover + steps * state.facts.direction) % state.players


def seat_after(state: State[Facts], card: Card) -> int:
    """Return the seat that has the turn once the mover has played this card."""
    if rank(card) == DRAW_TWO and twos_stack(state.options):
        return next_seat(state)
    return seat_to_match(state, card)


def seat_to_match(state: State[Facts], card: Card) -> int:
    """Return the seat that must match this card, supposing that nobody stacks a two on it."""
    steps_by_rank = {DRAW_TWO: 2, SKIP: 2, REVERSE: -1} if state.options["action_cards"] else {}
    return next_seat(state, steps_by_rank.get(rank(card), 1))


def reshuffles_left(state: State[Facts]) -> int:
    return MAX_RESHUFFLES - state.shuffle_count if state.options["reshuffle"] else 0


def has_stock(state: State[Facts]) -> bool:
    """Return whether there is a card to draw, in the stock or by reshuffling the discards."""
    if state.pile(STOCK):
        return True
    return bool(reshuffles_left(state)) and len(state.pile(DISCARDS)) > 1


def start(table: Table[Facts]) -> None:
    """Deal the hands, and turn up the first discard."""
    state = table.state
    table.deal_round(each=7 if state.options["seven_cards"] and state.players == 2 else 5)
    table.pause()
    table.shift("starter", state.dealer, table.state.off_top(STOCK), STOCK, DISCARDS)


def candidates(state: State[Facts]) -> Iterator[Move]:
    """Yield every move that may be legal. `refusal` decides which of them are."""
    for card in state.hand_of(state.mover):
        if is_playable(state, card):
            yield Move("play", (card,))
        if rank(card) == WILD:
            yield from (Move("play", (card, named_suit)) for named_suit in SUITS)
    yield Move("draw")
    yield Move("pass")


def refusal(state: State[Facts], move: Move) -> Reason | None:
    """Return why the move is illegal, or None if it is legal."""
    if move.verb == "play":
        return _why_not_play(state, move.card, move.letter)
    if state.facts.debt:
        return None if move.verb == "draw" else words.DRAW_THE_DEBT(count=state.facts.debt)
    playable = [card for card in state.hand_of(state.mover) if is_playable(state, card)]
    if move.verb == "draw":
        if playable and not state.options["free_draw"]:
            return words.PLAY_BEFORE_DRAWING(card=playable[0])
        return _why_no_more_cards(state)
    if playable:
        return words.PLAY_BEFORE_PASSING(card=playable[0])
    if _why_no_more_cards(state):
        return None  # A player who can neither play nor draw may pass.
    limit = state.options.number("draw_limit")
    return words.DRAW_TO_LIMIT(count=limit) if limit else words.DRAW_BEFORE_PASSING()


def _why_not_play(state: State[Facts], card: Card, named_suit: str) -> Reason | None:
    held = state.hand_of(state.mover)
    top = top_card(state)
    if card not in held:
        return common.NOT_IN_HAND(card=card)
    if not is_playable(state, card):
        if state.facts.debt:
            return words.ONLY_A_TWO(count=state.facts.debt)
        if rank(top) == WILD:
            return words.NOT_THE_SUIT(suit=suit_to_follow(state))
        return words.NO_MATCH(card=card, top=top)
    if rank(card) != WILD:
        return words.ONLY_EIGHTS_NAME() if named_suit else None
    if len(held) == 1:
        return words.LAST_EIGHT() if named_suit else None
    return None if named_suit else words.NAME_A_SUIT()


def _why_no_more_cards(state: State[Facts]) -> Reason | None:
    """Return why the mover can draw no more cards in this turn, or None if they can."""
    if not has_stock(state):
        if not state.options["reshuffle"]:
            return words.STOCK_GONE()
        if reshuffles_left(state):
            return words.NOTHING_TO_SHUFFLE()
        return words.NO_MORE_SHUFFLES(count=MAX_RESHUFFLES)
    if 0 < state.options.number("draw_limit") <= state.facts.cards_drawn:
        return words.DRAWN_ENOUGH(count=state.facts.cards_drawn)
    return None


def play(table: Table[Facts], move: Move) -> None:
    if move.verb == "play":
        _play_card(table, move.card, move.letter)
    elif table.state.facts.debt:
        _take_debt(table)
    elif move.verb == "draw":
        _draw_card(table, "draw", table.state.mover)
        facts = table.state.facts
        table.set_facts(facts._replace(cards_drawn=facts.cards_drawn + 1))
    else:
        _pass(table)


def _play_card(table: Table[Facts], card: Card, named_suit: str) -> None:
    seat = table.state.mover
    debt = table.state.facts.debt
    table.shift("play", seat, [card], hand(seat), DISCARDS)
    table.set_facts(Facts(named_suit, table.state.facts.direction))
    if named_suit:
        table.announce("name", seat, suit=named_suit)
    if not table.state.hand_of(seat):
        table.announce("out", seat)
        _finish_hand(table, [seat], words.WENT_OUT(seat=seat))
        return
    next_mover = seat_after(table.state, card)
    if rank(card) == DRAW_TWO and twos_stack(table.state.options):
        table.set_facts(table.state.facts._replace(debt=debt + 2))
        table.announce("debt", seat, other=next_mover, number=debt + 2)
    elif table.state.options["action_cards"]:
        _apply_action(table, rank(card))
    table.give_turn(next_mover)


def _apply_action(table: Table[Facts], action: str) -> None:
    """Carry out the action of the rank just played, if it has one. The caller gives the turn."""
    state = table.state
    victim = next_seat(state)
    if action == REVERSE and state.players > 2:
        table.announce("reverse", state.mover)
        table.set_facts(state.facts._replace(direction=-state.facts.direction))
    if action == DRAW_TWO:
        for _ in range(2):
            if has_stock(table.state):
                table.pause()
                _draw_card(table, "penalty", victim)
    if action in (DRAW_TWO, SKIP):
        table.announce("skip", victim, other=state.mover)


def _take_debt(table: Table[Facts]) -> None:
    """Make the mover draw the debt, as far as the stock goes, and miss the turn."""
    before = table.state
    seat = before.mover
    for _ in range(before.facts.debt):
        if has_stock(table.state):
            _draw_card(table, "penalty", seat)
    taken = len(table.state.hand_of(seat)) - len(before.hand_of(seat))
    table.announce("paid" if taken else "skip", seat, number=taken)
    table.set_facts(before.facts._replace(debt=0))
    table.give_turn(next_seat(before))


def _draw_card(table: Table[Facts], event_kind: str, seat: int) -> None:
    """Give the seat one card, after reshuffling the discards if the stock is empty."""
    if not table.state.pile(STOCK):
        table.shift("reshuffle", seat, table.state.pile(DISCARDS)[:-1], DISCARDS, STOCK)
        table.shuffle(STOCK, "reshuffle")
        table.pause()
    table.shift(event_kind, seat, table.state.off_top(STOCK), STOCK, hand(seat))


def _pass(table: Table[Facts]) -> None:
    """Pass the turn on or, if every player has passed in a row, end the hand as blocked."""
    state = table.state
    table.announce("pass", state.mover)
    # A pass at the draw limit does not count towards a block, as there are still cards to draw.
    passes = 0 if has_stock(state) else state.facts.passes + 1
    table.set_facts(state.facts._replace(cards_drawn=0, passes=passes))
    if passes < state.players:
        table.give_turn(next_seat(state))
        return
    winners = fewest_cards(_hands(state))
    table.announce("blocked", state.mover)
    fewest = len(state.hand_of(winners[0]))
    _finish_hand(table, winners, words.BLOCKED(seats=winners, count=fewest))


def _hands(state: State[Facts]) -> dict[int, Cards]:
    return {seat: state.hand_of(seat) for seat in state.seats}


def fewest_cards(hands: Mapping[int, Cards]) -> tuple[int, ...]:
    """Return the seats that win a blocked hand."""
    fewest = min(map(len, hands.values()))
    return tuple(seat for seat, cards in hands.items() if len(cards) == fewest)


def _finish_hand(table: Table[Facts], winners: Sequence[int], reason: Reason) -> None:
    """End the match or, if it is scored, show the hands and score them."""
    state = table.state
    if not state.options["target"]:
        table.end(winners, reason)
        return
    table.pause()
    for seat in state.seats:
        table.shift("show", seat, state.hand_of(seat), hand(seat), shown(seat))
    score_hand(table, winners, _hands(state))


def score_hand(table: Table[Facts], winners: Sequence[int], hands: Mapping[int, Cards]) -> None:
    """Give each winner the points in the losers' hands."""
    table.end_hand(
        Score(winner, hand_points(cards), words.CARDS_LEFT(seat=seat))
        for winner in winners
        for seat, cards in hands.items()
        if seat not in winners
    )
    if max(table.state.scores) >= table.state.options.number("target"):
        table.end_on_points()


GAME = Game(
    info=INFO,
    words=words.WORDS,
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
