"""Klondike with real cards. Only a Vegas score can be read from the table when the game is over."""

from typing import Any

from game.core import Table
from game.core.cards import PACK, RANKS, SUITS
from game.games.klondike.scoring import score_action
from game.pad.hand_form import HandForm
from game.pad.pad_rules import REAL_CARDS, PadRules, ask_who_won
from game.words import Message, msg


def enter_hand(table: Table[Any], form: HandForm) -> None:
    if table.state.options["scoring"] != "vegas":
        ask_who_won(table, form)
        return
    cards_up = 0
    for suit in SUITS:
        asked = msg("How many {suit:suits} are on their foundation?", suit=suit)
        cards_up += form.count(f"up.{suit}", asked, (0,), len(RANKS), _cards)
    score_action(table, "deal")
    for _ in range(cards_up):
        score_action(table, "up")
    table.end([0] if cards_up == len(PACK) else [], REAL_CARDS())


def _cards(count: int) -> Message:
    return msg("{n:#card}", n=count)


PAD = PadRules(enter_hand)
