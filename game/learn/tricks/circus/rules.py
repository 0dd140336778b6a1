"""The Circus Card Trick: the bottom card is the key, and a cut lays it on the chosen card."""

from collections.abc import Sequence
from functools import reduce
from typing import Literal, NamedTuple

from game.core.cards import PACK, Card, Cards
from game.learn.basics.pack_operations import cut, without

CARDS_PAST = 3  # This many are dealt after the chosen card, so that it seems to have been missed.

Verdict = Literal[
    "perfect",
    # The right card, but no wonder:
    "obvious", "plain", "lucky", "ran-out", "too-soon",
    # The wrong card:
    "no-key", "key-taken", "shuffled", "uncut", "not-dealt", "off-the-pack", "turned-key", "wrong",
]  # fmt: skip


class CircusPerformance(NamedTuple):
    """A shuffled pack, and all that the spectator did to it."""

    start: Cards
    place: int  # The place of the card that was taken.
    cuts: tuple[int, ...] = ()

    @property
    def chosen(self) -> Card:
        return self.start[self.place]

    @property
    def rest(self) -> Cards:
        return without(self.start, self.chosen)

    @property
    def took_the_key(self) -> bool:
        return self.place == len(self.start) - 1

    @property
    def key(self) -> Card:
        """The bottom card: the new one, if the spectator walked off with the first."""
        return self.rest[-1]

    @property
    def pack(self) -> Cards:
        return reduce(cut, self.cuts, (self.chosen, *self.rest))


# The next three functions are the performer's. They never see which card was chosen.


def needs_a_cut(cuts: Sequence[int]) -> bool:
    """Whether there is too little of the pack to deal past the card and still hold one back."""
    return sum(cuts) % len(PACK) < 1 + CARDS_PAST + 1


def deal_past(key: Card, pack: Cards) -> Cards:
    """Return the cards to deal face up: as far as the key, the one after it, and a few more."""
    return pack[: pack.index(key) + 2 + CARDS_PAST]


def card_after(key: Card, dealt: Cards) -> Card:
    return dealt[dealt.index(key) + 1]


class LearnersAttempt(NamedTuple):
    """How a learner's performance ended."""

    pack: Cards  # The pack before any card was dealt.
    key: Card  # The last card that was peeked at, if any.
    chosen: Card
    dealt: int
    turned: Card


def verdict(attempt: LearnersAttempt) -> Verdict:
    """Judge a performance. Of several mistakes the earliest is named, as the rest may follow."""
    pack, key, chosen, dealt, turned = attempt
    place = pack.index(chosen)
    is_keyed = pack[place - 1] == key
    tests: dict[Verdict, bool]
    if turned == chosen:
        tests = {
            "obvious": place == 0,
            "lucky": not is_keyed and key != chosen,
            "plain": place == dealt,
            "ran-out": dealt == len(pack),
            "too-soon": place == dealt - 1,
            "perfect": True,
        }
    else:
        tests = {
            "no-key": not key,
            "key-taken": key == chosen,
            "shuffled": not is_keyed,
            "uncut": place == 0,
            "not-dealt": place >= dealt,
            "off-the-pack": turned not in pack[:dealt],
            "turned-key": turned == key,
            "wrong": True,
        }
    return next(name for name, holds in tests.items() if holds)
