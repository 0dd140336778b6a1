"""The learner performs the Circus Card Trick. Nothing is refused: a slip plays itself out."""

from game.core.cards import PACK, Card, Cards
from game.core.shuffle import Generator, shuffled
from game.learn.audience import COMPUTER, FRIEND, choose_spectator
from game.learn.basics.handling import cut, without
from game.learn.circus.moves import choose_a_cut, dealing, in_hand, show_cut, take_a_card
from game.learn.circus.rules import Attempt, Verdict, needs_a_cut, verdict
from game.learn.pictures import Pile, heaps, spread
from game.learn.script import Beat, Script, Steps
from game.words.english import card_name, count, fill

AWKWARD = 6  # one time in so many, the computer takes the key; and so too for a thin cut

# What the spectator says to the right card. The wrong one always gets the same answer.
REPLIES: dict[Verdict, str] = {
    "perfect": "That’s my card! How did you do that?",
    "lucky": "That’s my card! How did you do that?",
    "obvious": "Well, yes. It was right on top!",
    "plain": "Oh, that’s my card. Quite good!",
    "ran-out": "Yes, but you had no cards left to deal.",
    "too-soon": "Yes, but you stopped right on it.",
}
WHY: dict[Verdict, str] = {
    "perfect": "Bravo! You found the card, dealt past it and kept your promise."
    " Now try it with a real pack.",
    "lucky": "That was pure luck! You had no key next to their card. Peek first, and"
    " cut without shuffling, and it works every time.",
    "obvious": "Their card was on top, where anyone could find it. A cut seems to lose it,"
    " and lays your key on it.",
    "plain": "You found it, but missed the joke. Deal past their card, so that they think"
    " you have gone wrong. Then turn it face down.",
    "ran-out": "With no cards in your hand, nobody is fooled. Stop a few cards after theirs."
    " If the cut is thin, ask for another first.",
    "too-soon": "You found it, but stopping there gave you away. Deal a few more first,"
    " as if you had missed it.",
    "no-key": "You never peeked at the bottom card, so you had no key to watch for."
    " Peek before anything else.",
    "key-taken": "They took your key itself, so the card after it meant nothing."
    " When the bottom card is taken, peek at the new one.",
    "shuffled": "The shuffle parted your key, {key:card}, from their card."
    " A cut keeps the two together. A shuffle does not.",
    "uncut": "Their card was still on top, and your key at the bottom."
    " It takes a cut to bring the two together.",
    "not-dealt": "You stopped before their card came. Deal until you see your key, {key:card},"
    " then their card, then a few more.",
    "off-the-pack": "You turned a card off the pack, just as they expected. Theirs was already"
    " on the table, right after your key.",
    "turned-key": "So close! That was your key. Their card is the one right after it.",
    "wrong": "Your key was {key:card}. Their card is the one dealt right after it.",
}


def perform(seed: int) -> Script:
    luck, pack = Generator(seed, "spectator"), shuffled(PACK, seed, "circus")
    who = yield from choose_spectator(heaps(in_hand(pack)))
    words = "The pack is shuffled, and nobody is looking at your hands. What do you do first?"
    key = yield from _offer_peek(pack, who, words, "Offer a card", "")
    place = yield from _have_one_taken(pack, who, luck)
    chosen, rest = pack[place], without(pack, pack[place])
    if chosen == pack[-1]:
        words = f"{who} took the very bottom card! Is there anything you need to do?"
        key = yield from _offer_peek(rest, who, words, "Carry on", key)
    pack = yield from _lose_it((chosen, *rest), who, luck)
    # A friend can see the screen, so only the computer's magician gets a reminder.
    reminder = [Pile("key", (key,), "Your key", is_copy=True)] if key and who == COMPUTER else []
    dealt = yield from _deal(pack, reminder)
    pick = yield Beat(
        "You say: “The next card I turn over will be yours!” Now tap the card to turn over.",
        dealing(pack, dealt, *reminder, pick=str(dealt) * (dealt < len(pack)), is_open=True),
        reply="I don’t believe you!" if who == COMPUTER else "",
    )
    return (yield from _take_a_bow(Attempt(pack, key, chosen, dealt, pack[int(pick)])))


def _offer_peek(pack: Cards, who: str, words: str, skip: str, key: Card) -> Steps[Card]:
    buttons = {"peek": "Peek at the bottom", "skip": skip}
    if (yield Beat(words, heaps(in_hand(pack)), buttons, spectator=who)) == "skip":
        return key
    yield Beat(
        f"Shh! The bottom card is the {card_name(pack[-1])}. That is your key. Remember it.",
        heaps(in_hand(pack[:-1]), Pile("peeked", pack[-1:], "Your key", "up")),
        {"next": "Got it"},
        marks={pack[-1]: "key"},
        sound="card",
    )
    return pack[-1]


