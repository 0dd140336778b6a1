"""One kind of lesson, for guided games, tricks and basics.

Its script is a generator: it yields a cue, and is sent the pick that the learner made.
"""

from collections.abc import Callable, Generator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from game.core import Deal, Game, Options, Value, checked_deal
from game.core.cards import Card, Cards
from game.scene import Box, Scene
from game.words import Message, Text, msg

T = TypeVar("T")

Picture = Callable[[Scene, Box], None]

NEXT = {"next": msg("Next")}


class Cue(NamedTuple):
    """One moment of a lesson. It lasts until something is picked, or the wait is over."""

    say: Message | None  # None leaves the last words up
    picture: Picture | None = None  # a guided game has none: its match lies on the felt
    buttons: Mapping[str, Message] = {}  # by the pick that each makes
    wait: float = 0  # seconds; the instant speed skips these cues, so they say nothing vital
    move: str = ""  # of a guided game. With nothing to say, it plays by itself
    one_by_one: Cards = ()  # cards that fly in this order; the others fly together
    marks: Mapping[Card, str] = {}  # "key", "chosen", "lit", "maybe" or "ruled-out"
    aside: Message | None = None  # what the eye would see, for a screen reader
    spectator: Message | None = None  # who watches, from here on
    reply: Message | None = None  # what the spectator says
    sound: str = ""
    secret: "Callable[[], Script] | None" = None  # replays this run with see-through cards


Steps = Generator[Cue, str, T]
Script = Steps[Cue]  # which returns its last cue


class Part(NamedTuple):
    start: Callable[[int], Script]  # from a seed
    id: str = ""
    name: Message | None = None
    deal: Deal[Any] | None = None  # of a guided game, in which the learner is seat 0


class Paragraph(NamedTuple):
    """A step of a rule page. web/ui/learn/diagram.py has the notation of its picture."""

    heading: Message
    text: Message
    picture: str = ""
    labels: tuple[Text, ...] = ()  # under the picture's groups, from the first


class Lesson(NamedTuple):
    id: str
    name: Message
    line: Message
    parts: tuple[Part, ...]
    picture: str = ""
    steps: tuple[Message, ...] = ()  # the prompt card, for a real pack
    rule_page: Callable[[Options], Sequence[Paragraph]] = lambda options: ()


def talk(template: str, move: str = "") -> Cue:
    """A cue of a guided game: what is said before the move. {s1:who} is seat 1."""
    return Cue(Message(template, {f"s{seat}": seat for seat in range(4)}), move=move)


def quietly(*moves: str) -> list[Cue]:
    return [Cue(None, move=move) for move in moves]


def guided_game(
    game: Game[Any],
    rule_page: Callable[[Options], Sequence[Paragraph]],
    *cues: Cue,
    deck: Cards,
    players: int = 1,
    dealer: int = 0,
    options: Mapping[str, Value] | None = None,
    seed: int = 0,
) -> Lesson:
    """A stacked deal, played through the real rules. The last cue has the closing words."""

    def script(seed: int) -> Script:
        for cue in cues[:-1]:  # noqa: UP028 (a tuple cannot be sent the picks)
            yield cue
        return cues[-1]

    deal = checked_deal(
        game, players=players, options=options, seed=seed, dealer=dealer, decks=[deck]
    )
    parts = (Part(script, deal=deal),)
    return Lesson(game.id, game.words.name, game.words.line, parts, rule_page=rule_page)


class Progress(NamedTuple):
    """How far a script has got. A generator cannot be copied, so the picks are replayed."""

    start: Callable[[], Script]
    picks: tuple[str, ...]
    cues: tuple[Cue, ...]  # all so far, the present one last
    is_over: bool

    @classmethod
    def of(cls, start: Callable[[], Script], picks: tuple[str, ...] = ()) -> "Progress":
        script = start()
        cues = [next(script)]
        try:
            for pick in picks:
                cues.append(script.send(pick))
        except StopIteration as end:
            return cls(start, picks, (*cues, end.value), True)
        return cls(start, picks, tuple(cues), False)

    @property
    def cue(self) -> Cue:
        return self.cues[-1]

    def latest(self, field: str) -> Any:
        """What the cues last gave for something that lasts, such as `say`."""
        return next(filter(None, (getattr(cue, field) for cue in reversed(self.cues))), None)

    def after(self, pick: str = "") -> "Progress":
        return self.of(self.start, (*self.picks, pick))

    def spoken_in_all(self) -> int:
        """How many cues have words, the last apart. Only for a script that ignores its picks."""
        return sum(bool(cue.say) for cue in self.start())

    @property
    def can_go_back(self) -> bool:
        return not all(cue.wait for cue in self.cues[:-1])

    def back(self) -> "Progress | None":
        """At the last cue before this one that waited for a pick, if there was one."""
        asked = [place for place, cue in enumerate(self.cues[:-1]) if not cue.wait]
        return self.of(self.start, self.picks[: asked[-1]]) if asked else None
