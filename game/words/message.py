"""A message is a whole sentence or label with named blanks. It is rendered when it is shown.

Its template must be a literal, since tools/update_translations.py reads it from the source.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from game.words.language import ENGLISH, Language


class Message:
    __slots__ = ("args", "plural_template", "template")

    def __init__(self, template: str, args: Mapping[str, Any], plural_template: str = "") -> None:
        self.template, self.args, self.plural_template = template, args, plural_template

    def with_args(self, **args: object) -> "Message":
        return Message(self.template, {**self.args, **args}, self.plural_template)

    def render(
        self, names: Sequence[str] = (), language: Language | None = None, variant: str = ""
    ) -> str:
        """Return the text in the current language. Without names, seats go by number."""
        language = language or Language.current
        return language.translate(self.template, self.args, names, self.plural_template, variant)

    def __str__(self) -> str:
        return self.render(language=ENGLISH)

    def __repr__(self) -> str:
        return f"Message({self.template!r}, {self.args!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and repr(self) == repr(other)


class ContextMessage(Message):
    """A label whose English has another meaning elsewhere, so it is translated separately."""

    __slots__ = ("context",)

    def __init__(self, template: str, context: str) -> None:
        super().__init__(template, {})
        self.context = context

    def render(
        self, names: Sequence[str] = (), language: Language | None = None, variant: str = ""
    ) -> str:
        return (language or Language.current).translate_in_context(
            self.context, self.template, variant
        )


class MessageWithNames(Message):
    """A message whose seats always go by these names, whoever sits there when it is shown."""

    __slots__ = ("names",)

    def __init__(self, message: Message, names: Sequence[str]) -> None:
        super().__init__(message.template, message.args, message.plural_template)
        self.names = names

    def render(
        self, names: Sequence[str] = (), language: Language | None = None, variant: str = ""
    ) -> str:
        return super().render(self.names, language, variant)


Text = Message | str  # A plain string is a name, a number or a symbol, and is not translated.


def msg(template: str, /, **args: object) -> Message:
    return Message(template, args)


def plural(one: str, many: str, n: int, /, **args: object) -> Message:
    """Return a message that changes with the number `n`. For one noun, {n:#card} will do."""
    return Message(one, {"n": n, **args}, many)


def sentences(*parts: Text | None) -> Message:
    """Join whole sentences, one after another."""
    return msg("{all:sentences}", all=tuple(filter(None, parts)))


def commas(*parts: Text | None) -> Message:
    """Join labels that each stand alone: "queen of hearts, column 3, picked"."""
    return msg("{all:commas}", all=tuple(filter(None, parts)))


def render_text(text: Text, names: Sequence[str] = ()) -> str:
    return text if isinstance(text, str) else text.render(names)


def cause_of(error: ValueError) -> Text:
    """Return what an error has to say to a player."""
    return error.args[0] if isinstance(error.args[0], Message) else str(error)
