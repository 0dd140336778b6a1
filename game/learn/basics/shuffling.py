"""The overhand shuffle, with one suit, so that the mixing can be followed."""

from game.core.cards import Cards, of_suit
from game.core.shuffle import Generator
from game.learn.basics.handling import drop_in, still_together
from game.learn.pictures import Pile, heaps, two_hands
from game.learn.script import Beat, Lesson, Part, Picture, Script, Steps

LIFTED, PACKET = 6, 2


def shuffling(seed: int) -> Script:
    luck, pack = Generator(seed, "overhand"), of_suit("H")
    yield Beat(
        "These cards are in order, so anyone can tell what comes next. That would not be fair!"
        " Shuffling mixes them up.",
        _see_through(pack, ()),
        {"next": "Teach me"},
    )
    words = "Hold the pack loosely, on its long edge. With your other hand, lift about half."
    pack = yield from _once(pack, luck, words, is_see_through=False)
    for words in (
        "That was one overhand shuffle. With see-through cards you can tell that once is"
        " not enough. Lift again!",
        "Better! Each shuffle parts more neighbours. Once more.",
    ):
        pack = yield from _once(pack, luck, words, is_see_through=True)
    return Beat(
        f"Well shuffled! Of the 12 pairs of neighbours, you parted {12 - still_together(pack)}."
        " A whole pack is bigger, so shuffle it many more times.",
        _see_through(pack, ()),
        sound="win",
    )


def _once(pack: Cards, luck: Generator, words: str, *, is_see_through: bool) -> Steps[Cards]:
    show = _see_through if is_see_through else _on_edge
    yield Beat(words, show(pack, ()), {"next": "Lift half"}, sound="card")
    pack, lifted = pack[:-LIFTED], pack[-LIFTED:]
    words = "Drop the lifted cards back in among the rest, a few at a time."
    while lifted:
        yield Beat(words, show(pack, lifted), {"next": "Drop a few"}, sound="card")
        # Never at the very bottom, which is where they came from.
        pack, lifted = drop_in(lifted[:PACKET], pack, luck.below(len(pack))), lifted[PACKET:]
        words = "And a few more." if len(lifted) > PACKET else "And the last few."
    yield Beat("", show(pack, ()), wait=0.6, sound="card")
    return pack


def _hands(pack: Cards, lifted: Cards) -> tuple[Pile, Pile]:
    return (
        Pile("lifted", lifted, "Lifting hand", pick="next" * bool(lifted), on_edge=True),
        Pile("pack", pack, "Holding hand", pick="next" * (not lifted), on_edge=True),
    )


def _on_edge(pack: Cards, lifted: Cards) -> Picture:
    return heaps(*reversed(_hands(pack, lifted)))


def _see_through(pack: Cards, lifted: Cards) -> Picture:
    return two_hands(*(pile._replace(look="glass") for pile in _hands(pack, lifted)))


LESSON = Lesson(
    "shuffling",
    "Shuffling",
    "Mix the pack with the overhand shuffle.",
    "9H 2H KH 5H",
    (Part("", "", shuffling),),
    (
        "Hold the pack loosely in one hand, on its long edge.",
        "Lift about half of it with your other hand.",
        "Drop those cards back in among the rest, a few at a time.",
        "Do it again, and again, many times.",
        "Tap the edges on the table to square the pack.",
    ),
)
