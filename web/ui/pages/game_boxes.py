"""The games on the shelf, each as a box with a picture on its lid."""

from collections.abc import Callable, Mapping, Sequence

from game.core import GameInfo
from game.family.avatars import avatars_at
from game.family.evening import has_room_for
from game.family.people import People
from game.family.saved_game_index import SavedGameEntry
from game.family.score_pad import ScorePad
from game.games import info_of, pad_ids
from game.words import ContextMessage, Text, msg
from game.words.common import ABOUT_THE_BOOK
from web.ui import Child, Node, h
from web.ui.components.saved_game_list import title_and_progress
from web.ui.routes import address_of, address_of_game
from web.ui.widgets import back_link, card_row, describe_player_count, icon, portrait, select

MANY_PLAYERS = 5  # The largest count that can be chosen stands for that many or more.
# Translators: any number of players.
PLAYER_COUNTS: dict[int, Text] = {0: msg("Any"), 1: "1", 2: "2", 3: "3", 4: "4", 5: "5+"}


def your_games(
    resumed: Sequence[SavedGameEntry | ScorePad], recent: Sequence[str], people: People
) -> Node | None:
    """Return the games in progress, and then others that the holder has played lately."""
    boxes = [*(_resume(game, people) for game in resumed), *map(_shortcut, map(info_of, recent))]
    return _section("recent", h("h2", msg("Your games")), boxes)


def game_boxes(
    player_count: int, choose: Callable[[int], object], under_way: Mapping[str, Text], party: int
) -> Child:
    """Return every game for so many players, in its usual place.

    A count of 0 stands for any number of players. `under_way` says whose each game in progress is,
    unless it is the holder's, and `party` is the number of people at tonight's games.
    """
    games = [info for info in map(info_of, pad_ids()) if _suits(info.players, player_count)]
    games.sort(key=lambda info: not has_room_for(info, party))

    def boxes(*, from_book: bool) -> list[Node]:
        chosen = (info for info in games if info.is_from_book == from_book)
        return [_box(info, under_way.get(info.id), party) for info in chosen]

    label = ContextMessage("Players", "how many")
    menu = select("company", label, PLAYER_COUNTS, player_count, choose)
    heading = h(
        "div.shelf-heading",
        h("div", h("h2", msg("From a children’s book")), h("p.small.line", ABOUT_THE_BOOK)),
        h("label", icon("people"), h("span.line", label), menu),
    )
    return (
        _section("book", heading, boxes(from_book=True)),
        _section("more", h("h2", msg("More games")), boxes(from_book=False)),
    )


def game_header(info: GameInfo) -> Node:
    """Return the top of a game's own page, which looks like the lid of its box."""
    words = h("div", h("h1", info.name, tabindex=-1), h("p.line", info.tagline))
    return h("header.game-header", back_link(msg("Games"), "#/"), words, box_lid(info))


def _section(name: str, heading: Node, boxes: Sequence[Node]) -> Node | None:
    if not boxes:
        return None
    return h("section", heading, h(f"ul.games.is-{name}", boxes), key=name)


def box_lid(info: GameInfo, *more: Node) -> Node:
    cards = card_row(info.shelf_cards, "held", is_decoration=True)
    return h("span.lid", cards, icon(info.emblem), more)


def _resume(game: SavedGameEntry | ScorePad, people: People) -> Node:
    info, route = info_of(game.game), address_of(game)
    title, progress = title_and_progress(game)
    faces = h("span.party", map(portrait, avatars_at(game.seats, people, has_levels=False)[:4]))
    words = h(
        "span.about",
        h("small", msg("Continue")),
        " ",
        h("strong", title),
        " ",
        h("small", progress),
    )
    box = h(f"a.box.shortcut.resume.tint-{info.colour}", box_lid(info, faces), words, href=route)
    return h("li", box, key=route)


def _shortcut(info: GameInfo) -> Node:
    name = h("span.about", h("strong", info.name))
    box = h(f"a.box.shortcut.tint-{info.colour}", box_lid(info), name, href=f"#/{info.id}")
    return h("li", box, key=f"recent:{info.id}")


def _box(info: GameInfo, whose: Text | None, party: int) -> Node:
    seats = msg("1 player") if info.is_solitaire else describe_player_count(info.players)
    is_fit = has_room_for(info, party)
    tags = h(
        "span.tags",
        h("small", icon("person" if info.is_solitaire else "people"), seats),
        # Translators: this game is good for the {n} people here tonight.
        h("small.suits", icon("yes"), msg("Suits {n}", n=party)) if party and is_fit else None,
        h("small.continue", msg("Continue")) if whose is not None else None,
        h("small.whose", whose) if whose else None,
    )
    words = h("span.about", h("strong", info.name), h("span.line", info.tagline), tags)
    spec = f"a.box.tint-{info.colour}.{'' if is_fit else 'unsuited'}"

    return h("li", h(spec, box_lid(info), words, href=address_of_game(info.id)), key=info.id)


def _suits(players: range, count: int) -> bool:
    if count == MANY_PLAYERS:
        return players[-1] >= count
    return count == 0 or count in players
