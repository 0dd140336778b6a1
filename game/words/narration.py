"""Events and refusals as sentences."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from game.words import common
from game.words.common import GameWords
from game.words.message import Message, msg, sentences
from game.words.reason import Reason


def describe_events(words: GameWords, events: Iterable[Any]) -> list[Message]:
    """Return a sentence for each event that has one."""
    lines = {**common.EVENTS, **words.events}
    return [line.with_args(**event._asdict()) for event in events if (line := lines[event.kind])]


def without_repeats(lines: Iterable[Message], names: Sequence[str]) -> list[Message]:
    runs = (list(run) for _, run in groupby(lines, lambda line: line.render(names)))
    again = msg("{line} ({n:#time})")
    return [again.with_args(line=run[0], n=len(run)) if len(run) > 1 else run[0] for run in runs]


def explain_refusal(words: GameWords, reason: Reason) -> Message:
    if not reason.house_rule:
        return reason
    label = words.house_rules[reason.house_rule].label
    return sentences(reason, msg("The house rule “{label}” changes this.", label=label))
