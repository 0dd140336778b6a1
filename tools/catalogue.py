"""Collect every message in the source into a gettext template: python3 -m tools.catalogue FILE."""

import argparse
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from game.core.cards import BACK, PACK
from game.words.english import COUNTED, FORMS, counted
from game.words.language import one_line

ROOT = Path(__file__).parents[1]
SOURCES = ("game", "web")
# Each maker of messages, and which of its arguments are templates.
KEYWORDS = {"msg": (1,), "plural": (1, 2), "talk": (1,), "word": (1,), "Phrase": (2,)}


def catalogue() -> Catalog:
    found = Catalog(project="Square Deal", fuzzy=False)
    for folder in SOURCES:
        for path, line, template, _, _ in extract_from_dir(ROOT / folder, keywords=KEYWORDS):
            template = one_line(template) if isinstance(template, str) else template
            found.add(template, locations=[(f"{folder}/{path}", line)])
    for noun in COUNTED:
        found.add(counted(noun))
    for form, english in FORMS.items():
        for card in (*PACK, BACK) if form in ("name", "card") else PACK:
            found.add(english(card), context=form)
    return found


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    with parser.parse_args().file.open("wb") as file:
        write_po(file, catalogue())
