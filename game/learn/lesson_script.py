"""One kind of lesson, for guided games, tricks and basics.

Its script is a generator: it yields a cue, and is sent the pick that the learner made.
"""

from collections.abc import Callable, Generator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from game.core import Deal, Game, Options, OptionValue, checked_deal
from game.core.cards import Card, Cards
from game.scene import Box, Scene
from game.words import Message, Text, msg

T = TypeVar("T")

PictureDrawer = Callable[[Scene, Box], None]

NEXT = {"next": msg("Next")}


class LessonStep(NamedTuple):
    """One moment of a lesson. It lasts until something is picked, or the wait is over."""

    words: Message | None  # None leaves the last words up
    picture: PictureDrawer | None = None  # a guided game has none: its match lies on the felt
    buttons: Mapping[str, Message] = {}  # by the pick that each makes
    seconds: float = 0  # seconds; the instant speed skips these cues, so they say nothing vital
    move: str = ""  # of a guided game. With nothing to say, it plays by itself
    one_by_one: Cards = ()  # cards that fly in this order; the others fly together
    marks: Mapping[Card, str] = {}  # "key", "chosen", "lit", "maybe" or "ruled-out"
    screen_reader_text: Message | None = None  # what the eye would see, for a screen reader
    spectator: Message | None = None  # who watches, from here on
    reply: Message | None = None  # what the spectator says
    sound: str = ""
    secret: "Callable[[], Script] | None" = None  # replays this run with see-through cards


ScriptSection = Generator[LessonStep, str, T]
Script = ScriptSection[LessonStep]  # which returns its last cue


class LessonPart(NamedTuple):
    start: Callable[[int], Script]  # from a seed
    id: str = ""
    name: Message | None = None
    deal: Deal[Any] | None = None  # of a guided game, in which the learner is seat 0


class RuleStep(NamedTuple):
    """A step of a rule page. web/ui/learn/card_diagram.py has the notation of its picture."""

    heading: Message
    text: Message
    picture: str = ""
    labels: tuple[Text, ...] = ()  # under the picture's groups, from the first


class Lesson(NamedTuple):
    id: str
    name: Message
    tagline: Message
    parts: tuple[LessonPart, ...]
    cover_cards: str = ""
    real_pack_steps: tuple[Message, ...] = ()  # the prompt card, for a real pack
    rule_page: Callable[[Options], Sequence[RuleStep]] = lambda options: ()


def narrate(template: str, move: str = "") -> LessonStep:
    """A cue of a guided game: what is said before the move. {s1:who} is seat 1."""
    return LessonStep(Message(template, {f"s{seat}": seat for seat in range(4)}), move=move)


def silent_moves(*moves: str) -> list[LessonStep]:
    return [LessonStep(None, move=move) for move in moves]


def guided_game(
    game: Game[Any],
    rule_page: Callable[[Options], Sequence[RuleStep]],
    *cues: LessonStep,
    deck: Cards,
    players: int = 1,
    dealer: int = 0,
    options: Mapping[str, OptionValue] | None = None,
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
    parts = (LessonPart(script, deal=deal),)
    return Lesson(game.id, game.words.name, game.words.tagline, parts, rule_page=rule_page)


class LessonProgress(NamedTuple):
    """How far a script has got. A generator cannot be copied, so the picks are replayed."""

    start: Callable[[], Script]
    picks: tuple[str, ...]
    steps: tuple[LessonStep, ...]  # all so far, the present one last
    is_over: bool

    @classmethod
    def of(cls, start: Callable[[], Script], picks: tuple[str, ...] = ()) -> "LessonProgress":
        script = start()
        cues = [next(script)]
        try:
            for pick in picks:
                cues.append(script.send(pick))
        except StopIteration as end:
            return cls(start, picks, (*cues, end.value), True)
        return cls(start, picks, tuple(cues), False)

    @property
    def step(self) -> LessonStep:
        return self.steps[-1]

    def latest(self, field: str) -> Any:
        """What the cues last gave for something that lasts, such as `say`."""
        return next(filter(None, (getattr(cue, field) for cue in reversed(self.steps))), None)

    def after(self, pick: str = "") -> "LessonProgress":
        return self.of(self.start, (*self.picks, pick))

    def count_spoken_steps(self) -> int:
        """How many cues have words, the last apart. Only for a script that ignores its picks."""
        return sum(bool(cue.words) for cue in self.start())

    @property
    def can_go_back(self) -> bool:
        return not all(cue.seconds for cue in self.steps[:-1])

    def back(self) -> "LessonProgress | None":
        """At the last cue before this one that waited for a pick, if there was one."""
        asked = [place for place, cue in enumerate(self.steps[:-1]) if not cue.seconds]
        return self.of(self.start, self.picks[: asked[-1]]) if asked else None
