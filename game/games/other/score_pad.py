"""The plain pad: a number for each player in each hand, until the players finish."""

from game.core import Score, Table
from game.pad.hand_form import HandForm
from game.pad.pad_rules import REAL_CARDS, PadRules
from game.words import msg


def enter_hand(table: Table[None], form: HandForm) -> None:
    scores = []
    for seat in table.state.seats:
        asked = msg("How many points for {seat:who}?", seat=seat)
        scores.append(Score(seat, form.number(f"points.{seat}", asked, seat), REAL_CARDS()))
    table.end_hand(scores)


PAD = PadRules(enter_hand, has_sheet=lambda options: True, is_plain=True)
