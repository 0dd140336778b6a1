"""Old Maid with real cards: one player loses, and all the others win."""

from typing import Any

from game.core import Table
from game.pad.hand_form import HandForm
from game.pad.pad_rules import REAL_CARDS, PadRules
from game.words import msg


def enter_hand(table: Table[Any], form: HandForm) -> None:
    loser = form.seat("loser", msg("Who was left with the queen?"), msg("The Old Maid"))
    table.end([seat for seat in table.state.seats if seat != loser], REAL_CARDS())


PAD = PadRules(enter_hand)
