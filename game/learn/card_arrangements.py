"""The few ways in which a lesson lays cards out, at any size of felt."""

from collections.abc import Container, Mapping, Sequence
from math import ceil
from typing import Literal, NamedTuple

from game.core.cards import BACK, PACK, Card, Cards
from game.learn.lesson_script import PictureDrawer
from game.scene import CARD_RATIO, Avatar, Box, Icon, Scene, Stage, card_name
from game.scene.geometry import LINE_HEIGHT, line_width
from game.scene.scene import card_label
from game.words import Message, Text, commas, msg
from game.words.message import render_text

Facing = Literal["down", "up", "see-through"]  # A see-through card is face down.

LARGE_GROWTH = 1.4  # With Large, cards may be this much bigger than they otherwise grow.
PACK_DEPTH = 0.2  # The depth of a whole pack, in card widths.
ACROSS, DOWN = 0.46, 0.56  # At least this much of each card shows in a spread.
COLUMN_STEP = 0.35  # This much of each card shows in a column.
AVATARS = (
    Avatar("smile", "mint"), Avatar("girl", "amber"),
    Avatar("grandma", "violet"), Avatar("boy", "sky"),
)  # fmt: skip


class LessonPile(NamedTuple):
    key: str
    cards: Cards  # The top card is first, as they would be dealt.
    name: Text = ""
    facing: Facing = "down"
    pick: str = ""  # What a tap on the pile means.
    is_copy: bool = False  # Whether it is a reminder of a card that lies elsewhere.
    on_edge: bool = False

    @property
    def picks(self) -> tuple[str, ...]:
        return (self.pick,) if self.pick else ()


def the_pack(cards: Cards, pick: str = "") -> LessonPile:
    return LessonPile("pack", cards, msg("The pack"), pick=pick)


def piles_side_by_side(*piles: LessonPile) -> PictureDrawer:
    """Squared-up piles, side by side."""

    def draw(scene: Scene, box: Box) -> None:
        growth = _growth(scene.stage)
        row = box.centred(270 * growth * len(piles), box.h)
        _draw_piles(scene, piles, row.columns(len(piles), scene.stage.gap), 190 * growth)

    return draw


def spread(
    pile: LessonPile,
    *beside: LessonPile,
    pickable: Container[int] = (),
    turned: Card = "",
    joined: int = 0,
) -> PictureDrawer:
    """Up to a whole pack in rows, each card in a place of its own. A pick is a card's place.

    The card in the `joined` place is kept in one row with the card before it.
    """

    def draw(scene: Scene, box: Box) -> None:
        if beside:
            box = _draw_side_piles(scene, beside, box)
        places = _places(box.inset(4, 6), joined, 120 * _growth(scene.stage))
        for place, at in enumerate(places[: len(pile.cards)]):
            lying = pile._replace(pick=str(place) if place in pickable else "")
            if pile.cards[place] == turned:
                lying = lying._replace(facing="down")
            _card(scene, lying, place, at, ("may",) if lying.pick and pile.facing == "up" else ())

    return draw


def grid(pile: LessonPile) -> PictureDrawer:
    """Three rows of five. See-through cards are numbered from the top of the pack."""

    def draw(scene: Scene, box: Box) -> None:
        gap = scene.stage.gap + 2
        w = min(
            150 * _growth(scene.stage), (box.w - 5 * gap) / 5, (box.h - 4 * gap) / 3 / CARD_RATIO
        )
        area = box.centred(5 * w + 4 * gap, 3 * w * CARD_RATIO + 2 * gap)
        cells = [cell for row in area.rows(3, gap) for cell in row.columns(5, gap)]
        for place, at in enumerate(cells):
            _card(scene, pile, place, at)
            if pile.facing == "see-through":
                # Neither kind of face has an index in this corner.
                badge = Box(at.x - 2, at.bottom - 18, 30, 22)
                scene.tag(f"{pile.key}/{place}", badge, str(place + 1))

    return draw


