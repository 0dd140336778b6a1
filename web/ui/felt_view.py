"""A frame as markup: cards placed by transform, flying in from where they last lay."""

from cmath import rect
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from math import radians
from typing import NamedTuple, cast

from game.scene import EMPTY_FRAME, Avatar, Box, Frame, Scene, SceneItem
from game.scene.animation import CardMotion
from game.scene.exposed_parts import exposed_parts
from game.scene.free_space import free_space
from game.scene.geometry import TINY_CARD_WIDTH, text_length
from game.scene.plate_contents import is_upright
from game.words import Message, commas, msg
from game.words.language import Language
from web.ui.felt_items import item_content
from web.ui.markup import Child, Node, h
from web.ui.widgets import icon

NAVIGATION_KEYS = ("arrowleft", "arrowright", "arrowup", "arrowdown", "home", "end")
# More cards in the air are a deal, in which lifting each would cost time and show nothing.
MAX_LIFTED_CARDS = 26
KEYS_TIP = msg("Press the question mark for the keys.")
BUTTON_FONT_SIZE = 16
FOCUS_ARROW = h("span.badge.focus-arrow")
SPOKEN = {
    "picked": msg("picked"),
    "target": msg("can go here"),
    "hint": msg("suggested"),
    "dim": msg("cannot play"),
    # Translators: These two are said after a card or a pile when looking back.
    "played": msg("the move made"),
    "better": msg("the better move"),
}
BADGES = {
    **dict.fromkeys(("pointed-at", "next-tap"), "finger"),
    "refused": "close",
    "won": "star",
}


class _Flight(NamedTuple):
    motion: CardMotion
    end: SceneItem
    is_on_top: bool  # Whether it flies over all that lies still.
    # It flips with each flight, since CSS restarts an animation only if its name changes.
    lap: bool


