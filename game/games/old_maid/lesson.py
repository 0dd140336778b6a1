"""The rule page and the guided first game of Old Maid."""

from game.core import Options
from game.core.cards import Cards
from game.games.old_maid.rules import GAME, TAKEN_OUT
from game.learn.lesson import Paragraph, guided_game, quietly, talk
from game.words import msg


def rule_page(options: Options) -> list[Paragraph]:
    return [
        Paragraph(
            msg("The odd queen"),
            msg("""The queen of clubs is taken out of the pack. That leaves three queens, so one of
                them will never find a partner. Try not to be left with her!"""),
            "QD QH | QS",
            msg("Two queens make a pair, and one is left over"),
        ),
        Paragraph(
            msg("The deal"),
            msg("Deal out all the cards. Some players may get one more than others."),
        ),
        Paragraph(
            msg("Pairs"),
            msg("""Starting on the dealer's left, each player lays down all their pairs. A pair is
                two cards of the same rank. Colours do not matter. If you have three alike, lay two
                and keep one."""),
            "5H 5S | KC KD",
            msg("A pair of 5s and a pair of kings"),
        ),
        Paragraph(
            msg("Your turn"),
            msg("""The player on your right mixes their cards and holds them out, face down. Take
                one. If it makes a pair, lay the pair down. Then the player on your left takes one
                from you. The first card is taken from the dealer."""),
            "?? ?? ?? ??",
            msg("Pick any one"),
        ),
        Paragraph(
            msg("Safe!"),
            msg("When you have no cards left, you are safe. The others play on without you."),
        ),
        Paragraph(
            msg("The Old Maid"),
            msg("""In the end just one queen is left. Whoever holds her is the Old Maid, and
                everyone else wins."""),
            "QS",
            msg("The odd queen"),
        ),
    ]


def _pairs(ranks: str, suits: str) -> list[str]:
    return [f"{rank}{suits[0]} {rank}{suits[1]}" for rank in ranks]


_LEARNER_PAIRS = _pairs("A234678T", "CD") + _pairs("A23", "HS")
_OTHER_PAIRS = _pairs("4678TJ", "HS") + _pairs("J59K", "CD")


def _deck() -> Cards:
    learner = " ".join([*_LEARNER_PAIRS, "5H 9H KH QS"]).split()
    other = " ".join([*_OTHER_PAIRS, "QD QH 5S 9S KS"]).split()
    return (*((learner, other)[place % 2][place // 2] for place in range(51)), TAKEN_OUT)


LESSON = guided_game(
    GAME,
    rule_page,
    talk("One queen was taken out, so another has no partner. Do not be left with her!"),
    talk("Two cards of the same rank are a pair. Lay down these two aces.", "pair AC AD"),
    talk("Now lay down these two 2s.", "pair 2C 2D"),
    talk("You have lots more pairs. This time they will go down by themselves."),
    *quietly(*(f"pair {pair}" for pair in _LEARNER_PAIRS[2:])),
    talk("Now {s1:who} lays down pairs too.", "pair QD QH"),
    *quietly(*(f"pair {pair}" for pair in _OTHER_PAIRS)),
    talk("Oh no! Two queens are down, and you hold the odd one. Keep a straight face."),
    talk("{s1:who} holds out the cards, face down. Take one.", "take 2"),
    talk("You took a 9, and you had one already. Lay down the pair.", "pair 9H 9S"),
    talk("Now {s1:who} takes one of yours.", "take 1"),
    talk("{s1:who} took the queen! Your turn. Try not to take her back.", "take 3"),
    talk("A 5! Lay down the pair.", "pair 5H 5S"),
    talk("{s1:who} must take your last card.", "take 1"),
    talk("You have no cards left, so you are safe.", "pair KH KS"),
    talk("{s1:who} is left with the odd queen, and is the Old Maid. You win!"),
    deck=_deck(),
    players=2,
    dealer=1,
    seed=8,  # the fans fall as the cues say
)
