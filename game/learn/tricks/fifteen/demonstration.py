"""The Fifteen Card Trick as it is done to you, and then with see-through cards."""

from collections.abc import Sequence
from functools import partial

from game.core.cards import Cards
from game.core.shuffle import SplitMix64
from game.learn.card_arrangements import LessonPile, columns, piles_side_by_side
from game.learn.lesson_script import NEXT, Lesson, LessonStep, Script, ScriptSection
from game.learn.tricks.fifteen import shared_steps
from game.learn.tricks.fifteen.perform import perform
from game.learn.tricks.fifteen.rules import (
    DEALT_DOWN,
    PILES,
    ROUNDS,
    FifteenPerformance,
    deal,
    round_with_pile_in_middle,
)
from game.learn.tricks.trick_parts import trick_parts
from game.words import Message, msg, sentences

QUESTIONS = (msg("Is your card in this pile?"), msg("Is it in this one?"), msg("Then is it here?"))
PATTER = (
    msg("Aha. Your thoughts are a bit foggy…"),
    msg("The fog is lifting…"),
    msg("Now I see it clearly!"),
)
SAID_YES = (
    msg("You said yes to the left pile."),
    msg("You said yes to the middle pile."),
    msg("You said yes to the right pile."),
)
# These say, round by round, why fewer places are possible.
AFTER_GATHERING = (
    msg("""I put that pile between the other two. So your card had to be in the middle row, in one
        of places 6 to 10."""),
    msg("Into the middle again! Whichever card you think of, by now it is in place 7, 8 or 9."),
    msg("""Into the middle once more. Whichever card you think of, it ends in place
        8, the very centre."""),
)


def demonstrate(seed: int) -> Script:
    rng, run = SplitMix64(seed, "gathering"), FifteenPerformance(shared_steps.packet_for(seed))
    yield LessonStep(
        msg("""I can read minds. Think of one of these cards. Don’t touch it, don’t say it. Just
            think, very hard."""),
        shared_steps.face_up(run.start),
        {"next": msg("I’ve got one")},
        screen_reader_text=shared_steps.read_out(run.start),
    )
    for patter in PATTER:
        yield from shared_steps.show_deal(run.packet)
        piles = deal(run.packet)
        played = round_with_pile_in_middle((yield from _ask(piles)), swapped=bool(rng.below(2)))
        run = run.with_round(played)
        yield LessonStep(patter, shared_steps.on_table(piles), seconds=0.6, sound="card")
        yield LessonStep(
            None, shared_steps.on_table(piles, gathered=played.order), seconds=1.2, sound="card"
        )
    if not run.candidates:
        return LessonStep(
            msg("""Oh, the fog is back! No card was in all three piles that you said yes to. It is
                easy to mix them up. Shall we try again?"""),
            shared_steps.face_up(run.packet),
        )
    return (yield from _reveal(run))


def _ask(piles: Sequence[Cards]) -> ScriptSection[int]:
    while True:
        for number, question in enumerate(QUESTIONS):
            picture, pile_text = (
                shared_steps.on_table(piles, shown=number),
                shared_steps.read_out(piles[number]),
            )
            if (
                yield LessonStep(
                    question,
                    picture,
                    shared_steps.YES_OR_NO,
                    screen_reader_text=pile_text,
                    sound="card",
                )
            ) == "yes":
                return number
        words = msg("""Not in any of them? It must be hiding! All fifteen are here,
            so let’s look again.""")
        yield LessonStep(words, shared_steps.on_table(piles), {"next": msg("Look again")})


def _reveal(run: FifteenPerformance) -> Script:
    packet = run.packet
    words = msg("You never told me your card. Say it out loud now, and I will find it.")
    yield LessonStep(
        words, shared_steps.counting(packet, 0, pick="next"), {"next": msg("Find it!")}
    )
    words = msg("Not this one… not this one…")
    for down in range(1, DEALT_DOWN + 1):
        yield LessonStep(words, shared_steps.counting(packet, down), seconds=0.5, sound="card")
    yield LessonStep(
        msg("Wait. This one feels warm…"), shared_steps.counting(packet, DEALT_DOWN), seconds=1.8
    )
    picture, replay = (
        shared_steps.counting(packet, DEALT_DOWN, is_turned=True),
        partial(explain_secret, run),
    )
    words = msg("You are thinking of {card:card}! Am I right?", card=packet[DEALT_DOWN])
    if (yield LessonStep(words, picture, shared_steps.YES_OR_NO, sound="turn")) == "yes":
        words = msg("Ta-da! And all you ever told me was yes or no. Shall I show you how?")
        return LessonStep(
            words, picture, marks={packet[DEALT_DOWN]: "lit"}, sound="win", secret=replay
        )
    words = msg("""How odd! That is the only card that was in all three piles you said yes to.
        Perhaps one answer slipped? The secret will show each of them.""")
    return LessonStep(words, picture, secret=replay)


