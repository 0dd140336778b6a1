"""One thing that the score pad asks about a hand, such as who took the queen."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from game.words import Message, Text

# An answer is the buttons that were tapped for it. Most answers need only one.
Taps = tuple[str, ...]
Check = Callable[[Taps], Message | None]  # It returns why an answer cannot be so, or None.


def anything_goes(taps: Taps) -> None:
    return None


class Question(NamedTuple):
    key: str  # Answers are stored under this, so it must never change.
    words: Message
    # What its buttons show. Among seats, a choice that is a number is that seat.
    kind: Literal["counts", "seats", "cards", "digits", "yes-no"]
    choices: Mapping[str, Text]
    is_list: bool = False  # Whether it takes any number of taps, and then Done.
    refusal: Check = anything_goes  # It is asked at every tap.
    refusal_when_done: Check = anything_goes
    # With a default it is not asked, but the answer can be given all the same.
    default: Taps | None = None
    seats: tuple[int, ...] = ()  # Those that it is about, unless they are its answer.
    # The keys of the questions that share a total with it. They are asked again if it changes.
    shares_with: tuple[str, ...] = ()
    # Return the answer in a few words, to go beside the names of those that it is about.
    mark: Callable[[Taps], Text | None] = lambda taps: None

    def why_not(self, taps: Taps, *, is_done: bool = True) -> Message | None:
        return self.refusal(taps) or (self.refusal_when_done(taps) if is_done else None)

    def accepts(self, taps: Taps) -> bool:
        """A stored answer may be of any shape, or no longer fit since an earlier one changed."""
        is_well_formed = set(taps) <= self.choices.keys() and (self.is_list or len(taps) == 1)
        return is_well_formed and self.why_not(taps) is None

    def only_answer(self) -> Taps | None:
        """Return the answer, if the earlier ones leave just one."""
        if self.is_list:
            return None
        possible = [(choice,) for choice in self.choices if self.why_not((choice,)) is None]
        return possible[0] if len(possible) == 1 else None


class Answer(NamedTuple):
    question: Question
    taps: Taps

    @property
    def seats(self) -> tuple[int, ...]:
        """The seats that it tells of."""
        if self.question.kind == "seats":
            return tuple(int(tap) for tap in self.taps if tap.isdecimal())
        return self.question.seats
