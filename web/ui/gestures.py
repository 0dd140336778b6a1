"""Turning pointers, clicks and keys into taps and drags, and ignoring accidental double taps."""

from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from game.family.needs import Need
from game.scene import SceneItem
from game.session.double_tap import (
    DOUBLE_TAP_SECONDS,
    SHAKY_DOUBLE_TAP_SECONDS,
    TouchPoint,
    continues_a_run,
    judge_tap,
)
from game.session.intents import Drop, PageEvent, StartDrag, Tap
from web.ui.app import App
from web.ui.felt_view import FeltView
from web.ui.screen import Screen

DRAG_PIXELS = 9  # A card follows the finger once that has moved this far.
TAP_PIXELS = 24  # A tap may wander this far, since a child's often slides.
# A longer press than this, while other fingers come and go, is only holding the tablet.
RESTING_SECONDS = 0.8
SHAKY_TAP_PIXELS = 36  # An unsteady hand's may wander this far.
LONG_PRESS_SECONDS = 0.4  # After this long, a browser may make no click of a touch.
CLICK_LAG = 0.7  # A browser's click follows the pointer that made it within this many seconds.
RUN_LENGTH = 16  # This many taps are enough for everyone at a full table to have made one.
NOWHERE = (-1000, -1000)  # The position that is given to a key, or to a screen reader's click.


def key_name(key: str, code: str) -> str:
    """Return a key in lower case. Without Latin letters, it goes by its place on a US layout."""
    is_foreign_letter = len(key) == 1 and not key.isascii() and code.startswith("Key")
    return (code.removeprefix("Key") if is_foreign_letter else key).lower()


class EventTarget(NamedTuple):
    control: str = ""  # The key of a button or a link.
    item: str | None = None  # The key of an item. It is "" on the bare felt, and None off the felt.


@dataclass
class _Press:
    screen: Screen
    start: TouchPoint
    end: TouchPoint
    target: EventTarget
    item: SceneItem | None
    has_other_fingers: bool
    furthest: float = 0


