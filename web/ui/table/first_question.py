"""What a solitaire asks at someone's first visit: by which rules?"""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.core import Game, Options, Value
from game.games import layout_of
from game.words import commas, msg
from web.ui import Node, h
from web.ui.widgets import button, cards, icon

WAYS = {"classic": (msg("The usual way"), "people"), "book": (msg("By the book"), "rules")}
DRAWN: dict[Value, str] = {1: "KH", 3: "7C 4D KH"}


def first_question(game: Game[Any], choose: Callable[[Options], object]) -> Node:
    layout = layout_of(game.id)

    def answer(preset: str, draw: Value | None) -> Node:
        options = {**game.presets[preset], **dict(layout.usual if preset == "classic" else ())}
        text, picture = msg("Play"), icon("play")
        if draw:
            options["draw"], text = draw, game.words.house_rules["draw"].choices[draw]
            picture = cards(DRAWN[draw], "decided", is_decoration=True)
        do, label = partial(choose, Options(options)), commas(WAYS[preset][0], text)
        return button(f"way:{preset}:{draw}", text, do, picture=picture, label=label)

    def way(preset: str) -> Node:
        draws = next((it.values for it in game.options if it.name == "draw"), [None])
        name, sign = WAYS[preset]
        about = h("p", h("b", icon(sign), name), h("small", layout.ways[preset]))
        return h("div.way", about, h("div", (answer(preset, it) for it in draws)))

    return h("div.ways", map(way, WAYS))
