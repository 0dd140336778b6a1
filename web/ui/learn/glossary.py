"""Words of the card table that can be tapped wherever they appear."""

from functools import partial

from game.learn.glossary import GLOSSARY, Entry, pieces
from game.words import Message, msg
from web.ui import App, Child, Node, Screen, h
from web.ui.learn.diagram import diagram
from web.ui.learn.leaflet import artwork, leaflet
from web.ui.widgets import way_back


def with_glossary(app: App, text: Message, key: str) -> Child:
    """The text, with a button in place of each word that the glossary explains."""
    found: list[Child] = []
    word: Node | None = None
    for piece, entry in pieces(text.worded()):
        if entry:
            explain, own = partial(_explain, app, entry), f"{key}:{GLOSSARY.index(entry)}"
            word = h(
                "button.term", piece, key=own, do=explain, type="button", aria_haspopup="dialog"
            )
            continue
        # A line may break after any button, which would strand the full stop that follows it.
        rest = piece.lstrip(".,:;!?'’s") if word and piece[:1] != " " else piece
        found += [h("span.unbroken", word, piece.removesuffix(rest)) if word else None, rest]
    return found


def _explain(app: App, entry: Entry) -> None:
    app.tell(msg("{word}", word=entry.word), entry.meaning, _picture(entry), name="meaning")


def _picture(entry: Entry) -> Node | None:
    return h("div.leaflet-felt", diagram(entry.picture)) if entry.picture else None


class Glossary(Screen):
    title: Message = msg("Card words")
    line = msg("What is a meld? Who leads? Every word of the card table, simply put.")

    def render(self) -> Node:
        entries = (
            h("div.leaflet-tile", h("dt", it.word), h("dd", h("p", it.meaning), _picture(it)))
            for it in GLOSSARY
        )
        return leaflet(
            self.title,
            h("p", self.line),
            artwork("JC QH KS", "books"),
            h("dl.glossary", entries),
            back=way_back(msg("Learn"), "#/learn"),
            colour="teal",
        )
