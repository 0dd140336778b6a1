"""The events, moves, house rules and refusals that games of sets and runs share."""

from collections.abc import Mapping

from game.kits import match_length
from game.words import HouseRuleWords, Message, ReasonTemplate, msg

EVENTS = {
    "turn-up": msg("{seat:who} turned up {cards:card} to start the discards."),
    "draw": msg("{seat:who} drew {cards:card} from the stock."),
    "take": msg("{seat:who} took {cards:card} from the discards."),
    "set": msg("{seat:who} melded {cards:cards}."),
    "run": msg("{seat:who} melded a run of {number} {cards:suits}, from the {cards:rank} up."),
    "layoff": msg("{seat:who} laid off {cards:card} on meld {number}."),
    "discard": msg("{seat:who} discarded {cards:card}."),
    "shown": msg("{seat:who} was left with {cards:cards}, worth {number:#point}."),
}
MOVES = {
    "draw": msg("Draw from the stock."),
    "take": msg("Take the top discard."),
    "discard CARD": msg("Discard {cards:card}."),
}
LENGTH_RULES = {
    "target": HouseRuleWords(msg("Playing to"), any_other=msg("{n:#point}")),
    match_length.HANDS.name: match_length.hands_words(msg("When someone has the points to win")),
}
DRAW_OR_TAKE = msg("Draw from the stock, or take the top discard.")

DRAW_FIRST = ReasonTemplate("draw-first", "First draw from the stock, or take the top discard.")
JUST_TAKEN = ReasonTemplate(
    "just-taken", "You have just taken {card:card}. Discard a different card."
)


def goal(options: Mapping[str, int | str]) -> Message:
    return msg("The first to {n:#point} wins.", n=options["target"])
