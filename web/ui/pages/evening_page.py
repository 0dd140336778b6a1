"""Games night: the standings while it goes on, and its winners once it is over."""

from game.family.avatars import avatar_of
from game.family.evening import leaders, stars
from game.family.people import name_of
from game.family.score_pad import ScorePad
from game.games import info_of
from game.words import Message, msg, plural
from game.words.dates import full_date
from web.store.facade import StoreFacade
from web.ui import App, Child, Node, Route, Screen, h
from web.ui.components.confetti import confetti
from web.ui.components.evening_poster import EveningPlayer, poster
from web.ui.components.evening_widgets import end_button, next_games, stars_in_words
from web.ui.components.result_line import result_line
from web.ui.error_screen import ErrorScreen
from web.ui.routes import address_of
from web.ui.widgets import button, crown_if, icon, link, page, panel, portrait, row

RULE = msg("A star for each game won. Whoever has the most wins the evening.")


def open_page(app: App, route: Route) -> Screen:
    latest = app.store.evenings.latest()
    evening_id = route.name or (latest.id if latest else "")
    if _day_of(app.store, evening_id):
        return EveningPage(app, evening_id)
    return ErrorScreen(
        msg("No games night is here"), msg("One begins when two people sit down to play.")
    )


def _day_of(store: StoreFacade, evening_id: str) -> str:
    """Return an evening's day, or an empty string if there is no such evening."""
    latest, games = store.evenings.latest(), store.family_record.evening_games(evening_id)
    if latest and latest.id == evening_id:
        return latest.day
    return games[0].result.day if games else ""


def _is_on(store: StoreFacade, evening_id: str) -> bool:
    tonight = store.evenings.tonight()
    return tonight is not None and tonight.id == evening_id


def players_of(store: StoreFacade, evening_id: str) -> list[EveningPlayer]:
    people, latest = store.people.named, store.evenings.latest()
    party = latest.party if latest and latest.id == evening_id else ()
    won = stars(party, store.family_record.evening_games(evening_id))
    return [
        EveningPlayer(name_of(who, people), avatar_of(who, people), count, who in leaders(won))
        for who, count in won.items()
    ]


def verdict(players: list[EveningPlayer]) -> Message:
    winners = [player.name for player in players if player.has_won]
    if len(winners) > 3:
        return plural("{n} winner!", "{n} winners!", len(winners))
    if len(winners) > 1:
        return msg("{names:and} win the evening!", names=winners)
    return msg("{name} wins the evening!", name=winners[0]) if winners else msg("It’s a draw")


def evening_list(store: StoreFacade) -> Node | None:
    def item(evening_id: str) -> Node:
        day, is_on = _day_of(store, evening_id), _is_on(store, evening_id)
        about = msg("Still going on") if is_on else verdict(players_of(store, evening_id))
        words = h("span", h("b", about), " ", h("small", full_date(day)))
        return h("li", icon("star"), words, link(msg("Standings"), f"#/evening/{evening_id}"))

    played = store.family_record.summary.evenings
    return panel(msg("Games nights"), h("ul.listed", map(item, played))) if played else None


class EveningPage(Screen):
    title = msg("Games night")

    def __init__(self, app: App, evening_id: str) -> None:
        self._app, self._id, self._evenings = app, evening_id, app.store.evenings

    def render(self) -> Node:
        store = self._app.store
        if not _day_of(store, self._id):  # Another tab has restored a backup.
            return page(self.title)
        players, people = players_of(store, self._id), store.people.named
        pads = {pad.match_id: _link_to_correct(pad) for pad in store.pads.all()}
        games = [
            result_line(game.result, people, people, more=pads.get(game.result.match_id))
            for game in store.family_record.evening_games(self._id)
        ]
        is_on = _is_on(store, self._id)
        end = end_button(self._app, self._id)
        standings = panel(
            None,
            None if is_on else _winners(players),
            h("ol.standings", (_standing(player, players) for player in players)),
            h("p.small", RULE),
            row(end) if is_on else self._buttons_when_over(players),
        )
        played = panel(msg("Games played"), h("ul.log.latest", games)) if games else None
        has_party = is_on and self._evenings.party()
        onward = panel(msg("Next game"), next_games(store)) if has_party else None
        content = h("div.columns", standings, h("div", onward, played))
        return page(self.title, content, style="games-night")

    def _buttons_when_over(self, players: list[EveningPlayer]) -> Node:
        store, latest = self._app.store, self._evenings.latest()
        day, is_last = _day_of(store, self._id), latest is not None and latest.id == self._id

        def save() -> None:
            games = store.family_record.evening_games(self._id)
            emblems = [info_of(game.result.game).emblem for game in games]
            shapes = poster(full_date(day), verdict(players), players, emblems)
            self._app.host.save_picture(f"games-night-{day}.png", shapes)

        go_on = self._evenings.go_on
        return row(
            button("picture", msg("Save as a picture"), save, "primary", icon_name="picture"),
            button("go-on", msg("Play on"), go_on, icon_name="play") if is_last else None,
        )


def _link_to_correct(pad: ScorePad) -> Node:
    address = address_of(pad)
    return h("a.quiet", icon("edit"), href=address, key=address, aria_label=msg("Correct it"))


def _winners(players: list[EveningPlayer]) -> Child:
    faces = [portrait(player.avatar, "crown") for player in players if player.has_won]
    spec = f"div.podium.tint-amber.{'crowded' if len(faces) > 2 else ''}"
    return (
        h(spec, faces or icon("handshake"), icon("trophy"), aria_hidden=True),
        h("h2.verdict", verdict(players), tabindex=-1),
        confetti(),
    )


def _standing(who: EveningPlayer, players: list[EveningPlayer]) -> Node:
    label = stars_in_words(who.name, who.stars)
    return h(
        f"li.{'first' if who.has_won else ''}",
        h("b.place", str(1 + len([player for player in players if player.stars > who.stars]))),
        portrait(who.avatar, *crown_if(who.has_won)),
        h("bdi.name", who.name),
        h("span.won-stars", [icon("star")] * min(who.stars, 6)),
        h("b.total", str(who.stars), role="img", aria_label=label),
    )