def columns(*piles: LessonPile) -> PictureDrawer:
    """Piles side by side, each slid apart downwards in the order it was dealt."""

    def draw(scene: Scene, box: Box) -> None:
        tall = CARD_RATIO * (1 + COLUMN_STEP * (len(piles[0].cards) - 1))
        below = _caption_height(scene.stage, piles, box.w / len(piles))
        w = min(150 * _growth(scene.stage), box.w / len(piles) * 0.8, (box.h - below - 12) / tall)
        area = box.centred(max(w * 1.6, 180) * len(piles), w * tall + below + 6)
        for pile, cell in zip(piles, area.columns(len(piles)), strict=True):
            first = Box(cell.centre[0] - w / 2, cell.y, w, w * CARD_RATIO)
            for place in range(len(pile.cards)):
                at = first.moved(0, place * first.h * COLUMN_STEP)
                _card(scene, pile._replace(cards=pile.cards[::-1]), place, at, ("in-column",))
            _caption(scene, pile, cell.cut_bottom(below)[0])

    return draw


def piles_with_fan(shown: LessonPile, *piles: LessonPile) -> PictureDrawer:
    """Piles in a row, with room below to fan one out."""

    def draw(scene: Scene, box: Box) -> None:
        growth = _growth(scene.stage)
        area = box.centred(box.w, min(720, box.w * 1.25) * growth)
        upper, lower = area.cut_top(area.h * 0.54, scene.stage.gap)
        piles_side_by_side(*piles)(scene, upper)
        _fan(scene, shown, lower, 170 * growth)

    return draw


def pack_in_hands(held: LessonPile, lifted: LessonPile) -> PictureDrawer:
    """The pack on its edge in one palm, and the other hand over it with what it has lifted."""

    def draw(scene: Scene, box: Box) -> None:
        unit = min(190 * _growth(scene.stage), box.w / 3, box.h / 3.7)
        area = box.centred(unit * 3, unit * 3.7)

        def at(x: float, y: float, w: float, h: float) -> Box:
            return Box(area.x + x * unit, area.y + y * unit, w * unit, h * unit)

        rise = 0 if lifted.cards else 1.05
        cuff = at(0, 2.62, 0.36, 0.76)
        scene.add("left-arm", "spot", cuff._replace(x=0, w=cuff.right), marks=("sleeve",), layer=61)
        scene.add("palm", "art", at(0.05, 1.85, 1.8, 1.8), icons=(Icon("palm"),), layer=1)
        _draw_pile(scene, held, at(0.55, 1.3, 1.6, 1.6), unit)
        if lifted.cards:
            _draw_pile(scene, lifted, at(0.9, 0.25, 1.6, 1.6), unit)
        grip = at(1.3 - rise * 0.35, rise, 1.7, 1.7)
        scene.add("fingers", "art", grip, icons=(Icon("fingers", "mirrored"),), layer=60)
        cuff = at(2.66 - rise * 0.35, rise + 0.2, 1, 0.74)
        arm = cuff._replace(w=scene.stage.width - cuff.x)
        scene.add("right-arm", "spot", arm, marks=("sleeve", "mirrored"), layer=61)

    return draw


def two_hands(upper: LessonPile, lower: LessonPile) -> PictureDrawer:
    """A few cards in each hand, fanned so that their order shows."""

    def draw(scene: Scene, box: Box) -> None:
        below = _caption_height(scene.stage, (upper, lower), box.w)
        w = min(130 * _growth(scene.stage), box.w / 5.9, (box.h / 2 - below - 20) / CARD_RATIO)
        rows = box.centred(box.w, 2 * (w * CARD_RATIO + below + 40)).rows(2)
        for pile, row in zip((upper, lower), rows, strict=True):
            caption, room = row.centred(row.w, w * CARD_RATIO + below + 8).cut_bottom(below)
            _fan(scene, pile, room, w)
            _caption(scene, pile, caption)

    return draw


