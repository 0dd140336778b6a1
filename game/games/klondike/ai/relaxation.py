"""A relaxed version of Klondike, which needs no search because every card moves as soon as it can.

In it a host takes any number of cards, even after the host has gone up, and a gap takes any number
of kings. Only a choice (`choices.py`) can hold a move back. No move can then spoil another, so if
this game gets stuck, so does every real game that makes those choices.

The relaxed game does not cover the rule `any_in_gap`.
"""

from itertools import pairwise

from game.games.klondike.ai.board import MutablePiles
from game.games.klondike.ai.card_bits import (
    ACES,
    ALL,
    BIT,
    BITS,
    FIRST_TWINS,
    KINGS,
    NEXT_IN_SUIT,
    next_to_go_up,
    with_twins,
)
from game.games.klondike.ai.choices import (
    AFTER_TWIN_SHIFT,
    AVOIDS_SHIFT,
    RESTS_SHIFT,
    Choices,
    cards_by_host,
    kings_before,
    rests_after_twin,
    rests_on,
)
from game.search.card_bits import Mask, single_bits

# A move is a card and the hosts that it may rest on. A card that goes up has no hosts, and a king
# that goes into a gap has its own bit in their place.
RelaxedMove = tuple[Mask, Mask]


class RelaxedGame:
    """The start of a relaxed game, which can be played many times under different choices."""

    def __init__(self, piles: MutablePiles) -> None:
        self.split_runs = bool(piles.options["split_runs"])
        self.take_back = bool(piles.options["take_back"])
        self.stock = piles.stock
        self.stock_order = [BIT[card] for card in piles.stock.cards]
        columns = [
            [BIT[card] for card in hidden + run[:1]]
            for hidden, run in zip(piles.face_down, piles.runs, strict=True)
            if run
        ]
        # This maps each base and face-down card to the card under it, or to 0 at a column's foot.
        self.card_under = {
            card: under for column in columns for under, card in pairwise([0, *column])
        }
        # This maps each host in a run to the card that lies on it.
        self.card_on = {BIT[host]: BIT[card] for run in piles.runs for host, card in pairwise(run)}
        self.bases = sum(column[-1] for column in columns)
        self.kings_at_foot = sum(column[0] for column in columns) & KINGS
        self.gaps = len(piles.runs) - len(columns)
        self.up = BITS.mask(piles.up)
        self.next_up = next_to_go_up(self.up)
        # The runs on the table have made these choices already.
        self.choices_on_table = sum(
            rests_on(card, host) | rests_after_twin(with_twins(card) ^ card, host)
            for host, card in self.card_on.items()
        )
        # When cards are drawn singly, it is best to take each one as early as possible, so the game
        # can draw for real and keep to a limit on redeals. Otherwise it uses `_ever_reachable`.
        self.simulates_draws = self.stock.draw_size == 1 and self.stock.redeals_left is not None

    def play(self, choices: Choices) -> list[RelaxedMove] | None:
        """Return the moves until no card is left to move, or None if the game gets stuck first.

        The search for conflicts spends most of its time here, so this is one long function that
        makes few calls. Each name that ends in `first` or `second` is a set of cards, and says
        something about the first or the second host of each of them.
        """
        rests_on_first, rests_on_second = cards_by_host(choices >> RESTS_SHIFT)
        after_twin_on_first, after_twin_on_second = cards_by_host(choices >> AFTER_TWIN_SHIFT)
        avoids_first, avoids_second = cards_by_host(choices >> AVOIDS_SHIFT)
        may_use_first = ~(avoids_first | rests_on_second | ACES)
        may_use_second = ~(avoids_second | rests_on_first | ACES)
        king_order = [(king, kings_before(king, choices)) for king in single_bits(KINGS)]

        card_under = self.card_under
        split_runs = self.split_runs
        take_back = self.take_back
        up = self.up
        next_up = self.next_up
        bases = self.bases
        gaps = self.gaps
        moved = up + sum(self.card_on.values())
        hosts = bases | moved ^ up  # A card never leaves this set, even when it goes up.
        never_hosts = 0 if take_back else up
        taken_back = 0
        kings_with_gap = 0
        talon = self.stock_order[: self.stock.talon_size]
        stock = self.stock_order[self.stock.talon_size :][::-1]
        redeals_left = self.stock.redeals_left
        if self.simulates_draws:
            reachable = talon[-1] if talon else 0
        else:
            reachable = self._ever_reachable(moved)
        moves: list[RelaxedMove] = []
        have_foundations_or_gaps_changed = True

        while moved | self.kings_at_foot != ALL:
            if have_foundations_or_gaps_changed:
                not_up = ALL ^ up
                waits_for_twin = (not_up & FIRST_TWINS) << 1 | not_up >> 1 & FIRST_TWINS
                if gaps:
                    kings_with_gap = 0
                    for king, earlier_kings in king_order:
                        if (earlier_kings & not_up).bit_count() < gaps:
                            kings_with_gap |= king
                    kings_with_gap &= ~(self.kings_at_foot & not_up)
                have_foundations_or_gaps_changed = False

            # Find the cards that may rest, and those that may go up.
            has_first = (hosts & FIRST_TWINS) * 3 >> 4
            has_second = (hosts >> 1 & FIRST_TWINS) * 3 >> 4
            fits_first = has_first & may_use_first
            fits_second = has_second & may_use_second
            blocks_first = rests_on_first & not_up
            blocks_second = rests_on_second & not_up
            if taken_back:
                fits_first |= (taken_back & FIRST_TWINS) * 3 >> 4
                fits_second |= (taken_back >> 1 & FIRST_TWINS) * 3 >> 4
            if split_runs:
                # A card can get out of the way by crossing to its other host.
                blocks_first &= ~has_second
                blocks_second &= ~has_first
                waits_for_twin &= ~(has_first & has_second)
            fits_first &= ~(after_twin_on_first & waits_for_twin)
            fits_second &= ~(after_twin_on_second & waits_for_twin)
            may_rest = fits_first | fits_second | kings_with_gap
            blocked_firsts = ((blocks_first | blocks_first >> 1) & FIRST_TWINS) << 4
            blocked_seconds = ((blocks_second | blocks_second >> 1) & FIRST_TWINS) << 5
            may_go_up = next_up & ~(blocked_firsts | blocked_seconds)

            if cards := may_go_up & (moved | bases | reachable):
                card = cards & -cards
                moves.append((card, 0))
                up |= card
                next_up = next_up ^ card | NEXT_IN_SUIT[card]
                have_foundations_or_gaps_changed = True
                if card & moved:
                    continue
            elif cards := may_rest & (bases | reachable):
                card = cards & -cards
                first_host = (with_twins(card) & FIRST_TWINS) << 4
                its_hosts = first_host if card & fits_first else 0
                if card & fits_second:
                    its_hosts |= first_host << 1
                moves.append((card, its_hosts or card))
                hosts |= card
            elif cards := may_rest & moved & ~(hosts | never_hosts):
                # These cards went straight up, but they could have rested on the way.
                hosts |= cards
                continue
            elif take_back and (
                cards := (has_first | has_second | kings_with_gap) & up & ~taken_back
            ):
                hosts |= cards
                taken_back |= cards
                continue
            elif self.simulates_draws:
                # Nothing can move, so draw until the top of the talon can.
                while not reachable & (may_rest | may_go_up):
                    if not stock:
                        if not (redeals_left and talon):
                            return None
                        redeals_left -= 1
                        stock = talon[::-1]
                        talon = []
                    reachable = stock.pop()
                    talon.append(reachable)
                continue
            else:
                return None

            # The card has moved for the first time, which uncovers whatever was under it.
            moved |= card
            if card & bases:
                bases ^= card | card_under[card]
                hosts |= card_under[card]
                if not card_under[card]:
                    gaps += 1
                    have_foundations_or_gaps_changed = True
            elif self.simulates_draws:
                talon.pop()
                reachable = talon[-1] if talon else 0
            else:
                reachable = self._ever_reachable(moved)
        return moves

    def _ever_reachable(self, moved: Mask) -> Mask:
        """Return the cards that might come to the top of the talon, if any of `moved` were taken.

        It may include cards that a real game cannot reach, but it leaves out none that one can.
        """
        draw_size = self.stock.draw_size
        talon_size = self.stock.talon_size
        has_redeal = self.stock.redeals_left != 0
        reachable = taken_count = previous = 0
        for number, card in enumerate(self.stock_order, 1):
            if card & moved:
                reachable |= previous  # Taking a card uncovers the one that was drawn before it.
                taken_count += 1
            elif (
                # The card can end a draw in a later pass, or it ends one in this pass.
                (has_redeal and number % draw_size <= taken_count)
                or number in range(talon_size, number + 1, draw_size)
            ):
                reachable |= card
            previous = card
        # The last card of the stock always ends a draw.
        return (reachable | previous) & ~moved
