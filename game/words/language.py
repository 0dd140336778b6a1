"""A language: a gettext catalogue, and the filling of blanks. english.py lists their forms."""

from collections.abc import Mapping, Sequence, Sized
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import Any

from game.words.english import FORMS, JOINS, SUIT_NAMES, TEN_THOUSAND, THOUSAND, counted
from game.words.grammar import joined, joins_in, pieces_of, variants_of

MOST_NAMED = 4  # cards; any more are only counted


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def one_line(template: str) -> str:
    """A template without the line breaks and indents that it has in the source."""
    return " ".join(template.split())


def _starts_sentence(said: str) -> bool:
    said = said.rstrip("¡¿")
    return not said or said.endswith((". ", "! ", "? "))


class Language:
    in_use: "Language"

    def __init__(self, catalogue: NullTranslations) -> None:
        self._catalogue = catalogue
        self._joins = joins_in(catalogue.pgettext(*JOINS))
        # Cached, since every card's label is worded at every move.
        self._translated = cache(lambda template: catalogue.gettext(one_line(template)))
        self._of_card = cache(self._card_form)

    @classmethod
    def compiled(cls, mo_file: bytes) -> "Language":
        return cls(GNUTranslations(BytesIO(mo_file)))

    def word(
        self,
        template: str,
        args: Mapping[str, Any],
        names: Sequence[str] = (),
        many: str = "",
        variant: str = "",
    ) -> str:
        """The template translated and filled in. With a plural, the blank `n` chooses."""
        if many:
            translation = self._catalogue.ngettext(template, many, abs(args["n"]))
        else:
            translation = self._translated(template)
        return self._filled(translation, args, names, variant)

    def word_as(self, meaning: str, template: str, variant: str = "", **args: object) -> str:
        return self._filled(self._catalogue.pgettext(meaning, template), args, (), variant)

    def _card_form(self, form: str, card: str, variant: str) -> str:
        return self.word_as(form, FORMS[form](card), variant, card=card)

    def _filled(
        self, translation: str, args: Mapping[str, Any], names: Sequence[str], wanted: str
    ) -> str:
        variants = variants_of(translation)
        template = variants.get(wanted, variants[""])
        if not args:
            return template
        said, is_sentence = "", template.endswith((".", "!", "?"))
        for text, blank, form, variant in pieces_of(template):
            said += text
            if blank is not None:
                words = self._form(args[blank], form, variant, names)
                # A name shows as its owner typed it.
                is_name = names and form in ("who", "whom")
                if (form or variant) and is_sentence and not is_name and _starts_sentence(said):
                    words = capital(words)
                said = (joined(said, words, self._joins) if self._joins else said) + words
        return said

    def _form(self, value: Any, form: str, variant: str, names: Sequence[str]) -> str:
        if not form:
            return value.worded(names, self, variant) if hasattr(value, "worded") else str(value)
        if form in FORMS:
            return self._of_card(form, value if isinstance(value, str) else value[0], variant)
        if form == "who":
            return names[value] if names else self.word("seat {n}", {"n": value})
        if form == "number":
            example = self._catalogue.pgettext(*TEN_THOUSAND if value >= 10_000 else THOUSAND)
            return f"{value:,}".replace(",", example.strip("10"))
        if form[0] == "#":
            one, many = counted(form[1:])
            return self.word(one, {"n": value}, many=many, variant=variant)
        if form[0] == "?":
            return self._agreeing(value, form[1:].split("/"))
        if form == "cards" and len(value) != 1:
            is_known = all(card[1] in SUIT_NAMES for card in value)
            if not (is_known and 0 < len(value) <= MOST_NAMED):
                return self._form(len(value), "#card", variant, names)
        each = {"cards": "card", "whom": "who"}.get(form, "")
        return self._listed([self._form(item, each, variant, names) for item in value], form)

    def _agreeing(self, value: object, choices: Sequence[str]) -> str:
        """The choice that goes with a number, or with the length of a list."""
        n = abs(value) if isinstance(value, int) else len(value) if isinstance(value, Sized) else 1
        plural: int = self._catalogue.plural(n)  # type: ignore[attr-defined]
        return choices[plural]

    def _listed(self, items: Sequence[str], form: str) -> str:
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