def round_table(
    seats: Sequence[LessonPile],
    middle: LessonPile,
    details: Mapping[int, Message],
    *,
    in_turn: int | None = None,
) -> PictureDrawer:
    """Four seats, clockwise from the learner's at the bottom."""

    def draw(scene: Scene, box: Box) -> None:
        stage = scene.stage
        centre, places = _round_the_table(stage, box)
        if middle.cards:
            size = min(centre.w, centre.h)
            scene.add("ring", "spot", centre.centred(size, size), marks=("round",))
            _draw_pile(scene, middle, centre.centred(size, size * 0.8), size * 0.42)
        for seat, (pile, (plate, room)) in enumerate(zip(seats, places, strict=True)):
            detail, marks = details.get(seat, ""), ("turn",) if seat == in_turn else ()
            at = plate.centred(min(170, box.w / 3.1), stage.min_target + 4)
            key, icons, label = f"seat.{seat}", (AVATARS[seat],), commas(pile.name, detail)
            scene.add(key, "plate", at, label, pile.picks, pile.name, icons=icons, marks=marks)
            words, size = render_text(detail), max(13, stage.min_text)
            # Words that would reach those of the seat opposite are left to the label.
            if words and (width := line_width(words, size) + 6) < box.w * 0.52:
                above = Box(at.centre[0], at.y - size / 2 - 3, 0, 0)
                scene.tag(key, above.at_least(width, size + 6), words)
            _fan(scene, pile, room, min(120 * _growth(stage), box.w / 4.6), is_quiet=True)

    return draw


def _round_the_table(stage: Stage, box: Box) -> tuple[Box, list[tuple[Box, Box]]]:
    """The middle of the table, and for each seat the room for its plate and for its cards."""
    gap, box, plate = stage.gap, box.centred(860, min(800, box.w * 1.5)), stage.min_target + 4
    top, across, bottom = box.rows(3, gap)
    if box.h < 460:  # The sides grow upwards, and the other two plates move aside.
        band = box.cut_top(top.h * 0.6)[1].cut_bottom(plate + stage.min_text + 8)[1]
        left, _, _, right = band.columns(4, gap)
        halves = [end.centred(left.w * 2, end.h).cut_right(left.w, gap) for end in (bottom, top)]
        ends = [(half.cut_bottom(plate)[0], room) for half, room in halves]
    else:
        left, _, right = across.columns(3, gap)
        ends = [end.cut_bottom(plate, 5) for end in (bottom, top)]
    sides = [side.cut_bottom(plate, 5) for side in (left, right)]
    return across.inset(left.w, 0), [ends[0], sides[0], ends[1], sides[1]]


def _growth(stage: Stage) -> float:
    return LARGE_GROWTH if stage.is_large else 1


def _caption_height(stage: Stage, piles: Sequence[LessonPile], width: float) -> float:
    """Return a height for the piles' names, on two lines if any is too long for one."""
    longest = max(line_width(render_text(pile.name), stage.min_text) for pile in piles)
    lines = 2 if longest > width else 1
    return max(28, lines * stage.min_text * LINE_HEIGHT + 6)


def _draw_side_piles(scene: Scene, piles: Sequence[LessonPile], box: Box) -> Box:
    """Put piles along one side, and return the room that is left."""
    if scene.stage.is_short:
        side, rest = box.cut_left(max(84, scene.stage.min_text * 5.2))
        cells = side.centred(side.w, 170 * len(piles)).rows(len(piles))
    else:
        side, rest = box.cut_top(min(240, box.h * 0.29), scene.stage.gap)
        cells = side.centred(200 * len(piles), side.h).columns(len(piles))
    _draw_piles(scene, piles, cells, 125)
    return rest


