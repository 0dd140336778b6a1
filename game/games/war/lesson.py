"""The rule page and the guided first game of War."""

from game.core import Options
from game.core.cards import stacked
from game.games.war.rules import GAME
from game.learn.lesson import Paragraph, guided_game, quietly, talk
from game.words import msg, sentences


def rule_page(options: Options) -> list[Paragraph]:
    down = options.number("cards_down")
    backs = " ".join(["??"] * down)
    if options["aces"] == "high":
        text = msg("The ace is the highest card, and the 2 is the lowest.")
        aces = msg("Aces are high"), text, "2C 3D | QS KH AS"
    else:
        text = msg("The ace is the lowest card, and the king is the highest.")
        aces = msg("Aces are low"), text, "AS 2C 3D | QS KH"
    picking_up = msg("Shuffle the cards you win, and put them under your pile.")
    if options["pick_up"] == "in-order":
        picking_up = msg("""Put the cards you win under your pile in the order they were laid: your
            own first, then each other player's, clockwise. The game may then go round in a circle.
            It is a draw if the piles come back to how they were before, or after 10,000 flips.""")
    winning = msg("The last player with cards wins. If everyone runs out in a war, it is a draw.")
    if rounds := options["short_game"]:
        winning = msg("""Stop after {n:#round}: the most cards win. If it ends sooner, the last
            player with cards wins. If everyone runs out in a war, it is a
            draw.""").filled(n=rounds)
    return [
        Paragraph(
            msg("The deal"),
            msg("""Deal the whole pack into face-down piles, one for each player. Do not look at
                your cards. With three players, the last card is set aside."""),
            "?? | ??",
            msg("One pile each"),
        ),
        Paragraph(
            msg("A round"),
            msg("""Everyone turns up their top card. The highest card wins them all.
                Suits do not matter."""),
            "9H | 4S",
            msg("The 9 beats the 4"),
        ),
        Paragraph(*aces, msg("From lowest to highest")),
        Paragraph(
            msg("War!"),
            sentences(
                msg("If any two of the cards match, there is a war, and everyone joins in."),
                msg("Lay one card face down and one face up.")
                if down == 1
                else msg("Lay three cards face down and one face up."),
                msg("The highest new card wins the whole pot."),
                msg("If two match again, it is a double war: do the same once more."),
            ),
            f"7H {backs} KS | 7C {backs} 5D",
            msg("The 7s match. Then the king wins every card"),
        ),
        Paragraph(
            msg("Running out"),
            msg("""If you are short of cards in a war, keep your last one to turn up. If you have
                none, you are out, and the cards you laid stay in the pot."""),
        ),
        Paragraph(msg("Picking up"), picking_up),
        Paragraph(msg("Winning"), winning),
    ]


LESSON = guided_game(
    GAME,
    rule_page,
    talk("You and {s1:who} have half the pack each, face down. No peeking!"),
    talk("Tap your pile. You both turn up your top card.", "flip"),
    talk("Your 9 beat the 4, so both cards went under your pile. Go again.", "flip"),
    talk("A jack beats a 3, so {s1:who} won those. Go again.", "flip"),
    talk("Aces are low in this game. Even a 2 beats an ace! Go again.", "flip"),
    talk("Two 7s! A match means war. Lay one card face down and one face up.", "flip"),
    talk("Your king won the war, and all six cards."),
    talk("This is a short game of 10 rounds. Watch the next five go by."),
    *quietly("flip") * 5,
    talk("Here is the last round. Tap your pile.", "flip"),
    talk("You have the most cards, so you win! A full game goes on until someone has them all."),
    # The last cards dealt are the first turned up: the learner's 9 against a 4.
    deck=stacked("", "KH TS 8D 6D JS 5C 4H 9C TC 3H QD 6S KS 5D 2D QH 7H 7C AS 2C 3C JD 9H 4S"),
    players=2,
    dealer=1,
    options={"short_game": 10},
)
