"""The ways to play a game, each as a picture, a name and a line."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.core import Game, OptionValue
from game.games import setup_of
from game.words import Message, msg
from web.ui import Node, h
from web.ui.learn.card_diagram import diagram
from web.ui.widgets import icon


def which_way(game: Game[Any]) -> Message:
    return msg("Which way do you play {name}?", name=game.info.name)


def way_buttons(
    game: Game[Any], choose: Callable[[OptionValue], object], chosen: OptionValue | None = None
) -> Node:
    """Without a chosen way, the buttons are answers to a question and none shows as pressed."""
    setup = setup_of(game.id)

    def way_button(way: OptionValue) -> Node:
        picture, summary = setup.ways[way]
        name = (
            game.words.house_rules[setup.way_option].choices[way]
            if setup.way_option
            else game.name_of_preset(str(way))
        )
        # The button lies over the whole tile. With the line inside it, its name would be long.
        control = h(
            "button",
            icon("yes") if way == chosen else None,
            key=f"way:{way}",
            do=partial(choose, way),
            type="button",
            aria_label=name,
            aria_describedby=f"about-{way}",
            aria_pressed=None if chosen is None else way == chosen,
        )
        words = h("strong", name, aria_hidden=True), " ", h("span", summary, id=f"about-{way}")
        felt = h("span.reading-felt", diagram(picture), aria_hidden=True)
        return h("div.way", control, felt, h("span.about", words))

    spec = "div.ways.are-answers" if chosen is None else "div.ways"
    return h(spec, map(way_button, setup.ways), role="group", aria_label=which_way(game))
