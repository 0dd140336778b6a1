"""Events and refusals as sentences."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from game.words import common
from game.words.common import GameWords
from game.words.message import Message, MessageWithNames, msg, sentences
from game.words.reason import Reason


def describe_events(words: GameWords, events: Iterable[Any]) -> list[Message]:
    """Return a sentence for each event that has one."""
    lines = {**common.EVENTS, **words.events}
    return [line.with_args(**event._asdict()) for event in events if (line := lines[event.kind])]


def with_draws_joined(lines: Iterable[Message], names: Sequence[str]) -> list[Message]:
    """Tell of unseen cards that someone drew one after another in a single sentence."""
    joined: list[Message] = []
    for _, alike in groupby(lines, lambda line: line.render(names)):
        first, *others = alike
        if others and first.template == common.DREW.template:
            line = msg("{seat:who} drew {n:#card}.", seat=first.args["seat"], n=1 + len(others))
            # Whoever drew them may have left the seat since.
            drawers = first.names if isinstance(first, MessageWithNames) else names
            joined.append(MessageWithNames(line, drawers))
        else:
            joined += [first, *others]
    return joined


def explain_refusal(words: GameWords, reason: Reason) -> Message:
    if not reason.house_rule:
        return reason
    label = words.house_rules[reason.house_rule].label
    return sentences(reason, msg("The house rule “{label}” changes this.", label=label))
