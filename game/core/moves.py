"""A move is a verb and its parts, such as "ask 2 QS". This module reads and writes that text."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.cards import RANKS, SUITS, Card, Cards, in_order, is_card, parse_card
from game.core.errors import short_repr
from game.words import Reason, common

MAX_LENGTH = 200  # In characters. A meld of a whole suit takes 43.


class IllegalMove(ValueError):
    """A move cannot be played. Nothing has changed."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class MalformedMove(IllegalMove):
    """The text is not a move of this game at all."""


class Move(NamedTuple):
    verb: str
    parts: tuple[str, ...] = ()

    @classmethod
    def of(cls, verb: str, *parts: str | int) -> "Move":
        return cls(verb, tuple(map(str, parts)))

    @classmethod
    def of_cards(cls, verb: str, cards: Iterable[Card]) -> "Move":
        """Return a move of a group of cards. They are sorted, so that it has only one spelling."""
        return cls(verb, in_order(cards))

    @classmethod
    def split(cls, move: str) -> "Move":
        """Read a move that is known to be well formed, such as one from a list of legal moves."""
        verb, *parts = move.split()
        return cls(verb, tuple(parts))

    @property
    def cards(self) -> Cards:
        return tuple(part for part in self.parts if is_card(part))

    @property
    def card(self) -> Card:
        return self.cards[0]

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(int(part) for part in self.parts if part.isdigit())

    @property
    def number(self) -> int:
        """The first number, such as a seat, a column or a bid."""
        return self.numbers[0]

    @property
    def rank(self) -> str:
        """The rank in a move whose form ends with RANK."""
        return self.parts[-1]

    @property
    def letter(self) -> str:
        """The first part that is a single letter, such as a suit, or else an empty string."""
        return next((part for part in self.parts if len(part) == 1 and part.isalpha()), "")

    def __str__(self) -> str:
        return " ".join((self.verb, *self.parts))


def parse_move(text: object, forms: Sequence[str]) -> Move:
    """Read text, in either letter case, as one of a game's forms of move.

    A form is a verb and its blanks, such as "ask SEAT RANK" or "move CARD cell":

    - CARD is a card, and CARD… is one or more. If there are only these, their order is ignored.
    - A name that ends in CARD, such as TO_CARD, is a card that keeps its place in the move.
    - SUIT is a suit's letter, and RANK is a rank, which comes last.
    - A single letter or a word in lower case stands for itself.
    - Any other name, such as SEAT or COUNT, is a whole number.
    """
    words = text.split() if isinstance(text, str) and len(text) <= MAX_LENGTH else []
    if words and all(word.isascii() for word in words):
        for form in forms:
            if move := _read_as(form, words[0].lower(), words[1:]):
                return move
    quoted = text[:40] if isinstance(text, str) else short_repr(text)
    raise MalformedMove(common.NOT_A_MOVE(text=quoted, forms=", ".join(forms)))


def form_of(move: Move, forms: Sequence[str]) -> str:
    """Return the form that a move has, or else an empty string."""
    return next((form for form in forms if _read_as(form, move.verb, move.parts)), "")


def _read_as(form: str, verb: str, words: Sequence[str]) -> Move | None:
    form_verb, *blanks = form.split()
    if blanks == ["CARD…"]:
        blanks = ["CARD"] * max(1, len(words))
    if verb != form_verb or len(words) != len(blanks):
        return None
    parts = []
    for word, blank in zip(words, blanks, strict=True):
        part = _read_part(word, blank)
        if part is None:
            return None
        parts.append(part)
    return Move.of_cards(verb, parts) if set(blanks) == {"CARD"} else Move(verb, tuple(parts))


def _read_part(word: str, blank: str) -> str | None:
    """Return the word in its standard spelling, or None if it cannot fill this blank."""
    if blank.endswith("CARD"):
        return parse_card(word)
    if blank in ("SUIT", "RANK"):
        letter = word.upper().replace("10", "T")
        allowed = SUITS if blank == "SUIT" else RANKS
        return letter if len(letter) == 1 and letter in allowed else None
    if len(blank) == 1 or blank.islower():
        return blank if word.lower() == blank.lower() else None
    return str(int(word)) if word.isdigit() else None