def _places(box: Box, joined: int, widest: float) -> list[Box]:
    """A place for each card of a pack: four even rows, unless more make the cards much larger."""

    def width(rows: int) -> float:
        wide, tall = 1 + ACROSS * (ceil(len(PACK) / rows) - 1), CARD_RATIO * (1 + DOWN * (rows - 1))
        return min(widest, box.w / wide, box.h / tall)

    rows = max((4, 5, 6), key=lambda rows: width(rows) * (1.12 if rows == 4 else 1))
    w, per_row = width(rows), ceil(len(PACK) / rows)
    if joined and joined % per_row == 0:
        per_row += 1
    h = w * CARD_RATIO
    across, down = (
        min(w * 0.62, (box.w - w) / (per_row - 1)),
        min(h * 0.84, (box.h - h) / (rows - 1)),
    )
    area = box.centred(w + across * (per_row - 1), h + down * (rows - 1))
    return [
        Box(area.x + place % per_row * across, area.y + place // per_row * down, w, h)
        for place in range(len(PACK))
    ]


def _card(
    scene: Scene,
    pile: LessonPile,
    place: int,
    at: Box,
    marks: tuple[str, ...] = (),
    *,
    is_quiet: bool = False,
) -> None:
    card, is_down = pile.cards[place], pile.facing == "down"
    label = card_label(BACK if is_down else card, pile.name, place, pile.cards)
    scene.card(
        pile.key,
        place,
        card,
        at,
        label="" if is_quiet and is_down else label,
        picks=pile.picks,
        face_down=is_down,
        marks=(*marks, "see-through") if pile.facing == "see-through" else marks,
    )


def _fan(
    scene: Scene, pile: LessonPile, box: Box, widest: float, *, is_quiet: bool = False
) -> None:
    """A quiet fan's backs have no labels: they can be tapped, but the keyboard skips them."""
    if pile.facing == "down":  # Later cards overlap earlier ones, and the top card must be on top.
        pile = pile._replace(cards=pile.cards[::-1])
    gaps = len(pile.cards) - 1
    is_read = gaps > 0 and pile.facing != "down"
    w = min(widest, box.h / CARD_RATIO, box.w / 3 if is_read else box.w)
    step = min(w * (0.8 if is_read else 0.2), (box.w - w - 8) / max(1, gaps))
    first = box.centred(w + step * gaps, w * CARD_RATIO)._replace(w=w)
    for place in range(len(pile.cards)):
        _card(scene, pile, place, first.moved(place * step, 0), is_quiet=is_quiet)


def _draw_piles(
    scene: Scene, piles: Sequence[LessonPile], cells: Sequence[Box], widest: float
) -> None:
    below = _caption_height(scene.stage, piles, cells[0].w)
    for pile, cell in zip(piles, cells, strict=True):
        _draw_pile(scene, pile, cell, widest, below)


def _draw_pile(scene: Scene, pile: LessonPile, box: Box, widest: float, below: float = 0) -> None:
    """The pile has its name under it if `below` gives a height for that."""
    wide = CARD_RATIO * 1.1 if pile.on_edge else 1.16
    w = min(widest, box.w / wide, (box.h - below) / (CARD_RATIO + PACK_DEPTH))
    area = box.centred(box.w, w * (CARD_RATIO + PACK_DEPTH) + below)
    base = Box(area.centre[0] - w / 2, area.y + w * PACK_DEPTH, w, w * CARD_RATIO)
    lying = base.inset((base.w - base.h) / 2, (base.h - base.w) / 2) if pile.on_edge else base
    if pile.is_copy:
        label = msg("{pile}: {card:name}", pile=pile.name, card=pile.cards[0])
        scene.picture(f"{pile.key}/0", pile.cards[0], base, label)
    elif not pile.cards:
        scene.spot(pile.key, lying, commas(pile.name, msg("empty")), pile.picks)
    else:
        scene.spot(pile.key, lying, "")  # The outline shows while the first card is on its way.
        showing = None if pile.facing == "down" else card_name(pile.cards[0])
        label = commas(showing, pile.name, msg("{n:#card}", n=len(pile.cards)))
        for place, card in enumerate(reversed(pile.cards)):
            is_top = place == len(pile.cards) - 1
            scene.card(
                pile.key,
                place,
                card,
                base.moved(0, -place * w * PACK_DEPTH / len(PACK) * (3 if pile.on_edge else 1)),
                label=label if is_top else "",
                picks=pile.picks if is_top else (),
                face_down=pile.facing == "down",
                angle=90 if pile.on_edge else 0,
                marks=_pile_marks(pile, place, is_top=is_top),
            )
    if below:
        _caption(scene, pile, Box(area.x, lying.bottom + 4, area.w, below - 4))


def _pile_marks(pile: LessonPile, place: int, *, is_top: bool) -> tuple[str, ...]:
    if not is_top:
        return ("buried",) if place % 5 and place < len(pile.cards) - 2 else ()
    marks = ("see-through",) if pile.facing == "see-through" else ()
    return (*marks, "may") if pile.pick and not pile.on_edge else marks


def _caption(scene: Scene, pile: LessonPile, box: Box) -> None:
    scene.add(f"{pile.key}/name", "note", box, text=pile.name)
