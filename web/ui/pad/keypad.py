"""One question of the pad, and the big buttons that answer it."""

from collections.abc import Callable
from functools import partial

from game.learn.at_a_glance import who_deals_first
from game.pad.hand_form import MINUS, YES
from game.pad.question import Answer, Question, Taps
from game.pad.standing import DEALER
from game.words import Text, msg, sentences
from game.words.message import render_text
from web.ui import Child, Node, h
from web.ui.pad.pad_view import PadView
from web.ui.widgets import button, error_text, icon, portrait

DONE = msg("Done")
HEADING_ID = "pad-question"
MANY_KEYS = 6  # More faces than this are drawn smaller.

# It is given the question, its taps, and whether they are the whole answer.
Answering = Callable[[Question, Taps, bool], object]


def question_panel(view: PadView, asked: Answer, problem: Text, answer: Answering) -> Child:
    question, taps = asked
    faces = [portrait(view.avatars[seat]) for seat in question.seats]
    words = h("span", question.words.render(view.names))
    keys = [_key(view, asked, choice, answer) for choice in question.choices]
    if question.is_list:
        erase, label = partial(answer, question, taps[:-1], False), msg("Take back the last tap")
        keys.append(button("erase", "", erase, icon_name="erase", label=label, repeats="erase"))
        keys.append(button("done", DONE, partial(answer, question, taps, True), "primary"))
    spec = f"div.pad-keys.of-{question.kind}.{'are-many' if len(keys) > MANY_KEYS else ''}"
    return (
        h("h2", faces, words, id=HEADING_ID, tabindex=-1),
        h("div.pad-note", error_text(problem), None if problem else h("p", _note(view, asked))),
        h(spec, keys, role="group", aria_labelledby=HEADING_ID),
    )


def _note(view: PadView, asked: Answer) -> Child:
    """Show the list so far, or else any news of the last hand."""
    question, taps = asked
    if question.key == DEALER and view.hand_number == 1:
        return who_deals_first(view.pad.deal.game)
    if view.news and not (taps or view.corrected):
        return sentences(*view.news).render(view.names)
    if question.kind == "cards" and not taps:
        return msg("Tap each card, and then Done.")
    if not question.is_list:
        return None
    pictures = [] if question.kind == "digits" else [_picture(view, question, tap) for tap in taps]
    total = None if question.kind == "seats" else h("b", question.mark(taps))
    return h("span.pad-tapped", pictures, total, role="img", aria_label=view.in_words(*asked))


def _key(view: PadView, asked: Answer, choice: str, answer: Answering) -> Node:
    """A key that cannot be right is dimmed, but a tap on it says why."""
    question = asked.question
    words = render_text(question.choices[choice], view.names)
    taps = (*asked.taps, choice) if question.is_list else (choice,)
    picture, styles = _picture(view, question, choice), ["plain"]
    if question.refusal(taps):
        styles.append("is-unlikely")
    if question.kind == "counts" and not words.isdecimal():
        styles.append("is-word")
    is_typed = question.kind in ("cards", "digits")
    return button(
        f"answer:{choice}",
        "" if picture and is_typed else words,
        partial(answer, question, taps, not question.is_list),
        ".".join(styles),
        picture=picture,
        label=words,
        pressed=True if taps == asked.taps else None,
        # The same card or digit may come twice running, but a second count is someone else's.
        repeats=f"{question.key} {choice}" if is_typed else "",
    )


def _picture(view: PadView, question: Question, choice: str) -> Node | None:
    match question.kind:
        case "seats" if choice.isdecimal():
            return portrait(view.avatars[int(choice)])
        case "cards":
            return h("span.pad-rank", data_letter=choice.replace("T", "10"))
        case "digits" if choice == MINUS:
            return h("span", "−")
        case "yes-no":
            return icon("yes" if choice == YES else "close")
    return None
