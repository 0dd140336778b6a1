"""Looking back: the felt with every card face up, and notes beside it."""

from collections.abc import Iterator
from functools import partial

from game.family.saved_game import SavedGame
from game.games import find_game, layout_of
from game.session import review_session
from game.words import ContextMessage, Message, msg, sentences
from web.ui import App, Child, Node, Route, Screen, h
from web.ui.components.share_dialog import share_dialog
from web.ui.error_screen import ErrorScreen
from web.ui.session_screen import FeltScreen
from web.ui.table.match_screen import portray_for, stage_for
from web.ui.table.open_table import saved_at
from web.ui.widgets import button, card_row, icon, link, row

WHY = {
    "easy": msg("Why {seat:who} (easy) chose so"),
    "normal": msg("Why {seat:who} (normal) chose so"),
    "strong": msg("Why {seat:who} (strong) chose so"),
    "expert": msg("Why {seat:who} (expert) chose so"),
}


def open_page(app: App, route: Route) -> Screen:
    if (saved := saved_at(app, route)) and review_session.can_look_back(saved):
        return ReviewScreen(app, saved)
    words = msg("The cards stay hidden until a hand is over.")
    return ErrorScreen(msg("Nothing to look back on yet"), words, route.game)


class ReviewScreen(FeltScreen[review_session.Review]):
    keys = {"t": ("read",), "arrowleft": ("step", -1), "arrowright": ("step", 1)}

    def __init__(self, app: App, saved: SavedGame) -> None:
        stage, portray = stage_for(app.store, saved), portray_for(app.store, saved)
        super().__init__(
            app, review_session.step, review_session.begin(saved, app.speed, stage, portray)
        )
        self._game = find_game(saved.game_id)
        self._way_back = f"#/{saved.game_id}"
        if app.route.match_id:
            self._way_back = f"#/{saved.game_id}/new" if app.came_from.game else "#/family"
        self.title = msg("Looking back: {name}", name=self._game.words.name)

    def render(self) -> Node:
        now = self.now
        count = h("small", msg("Move {n} of {all}", n=now.at, all=now.last))
        heading = h("h1", icon("review"), self.title, " ", count, tabindex=-1)
        notes = h("div.notes", self._notes(), tabindex=0, role="group", aria_label=msg("Notes"))
        felt = self.felt.render({}, face=layout_of(self._game.id).overlap)
        coach = h("div.coach", heading, self._stepper(), notes)
        return h("main.lesson.review", coach, felt, data_busy=self.timer.is_running)

    def _stepper(self) -> Node:
        def step(sign: str, by: int, label: Message) -> Node:
            do, is_on = self.sending("step", by), 0 <= self.now.at + by <= self.now.last
            return button(sign, "", do, sign=sign, label=label, enabled=is_on, repeats=sign)

        slider = h(
            "input",
            key="slider",
            typing=lambda text: self.send("go-to", int(text)),
            type="range",
            max=self.now.last,
            value=self.now.at,
            aria_label=ContextMessage("Move", "the noun"),
        )
        back, on = step("back", -1, msg("Previous move")), step("next", 1, msg("Next move"))
        return h("div.stepper", link(msg("Done"), self._way_back, sign="yes"), back, slider, on)

    def _notes(self) -> Iterator[Child]:
        def line(spec: str, words: Message | None) -> Child:
            return words and h(spec, words.render(now.stage.names))

        now = self.now
        yield line("p.told", now.told())
        if mind := now.mind():
            yield line("h2", WHY[mind.level].with_args(seat=mind.seat)), line("p", mind.why)
            yield line("h2", msg("What {seat:who} knew", seat=mind.seat))
            knew = msg("Its own cards and what was played in the open."), *mind.knew
            yield h("ul", (line("li", it) for it in knew))
        if not self._game.is_all_luck:
            yield h("h2", msg("Moves that mattered"))
            for number, words in now.findings().items():
                text, go = words.render(now.stage.names), self.sending("go-to", number - 1)
                yield button(f"slip:{number}", text, go, "finding", pressed=now.at == number - 1)
            yield line("p", now.verdict())
        yield row(self._ways_on())
        for name, held in now.hidden_cards():
            yield line("h2", name), card_row(" ".join(held), "spread")
        seats = msg("Tap a player to sit in their place.") if self._game.has_secrets else None
        yield h("p", sentences(msg("The see-through blue cards were face down."), seats))

    def _ways_on(self) -> Iterator[Node]:
        app, now = self.app, self.now
        if cost := now.cost_of_playing_on():
            words = h("p", cost.render(now.stage.names))
            ask = partial(app.confirm, msg("Play on from here?"), words, msg("Play on"), self._play)
            yield button("play-on", msg("Play on from here"), ask, sign="play")
        if code := now.code():
            share = partial(app.open_dialog, share_dialog(app, code))
            yield button("share", msg("Share this deal"), share, sign="share")

    def _play(self) -> None:
        self.app.store.play_on(self.now.game, self.now.at)
        self.app.go(f"#/{self._game.id}")
