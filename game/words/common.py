"""Words that every game shares, and the form in which a game gives its own."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.words.message import Message, msg
from game.words.reason import ReasonTemplate


class HouseRuleWords(NamedTuple):
    """An option in plain words. One that is only on or off needs no choices."""

    label: Message
    choices: Mapping[int | str, Message] = {}
    # This is for numbers that have no words of their own. Its blank is {n}.
    any_other: Message | None = None

    def choice(self, value: int | str) -> Message | None:
        return self.choices.get(value) or (self.any_other and self.any_other.with_args(n=value))


class GameWords(NamedTuple):
    # A sentence for each kind of event, with the event's fields as blanks. None says nothing.
    events: Mapping[str, Message | None]
    # Each form of move as an instruction, unless it is a game of luck. See `describe_move`.
    moves: Mapping[str, Message] = {}
    house_rules: Mapping[str, HouseRuleWords] = {}
    # Given the options, say what wins a match that is played to its target.
    goal: Callable[[Mapping[str, int | str]], Message | None] = lambda options: None


DREW = msg("{seat:who} drew {cards:card}.")
EVENTS = {
    "draw-for-deal": msg("{seat:who} drew {cards:card} for the deal."),
    "dealer": msg("{seat:who} deals."),
    "shuffle": None,
    "dealt": None,
    "hand-over": msg("That is the end of hand {number}."),
}

PRESETS = {
    # Translators: the rules as a children's book gives them. Keep it short.
    "book": msg("Children’s book rules"),
    # This is what "book" is called in a game that is not from the book.
    "usual": msg("Usual rules"),
    "classic": msg("Classic rules"),
    "house": msg("House rules"),
}
ABOUT_THE_BOOK = msg("The rules come from a children’s book, and may differ from those you know.")

NOT_A_MOVE = ReasonTemplate(
    "not-a-move", "“{text}” is not a move in this game. The moves are: {forms}."
)
GAME_OVER = ReasonTemplate("game-over", "The game is over.")
DEAL_FIRST = ReasonTemplate("deal-first", "This hand is over. {seat:who} deals the next one.")
HAND_NOT_OVER = ReasonTemplate("hand-not-over", "Finish this hand before you deal the next.")
NOT_IN_HAND = ReasonTemplate("not-in-hand", "You do not hold {card:card}.")
NOTHING_TO_UNDO = ReasonTemplate("nothing-to-undo", "There is no move to take back.")
NOTHING_TO_REDO = ReasonTemplate("nothing-to-redo", "There is no move to play again.")
NOT_A_SOLITAIRE = ReasonTemplate("not-a-solitaire", "Only a solitaire can be given up.")

GIVEN_UP = ReasonTemplate("given-up", "The game was given up.")
TOO_LONG = ReasonTemplate("too-long", "The game was stopped after {moves:number} moves.")
MOST_POINTS = ReasonTemplate("most-points", "{seats:whom} had the most points: {points}.")
FEWEST_POINTS = ReasonTemplate("fewest-points", "{seats:whom} had the fewest points: {points}.")

ONLY_MOVE = ReasonTemplate("only-move", "It is the only move there is.")
PICKED_AT_RANDOM = ReasonTemplate("picked-at-random", "This move was picked at random.")

SURROUNDING_PUNCTUATION = (  # A sentence may put any of these next to a code or a link.
    "\"'“”‘’«»<>()[].,;:!?。，！"
)
