"""A language: a gettext catalogue, and the filling of blanks. english.py lists their forms."""

from collections.abc import Mapping, Sequence
from functools import cache
from gettext import NullTranslations
from string import Formatter
from typing import Any

from game.words.english import FORMS, SUIT_NAMES, counted

MOST_NAMED = 4  # cards; any more are only counted


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def one_line(template: str) -> str:
    """Where a long template breaks in the source is no part of it."""
    return " ".join(template.split())


@cache
def _pieces(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


class Language:
    in_use: "Language"

    def __init__(self, catalogue: NullTranslations) -> None:
        self._catalogue = catalogue
        # Every card's label is worded at every move.
        self._translated = cache(lambda template: catalogue.gettext(one_line(template)))
        self._of_card = cache(lambda form, card: catalogue.pgettext(form, FORMS[form](card)))

    def word(
        self, template: str, args: Mapping[str, Any], names: Sequence[str] = (), many: str = ""
    ) -> str:
        """The template translated and filled in. With a plural, the blank `n` chooses."""
        if many:
            template = self._catalogue.ngettext(template, many, args["n"])
        else:
            template = self._translated(template)
        if not args:
            return template
        said, is_sentence = "", template[-1] in ".!?"
        for text, blank, form, _ in _pieces(template):
            said += text
            if blank is not None:
                words = self._form(args[blank], form or "", names)
                is_first = form and is_sentence and (not said or said.endswith((". ", "! ", "? ")))
                # A name shows as its owner typed it.
                is_name = names and form in ("who", "whom")
                said += capital(words) if is_first and not is_name else words
        return said

    def _form(self, value: Any, form: str, names: Sequence[str]) -> str:
        if not form:
            return value.worded(names, self) if hasattr(value, "worded") else str(value)
        if form in FORMS:
            return self._of_card(form, value if isinstance(value, str) else value[0])
        if form == "who":
            return names[value] if names else self.word("seat {n}", {"n": value})
        if form[0] == "#":
            one, many = counted(form[1:])
            return self.word(one, {"n": value}, many=many)
        if form == "cards" and len(value) != 1:
            is_known = all(card[1] in SUIT_NAMES for card in value)
            if not (is_known and 0 < len(value) <= MOST_NAMED):
                return self._form(len(value), "#card", names)
        each = {"cards": "card", "whom": "who"}.get(form, "")
        return self._joined([self._form(item, each, names) for item in value], form)

    def _joined(self, items: Sequence[str], form: str) -> str:
        said = items[0] if items else ""
        for place, item in enumerate(items[1:], 2):
            pair = {"first": said, "second": item}
            if form == "sentences":
                said = self.word("{first} {second}", pair)
            elif form == "commas" or place < len(items):
                said = self.word("{first}, {second}", pair)
            elif form == "or":
                said = self.word("{first} or {second}", pair)
            else:
                said = self.word("{first} and {second}", pair)
        return said


ENGLISH = Language.in_use = Language(NullTranslations())
