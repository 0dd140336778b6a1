"""The rule page and the guided first game of Beggar My Neighbour."""

from game.core import Options
from game.core.cards import PACK, Cards
from game.games.beggar_my_neighbour.rules import GAME
from game.learn.lesson import Paragraph, guided_game, quietly, talk
from game.words import msg, sentences


def rule_page(options: Options) -> list[Paragraph]:
    winning = msg("The player who ends up with all the cards wins.")
    if pots := options["short_game"]:
        winning = msg(
            "Stop after {n:#pot}, or when one player has every card. The most cards win.", n=pots
        )
    draw = msg("""Once in a very long while the piles come back to how they were before. That game
        would never end, so it is a draw.""")
    return [
        Paragraph(
            msg("The deal"),
            msg("""Deal the whole pack into face-down piles, one for each player. Do not look at
                your cards. The player on the dealer's left starts."""),
        ),
        Paragraph(
            msg("Your turn"),
            msg("""Lay your top card face up on the pot in the middle. If it is a spot card, from 2
                to 10, nothing happens, and the next player goes."""),
            "4C 9H 2S",
            msg("Spot cards"),
        ),
        Paragraph(
            msg("Pay up!"),
            msg("""A picture card or an ace makes the next player pay a forfeit: one card for a
                jack, two for a queen, three for a king and four for an ace."""),
            "JH ?? | QS ?? ?? | KD ?? ?? ?? | AC ?? ?? ?? ??",
            msg("What each one costs"),
        ),
        Paragraph(
            msg("Taking the pot"),
            msg("""If only spot cards are paid, the player who laid the picture card or ace takes
                the pot. It goes under their pile, unshuffled, and they lead the next card."""),
            "QS | 5D 8C",
            msg("Two spot cards for the queen, so the queen wins the pot"),
        ),
        Paragraph(
            msg("Saved!"),
            msg("""If you turn up a picture card or an ace while you are paying, stop. Now the next
                player must pay you."""),
            "KD | 3H JC",
            msg("The jack stops the paying, and the next player owes one card"),
        ),
        Paragraph(
            msg("Running out"),
            msg("""You are out if you must lay a card and have none, or if you have none after a pot
                is taken. So your very last card can still win the pot! If you go out while paying,
                the next player pays the rest."""),
        ),
        Paragraph(msg("Winning"), sentences(winning, draw)),
    ]


def _deck() -> Cards:
    """Each pile is listed from its top. The last cards dealt end up there."""
    learner = ["4C", "JH", "7D", "5D", "8C", "3H", "QC", "AC", "6H", "KS"]
    other = ["9H", "6S", "QS", "KD", "2S", "TD", "5C", "9S", "3D", "8H", "4D", "2H", "7S", "TC"]
    spare = (card for card in PACK if card not in learner + other)
    piles = [[*top, *(next(spare) for _ in range(26 - len(top)))] for top in (learner, other)]
    return tuple(pile[place] for place in reversed(range(26)) for pile in piles)


LESSON = guided_game(
    GAME,
    rule_page,
    talk("You and {s1:who} have half the pack each, face down. No peeking!"),
    talk("Tap your pile to lay your top card on the pot.", "flip"),
    talk("A 4 is a spot card, so nothing happens. Now {s1:who} lays one.", "flip"),
    talk("Another spot card. Your turn.", "flip"),
    talk("A jack! {s1:who} must pay you one card.", "flip"),
    talk("That was a spot card, so you won the pot. The winner leads.", "flip"),
    *quietly("flip"),
    talk("A queen costs two cards. Pay the first.", "flip"),
    talk("Pay the second.", "flip"),
    talk("Two spot cards, so {s1:who} won the pot and leads.", "flip"),
    talk("A king costs three cards. Start paying.", "flip"),
    talk("Pay another.", "flip"),
    talk("Saved by a queen! You stop, and {s1:who} must pay you two cards.", "flip"),
    *quietly("flip"),
    talk("The pot is yours. Lead again.", "flip"),
    talk("An ace costs four cards. Watch {s1:who} pay.", "flip"),
    *quietly("flip") * 3,
    talk("This is a short game of five pots, so this one is the last. Lead.", "flip"),
    *quietly("flip"),
    talk("Your turn.", "flip"),
    talk("A king! {s1:who} owes you three cards.", "flip"),
    *quietly("flip") * 2,
    talk("You have the most cards, so you win! A full game goes on until someone has them all."),
    deck=_deck(),
    players=2,
    dealer=1,
    options={"short_game": 5},
)
