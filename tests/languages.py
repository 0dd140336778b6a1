"""The languages that tests run in: the real ones, and made-up ones."""

import re
from functools import cache
from io import BytesIO

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from game.words.language import ENGLISH, Language
from tools.update_translations import catalogue
from web.site.catalogues import compiled, po_files, read_catalogue
from web.site.cldr import locale_entries

LONG = "long"  # English, half as long again
source_catalogue = cache(catalogue)


@cache
def po_file(tag):
    return read_catalogue(po_files()[tag])


def made_up(translate):
    """A compiled catalogue in which the words between the blanks have been changed."""

    def translated(template):
        pieces = re.split(r"(\{.*?\})", template)
        return "".join(it if it.startswith("{") else translate(it) for it in pieces)

    messages = Catalog(fuzzy=False)
    for it in filter(lambda message: message.id, source_catalogue()):
        words = tuple(map(translated, it.id)) if it.pluralizable else translated(it.id)
        messages.add(it.id, words, context=it.context)
    for entry, value in locale_entries(Locale("en")).items():
        messages.add(entry.english, translate(value), context=entry.context)
    write_mo(file := BytesIO(), messages)
    return file.getvalue()


def lengthened(text):
    """Each word grows by half, rounded up, which is harder to lay out than more words would be."""
    return re.sub("[A-Za-z]{2,}", lambda word: word[0] + word[0][len(word[0]) // 2 :].lower(), text)


@cache
def mo_file(tag):
    return b"" if tag == "en" else made_up(lengthened) if tag == LONG else compiled(po_file(tag))


@cache
def language(tag):
    return ENGLISH if tag == "en" else Language.compiled(mo_file(tag))
