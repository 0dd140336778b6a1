"""The learner performs the Circus Card Trick. No mistake is refused: each plays itself out."""

from game.core.cards import PACK, Card, Cards
from game.core.shuffle import SplitMix64, shuffled
from game.learn.basics.pack_operations import cut, without
from game.learn.card_arrangements import LessonPile, piles_side_by_side, spread, the_pack
from game.learn.lesson_script import LessonStep, Script, ScriptSection
from game.learn.tricks.circus.rules import LearnersAttempt, Verdict, needs_a_cut, verdict
from game.learn.tricks.circus.shared_steps import choose_a_cut, dealing, show_cut, take_a_card
from game.learn.tricks.trick_parts import choose_spectator, spectator
from game.scene import card_name
from game.words import Message, commas, msg, sentences

# The computer takes the key one time in this many, and as often cuts too thinly.
AWKWARD_ONE_IN = 6

# What the spectator says to the right card. The wrong one always gets the same answer.
REPLIES: dict[Verdict, Message] = {
    "perfect": msg("That’s my card! How did you do that?"),
    "lucky": msg("That’s my card! How did you do that?"),
    "obvious": msg("Well, yes. It was right on top!"),
    "plain": msg("Oh, that’s my card. Quite good!"),
    "ran-out": msg("Yes, but you had no cards left to deal."),
    "too-soon": msg("Yes, but you stopped right on it."),
}
EXPLANATIONS: dict[Verdict, Message] = {
    "perfect": msg("""Bravo! You found the card, dealt past it and kept your promise. Now try it
        with a real pack."""),
    "lucky": msg("""That was pure luck! You had no key next to their card. Peek first, and cut
        without shuffling, and it works every time."""),
    "obvious": msg("""Their card was on top, where anyone could find it. A cut seems to lose it, and
        lays your key on it."""),
    "plain": msg("""You found it, but missed the joke. Deal past their card, so that they think you
        have gone wrong. Then turn it face down."""),
    "ran-out": msg("""With no cards in your hand, nobody is fooled. Stop a few cards after theirs.
        If the cut is thin, ask for another first."""),
    "too-soon": msg("""You found it, but stopping there gave you away. Deal a few more first, as if
        you had missed it."""),
    "no-key": msg("""You never peeked at the bottom card, so you had no key to watch for. Peek
        before anything else."""),
    "key-taken": msg("""They took your key itself, so the card after it meant nothing. When the
        bottom card is taken, peek at the new one."""),
    "shuffled": msg("""The shuffle parted your key, {key:card}, from their card. A cut keeps the two
        together. A shuffle does not."""),
    "uncut": msg("""Their card was still on top, and your key at the bottom. It takes a cut to bring
        the two together."""),
    "not-dealt": msg("""You stopped before their card came. Deal until you see your key, {key:card},
        then their card, then a few more."""),
    "off-the-pack": msg("""You turned a card off the pack, just as they expected. Theirs was already
        on the table, right after your key."""),
    "turned-key": msg("So close! That was your key. Their card is the one right after it."),
    "wrong": msg("Your key was {key:card}. Their card is the one dealt right after it."),
}


def perform(seed: int) -> Script:
    rng, pack = SplitMix64(seed, "spectator"), shuffled(PACK, seed, "circus")
    for_friend = yield from choose_spectator(piles_side_by_side(the_pack(pack)))
    words = msg("The pack is shuffled, and nobody is looking at your hands. What do you do first?")
    key = yield from _offer_peek(pack, words, msg("Offer a card"), spectator(for_friend))
    place = yield from _have_one_taken(pack, for_friend, rng)
    chosen, rest = pack[place], without(pack, pack[place])
    if chosen == pack[-1]:
        words = msg("Robin took the very bottom card! Is there anything you need to do?")
        if for_friend:
            words = msg("Your friend took the very bottom card! Is there anything you need to do?")
        key = (yield from _offer_peek(rest, words, msg("Carry on"))) or key
    pack = yield from _cut_or_shuffle((chosen, *rest), for_friend, rng)
    # A friend can see the screen, so the key is on show only when the computer watches.
    reminder = [] if for_friend else _key_card(key)
    dealt = yield from _deal(pack, reminder)
    pick = yield LessonStep(
        msg("You say: “The next card I turn over will be yours!” Now tap the card to turn over."),
        dealing(
            pack, dealt, *reminder, pick=str(dealt) if dealt < len(pack) else "", is_pickable=True
        ),
        reply=None if for_friend else msg("I don’t believe you!"),
    )
    return (yield from _reveal(LearnersAttempt(pack, key, chosen, dealt, pack[int(pick)])))


def _key_card(key: Card) -> list[LessonPile]:
    return [LessonPile("key", (key,), msg("Your key"), is_copy=True)] if key else []


def _offer_peek(
    pack: Cards, words: Message, skip: Message, who: Message | None = None
) -> ScriptSection[Card]:
    """Return the card that was seen, or an empty string if the learner did not peek."""
    buttons = {"peek": msg("Peek at the bottom"), "skip": skip}
    if (
        yield LessonStep(words, piles_side_by_side(the_pack(pack)), buttons, spectator=who)
    ) == "skip":
        return ""
    yield LessonStep(
        msg("Shh! The bottom card is {card:card}. That is your key. Remember it.", card=pack[-1]),
        piles_side_by_side(
            the_pack(pack[:-1]), LessonPile("peeked", pack[-1:], msg("Your key"), "up")
        ),
        {"next": msg("Got it")},
        marks={pack[-1]: "key"},
        sound="card",
    )
    return pack[-1]


