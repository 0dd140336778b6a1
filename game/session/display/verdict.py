"""Who has won, in a few words."""

from collections.abc import Sequence
from typing import Any

from game.core import State
from game.words import Message, msg, plural


def verdict(state: State[Any], names: Sequence[str]) -> Message:
    if not state.outcome:
        return msg("Game given up")
    winners = [names[seat] for seat in state.outcome.winners]
    if state.players == 1:
        return msg("You won!") if winners else msg("No moves left")
    if not winners:
        return msg("It’s a draw")
    if len(winners) > 3:
        return plural("{n} winner!", "{n} winners!", len(winners))
    if len(winners) > 1:
        return msg("{names:and} win!", names=winners)
    return msg("{name} wins!", name=winners[0])
