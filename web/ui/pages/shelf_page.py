"""The shelf of games."""

from collections.abc import Callable, Container, Sequence
from functools import partial

from game.core import GameInfo
from game.family.people import GUEST, People, humans, name_of
from game.family.saved_game_index import (
    SavedGameEntry,
    games_played_by,
    latest_first,
)
from game.family.score_pad import ScorePad
from game.games import info_of
from game.session.intents import FeltIntent, PageEvent
from game.words import Message, Text, commas, msg
from web.ui import Action, App, Node, Route, Screen, h
from web.ui.components.evening_widgets import star_line
from web.ui.components.game_emblems import PLAYED, daily_games, emblem_of
from web.ui.components.holder_picker import holder_picker
from web.ui.components.language_picker import LANGUAGE, ask_for_language
from web.ui.components.needs_picker import MAKE_IT_EASIER, ask_for_needs
from web.ui.components.puzzles_link import puzzles_link
from web.ui.host import Host
from web.ui.markup import Child
from web.ui.pages.game_boxes import game_boxes, your_games
from web.ui.pages.young_shelf import YoungShelf
from web.ui.widgets import (
    button,
    link,
    newcomer_button,
    panel,
    row,
)

YOUR_GAMES = 6  # Games in progress come first, and then others that the holder has played lately.
FEW_DEALS = 4  # A phone has room for so many of today's deals, which are of the latest games.
ABOUT_HOME_SCREEN_APP = msg("""Games played in the browser do not come here by themselves. To bring
    them, save a backup in Settings there, and restore it here.""")
OFFLINE = {
    "": msg("Getting ready to play offline…"),
    "ready": msg("Ready to play offline."),
    "insecure": msg("No offline copy here: that needs an https address and no private window."),
    "failed": msg("The offline copy could not be saved. It will be tried again at the next visit."),
    "changed": msg("""No offline copy: the host changes {file}. It must serve every file as it was
        built, so switch off whatever minifies or rewrites them."""),
}


def open_page(app: App, route: Route) -> Screen:
    people = app.store.people
    return YoungShelf(app) if people.is_young(people.holder) else ShelfPage(app)


class ShelfPage(Screen):
    def __init__(self, app: App) -> None:
        self._app, self._player_count = app, 0
        self._stop_restoring: Action = lambda: None

    def send(self, intent: FeltIntent) -> None:
        if intent is PageEvent.RESUME:
            self.leave()

    def leave(self) -> None:
        self._stop_restoring()

    def render(self) -> Node:
        return self._shelf(self._player_count)

    def static_copy(self) -> Node:
        return self._shelf(0)

    def _shelf(self, player_count: int) -> Node:
        app, store = self._app, self._app.store
        holder, people = store.people.holder, store.people.named
        entries = latest_first(store.games.entries())
        games = [
            game for game in entries if game.progress == "under-way" and game.is_open_to(holder)
        ]
        under_way = {
            game.game: "" if holder in game.seats else _whose(game, people) for game in games[::-1]
        }
        played = games_played_by(holder, entries)

        in_progress: list[SavedGameEntry | ScorePad] = [*store.pads.under_way(), *games]
        in_progress.sort(key=lambda game: game.stamp, reverse=True)
        resumed, party = in_progress[:YOUR_GAMES], store.evenings.party()
        shown = {game.game for game in resumed}
        recent = [] if party else [game_id for game_id in played if game_id not in shown]
        choose = partial(setattr, self, "_player_count")
        daily = _todays_deals(self._deal_today, self._starred_today(), played)
        who = holder_picker(people, holder, self._hand_over, newcomer_button(self._add))
        notice = star_line(store)
        if app.host.is_installed() and store.is_empty:
            restore = button("restore", msg("Restore a backup"), self._restore, icon_name="undo")
            notice = h("div.moving-in", panel(None, h("p", ABOUT_HOME_SCREEN_APP), row(restore)))
        ask = partial(ask_for_language, app)
        boxes = (
            puzzles_link(store, holder),
            your_games(resumed, recent[: YOUR_GAMES - len(resumed)], people),
            daily if notice else None,  # There is room for only one of them above the games.
            game_boxes(player_count, choose, under_way, len(party)),
        )
        return shelf(boxes, offline_words(app.host), who, notice or daily, ask, self._ask_for_needs)

    def _starred_today(self) -> set[str]:
        record, holder = self._app.store.family_record, self._app.store.people.holder
        starred = set()
        for info in daily_games():
            result = record.daily_results(info.id, self._app.host.today()).get(holder)
            if result and result.is_final:
                starred.add(info.id)
        return starred

    def _restore(self) -> None:
        from web.ui.pages.restore_dialogs import RestoreDialogs

        restoring = RestoreDialogs(self._app)
        self._stop_restoring = restoring.stop
        restoring.choose()

    def _add(self) -> None:
        from web.ui.pages.people_dialogs import ask_for_newcomer

        ask_for_newcomer(self._app, self._hand_over)

    def _hand_over(self, person: str) -> None:
        self._app.store.people.set_holder(person)
        self._turn_to_young_shelf_if_due()

    def _ask_for_needs(self) -> None:
        ask_for_needs(self._app, self._app.store.people.holder, self._turn_to_young_shelf_if_due)

    def _turn_to_young_shelf_if_due(self) -> None:
        people = self._app.store.people
        if people.is_young(people.holder):
            self._app.go("#/", replace=True)

    def on_storage(self) -> None:
        if not self._app.dialog:
            self._turn_to_young_shelf_if_due()

    def _deal_today(self, game_id: str) -> None:
        from web.ui.pages.first_question import deal_day

        if game_id in self._starred_today() and not info_of(game_id).is_solitaire:
            self._app.go(f"#/{game_id}/days")  # Its points stand, and are there to be compared.
        else:
            deal_day(self._app, game_id, self._app.host.today())


