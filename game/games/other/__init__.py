"""Any game that the app has no rules for. It has only a plain score pad, and is not in GAMES."""

from game.core import GameInfo
from game.words import msg

INFO = GameInfo(
    id="other",
    name=msg("Score pad"),
    tagline=msg("Keep score in any other game that you play with real cards."),
    players=range(2, 10),
    shelf_cards="?? ?? ??",
    emblem="pad",
    colour="river",
)
