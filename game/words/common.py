"""Words that every game shares, and the form in which a game gives its own."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.words.message import Message, msg
from game.words.reason import Phrase


class HouseRule(NamedTuple):
    """An option in plain words. One that is only on or off needs no choices."""

    label: Message
    choices: Mapping[int | str, Message] = {}
    any_other: Message | None = None  # for the numbers that have no words of their own: {n}

    def choice(self, value: int | str) -> Message | None:
        return self.choices.get(value) or (self.any_other and self.any_other.filled(n=value))


class Words(NamedTuple):
    name: Message
    line: Message  # for the shelf
    events: Mapping[str, Message | None]  # by kind, with its fields as blanks; None is not told
    # Each form of move as advice, with the blanks cards, number and letter. Not in games of luck.
    moves: Mapping[str, Message] = {}
    house_rules: Mapping[str, HouseRule] = {}
    # For the score sheet, given the options: what wins the match.
    goal: Callable[[Mapping[str, int | str]], Message | None] = lambda options: None


EVENTS = {
    "draw-for-deal": msg("{seat:who} drew {cards:card} for the deal."),
    "dealer": msg("{seat:who} deals."),
    "shuffle": None,
    "dealt": None,
    "hand-over": msg("That is the end of hand {number}."),
}

PRESETS = {"book": msg("Book rules"), "classic": msg("Classic rules"), "house": msg("House rules")}

NOT_A_MOVE = Phrase("not-a-move", "“{text}” is not a move in this game. The moves are: {forms}.")
GAME_OVER = Phrase("game-over", "The game is over.")
DEAL_FIRST = Phrase("deal-first", "This hand is over. {seat:who} deals the next one.")
HAND_NOT_OVER = Phrase("hand-not-over", "Finish this hand before you deal the next.")
NOT_IN_HAND = Phrase("not-in-hand", "You do not hold {card:card}.")
NOTHING_TO_UNDO = Phrase("nothing-to-undo", "There is no move to take back.")
NOTHING_TO_REDO = Phrase("nothing-to-redo", "There is no move to play again.")
NOT_A_SOLITAIRE = Phrase("not-a-solitaire", "Only a solitaire can be given up.")

GIVEN_UP = Phrase("given-up", "The game was given up.")
TOO_LONG = Phrase("too-long", "The game was stopped after {moves:number} moves.")
MOST_POINTS = Phrase("most-points", "{seats:whom} had the most points: {points}.")
FEWEST_POINTS = Phrase("fewest-points", "{seats:whom} had the fewest points: {points}.")

ONLY_MOVE = Phrase("only-move", "It is the only move there is.")
NO_CHOICE = Phrase("no-choice", "There is no way to tell one move from another: it is all luck.")

AROUND = "\"'“”‘’«»<>()[].,;:!?。，！"  # what a sentence may put next to a code or a link
