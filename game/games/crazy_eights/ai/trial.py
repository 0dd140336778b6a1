"""Plays a dealt-out hand to its end, fast. Tests hold it to the real rules."""

from collections.abc import Callable

from game.core.cards import PACK, PLACE, of_rank
from game.core.state import State
from game.games.crazy_eights import rules
from game.games.crazy_eights.ai.bits import (
    EIGHTS,
    EVERY_CARD,
    FITS,
    NAMED,
    PLAIN_SUITS,
    bits,
    call_of,
    places,
)
from game.games.crazy_eights.rules import Facts

Play = tuple[int, int]  # a card's bit, and the call it leaves
DRAW: Play = (0, 0)

TWOS, QUEENS, ACES = (bits(of_rank(each)) for each in (rules.DRAW_TWO, rules.SKIP, rules.REVERSE))


def habit(held: int, playable: int) -> Play:
    """How everyone plays in a trial: the longest suit first, and eights last."""
    plain = playable & ~EIGHTS
    longest = chosen = -1
    for number, in_suit in enumerate(PLAIN_SUITS):
        if (plain & in_suit or not plain) and (length := (held & in_suit).bit_count()) > longest:
            longest, chosen = length, number
    if not plain:
        return playable & -playable, NAMED + chosen
    place = (plain & PLAIN_SUITS[chosen]).bit_length() - 1
    return 1 << place, place


class Trial:
    """The public side of a position, from which any number of deals can be played out."""

    def __init__(self, state: State[Facts], shuffle: Callable[[list[int]], None]) -> None:
        self._state = state
        self._shuffle = shuffle
        self._top = 1 << PLACE[rules.top_card(state)]
        self._call = call_of(rules.top_card(state), state.facts.named)
        self._limit = state.options.number("draw_limit") or len(PACK)
        self._reshuffles = rules.reshuffles_left(state)
        self._actions = TWOS | QUEENS | ACES if state.options["action_cards"] else 0

    def play_out(self, first: Play, hands: list[int], stock: list[int]) -> list[int]:
        """Make the first move, go on by habit, and return the hands as they end."""
        hands, stock, players = hands[:], stock[:], len(hands)
        seat, (_, direction, drawn, passes) = self._state.mover, self._state.facts
        top, call, limit, actions = self._top, self._call, self._limit, self._actions
        reshuffles = self._reshuffles

        def restock() -> bool:
            nonlocal reshuffles
            if reshuffles and (under := EVERY_CARD - sum(hands) - top):
                reshuffles -= 1
                stock.extend(1 << place for place in places(under))
                self._shuffle(stock)
            return bool(stock)

        card, next_call = first
        while True:
            if card:
                hands[seat] ^= card
                if not hands[seat]:
                    return hands
                top, call, drawn, passes = card, next_call, 0, 0
                if card & actions & ACES:
                    direction = -direction  # with two players both ways are the same
                seat = (seat + direction) % players
                if card & actions and not card & ACES:
                    for _ in range(2 if card & TWOS else 0):
                        if stock or restock():
                            hands[seat] |= stock.pop()
                    seat = (seat + direction) % players
            elif drawn < limit and (stock or restock()):
                hands[seat] |= stock.pop()
                drawn += 1
            else:
                has_stock = stock or (reshuffles and sum(hands) + top != EVERY_CARD)
                drawn, passes = 0, 0 if has_stock else passes + 1
                if passes == players:
                    return hands
                seat = (seat + direction) % players
            playable = hands[seat] & FITS[call]
            if playable & (playable - 1) or playable & EIGHTS:
                card, next_call = habit(hands[seat], playable)
            else:  # one plain card or none, as on most turns
                card, next_call = playable, playable.bit_length() - 1
