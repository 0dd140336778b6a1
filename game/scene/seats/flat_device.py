"""A device lying in the middle of the table, with people at its edges.

Edges go clockwise from 0, the bottom. The whole page is turned to the near seat's edge, so on the
felt each seat keeps its place relative to that one.
"""

from collections.abc import Sequence
from functools import lru_cache

from game.scene.geometry import CARD_RATIO, Box
from game.scene.scene import Scene
from game.scene.seats.seat_places import MIN_MIDDLE_WIDTH, SeatPlace
from game.scene.stage import Stage

# The edge that each person sits at, by the number of people.
EDGES = {
    2: "02", 3: "013", 4: "0123", 5: "01223", 6: "001223", 7: "0012233", 8: "00112233",
    9: "001122233",
}  # fmt: skip
MIN_SIZE_FOR_FOUR_EDGES = (  # Width plus height. A smaller device is used from two edges only.
    1350
)
# By edge, the side of a plate that faces the middle.
BUBBLE_SIDES = ("up", "right", "down", "left")
# Each size of seat is its width, the height of its plate and the height of its cards.
SIZES = ((230, 100, 84), (170, 88, 60), (112, 80, 44), (72, 72, 0), (62, 62, 0))


def edges_for(is_person: Sequence[bool]) -> tuple[int, ...]:
    """Return each seat's edge. People are spread round the device, with computers between."""
    seats = range(len(is_person))
    people = [seat for seat in seats if is_person[seat]] if sum(is_person) > 1 else list(seats)
    edges, found = [*map(int, EDGES[len(people)]), 4], {}
    for place, person in enumerate(people):
        found[person] = between = edges[place]
        if edges[place + 1] > edges[place] + 1:
            between += 1
        seat = (person + 1) % len(seats)
        while seat not in people:
            found[seat], seat = between, (seat + 1) % len(seats)
    return tuple(found[seat] for seat in seats)


def uses_four_edges(stage: Stage) -> bool:
    return bool(stage.edges) and stage.width + stage.height >= MIN_SIZE_FOR_FOUR_EDGES


def edge_of(stage: Stage, seat: int) -> int:
    return (
        (stage.edges[seat] if uses_four_edges(stage) else stage.edges[seat] & 2)
        if stage.edges
        else 0
    )


def felt_edge_of(stage: Stage, seat: int) -> int:
    """Return the edge of the felt that a seat is at, once the page has been turned."""
    return (edge_of(stage, seat) - edge_of(stage, stage.near_seat)) % 4


def face_the_edges(scene: Scene) -> None:
    """Turn each plate and each pile to its owner."""
    for place, item in enumerate(scene.items):
        kind, _, seat = item.group.partition(".")
        if kind in ("seat", "pile") and seat.isdigit():
            scene.items[place] = item._replace(angle=90 * felt_edge_of(scene.stage, int(seat)))


@lru_cache(maxsize=16)
def places_at_edges(
    edges: tuple[int, ...], room: Box, gap: float, wanted: float
) -> tuple[list[SeatPlace], Box]:
    """Return places for all but the near seat, clockwise, and the middle.

    Anyone who shares the near seat's edge is put at a side.
    """
    left = next((index for index, edge in enumerate(edges) if edge > 1), len(edges))
    on_top = edges.count(2)
    right = len(edges) - left - on_top
    for width, plate, cards in SIZES:
        band, rest = room.cut_top(plate + cards, gap) if on_top else room.cut_top(0)
        middle = rest.inset(width + gap, 0) if left or right else rest
        fits = (
            on_top * (width + gap) <= room.w and max(left, right) * (plate + cards + gap) <= rest.h
        )
        if fits and middle.h >= wanted and middle.w >= max(MIN_MIDDLE_WIDTH, room.w * 0.42):
            break

    def place(cell: Box, bubble_side: str) -> SeatPlace:
        top, below = cell.centred(width, plate + cards).cut_top(plate, 4)
        # Square, so that it takes the same room whichever way it faces.
        return SeatPlace(top.centred(plate, plate), below if cards else None, bubble_side)

    return [
        *(place(cell, "right") for cell in rest.cut_left(width)[0].rows(left, gap)[::-1]),
        *(place(cell, "right") for cell in band.columns(on_top, gap)),
        *(place(cell, "left") for cell in rest.cut_right(width)[0].rows(right, gap)),
    ], middle


def places_for_piles(seats: Sequence[int], stage: Stage) -> tuple[list[SeatPlace], Box]:
    """For games of piles, return each seat's share of its edge, and the middle."""
    felt, gap = stage.felt, stage.gap
    first = min(
        seats, key=lambda seat: (felt_edge_of(stage, seat) > 0, felt_edge_of(stage, seat - 1) == 0)
    )
    clockwise = [(first + step) % len(seats) for step in range(len(seats))]
    at = [[seat for seat in clockwise if felt_edge_of(stage, seat) == edge] for edge in range(4)]
    has_sides = bool(at[1] or at[3])
    deep = min(felt.w * 0.24 if has_sides else felt.w, felt.h * 0.27, 250)
    side, side_gap = (deep, gap) if has_sides else (0, 0)
    left, middle = felt.cut_left(side, side_gap)
    right, middle = middle.cut_right(side, side_gap)
    top, middle = middle.cut_top(deep, gap) if at[2] else middle.cut_top(0)
    bottom, middle = middle.cut_bottom(deep, gap)
    cells = (
        bottom.columns(len(at[0]), gap)[::-1], left.rows(len(at[1]), gap)[::-1],
        top.columns(len(at[2]), gap), right.rows(len(at[3]), gap),
    )  # fmt: skip
    found = {
        seat: _pile_place(cell, edge, stage)
        for edge in range(4)
        for seat, cell in zip(at[edge], cells[edge], strict=True)
    }
    return [found[seat] for seat in seats], middle


def _pile_place(cell: Box, edge: int, stage: Stage) -> SeatPlace:
    """As its owner sees it, the plate is to the left of the pile. Both are turned later."""
    long, deep = (cell.h, cell.w) if edge % 2 else (cell.w, cell.h)
    plate = max(stage.min_target, min(116, deep - 8, max(54, long * 0.44)))
    pile = min(150, (deep - 20) / CARD_RATIO, long - plate - 12)
    across, (x, y) = 1j**edge, cell.centre

    def box(offset: float, w: float, h: float) -> Box:
        return Box(x + offset * across.real - w / 2, y + offset * across.imag - h / 2, w, h)

    beside = box(-pile / 2 - 3, plate, plate), box(plate / 2 + 3, pile, pile * CARD_RATIO)
    return SeatPlace(*beside, BUBBLE_SIDES[edge], cell)
