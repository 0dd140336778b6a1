"""Gin Rummy with real cards: who knocked, and each player's deadwood."""

from functools import partial

from game.core import Table
from game.games.gin_rummy import rules
from game.games.gin_rummy.rules import HAND_SIZE, USUAL_KNOCK_LIMIT, Facts
from game.kits.melds.sets_and_runs import hand_points
from game.pad.hand_form import HandForm
from game.pad.pad_rules import NOBODY, PadRules
from game.words import Message, msg


def enter_hand(table: Table[Facts], form: HandForm) -> None:
    state = table.state
    # Translators: it goes under the name of the one who knocked.
    knocker = form.seat_or("knocker", msg("Who knocked?"), NOBODY, msg("Knocked"))
    if isinstance(knocker, str):
        rules.end_hand(table, [])
        return
    # The knocker has added up already, in order to knock. The other's cards are added here.
    most = 0 if state.options["knocking"] == "gin-only" else USUAL_KNOCK_LIMIT
    asked = msg("How much deadwood does {seat:who} have?", seat=knocker)
    own = form.count(f"deadwood.{knocker}", asked, (knocker,), most, _points, zero=msg("Gin"))
    other, points_of = state.left_of(knocker), partial(hand_points, options=state.options)
    asked = msg("What deadwood does {seat:who} have, after laying off?", seat=other)
    if not own:
        asked = msg("What deadwood does {seat:who} have?", seat=other)
    deadwood = form.cards(other, asked, points_of, most=HAND_SIZE)
    rules.score_knock(table, knocker, (own, points_of(deadwood)))


def _points(count: int) -> Message:
    return msg("{n:#point} in hand", n=count) if count else msg("Gin")


PAD = PadRules(
    enter_hand,
    has_sheet=lambda options: True,
    news=("knock-scores", "gin-scores", "undercut-scores"),
)
