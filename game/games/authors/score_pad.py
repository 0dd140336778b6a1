"""Authors with real cards: the sets that each player won."""

from game.core import Table
from game.games.authors import rules, words
from game.kits import short_pack
from game.pad.hand_form import HandForm
from game.pad.pad_rules import PadRules
from game.words import Message, msg


def enter_hand(table: Table[None], form: HandForm) -> None:
    state = table.state
    questions: dict[tuple[int, ...], Message] = {
        (seat,): msg("How many sets did {seat:who} win?", seat=seat) for seat in state.seats
    }
    total = len(short_pack.ranks_in_play(state.options))
    sets = form.shares("sets", questions, total, lambda count: words.SETS(count=count))
    rules.end_hand(table, sets)


PAD = PadRules(enter_hand, has_sheet=lambda options: True)
