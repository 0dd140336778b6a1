"""The Circus Card Trick as it is done to you, and then with see-through cards."""

from functools import partial

from game.core.cards import PACK
from game.core.shuffle import shuffled
from game.learn.circus.moves import choose_a_cut, dealing, in_hand, take_a_card
from game.learn.circus.perform import perform
from game.learn.circus.rules import Run, card_after, deal_past, needs_a_cut
from game.learn.pictures import Pile, heaps, spread
from game.learn.script import NEXT, Beat, Lesson, Script, trick_parts
from game.words.english import card_name, count


def amaze(seed: int) -> Script:
    start = shuffled(PACK, seed, "circus")
    yield Beat(
        "Roll up, roll up! I learned this one at the circus, from a very clever seal."
        " Here is an ordinary pack, well shuffled.",
        heaps(in_hand(start, "next")),
        {"next": "Show me!"},
    )
    run = Run(start, (yield from take_a_card(start, "Take a card, any card. I won’t look!")))
    words = "Now lose it in the pack. Tap anywhere to cut the cards there."
    while needs_a_cut(run.cuts):
        run = run._replace(cuts=(*run.cuts, (yield from choose_a_cut(run.pack, words))))
        words = "The seal always asks for one more cut, for luck. Try near the middle!"
    key, pack = run.key, run.pack
    yield Beat(
        "Now I deal the cards face up. If you see yours, keep a straight face. Not a giggle!",
        dealing(pack, 0, pick="next"),
        {"next": "I’m ready"},
    )
    dealt = deal_past(key, pack)
    for number in range(1, len(dealt) + 1):
        yield Beat("Not a giggle…", dealing(pack, number), wait=0.3, sound="card")
    yield Beat("Hmm…", dealing(pack, len(dealt)), wait=1.2)
    yield Beat(
        "Stop! My fingers are tingling. I promise that the very next card I turn over will be"
        " yours. Do you believe me?",
        dealing(pack, len(dealt)),
        {"no": "No way!", "yes": "Maybe…"},
        aside=f"On the table: {', '.join(map(card_name, dealt))}.",
        sound="turn",
    )
    yield Beat("The next card… I turn over… is…", dealing(pack, len(dealt)), wait=2)
    found = card_after(key, dealt)
    return Beat(
        f"This one! I reach down to the table and turn over your card, the {card_name(found)}."
        " A promise is a promise!",
        dealing(pack, len(dealt), Pile("copy", (found,), "Your card", is_copy=True), turned=found),
        marks={found: "lit"},
        sound="win",
        secret=partial(secret, run),
    )


def secret(run: Run) -> Script:
    first_key, key, chosen = run.start[-1], run.key, run.chosen
    glass = partial(Pile, "pack", name="in the pack", look="glass")
    the_key, yours = (
        Pile("key", (key,), "The key", is_copy=True),
        Pile("held", (chosen,), "Your card", "up"),
    )
    yield Beat(
        "Here is the pack with see-through cards, top card first. Before we began, I peeked at the"
        f" bottom one: the {card_name(first_key)}. That is my key.",
        spread(glass(run.start), the_key._replace(cards=(first_key,))),
        NEXT,
        marks={first_key: "key"},
    )
    marks = {key: "key", chosen: "chosen"}
    words = f"You took the {card_name(chosen)}. I had no idea what it was, and I did not need to."
    if run.took_the_key:
        words = (
            "You took my key itself! So while you looked at it, I peeked again."
            f" The new bottom card, the {card_name(key)}, became my key."
        )
    yield Beat(words, spread(glass(run.rest), the_key, yours), NEXT, marks=marks, sound="card")
    legend = the_key, yours._replace(key="copy", is_copy=True)
    for cuts in range(len(run.cuts) + 1):
        so_far = run._replace(cuts=run.cuts[:cuts])
        picture = spread(glass(so_far.pack), *legend, joined=so_far.pack.index(chosen))
        yield Beat(_about_cut(so_far), picture, NEXT, marks=marks, sound="card")
    pack, dealt = run.pack, deal_past(key, run.pack)
    seen = dealt.index(chosen) + 1
    table = partial(dealing, pack, joined=seen - 1)
    yield Beat(
        "I dealt face up and watched for my key. The card right after it had to be yours.",
        table(seen, *legend),
        NEXT,
        one_by_one=pack[:seen],
        marks=marks,
        sound="deal",
    )
    yield Beat(
        "Then the acting! I dealt a few more, so that you thought I had missed it, and that"
        " my next card would come off the pack.",
        table(len(dealt), *legend),
        NEXT,
        one_by_one=dealt[seen:],
        marks=marks,
        sound="card",
    )
    return Beat(
        "But I only promised to turn your card over. I never said which way! Peek, cut,"
        " watch for the key: now you can do it too.",
        table(len(dealt), *legend, turned=chosen),
        marks=marks,
        sound="card",
    )


def _about_cut(run: Run) -> str:
    if not run.cuts:
        return (
            "You put your card on top. My key was at the bottom, as far away as can be."
            " Now watch the cut…"
        )
    cut = f"You cut {count(run.cuts[-1], 'card')}"
    if run.pack[0] == run.chosen:
        return f"{cut}, and that brought your card back to the top. So I asked for another cut."
    if needs_a_cut(run.cuts):
        return (
            f"{cut}. My key lay just before your card, but too few cards were left to deal past"
            " it. So I asked for another cut."
        )
    if len(run.cuts) > 1:
        return f"{cut} this time. Now the two lie together, with plenty of cards after them."
    return f"{cut}, and the bottom part went on top. Look: my key landed right on your card!"


def sample_secret(seed: int) -> Script:
    """For whoever comes to the secret without having seen the trick."""
    run = Run(shuffled(PACK, seed, "circus"), 17, (32,))
    words = "Let’s pretend that you took a card and cut the pack, and I found it. Here is how."
    yield Beat(words, heaps(in_hand(run.start)), NEXT)
    return (yield from secret(run))


LESSON = Lesson(
    "circus",
    "The Circus Card Trick",
    "Make a promise that seems impossible, and keep it.",
    "?? JD ?? 7S",
    trick_parts(amaze, sample_secret, perform),
    (
        "Shuffle, and secretly peek at the bottom card. That is your key.",
        "Let your friend take a card and remember it. If they take the key, peek again.",
        "Have the card put back on top.",
        "Ask for a cut. If only a few cards are lifted, ask for one more. Never shuffle now!",
        "Deal face up. The card right after your key is theirs.",
        "Keep a straight face and deal a few more. Leave their card peeping out.",
        "Promise: “The next card I turn over will be yours.”",
        "Reach for their card on the table, and turn it face down.",
    ),
)
