"""What fits on a plate. Text is never made smaller than `min_text`: it is left out instead."""

from collections.abc import Sequence
from typing import NamedTuple

from game.scene.geometry import Box, font_size_for_line

Figures = tuple[tuple[str, int | str | None], ...]  # Each icon on a plate, and its number.

# These are in heights of a row of figures, as the style sheet draws it.
FIGURE_FONT_SIZE, FIGURE_ICON_WIDTH, FIGURE_PADDING, DIGIT_WIDTH = 0.74, 0.79, 0.46, 0.48
MIN_FACE = 26


class PlateSizes(NamedTuple):
    face: float
    name: float  # The largest font size. It is 0 if there is no room for a name.
    figures: float  # The greatest height of their row.
    width: float  # The room for the name, and for the figures.


class FigureRow(NamedTuple):
    figures: list[tuple[str, str]]  # An icon is "" if there is room only for its number.
    height: float


def is_upright(plate: Box) -> bool:
    """Whether a plate has its avatar above its name, and not beside it."""
    return plate.w < plate.h * 1.9


def plate_sizes(plate: Box, min_text: float, *, has_figures: bool) -> PlateSizes:
    if is_upright(plate):
        face = max(30, plate.h * 0.5)
        line = (plate.h - face - 2) / 2
    else:
        face, line = plate.h - 8, plate.h * (0.4 if has_figures else 0.6)
    largest = max(22, min_text * 1.4)
    name = max(min_text, min(line * 0.82, largest))
    figures = max(min_text / FIGURE_FONT_SIZE, min(line, largest * 1.3)) if has_figures else 0
    if not is_upright(plate):
        name = name if name + figures + 2 <= plate.h else 0
        return PlateSizes(face, name, figures, plate.w - plate.h - 14)
    above_figures = plate.h - figures - 4
    if above_figures - name < MIN_FACE:
        return PlateSizes(min(above_figures, plate.w - 4), 0, figures, plate.w - 6)
    return PlateSizes(min(face, above_figures - name), name, figures, plate.w - 6)


def short_name(names: Sequence[str], seat: int, longest: int = 6) -> str:
    """Return a few letters that tell this name from the others, as Grandma from Grandpa."""
    for head, tail in ((3, 0), (1, 3), (2, 2)):
        short = [
            name if len(name) <= longest else f"{name[:head]}…{name[len(name) - tail :]}"
            for name in names
        ]
        if short.count(short[seat]) == 1:
            return short[seat]
    return f"{names[seat][:3]} {seat + 1}"


def name_that_fits(names: Sequence[str], seat: int, sizes: PlateSizes, min_text: float) -> str:
    """Return the whole name if it is legible on one line, or else a short form, or else nothing."""
    if not sizes.name:
        return ""
    if font_size_for_line(names[seat], sizes.width) >= min_text:
        return names[seat]
    short = short_name(names, seat, 0)
    return short if font_size_for_line(short, sizes.width) >= min_text else ""


def figures_that_fit(figures: Figures, sizes: PlateSizes, min_text: float) -> FigureRow:
    """Return as many figures as are legible. The first is kept longest, and then the last."""
    shown = [(icon, "" if n is None else str(n).replace("-", "−")) for icon, n in figures]
    while shown:
        width = sum(
            FIGURE_PADDING + DIGIT_WIDTH * len(number) + (FIGURE_ICON_WIDTH if icon else 0)
            for icon, number in shown
        )
        height = min(sizes.figures, (sizes.width + 6) / width)
        if height >= min_text / FIGURE_FONT_SIZE:
            return FigureRow(shown, height)
        if len(shown) > 1:
            del shown[1]
        else:
            shown = [("", number) for icon, number in shown if icon and number]
    return FigureRow([], 0)
