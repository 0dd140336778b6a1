"""Tonight's party, as the shelf and a game's result show it."""

from game.family.avatars import avatar_of
from game.family.evening import leaders, stars
from game.family.people import name_of
from game.games import GAMES, find_game, layout_of
from game.words import Message, commas, msg, plural
from web.store.store import Store
from web.ui.app import App
from web.ui.markup import Node, h
from web.ui.widgets import button, icon, portrait


def stars_in_words(name: str, count: int) -> Message:
    return plural("{name}: {n} star", "{name}: {n} stars", count).with_args(name=name)


def has_room_for(game_id: str, party: int) -> bool:
    """Computer players can fill chairs, but nobody can add one."""
    return party <= find_game(game_id).players[-1]


def star_line(store: Store) -> Node | None:
    """Of tonight's party, and anyone who has played and left. It leads to the evening's page."""
    if not (tonight := store.evenings.tonight()):
        return None
    people, won = store.people, stars(tonight.party, store.family_record.evening_games(tonight.id))
    party = dict.fromkeys([*tonight.party, *won])
    faces = (
        h(
            "span.starred",
            portrait(avatar_of(who, people), *["crown"] * (who in leaders(won))),
            icon("star"),
            h("b", data_number=won[who]),
        )
        for who in party
    )
    title = msg("Games night")
    label = commas(title, *(stars_in_words(name_of(who, people), won[who]) for who in party))
    content = h("strong", title), h("span.stars", faces), icon("next")
    return h("a.evening", content, href="#/evening", key="#/evening", aria_label=label)


def end_button(app: App, evening_id: str, *, is_on_its_page: bool = False) -> Node:
    def end() -> None:
        app.store.evenings.set_over(True)
        app.store.storage.clear_screen_cache()  # the shelf's has the party
        app.go(f"#/evening/{evening_id}", replace=is_on_its_page)
        app.focus(".verdict")
        if app.store.setting_values["sound"] == "on":
            app.host.sound("win")

    return button("end", msg("End the evening"), end, "primary" * is_on_its_page, sign="trophy")


def next_games(store: Store, after: str) -> Node:
    def game(game_id: str) -> Node:
        layout, route = layout_of(game_id), f"#/{game_id}/new"
        emblem = h(f"span.portrait.computer.icon-{layout.emblem}.tint-{layout.colour}")
        return h(
            "a.next-game", emblem, h("span", find_game(game_id).words.name), href=route, key=route
        )

    fitting = [it for it in GAMES if it != after and has_room_for(it, len(store.evenings.party()))]
    return h("nav.next-games", map(game, fitting), aria_label=msg("Next game"))
