"""Words of the card table that can be tapped wherever they appear."""

import re
from functools import partial
from unicodedata import normalize

from game.learn.glossary import GLOSSARY, GlossaryEntry, split_at_glossary_words
from game.words import ContextMessage, Message, msg
from web.ui import App, Child, Node, Screen, h
from web.ui.learn.card_diagram import diagram
from web.ui.learn.reading_page import artwork, reading_page
from web.ui.widgets import back_link

# Translators: your alphabet in order, with any letters that a dictionary lists by themselves.
ALPHABET = ContextMessage("a b c d e f g h i j k l m n o p q r s t u v w x y z", "the alphabet")
TRAILING_PUNCTUATION = re.compile(r"^(?:[.,:;!?\u00a0。，、：；！？]|['’]s\b)+")


def with_glossary(app: App, text: Message, key: str) -> Child:
    """Return the text, with a button in place of each word that the glossary explains."""
    found: list[Child] = []
    word: Node | None = None
    for piece, entry in split_at_glossary_words(text.render()):
        if entry:
            explain, own = partial(_explain, app, entry), f"{key}:{GLOSSARY.index(entry)}"
            word = h(
                "button.term", piece, key=own, do=explain, type="button", aria_haspopup="dialog"
            )
            continue
        # A line may break after any button, which would strand the full stop that follows it.
        rest = TRAILING_PUNCTUATION.sub("", piece) if word else piece
        found += [h("span.unbroken", word, piece.removesuffix(rest)) if word else None, rest]
    return found


def _explain(app: App, entry: GlossaryEntry) -> None:
    app.show_notice(msg("{word}", word=entry.word), entry.meaning, _picture(entry), name="meaning")


def _picture(entry: GlossaryEntry) -> Node | None:
    return h("div.reading-felt", diagram(entry.picture)) if entry.picture else None


def _alphabetical(entry: GlossaryEntry) -> list[int]:
    """Accents count only on letters of the alphabet. Chinese keeps the order of the English."""
    alphabet, places = ALPHABET.render().lower().split(), []
    for letter in entry.word.lower():
        known = letter if letter in alphabet else normalize("NFD", letter)[0]
        if known in alphabet:
            places.append(alphabet.index(known))
        elif letter == " ":
            places.append(-1)
    return places


class GlossaryPage(Screen):
    title: Message = msg("Card words")
    line = msg("What is a meld? Who leads? Every word of the card table, simply put.")

    def render(self) -> Node:
        entries = (
            h(
                "div.reading-tile",
                h("dt", entry.word),
                h("dd", h("p", entry.meaning), _picture(entry)),
            )
            for entry in sorted(GLOSSARY, key=_alphabetical)
        )
        return reading_page(
            self.title,
            h("p", self.line),
            artwork("JC QH KS", "books"),
            h("dl.glossary", entries),
            back=back_link(msg("Learn"), "#/learn"),
            colour="teal",
        )
