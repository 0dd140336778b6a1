"""Dealing: clockwise, face down, singly or in groups."""

from itertools import zip_longest

from game.core.cards import PACK, Cards
from game.core.shuffle import shuffled
from game.learn.basics.lesson_players import SEATS, WHERE, seated, until_right
from game.learn.card_arrangements import LessonPile, round_table, the_pack
from game.learn.lesson_script import Lesson, LessonPart, LessonStep, Script
from game.words import msg, sentences

DETAILS = {0: msg("the dealer"), **WHERE}
FIRST_ROUND = (
    msg("Face down keeps each hand secret. Start with the player on your left: tap them."),
    msg("Now go round the way a clock’s hands go: clockwise. Who is next?"),
    msg("Keep going clockwise."),
    msg("The dealer’s own card comes last."),
)
# For each time round the table: how many cards go at once, and what is said at its first turns.
ROUNDS = (
    (1, FIRST_ROUND),
    (1, [msg("Everyone has one. Go round again, by yourself this time!")]),
    (3, [msg("Some games are dealt in groups. Go round once more, three cards at a time.")]),
)
# The seats in the order they are dealt to, and the help for a learner who taps another.
TURNS = {
    1: msg("Pip is next, on your left."),
    2: msg("Gran is next, across."),
    3: msg("Max is next, on your right."),
    0: msg("It is your own turn."),
}


def dealing(seed: int) -> Script:
    pack = shuffled(PACK, seed, "dealing")
    hands: dict[int, Cards] = dict.fromkeys(SEATS, ())
    table = round_table(seated(hands), the_pack(pack), DETAILS)
    words = msg("You are the dealer, so you hand out the cards. Which way up should they go?")
    if (yield LessonStep(words, table, {"down": msg("Face down"), "up": msg("Face up")})) == "up":
        yield LessonStep(
            msg("Oops! Now everyone knows Pip’s card. Deal face down, so each hand is a secret."),
            round_table(seated({1: pack[:1]}, "up"), the_pack(pack[1:]), DETAILS),
            {"next": msg("Take it back")},
            sound="no",
        )
        pack = (*pack[1:26], pack[0], *pack[26:])
    given: Cards = ()
    for size, lines in ROUNDS:
        for seat, line in zip_longest(TURNS, lines):
            table = round_table(seated(hands, is_pickable=True), the_pack(pack), DETAILS)
            dealt_text = msg("Dealt {n:#card}.", n=len(given)) if given else None
            step = LessonStep(
                line or msg("Who is next?"), table, one_by_one=given, screen_reader_text=dealt_text
            )
            help_words = sentences(msg("Not yet! Deal clockwise, from your left."), TURNS[seat])
            yield from until_right(
                step._replace(sound="card" if given else None), [seat], help_words
            )
            given, pack = pack[:size], pack[size:]
            hands[seat] = given + hands[seat]
    stock, piles = LessonPile("pack", pack, msg("The stock")), seated(hands)
    yield LessonStep(
        msg("""Five each! It is good manners to wait until the dealer has finished.
            Now you may look."""),
        round_table(piles, stock, DETAILS),
        {"next": msg("Pick up my cards")},
        one_by_one=given,
        sound="card",
    )
    return LessonStep(
        msg("""These cards are your hand. The ones left over, in the middle, are
            the stock. Well dealt!"""),
        round_table([piles[0]._replace(facing="up"), *piles[1:]], stock, DETAILS),
        sound="win",
    )


LESSON = Lesson(
    "dealing",
    msg("Dealing"),
    msg("Hand out the cards, fairly and in order."),
    (LessonPart(dealing),),
    "?? ?? ??",
    (
        msg("Shuffle, and let the player on your left cut."),
        msg("Hold the pack face down, and deal from the top."),
        msg("Start on your left, and go clockwise. Your own card comes last."),
        msg("Deal one at a time, unless the game asks for groups."),
        msg("Stop when everyone has enough. What is left is the stock."),
    ),
)
