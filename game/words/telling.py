"""Events and refusals as sentences."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from game.words import common
from game.words.common import Words
from game.words.message import Message, msg, sentences
from game.words.reason import Reason


def tell(words: Words, events: Iterable[Any]) -> list[Message]:
    """A sentence for each event that is worth one."""
    lines = {**common.EVENTS, **words.events}
    return [line.filled(**event._asdict()) for event in events if (line := lines[event.kind])]


def without_repeats(lines: Iterable[Message], names: Sequence[str]) -> list[Message]:
    runs = (list(run) for _, run in groupby(lines, lambda line: line.worded(names)))
    again = msg("{line} ({n:#time})")
    return [again.filled(line=run[0], n=len(run)) if run[1:] else run[0] for run in runs]


def explain_refusal(words: Words, reason: Reason) -> Message:
    if not reason.house_rule:
        return reason
    label = words.house_rules[reason.house_rule].label
    return sentences(reason, msg("The house rule “{label}” changes this.", label=label))
