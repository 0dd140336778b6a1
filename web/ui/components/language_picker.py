"""The choice of language. It belongs to the device, and so is in no backup."""

from functools import partial

from game.words import ContextMessage, msg
from game.words.language import ENGLISH, Language
from web.ui.app import App
from web.ui.markup import Node, h
from web.ui.screen import Dialog
from web.ui.widgets import button

LANGUAGE = msg("Language")
# Translators: not "English", but what your language calls itself.
OWN_NAME = ContextMessage("English", "the name of this language")
# Translators: shown under that name. Say who made the translation, once that is no longer true.
MADE_BY = ContextMessage("Translated by a model", "who made this translation")
# Translators: the corner letters of jack, queen and king on a pack sold in your country.
COURT_LETTERS = ContextMessage("J Q K", "the letters on court cards")
NOT_FETCHED = msg("It could not be fetched. Check the connection, and try again.")


def ask_for_language(app: App) -> None:
    app.open_dialog(Dialog("language", LANGUAGE, partial(picker, app)))


def picker(app: App) -> Node:
    def choice(tag: str, name: str, made_by: str) -> Node:
        words = h("span", h("b", name), " ", made_by and h("small", made_by), lang=tag)
        choose, is_chosen = partial(_choose, app, tag), tag == app.host.language()
        return button(f"language:{tag}", "", choose, "option", picture=words, pressed=is_chosen)

    choices = (choice(*language) for language in app.host.languages())
    return h("div.languages", choices, role="group", aria_label=LANGUAGE)


def _choose(app: App, tag: str) -> None:
    def use(catalogue: bytes | None) -> None:
        if catalogue is None:
            app.show_notice(msg("That language is not here yet"), NOT_FETCHED)
            return
        Language.current = Language.compiled(catalogue) if catalogue else ENGLISH
        app.host.set_language(tag)
        app.host.clear_announcements(only_private=False)
        app.store.set_language(tag)
        if app.dialog and app.dialog.name == "language":
            app.close_dialog()

    app.host.fetch_catalogue(tag, use)
