"""An easier game that needs no search: every card moves as soon as it can.

A host takes any number of cards, even after it has gone up, unless a choice (`choices.py`) says
otherwise. No move can then spoil another, so if this game sticks, so does every real one that
makes those choices. It knows nothing of `any_in_gap`.
"""

from itertools import pairwise

from game.games.klondike.ai.board import Board
from game.games.klondike.ai.card_bits import (
    ACES,
    ALL,
    BIT,
    BITS,
    FIRSTS,
    KINGS,
    NEXT,
    following,
    with_twins,
)
from game.games.klondike.ai.choices import (
    AVOIDS_AT,
    FOLLOWS_AT,
    ON_SECOND,
    RESTS_AT,
    Choices,
    follows_twin,
    kings_before,
    rests,
)
from game.search.card_bits import Mask, single_bits

Step = tuple[Mask, Mask]  # a card, and the hosts open to it: none if it goes up, a king's own bit


class Timetable:
    def __init__(self, board: Board) -> None:
        self.stock, options = board.stock, board.options
        self.splits, self.take_back = bool(options["split_runs"]), bool(options["take_back"])
        self.row = [BIT[card] for card in board.stock.cards]
        piles = zip(board.downs, board.runs, strict=True)
        columns = [[BIT[card] for card in hidden + run[:1]] for hidden, run in piles if run]
        self.under = {card: below for it in columns for below, card in pairwise([0, *it])}
        self.bases = sum(column[-1] for column in columns)
        self.home_kings = sum(column[0] for column in columns) & KINGS
        self.gaps = len(board.runs) - len(columns)
        self.up = BITS.mask(board.up)
        self.due = following(self.up)
        self.guests = {BIT[host]: BIT[card] for run in board.runs for host, card in pairwise(run)}
        self.made = sum(  # the choices that the runs on the table have made already
            rests(card, host) | follows_twin(with_twins(card) ^ card, host)
            for host, card in self.guests.items()
        )
        # Drawing singly, the soonest moment to take a card is the best, so the laps can be kept to.
        self.keeps_time = self.stock.draw == 1 and self.stock.redeals is not None

    def steps(self, choices: Choices) -> list[Step] | None:
        """The moves until every card has left its place, or None if the game sticks first.

        The search spends its time here, so it is one piece. Names that end in 1 or 2 are about the
        first or the second of a card's two hosts.
        """
        rests1, rests2 = _halves(choices >> RESTS_AT)
        follows1, follows2 = _halves(choices >> FOLLOWS_AT)
        avoids1, avoids2 = _halves(choices >> AVOIDS_AT)
        may1, may2 = ~(avoids1 | rests2 | ACES), ~(avoids2 | rests1 | ACES)
        queue = [(king, kings_before(king, choices)) for king in single_bits(KINGS)]
        under, splits, take_back = self.under, self.splits, self.take_back
        up, due, bases, gaps = self.up, self.due, self.bases, self.gaps
        out = up + sum(self.guests.values())  # cards that have left their places
        shown, hostless = bases | out ^ up, 0 if take_back else up
        talon, stock = self.row[: self.stock.turned], self.row[self.stock.turned :][::-1]
        laps = self.stock.redeals
        in_reach = sum(talon[-1:]) if self.keeps_time else self._ever_in_reach(out)
        back = kings = 0  # cards taken back, and kings that have a gap
        steps: list[Step] = []
        has_changed = True
        while out | self.home_kings != ALL:
            if has_changed:
                low = ALL ^ up
                twin_low = (low & FIRSTS) << 1 | low >> 1 & FIRSTS
                if gaps:
                    kings = sum([it for it, ahead in queue if (ahead & low).bit_count() < gaps])
                    kings &= ~(self.home_kings & low)
                has_changed = False
            host1, host2 = (shown & FIRSTS) * 3 >> 4, (shown >> 1 & FIRSTS) * 3 >> 4
            fits1, fits2, pins1, pins2 = host1 & may1, host2 & may2, rests1 & low, rests2 & low
            if back:
                fits1 |= (back & FIRSTS) * 3 >> 4
                fits2 |= (back >> 1 & FIRSTS) * 3 >> 4
            if splits:  # a card can cross to its other host, to make way
                pins1 &= ~host2
                pins2 &= ~host1
                twin_low &= ~(host1 & host2)
            fits1 &= ~(follows1 & twin_low)
            fits2 &= ~(follows2 & twin_low)
            fitting = fits1 | fits2 | kings
            pinned = ((pins1 | pins1 >> 1) & FIRSTS) << 4 | ((pins2 | pins2 >> 1) & FIRSTS) << 5
            rising = due & ~pinned
            if cards := rising & (out | bases | in_reach):
                card = cards & -cards
                steps.append((card, 0))
                up, due, has_changed = up | card, due ^ card | NEXT[card], True
                if card & out:
                    continue
            elif cards := fitting & (bases | in_reach):
                card = cards & -cards
                first = (with_twins(card) & FIRSTS) << 4
                hosts = (first if card & fits1 else 0) | (first << 1 if card & fits2 else 0)
                steps.append((card, hosts or card))
                shown |= card
            elif cards := fitting & out & ~(shown | hostless):
                shown |= cards  # they went straight up, but could have rested on the way
                continue
            elif take_back and (cards := (host1 | host2 | kings) & up & ~back):
                shown, back = shown | cards, back | cards
                continue
            else:
                if not self.keeps_time:
                    return None
                while not in_reach & (fitting | rising):
                    if not stock:
                        if not (laps and talon):
                            return None
                        laps, stock, talon = laps - 1, talon[::-1], []
                    talon.append(in_reach := stock.pop())
                continue
            out |= card
            if card & bases:
                bases ^= card | under[card]
                shown |= under[card]
                if not under[card]:
                    gaps, has_changed = gaps + 1, True
            elif self.keeps_time:
                talon.pop()
                in_reach = talon[-1] if talon else 0
            else:
                in_reach = self._ever_in_reach(out)
        return steps

    def _ever_in_reach(self, out: Mask) -> Mask:
        """The cards that could come to the top, if any or all of those `out` had been taken."""
        draw, turned, has_lap = self.stock.draw, self.stock.turned, self.stock.redeals != 0
        found = taken = last = 0
        for count, card in enumerate(self.row, 1):
            if card & out:
                found, taken = found | last, taken + 1  # taking it bares the one before
            elif (has_lap and count % draw <= taken) or count in range(turned, count + 1, draw):
                found |= card
            last = card
        return (found | last) & ~out


def _halves(choices: Choices) -> tuple[Mask, Mask]:
    return choices & ALL, choices >> ON_SECOND & ALL
