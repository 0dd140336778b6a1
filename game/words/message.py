"""A message is a whole sentence or label with named blanks, worded only when it is shown.

Its template must be a literal, since tools/catalogue.py finds the templates in the source.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from game.words.language import ENGLISH, Language


class Message:
    __slots__ = ("args", "many", "template")

    def __init__(self, template: str, args: Mapping[str, Any], many: str = "") -> None:
        self.template, self.args, self.many = template, args, many

    def filled(self, **args: object) -> "Message":
        return Message(self.template, {**self.args, **args}, self.many)

    def worded(
        self, names: Sequence[str] = (), language: Language | None = None, variant: str = ""
    ) -> str:
        """In the language in use. Without names, seats go by number."""
        language = language or Language.in_use
        return language.word(self.template, self.args, names, self.many, variant)

    def __str__(self) -> str:
        return self.worded(language=ENGLISH)

    def __repr__(self) -> str:
        return f"Message({self.template!r}, {self.args!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and repr(self) == repr(other)


class Homonym(Message):
    """A label whose English has another meaning elsewhere, and so is translated apart from it."""

    __slots__ = ("meaning",)

    def __init__(self, template: str, meaning: str) -> None:
        super().__init__(template, {})
        self.meaning = meaning

    def worded(
        self, names: Sequence[str] = (), language: Language | None = None, variant: str = ""
    ) -> str:
        return (language or Language.in_use).word_as(self.meaning, self.template, variant)


class WithNames(Message):
    """A message whose seats always go by these names, whoever sits there when it is shown."""

    __slots__ = ("names",)

    def __init__(self, message: Message, names: Sequence[str]) -> None:
        super().__init__(message.template, message.args, message.many)
        self.names = names

    def worded(
        self, names: Sequence[str] = (), language: Language | None = None, variant: str = ""
    ) -> str:
        return super().worded(self.names, language, variant)


Text = Message | str  # a plain string is a name, a number or a sign: nothing to translate


def msg(template: str, /, **args: object) -> Message:
    return Message(template, args)


def plural(one: str, many: str, n: int, /, **args: object) -> Message:
    """For words that change with the number `n`. A noun alone can be a blank: {n:#card}."""
    return Message(one, {"n": n, **args}, many)


def sentences(*parts: Text | None) -> Message:
    """Whole sentences, one after another."""
    return msg("{all:sentences}", all=tuple(filter(None, parts)))


def commas(*parts: Text | None) -> Message:
    """Labels that each stand alone: "queen of hearts, column 3, picked"."""
    return msg("{all:commas}", all=tuple(filter(None, parts)))


def worded(text: Text, names: Sequence[str] = ()) -> str:
    return text if isinstance(text, str) else text.worded(names)


def cause_of(error: ValueError) -> Text:
    """What an error has to say to a player."""
    return error.args[0] if isinstance(error.args[0], Message) else str(error)
