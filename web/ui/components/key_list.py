"""The list of keys, as Settings and the table both show it."""

from game.words import msg
from web.ui.markup import Node, h

KEYS_TITLE = msg("Keys")
KEYS = (
    (msg("Tab, ↑ ↓"), msg("Go from pile to pile")),
    ("← →", msg("Go from card to card")),
    ("N", msg("Go to the next thing that can be played")),
    (msg("Enter, Space"), msg("Tap it")),
    (msg("Escape"), msg("Put down what is picked")),
    ("T", msg("Read out the table")),
    ("H", msg("Hint")),
    (msg("U, Ctrl+Z"), msg("Undo")),
    (msg("R, Ctrl+Y"), msg("Redo")),
    ("M", msg("Menu")),
    ("?", KEYS_TITLE),
)


def key_list() -> Node:
    rows = (h("tr", h("th", key, scope="row"), h("td", use)) for key, use in KEYS)
    return h("table.keys", h("tbody", rows))