def _have_one_taken(pack: Cards, for_friend: bool, rng: SplitMix64) -> ScriptSection[int]:
    if for_friend:
        words = msg("Hand the screen to your friend, and look away until you get it back.")
        yield LessonStep(words, piles_side_by_side(the_pack(pack)), {"next": msg("I’m the friend")})
        place = yield from take_a_card(pack, msg("Hello, friend! Take a card, any card."))
        words = msg("Thank you! Hand the screen back to the magician.")
        yield LessonStep(
            words, piles_side_by_side(the_pack(pack)), {"next": msg("I’m the magician")}
        )
        return place
    place = rng.below(len(pack) - 1) if rng.below(AWKWARD_ONE_IN) else len(pack) - 1
    yield LessonStep(
        msg("“Take a card, any card!”"), spread(the_pack(pack)), seconds=1.3, sound="deal"
    )
    held = LessonPile("held", (pack[place],), msg("Robin’s card"))
    yield LessonStep(
        msg("Robin takes a card and remembers it. Ask for it back on top of the pack."),
        piles_side_by_side(held, the_pack(without(pack, pack[place]), "next")),
        {"next": msg("“On top, please”")},
        reply=msg("Ooh, that’s a nice one."),
        sound="card",
    )
    return place


def _cut_or_shuffle(pack: Cards, for_friend: bool, rng: SplitMix64) -> ScriptSection[Cards]:
    cuts: list[int] = []
    words = msg("Their card is back on top. How will you lose it in the pack?")
    buttons = {"cut": msg("Ask for a cut"), "shuffle": msg("Shuffle"), "deal": msg("Start dealing")}
    while (
        pick := (yield LessonStep(words, piles_side_by_side(the_pack(pack)), buttons))
    ) != "deal":
        if pick == "shuffle":
            yield LessonStep(msg("Shuffling…"), spread(the_pack(pack)), seconds=0.6, sound="riffle")
            pack = shuffled(pack, rng.next(), "slip")
            yield LessonStep(None, spread(the_pack(pack)), seconds=0.7)
            words = msg("The pack is well and truly shuffled. What next?")
            continue
        if for_friend:
            words = msg("Let your friend tap anywhere to cut there.")
            lifted = yield from choose_a_cut(pack, words)
            told = msg("Your friend cut {n:#card}.", n=lifted)
        else:
            lifted = 24 + rng.below(16) if rng.below(AWKWARD_ONE_IN) else 2 + rng.below(3)
            yield from show_cut(pack, lifted)
            told = msg("Robin cut {n:#card}.", n=lifted)
        pack = cut(pack, lifted)
        cuts.append(lifted)
        if needs_a_cut(cuts):
            told = sentences(told, msg("Hmm. Will there be room to deal past their card?"))
        else:
            buttons = {"deal": buttons["deal"], **buttons}
        words = sentences(told, msg("What next?"))
    return pack


def _deal(pack: Cards, reminder: list[LessonPile]) -> ScriptSection[int]:
    dealt, fresh = 0, pack[:0]
    while True:
        has_more = dealt < len(pack)
        words = msg("Deal the cards face up. When the moment is right, make your promise.")
        more = {"1": msg("Deal one"), "4": msg("Deal four")} if has_more else {}
        pick = yield LessonStep(
            words if has_more else msg("That was the last card. There is only the promise left."),
            dealing(pack, dealt, *reminder, pick="1" if has_more else ""),
            {**more, "promise": msg("Make the promise")},
            one_by_one=fresh,
            screen_reader_text=commas(*map(card_name, fresh)) if fresh else None,
            sound="card" if fresh else None,
        )
        if pick == "promise":
            return dealt
        fresh = pack[dealt : dealt + int(pick)]
        dealt += len(fresh)


def _reveal(attempt: LearnersAttempt) -> Script:
    pack, key, chosen, dealt, turned = attempt
    result = verdict(attempt)
    shown = LessonPile("copy", (turned,), msg("You turned"), is_copy=True)
    is_dealt = turned in pack[:dealt]
    picture = dealing(
        pack, dealt if is_dealt else dealt + 1, shown, turned=turned if is_dealt else ""
    )
    reply = REPLIES.get(result, msg("No! Mine was {card:card}.", card=chosen))
    if result == "perfect":
        return LessonStep(
            EXPLANATIONS[result], picture, marks={turned: "lit"}, reply=reply, sound="win"
        )
    yield LessonStep(
        msg("You turn over {card:card}.", card=turned),
        picture,
        {"next": msg("What happened?")},
        marks={turned: "lit"},
        reply=reply,
        sound="card" if turned == chosen else "no",
    )
    legend = *_key_card(key), LessonPile("copy", (chosen,), msg("Their card"), is_copy=True)
    table = LessonPile("table", pack, msg("in the pack"), "see-through")
    picture = spread(table, *legend, joined=pack.index(chosen))
    marks = {chosen: "chosen"} | ({key: "key"} if key else {})
    return LessonStep(EXPLANATIONS[result].with_args(key=key), picture, marks=marks)
