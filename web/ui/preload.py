"""All that goes into a snapshot of Python's memory: see web/static/snapshot.js.

It holds modules and nothing of a family's. Deals and ids come from `os.urandom`, which keeps no
state, so no two starts share their luck.
"""

import gc
from importlib import import_module

from game import games
from web.ui.page_modules import MODULES

# What a table imports only once it is wanted, and then what PyScript's own package does.
LATER = (
    *("web.ui.gestures", "web.ui.table.dialogs", "game.session.voice", "game.family.winnable_pool"),
    *("base64", "html"),
)
PARTS = (
    games.find_game,
    games.layout_of,
    games.auto_moves_of,
    games.forced_moves_of,
    games.player_of,
)

for module in (*(f"web.ui.{it}" for it in MODULES.values()), *LATER):
    import_module(module)
for game_id in games.GAMES:
    for part in (*PARTS, games.solver_of):
        part(game_id)
gc.collect()
gc.freeze()
