"""What a game's score_pad.py provides. Without one, the pad asks only who won."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.core import Options, State, Table
from game.pad.hand_form import HandForm
from game.words import Message, ReasonTemplate, msg

REAL_CARDS = ReasonTemplate("real-cards", "Played with real cards.")
# Translators: an answer to "Who won?", "Who knocked?" or "Who went out?".
NOBODY = {"nobody": msg("Nobody")}
# Translators: it goes under the name of the one who played all their cards first.
WENT_OUT = msg("Went out")
WHO_WENT_OUT = msg("Who went out?")


def ask_who_won(table: Table[Any], form: HandForm) -> None:
    players = table.state.players
    if players == 1:
        has_won = form.yes_or_no("won", msg("Did you win?"), 0)
        table.end([0] if has_won else [], REAL_CARDS())
        return
    # Translators: these are answers to "Who won?".
    several = msg("Both") if players == 2 else msg("More than one")
    choice = form.seat_or("winner", msg("Who won?"), {"several": several, **NOBODY})
    winners = [choice] if isinstance(choice, int) else []
    if choice == "several":
        winners = [0, 1] if players == 2 else form.seats("winners", msg("Who shared the win?"))
    table.end(winners, REAL_CARDS())


class Reminder(NamedTuple):
    words: Message
    icon: str


class PadRules(NamedTuple):
    # Ask what people can see when a hand is over, and end it by the game's own scoring.
    enter_hand: Callable[[Table[Any], HandForm], None] = ask_who_won
    # Return whether a match has several hands, and so a score sheet.
    has_sheet: Callable[[Options], bool] = lambda options: False
    is_plain: bool = False  # A plain pad knows neither who deals nor when the match is over.
    news: tuple[str, ...] = ()  # The kinds of event that are told when a hand has been scored.
    # Return what the players must remember to do in this hand.
    reminder: Callable[[State[Any]], Reminder | None] = lambda state: None
    # Return what a seat's side carries from hand to hand, besides its points.
    carried: Callable[[State[Any], int], Message | None] = lambda state, seat: None
