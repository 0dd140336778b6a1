"""Where the cards and the seats of Pairs go on a felt of any size.

People remember a card by its neighbours, so each pack has one grid. A screen of the other shape
gets the same grid with its rows as columns, and only one that is too small for both gets another.
"""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from game.scene import CARD_RATIO, Box, Stage
from game.scene.seats.seat_places import plate_height

COLUMNS = {16: 4, 24: 6, 36: 6, 52: 9}  # By the number of cards.
MIN_GAIN_TO_TRANSPOSE = 1.15  # Rows become columns only if that makes the cards this much wider.
MIN_CARD_WIDTH, MAX_CARD_WIDTH = 30, 170
GAP = 0.07  # In card widths.
# An upright plate is this high, and the room beside the cards is at least this wide.
UPRIGHT_PLATE_HEIGHT, MIN_SIDE_WIDTH = 62, 68
MAX_PLATE_WIDTH = 230
MIN_PAIRS_ROOM = 60


class Grid(NamedTuple):
    columns: int
    rows: int
    is_transposed: bool = False  # Whether the places are numbered down the columns.

    def size(self) -> tuple[float, float]:
        """Return the width and the height, in card widths."""
        return self.columns * (1 + GAP) - GAP, self.rows * (CARD_RATIO + GAP) - GAP

    def card_width(self, room: Box) -> float:
        width, height = self.size()
        return min(room.w / width, room.h / height, MAX_CARD_WIDTH)

    def box_of(self, index: int, area: Box) -> Box:
        row, column = divmod(index, self.columns)
        if self.is_transposed:
            column, row = divmod(index, self.rows)
        width = self.card_width(area)
        first = Box(area.x, area.y, width, width * CARD_RATIO)
        return first.moved(column * width * (1 + GAP), row * width * (CARD_RATIO + GAP))


class SeatRoom(NamedTuple):
    plate: Box
    pairs: Box  # The room for the pairs that the seat has won. It may be too small for any.
    bubble_side: str


class TablePlan(NamedTuple):
    cards: list[Box]  # By place, from the first.
    seats: list[SeatRoom]  # Clockwise from the near seat.


@lru_cache(maxsize=4)
def plan_table(card_count: int, players: int, stage: Stage) -> TablePlan:
    """The cards get all the room that they can use, and the seats get what is left."""
    felt, gap = stage.felt, stage.gap
    is_wide = felt.w > felt.h
    if is_wide:
        room = felt.inset(MIN_SIDE_WIDTH + gap, 0)
    else:
        room = felt.cut_top(UPRIGHT_PLATE_HEIGHT, gap)[1]
    grid = _best_grid(card_count, room)
    width, height = (length * grid.card_width(room) for length in grid.size())
    area = felt.centred(width, height)
    near_count, far_count = ceil(players / 2), players // 2
    if is_wide:
        left, right = felt.cut_left(area.x - felt.x - gap)[0], felt.cut_right(area.x - 2 * gap)[0]
        cells = [(cell, "right") for cell in left.rows(near_count, gap)[::-1]]
        cells += [(cell, "left") for cell in right.rows(far_count, gap)]
    elif area.y >= room.y:
        top, bottom = felt.cut_top(area.y - felt.y - gap)[0], felt.cut_bottom(area.y - 2 * gap)[0]
        cells = [(cell, "up") for cell in bottom.columns(far_count, gap)[::-1]]
        cells += [(cell, "down") for cell in top.columns(near_count, gap)]
    else:
        area = area._replace(y=felt.bottom - height)
        top = felt.cut_top(area.y - felt.y - gap)[0]
        cells = [(cell, "down") for cell in top.columns(players, gap)]
    cards = [grid.box_of(index, area) for index in range(card_count)]
    return TablePlan(cards, [_seat_room(cell, side, stage) for cell, side in cells])


def _best_grid(card_count: int, room: Box) -> Grid:
    def with_columns(columns: int) -> Grid:
        return Grid(columns, ceil(card_count / columns))

    grid = with_columns(COLUMNS[card_count])
    transposed = Grid(grid.rows, grid.columns, is_transposed=True)
    if transposed.card_width(room) > grid.card_width(room) * MIN_GAIN_TO_TRANSPOSE:
        grid = transposed
    if grid.card_width(room) >= MIN_CARD_WIDTH:
        return grid
    others = map(with_columns, range(1, card_count))
    return max(grid, *others, key=lambda other: other.card_width(room))


def _seat_room(cell: Box, bubble_side: str, stage: Stage) -> SeatRoom:
    """The pairs go under the plate or, in a low or long cell, beside it."""
    height = min(plate_height(stage), cell.h, max(48, cell.w / 2.8))
    width = min(cell.w, height * 3, MAX_PLATE_WIDTH)
    if width < height * 2.5:
        height = min(cell.h, max(UPRIGHT_PLATE_HEIGHT, width * 0.7))
    spare_width, spare_height = cell.w - width, cell.h - height
    if spare_width > width * 1.5 or spare_height < MIN_PAIRS_ROOM < spare_width:
        plate, pairs = cell.centred(cell.w, height).cut_left(width, 6)
        return SeatRoom(plate.centred(width, height), pairs, bubble_side)
    plate, pairs = cell.centred(width * 1.25, height * 6).cut_top(height, 6)
    return SeatRoom(plate.centred(width, height), pairs, bubble_side)
