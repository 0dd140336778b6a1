"""Moves: a verb and its cards, numbers and letters, to and from their short strings."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.cards import PLACE, SUITS, Card, Cards, in_order, parse_card
from game.core.errors import brief
from game.words import Reason, common

LONGEST = 200  # characters; a meld of a whole suit takes 43


class IllegalMove(ValueError):
    """A move that cannot be played. Nothing has changed."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class MalformedMove(IllegalMove):
    """Text that is no move at all in this game."""


class Move(NamedTuple):
    verb: str
    parts: tuple[str, ...] = ()

    @classmethod
    def of(cls, verb: str, *parts: str | int) -> "Move":
        """The move in its one spelling: the order of a group of cards does not matter."""
        words = tuple(map(str, parts))
        if len(words) > 1 and all(word in PLACE for word in words):
            words = in_order(words)
        return cls(verb, words)

    @classmethod
    def split(cls, move: str) -> "Move":
        """A move from a list of legal ones, which needs no checking."""
        verb, *parts = move.split()
        return cls(verb, tuple(parts))

    @property
    def cards(self) -> Cards:
        return tuple(part for part in self.parts if part in PLACE)

    @property
    def card(self) -> Card:
        return self.cards[0]

    @property
    def number(self) -> int:
        """The seat, column, meld or position."""
        return next(int(part) for part in self.parts if part.isdigit())

    @property
    def letter(self) -> str:
        """A suit, a letter of the game's own, or nothing."""
        return next((part for part in self.parts if len(part) == 1 and part.isalpha()), "")

    def __str__(self) -> str:
        return " ".join((self.verb, *self.parts))


def parse_move(text: object, forms: Sequence[str]) -> Move:
    """Read text as one of a game's forms of move, such as "ask SEAT CARD" or "meld CARD…"."""
    words = text.split() if isinstance(text, str) and len(text) <= LONGEST else []
    if words and all(word.isascii() for word in words):
        verb, parts = words[0].lower(), [_spelling(word) for word in words[1:]]
        if form_of(Move(verb, tuple(parts)), forms):
            return Move.of(verb, *parts)
    quoted = text[:40] if isinstance(text, str) else brief(text)
    raise MalformedMove(common.NOT_A_MOVE(text=quoted, forms=", ".join(forms)))


def _spelling(word: str) -> str:
    return str(int(word)) if word.isdigit() else parse_card(word) or word.upper()


def form_of(move: Move, forms: Sequence[str]) -> str:
    """The form that a move has, or nothing."""
    return next((form for form in forms if _fits(*move, form)), "")


def _fits(verb: str, parts: Sequence[str], form: str) -> bool:
    wanted, *blanks = form.split()
    if blanks == ["CARD…"]:
        blanks = ["CARD"] * max(1, len(parts))
    return verb == wanted and len(parts) == len(blanks) and all(map(_fills, parts, blanks))


def _fills(part: str, blank: str) -> bool:
    if blank == "CARD":
        return part in PLACE
    if blank == "SUIT":
        return len(part) == 1 and part in SUITS
    return part == blank if len(blank) == 1 else part.isdigit()  # a letter stands for itself
