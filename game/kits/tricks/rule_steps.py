"""The steps of a rule page, and the parts of a guided game, that games of tricks share."""

from game.core.cards import Cards
from game.learn import rule_steps
from game.learn.lesson_script import Brief, LessonStep, Part, RuleStep, silent_moves
from game.words import Message, msg

LED = msg("Led")


def first_lead() -> RuleStep:
    return RuleStep(
        msg("Leading"),
        msg("The player on the dealer's left plays the first card. This is called leading."),
        "?? ?? ?? ?? > 9C",
        ("", LED),
        briefs=[Brief(Part.DEAL, rule_steps.LEFT_STARTS)],
    )


def follow_suit() -> RuleStep:
    return RuleStep(
        msg("Follow suit"),
        msg("""Going clockwise, everyone plays one card. If you have the suit that was led, you
            must play it."""),
        "9C | 4C+ QC+ 7H-",
        (LED, rule_steps.HAND),
        briefs=[
            Brief(
                Part.TURN, msg("A trick is one card each. Follow the first card's suit if you can.")
            )
        ],
    )


def taking_the_trick(in_brief: Message) -> RuleStep:
    return RuleStep(
        msg("Taking the trick"),
        msg("The highest card of the suit that was led takes the trick. Its player leads next."),
        "9C | QC+,4C,AD-",
        (LED, msg("The ace is the wrong suit")),
        briefs=[Brief(Part.TURN, in_brief)],
    )


def deck_that_deals(*hands: str) -> Cards:
    """Return the deck that gives these hands, from the dealer's left, one card at a time."""
    rounds = zip(*(hand.split() for hand in hands), strict=True)
    return tuple(card for dealt_round in rounds for card in dealt_round)


def silent_plays(cards: str) -> list[LessonStep]:
    """Return steps that play these cards in turn, with no narration."""
    return silent_moves(*(f"play {card}" for card in cards.split()))