def _have_one_taken(pack: Cards, who: str, luck: Generator) -> Steps[int]:
    if who == FRIEND:
        words = "Hand the screen to your friend, and look away until you get it back."
        yield Beat(words, heaps(in_hand(pack)), {"next": "I’m the friend"})
        place = yield from take_a_card(pack, "Hello, friend! Take a card, any card.")
        words = "Thank you! Hand the screen back to the magician."
        yield Beat(words, heaps(in_hand(pack)), {"next": "I’m the magician"})
        return place
    place = luck.below(len(pack) - 1) if luck.below(AWKWARD) else len(pack) - 1
    yield Beat("“Take a card, any card!”", spread(in_hand(pack)), wait=1.3, sound="deal")
    held = Pile("held", (pack[place],), f"{who}’s card")
    yield Beat(
        f"{who} takes a card and remembers it. Ask for it back on top of the pack.",
        heaps(held, in_hand(without(pack, pack[place]), "next")),
        {"next": "“On top, please”"},
        reply="Ooh, that’s a nice one.",
        sound="card",
    )
    return place


def _lose_it(pack: Cards, who: str, luck: Generator) -> Steps[Cards]:
    cuts: list[int] = []
    words = "Their card is back on top. How will you lose it in the pack?"
    buttons = {"cut": "Ask for a cut", "shuffle": "Shuffle", "deal": "Start dealing"}
    while (pick := (yield Beat(words, heaps(in_hand(pack)), buttons))) != "deal":
        if pick == "shuffle":
            yield Beat("Shuffling…", spread(in_hand(pack)), wait=0.6, sound="deal")
            pack = shuffled(pack, luck.next(), "slip")
            yield Beat("", spread(in_hand(pack)), wait=0.7)
            words = "The pack is well and truly shuffled. What next?"
            continue
        if who == FRIEND:
            lifted = yield from choose_a_cut(pack, "Let your friend tap anywhere to cut there.")
        else:
            lifted = 24 + luck.below(16) if luck.below(AWKWARD) else 2 + luck.below(3)
            yield from show_cut(pack, lifted)
        pack = cut(pack, lifted)
        cuts.append(lifted)
        worry = " Hmm. Will there be room to deal past their card?" * needs_a_cut(cuts)
        words = f"{who} cut {count(lifted, 'card')}.{worry} What next?"
        if not worry:
            buttons = {"deal": buttons["deal"], **buttons}
    return pack


def _deal(pack: Cards, reminder: list[Pile]) -> Steps[int]:
    dealt, fresh = 0, pack[:0]
    while True:
        has_more = dealt < len(pack)
        words = "Deal the cards face up. When the moment is right, make your promise."
        more = {"1": "Deal one", "4": "Deal four"} if has_more else {}
        pick = yield Beat(
            words if has_more else "That was the last card. There is only the promise left.",
            dealing(pack, dealt, *reminder, pick="1" * has_more),
            {**more, "promise": "Make the promise"},
            one_by_one=fresh,
            aside=", ".join(map(card_name, fresh)),
            sound="card" * bool(fresh),
        )
        if pick == "promise":
            return dealt
        fresh = pack[dealt : dealt + int(pick)]
        dealt += len(fresh)


def _take_a_bow(attempt: Attempt) -> Script:
    pack, key, chosen, dealt, turned = attempt
    result = verdict(attempt)
    is_off_the_pack = turned not in pack[:dealt]
    shown = Pile("copy", (turned,), "You turned", is_copy=True)
    picture = dealing(
        pack, dealt + is_off_the_pack, shown, turned="" if is_off_the_pack else turned
    )
    reply = REPLIES.get(result, f"No! Mine was the {card_name(chosen)}.")
    if result == "perfect":
        return Beat(WHY[result], picture, marks={turned: "lit"}, reply=reply, sound="win")
    yield Beat(
        f"You turn over the {card_name(turned)}.",
        picture,
        {"next": "What happened?"},
        marks={turned: "lit"},
        reply=reply,
        sound="card" if turned == chosen else "no",
    )
    legend = [Pile("key", (key,), "Your key", is_copy=True)] if key else []
    legend.append(Pile("copy", (chosen,), "Their card", is_copy=True))
    return Beat(
        fill(WHY[result], {"key": key}),
        spread(Pile("table", pack, "in the pack", "glass"), *legend, joined=pack.index(chosen)),
        marks={chosen: "chosen"} | ({key: "key"} if key else {}),
    )
