"""Looking back: the felt with every card face up, and notes beside it."""

from collections.abc import Iterator, Mapping
from functools import partial

from game.family.saved_game import SavedGame
from game.games import find_game, layout_of
from game.session import review_session
from game.session.effects import Effect
from game.session.intents import PageEvent
from game.session.review_session import GoToMove, ReviewIntent, ReviewSession, StepBy
from game.words import ContextMessage, Message, msg, sentences
from web.ui import App, Child, Node, Route, Screen, h
from web.ui.components.share_dialog import share_dialog
from web.ui.error_screen import ErrorScreen
from web.ui.session_screen import SessionScreen
from web.ui.table.match_screen import seat_describer, stage_for
from web.ui.widgets import button, card_row, icon, link, row

WHY = {
    "gentle": msg("Why {seat:who} (gentle) chose so"),
    "easy": msg("Why {seat:who} (easy) chose so"),
    "normal": msg("Why {seat:who} (normal) chose so"),
    "strong": msg("Why {seat:who} (strong) chose so"),
    "expert": msg("Why {seat:who} (expert) chose so"),
}


def open_page(app: App, route: Route) -> Screen:
    if (saved := app.store.games.load(route.game, route.match_id)) and review_session.can_look_back(
        saved
    ):
        return ReviewScreen(app, saved)
    words = msg("The cards stay hidden until a hand is over.")
    return ErrorScreen(msg("Nothing to look back on yet"), words, route.game)


class ReviewScreen(SessionScreen[ReviewSession, ReviewIntent]):
    keys: Mapping[str, ReviewIntent] = {
        "t": PageEvent.READ_TABLE,
        "arrowleft": StepBy(-1),
        "arrowright": StepBy(1),
    }

    def __init__(self, app: App, saved: SavedGame) -> None:
        stage, describe_seats = stage_for(app.store, saved), seat_describer(app.store, saved)
        super().__init__(app, *review_session.begin(saved, app.speed, stage, describe_seats))
        self._game = find_game(saved.game_id)
        self._way_back = f"#/{saved.game_id}"
        if app.route.match_id:
            self._way_back = f"#/{saved.game_id}/new" if app.came_from.game else "#/family"
        self.title = msg("Looking back: {name}", name=self._game.info.name)

    def step(self, intent: ReviewIntent) -> tuple[ReviewSession, list[Effect[ReviewIntent]]]:
        return review_session.step(self.session, intent)

    def render(self) -> Node:
        review = self.session
        count = h("small", msg("Move {n} of {all}", n=review.at, all=review.last))
        heading = h("h1", icon("review"), self.title, " ", count, tabindex=-1)
        notes = h("div.notes", self._notes(), tabindex=0, role="group", aria_label=msg("Notes"))
        felt = self.felt.render({}, overlap=layout_of(self._game.id).overlap)
        coach = h("div.coach", heading, self._stepper(), notes)
        return h("main.lesson.review", coach, felt, data_busy=self.timer.is_running)

    def _stepper(self) -> Node:
        def step(icon_name: str, by: int, label: Message) -> Node:
            do, is_on = self.action(StepBy(by)), 0 <= self.session.at + by <= self.session.last
            return button(
                icon_name,
                "",
                do,
                icon_name=icon_name,
                label=label,
                enabled=is_on,
                repeats=icon_name,
            )

        slider = h(
            "input",
            key="slider",
            on_input=lambda text: self.send(GoToMove(int(text))),
            type="range",
            max=self.session.last,
            value=self.session.at,
            aria_label=ContextMessage("Move", "the noun"),
        )
        back, on = step("back", -1, msg("Previous move")), step("next", 1, msg("Next move"))
        return h(
            "div.stepper", link(msg("Done"), self._way_back, icon_name="yes"), back, slider, on
        )

    def _notes(self) -> Iterator[Child]:
        def line(spec: str, words: Message | None) -> Child:
            return words and h(spec, words.render(review.stage.names))

        review = self.session
        yield line("p.told", review.describe_move_on_show())
        if reasoning := review.computer_reasoning():
            yield (
                line("h2", WHY[reasoning.level].with_args(seat=reasoning.seat)),
                line("p", reasoning.why),
            )
            yield line("h2", msg("What {seat:who} knew", seat=reasoning.seat))
            knew = list(reasoning.knew)
            if self._game.has_secrets:
                knew.insert(0, msg("Its own cards and what was played in the open."))
            yield h("ul", (line("li", fact) for fact in knew))
        if not self._game.is_all_luck:
            yield h("h2", msg("Moves that mattered"))
            for number, words in review.findings().items():
                text, go = words.render(review.stage.names), self.action(GoToMove(number - 1))
                yield button(f"slip:{number}", text, go, "finding", pressed=review.at == number - 1)
            yield line("p", review.verdict())
        yield row(self._ways_on())
        for name, held in review.hidden_cards():
            yield line("h2", name), card_row(" ".join(held), "spread")
        seats = msg("Tap a player to sit in their place.") if self._game.has_secrets else None
        if review.has_face_down_cards:
            yield h("p", sentences(msg("The see-through blue cards were face down."), seats))

    def _ways_on(self) -> Iterator[Node]:
        app, review = self.app, self.session
        if cost := review.play_on_warning():
            words = h("p", cost.render(review.stage.names))
            ask = partial(app.confirm, msg("Play on from here?"), words, msg("Play on"), self._play)
            yield button("play-on", msg("Play on from here"), ask, icon_name="play")
        if code := review.code():
            share = partial(app.open_dialog, share_dialog(app, code))
            yield button("share", msg("Share this deal"), share, icon_name="share")

    def _play(self) -> None:
        self.app.store.games.play_on(self.session.game, self.session.at)
        self.app.go(f"#/{self._game.id}")
