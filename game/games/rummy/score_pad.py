"""Rummy with real cards: who went out, and the cards left in the other hands."""

from functools import partial

from game.core import Table
from game.games.rummy import rules
from game.games.rummy.rules import HAND_SIZE_BY_PLAYERS, Facts
from game.kits.melds.sets_and_runs import hand_points
from game.pad.hand_form import HandForm
from game.pad.pad_rules import NOBODY, WENT_OUT, WHO_WENT_OUT, PadRules
from game.words import msg


def enter_hand(table: Table[Facts], form: HandForm) -> None:
    state = table.state
    winner = form.seat_or("out", WHO_WENT_OUT, NOBODY, WENT_OUT)
    if isinstance(winner, str):
        rules.end_hand_without_score(table, state.mover)
        return
    # Translators: a switch, for a player who went out all in one turn.
    is_rummy = form.yes_or_no("rummy", msg("Went rummy"), winner, is_optional=True)
    hands = form.cards_left(
        state.clockwise_from(winner)[1:],
        partial(hand_points, options=state.options),
        most=HAND_SIZE_BY_PLAYERS[state.players],
    )
    rules.score_going_out(table, winner, hands, is_rummy=is_rummy)


PAD = PadRules(enter_hand, has_sheet=lambda options: True, news=("rummy",))
