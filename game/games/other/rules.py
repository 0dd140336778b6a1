"""All that is known of another game is whether the most points win it, or the fewest."""

from game.core import Game
from game.core.game import FEWEST_WINS
from game.games.other import INFO
from game.words import GameWords, HouseRuleWords, msg

_WAYS = HouseRuleWords(
    msg("What wins?"), {False: msg("The most points win."), True: msg("The fewest points win.")}
)

GAME = Game(
    info=INFO,
    words=GameWords(
        events={},
        house_rules={FEWEST_WINS.name: _WAYS},
        goal=lambda options: _WAYS.choice(options[FEWEST_WINS.name]),
    ),
    usual_players=2,
    options=(FEWEST_WINS,),
    # It is never dealt, so it has no moves.
    move_forms=(),
    seen_by={},
    facts=None,
    start=lambda table: None,
    candidates=lambda state: (),
    refusal=lambda state, move: None,
    play=lambda table, move: None,
)