class FeltView:
    def __init__(self, now: Callable[[], float]) -> None:
        self.box = Box(0, 0, 0, 0)  # The felt's own size, and its top left corner in the window.
        self.quarter_turns = 0  # Clockwise.
        self.focus = ""  # The key of the item that the keyboard is at.
        self._now, self._frame = now, EMPTY_FRAME
        self._flying: dict[str, _Flight] = {}
        self._landing_time = 0.0
        self._focusable: list[SceneItem] = []
        self._exposed: dict[str, Box] = {}
        self._button_box: Box | None = None

    @property
    def scene(self) -> Scene:
        return self._frame.scene

    @property
    def is_moving(self) -> bool:
        return self._now() < self._landing_time

    def to_felt_vector(self, dx: float, dy: float) -> tuple[float, float]:
        """Turn a distance across the window into one across the felt."""
        way = complex(dx, dy) * (-1j) ** self.quarter_turns
        return way.real, way.imag

    def to_felt_point(self, x: float, y: float) -> tuple[float, float]:
        """Return where on the felt a point of the window is."""
        left, top, w, tall = self.box
        across, down = (tall, w) if self.quarter_turns % 2 else (w, tall)
        dx, dy = self.to_felt_vector(x - left - across / 2, y - top - down / 2)
        return dx + w / 2, dy + tall / 2

    def show(self, frame: Frame) -> None:
        """Cards that are still in the air from an earlier frame fly on."""
        if frame is self._frame:
            return
        flying, is_moving = {}, self.is_moving
        is_crowd = (
            len([motion for motion in frame.motions.values() if motion.has_moved_pile])
            > MAX_LIFTED_CARDS
        )
        for item in frame.scene.items:
            old = self._flying.get(item.key)
            if motion := frame.motions.get(item.key):
                is_on_top = motion.has_moved_pile and not is_crowd
                flying[item.key] = _Flight(motion, item, is_on_top, not (old and old.lap))
            elif old and is_moving and (old.end.box, old.end.face) == (item.box, item.face):
                flying[item.key] = old
        if frame.motions:
            self._landing_time = self._now() + max(
                motion.delay + motion.seconds for motion in frame.motions.values()
            )
        self._frame, self._flying = frame, flying
        self._exposed = exposed_parts(frame.scene.items)
        self._keep_focus()

    def _keep_focus(self) -> None:
        """If the place in focus has gone, take the nearest left, in its pile if possible."""
        was = next((item for item in self._focusable if item.key == self.focus), None)
        self._focusable = [item for item in self.scene.items if item.label]
        if was and self._focusable and all(item.key != was.key for item in self._focusable):
            self.focus = min(
                self._focusable,
                key=lambda item: (
                    item.group != was.group,
                    not item.picks,
                    item.box.distance_to(*was.box.centre),
                ),
            ).key

    def key_after(self, key: str) -> str | None:
        """Return where an arrow key leads. Left and right go by card, up and down by pile."""
        stops = [item for item in self._focusable if item.picks or item.key == self.focus]
        if not (live := [item for item in stops if item.picks]):
            return None
        here = next((place for place, item in enumerate(stops) if item.key == self.focus), -1)
        if key in ("home", "end"):
            return live[0 if key == "home" else -1].key
        if here >= 0 and "cell" in stops[here].marks:
            return _cell_after(stops[here], stops, key).key
        way = 1 if key in ("arrowright", "arrowdown") else -1
        onward = [stops[(here + way * count) % len(stops)] for count in range(1, len(stops) + 1)]
        if key in ("arrowleft", "arrowright"):
            return onward[0].key
        group = next(
            (item.group for item in onward if item.group != stops[here].group), onward[0].group
        )
        return [item for item in stops if item.group == group][-1].key

    def next_key_with(self, picks: set[str]) -> str | None:
        """Return the next item after the one in focus that stands for one of these picks."""
        keys = [item.key for item in self._focusable]
        after = keys.index(self.focus) + 1 if self.focus in keys else 0
        onward = self._focusable[after:] + self._focusable[:after]
        meanings = self.scene.picks_by_key()
        return next(
            (item.key for item in onward if picks.intersection(meanings.get(item.key, ()))), None
        )

    def place_button(self, button: Node, text: Message) -> Node:
        """Lay a button on the felt, where it covers nothing."""
        stage = self.scene.stage
        size = max(BUTTON_FONT_SIZE, stage.min_text)
        width = (76 + 9 * text_length(text.render())) * size / BUTTON_FONT_SIZE
        box = free_space(self.scene, min(width, max(0, stage.felt.w)), self._button_box)
        self._button_box = box
        place = f"left:{box.x:.0f}px;top:{box.y:.0f}px;width:{box.w:.0f}px;font-size:{size:.0f}px"
        if 0 < box.w < width:
            place += ";white-space:normal"
        return h("div.offer", button, key=button.key, style=place)

    def render(
        self, marks: Mapping[str, tuple[str, ...]], *over: Child, overlap: str = "fan"
    ) -> Node:
        # Tab visits each pile once: at the card in focus, or else at its top card.
        entries = {_tab_stop(item): item.key for item in self._focusable if item.picks}
        entries |= {_tab_stop(item): item.key for item in self._focusable if item.key == self.focus}
        min_text = self.scene.stage.min_text
        items = [
            _node(
                item,
                self._exposed.get(item.key),
                marks.get(item.key, ()),
                self._flying.get(item.key),
                entries.get(_tab_stop(item)) == item.key,
                min_text,
                Language.current,
            )
            for item in self.scene.items
        ]
        # Screen readers keep the letters and arrows for themselves, but give them up in a toolbar.
        # An application will not do, since Orca does not notice when the focus enters one.
        return h(
            f"div.felt.faces-{overlap}",
            items,
            over,
            id="felt",
            role="toolbar",
            aria_label=msg("Table"),
            aria_description=KEYS_TIP,
            tabindex=-1,
            style=f"--min-text:{min_text:g}px",
        )


def _tab_stop(item: SceneItem) -> str:
    """Items that are marked "cell" make a grid, which Tab visits once, as it does a pile."""
    return "grid" if "cell" in item.marks else item.group


