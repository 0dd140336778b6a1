"""How a solitaire divides the felt, so that its cards are as big as they can be."""

from typing import NamedTuple

from game.kits.tableau.column_spacing import LEGIBLE
from game.scene import CARD_RATIO, Box, Scene, Stage

# Where there is height to spare, the piles that are tapped most grow by up to this much.
PILE_GROWTH = 1.6


class FeltAreas(NamedTuple):
    """Where the piles lie for a right-handed player."""

    lanes: list[Box]  # Each holds a column, and is as wide as its cards may be.
    foundations: list[Box]
    reserve: Box  # This row or upright strip, one card across, is for the stock or the cells.


def playing_area(stage: Stage) -> tuple[Box, float]:
    """Return the felt without its margins, and the gap between columns."""
    gap = 2 if stage.is_narrow else 4 if stage.is_short else 8
    return Box(0, 0, stage.width, stage.height).inset(gap, max(6, gap)), gap


def column_height(stage: Stage, cards: int) -> float:
    """Return the height, in card widths, to keep for a game whose columns reach so many cards.

    Large keeps less, so that the cards are bigger until a column does grow that long.
    """
    covered = cards - 3 if stage.is_large else cards - 1
    return CARD_RATIO * (1 + LEGIBLE * covered)


def lanes_in(box: Box, count: int, width: float) -> list[Box]:
    """Return lanes of this width, spread evenly from one side of the box to the other."""
    return box.columns(count, (box.w - count * width) / (count - 1))


def divide_felt(scene: Scene, columns: int, cards: int) -> FeltAreas:
    """Divide the felt for a game with four foundations, whose columns reach so many cards."""
    stage = scene.stage
    area, gap = playing_area(stage)
    tall = column_height(stage, cards)
    width_beside = min((area.w - gap * (columns + 5)) / (columns + 2), area.h / tall)
    width = min((area.w - gap * (columns - 1)) / columns, (area.h - gap * 2) / (tall + CARD_RATIO))
    if width_beside > width:
        areas = _beside_columns(area, gap, columns, width_beside)
        edge = Box(0, 0, areas.foundations[0].centre[0] + width_beside / 2 + gap, stage.height)
        show_rim(scene, "left", edge)
        show_rim(scene, "right", edge._replace(x=stage.width - edge.w))
        return areas
    spare = (area.h - width * column_height(stage, cards + 4) - 28) / CARD_RATIO
    foundation_width = max(width, stage.min_target)
    reserve_width = min(width * PILE_GROWTH, spare - foundation_width)
    if not stage.is_narrow or reserve_width < max(width * 1.2, stage.min_target):
        return _above_columns(
            area.centred((width + gap * 2) * columns, area.h), gap, columns, width
        )
    top_row, below = area.cut_top(foundation_width * CARD_RATIO, 12)
    bottom_row, middle = below.cut_bottom(reserve_width * CARD_RATIO + 12, 4)
    show_rim(scene, "bottom", Box(0, bottom_row.y, stage.width, stage.height - bottom_row.y))
    return FeltAreas(
        lanes_in(middle, columns, width),
        top_row.centred(foundation_width * 4 + 24, top_row.h).columns(4, 8),
        bottom_row.inset(8, 6).moved(0, 2),
    )


def show_rim(scene: Scene, side: str, box: Box) -> None:
    """Darken an edge of the felt, so that the piles on it are not taken for a column."""
    scene.add(f"rim.{side}", "spot", box, marks=("place", "rim"))


def four_places(box: Box) -> list[Box]:
    """Return four cards' places in a row or an upright strip."""
    if box.w < box.h:
        return [row.card(box.w) for row in box.centred(box.w, box.w * 6.2).rows(4, 4)]
    row = box.centred(box.h * 3.2, box.h)
    return [cell.card(box.w) for cell in row.columns(4, 1)]


def _beside_columns(area: Box, gap: float, columns: int, width: float) -> FeltAreas:
    """Put the other piles at the sides, so that the columns get the whole height of the felt."""
    area = area.centred((width + gap * 3) * (columns + 2), area.h)
    return FeltAreas(
        lanes_in(area.inset(width + gap * 3, 0), columns, width),
        four_places(area.cut_left(width)[0]),
        area.cut_right(width)[0],
    )


def _above_columns(area: Box, gap: float, columns: int, width: float) -> FeltAreas:
    top_row, below = area.cut_top(width * CARD_RATIO, max(10, gap * 2))
    foundations, reserve = top_row.cut_left(width * 4 + gap * 1.5, gap * 4)
    return FeltAreas(lanes_in(below, columns, width), foundations.columns(4, gap / 2), reserve)