class Gestures:
    """Times are the events' own, since a busy page may be slow to hear of them.

    A method that returns anything returns whether the page needs painting.
    """

    def __init__(self, app: App) -> None:
        self._app = app
        self.presses: dict[int, _Press] = {}  # By pointer.
        self._drag: _Press | None = None
        self._last: TouchPoint | None = None
        # The latest of many taps on a pile.
        self._run: deque[TouchPoint] = deque(maxlen=RUN_LENGTH)
        # A pointer that has been acted on, and whose click is still to come.
        self._acted: TouchPoint | None = None
        # A press that the browser has taken for the start of a scroll.
        self._scrolling: _Press | None = None

    @property
    def felt(self) -> FeltView | None:
        return None if self._app.dialog else self._app.screen.felt

    @property
    def _is_unsteady(self) -> bool:
        return not self._app.needs.isdisjoint((Need.LARGE, Need.YOUNG))

    def down(self, pointer: int, touch: TouchPoint, target: EventTarget, *, is_first: bool) -> bool:
        # A first finger means that any others have gone unreported.
        stale = list(self.presses.items()) if is_first else []
        is_changed = [self.up(lost, press.end, is_broken_off=True) for lost, press in stale]
        if self._drag and self._drag.furthest >= TAP_PIXELS and target.item is not None:
            return False  # It is the rest of the hand, brushing the felt.
        for other in self.presses.values():
            other.has_other_fingers = True
        item, has_other_fingers = self._item_at(touch, target), bool(self.presses)
        press = _Press(self._app.screen, touch, touch, target, item, has_other_fingers)
        self.presses[pointer], self._acted, self._scrolling = press, None, None
        # A finger stays down about as long as an old tablet needs to work out its tap.
        if item:
            press.screen.precompute_tap(item)
        return any(is_changed)

    def move(self, pointer: int, touch: TouchPoint) -> bool:
        if not (press := self.presses.get(pointer)):
            return False
        was_still = press.furthest <= DRAG_PIXELS
        press.end, press.furthest = touch, max(press.furthest, touch.distance_to(press.start))
        is_lifted = was_still and press.furthest > DRAG_PIXELS and not self._drag
        if is_lifted and press.item and press.screen is self._app.screen:
            press.screen.send(StartDrag(press.item))
            self._drag = press if press.screen.dragged_item() else None
            return True
        self.update_drag()
        return False

    def update_drag(self) -> None:
        """Keep dragged cards under the finger. A paint puts them back, so this follows each."""
        self._app.host.move_dragged_cards(*self._offset())

    def up(self, pointer: int, touch: TouchPoint, *, is_broken_off: bool = False) -> bool:
        if not (press := self.presses.pop(pointer, None)):
            return False
        press.end, is_drag = touch, press is self._drag
        slide = max(press.furthest, touch.distance_to(press.start))
        is_forgiven = press.target.control or self._is_unsteady  # Nobody drags a button.
        is_tap = slide < (SHAKY_TAP_PIXELS if is_forgiven else TAP_PIXELS)
        is_resting = press.has_other_fingers and touch.at - press.start.at > RESTING_SECONDS
        offset, self._drag = self._offset(), None if is_drag else self._drag
        self._scrolling = press if is_broken_off else None
        if is_broken_off or press.screen is not self._app.screen:
            press.screen.send(PageEvent.CANCEL_DRAG)
            return is_drag
        if is_drag:
            press.screen.send(PageEvent.CANCEL_DRAG if is_tap else Drop(*offset))
        # Browsers make no click of a long or a shaky press, or while another finger is down.
        is_clumsy = slide > DRAG_PIXELS or touch.at - press.start.at > LONG_PRESS_SECONDS
        is_ours = press.target.item is not None or press.has_other_fingers
        is_ours = is_ours or (is_clumsy and is_tap and bool(press.target.control))
        self._acted = touch if is_ours else None
        if is_ours and is_tap and not is_resting:
            self._tap(press.start._replace(at=touch.at), press.target, press.item)
        return is_ours

    def is_scroll_meant_as_tap(self, touch: TouchPoint) -> bool:
        """Whether an unsteady finger has lifted near where it landed."""
        press = self._scrolling
        if not press or press.screen is not self._app.screen or not self._is_unsteady:
            return False
        return touch.distance_to(press.start) < SHAKY_TAP_PIXELS

    def end_scroll(self, touch: TouchPoint) -> bool:
        is_tap, press, self._scrolling = self.is_scroll_meant_as_tap(touch), self._scrolling, None
        if not (is_tap and press and press.target.control):
            return False
        return self._tap(press.start._replace(at=touch.at), press.target, None)

    def click(self, touch: TouchPoint, target: EventTarget, *, has_pointer: bool = True) -> bool:
        """With no pointer behind it, it comes from a key, a screen reader or voice control."""
        acted, self._acted = self._acted, None
        if has_pointer and acted and touch.at - acted.at < CLICK_LAG:
            return False
        if has_pointer:
            return self._tap(touch, target, self._item_at(touch, target))
        item = felt.scene.find(target.item or "") if (felt := self.felt) else None
        return self._tap(TouchPoint(touch.at, *NOWHERE), target, item)

    def key(self, key: str, at: float, target: EventTarget) -> bool:
        if key in ("enter", " "):  # On a control, the browser makes a click of it.
            return bool(target.item) and self.click(
                TouchPoint(at, *NOWHERE), target, has_pointer=False
            )
        self._last = None
        self._run.clear()
        if not self._app.dialog:
            return self._app.screen.on_key(key)
        if key == "escape":
            self._app.close_dialog()
        return key == "escape"

    def _tap(self, touch: TouchPoint, target: EventTarget, item: SceneItem | None) -> bool:
        app = self._app
        # The result has come up under the tapping finger.
        if app.dialog and continues_a_run(self._run, touch):
            self._run.append(touch)
            return False
        if not target.control and (target.item is None or not self.felt):
            return False
        control = app.controls.get(target.control)
        repeats = app.screen.repeat_key(item) if item else control.repeats if control else ""
        if target.control:
            self._run.clear()
        elif repeats or continues_a_run(self._run, touch):
            self._run.append(touch)
        is_shaky = target.control and Need.LARGE in app.needs
        seconds = SHAKY_DOUBLE_TAP_SECONDS if is_shaky else DOUBLE_TAP_SECONDS
        self._last, counts = judge_tap(self._last, touch._replace(repeats=repeats), seconds)
        if counts and target.control:
            app.on_click(target.control)
        elif counts:
            app.screen.send(Tap(item, can_drag=(touch.x, touch.y) != NOWHERE))
        elif target.control:
            app.screen.on_double_tap(target.control)
        return True

    def _item_at(self, touch: TouchPoint, target: EventTarget) -> SceneItem | None:
        if target.item is None or not (felt := self.felt):
            return None
        # A card in flight is not yet where it belongs, and a tap means the table as it will be.
        if (item := felt.scene.find(target.item)) and item.picks and not felt.is_moving:
            return item
        return felt.scene.item_at(*felt.to_felt_point(touch.x, touch.y))

    def _offset(self) -> tuple[float, float]:
        """Return the offset from the dragged card's place, which may have moved, to the finger."""
        if not ((drag := self._drag) and drag.item and (card := drag.screen.dragged_item())):
            return 0, 0
        assert drag.screen.felt
        dx, dy = drag.screen.felt.to_felt_vector(
            drag.end.x - drag.start.x, drag.end.y - drag.start.y
        )
        return dx + drag.item.box.x - card.box.x, dy + drag.item.box.y - card.box.y
