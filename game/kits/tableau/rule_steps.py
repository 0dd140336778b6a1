"""The steps of a rule page that solitaires with foundations share."""

from game.core import Options
from game.learn import rule_steps as common
from game.learn.lesson_script import Brief, Part, RuleStep
from game.words import Message, msg, sentences

FOUNDATION = msg("Foundation")

AIM = RuleStep(
    msg("The aim"),
    msg("Move all 52 cards up to the four foundations, one for each suit."),
    "AC,AD,AH,AS",
    (msg("Each starts with its ace"),),
)
BUILDING_UP = RuleStep(
    msg("Building up"),
    msg("A foundation goes up in its suit, one card at a time, from the ace to the king."),
    "4H+ 4S- > AH 2H 3H",
    ("", FOUNDATION),
    briefs=[
        Brief(Part.TURN, msg("Each ace starts a foundation. Build it up in suit to the king."))
    ],
)
BUILDING_DOWN = RuleStep(
    msg("Building down"),
    msg("""In the columns, a card goes on one that is one higher and the other colour. Cards
        built like this are a run."""),
    "7C+ 7D- > 9S/8H",
    ("", msg("Black on red")),
    briefs=[
        Brief(
            Part.TURN,
            msg("In the columns, put a card on one that is one higher and the other colour."),
        )
    ],
)
MOVING_ANY_RUN = RuleStep(
    msg("Moving a run"),
    msg("Move a whole run, or just part of it. A card takes along the cards on top of it."),
    "8H/(7C/6D)+,8D > 8H,8D/7C/6D",
    common.CHANGE,
    briefs=[Brief(Part.TURN, msg("Move a whole run, or just part of it."))],
)
TURNING_UP = RuleStep(
    msg("Turning up"),
    msg("When you uncover a face-down card, turn it face up. Try hardest to uncover these."),
    "??/??/??* > ??/??/JS*",
    common.CHANGE,
    briefs=[Brief(Part.TURN, msg("Turn up any card that you uncover."))],
)


def filling_gaps(text: Message, picture: str) -> RuleStep:
    return RuleStep(
        msg("Empty columns"), text, picture, ("", common.GAP), briefs=[Brief(Part.TURN)]
    )


def taking_back(options: Options) -> RuleStep:
    if options["take_back"]:
        text = msg("The top card of a foundation may come back down to a column where it fits.")
        return RuleStep(
            msg("Taking back"),
            text,
            "AH 2H 3H+ > 5D/4S",
            (FOUNDATION,),
            briefs=[Brief(Part.RULING)],
        )
    text = msg("Once a card is on a foundation, it stays there. Think first: a column may need it.")
    return RuleStep(
        msg("No taking back"), text, "AH 2H 3H- > 5D/4S", (FOUNDATION,), briefs=[Brief(Part.RULING)]
    )


def winning(losing_text: Message) -> RuleStep:
    text = sentences(msg("You win when every card is on the foundations."), losing_text)
    return RuleStep(msg("Winning"), text, "KC+,KD+,KH+,KS+", briefs=[Brief(Part.END)])
