"""The overhand shuffle, with one suit, so that the mixing can be followed."""

from game.core.cards import Cards, of_suit
from game.core.shuffle import SplitMix64
from game.learn.basics.pack_operations import drop_in, still_together
from game.learn.card_arrangements import LessonPile, pack_in_hands, two_hands
from game.learn.lesson_script import (
    Lesson,
    LessonPart,
    LessonStep,
    PictureDrawer,
    Script,
    ScriptSection,
)
from game.words import Message, msg

LIFTED, PACKET = 6, 2


def shuffling(seed: int) -> Script:
    rng, pack = SplitMix64(seed, "overhand"), of_suit("H")
    yield LessonStep(
        msg("""These cards are in order, so anyone can tell what comes next. That would not be fair!
            Shuffling mixes them up."""),
        _see_through(pack, ()),
        {"next": msg("Teach me")},
    )
    words = msg("Hold the pack loosely, on its long edge. With your other hand, lift about half.")
    pack = yield from _shuffle_once(pack, rng, words, is_see_through=False)
    for words in (
        msg("""That was one overhand shuffle. With see-through cards you can tell that once is not
            enough. Lift again!"""),
        msg("Better! Each shuffle parts more neighbours. Once more."),
    ):
        pack = yield from _shuffle_once(pack, rng, words, is_see_through=True)
    return LessonStep(
        msg("""Well shuffled! Of the 12 pairs of neighbours, you parted {n}. A whole pack is bigger,
            so shuffle it many more times.""").with_args(n=12 - still_together(pack)),
        _see_through(pack, ()),
        sound="win",
    )


def _shuffle_once(
    pack: Cards, rng: SplitMix64, words: Message, *, is_see_through: bool
) -> ScriptSection[Cards]:
    show = _see_through if is_see_through else _on_edge
    yield LessonStep(words, show(pack, ()), {"next": msg("Lift half")}, sound="slide")
    pack, lifted = pack[:-LIFTED], pack[-LIFTED:]
    words = msg("Drop the lifted cards back in among the rest, a few at a time.")
    while lifted:
        yield LessonStep(words, show(pack, lifted), {"next": msg("Drop a few")}, sound="slide")
        # They never go to the very bottom, which is where they came from.
        pack, lifted = drop_in(lifted[:PACKET], pack, rng.below(len(pack))), lifted[PACKET:]
        words = msg("And a few more.") if len(lifted) > PACKET else msg("And the last few.")
    yield LessonStep(None, show(pack, ()), seconds=0.6, sound="slide")
    return pack


def _hands(pack: Cards, lifted: Cards) -> tuple[LessonPile, LessonPile]:
    return (
        LessonPile(
            "lifted", lifted, msg("Lifting hand"), pick="next" if lifted else "", on_edge=True
        ),
        LessonPile("pack", pack, msg("Holding hand"), pick="" if lifted else "next", on_edge=True),
    )


def _on_edge(pack: Cards, lifted: Cards) -> PictureDrawer:
    return pack_in_hands(*reversed(_hands(pack, lifted)))


def _see_through(pack: Cards, lifted: Cards) -> PictureDrawer:
    return two_hands(*(pile._replace(facing="see-through") for pile in _hands(pack, lifted)))


LESSON = Lesson(
    "shuffling",
    msg("Shuffling"),
    msg("Mix the pack with the overhand shuffle."),
    (LessonPart(shuffling),),
    "9H 2H KH 5H",
    (
        msg("Hold the pack loosely in one hand, on its long edge."),
        msg("Lift about half of it with your other hand."),
        msg("Drop those cards back in among the rest, a few at a time."),
        msg("Do it again, and again, many times."),
        msg("Tap the edges on the table to square the pack."),
    ),
)
