"""The rule page and the guided first game of Authors."""

from game.core import Options
from game.core.cards import PACK, Cards, rank
from game.games.authors.rules import GAME
from game.learn.lesson import Paragraph, guided_game, quietly, talk
from game.words import msg, sentences


def rule_page(options: Options) -> list[Paragraph]:
    ending = msg("Deal again and again, until a hand ends with someone on 26 points or more.")
    if hands := options["hands"]:
        ending = msg("The match lasts for {n:#hand}.", n=hands)
    return [
        Paragraph(
            msg("The aim"),
            msg("Collect sets. A set is all four cards of one rank."),
            "7C 7D 7H 7S | KC KD KH KS",
            msg("A set of 7s and a set of kings"),
        ),
        Paragraph(
            msg("The deal"),
            msg("""Deal out the whole pack. Some players may get one card more than others. The
                player on the dealer's left starts."""),
        ),
        Paragraph(
            msg("Your turn"),
            msg("""Ask one player for one exact card. You must already hold a card of that rank. You
                cannot ask for a card that you hold yourself."""),
            "QH | QC QD QS",
            msg("With the queen of hearts, you may ask for any of the other queens"),
        ),
        Paragraph(
            msg("The answer"),
            msg("""If they have the card, they must hand it over, and you ask again. If they do not
                have it, it is their turn."""),
        ),
        Paragraph(
            msg("Listen well"),
            msg("""Everyone hears every question. A player who asks for a queen must hold a queen.
                Remember that, and you will know whom to ask."""),
        ),
        Paragraph(
            msg("Sets"),
            msg("""As soon as you hold all four of a rank, lay them face down. If you have no cards
                left, you sit out until the next hand, and nobody may ask you. If a set uses up your
                last cards, the turn goes to the player who gave you the fourth, or else to the next
                player with cards."""),
            "4C 4D 4H 4S | ??",
            msg("Four 4s go face down in one pile"),
        ),
        Paragraph(
            msg("Scoring"),
            msg("""The hand ends when all 13 sets are down. Each set scores 1 point. The player with
                the most sets scores 10 more. If players tie for the most, they each score the
                10."""),
        ),
        Paragraph(msg("Winning"), sentences(ending, msg("The player with the most points wins."))),
    ]


def _deck() -> Cards:
    """Each player is dealt three sets whole, which leaves just four ranks to play for."""
    dealt = {"A23": "7C 7D 7H QH KC KD", "456": "7S QC QD JC JD", "89T": "QS KH KS JH JS"}
    hands = [[card for card in PACK if rank(card) in sets] + dealt[sets].split() for sets in dealt]
    return tuple(hands[place % 3][place // 3] for place in range(52))


LESSON = guided_game(
    GAME,
    rule_page,
    talk("In Authors you collect sets. A set is all four cards of one rank."),
    talk("What luck! Everyone was dealt three whole sets. There are four left to win."),
    talk("You hold three 7s. Ask {s1:who} for the 7 of spades.", "ask 1 7S"),
    talk("That made a set, so it went down. When you get your card, you ask again."),
    talk(
        "You may only ask for a rank that you hold. Ask {s1:who} for the king of hearts.",
        "ask 1 KH",
    ),
    talk("{s1:who} did not have it, so it is {s1:who}'s turn. Listen well.", "ask 2 QS"),
    talk("{s1:who} got the queen of spades, and asks again.", "ask 2 QH"),
    talk("{s2:who} did not have that one. Now {s2:who} asks.", "ask 0 JC"),
    talk("Your turn. You saw who got the queen of spades. Ask for it!", "ask 1 QS"),
    talk(
        "{s1:who} could ask for queens, so {s1:who} must hold another. Try the queen of clubs.",
        "ask 1 QC",
    ),
    talk("One queen to go. Ask {s1:who} for the queen of diamonds.", "ask 1 QD"),
    talk("{s1:who} did not have the king of hearts. So {s2:who} must have it.", "ask 2 KH"),
    talk("Ask {s2:who} for the last king.", "ask 2 KS"),
    talk("You have no cards left, so you sit out. The others play for the jacks.", "ask 1 JC"),
    *quietly("ask 1 JD"),
    talk("Each set scores 1 point. You had the most sets, so you score 10 more. You win!"),
    deck=_deck(),
    players=3,
    dealer=2,
    options={"hands": 1},
)
