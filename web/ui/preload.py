"""Imports all that goes into the snapshot of Python's memory. See web/static/snapshot.js.

The snapshot holds modules and nothing of a family's. Deals and ids come from `os.urandom`, which
keeps no state, so no two starts share their luck.
"""

import gc
from importlib import import_module

from game import games
from web.ui.page_modules import MODULES

# These are imported only once they are wanted: by a table, and then by PyScript's own package.
LAZY_MODULES = (
    "web.ui.gestures",
    "web.ui.table.table_dialogs",
    "game.session.display.spoken_words",
    "game.family.winnable_pool",
    "base64",
    "html",
)

for module in (*(f"web.ui.{page}" for page in MODULES.values()), *LAZY_MODULES):
    import_module(module)
# Only what the shelf shows of the games is here. Importing one is quicker than restoring them all.
for game_id in games.GAMES:
    games.has_daily_deals(game_id)
gc.collect()
gc.freeze()
