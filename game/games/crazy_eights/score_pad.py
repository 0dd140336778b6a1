"""Crazy Eights with real cards: who went out and, if it is scored, the cards that are left."""

from game.core import Table
from game.core.cards import PACK
from game.games.crazy_eights import rules
from game.games.crazy_eights.rules import Facts
from game.pad.hand_form import HandForm
from game.pad.pad_rules import NOBODY, WENT_OUT, WHO_WENT_OUT, PadRules, ask_who_won


def enter_hand(table: Table[Facts], form: HandForm) -> None:
    state = table.state
    if not state.options["target"]:
        ask_who_won(table, form)
        return
    out = form.seat_or("out", WHO_WENT_OUT, NOBODY, WENT_OUT)
    others = [seat for seat in state.seats if seat != out]
    hands = form.cards_left(others, rules.hand_points, most=len(PACK))
    rules.score_hand(table, [out] if isinstance(out, int) else rules.fewest_cards(hands), hands)


PAD = PadRules(enter_hand, has_sheet=lambda options: bool(options["target"]))
