"""The one kind of lesson, which serves guided games, tricks and basics.

A lesson's script is a generator. It yields a step, and is sent the pick that the learner made.
"""

from collections.abc import Callable, Generator, Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple, TypeVar

from game.core import Deal, Game, Options, OptionValue, checked_deal
from game.core.cards import Card, Cards
from game.scene import Box, Scene
from game.scene.sounds import SoundName
from game.words import Message, Text, msg

T = TypeVar("T")

PictureDrawer = Callable[[Scene, Box], None]

NEXT = {"next": msg("Next")}


class LessonStep(NamedTuple):
    """One moment of a lesson. It lasts until something is picked, or the wait is over."""

    words: Message | None  # None leaves the last words up.
    picture: PictureDrawer | None = (
        None  # A guided game has none, since its match lies on the felt.
    )
    buttons: Mapping[str, Message] = {}  # By the pick that each makes.
    # How long to show a step that asks for nothing. The instant speed skips such a step.
    seconds: float = 0
    move: str = ""  # The move of a guided game. With no words, it plays by itself.
    one_by_one: Cards = ()  # These cards fly in this order. The others fly together.
    marks: Mapping[Card, str] = {}  # Each is "key", "chosen", "lit", "maybe" or "ruled-out".
    screen_reader_text: Message | None = None  # What the eye would see.
    spectator: Message | None = None  # Who is watching, from here on.
    reply: Message | None = None  # What the spectator says.
    sound: SoundName | None = None
    secret: "Callable[[], Script] | None" = None  # It replays the trick with see-through cards.


ScriptSection = Generator[LessonStep, str, T]
Script = ScriptSection[LessonStep]  # A whole script returns its last step.


class LessonPart(NamedTuple):
    start: Callable[[int], Script]  # It is given a seed.
    id: str = ""
    name: Message | None = None
    deal: Deal[Any] | None = None  # A guided game has one. The learner is in seat 0.


class Part(Enum):
    """The parts of the rules at a glance, in order."""

    PACK = "which cards are used, to be said before all else"
    DEAL = "dealing, and who starts"
    TURN = "what a player does"
    END = "the scoring, and who wins"
    RULING = "what is looked up only when the players disagree"


class Brief(NamedTuple):
    """What the rules at a glance say of a step of the rule page."""

    part: Part
    text: Message | None = None  # Without this, they use the step's own words.
    players: Sequence[int] = ()  # If any are given, it holds only for these numbers of players.


class RuleStep(NamedTuple):
    """A step of a rule page. web/ui/learn/card_diagram.py has the notation of its picture."""

    heading: Message
    text: Message
    picture: str = ""
    labels: tuple[Text, ...] = ()  # These go under the picture's groups, from the first.
    briefs: Sequence[Brief] = ()


class Lesson(NamedTuple):
    id: str
    name: Message
    tagline: Message
    parts: tuple[LessonPart, ...]
    cover_cards: str = ""
    real_pack_steps: tuple[Message, ...] = ()  # These make the prompt card.
    rule_page: Callable[[Options], Sequence[RuleStep]] = lambda options: ()


def narrate(template: str, move: str = "") -> LessonStep:
    """Return a step of a guided game, with what is said before its move. {s1:who} is seat 1."""
    return LessonStep(Message(template, {f"s{seat}": seat for seat in range(4)}), move=move)


def silent_moves(*moves: str) -> list[LessonStep]:
    return [LessonStep(None, move=move) for move in moves]


def guided_game(
    game: Game[Any],
    rule_page: Callable[[Options], Sequence[RuleStep]],
    *steps: LessonStep,
    deck: Cards,
    players: int = 1,
    dealer: int = 0,
    options: Mapping[str, OptionValue] | None = None,
    seed: int = 0,
) -> Lesson:
    """Make a lesson of a stacked deal, played by the real rules. The last step closes it."""

    def script(seed: int) -> Script:
        for step in steps[:-1]:  # noqa: UP028 (a tuple cannot be sent the picks)
            yield step
        return steps[-1]

    deal = checked_deal(
        game, players=players, options=options, seed=seed, dealer=dealer, decks=[deck]
    )
    parts = (LessonPart(script, deal=deal),)
    return Lesson(game.id, game.info.name, game.info.tagline, parts, rule_page=rule_page)


class LessonProgress(NamedTuple):
    """How far a script has got. A generator cannot be copied, so the picks are replayed."""

    start: Callable[[], Script]
    picks: tuple[str, ...]
    steps: tuple[LessonStep, ...]  # All the steps so far. The present one is last.
    is_over: bool

    @classmethod
    def of(cls, start: Callable[[], Script], picks: tuple[str, ...] = ()) -> "LessonProgress":
        script = start()
        steps = [next(script)]
        try:
            for pick in picks:
                steps.append(script.send(pick))
        except StopIteration as end:
            return cls(start, picks, (*steps, end.value), True)
        return cls(start, picks, tuple(steps), False)

    @property
    def step(self) -> LessonStep:
        return self.steps[-1]

    def latest(self, field: str) -> Any:
        """Return what the steps last gave for a field that lasts, such as `words`."""
        return next(filter(None, (getattr(step, field) for step in reversed(self.steps))), None)

    def after(self, pick: str = "") -> "LessonProgress":
        return self.of(self.start, (*self.picks, pick))

    def count_spoken_steps(self) -> int:
        """Count the steps with words, apart from the last. The script must ignore its picks."""
        return len([step for step in self.start() if step.words])

    @property
    def can_go_back(self) -> bool:
        return not all(step.seconds for step in self.steps[:-1])

    def back(self) -> "LessonProgress | None":
        """Go back to the last earlier step that waited for a pick, if there was one."""
        asked = [place for place, step in enumerate(self.steps[:-1]) if not step.seconds]
        return self.of(self.start, self.picks[: asked[-1]]) if asked else None
