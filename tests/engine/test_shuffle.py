from collections import Counter
from itertools import permutations

import pytest

from game import Match
from game.core.cards import ACE_HIGH, ACE_LOW, PACK
from game.core.shuffle import SplitMix64, shuffled
from tests.engine.tables import wander


def chi_square(counts, cells):
    expected = sum(counts.values()) / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def test_the_generator_gives_splitmix64s_published_numbers():
    generator = SplitMix64(1234567)
    assert [generator.next() for _ in range(3)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
    ]


def test_every_order_of_four_cards_is_as_likely():
    counts = Counter(shuffled("abcd", seed, "deal") for seed in range(24_000))
    assert chi_square(counts, list(permutations("abcd"))) < 49.7  # p = 0.001 at 23 degrees


def test_every_card_is_as_likely_in_every_place():
    counts = Counter(it for seed in range(4000) for it in enumerate(shuffled(PACK, seed, "deal")))
    cells = [(place, card) for place in range(52) for card in PACK]
    assert 2400 < chi_square(counts, cells) < 2900  # 2,652 expected, give or take 73


@pytest.mark.parametrize(
    ("seed", "top"),
    [
        (0, "6S 4D TS 3S TC AS TD 3D 6D KH"),
        (7, "3H 6H KH JS 8S 5S 4S 3D KS TS"),
        (2**64 - 1, "2H 8C 4C 3H 2D 5S TD JH AC 4D"),
    ],
)
def test_a_seed_gives_the_same_deal_for_ever(seed, top):
    assert " ".join(Match.start("klondike", seed=seed).record.steps[0].shuffles[0][:10]) == top


def test_play_cannot_change_a_later_deal():
    decks = set()
    for way in range(3):
        for match in wander(Match.start("hearts", 4, seed=9), way, 53):
            last = match.record.steps[-1]
        decks.add((last.move, last.shuffles))
    assert decks == {("deal", (shuffled(PACK, 9, "deal", 2),))}


def test_undo_cannot_reroll_a_shuffle():
    match = Match.start("war", seed=1)
    match.play("flip")
    first = match.record.steps[-1]
    match.undo()
    match.play("flip")
    assert first.shuffles
    assert match.record.steps[-1] == first


@pytest.mark.parametrize(("game", "best"), [("hearts", ACE_HIGH), ("rummy", ACE_LOW)])
def test_the_draw_finds_the_dealer_and_ties_draw_again(game, best):
    ties = 0
    for seed in range(60):
        view = Match.start(game, 5, seed=seed).view(None)
        draws = [event for event in view.history if event.kind == "draw-for-deal"]
        drawing = set(view.seats)
        for count in range(draws[-1].number + 1):
            worth = {it.seat: best[it.cards[0]] for it in draws if it.number == count}
            assert set(worth) == drawing
            winning = (min if game == "rummy" else max)(worth.values())
            drawing = {seat for seat in worth if worth[seat] == winning}
        ties += draws[-1].number
        assert drawing == {view.dealer}
    assert ties


def test_naming_the_dealer_skips_the_draw_and_keeps_the_deck():
    drawn, named = Match.start("hearts", seed=4), Match.start("hearts", seed=4, dealer=2)
    assert named.record.steps[0].shuffles == drawn.record.steps[0].shuffles[-1:]
    assert named.turn == 3
