"""All that was entered for one hand, each answer on a button that asks for it again."""

from collections.abc import Callable
from functools import partial

from game.pad.question import Answer
from game.words import Text
from web.ui import Child, Node, h
from web.ui.pad.keypad import HEADING_ID
from web.ui.pad.pad_view import PadView
from web.ui.widgets import button, error_text


def answer_list(view: PadView, problem: Text, reopen: Callable[[Answer], object]) -> Child:
    def item(answer: Answer) -> Node:
        key, asked = answer.question.key, h("span", answer.question.words.render(view.names))
        given = view.in_words(*answer)
        return h(
            "li", button(f"change:{key}", given, partial(reopen, answer), picture=(asked, " "))
        )

    return (
        h("h2", view.prompt, id=HEADING_ID, tabindex=-1),
        error_text(problem),
        h("ul.pad-answers", map(item, view.hand.answers), role="list"),
    )
