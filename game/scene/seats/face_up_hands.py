"""Places for face-up hands on a phone: rows in which each plate has its cards beside it."""

from collections.abc import Sequence
from math import ceil

from game.scene.geometry import CARD_RATIO, Box
from game.scene.seats.seat_places import SeatPlace, least_plate_height
from game.scene.stage import Stage

GAP = 3
MAX_ROW_HEIGHT = 84
LEGIBLE_STEP = 0.45  # In card widths. So much of a small card shows its rank and suit.
MAX_SEATS_IN_ROW = 4
MIDDLE_SHARE, MIN_MIDDLE_HEIGHT = 0.28, 84


def places_in_rows(
    hand_sizes: Sequence[int], room: Box, stage: Stage
) -> tuple[list[SeatPlace], Box] | None:
    """Return a place for each hand, in reading order, and the middle that is left below them.

    Seats share a row only if the middle needs that. With no room even so, this returns None.
    """
    seats, least = len(hand_sizes), least_plate_height(stage) + GAP
    wanted = max(MIN_MIDDLE_HEIGHT + stage.gap, stage.felt.h * MIDDLE_SHARE)
    most_in_row = MAX_SEATS_IN_ROW if stage.is_short else 2
    row_count = max(ceil(seats / most_in_row), min(seats, int((room.h - wanted) // least)))
    in_row = ceil(seats / row_count)
    row_count = ceil(seats / in_row)
    # A hand that has only part of the width may need the height for two rows of cards.
    for_rows = room.h - (wanted if in_row > 1 else wanted * 1.4)
    height = max(least, min(MAX_ROW_HEIGHT, for_rows / row_count))
    band, middle = room.cut_top(row_count * height - GAP, stage.gap)
    if middle.h < MIN_MIDDLE_HEIGHT:
        return None
    places = []
    for number, row in enumerate(band.rows(row_count, GAP)):
        places += places_in_row(hand_sizes[number * in_row : (number + 1) * in_row], row, stage)
    return places, middle


def places_in_row(hand_sizes: Sequence[int], row: Box, stage: Stage) -> list[SeatPlace]:
    """Share out a row by the sizes of the hands. Plates give up their names to the cards."""
    height = min(row.h, least_plate_height(stage))
    lengths = [1 + LEGIBLE_STEP * max(2, size - 1) for size in hand_sizes]  # In card widths.
    count, width = len(hand_sizes), height * 2.5
    if count * (width + 2 * GAP) + sum(lengths) * row.h / CARD_RATIO > row.w:
        width, height = height, min(row.h, height * 1.45)
    for_cards = row.w - count * (width + 2 * GAP) + GAP
    places = []
    for length in lengths:
        plate, row = row.cut_left(width, GAP)
        cards, row = row.cut_left(for_cards * length / sum(lengths), GAP)
        places.append(SeatPlace(plate.centred(width, height), cards, "right"))
    return places
