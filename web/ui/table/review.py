"""Looking back: step through a finished hand with every card face up."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, cast

from game.core.state import Event, State, kind_of, number_of
from game.search.thinking import Advice, Level, Solution, Thinking
from game.games import layout_of, player_of, solver_of
from game.review import LastChance, Slip, last_chance, slip_at, worst
from game.scene.flights import backwards
from game.scene.geometry import Box
from game.scene.scene import Item, Stage
from game.scene.seating import sorted_hand
from game.words.telling import describe_move, tell
from web.store.games import SavedGame
from web.store.people import names_at
from web.ui.app import App
from web.ui.felt import Felt
from web.ui.markup import Child, Node, h
from web.ui.routes import Route
from web.ui.screen import Screen
from web.ui.screens.code import share
from web.ui.screens.mishap import Mishap
from web.ui.table.counsel import SECONDS_EACH
from web.ui.table.frames import Frame
from web.ui.table.table import Table, computer_move
from web.ui.widgets import button, cards, link, row

TOLD = 12  # sentences about one move: enough for nine to draw for dealer


def open_page(app: App, route: Route) -> Screen:
    saved = app.store.slot(route.game).load()
    if saved and (saved.is_over or saved.match.record.state.sheet):
        return Review(app, saved)
    words = "The cards stay hidden until a hand is over."
    return Mishap(app, "Nothing to look back on yet", words, f"#/{route.game}")


class Review(Screen):
    felt: Felt

    def __init__(self, app: App, saved: SavedGame) -> None:
        super().__init__(app)
        self._saved, self._record = saved, saved.match.record
        self._game, self._layout = self._record.game, layout_of(saved.game_id)
        self._names = names_at(saved.seats, app.store.people.read())
        self._people = saved.people
        self.title = f"Looking back: {self._game.words.name}"
        self.felt = Felt(self, app.host.now)

        steps = self._record.steps[: self._record.cursor + 1]
        ends = [number for number, step in enumerate(steps) if step.state.is_hand_over]
        self._last = self._record.cursor if saved.is_over else ends[-1]
        self._at = max((end + 1 for end in ends if end < self._last), default=0)
        self._flown: Sequence[Event] = ()
        self._near = min(self._people, default=0)
        self._slips: list[Slip] = []
        self._chance: LastChance | Solution | None = None
        self._why: Advice | None = None
        self._analyst, self._explainer = self.errand(), self.errand()
        self._analyst.think(self._analyse(self._at), lambda _: None)

    def _analyse(self, first: int) -> Thinking[None]:
        record = self._record
        is_won = record.state.outcome and record.state.outcome.winners
        if solver_of(self._game.id) and not is_won:
            self._chance = yield from last_chance(record, SECONDS_EACH)
        for number in range(first + 1, self._last + 1):
            step = record.steps[number]
            if step.seat in self._people and not step.is_automatic:
                slip = yield from slip_at(record, number)
                self._slips = worst([*self._slips, slip]) if slip else self._slips
            yield

    def go_to(self, at: int) -> None:
        at, steps = max(0, min(at, self._last)), self._record.steps
        moved = {1: steps[at].events, -1: backwards(steps[self._at].events)}
        self._flown, self._at, self._why = moved.get(at - self._at, ()), at, None
        self._explainer.stop()
        self.app.host.announce(self._told())
        if self._is_computers:
            view = self._record.view(steps[at].seat, at - 1)
            self._explainer.think(computer_move(self._saved, view, at), self._explain)

    def _explain(self, advice: Advice) -> None:
        self._why = advice
        self.app.host.announce(advice.reason.worded(self._names))

    @property
    def _is_computers(self) -> bool:
        before = self._record.steps[self._at - 1].state
        is_choice = self._at and not before.is_hand_over and not self._game.is_all_luck
        return bool(is_choice) and before.mover not in self._people

    def _told(self) -> str:
        lines = tell(self._game.words, self._record.steps[self._at].events, self._names)
        return " ".join(lines[-TOLD:]) or "The cards as they were dealt."

    def _play_on(self) -> None:
        def sit_down() -> None:
            self.app.go(f"#/{self._game.id}")
            table = cast(Table, self.app.screen)
            table.rewind(self._at, "undo")
            table.resume()

        words = "You have seen the cards, so it will count as a game with help."
        if not self._saved.is_over:
            words += " Whatever was played after this point will be replaced."
        self.app.confirm("Play on from here?", words, "Play on", sit_down)

    # A review is for looking: a tap on a player only takes their seat.

    def tap(self, item: Item | None) -> None:
        if item and item.kind == "plate":
            self._near = int(item.key.partition(".")[2])

    def lift(self, item: Item) -> Sequence[Item]:
        return ()

    def drop(self, item: Item, at: Box | None) -> None:
        pass

    def on_key(self, key: str) -> bool:
        if key in ("ArrowLeft", "ArrowRight"):
            self.go_to(self._at + (1 if key == "ArrowRight" else -1))
        elif key == "t":
            self.app.host.announce(self.felt.scene.read_out())
        return key in ("ArrowLeft", "ArrowRight", "t")

    def render(self) -> Node:
        view = self._record.face_up(self._near, self._at)
        stage = Stage(*self.felt.size, self._names, self._people, self._near, face_up=True)
        scene = Frame(view).scene(self._layout, stage._replace(order=self._layout.order))
        scene.items = [
            item._replace(picks=("seat",) if item.kind == "plate" else ()) for item in scene.items
        ]
        self.felt.show(scene, self._flown, self.app.pace)
        self._flown = ()
        notes = h(
            "div.notes",
            h("p.told", self._told()),
            self._notes(),
            tabindex=0,
            role="group",
            aria_label="Notes",
        )
        heading = h("h1", self.title, h("small", f" Move {self._at} of {self._last}"), tabindex=-1)
        coach = h("div.coach", heading, self._controls(), notes)
        return h("main.lesson.review", coach, self.felt.render(self._marks, face=self._layout.face))

    def _marks(self, item: Item) -> Iterator[str]:
        if item.kind == "card" and kind_of(item.group) not in self._game.seen_by:
            yield "glass"  # nobody could see it at the time

    def _controls(self) -> Node:
        at, step = self._at, partial(button, "", style="plain")
        slider = h(
            "input",
            key="slider",
            typing=lambda text: self.go_to(int(text)),
            type="range",
            max=self._last,
            value=at,
            aria_label="Move",
        )
        return h(
            "div.stepper",
            link("Done", f"#/{self._game.id}"),
            step(
                partial(self.go_to, at - 1),
                key="back",
                sign="back",
                label="Previous move",
                enabled=at > 0,
            ),
            slider,
            step(
                partial(self.go_to, at + 1),
                key="on",
                sign="next",
                label="Next move",
                enabled=at < self._last,
            ),
        )

    def _notes(self) -> Iterator[Child]:
        if self._is_computers:
            yield self._mind()
        yield from self._findings()
        state = self._record.steps[self._at].state
        can_play = not state.is_hand_over and not self._game.is_all_luck
        deal = self._record.deal
        yield row(
            button("Play on from here", self._play_on) if can_play else None,
            button("Share this deal", partial(share, self.app, deal))
            if self._saved.is_over
            else None,
        )
        yield from self._hidden_cards(state)

    def _hidden_cards(self, state: State[Any]) -> Iterator[Child]:
        """In full, since a stack shows only its top and a small screen crowds the hands."""
        for seat, called in enumerate(self._names):
            if (held := state.hand_of(seat)) and seat != self._near:
                spread = cards(" ".join(sorted_hand(held, self._layout.order)), "spread")
                yield h("h2", f"{called}’s hand"), spread
        for pile, held in state.piles.items():
            if held and kind_of(pile) in ("stock", "pile"):
                owner = f"{self._names[number_of(pile)]}’s pile" if "." in pile else "The stock"
                yield h("h2", f"{owner}, top card first"), cards(" ".join(held[::-1]), "spread")
        seats = " Tap a player to sit in their place." if self._game.has_secrets else ""
        yield h("p", f"Blue cards were face down.{seats}")

    def _mind(self) -> Child:
        step, player = self._record.steps[self._at], player_of(self._game.id)
        name, level = self._names[step.seat], cast(Level, self._saved.seats[step.seat])
        view = self._record.view(step.seat, self._at - 1)
        known = [
            reason.worded(self._names) for reason in (player.knows(view, level) if player else ())
        ]
        why = "Thinking it through again…"
        if self._why:
            is_same = self._why.move == step.move
            why = self._why.reason.worded(self._names) if is_same else "That is no longer known."
        return [
            h("h2", f"Why {name} ({level}) chose so"),
            h("p", why),
            h("h2", f"What {name} knew"),
            h(
                "ul",
                (
                    h("li", line)
                    for line in ["Its own cards and what was played in the open.", *known]
                ),
            ),
        ]

    def _findings(self) -> Iterator[Child]:
        if self._game.is_all_luck:
            return
        yield h("h2", "Moves that mattered")
        chance, found = self._chance, dict[int, list[str]]()
        if isinstance(chance, LastChance) and chance.moves < self._last:
            found[chance.moves + 1] = [self._last_chance(chance)]
        elif isinstance(chance, LastChance):
            yield h("p", "The game could still have been won from where it stopped.")
        elif chance:
            is_lost = chance.verdict == "lost"
            yield h("p", "This deal could never be won." if is_lost else "The solver found no win.")
        for slip in self._slips:
            found.setdefault(slip.number, []).append(self._better(slip.better))
        for number, sentences in sorted(found.items()):
            yield self._finding(number, " ".join(sentences))
        if self._analyst.is_running:
            yield h("p", "Going over the moves…")
        elif not found and not chance:
            yield h("p", "No move stands out as a mistake.")

    def _better(self, advice: Advice) -> str:
        assert advice.move, "a slip is a move worse than another"
        names = self._names
        return f"Better: {describe_move(advice.move, names)}. {advice.reason.worded(names)}"

    def _last_chance(self, chance: LastChance) -> str:
        verdict = (
            "That lost a deal that could be won."
            if chance.is_certain
            else "Up to there it could be won; after it the solver could not tell."
        )
        better = describe_move(chance.line[0], self._names)
        return f"{verdict} Seeing every card, the solver would {better}."

    def _finding(self, number: int, words: str) -> Node:
        step = self._record.steps[number]
        who = f"{self._names[step.seat]} chose" if len(self._names) > 1 else "You chose"
        text = f"Move {number}: {who} to {describe_move(step.move, self._names)}. {words}"
        return button(
            text,
            partial(self.go_to, number - 1),
            "finding",
            key=f"slip:{number}",
            pressed=self._at == number - 1,
        )
