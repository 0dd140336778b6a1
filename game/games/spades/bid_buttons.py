"""The buttons for bidding. High bids are rare, so they have a second page and all can be large."""

from math import ceil

from game.core import Move, View
from game.games.spades.rules import Facts
from game.games.spades.scoring import NIL
from game.scene import Box, Icon, Picks, Scene
from game.words import msg

HIGH_BIDS_PICK = "page:high-bids"
FIRST_HIGH_BID = 7
BUTTON_COUNT = FIRST_HIGH_BID + 1  # The last button turns the page.
AMPLE_BUTTON, LARGEST_BUTTON = 64, 120
BUTTON_GAPS = (14, 8, 0)  # The widest that leaves the buttons large enough is used.


def bid_picks(number: int) -> Picks:
    pick = f"bid:{number}"
    return (pick,) if number < FIRST_HIGH_BID else (HIGH_BIDS_PICK, pick)


def fits_buttons(room: Box, least: float) -> bool:
    cell = _cells(room, BUTTON_GAPS[1])[0]
    return min(cell.w, cell.h) >= least


def _cells(room: Box, gap: float) -> list[Box]:
    """Return a box for each button, in the first grid that is ample or else the largest."""
    grids = []
    for columns in (4, 8, 3, 2):
        rows = ceil(BUTTON_COUNT / columns)
        area = room.centred(*((LARGEST_BUTTON + gap) * count - gap for count in (columns, rows)))
        grids.append([cell for row in area.rows(rows, gap) for cell in row.columns(columns, gap)])
    return max(grids, key=lambda cells: min(cells[0].w, cells[0].h, AMPLE_BUTTON))[:BUTTON_COUNT]


def show_bid_buttons(view: View[Facts], scene: Scene, room: Box) -> None:
    for gap in BUTTON_GAPS:
        cells = _cells(room.inset(gap / 2, gap / 2), gap)
        if min(cells[0].w, cells[0].h) >= scene.stage.min_target + gap:
            break
    highest = Move.split(view.moves[-1]).number
    is_high_page = HIGH_BIDS_PICK in scene.stage.picked
    first = FIRST_HIGH_BID if is_high_page else NIL
    for number, cell in zip(range(first, highest + 1), cells[:-1], strict=False):
        pick = bid_picks(number)[-1]
        if number == NIL:
            scene.button(pick, cell, msg("Nil: bid no tricks"), ("0",), msg("Nil"))
        else:
            scene.button(pick, cell, msg("Bid {n:#trick}", n=number), (str(number),))
    if is_high_page:
        scene.button(HIGH_BIDS_PICK, cells[-1], msg("Lower bids"), (Icon("back"),))
    elif highest >= FIRST_HIGH_BID:
        text = f"{FIRST_HIGH_BID}+"
        scene.button(HIGH_BIDS_PICK, cells[-1], msg("{n}+: higher bids", n=FIRST_HIGH_BID), (text,))
