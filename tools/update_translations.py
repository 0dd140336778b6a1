"""Bring the translations up to date with the source, and say what each still lacks."""

import argparse
import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel.core import UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from game.core.cards import BACK, PACK
from game.words.english import COUNTED_NOUNS, ELISIONS, FORMS, counted
from game.words.language import one_line
from tools.proofread import faults
from web.site.catalogues import FOLDER, read_catalogue

ROOT = Path(__file__).parents[1]
SOURCES = ("game", "web")
# These are the functions that make messages, with which of their arguments are templates.
KEYWORDS = {
    "msg": (1,),
    "plural": (1, 2),
    "narrate": (1,),
    "translate": (1,),
    "ReasonTemplate": (2,),
}
WITH_CONTEXT = {"ContextMessage": (1, (2, "c"))}
ONLY_A_BLANK = re.compile(r"\{[^{}]*\}")
NOTES = {
    ELISIONS: "Words that change before a blank, as in: de + a e i o u = d’; que + a e i o u = qu’",
}
# A fixed date means that a file changes only when its words do.
NO_DATE = datetime(2026, 1, 1, tzinfo=UTC)


def catalogue() -> Catalog:
    """Collect every message, in English. The grammar comes first, since all else uses it."""
    found = Catalog(project="Square Deal", fuzzy=False, creation_date=NO_DATE)
    for (about, example), note in NOTES.items():
        found.add(example, context=about, auto_comments=[note])
    for form, english in FORMS.items():
        for card in (*PACK, BACK) if form in ("name", "card") else PACK:
            found.add(english(card), context=form)
    for noun in COUNTED_NOUNS:
        found.add(counted(noun))
    for folder in SOURCES:
        for path, line, template, notes, context in extract_from_dir(
            ROOT / folder,
            keywords={**KEYWORDS, **WITH_CONTEXT},
            comment_tags=["Translators:"],
            strip_comment_tags=True,
        ):
            if isinstance(template, str) and ONLY_A_BLANK.fullmatch(template):
                continue
            template = one_line(template) if isinstance(template, str) else template
            place = (f"{folder}/{path}", line)
            found.add(template, locations=[place], auto_comments=notes, context=context)
    return found


def write(file: Path, messages: Catalog) -> None:
    for message in messages:
        # Editors would check the blanks against Python's formats, which they are not.
        message.flags -= {"python-format", "python-brace-format"}
    with file.open("wb") as out:
        write_po(out, messages, width=0, include_lineno=False, ignore_obsolete=True)


def start(code: str) -> None:
    if (file := FOLDER / f"{code}.po").exists():
        sys.exit(f"{file.name} is there already.")
    try:
        messages = Catalog(code, project="Square Deal", fuzzy=False, header_comment="#")
    except (ValueError, UnknownLocaleError):
        messages = Catalog()
    if not messages.locale:
        sys.exit(f"“{code}” is not the code of a language. Try one like it, nl or pt_BR.")
    write(file, messages)


def update_catalogues() -> Iterator[str]:
    """Yield the faults. A reworded message keeps its old translation, marked fuzzy."""
    english = catalogue()
    for file in sorted(FOLDER.glob("*.po")):
        messages = read_catalogue(file)
        messages.update(english)
        messages.obsolete.clear()
        write(file, messages)
        yield from (f"{file.name}: {fault}" for fault in faults(messages, english))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m tools.catalogue", description=__doc__)
    parser.add_argument("--new", metavar="CODE", help="start a language, such as it or pt_BR")
    if code := parser.parse_args().new:
        start(code)
    found = list(update_catalogues())
    print(*found[:40], f"{len(found)} to put right.", sep="\n")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
