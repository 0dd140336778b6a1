"""A device lying in the middle of the table, with people at its edges.

Edges go clockwise from 0, the bottom. The whole page is turned to the near seat's edge, so on the
felt each seat keeps its place relative to that one.
"""

from collections.abc import Sequence
from functools import lru_cache

from game.scene.geometry import TALL, Box
from game.scene.places import LEAST_WIDTH, Place
from game.scene.scene import Scene, Stage

# The edge that each person sits at, by the number of people.
EDGES = {
    2: "02", 3: "013", 4: "0123", 5: "01223", 6: "001223", 7: "0012233", 8: "00112233",
    9: "001122233",
}  # fmt: skip
LEAST_SIZE = 1350  # of width and height together. Any smaller device is used from two edges only
SPEAKS = ("up", "right", "down", "left")  # by edge: the side of a plate that faces the middle
# Of a seat: its width, and the heights of its plate and of its cards.
SIZES = ((230, 100, 84), (170, 88, 60), (112, 80, 44), (72, 72, 0), (62, 62, 0))


def edges_for(is_person: Sequence[bool]) -> tuple[int, ...]:
    """The people are spread round the device, and computer players sit in between."""
    seats = range(len(is_person))
    people = [seat for seat in seats if is_person[seat]] if sum(is_person) > 1 else list(seats)
    edges, found = [*map(int, EDGES[len(people)]), 4], {}
    for place, person in enumerate(people):
        found[person], between = edges[place], edges[place] + (edges[place + 1] > edges[place] + 1)
        seat = (person + 1) % len(seats)
        while seat not in people:
            found[seat], seat = between, (seat + 1) % len(seats)
    return tuple(found[seat] for seat in seats)


def is_roomy(stage: Stage) -> bool:
    return bool(stage.edges) and stage.width + stage.height >= LEAST_SIZE


def edge_of(stage: Stage, seat: int) -> int:
    return (stage.edges[seat] if is_roomy(stage) else stage.edges[seat] & 2) if stage.edges else 0


def bearing(stage: Stage, seat: int) -> int:
    """The edge of the felt that a seat is at, once the page has been turned."""
    return (edge_of(stage, seat) - edge_of(stage, stage.near)) % 4


def face_the_edges(scene: Scene) -> None:
    """Turn each plate and each pile to its owner."""
    for place, item in enumerate(scene.items):
        kind, _, seat = item.group.partition(".")
        if kind in ("seat", "pile") and seat.isdigit():
            scene.items[place] = item._replace(angle=90 * bearing(scene.stage, int(seat)))


@lru_cache(maxsize=16)
def places_at_edges(
    bearings: tuple[int, ...], room: Box, gap: float, wanted: float
) -> tuple[list[Place], Box]:
    """Places for all but the near seat, clockwise. Whoever shares its edge sits on a flank."""
    left = next((n for n, it in enumerate(bearings) if it > 1), len(bearings))
    on_top = bearings.count(2)
    right = len(bearings) - left - on_top
    for w, plate, cards in SIZES:
        band, rest = room.cut_top((plate + cards) * bool(on_top), gap * bool(on_top))
        middle = rest.inset((w + gap) * bool(left or right), 0)
        fits = on_top * (w + gap) <= room.w and max(left, right) * (plate + cards + gap) <= rest.h
        if fits and middle.h >= wanted and middle.w >= max(LEAST_WIDTH, room.w * 0.42):
            break

    def place(cell: Box, speaks: str) -> Place:
        top, below = cell.centred(w, plate + cards).cut_top(plate, 4)
        # Square, so that it takes the same room whichever way it faces.
        return Place(top.centred(plate, plate), below if cards else None, speaks)

    return [
        *(place(it, "right") for it in rest.cut_left(w)[0].rows(left, gap)[::-1]),
        *(place(it, "right") for it in band.columns(on_top, gap)),
        *(place(it, "left") for it in rest.cut_right(w)[0].rows(right, gap)),
    ], middle


def homes(seats: Sequence[int], stage: Stage) -> tuple[list[Place], Box]:
    """For games of piles: each seat's share of its edge, and the middle."""
    felt, gap = stage.felt, stage.gap
    first = min(seats, key=lambda it: (bearing(stage, it) > 0, bearing(stage, it - 1) == 0))
    clockwise = [(first + step) % len(seats) for step in range(len(seats))]
    at = [[it for it in clockwise if bearing(stage, it) == edge] for edge in range(4)]
    deep = min(felt.w * 0.24 if at[1] or at[3] else felt.w, felt.h * 0.27, 250)
    left, middle = felt.cut_left(deep * bool(at[1] or at[3]), gap * bool(at[1] or at[3]))
    right, middle = middle.cut_right(left.w, gap * bool(left.w))
    top, middle = middle.cut_top(deep * bool(at[2]), gap * bool(at[2]))
    bottom, middle = middle.cut_bottom(deep, gap)
    cells = (
        bottom.columns(len(at[0]), gap)[::-1], left.rows(len(at[1]), gap)[::-1],
        top.columns(len(at[2]), gap), right.rows(len(at[3]), gap),
    )  # fmt: skip
    found = {
        seat: _home(cell, edge)
        for edge in range(4)
        for seat, cell in zip(at[edge], cells[edge], strict=True)
    }
    return [found[seat] for seat in seats], middle


def _home(cell: Box, edge: int) -> Place:
    """As its owner sees it, the plate is to the left of the pile. Both are turned later."""
    long, deep = (cell.h, cell.w) if edge % 2 else (cell.w, cell.h)
    plate = min(116, deep - 8, max(54, long * 0.44))
    pile = min(150, (deep - 20) / TALL, long - plate - 12)
    across, (x, y) = 1j**edge, cell.centre

    def box(offset: float, w: float, h: float) -> Box:
        return Box(x + offset * across.real - w / 2, y + offset * across.imag - h / 2, w, h)

    beside = box(-pile / 2 - 3, plate, plate), box(plate / 2 + 3, pile, pile * TALL)
    return Place(*beside, SPEAKS[edge], cell)
