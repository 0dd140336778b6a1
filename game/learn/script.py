"""A lesson is a generator: it yields a beat, and is sent the pick that the learner made.

In this package a pile is listed top card first, the order in which it would be dealt.
"""

from collections.abc import Callable, Generator, Mapping
from typing import NamedTuple, TypeVar

from game.core.cards import Card, Cards
from game.scene.geometry import Box
from game.scene.scene import Scene

T = TypeVar("T")

Picture = Callable[[Scene, Box], None]

NEXT = {"next": "Next"}


class Beat(NamedTuple):
    """One moment of a lesson. It lasts until a button or a card is picked, or the wait is over."""

    say: str  # nothing leaves the last words up
    picture: Picture
    buttons: Mapping[str, str] = {}  # each pick with its text
    wait: float = 0  # seconds; the instant speed skips these beats, so they say nothing vital
    one_by_one: Cards = ()  # cards that fly in this order; the others fly together
    marks: Mapping[Card, str] = {}  # "key", "chosen", "lit", "maybe" or "ruled-out"
    aside: str = ""  # what the eye would see, for a screen reader
    spectator: str = ""  # who watches, from here on
    reply: str = ""  # what the spectator says
    sound: str = ""
    secret: "Callable[[], Script] | None" = None  # this very run, with see-through cards


Steps = Generator[Beat, str, T]
Script = Steps[Beat]  # which returns its last beat


class Part(NamedTuple):
    id: str
    name: str
    start: Callable[[int], Script]  # from a seed


class Lesson(NamedTuple):
    id: str
    name: str
    line: str
    picture: str
    parts: tuple[Part, ...]
    steps: tuple[str, ...]  # the prompt card, for a real pack


def trick_parts(
    amaze: Callable[[int], Script],
    secret: Callable[[int], Script],
    perform: Callable[[int], Script],
) -> tuple[Part, ...]:
    return (
        Part("", "Be amazed", amaze),
        Part("secret", "See the secret", secret),
        Part("perform", "Perform it", perform),
    )


class Playback:
    """A script under way."""

    def __init__(self, start: Callable[[], Script]) -> None:
        self._start = start
        self._rewind()

    def _rewind(self) -> None:
        self._script = self._start()
        self._picks: list[str] = []
        self._asked: list[int] = []  # how many picks came before each beat that waited for one
        self.beat = next(self._script)
        self.is_over = False

    def answer(self, pick: str = "") -> None:
        last = self.beat
        if not last.wait:
            self._asked.append(len(self._picks))
        self._picks.append(pick)
        try:
            beat = self._script.send(pick)
        except StopIteration as end:
            beat, self.is_over = end.value, True
        self.beat = beat._replace(
            say=beat.say or last.say, spectator=beat.spectator or last.spectator
        )

    def hurry(self) -> None:
        """Skip to the next beat that asks for something."""
        while self.beat.wait:
            self.answer()

    @property
    def can_go_back(self) -> bool:
        return bool(self._asked)

    def back(self) -> None:
        """A generator cannot run backwards, but it does the same again when told the same."""
        picks = self._picks[: self._asked[-1]]
        self._rewind()
        for pick in picks:
            self.answer(pick)
