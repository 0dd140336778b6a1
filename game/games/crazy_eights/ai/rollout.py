"""Playing a sampled deal out, in a fast copy of the rules."""

from collections.abc import Callable

from game.core import Move, State
from game.core.cards import PACK, of_rank
from game.games.crazy_eights import rules
from game.games.crazy_eights.ai.card_bits import ALL, BITS, EIGHTS, FITS, SUIT, TWOS, call_of
from game.games.crazy_eights.rules import REVERSE, SKIP, Facts
from game.search.card_bits import Mask, single_bits

Play = tuple[Mask, Mask]  # a card, and the call it leaves
DRAW: Play = (0, 0)

QUEENS, ACES = BITS.mask(of_rank(SKIP)), BITS.mask(of_rank(REVERSE))


def play_of(state: State[Facts], move: Move) -> Play:
    """One eight is as good as another, so the lowest held stands for them all."""
    if move.verb == "draw":
        return DRAW
    card, eights = BITS.bit[move.card], BITS.mask(state.hand_of(state.mover)) & EIGHTS
    return eights & -eights if card & EIGHTS else card, call_of(move.card, move.letter)


def usual_play(held: Mask, playable: Mask) -> Play:
    """How everyone plays in a play-out: the longest suit first, and eights last."""
    plain, held = playable & ~EIGHTS, held & ~EIGHTS
    longest = chosen = -1
    for suit in SUIT.values():
        if (plain & suit or not plain) and (length := (held & suit).bit_count()) > longest:
            longest, chosen = length, suit
    if not plain:
        return playable & -playable, chosen & EIGHTS
    card = 1 << (plain & chosen).bit_length() - 1
    return card, card


class Rollout:
    """The public side of a position, from which any number of deals can be played out."""

    def __init__(self, state: State[Facts], shuffle: Callable[[list[Mask]], None]) -> None:
        self._state = state
        self._shuffle = shuffle
        self._top = BITS.bit[rules.top_card(state)]
        self._call = call_of(rules.top_card(state), state.facts.named)
        self._limit = state.options.number("draw_limit") or len(PACK)
        self._reshuffles = rules.reshuffles_left(state)
        self._actions = TWOS | QUEENS | ACES if state.options["action_cards"] else 0
        self._stacking = TWOS if rules.twos_stack(state.options) else 0

    def play_out(self, first: Play, hands: list[Mask], stock: list[Mask]) -> list[Mask]:
        """Make the first move, go on with the usual plays, and return the hands as they end."""
        hands, stock, players = hands[:], stock[:], len(hands)
        seat, (_, direction, drawn, passes, debt) = self._state.mover, self._state.facts
        top, call, limit, actions = self._top, self._call, self._limit, self._actions
        reshuffles, stacking = self._reshuffles, self._stacking

        def restock() -> bool:
            nonlocal reshuffles
            if reshuffles and (under := ALL - sum(hands) - top):
                reshuffles -= 1
                stock.extend(single_bits(under))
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
                if card & stacking:
                    debt += 2
                elif card & actions and not card & ACES:
                    for _ in range(2 if card & TWOS else 0):
                        if stock or restock():
                            hands[seat] |= stock.pop()
                    seat = (seat + direction) % players
            elif debt:
                for _ in range(debt):
                    if stock or restock():
                        hands[seat] |= stock.pop()
                seat, debt = (seat + direction) % players, 0
            elif drawn < limit and (stock or restock()):
                hands[seat] |= stock.pop()
                drawn += 1
            else:
                has_stock = stock or (reshuffles and sum(hands) + top != ALL)
                drawn, passes = 0, 0 if has_stock else passes + 1
                if passes == players:
                    return hands
                seat = (seat + direction) % players
            playable = hands[seat] & (TWOS if debt else FITS[call])
            if playable & (playable - 1) or playable & EIGHTS:
                card, next_call = usual_play(hands[seat], playable)
            else:  # one plain card or none, as on most turns
                card = next_call = playable
