"""The Circus Card Trick as it is done to you, and then with see-through cards."""

from functools import partial

from game.core.cards import PACK
from game.core.shuffle import shuffled
from game.learn.card_arrangements import LessonPile, piles_side_by_side, spread, the_pack
from game.learn.lesson_script import NEXT, Lesson, LessonStep, Script
from game.learn.tricks.circus.perform import perform
from game.learn.tricks.circus.rules import CircusPerformance, card_after, deal_past, needs_a_cut
from game.learn.tricks.circus.shared_steps import choose_a_cut, dealing, take_a_card
from game.learn.tricks.trick_parts import trick_parts
from game.scene import card_name
from game.words import Message, commas, msg


def demonstrate(seed: int) -> Script:
    start = shuffled(PACK, seed, "circus")
    yield LessonStep(
        msg("""Roll up, roll up! I learned this one at the circus, from a very clever seal. Here is
            an ordinary pack, well shuffled."""),
        piles_side_by_side(the_pack(start, "next")),
        {"next": msg("Show me!")},
    )
    run = CircusPerformance(
        start, (yield from take_a_card(start, msg("Take a card, any card. I won’t look!")))
    )
    words = msg("Now lose it in the pack. Tap anywhere to cut the cards there.")
    while needs_a_cut(run.cuts):
        run = run._replace(cuts=(*run.cuts, (yield from choose_a_cut(run.pack, words))))
        words = msg("The seal always asks for one more cut, for luck. Try near the middle!")
    key, pack = run.key, run.pack
    yield LessonStep(
        msg("Now I deal the cards face up. If you see yours, keep a straight face. Not a giggle!"),
        dealing(pack, 0, pick="next"),
        {"next": msg("I’m ready")},
    )
    dealt = deal_past(key, pack)
    for number in range(1, len(dealt) + 1):
        yield LessonStep(msg("Not a giggle…"), dealing(pack, number), seconds=0.3, sound="card")
    yield LessonStep(msg("Hmm…"), dealing(pack, len(dealt)), seconds=1.2)
    yield LessonStep(
        msg("""Stop! My fingers are tingling. I promise that the very next card I turn over will be
            yours. Do you believe me?"""),
        dealing(pack, len(dealt)),
        {"no": msg("No way!"), "yes": msg("Maybe…")},
        screen_reader_text=msg("On the table: {cards}.", cards=commas(*map(card_name, dealt))),
        sound="turn",
    )
    yield LessonStep(msg("The next card… I turn over… is…"), dealing(pack, len(dealt)), seconds=2)
    found = card_after(key, dealt)
    yours = LessonPile("copy", (found,), msg("Your card"), is_copy=True)
    return LessonStep(
        msg("""This one! I reach down to the table and turn over your card, {card:card}. A promise
            is a promise!""").with_args(card=found),
        dealing(pack, len(dealt), yours, turned=found),
        marks={found: "lit"},
        sound="win",
        secret=partial(explain_secret, run),
    )


def explain_secret(run: CircusPerformance) -> Script:
    first_key, key, chosen = run.start[-1], run.key, run.chosen
    see_through = partial(LessonPile, "pack", name=msg("in the pack"), facing="see-through")
    the_key = LessonPile("key", (key,), msg("The key"), is_copy=True)
    yours = LessonPile("held", (chosen,), msg("Your card"), "up")
    yield LessonStep(
        msg("""Here is the pack with see-through cards, top card first. Before we began, I peeked at
            the bottom one: {card:card}. That is my key.""").with_args(card=first_key),
        spread(see_through(run.start), the_key._replace(cards=(first_key,))),
        NEXT,
        marks={first_key: "key"},
    )
    marks = {key: "key", chosen: "chosen"}
    words = msg(
        "You took {card:card}. I had no idea what it was, and I did not need to.", card=chosen
    )
    if run.took_the_key:
        words = msg("""You took my key itself! So while you looked at it, I peeked again. The new
            bottom card, {card:card}, became my key.""").with_args(card=key)
    yield LessonStep(
        words, spread(see_through(run.rest), the_key, yours), NEXT, marks=marks, sound="card"
    )
    legend = the_key, yours._replace(key="copy", is_copy=True)
    for cuts in range(len(run.cuts) + 1):
        so_far = run._replace(cuts=run.cuts[:cuts])
        picture = spread(see_through(so_far.pack), *legend, joined=so_far.pack.index(chosen))
        yield LessonStep(_about_cut(so_far), picture, NEXT, marks=marks, sound="card")
    pack, dealt = run.pack, deal_past(key, run.pack)
    seen = dealt.index(chosen) + 1
    table = partial(dealing, pack, joined=seen - 1)
    yield LessonStep(
        msg("I dealt face up and watched for my key. The card right after it had to be yours."),
        table(seen, *legend),
        NEXT,
        one_by_one=pack[:seen],
        marks=marks,
        sound="deal",
    )
    yield LessonStep(
        msg("""Then the acting! I dealt a few more, so that you thought I had missed it, and that my
            next card would come off the pack."""),
        table(len(dealt), *legend),
        NEXT,
        one_by_one=dealt[seen:],
        marks=marks,
        sound="card",
    )
    return LessonStep(
        msg("""But I only promised to turn your card over. I never said which way! Peek, cut, watch
            for the key: now you can do it too."""),
        table(len(dealt), *legend, turned=chosen),
        marks=marks,
        sound="card",
    )


def _about_cut(run: CircusPerformance) -> Message:
    if not run.cuts:
        return msg("""You put your card on top. My key was at the bottom, as far away as can be. Now
            watch the cut…""")
    if run.pack[0] == run.chosen:
        words = msg("""You cut {n:#card}, and that brought your card back to the top. So
            I asked for another cut.""")
    elif needs_a_cut(run.cuts):
        words = msg("""You cut {n:#card}. My key lay just before your card, but too few cards were
            left to deal past it. So I asked for another cut.""")
    elif len(run.cuts) > 1:
        words = msg("""You cut {n:#card} this time. Now the two lie together, with
            plenty of cards after them.""")
    else:
        words = msg("""You cut {n:#card}, and the bottom part went on top. Look: my key landed right
            on your card!""")
    return words.with_args(n=run.cuts[-1])


def sample_secret(seed: int) -> Script:
    """Explain the secret to someone who has not seen the trick."""
    run = CircusPerformance(shuffled(PACK, seed, "circus"), 17, (32,))
    words = msg("Let’s pretend that you took a card and cut the pack, and I found it. Here is how.")
    yield LessonStep(words, piles_side_by_side(the_pack(run.start)), NEXT)
    return (yield from explain_secret(run))


LESSON = Lesson(
    "circus",
    msg("The Circus Card Trick"),
    msg("Make a promise that seems impossible, and keep it."),
    trick_parts(demonstrate, sample_secret, perform),
    "?? JD ?? 7S",
    (
        msg("Shuffle, and secretly peek at the bottom card. That is your key."),
        msg("Let your friend take a card and remember it. If they take the key, peek again."),
        msg("Have the card put back on top."),
        msg("Ask for a cut. If only a few cards are lifted, ask for one more. Never shuffle now!"),
        msg("Deal face up. The card right after your key is theirs."),
        msg("Keep a straight face and deal a few more. Leave their card peeping out."),
        msg("Promise: “The next card I turn over will be yours.”"),
        msg("Reach for their card on the table, and turn it face down."),
    ),
)
