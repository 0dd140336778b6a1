"""Playing a sampled deal to its end by a simple policy, which never looks at a hidden card.

It plays by the book's rules, with any limited number of redeals. At each turn the policy takes the
first of these that it can:

1. Move a card off face-down cards, choosing the column that has the most of them.
2. Send a card up, if that does some good or no harm.
3. Empty a column, if a king is waiting for a gap or there is nothing left to draw.
4. Move the top card of the talon to a column.
5. Draw, after a redeal if the stock is empty.
"""

from itertools import pairwise

from game.core.cards import BACK, PACK
from game.games.klondike.ai.board import FOUNDATION, MutablePiles, Play
from game.games.klondike.ai.card_bits import (
    ACES,
    BIT,
    BITS,
    FIRST_TWINS,
    KINGS,
    NEXT_IN_SUIT,
    TWOS,
    next_to_go_up,
)
from game.search.card_bits import Mask, single_bits

# A loss scores up to this share of a win, by how many cards moved. That makes results less noisy.
MAX_LOSS_SCORE = 0.3
_ACES_AND_TWOS = ACES | TWOS


class Rollout:
    """A position as a player sees it, which can be played out under many different deals.

    A deal is an order of the cards in `unseen`. It lists the face-down cards of each column from
    the foot, and then the unseen cards of the stock from the bottom.
    """

    def __init__(self, piles: MutablePiles) -> None:
        seen = {*piles.up, *piles.stock.cards, *(card for run in piles.runs for card in run)}
        self.unseen = [BIT[card] for card in PACK if card not in seen]
        self._up = BITS.mask(piles.up)
        self._face_up = sum(map(BITS.mask, piles.runs))
        self._bases = BITS.mask(run[0] for run in piles.runs if run)
        self._gaps = piles.runs.count([])

        # For each face-down card of a deal, this is the number of cards under it.
        self._depths: list[int] = []
        # This maps each cover to the index, in a deal, of the card just under it.
        self._index_under: dict[Mask, int] = {}
        for hidden, run in zip(piles.face_down, piles.runs, strict=True):
            if hidden:
                self._depths += range(len(hidden))
                self._index_under[BIT[run[0]]] = len(self._depths) - 1

        pairs = [(BIT[host], BIT[card]) for run in piles.runs for host, card in pairwise(run)]
        self._on_first = sum(card for host, card in pairs if host & FIRST_TWINS)
        self._on_second = sum(card for host, card in pairs if not host & FIRST_TWINS)

        seen_in_stock = [BIT[card] for card in piles.stock.cards if card != BACK]
        self._talon = seen_in_stock[: piles.stock.talon_size]
        self._stock = seen_in_stock[piles.stock.talon_size :][::-1]
        self._redeals_left = piles.stock.redeals_left or 0

    def play_out(self, first_play: Play, deal: list[Mask]) -> float:
        """Make the first play and then follow the policy. Return 1 for a win, and less for a loss.

        Practice games spend most of their time here, so this is one long function that makes few
        calls.
        """
        next_up = next_to_go_up(self._up)
        face_up = self._face_up
        bases = self._bases
        moved = self._up | face_up ^ bases
        on_first = self._on_first  # These cards lie on their first host.
        on_second = self._on_second
        gaps = self._gaps
        depths = self._depths
        index_under = self._index_under.copy()
        covers = sum(index_under)
        talon = self._talon[:]
        stock = self._stock + deal[len(depths) :]
        redeals_left = self._redeals_left

        # Each turn chooses a card, which is 0 for a draw, and whether that card goes up.
        card = BIT.get(first_play.card, 0)
        goes_up = first_play.onto == FOUNDATION
        is_first_play = True
        # The game is as good as won once every card is in a run or up.
        while covers or talon or stock:
            taken_firsts = ((on_first | on_first >> 1) & FIRST_TWINS) << 4
            taken_seconds = ((on_second | on_second >> 1) & FIRST_TWINS) << 5
            tops = face_up & ~(taken_firsts | taken_seconds)
            fits_first = (tops & FIRST_TWINS) * 3 >> 4
            fits_column = fits_first | (tops >> 1 & FIRST_TWINS) * 3 >> 4
            if gaps:
                fits_column |= KINGS & ~(bases ^ covers)
            talon_top = talon[-1] if talon else 0

            if is_first_play:
                is_first_play = False
                if BIT.get(first_play.onto, 0) & ~FIRST_TWINS:
                    fits_first = 0  # The play names the card's second host.
            elif cards := covers & (fits_column | next_up & tops):
                if cards & (cards - 1):  # There is more than one card to choose from.
                    card = max(single_bits(cards), key=lambda cover: depths[index_under[cover]])
                else:
                    card = cards
                goes_up = bool(card & next_up & tops)
            else:
                card = 0
                goes_up = True
                waiting = bases | talon_top
                has_nothing_to_draw = not (stock or redeals_left)
                cards = next_up & (tops | talon_top)
                while cards and not card:
                    candidate = cards & -cards
                    cards ^= candidate
                    twins = ((candidate | candidate >> 1) & FIRST_TWINS) * 3
                    # A card stays in its column to be built on, unless one of these holds.
                    if (
                        has_nothing_to_draw
                        # It is too low to be needed as a host, or it leaves a gap.
                        or candidate & (_ACES_AND_TWOS | bases)
                        # No card that fits on it still needs a host.
                        or not twins >> 4 & ~(moved | next_up)
                        # The next card of its suit is waiting to follow it.
                        or NEXT_IN_SUIT[candidate] & waiting
                        # It is on the talon, and no column can take it.
                        or (candidate == talon_top and not candidate & fits_column)
                        # Its twin is waiting for its place, or one of its hosts is next to go up.
                        or (candidate != talon_top and (twins & waiting or twins << 4 & next_up))
                    ):
                        card = candidate
                if not card:
                    wants_gap = has_nothing_to_draw or (not gaps and KINGS & (covers | talon_top))
                    cards = fits_column & bases if wants_gap else 0
                    if not cards:
                        cards = fits_column & talon_top
                    card = cards & -cards
                    goes_up = False

            if not card:
                if not stock:
                    if not (redeals_left and talon):
                        return MAX_LOSS_SCORE * moved.bit_count() / len(PACK)
                    redeals_left -= 1
                    stock = talon[::-1]
                    talon = []
                talon.append(stock.pop())
                continue

            # Put the card in its new place.
            if goes_up:
                next_up = next_up ^ card | NEXT_IN_SUIT[card]
                face_up &= ~card
                on_first &= ~card
                on_second &= ~card
                if card & moved:
                    if card & KINGS:
                        gaps += 1
                    continue
            else:
                face_up |= card
                if card & KINGS:
                    gaps -= 1
                elif card & fits_first:
                    on_first |= card
                else:
                    on_second |= card

            # The card has moved for the first time, which uncovers whatever was under it.
            moved |= card
            if card == talon_top:
                talon.pop()
            elif card & covers:
                index = index_under[card]
                turned_up = deal[index]
                bases = bases ^ card | turned_up
                face_up |= turned_up
                covers ^= card
                if depths[index]:
                    index_under[turned_up] = index - 1
                    covers |= turned_up
            else:
                bases ^= card
                gaps += 1
        return 1
