"""What the site holds of each language: a catalogue, the first pages, and its courts' letters."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.words.language import ENGLISH, Language
from web.site import faces, words
from web.site.catalogues import compiled, po_files, read_catalogue
from web.site.first_pages import first_pages
from web.site.serve import COMPRESSIBLE
from web.ui import h
from web.ui.languages import COURT_LETTERS, MADE_BY, OWN_NAME
from web.ui.markup import to_html


class Edition(NamedTuple):
    """The site in one language."""

    tag: str
    facts: dict[str, object]  # for language.js
    files: dict[str, bytes]
    no_script: str


def editions() -> Iterator[Edition]:
    yield _edition("en", b"")
    for tag, file in po_files().items():
        yield _edition(tag, compiled(read_catalogue(file)))


def _edition(tag: str, catalogue: bytes) -> Edition:
    with _speaking(Language.compiled(catalogue) if catalogue else ENGLISH):
        parts = {
            "catalogue": (f"languages/{tag}.mo{COMPRESSIBLE}", catalogue),
            "pages": (
                f"languages/{tag}.json",
                json.dumps(first_pages(), ensure_ascii=False).encode(),
            ),
            # Beside style.css, since the courts' addresses are read from where they are used.
            "letters": (f"letters-{tag}.css", faces.letters_css(COURT_LETTERS.worded()).encode()),
        }
        facts: dict[str, object] = {
            "name": OWN_NAME.worded(),
            "made_by": MADE_BY.worded() if catalogue else "",
            "words": {name: it.worded() for name, it in (words.IN_PAGE | words.IN_LOADER).items()},
            **{name: path for name, (path, content) in parts.items() if content},
        }
        files = {path: content for path, content in parts.values() if content}
        return Edition(tag, facts, files, to_html(h("p.panel", words.NO_SCRIPT, lang=tag)))


@contextmanager
def _speaking(language: Language) -> Iterator[None]:
    before, Language.in_use = Language.in_use, language
    try:
        yield
    finally:
        Language.in_use = before
