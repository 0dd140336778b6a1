"""Every word goes through the catalogue. See pseudo.py, which every test of the screens uses."""

import ast
import re
from string import Formatter

import pytest

from game.games import GAMES, find_game
from game.learn.lesson_list import LESSONS
from game.words.english import COUNTED_NOUNS, FORMS
from game.words.language import one_line
from game.words.message import msg
from tests.browser.hands import short_match
from tests.languages import source_catalogue
from tests.screens.pseudo import untranslated
from tests.screens.rig import text_of
from tools.update_translations import KEYWORDS, ONLY_A_BLANK, ROOT, SOURCES
from web.site.build import first_page
from web.site.language_files import all_language_files
from web.site.loader_messages import IN_LOADER, IN_PAGE

OTHER_FORMS = {"", "who", "whom", "cards", "and", "or", "commas", "sentences", "number"}


@pytest.mark.parametrize("words", ["Plain words", msg("Words that the catalogue lacks")])
def test_words_that_go_round_the_catalogue_are_caught(visitor, words):
    with pytest.raises(AssertionError, match="ords"):
        visitor.do(visitor.app.show_notice, msg("Menu"), words)


def test_every_template_is_a_literal_that_the_catalogue_has():
    found = source_catalogue()
    for file in (file for folder in SOURCES for file in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in KEYWORDS:
                templates = [node.args[place - 1] for place in KEYWORDS[node.func.id]]
                assert all(isinstance(it, ast.Constant) for it in templates), (file, node.lineno)
                template = one_line(templates[0].value)
                assert template in found or ONLY_A_BLANK.fullmatch(template)


def test_every_blank_has_a_name_and_a_form_that_a_language_can_give():
    forms = {*OTHER_FORMS, *FORMS, *(f"#{noun}" for noun in COUNTED_NOUNS)}
    for message in source_catalogue():
        for template in message.id if message.pluralizable else [message.id]:
            for _, blank, form, _ in Formatter().parse(template):
                assert blank is None or (blank.isidentifier() and form in forms), template


@pytest.mark.parametrize("game", GAMES)
def test_every_page_and_dialog_of_a_game_is_translated(visitor, game):
    for preset in [[], *[["Classic rules"]] * bool(find_game(game).classic)]:
        visitor.go(f"#/{game}/new").press(*preset, "Read the rules")
        assert visitor.heading().startswith("How to play")
    visitor.sit(short_match(game)).settle().key("t").key("shift+t").key("?").press(
        "Close", "What has happened"
    )
    controls = visitor.press("Close", "Menu").controls()
    buttons = [node for node in controls if node.tag == "button" and "role" not in node.attributes]
    entries = set(map(text_of, buttons)) - {"", "Can I still win?"}
    assert "Give up" in entries
    for entry in entries:
        assert visitor.press("Close", "Menu", entry).all("dialog")


def test_every_other_page_is_translated(visitor):
    cards = (f"#/learn/{lesson}/card" for lesson in LESSONS)
    for route in (
        "#/settings",
        "#/family",
        "#/room",
        "#/deal/X",
        "#/nowhere",
        "#/war?deal=x",
        *cards,
    ):
        assert visitor.go(route).heading()
    visitor.host.file = b"{}"
    visitor.go("#/settings").press("Restore a backup").settle()
    assert "not a Square Deal backup" in visitor.text()


def test_the_words_shown_before_python_is_up_are_translated():
    page = first_page([next(all_language_files())], loader="")
    page = re.sub(r"<!--.*?-->|<(script|noscript|mpy-config)\b.*?</\1>", "", page, flags=re.DOTALL)
    texts = re.findall(r'>([^<]+)<|aria-label="(.*?)"', page)
    assert len(texts) > 30
    assert not [text for pair in texts for text in pair if untranslated(text)]
    changed = re.findall(r'data-(?:words|named)="(\w+)"', page)
    assert set(changed) == set(IN_PAGE)
    loader = "".join(it.read_text(encoding="utf-8") for it in ROOT.glob("web/static/loader/*.js"))
    assert set(re.findall(r"language\.words\.(\w+)", loader)) == set(IN_LOADER)
    assert not re.search(r"""["`][A-Z][a-z]+[ …]""", loader)
