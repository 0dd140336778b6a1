"""A scene: everything on the felt, in the order a screen reader should meet it."""

from collections.abc import Callable, Sequence
from math import ceil, degrees, radians
from typing import Any, Literal, NamedTuple

from game.core.cards import BACK, Card, Cards
from game.scene.geometry import TALL, Box, letters_in, line_size
from game.scene.looks import LEVEL_NAMES, Look, Part, Rebus, rebus_width
from game.words import Message, Text, commas, msg, sentences
from game.words.message import worded

Kind = Literal[
    "card", "picture", "spot", "plate", "lamp", "note", "tag", "sign", "art", "share",
    "button", "remark", "splash",
]  # fmt: skip
Picks = tuple[str, ...]

STEPS = (28, 18)  # pixels of each card that show in a fan: enough for a finger, and the least
BORDER = 0.1  # of a card's width: a fan of backs any closer would be all white edges
ROW_STEP = 0.56  # of a card's height: the index of the row behind shows over a raised card


class Item(NamedTuple):
    """One thing on the felt. A `picture` names a card without being that card."""

    key: str  # of the place, not the card: a back has no identity, and focus stays put
    kind: Kind
    box: Box
    group: str  # the pile, or whatever else keeps items together for the keyboard
    label: str = ""  # what is read out; an item without one is passed over
    picks: Picks = ()  # what a tap on it may mean, the likeliest first
    text: str = ""
    card: Card = ""  # as far as the viewer knows
    face: Card = ""  # as it is drawn; "" for a back
    angle: float = 0
    layer: int = 0
    marks: tuple[str, ...] = ()
    rebus: Rebus = ()  # a plate's is its player's look
    figures: tuple[tuple[str, int | None], ...] = ()  # on a plate: each sign, and its number
    origin: tuple[float, float] | None = None  # how far away it appears, to fly here


class Stage(NamedTuple):
    """All that shapes a scene besides the view."""

    width: float
    height: float
    names: tuple[str, ...] = ()
    people: frozenset[int] = frozenset()
    near: int = 0  # the seat at the bottom of the screen
    picked: Picks = ()
    order: str | Cards = "suit"  # of the near hand: "suit", "rank", or as its owner arranged it
    left_handed: bool = False
    face_up: bool = False  # a review, in which even won tricks show
    shows_turn: bool = True  # not while the last player's hand is still up
    looks: tuple[Look, ...] = ()
    is_open: bool = False  # every hand lies face up, in play
    edges: tuple[int, ...] = ()  # where each seat is, if the device lies flat: see flat.py

    @property
    def shows_hands(self) -> bool:
        return self.face_up or self.is_open

    def look(self, seat: int) -> Look:
        return self.looks[seat] if self.looks else Look()

    @property
    def gap(self) -> float:
        return 6 if min(self.width, self.height) < 500 else 14

    @property
    def felt(self) -> Box:
        return Box(0, 0, self.width, self.height).inset(self.gap, self.gap)

    @property
    def is_short(self) -> bool:
        return self.height < 460 and self.width > self.height

    @property
    def is_narrow(self) -> bool:
        return self.width < 600 and not self.is_short

    def handed(self, box: Box) -> Box:
        """A box placed for a right hand, mirrored if need be."""
        return box._replace(x=self.width - box.right) if self.left_handed else box


def named(card: Card) -> Message:
    return msg("{card:name}", card=card)


def card_label(card: Card, pile: Text, place: int, cards: Cards) -> Message:
    return msg(
        "{card:name}, {pile}, {n} of {all}", card=card, pile=pile, n=place + 1, all=len(cards)
    )


def pile_label(name: Message, cards: Cards) -> Message:
    top = None if cards[-1] == BACK else msg("{card:name} on top", card=cards[-1])
    return commas(name, top, msg("{n:#card}", n=len(cards)))


def short_name(names: Sequence[str], seat: int, longest: int = 6) -> str:
    """A few letters that tell this name from the others: Grandma from Grandpa."""
    for head, tail in ((3, 0), (1, 3), (2, 2)):
        short = [
            it if len(it) <= longest else f"{it[:head]}…{it[len(it) - tail :]}" for it in names
        ]
        if short.count(short[seat]) == 1:
            return short[seat]
    return f"{names[seat][:3]} {seat + 1}"


def is_upright(plate: Box) -> bool:
    """Whether its face goes above its name, and not beside it."""
    return plate.w < plate.h * 1.9


def name_room(plate: Box) -> float:
    return plate.w - 6 if is_upright(plate) else plate.w - plate.h - 14


def name_within(names: Sequence[str], seat: int, plate: Box) -> str:
    """The whole name if it is legible on one line, and else a short form."""
    is_legible = line_size(names[seat], name_room(plate)) >= 10
    return names[seat] if is_legible else short_name(names, seat, 0)