def explain_secret(run: FifteenPerformance) -> Script:
    yield LessonStep(
        msg("""Here are the cards, see-through and numbered from the top. At first yours could have
            been any of the 15. I cannot really read minds!"""),
        shared_steps.see_through(run.start),
        NEXT,
    )
    for number, played in enumerate(run.rounds):
        before = FifteenPerformance(run.start, run.rounds[:number])
        after = before.with_round(played)
        piles = [
            LessonPile(f"pile.{place}", pile, shared_steps.SIDES[place], "see-through")
            for place, pile in enumerate(deal(before.packet))
        ]
        yield LessonStep(
            _about_deal(before),
            columns(*piles),
            NEXT,
            one_by_one=before.packet,
            marks=shared_steps.marks_for(run.start, before.candidates) if number else {},
            sound="deal",
        )
        marks = shared_steps.marks_for(run.start, after.candidates)
        piles[played.answer] = piles[played.answer]._replace(name=msg("“Yes!”"))
        words = sentences(SAID_YES[played.answer], _what_is_left(after))
        yield LessonStep(words, columns(*piles), NEXT, marks=marks)
        yield LessonStep(
            AFTER_GATHERING[number],
            shared_steps.see_through(after.packet),
            NEXT,
            marks=marks,
            sound="card",
        )
    return LessonStep(
        msg("""So I dealt seven face down, and the eighth was {card:card}. I never had to remember a
            card. The dealing did it all!""").with_args(card=run.packet[DEALT_DOWN]),
        shared_steps.counting(run.packet, DEALT_DOWN, is_turned=True),
        one_by_one=run.packet[: DEALT_DOWN + 1],
        marks={run.packet[DEALT_DOWN]: "chosen"},
        sound="deal",
    )


def _about_deal(run: FifteenPerformance) -> Message:
    if not run.rounds:
        return msg("I dealt them into three piles of five: left, middle, right, over and over.")
    if len(run.rounds) == 1:
        return msg("""I dealt again. See how that scatters the five? No pile gets more
            than two of them.""")
    if len(run.candidates) > 1:
        return msg("""I dealt a third time. The last two parted, each to the very
            middle of its pile.""")
    return msg("I dealt a third time. Your card fell in the very middle of its pile.")


def _what_is_left(run: FifteenPerformance) -> Message:
    if len(run.candidates) > 2:
        return msg("That ruled out ten cards, and left five.")
    return msg("That left only {cards:cards}.", cards=run.candidates)


def sample_secret(seed: int) -> Script:
    """Explain the secret to someone who has not seen the trick."""
    run = FifteenPerformance(shared_steps.packet_for(seed))
    card = run.start[0]
    for _ in range(ROUNDS):
        run = run.with_round(round_with_pile_in_middle(run.packet.index(card) % PILES))
    words = msg(
        "Let’s pretend that you thought of {card:card}, and I found it. Here is how.", card=card
    )
    yield LessonStep(words, piles_side_by_side(shared_steps.in_hand(run.start)), NEXT)
    return (yield from explain_secret(run))


LESSON = Lesson(
    "fifteen",
    msg("The Fifteen Card Trick"),
    msg("Find a card that someone has only thought of."),
    trick_parts(demonstrate, sample_secret, perform),
    "5C QH 8S AD",
    (
        msg("Show any 15 cards. Ask your friend to think of one."),
        msg("Deal them face down, left to right, into three piles of five."),
        msg("""Show each pile, without mixing it, until your friend says yes. No to
            all three? Show them again."""),
        msg("Gather the piles with the yes pile in the middle."),
        msg("Deal, ask and gather twice more: three times in all."),
        msg("Deal seven cards face down."),
        msg("Turn up the eighth. It is their card!"),
    ),
)
