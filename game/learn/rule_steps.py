"""The steps, and the labels under pictures, that several rule pages share."""

from game.core.cards import RANKS
from game.learn.lesson_script import Brief, Part, RuleStep
from game.words import Message, msg, sentences

YOU, HAND, PILE, POT = msg("You"), msg("Your hand"), msg("Your pile"), msg("Pot")
STOCK, DISCARDS, GAP = msg("Stock"), msg("Discards"), msg("Gap")
ENDS = msg("Lowest"), msg("Highest")
LEFT_STARTS = msg("The player on the dealer's left starts.")
TURN_ONE_UP = msg("The rest are the stock. Turn one up to start the discards.")
ACES_ARE_LOW = msg("Aces are low.")
CHANGE = msg("Before"), msg("After")


def points(*counts: int) -> tuple[Message, ...]:
    return tuple(msg("{n:#point}", n=count) for count in counts)


def cards(*counts: int) -> tuple[Message, ...]:
    return tuple(msg("{n:#card}", n=count) for count in counts)


def whole_pack() -> RuleStep:
    text = msg("Deal out all the cards. Some players may get one more than others.")
    return RuleStep(msg("The deal"), text, "## > ?? ?? ?? ??,?? ?? ?? ??,?? ?? ??")


def cards_used(ranks: str) -> list[RuleStep]:
    """Return a step that says which cards make a short pack, or none for the whole pack."""
    if ranks == RANKS:
        return []
    text = msg("Use only the cards from ace to {rank:rank}, and the queens.", rank=ranks[-2])
    return [
        RuleStep(
            msg("Short pack"),
            text,
            " ".join(f"{rank}H" for rank in ranks),
            briefs=[Brief(Part.PACK)],
        )
    ]


def piles_dealt(more: Message | None = None) -> RuleStep:
    text = msg("Deal the pack into face-down piles, one for each player. No peeking!")
    return RuleStep(
        msg("The deal"),
        sentences(text, more),
        "@girl,## | ##,@grandpa",
        cards(26, 26),
        briefs=[Brief(Part.DEAL, msg("Each keeps their cards in a pile, face down."))],
    )


def aces_high() -> RuleStep:
    text = msg("The ace is the highest card, and the 2 is the lowest.")
    return RuleStep(
        msg("Aces are high"),
        text,
        "2S 3S 4S > QS KS AS",
        ENDS,
        briefs=[Brief(Part.TURN, msg("Aces are high."))],
    )


def winning(text: Message, scores: tuple[Message, ...]) -> RuleStep:
    """The winner's score comes first."""
    players = ("@girl+", "@grandpa", "@boy")[: len(scores)]
    return RuleStep(msg("Winning"), text, " | ".join(players), scores, briefs=[Brief(Part.END)])


def circle(text: Message) -> RuleStep:
    return RuleStep(
        msg("Round in a circle"), text, "## | @redeal | ##", briefs=[Brief(Part.RULING)]
    )
