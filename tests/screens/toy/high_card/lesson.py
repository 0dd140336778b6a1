from game.games.high_card.rules import GAME

from game.core.cards import PACK
from game.learn.lesson import Paragraph, guided_game, quietly, talk
from game.words.message import msg

LESSON = guided_game(
    GAME,
    lambda options: [Paragraph(msg("The aim"), msg("The highest card wins."))],
    talk("Lay this card.", f"lay {PACK[-1]}"),
    *quietly(f"lay {PACK[-4]}"),
    talk("You win!"),
    deck=PACK[::-1],
    players=2,
    dealer=1,
)
