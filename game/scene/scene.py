"""A scene is everything on the felt, in the order that a screen reader should meet it."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil, degrees, radians, sqrt
from typing import Literal, NamedTuple

from game.core.cards import BACK, Card, Cards, face_of
from game.scene.geometry import CARD_RATIO, MIN_TARGET, Box, line_width
from game.scene.icons import LEVEL_NAMES, IconRow, IconRowPart
from game.scene.plate_contents import Figures, name_that_fits, plate_sizes
from game.scene.sign_contents import row_width
from game.scene.stage import Picks, Stage
from game.words import Message, Text, commas, msg, sentences
from game.words.message import render_text

ItemKind = Literal[
    "card", "picture", "spot", "plate", "lamp", "note", "tag", "sign", "art", "share",
    "button", "bubble", "banner",
]  # fmt: skip

# Pixels of each card that show in a fan: enough for a finger, and the least.
FINGER_STEP, MIN_FAN_STEP = 28, 18
MAX_FAN_ROWS = 4
EXTRA_ROW_MERIT = 0.87  # Another row is worth having only if it makes up for this factor.
MIN_BACK_STEP = 0.1  # In card widths. A fan of backs any closer would be all white edges.
ROW_STEP = 0.56  # In card heights. The index of the row behind still shows over a raised card.


class SceneItem(NamedTuple):
    """One thing on the felt. A `picture` names a card without being that card."""

    # The key names the place and not the card, so a back has no identity and the focus stays put.
    key: str
    kind: ItemKind
    box: Box
    group: str  # The pile, or whatever else keeps items together for the keyboard.
    label: str = ""  # What a screen reader says. It passes over an item that has no label.
    picks: Picks = ()  # What a tap on the item may mean, the likeliest first.
    text: str = ""
    card: Card = ""  # The card, as far as the viewer knows it.
    face: Card = ""  # The face that is drawn, or "" for a back.
    angle: float = 0
    layer: int = 0
    marks: tuple[str, ...] = ()  # These become CSS classes.
    icons: IconRow = ()  # A plate has its player's avatar here.
    figures: Figures = ()
    origin: tuple[float, float] | None = None  # The offset at which it appears, to fly here.


def card_name(card: Card) -> Message:
    return msg("{card:name}", card=card)


def card_label(card: Card, pile: Text, place: int, cards: Cards) -> Message:
    return msg(
        "{card:name}, {pile}, {n} of {all}", card=card, pile=pile, n=place + 1, all=len(cards)
    )


def pile_label(name: Message, cards: Cards) -> Message:
    top = None if cards[-1] == BACK else msg("{card:name} on top", card=cards[-1])
    return commas(name, top, msg("{n:#card}", n=len(cards)))


def no_picks(place: int, card: Card) -> Picks:
    return ()


def index_step(stage: Stage) -> float:
    """Return how much of a card must show for its rank and suit to be read, in card widths."""
    return 0.4 if stage.is_large else 0.34


def fan_height(card_width: float, rows: int) -> float:
    return card_width * CARD_RATIO * (1 + ROW_STEP * (rows - 1))


@lru_cache(maxsize=32)
def fan_size(cards: int, room: Box, widest: float, stage: Stage) -> tuple[int, float]:
    """Return the number of rows and the card width at which a fan is best to read and to tap."""
    choices = []
    for rows in range(1, MAX_FAN_ROWS + 1):
        gaps = max(0, ceil(cards / rows) - 1)
        by_width = min(room.w / (1 + index_step(stage) * gaps), room.w - MIN_FAN_STEP * gaps)
        w = max(1, min(widest, room.h / fan_height(1, rows), by_width))
        step = min(stage.min_target, max(0, room.w - w) / gaps) if gaps else stage.min_target
        # Larger cards and wider steps are always better, and much better until a finger fits.
        merit = w * min(w, MIN_TARGET) * sqrt(step) * min(step, FINGER_STEP) * EXTRA_ROW_MERIT**rows
        choices.append((merit, -rows, w))
    _, rows, w = max(choices)
    return -rows, w


class Scene:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.items: list[SceneItem] = []
        self.hand_box: Box | None = None  # Where the near seat's own cards lie, if anywhere.
        self.picked_rise = 0.0  # How far above that box a picked card may reach.

    def add(
        self,
        key: str,
        kind: ItemKind,
        box: Box,
        label: Text = "",
        picks: Picks = (),
        text: Text = "",
        *,
        face: Card = "",
        angle: float = 0,
        layer: int = 0,
        marks: tuple[str, ...] = (),
        icons: IconRow = (),
        figures: Figures = (),
    ) -> None:
        """Words are put into the current language here, since the scene is about to be shown."""
        label, text = render_text(label, self.stage.names), render_text(text, self.stage.names)
        group = key.partition("/")[0]
        self.items.append(
            SceneItem(
                key,
                kind,
                box,
                group,
                label,
                picks,
                text,
                "",
                face,
                angle,
                layer,
                marks,
                icons,
                figures,
            )
        )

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
        face = "" if card == BACK or (face_down and not self.stage.is_review) else face_of(card)
        layer = 2 + (place if layer is None else layer)
        key, label = f"{pile}/{place}", render_text(label, self.stage.names)
        self.items.append(
            SceneItem(key, "card", box, pile, label, picks, "", card, face, angle, layer, marks)
        )

    def hide_under_plate(self, pile: str, cards: Cards, plate: Box) -> None:
        """Hide cards for which there is no room. They still fly to and from the plate."""
        # In a review they are face up, and would show through the plate once they had landed.
        at, marks = plate.card(24), ("buried", "covered") if self.stage.is_review else ("buried",)
        for place, card in enumerate(cards):
            self.card(pile, place, card, at, face_down=True, layer=0, marks=marks)

    def spot(
        self, pile: str, box: Box, label: Text, picks: Picks = (), *emblem: IconRowPart
    ) -> None:
        """Add the outline of a place where cards go."""
        self.add(pile, "spot", box, label, picks, icons=emblem)

    def stack(
        self,
        pile: str,
        cards: Cards,
        box: Box,
        name: Message,
        picks: Picks = (),
        *,
        empty: IconRow | None = (),
        title: Message | None = None,
    ) -> None:
        """Add a squared-up pile, with a count if it has a title. `empty` goes in its outline."""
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
            text, size = f"{title.render()} {len(cards)}", max(14, self.stage.min_text)
            if line_width(text, size) + 8 > box.w:
                text = str(len(cards))
            foot = Box(box.centre[0], box.bottom + 1 - size / 2, 0, 0)
            self.tag(pile, foot.at_least(line_width(text, size) + 12, size + 6), text)

    def tag(self, pile: str, box: Box, text: str) -> None:
        """Add a few characters over a pile, in a box that grows if they would not be legible.

        They need no label, since the pile has one.
        """
        stage = self.stage
        box = box.at_least(line_width(text, stage.min_text) + 4, stage.min_text + 5)
        box = box.kept_inside(Box(0, 0, stage.width, stage.height))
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
        """Add cards overlapped from left to right. With height to spare, each leans so many
        degrees.
        """
        if not cards:
            return
        name = render_text(name, self.stage.names)
        w = min(widest, box.w, box.h / fan_height(1, rows))
        h, per_row = w * CARD_RATIO, ceil(len(cards) / rows)
        tall, gaps = fan_height(w, rows), max(1, per_row - 1)
        span = min(w * spread * (per_row - 1), box.w - w)
        # The tilt of the end cards, in radians. They drop and swing out, and must stay in the box.
        tilt = min(radians(lean) * (per_row - 1) / 2, 0.42, (box.h - tall) / (span / 4 + w / 2))
        if name and box.w - w - h * tilt < max(MIN_FAN_STEP, w * index_step(self.stage)) * gaps:
            tilt = min(tilt, (box.w - w - span) / h)
        span = min(span, box.w - w - h * tilt)
        area, step = box.centred(w + span, tall + tilt * (span / 4 + w / 2)), span / gaps
        thinning = ceil(MIN_BACK_STEP * w / max(0.1, step))
        for place, card in enumerate(cards):
            row, before = divmod(place, per_row)
            column = (
                before + max(0, per_row * (row + 1) - len(cards)) / 2
            )  # A short row is centred.
            out = (2 * column - (per_row - 1)) / gaps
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

    def picture(self, key: str, card: Card, box: Box, label: Text, picks: Picks = ()) -> None:
        self.add(key, "picture", box, label, picks, face=face_of(card), layer=2)

    def plate(
        self,
        seat: int,
        box: Box,
        about: Text,
        *,
        in_turn: bool,
        picks: Picks = (),
        figures: Figures = (),
        marks: tuple[str, ...] = (),
    ) -> None:
        stage, avatar = self.stage, self.stage.avatar(seat)
        in_turn = in_turn and stage.shows_turn
        kind = None if seat in stage.people else msg("computer")
        turn = msg("to play") if in_turn else None
        label = commas(stage.names[seat], about, kind, LEVEL_NAMES.get(avatar.level), turn)
        sizes = plate_sizes(box, stage.min_text, has_figures=bool(figures))
        name = name_that_fits(stage.names, seat, sizes, stage.min_text)
        if in_turn:
            marks += ("turn",)
        if name not in ("", stage.names[seat]) and (picks or stage.is_review):
            label = commas(name, label)  # Voice control goes by what is written.
        self.add(
            f"seat.{seat}", "plate", box, label, picks, name,
            icons=(avatar,), figures=figures, marks=marks, layer=60,
        )  # fmt: skip
        if in_turn and not any(item.kind == "lamp" for item in self.items):
            self.items.insert(0, SceneItem("lamp", "lamp", Box(*box.centre, 0, 0), "lamp"))

    def owner_badge(self, pile: str, seat: int, card: Box) -> None:
        """Add a player's avatar at the foot of a card."""
        size = max(20, min(56, card.w * 0.34))
        box = Box(card.x - size * 0.15, card.bottom - size * 0.95, size, size)
        self.add(f"{pile}/whose", "art", box, icons=(self.stage.avatar(seat),), layer=70)

    def note(self, key: str, box: Box, text: Text, *marks: str, label: Text = "") -> None:
        self.add(key, "note", box, label or text, text=text, marks=marks)

    def notice(
        self, key: str, box: Box, label: Text, icons: IconRow, *marks: str, caption: Text = ""
    ) -> None:
        """Add a fact about the table in pictures. One marked "rule" says what may be played."""
        min_text, words = self.stage.min_text, render_text(caption, self.stage.names)
        least = max(124, line_width(words, max(min_text, box.h / 6)) + 24) if words else box.h
        box = box.centred(max(least, row_width(icons, box.h - 10, min_text) + 22), box.h)
        self.add(key, "sign", box, label, text=words, icons=icons, marks=marks, layer=65)

    def button(self, pick: str, box: Box, label: Text, icons: IconRow, text: Text = "") -> None:
        self.add(f"buttons/{pick}", "button", box, label, (pick,), text, icons=icons, layer=80)

    def find(self, key: str) -> SceneItem | None:
        return next((item for item in self.items if item.key == key), None)

    def picks_by_key(self) -> dict[str, Picks]:
        """Return the picks that highlight each item: its own and, for a top card, its pile's."""
        live = [item for item in self.items if item.picks and (item.label or "ring" in item.marks)]
        tops = {item.group: item for item in live}
        return {
            item.key: (item.picks[0], item.picks[-1])
            if tops[item.group] is item
            else item.picks[:1]
            for item in live
        }

    def item_at(self, x: float, y: float) -> SceneItem | None:
        """Return the topmost item that can be picked at a point, or within a fingertip of it."""
        near = [
            (distance, -item.layer, place)
            for place, item in enumerate(self.items)
            if item.picks and (distance := item.box.distance_to(x, y)) <= 10
        ]
        return self.items[min(near)[2]] if near else None

    def read_out(self) -> Message:
        return sentences(*(msg("{label}.", label=item.label) for item in self.items if item.label))