def _cell_after(cell: SceneItem, stops: Sequence[SceneItem], key: str) -> SceneItem:
    """Left and right run on from row to row. Up and down stop at the edge of the grid."""
    cells = [item for item in stops if "cell" in item.marks]
    cells.sort(key=lambda item: (item.box.y, item.box.x))
    way = 1 if key in ("arrowright", "arrowdown") else -1
    if key in ("arrowleft", "arrowright"):
        return cells[(cells.index(cell) + way) % len(cells)]
    column = [item for item in cells if item.box.x == cell.box.x]
    return column[min(max(0, column.index(cell) + way), len(column) - 1)]


# A move leaves most items as they were, and the page skips a node that it has already painted.
@lru_cache(maxsize=256)
def _node(
    item: SceneItem,
    exposed: Box | None,
    marked: tuple[str, ...],
    flying: _Flight | None,
    is_entry: bool,
    min_text: float,
    language: Language,
) -> Node:
    marks = [*item.marks, *marked]
    x, y, w, tall = item.box
    # The element is the part of a card that shows, and the stylesheet draws the rest around it.
    part = exposed.moved(x, y) if exposed else item.box
    # Plain properties where they will do, as a variable is parsed again at every restyling.
    style = f"left:{part.x:.1f}px;top:{part.y:.1f}px;width:{part.w:.1f}px;height:{part.h:.1f}px"
    if exposed:
        style += f";transform-origin:{w / 2 - exposed.x:.1f}px {tall / 2 - exposed.y:.1f}px"
    if exposed and (exposed.x or exposed.y):
        style += f";--left:{-exposed.x:.1f}px;--top:{-exposed.y:.1f}px"
    if item.kind == "lamp":
        style = f"translate:{x:.0f}px {y:.0f}px"
    style += f";--w:{w:.1f}px;--h:{tall:.1f}px;--z:{item.layer}"
    if item.angle:
        style += f";rotate:{item.angle:.1f}deg"
    spoken = [SPOKEN[mark] for mark in marks if mark in SPOKEN]
    if flying:
        start, wait, seconds, _ = flying.motion
        way = complex(*start.box.centre) - complex(*item.box.centre)
        # CSS turns a card first, and then moves it along its own edges.
        way *= rect(1, -radians(start.angle))
        style += (
            f";--dx:{way.real:.1f}px;--dy:{way.imag:.1f}px;--ds:{start.box.w / w:.2f}"
            f";--tilt:{start.angle:.1f}deg;--t:{seconds:.2f}s;--wait:{wait:.2f}s"
        )
        marks.append("fly-a" if flying.lap else "fly-b")
        if flying.is_on_top:
            marks.append("on-top")
        if bool(start.face) != bool(item.face):
            marks.append("turning")
    if item.origin:
        style += ";--dx:{:.0f}px;--dy:{:.0f}px".format(*item.origin)
        marks.append("won-now")
    if item.kind in ("card", "picture"):
        marks += ["face", "tiny"] if w < TINY_CARD_WIDTH else ["face"]
    elif item.kind in ("plate", "share"):
        avatar = cast(Avatar, item.icons[0])
        marks.append(f"tint-{avatar.colour}")
        if avatar.is_computer:
            marks.append("computer")
        if is_upright(item.box):
            marks.append("upright")
    attributes = {
        "class": " ".join(["item", item.kind, *marks]),
        "style": style,
        "data-key": item.key,
    }
    if item.face:
        attributes[f"data-{item.kind}"] = item.face
    if item.label:
        attributes["role"] = "button" if item.picks else "img"
        attributes["aria-label"] = (
            commas(item.label, *spoken).render(language=language) if spoken else item.label
        )
        attributes["tabindex"] = "0" if is_entry else "-1"
    else:
        attributes["aria-hidden"] = "true"
    badges = [icon(f"{BADGES[mark]}.badge") for mark in marks if mark in BADGES]
    if "last" in marks and item.group.startswith("hand"):
        badges.append(icon("sparkles.badge"))
    if is_entry:  # The style sheet shows it only while the item has the keyboard's focus.
        badges.append(FOCUS_ARROW)
    children = (
        (*item_content(item, min_text), *badges) if item.text or item.icons else tuple(badges)
    )
    return Node("div", attributes, children, item.key)
