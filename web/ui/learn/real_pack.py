"""How to get a real pack ready for each number of players."""

from itertools import groupby
from typing import Any

from game.core import Game, Options
from game.core.cards import Cards
from game.learn.at_a_glance import who_deals_first
from game.learn.hand_sizes import hand_sizes
from game.words import msg
from web.ui import Node, h
from web.ui.learn.card_diagram import PILE, diagram
from web.ui.widgets import describe_player_count


def real_pack(game: Game[Any], options: Options) -> Node:
    def needs(count: int) -> tuple[tuple[int, int], Cards]:
        return hand_sizes(game, options, count), game.pack(count, options).left_out

    dealer = who_deals_first(game)
    shuffle = msg("The dealer shuffles, and the player on the left cuts.")
    shows_pack = any(game.pack(count, options).left_out for count in game.players)
    tiles = (
        _tile(list(counts), *need, shows_pack) for need, counts in groupby(game.players, needs)
    )
    return h(
        "section.reading-pack",
        h("div", h("h2", msg("With a real pack")), h("p", dealer, " ", shuffle)),
        h("ul", tiles),
    )


def _tile(counts: list[int], sizes: tuple[int, int], left_out: Cards, shows_pack: bool) -> Node:
    each = msg("{n:#card} each", n=sizes[0])
    if sizes[0] != sizes[1]:
        each = msg("{fewest} or {n:#card}", fewest=sizes[0], n=sizes[1])
    label = msg("Leave out") if left_out else msg("Whole pack")
    out = diagram(" ".join(left_out) or PILE, [label], is_small=True) if shows_pack else None
    return h(
        "li", h("strong", describe_player_count(counts)), h("span", each) if sizes[1] else None, out
    )
