"""Dealing: clockwise, face down, singly or in groups."""

from game.core.cards import PACK, Cards
from game.core.shuffle import shuffled
from game.learn.basics.seats import NAMES, SEATS, WHERE, seated, until_right
from game.learn.pictures import Pile, round_table
from game.learn.script import Beat, Lesson, Part, Script
from game.words.english import count

DETAILS = {0: "the dealer", **WHERE}
# Each time round the table: how many cards at once, and what is said before each player's.
LAPS = (
    (
        1,
        "Face down keeps each hand secret. Start with the player on your left: tap them.",
        "Now go round the way a clock’s hands go: clockwise. Who is next?",
        "Keep going clockwise.",
        "The dealer’s own card comes last.",
    ),
    (1, "Everyone has one. Go round again, by yourself this time!", "", "", ""),
    (3, "Some games are dealt in groups. Go round once more, three cards at a time.", "", "", ""),
)


def dealing(seed: int) -> Script:
    pack = shuffled(PACK, seed, "dealing")
    hands: dict[int, Cards] = dict.fromkeys(SEATS, ())
    table = round_table(seated(hands), Pile("pack", pack, "The pack"), DETAILS)
    words = "You are the dealer, so you hand out the cards. Which way up should they go?"
    if (yield Beat(words, table, {"down": "Face down", "up": "Face up"})) == "up":
        rest = Pile("pack", pack[1:], "The pack")
        yield Beat(
            "Oops! Now everyone knows Pip’s card. Deal face down, so each hand is a secret.",
            round_table(seated({1: pack[:1]}, "up"), rest, DETAILS),
            {"next": "Take it back"},
            sound="no",
        )
        pack = (*pack[1:26], pack[0], *pack[26:])
    given: Cards = ()
    for size, *lines in LAPS:
        for seat, line in zip((*SEATS[1:], 0), lines, strict=True):
            table = round_table(seated(hands, asking=True), Pile("pack", pack, "The pack"), DETAILS)
            aside = f"Dealt {count(len(given), 'card')}." if given else ""
            beat = Beat(line or "Who is next?", table, one_by_one=given, aside=aside)
            who = f"{NAMES[seat]} is next, {WHERE[seat]}" if seat else "It is your own turn"
            help_ = f"Not yet! Deal clockwise, from your left. {who}."
            yield from until_right(beat._replace(sound="card" * bool(given)), [seat], help_)
            given, pack = pack[:size], pack[size:]
            hands[seat] = given + hands[seat]
    stock, piles = Pile("pack", pack, "The stock"), seated(hands)
    yield Beat(
        "Five each! It is good manners to wait until the dealer has finished. Now you may look.",
        round_table(piles, stock, DETAILS),
        {"next": "Pick up my cards"},
        one_by_one=given,
        sound="card",
    )
    return Beat(
        "These cards are your hand. The ones left over, in the middle, are the stock. Well dealt!",
        round_table([piles[0]._replace(look="up"), *piles[1:]], stock, DETAILS),
        sound="win",
    )


LESSON = Lesson(
    "dealing",
    "Dealing",
    "Hand out the cards, fairly and in order.",
    "?? ?? ??",
    (Part("", "", dealing),),
    (
        "Shuffle, and let the player on your left cut.",
        "Hold the pack face down, and deal from the top.",
        "Start on your left, and go clockwise. Your own card comes last.",
        "Deal one at a time, unless the game asks for groups.",
        "Stop when everyone has enough. What is left is the stock.",
    ),
)
