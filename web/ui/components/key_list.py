"""The list of keys, as Settings and the table both show it."""

from collections.abc import Iterable

from game.games import questions_of
from game.words import Text, msg
from web.ui.markup import Child, Node, h

KEYS_TITLE = msg("Keys")
# Translators: what a blind player can ask about the table, with a key or a button.
QUESTIONS_TITLE = msg("Questions")
WITH_SHIFT = msg("Shift+{key}")
KEYS = (
    (msg("Tab, ↑ ↓"), msg("Go from pile to pile")),
    ("← →", msg("Go from card to card")),
    ("N", msg("Go to the next thing that can be played")),
    (msg("Enter, Space"), msg("Tap it")),
    (msg("Escape"), msg("Put down what is picked")),
    ("H", msg("Hint")),
    (msg("U, Ctrl+Z"), msg("Undo")),
    (msg("R, Ctrl+Y"), msg("Redo")),
    ("M", msg("Menu")),
    (WITH_SHIFT.with_args(key="T"), msg("Read out the table")),
    ("?", KEYS_TITLE),
)


def key_list(game_id: str = "") -> Node:
    """List the keys, with the questions of one game or else of all."""
    from game.scene.questions.topics import Topic

    topics = [question.topic for question in questions_of(game_id)] if game_id else list(Topic)
    questions = [
        (
            WITH_SHIFT.with_args(key=topic.key) if topic is Topic.SUIT else topic.key.upper(),
            topic.label,
        )
        for topic in dict.fromkeys(topics)
    ]
    heading = h("tr", h("th", h("h3", QUESTIONS_TITLE), colspan=2, scope="rowgroup"))
    return h("table.keys", h("tbody", _rows(KEYS)), h("tbody", heading, _rows(questions)))


def _rows(keys: Iterable[tuple[Text, Text]]) -> Child:
    """The hidden stops keep a screen reader from running the cells together."""
    colon, stop = h("span.unseen", ": "), h("span.unseen", ". ")
    return [h("tr", h("th", key, colon, scope="row"), h("td", use, stop)) for key, use in keys]
