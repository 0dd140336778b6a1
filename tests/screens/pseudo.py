"""A pseudo-language: English in full-width letters, made from the catalogue as any other would be.

Every test of the screens runs in it, so a plain letter on the page has gone round the catalogue.
"""

import re
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from string import ascii_letters

from babel.messages.mofile import write_mo

from game.words.language import Language
from tools.catalogue import catalogue

WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in ascii_letters}
NARROW = {wide: narrow for narrow, wide in WIDE.items()}


def translated(template):
    pieces = re.split(r"(\{.*?\})", template)
    return "".join(it if it.startswith("{") else it.translate(WIDE) for it in pieces)


def english(text):
    return text.translate(NARROW)


@cache
def pseudo_language():
    messages, compiled = catalogue(), BytesIO()
    for it in filter(lambda message: message.id, messages):
        it.string = tuple(map(translated, it.id)) if it.pluralizable else translated(it.id)
    write_mo(compiled, messages)
    return Language(GNUTranslations(BytesIO(compiled.getvalue())))


@cache
def untranslated(text):
    """Its English words. One letter is a card's rank, and what is quoted is somebody's input."""
    return set(re.findall("[A-Za-z]{2,}", re.sub("“.*?”", "", text)))