def no_picks(place: int, card: Card) -> Picks:
    return ()


def fan_size(cards: int, room: Box, widest: float) -> tuple[int, float]:
    """The rows and the card width with which a finger finds every card of a fan."""
    w = widest
    while True:
        for step in STEPS:
            rows = max(1, ceil(cards / (1 + max(0, room.w - w) // step)))
            if w * TALL * (1 + ROW_STEP * (rows - 1)) <= room.h or (w < 36 and step == STEPS[-1]):
                return rows, w
        w *= 0.94


class Scene:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.items: list[Item] = []
        self.hand: Box | None = None  # where the near seat's own cards lie, if anywhere

    def add(
        self,
        key: str,
        kind: Kind,
        box: Box,
        label: Text = "",
        picks: Picks = (),
        text: Text = "",
        **more: Any,
    ) -> None:
        """Words are put into the language in use here, as the scene is about to be shown."""
        label, text = worded(label, self.stage.names), worded(text, self.stage.names)
        group = key.partition("/")[0]
        self.items.append(Item(key, kind, box, group, label, picks, text, **more))

    def card(
        self,
        pile: str,
        place: int,
        card: Card,
        box: Box,
        *,
        label: Text = "",
        picks: Picks = (),
        face_down: bool = False,
        angle: float = 0,
        layer: int | None = None,
        marks: tuple[str, ...] = (),
    ) -> None:
        face = "" if card == BACK or (face_down and not self.stage.face_up) else card
        layer = 2 + (place if layer is None else layer)
        key, label = f"{pile}/{place}", worded(label, self.stage.names)
        self.items.append(
            Item(key, "card", box, pile, label, picks, "", card, face, angle, layer, marks)
        )

    def tuck(self, pile: str, cards: Cards, plate: Box) -> None:
        """Out of sight under a plate, for want of room. Cards still fly to and from there."""
        at = plate.card(24)
        for place, card in enumerate(cards):
            self.card(pile, place, card, at, face_down=True, layer=0, marks=("buried",))

    def spot(self, pile: str, box: Box, label: Text, picks: Picks = (), *emblem: Part) -> None:
        """The outline of a place where cards go."""
        self.add(pile, "spot", box, label, picks, rebus=emblem)

    def stack(
        self,
        pile: str,
        cards: Cards,
        box: Box,
        name: Message,
        picks: Picks = (),
        *,
        empty: Rebus | None = (),
        title: Message | None = None,
    ) -> None:
        """A squared-up pile, counted if it has a title. `empty` is drawn in its outline."""
        if empty is not None:
            self.spot(pile, box, "" if cards else commas(name, msg("empty")), picks, *empty)
        for place, card in enumerate(cards):
            is_top = place == len(cards) - 1
            label = pile_label(name, cards) if is_top else ""
            rise = min(place, 24) // 6 * box.w / 90
            buried = () if place >= len(cards) - 2 or place in (5, 11, 17) else ("buried",)
            at, own = box.moved(0, -rise), picks if is_top else ()
            self.card(pile, place, card, at, label=label, picks=own, marks=buried)
        if title and cards:
            # Prompts speak of "the stock", so where there is room the pile says what it is.
            text = f"{title.worded()} {len(cards)}" if box.w > 84 else str(len(cards))
            tag = Box(box.x + 3, box.bottom - 16, box.w - 6, 20).centred(
                12 + 9 * letters_in(text), 20
            )
            self.tag(pile, tag, text)

    def tag(self, pile: str, box: Box, text: str) -> None:
        """A few characters laid over a pile, which its label already says."""
        self.add(f"{pile}/tag", "tag", box, text=text, layer=70)

    def fan(
        self,
        pile: str,
        cards: Cards,
        box: Box,
        widest: float,
        *,
        name: Text = "",
        picks: Callable[[int, Card], Picks] = no_picks,
        rows: int = 1,
        spread: float = 0.62,
        lean: float = 0,
    ) -> None:
        """Cards overlapped from left to right. With height to spare, each leans so many degrees."""
        if not cards:
            return
        name = worded(name, self.stage.names)
        w = min(widest, box.w, box.h / TALL / (1 + ROW_STEP * (rows - 1)))
        h, each = w * TALL, ceil(len(cards) / rows)
        tall, gaps = h * (1 + ROW_STEP * (rows - 1)), max(1, each - 1)
        span = min(w * spread * (each - 1), box.w - w)
        # The tilt of the end cards, in radians. They drop and swing out, and must stay in the box.
        tilt = min(radians(lean) * (each - 1) / 2, 0.42, (box.h - tall) / (span / 4 + w / 2))
        if span - h * tilt < STEPS[-1] * gaps and name:
            tilt = min(tilt, (box.w - w - span) / h)
        span = min(span, box.w - w - h * tilt)
        area, step = box.centred(w + span, tall + tilt * (span / 4 + w / 2)), span / gaps
        thinning = ceil(BORDER * w / max(0.1, step))
        for place, card in enumerate(cards):
            row, before = divmod(place, each)
            column = before + max(0, each * (row + 1) - len(cards)) / 2  # a short row is centred
            out = (2 * column - (each - 1)) / gaps
            y = area.y + row * h * ROW_STEP + out**2 * tilt * span / 4
            is_buried = card == BACK and not name and (len(cards) - 1 - place) % thinning
            self.card(
                pile,
                place,
                card,
                Box(area.x + column * step, y, w, h),
                label=name and card_label(card, name, place, cards),
                picks=picks(place, card),
                angle=degrees(out * tilt),
                marks=("buried",) if is_buried else (),
            )

    def column(
        self,
        pile: str,
        cards: Cards,
        box: Box,
        name: Message,
        picks: Callable[[int, Card], Picks],
        layer: int = 0,
    ) -> None:
        """Cards overlapped downwards from the top of the box, as widely as it allows."""
        h, where = box.w * TALL, name.worded()
        step = min(max(h * 0.32, 30), (box.h - h) / max(1, len(cards) - 1))
        for place, card in enumerate(cards):
            at = Box(box.x, box.y + place * step, box.w, h)
            label, own = msg("{card:name}, {pile}", card=card, pile=where), picks(place, card)
            self.card(pile, place, card, at, label=label, picks=own, layer=layer + place)

    def picture(self, key: str, card: Card, box: Box, label: Text, picks: Picks = ()) -> None:
        self.add(key, "picture", box, label, picks, face=card, layer=2)

    def plate(
        self,
        seat: int,
        box: Box,
        about: Text,
        *,
        in_turn: bool,
        picks: Picks = (),
        figures: tuple[tuple[str, int | None], ...] = (),
        marks: tuple[str, ...] = (),
    ) -> None:
        stage, look = self.stage, self.stage.look(seat)
        in_turn = in_turn and stage.shows_turn
        kind = None if seat in stage.people else msg("computer")
        turn = msg("to play") if in_turn else None
        label = commas(stage.names[seat], about, kind, LEVEL_NAMES.get(look.level), turn)
        name, marks = name_within(stage.names, seat, box), marks + ("turn",) * in_turn
        if name != stage.names[seat] and (picks or stage.face_up):
            label = commas(name, label)  # voice control goes by what is written
        self.add(
            f"seat.{seat}", "plate", box, label, picks, name,
            rebus=(look,), figures=figures, marks=marks, layer=60,
        )  # fmt: skip
        if in_turn and not any(item.kind == "lamp" for item in self.items):
            self.items.insert(0, Item("lamp", "lamp", Box(*box.centre, 0, 0), "lamp"))

    def whose(self, pile: str, seat: int, card: Box) -> None:
        """Its player's face, on the foot of a card."""
        size = max(20, min(56, card.w * 0.34))
        box = Box(card.x - size * 0.15, card.bottom - size * 0.95, size, size)
        self.add(f"{pile}/whose", "art", box, rebus=(self.stage.look(seat),), layer=70)

    def note(self, key: str, box: Box, text: Text, *marks: str, label: Text = "") -> None:
        self.add(key, "note", box, label or text, text=text, marks=marks)

    def sign(
        self, key: str, box: Box, label: Text, rebus: Rebus, *marks: str, caption: Text = ""
    ) -> None:
        """A fact about the table, no wider than its pictures. A "rule" says what may be played."""
        least = 124 if caption else box.h
        box = box.centred(max(least, (box.h - 10) * rebus_width(rebus) + 22), box.h)
        self.add(key, "sign", box, label, text=caption, rebus=rebus, marks=marks, layer=65)

    def button(self, pick: str, box: Box, label: Text, rebus: Rebus, text: Text = "") -> None:
        self.add(f"buttons/{pick}", "button", box, label, (pick,), text, rebus=rebus, layer=80)

    def find(self, key: str) -> Item | None:
        return next((item for item in self.items if item.key == key), None)

    def meanings(self) -> dict[str, Picks]:
        """By key, the picks that light an item up: its own and, for a top card, its pile's."""
        live = [it for it in self.items if it.picks and (it.label or "ring" in it.marks)]
        tops = {item.group: item for item in live}
        return {it.key: it.picks[:1] + it.picks[-1:] * (tops[it.group] is it) for it in live}

    def item_at(self, x: float, y: float) -> Item | None:
        """The topmost thing that can be picked at a point, or within a fingertip of it."""
        near = [
            (distance, -item.layer, place)
            for place, item in enumerate(self.items)
            if item.picks and (distance := item.box.distance_to(x, y)) <= 10
        ]
        return self.items[min(near)[2]] if near else None

    def read_out(self) -> Message:
        return sentences(*(msg("{label}.", label=it.label) for it in self.items if it.label))
