"""What the site holds of each language: a catalogue, the first pages, and its courts' letters."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.words.language import ENGLISH, Language
from web.site import card_faces, loader_messages
from web.site.catalogues import compiled, po_files, read_catalogue
from web.site.prerendered_pages import prerendered_pages
from web.site.serve import COMPRESSIBLE
from web.ui import h
from web.ui.components.language_picker import COURT_LETTERS, MADE_BY, OWN_NAME
from web.ui.markup import to_html


class LanguageFiles(NamedTuple):
    """The site in one language."""

    tag: str
    facts: dict[str, object]  # These are for language.js.
    files: dict[str, bytes]
    no_script: str


def all_language_files() -> Iterator[LanguageFiles]:
    yield _language_files("en", b"")
    for tag, file in po_files().items():
        yield _language_files(tag, compiled(read_catalogue(file)))


def _language_files(tag: str, catalogue: bytes) -> LanguageFiles:
    with _using_language(Language.compiled(catalogue) if catalogue else ENGLISH):
        parts = {
            "catalogue": (f"languages/{tag}.mo{COMPRESSIBLE}", catalogue),
            "pages": (
                f"languages/{tag}.json",
                json.dumps(prerendered_pages(), ensure_ascii=False).encode(),
            ),
            # Beside style.css, since the courts' addresses are read from where they are used.
            "letters": (
                f"letters-{tag}.css",
                card_faces.letters_css(COURT_LETTERS.render()).encode(),
            ),
        }
        facts: dict[str, object] = {
            "name": OWN_NAME.render(),
            "made_by": MADE_BY.render() if catalogue else "",
            "words": {
                name: text.render()
                for name, text in (loader_messages.IN_PAGE | loader_messages.IN_LOADER).items()
            },
            **{name: path for name, (path, content) in parts.items() if content},
        }
        files = {path: content for path, content in parts.values() if content}
        return LanguageFiles(
            tag, facts, files, to_html(h("p.panel", loader_messages.NO_SCRIPT, lang=tag))
        )


@contextmanager
def _using_language(language: Language) -> Iterator[None]:
    before, Language.current = Language.current, language
    try:
        yield
    finally:
        Language.current = before
