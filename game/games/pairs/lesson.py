"""The rule page and the guided first game of Pairs."""

from collections.abc import Iterator

from game.core import Options
from game.core.cards import stacked_deck
from game.games.pairs.rules import GAME
from game.kits import short_pack
from game.learn import rule_steps as common
from game.learn.lesson_script import (
    Brief,
    LessonStep,
    Part,
    RuleStep,
    guided_game,
    narrate,
    silent_moves,
)
from game.words import msg, sentences


def rule_page(options: Options) -> list[RuleStep]:
    return list(_rule_steps(options))


def _rule_steps(options: Options) -> Iterator[RuleStep]:
    # The pictures are of ranks that every short pack has.
    ranks = short_pack.ranks_in_play(options)
    yield from common.cards_used(ranks)
    yield RuleStep(
        msg("The deal"),
        msg("Lay all the cards face down, in rows. No peeking!"),
        "## > ??,??,??,??",
        briefs=[Brief(Part.DEAL)],
    )
    yield RuleStep(
        msg("Turn over two"),
        msg("""The player on the dealer's left starts. Turn over one card and then another, so
            that everyone can see them."""),
        "??*,??,??* > 2H,??,2D",
        briefs=[
            Brief(Part.DEAL, common.LEFT_STARTS),
            Brief(Part.TURN, msg("Turn over two cards, for everyone to see.")),
        ],
    )
    if options["same_colour"]:
        text = msg("Two cards of the same rank and the same colour are a pair.")
        picture = "(2H 2D)+ | (QC QS)+ | (3H 3S)-"
    else:
        text = msg("Two cards of the same rank are a pair, in any colours.")
        picture = "(2H 2S)+ | (QC QS)+ | (2D 3D)-"
    if options["no_extra_turn"]:
        what_next = msg("Keep them. Then it is the next player’s turn.")
    else:
        what_next = msg("Keep them, and go again.")
    yield RuleStep(msg("A pair"), sentences(text, what_next), picture, briefs=[Brief(Part.TURN)])
    yield RuleStep(
        msg("No pair"),
        msg("""Turn both cards face down again, in the same places, and try to remember them.
            Then it is the next player’s turn."""),
        "2C,3H > ??,??",
        briefs=[
            Brief(Part.TURN, msg("If they don't match, turn them back. The next player goes.")),
            Brief(Part.RULING),
        ],
    )
    yield common.winning(
        msg("When all the cards have gone, whoever has the most pairs wins."),
        (msg("{n:#pair}", n=len(ranks) + 1), msg("{n:#pair}", n=len(ranks) - 1)),
    )


_LESSON_ROWS = """
    2C 5H 4S AD 3C QD
    AS 3H QH 2D 5C 4D
    4C AH 3S 5S QC 2H
    QS 2S 5D 4H AC 3D
"""


def _silent_turns(*places: int) -> list[LessonStep]:
    return silent_moves(*(f"turn {place}" for place in places))


LESSON = guided_game(
    GAME,
    rule_page,
    narrate("The cards lie face down. Find two that match, and they are yours."),
    narrate("Tap the card that glows, to turn it over.", "turn 2"),
    narrate("A 5! Turn over one more card. Will it be a 5 too?", "turn 9"),
    narrate("A 5 and a queen are not a pair, so they go face down again. Remember where they are!"),
    narrate("Now {s1:who} turns over two cards. Watch closely.", "turn 13"),
    *_silent_turns(16),
    narrate("{s1:who} found a 5, and you have seen the other one. Turn over the new 5.", "turn 16"),
    narrate("Where was the first 5? Turn it over.", "turn 2"),
    narrate("A pair! You keep it, and you go again. Try a new card.", "turn 6"),
    narrate("A queen! Do you remember where the other queen is?", "turn 9"),
    narrate("Another pair! This time the rest of the game will play by itself."),
    *_silent_turns(3, 13, 1, 4),
    *_silent_turns(7, 4, 10, 1, 5, 8, 11, 21, 12, 14),
    *_silent_turns(22, 12, 23, 14, 15, 24, 17, 19, 18, 20),
    narrate("All the cards have gone, and you have the most pairs. You win!"),
    deck=stacked_deck(_LESSON_ROWS),
    players=2,
    dealer=1,
)
