"""Playing a sampled deal out by simple rules, which never look at a card before it turns up.

It keeps to the book's rules, with any limit on redeals.
"""

from itertools import pairwise

from game.core.cards import BACK, PACK
from game.games.klondike.ai.board import UP, Board, Play
from game.games.klondike.ai.card_bits import BIT, BITS, FIRSTS, KINGS, NEXT, following
from game.search.card_bits import Mask, single_bits

# A loss scores up to this share of a win, by the cards that moved. That steadies the race.
PROGRESS = 0.3
_LOW = (1 << 8) - 1  # aces and twos


class Rollout:
    def __init__(self, board: Board) -> None:
        seen = {*board.up, *board.stock.cards, *(card for run in board.runs for card in run)}
        self.unseen = [BIT[card] for card in PACK if card not in seen]
        self._up, self._laps = BITS.mask(board.up), board.stock.redeals or 0
        self._shown = sum(map(BITS.mask, board.runs))
        self._gaps = board.runs.count([])
        # A deal is an order of the unseen cards: the columns' from the foot, then the stock's.
        self._depths = [depth for hidden in board.downs for depth in range(len(hidden))]
        self._over: dict[Mask, int] = {}  # by covering card: where in a deal the next one is
        count = 0
        for hidden, run in zip(board.downs, board.runs, strict=True):
            if hidden:
                self._over[BIT[run[0]]] = (count := count + len(hidden)) - 1
        self._bases = BITS.mask(run[0] for run in board.runs if run)
        pairs = [(BIT[host], BIT[card]) for run in board.runs for host, card in pairwise(run)]
        self._on_first = sum(card for host, card in pairs if host & FIRSTS)
        self._on_second = sum(card for host, card in pairs if not host & FIRSTS)
        row = [BIT[card] for card in board.stock.cards if card != BACK]
        self._talon, self._stock = row[: board.stock.turned], row[board.stock.turned :][::-1]

    def play_out(self, first: Play, deal: list[Mask]) -> float:
        """1 for a win. A race spends its time here, so it is one piece."""
        up, shown, bases, gaps, laps = self._up, self._shown, self._bases, self._gaps, self._laps
        on_first, on_second, depths = self._on_first, self._on_second, self._depths
        over, talon, stock = self._over.copy(), self._talon[:], self._stock + deal[len(depths) :]
        due, covers, out = following(up), sum(over), up | shown ^ bases
        card, goes_up, is_first = BIT.get(first.card, 0), first.onto == UP, True
        while covers or talon or stock:
            covered = ((on_first | on_first >> 1) & FIRSTS) << 4
            tops = shown & ~(covered | ((on_second | on_second >> 1) & FIRSTS) << 5)
            firsts = (tops & FIRSTS) * 3 >> 4
            fitting = firsts | (tops >> 1 & FIRSTS) * 3 >> 4
            if gaps:
                fitting |= KINGS & ~(bases ^ covers)
            top = talon[-1] if talon else 0
            if is_first:
                is_first = False
                if BIT.get(first.onto, FIRSTS) & ~FIRSTS:
                    firsts = 0
            elif cards := covers & (fitting | due & tops):
                card = cards
                if cards & cards - 1:
                    card = max(single_bits(cards), key=lambda it: depths[over[it]])
                goes_up = bool(card & due & tops)
            else:
                card, goes_up, waiting, is_last = 0, True, bases | top, not (stock or laps)
                cards = due & (tops | top)
                while cards and not card:
                    cards ^= (it := cards & -cards)
                    twins = ((it | it >> 1) & FIRSTS) * 3
                    # A card stays down to be built on, until its going up does some good.
                    if (
                        is_last
                        or it & (_LOW | bases)
                        or not twins >> 4 & ~(out | due)
                        or NEXT[it] & waiting
                        or (it == top and not it & fitting)
                        or (it != top and (twins & waiting or twins << 4 & due))
                    ):
                        card = it
                if not card:
                    wants_gap = is_last or (not gaps and KINGS & (covers | top))
                    cards = (fitting & bases if wants_gap else 0) or fitting & top
                    card, goes_up = cards & -cards, False
            if not card:
                if not stock:
                    if not (laps and talon):
                        return PROGRESS * out.bit_count() / len(PACK)
                    laps, stock, talon = laps - 1, talon[::-1], []
                talon.append(stock.pop())
                continue
            if goes_up:
                up, due, shown = up | card, due ^ card | NEXT[card], shown & ~card
                on_first, on_second = on_first & ~card, on_second & ~card
                if card & out:
                    gaps += bool(card & KINGS)
                    continue
            else:
                shown |= card
                if card & KINGS:
                    gaps -= 1
                elif card & firsts:
                    on_first |= card
                else:
                    on_second |= card
            out |= card
            if card == top:
                talon.pop()
            elif card & covers:
                below = deal[place := over[card]]
                bases, shown, covers = bases ^ card | below, shown | below, covers ^ card
                if depths[place]:
                    over[below], covers = place - 1, covers | below
            else:
                bases, gaps = bases ^ card, gaps + 1
        return 1
