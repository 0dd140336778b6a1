"""What fits on a sign, a bubble, a button or a banner: a row of pictures, over a caption.

Text is never made smaller than `min_text`. The pictures shrink first, and then something is left
out.
"""

from typing import NamedTuple

from game.scene.geometry import LINE_HEIGHT, Box, font_size_for_box
from game.scene.icons import CHARACTER_WIDTH, IconRow, icon_row_width

ROW_FONT_SIZE = 0.66  # In heights of the row, as the style sheet draws it.
MIN_ROW_HEIGHT = 13  # Pictures that would be any smaller give way to the row's numbers.
MIN_ROW_OVER_CAPTION = 21
MAX_CAPTION_SIZE = 42


class SignContents(NamedTuple):
    icons: IconRow
    row_height: float
    caption_size: float  # It is 0 if the caption is left out.


def row_width(icons: IconRow, height: float, min_text: float) -> float:
    """Return the width in pixels of a row of pictures, whose numbers stop shrinking at a point."""
    characters = sum(len(part) for part in icons if isinstance(part, str))
    held_back = max(0, min_text / ROW_FONT_SIZE - height)
    return height * icon_row_width(icons) + characters * CHARACTER_WIDTH * held_back


def sign_padding(box: Box) -> float:
    return min(16, max(4, box.h * 0.09))


def sign_contents(
    box: Box, icons: IconRow, caption: str, min_text: float, margin: float = 1
) -> SignContents:
    padding = sign_padding(box)
    room = box.inset(padding + margin, padding)
    gap, size = max(3, room.h * 0.07), 0.0
    has_numbers = any(isinstance(part, str) for part in icons)
    least_row = max(MIN_ROW_OVER_CAPTION, min_text if has_numbers else 0)
    for lines in (1, 2, 3) if caption else ():
        height = max(15, room.h * 0.23, lines * (min_text + 1) * LINE_HEIGHT)
        if room.h - height - gap < least_row:
            break
        fitting = font_size_for_box(caption, room.w, height, MAX_CAPTION_SIZE)
        if fitting >= min_text:
            size, room = fitting, room.cut_bottom(height, gap)[1]
            break
    row_height = _row_height(icons, room, min_text)
    if row_height < MIN_ROW_HEIGHT and has_numbers:
        icons = tuple(part for part in icons if isinstance(part, str))
        row_height = min(room.h, room.w / icon_row_width(icons))
    return SignContents(icons, row_height, size)


def _row_height(icons: IconRow, room: Box, min_text: float) -> float:
    numbers = row_width(icons, 0, min_text)
    pictures = row_width(icons, 1, min_text) - numbers
    return min(room.h, room.w / icon_row_width(icons), (room.w - numbers) / pictures)