def offline_words(host: Host) -> Message:
    state, _, file = host.offline_state().partition(" ")
    return OFFLINE["changed" if file and state == "failed" else state].with_args(file=file)


def _whose(game: SavedGameEntry, people: People) -> Text:
    names = [name_of(person, people) for person in humans(game.seats)]
    return msg("{names:and}", names=names) if names else ""


def _todays_deals(
    deal: Callable[[str], object], starred: Container[str] = (), played: Sequence[str] = ()
) -> Node:
    """Return one ticket for them all. Its calendar is that of the game played last."""

    def deal_button(info: GameInfo) -> Node:
        state, picture = msg("Today’s deal"), emblem_of(info)
        if info.id in starred:
            state = msg("Today’s deal is won") if info.is_solitaire else commas(state, PLAYED)
            picture = emblem_of(info, "star")
        do, label = partial(deal, info.id), commas(state, info.name)
        place = latest.index(info.id)
        style = "bare.is-latest" if place == 0 else "bare" if place < FEW_DEALS else "bare.is-extra"
        return button(f"daily:{info.id}", info.name, do, style, picture=picture, label=label)

    games = {info.id: info for info in daily_games()}
    latest = [game_id for game_id in dict.fromkeys((*played, *games)) if game_id in games]
    calendar = link(msg("Today’s deals"), f"#/{latest[0]}/days", "days", icon_name="calendar")
    return h("div.daily", h("div", calendar, map(deal_button, games.values())), key="daily")


def shelf(
    boxes: Child = None,
    offline: Message | None = None,
    who: Node | None = None,
    notice: Node | None = None,  # Today's deals, tonight's stars, or the offer of a restore.
    on_language: Action = lambda: None,
    on_needs: Action = lambda: None,
) -> Node:
    """With no arguments it is the shelf of a first visit, which the build puts into the page."""
    who = who or holder_picker({}, GUEST, lambda person: None, newcomer_button(lambda: None))
    name = h("div", h("h1", msg("Square Deal"), tabindex=-1), h("p", msg("The family card table")))
    more = (
        button("needs", MAKE_IT_EASIER, on_needs, icon_name="magnifier"),
        link(msg("Learn"), "#/learn", icon_name="learn"),
        link(msg("Family"), "#/family", icon_name="trophy"),
        link(msg("Settings"), "#/settings", icon_name="settings"),
    )
    language = button("language", "", on_language, "plain", icon_name="language", label=LANGUAGE)
    return h(
        "div.shelf",
        h("header", name, language, h("nav", more, aria_label=msg("More"))),
        h("div.choosing", who, notice or _todays_deals(lambda game_id: None)),
        boxes or game_boxes(0, lambda count: None, {}, 0),
        h(
            "footer",
            h("p", offline),
            link(msg("Enter a deal code"), "#/deal", "quiet", icon_name="code"),
        ),
    )
