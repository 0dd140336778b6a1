"""The row of questions under the felt, for a screen reader that has no keys."""

from collections.abc import Iterator
from functools import partial

from game.games import questions_of
from game.words.language import capitalized
from web.ui.components.key_list import QUESTIONS_TITLE
from web.ui.markup import Node, h
from web.ui.table.match_screen import MatchScreen
from web.ui.widgets import icon


def question_bar(table: MatchScreen, *, is_needed: bool, is_open: bool) -> Node:
    """Until it is opened or needed it is one button, which only a screen reader or Tab finds."""

    def toggle() -> None:
        table.app.has_opened_questions = not is_open
        table.app.resize()

    if is_needed:
        return h("nav.questions", _buttons(table), aria_label=QUESTIONS_TITLE)
    opener = h(
        "button.opener",
        icon("close") if is_open else h("span", QUESTIONS_TITLE),
        key="questions",
        do=toggle,
        type="button",
        aria_label=QUESTIONS_TITLE,
        aria_expanded=is_open,
    )
    if is_open:
        return h("nav.questions", opener, _buttons(table), aria_label=QUESTIONS_TITLE)
    return h("nav.questions.is-shut", opener, role="none")


def _buttons(table: MatchScreen) -> Iterator[Node]:
    for question in questions_of(table.game.id):
        yield h(
            "button",
            h("span", capitalized(question.label.render())),
            key=f"ask:{question.key}",
            do=partial(table.ask_and_return, question.key),
            type="button",
            aria_keyshortcuts=question.key.title(),
            # Whoever has a Tab key has these keys too, and would not want a stop for each rank.
            tabindex=-1 if question.own_key else None,
        )
