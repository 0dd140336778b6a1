"""Tonight's party, as the shelf and a game's result show it."""

from game.family.avatars import avatar_of
from game.family.evening import has_room_for, leaders, stars
from game.family.people import name_of
from game.games import info_of, pad_ids
from game.words import Message, commas, msg, plural
from web.store.facade import StoreFacade
from web.ui.app import App
from web.ui.components.game_emblems import emblem_of
from web.ui.markup import Node, h
from web.ui.routes import address_of_game
from web.ui.widgets import button, crown_if, icon, portrait


def stars_in_words(name: str, count: int) -> Message:
    return plural("{name}: {n} star", "{name}: {n} stars", count).with_args(name=name)


def star_line(store: StoreFacade) -> Node | None:
    """Show the stars of tonight's party, and of anyone who has played and left."""
    if not (tonight := store.evenings.tonight()):
        return None
    people, won = (
        store.people.named,
        stars(tonight.party, store.family_record.evening_games(tonight.id)),
    )
    party = dict.fromkeys([*tonight.party, *won])
    faces = (
        h(
            "span.starred",
            portrait(avatar_of(who, people), *crown_if(who in leaders(won))),
            icon("star"),
            h("b", data_number=won[who]),
        )
        for who in party
    )
    title = msg("Games night")
    label = commas(title, *(stars_in_words(name_of(who, people), won[who]) for who in party))
    content = h("strong", title), h("span.stars", faces), icon("next")
    return h("a.evening", content, href="#/evening", key="#/evening", aria_label=label)


def end_button(app: App, evening_id: str) -> Node:
    def end() -> None:
        app.store.evenings.end()
        app.go(f"#/evening/{evening_id}", replace=True)
        app.focus(".verdict")
        app.play_sound("win")

    return button("end", msg("End the evening"), end, "primary", icon_name="trophy")


def next_games(store: StoreFacade, *, is_for_all: bool = True) -> Node:
    """List the games that can seat the whole party, or else all those for several."""

    def game(game_id: str) -> Node:
        info, route = info_of(game_id), address_of_game(game_id, "new")
        return h("a.next-game", emblem_of(info), h("span", info.name), href=route, key=route)

    party = len(store.evenings.party()) if is_for_all else 2
    fitting = [game_id for game_id in pad_ids() if has_room_for(info_of(game_id), party)]
    return h("nav.next-games", map(game, fitting), aria_label=msg("Next game"))
