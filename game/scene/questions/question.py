"""A question, and all that its answer may draw on."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from game.core import View
from game.scene.layout import Layout
from game.scene.move_picker import MovePicker
from game.scene.questions.topics import Topic
from game.scene.scene import Scene
from game.scene.stage import Picks
from game.words import Message, Text, msg, plural, sentences

NOTHING_YET = msg("There is nothing to tell yet.")


class Situation(NamedTuple):
    """It is all made from the viewer's view, so no answer can give a secret away."""

    view: View[Any]
    layout: Layout[Any]
    scene: Scene
    picker: MovePicker
    in_focus: Picks  # What is picked or, if nothing is, what a tap on the item in focus may mean.
    prompt: Message
    news: Sequence[Message]

    def labels(self, *groups: str) -> list[str]:
        """Return what the felt says of these piles and notices, each from its top card down."""
        items = self.scene.items[::-1]
        return [
            item.label for group in groups for item in items if item.group == group and item.label
        ]


Answer = Callable[[Situation], Message]


class Question(NamedTuple):
    topic: Topic
    answer: Answer
    # A question about one suit, rank or column has its own key and label.
    own_key: str = ""
    own_label: Message | None = None

    @property
    def key(self) -> str:
        return self.own_key or self.topic.key

    @property
    def label(self) -> Message:
        return self.own_label or self.topic.label


def as_sentences(labels: Iterable[Text]) -> Message:
    return sentences(*(msg("{label}.", label=label) for label in labels))


def first_few(lines: Sequence[Message], most: int) -> Message:
    """Return so many of these sentences, and say how many are left out."""
    left_out = len(lines) - most
    more = plural("There is {n} more.", "There are {n} more.", left_out) if left_out > 0 else None
    return sentences(*lines[:most], more)


def from_felt(topic: Topic, *groups: str) -> Question:
    """Return a question that the labels of these piles and notices answer."""

    def answer(situation: Situation) -> Message:
        labels = situation.labels(*groups)
        return as_sentences(labels) if labels else NOTHING_YET

    return Question(topic, answer)
