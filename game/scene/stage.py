"""All that shapes a scene besides the view of the cards."""

from typing import NamedTuple

from game.core.cards import Cards
from game.scene.geometry import MIN_TARGET, Box
from game.scene.icons import Avatar

Picks = tuple[str, ...]
# The style sheet has the same figures, as --target and --least-text.
LARGE_TARGET, LARGE_TEXT = 56, 18
SMALL_TEXT = 11


class Stage(NamedTuple):
    """The size of the felt, who sits where, and what the person who is looking needs."""

    width: float
    height: float
    names: tuple[str, ...] = ()
    people: frozenset[int] = frozenset()
    near_seat: int = 0  # The seat at the bottom of the screen.
    picked: Picks = ()
    hand_order: str | Cards = "suit"  # "suit", "rank", "melds", or as its owner arranged it.
    is_left_handed: bool = False
    is_review: bool = False  # In a review every card shows, even those of tricks that were won.
    shows_turn: bool = True  # It is False while the last player's hand is still on show.
    avatars: tuple[Avatar, ...] = ()
    has_open_hands: bool = False
    edges: tuple[int, ...] = ()  # Each seat's edge, if the device lies flat. See flat_device.py.
    is_large: bool = False
    text_scale: float = 1  # The browser's own text size, as a multiple of the usual.

    @property
    def shows_hands(self) -> bool:
        return self.is_review or self.has_open_hands

    def avatar(self, seat: int) -> Avatar:
        return self.avatars[seat] if self.avatars else Avatar()

    @property
    def min_text(self) -> float:
        """The smallest size of any text on the felt, in pixels."""
        return max(LARGE_TEXT if self.is_large else 0, SMALL_TEXT * self.text_scale)

    @property
    def min_target(self) -> float:
        """The least width and height of a button, in pixels."""
        return LARGE_TARGET if self.is_large else MIN_TARGET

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

    def mirrored_for_hand(self, box: Box, within: Box | None = None) -> Box:
        """Given a box placed for a right hand, return it mirrored if the player is left-handed."""
        if not self.is_left_handed:
            return box
        return box._replace(x=(within.x + within.right if within else self.width) - box.right)
