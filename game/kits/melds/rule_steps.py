"""What the lessons of games of sets and runs share."""

from collections.abc import Iterator

from game.core import Options
from game.kits import match_length
from game.kits.melds.sets_and_runs import aces_go_high
from game.learn import rule_steps as common
from game.learn.lesson_script import Brief, Part, RuleStep
from game.words import msg


def meld_steps(options: Options) -> Iterator[RuleStep]:
    yield RuleStep(
        msg("Sets"),
        msg("A set is three or four cards of the same rank."),
        "(7H 7S 7D)+ | (KC KD)-",
        ("", msg("Too few")),
    )
    yield RuleStep(
        msg("Runs"),
        msg("A run is three or more cards of one suit, in order with no gaps."),
        "(4C 5C 6C)+ | (8H 9S TH)-",
        ("", msg("Two suits")),
        briefs=[
            Brief(Part.TURN, msg("A meld is 3 or 4 of a rank, or a run of 3 or more in one suit."))
        ],
    )
    if aces_go_high(options):
        yield RuleStep(
            msg("Aces"),
            msg("An ace can go before the 2 or after the king, but not between them."),
            "(AH 2H 3H)+ | (QS KS AS)+ | (KD AD 2D)-",
            briefs=[Brief(Part.TURN, msg("Aces are high or low.")), Brief(Part.RULING)],
        )
    else:
        yield RuleStep(
            msg("Aces"),
            msg("An ace is low. It goes before the 2, never after the king."),
            "(AH 2H 3H)+ | (QS KS AS)-",
            briefs=[Brief(Part.TURN, common.ACES_ARE_LOW), Brief(Part.RULING)],
        )


def discard_step() -> RuleStep:
    return RuleStep(
        msg("Last, discard"),
        msg("End your turn with one discard. It cannot be a card you just took from the discards."),
        "9D- | KS+ > 2H",
        (msg("Just taken"), "", common.DISCARDS),
        briefs=[
            Brief(Part.TURN, msg("Then discard, but not a discard that you just took.")),
            Brief(Part.RULING),
        ],
    )


def winning_step(options: Options) -> RuleStep:
    if hands := options.number(match_length.HANDS.name):
        goal = msg("Play {n:#hand}. The most points win.", n=hands)
        example_scores = 22 * hands, 15 * (hands - 1)
    else:
        target = options.number("target")
        goal = msg("The first player to reach {n:#point} wins.", n=target)
        example_scores = target + 6, target - 17
    return common.winning(goal, common.points(*example_scores))


def alternately(first_hand: str, second_hand: str) -> str:
    """Return the top of a deck that deals these two hands, one card at a time."""
    pairs = zip(first_hand.split(), second_hand.split(), strict=True)
    return " ".join(f"{first} {second}" for first, second in pairs)
