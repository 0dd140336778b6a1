"""Saved games as a list, each with the way to it."""

from collections.abc import Iterable

from game.family.people import People, names_at
from game.family.saved_game_index import SavedGameEntry, describe_progress
from game.family.score_pad import ScorePad
from game.games import info_of
from game.words import Message, commas, msg
from game.words.dates import full_date
from web.ui.markup import Node, h
from web.ui.routes import address_of
from web.ui.widgets import icon


def game_list(games: Iterable[SavedGameEntry | ScorePad], people: People) -> Node:
    return h("ul.listed", (_item(game, people) for game in games))


def title_and_progress(game: SavedGameEntry | ScorePad) -> tuple[Message, Message]:
    if isinstance(game, ScorePad):
        return game.title, game.describe_progress()
    return info_of(game.game).name, describe_progress(game)


def _item(game: SavedGameEntry | ScorePad, people: People) -> Node:
    (name, progress), names = title_and_progress(game), names_at(game.seats, people)
    day = None
    if isinstance(game, SavedGameEntry) and game.day and not game.daily:
        day = full_date(game.day)
    about = commas(day, msg("{names:and}", names=names), progress)
    text = msg("Look back") if game.progress == "over" else msg("Continue")
    label = msg("{link}: {about}", link=text, about=commas(name, about))
    return h(
        "li",
        icon(info_of(game.game).emblem),
        h("span", h("b", name), " ", h("small", about)),
        h("a.plain", text, href=address_of(game), aria_label=label),
        key=game.match_id,
    )
