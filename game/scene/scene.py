"""A scene: everything on the felt, in the order a screen reader should meet it."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Any, Literal, NamedTuple

from game.core.cards import BACK, Card, Cards
from game.scene.geometry import TALL, Box
from game.words import Message, Text, commas, msg, sentences
from game.words.message import worded

Kind = Literal["card", "picture", "spot", "plate", "note", "tag", "bubble", "button"]
Picks = tuple[str, ...]

LEAST_STEP = 28  # of each card in a fan, for a finger to find it
BORDER = 0.1  # of a back's width: any closer together, and a fan would be all white edges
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
    detail: str = ""
    card: Card = ""  # as far as the viewer knows
    face: Card = ""  # as it is drawn; "" for a back
    angle: float = 0
    layer: int = 0
    marks: tuple[str, ...] = ()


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


def no_picks(place: int, card: Card) -> Picks:
    return ()


def fan_rows(cards: int, room: float, width: float) -> int:
    """How many rows a fan needs if a finger is to find every card."""
    return max(1, ceil(cards / (1 + max(0, room - width) // LEAST_STEP)))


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
        detail: Text = "",
        **more: Any,
    ) -> None:
        """Words are put into the language in use here, as the scene is about to be shown."""
        label, text, detail = (worded(it, self.stage.names) for it in (label, text, detail))
        group = key.partition("/")[0]
        self.items.append(Item(key, kind, box, group, label, picks, text, detail, **more))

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
            Item(key, "card", box, pile, label, picks, "", "", card, face, angle, layer, marks)
        )

    def spot(self, pile: str, box: Box, label: Text, picks: Picks = (), text: Text = "") -> None:
        """The outline of a place where cards go."""
        self.add(pile, "spot", box, label, picks, text)

    def stack(
        self,
        pile: str,
        cards: Cards,
        box: Box,
        name: Message,
        picks: Picks = (),
        *,
        empty: Text | None = "",
        title: Message | None = None,
    ) -> None:
        """A squared-up pile, counted if it has a title. `empty` is the text of its outline."""
        if empty is not None:
            self.spot(pile, box, "" if cards else commas(name, msg("empty")), picks, empty)
        for place, card in enumerate(cards):
            is_top = place == len(cards) - 1
            label = pile_label(name, cards) if is_top else ""
            rise = min(place, 24) // 6 * box.w / 90
            buried = () if place >= len(cards) - 2 or place in (5, 11, 17) else ("buried",)
            at, own = box.moved(0, -rise), picks if is_top else ()
            self.card(pile, place, card, at, label=label, picks=own, marks=buried)
        if title and cards:
            # Prompts speak of "the stock", so where there is room the pile says what it is.
            text = f"{title.worded()} {len(cards)}" if box.w > 60 else str(len(cards))
            tag = Box(box.x + 3, box.bottom - 27, box.w - 6, 20).centred(12 + 9 * len(text), 20)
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
        curved: bool = False,
    ) -> None:
        """Cards overlapped from left to right, in the middle of the box."""
        if not cards:
            return
        name = worded(name, self.stage.names)
        w = min(widest, box.w, box.h / TALL / (1 + ROW_STEP * (rows - 1)))
        h, each = w * TALL, ceil(len(cards) / rows)
        step = min(w * spread, (box.w - w) / max(1, each - 1))
        area = box.centred(w + step * (each - 1), h * (1 + ROW_STEP * (rows - 1)))
        thinning = ceil(BORDER * w / max(0.1, step))
        for place, card in enumerate(cards):
            row, column = divmod(place, each)
            at = Box(area.x + column * step, area.y + row * h * ROW_STEP, w, h)
            label = name and card_label(card, name, place, cards)
            own = picks(place, card)
            lean = (column - (each - 1) / 2) / max(4, each) if curved and box.h > h * 1.3 else 0
            at = at.moved(0, lean**2 * h * 0.4)
            is_buried = card == BACK and not name and (len(cards) - 1 - place) % thinning
            marks = ("buried",) if is_buried else ()
            self.card(pile, place, card, at, label=label, picks=own, angle=lean * 18, marks=marks)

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

    def plate(self, seat: int, box: Box, detail: Text, *, in_turn: bool, picks: Picks = ()) -> None:
        name, is_person = self.stage.names[seat], seat in self.stage.people
        in_turn = in_turn and self.stage.shows_turn
        kind, turn = None if is_person else msg("computer"), msg("to play") if in_turn else None
        label = commas(name, detail, kind, turn)
        marks = ("turn",) * in_turn + (() if is_person else ("computer",))
        self.add(f"seat.{seat}", "plate", box, label, picks, name, detail, marks=marks)

    def note(self, key: str, box: Box, text: Text, *marks: str, label: Text = "") -> None:
        self.add(key, "note", box, label or text, text=text, marks=marks)

    def bubble(self, key: str, box: Box, speaker: int, text: Message, *marks: str) -> None:
        label = msg("{seat:who}: {words}", seat=speaker, words=text)
        self.add(key, "bubble", box, label, (), text, self.stage.names[speaker], marks=marks)

    def button(self, pick: str, box: Box, text: Text, *marks: str, caption: Text = "") -> None:
        key, label = f"buttons/{pick}", caption or text
        self.add(key, "button", box, label, (pick,), text, caption, layer=80, marks=marks)

    def find(self, key: str) -> Item | None:
        return next((item for item in self.items if item.key == key), None)

    def meanings(self) -> dict[str, Picks]:
        """By key, what each item is marked for: itself, and its pile if it is the top of that."""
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
