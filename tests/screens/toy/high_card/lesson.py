from game.games.high_card.rules import GAME

from game.core.cards import PACK
from game.learn.lesson_script import RuleStep, guided_game, narrate, silent_moves
from game.words.message import msg

LESSON = guided_game(
    GAME,
    lambda options: [RuleStep(msg("The aim"), msg("The highest card wins."))],
    narrate("Lay this card.", f"lay {PACK[-1]}"),
    *silent_moves(f"lay {PACK[-4]}"),
    narrate("You win!"),
    deck=PACK[::-1],
    players=2,
    dealer=1,
)
