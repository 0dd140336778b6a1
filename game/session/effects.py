"""What goes into a step and what comes out. Both are data: the page carries the effects out."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from game.family.saved_game import SavedGame
from game.search import Job
from game.words import Message

S = TypeVar("S", bound=NamedTuple)


class Intent(NamedTuple):
    """Something that a person or a timer does."""

    kind: str
    args: tuple[Any, ...] = ()
    at: float = 0  # seconds, on any steady clock

    @property
    def parts(self) -> tuple[Any, ...]:
        return self.kind, *self.args


class Save(NamedTuple):
    """A game that has ended is counted too."""

    game: SavedGame


class Remember(NamedTuple):
    game: SavedGame
    habit: Mapping[str, Any]


class Wake(NamedTuple):
    """There is one timer: a `Wake` or a `Think` calls off the last, and so does "stop"."""

    seconds: float
    then: str  # the kind of intent to send


class Think(NamedTuple):
    search: Callable[[], Job[Any]]
    then: str  # the kind of intent that brings the answer
    least: float = 0  # seconds before it does


class Say(NamedTuple):
    words: Message
    is_private: bool  # it may give a hand away, so it is for the holder alone


class Sound(NamedTuple):
    name: str


class Request(NamedTuple):
    """Something asked of the page: "stop", "hush", "focus", "rematch", "go" or "card"."""

    kind: str
    where: str = ""


Effect = Save | Remember | Wake | Think | Say | Sound | Request
STOP = Request("stop")
HUSH = Request("hush")  # take back what was said, since it may name private cards


class Change(Generic[S]):
    """Lives for one step. `now` is always a whole, immutable value."""

    def __init__(self, now: S) -> None:
        self.now = now
        self.effects: list[Effect] = []

    def set(self, **fields: Any) -> None:
        self.now = self.now._replace(**fields)

    def emit(self, *effects: Effect) -> None:
        self.effects += effects

    def announce(self, words: Message) -> None:
        self.emit(Say(words, is_private=False))
