"""Any lesson's script, played on the felt with someone talking beside it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.learn.lessons import BASICS
from game.learn.script import Beat, Lesson, Part, Playback, Script
from game.learn.staging import shifts, stage_beat
from game.match import fresh_seed
from game.scene.geometry import Box
from game.scene.scene import Item, Stage
from web.ui.app import App
from web.ui.felt import Felt
from web.ui.learn.prompt_card import steps
from web.ui.markup import Action, Node, h
from web.ui.screen import Screen
from web.ui.widgets import button, icon, row

EACH_CARD = 0.09  # seconds between cards that fly one by one
FIRST_BUTTON = '[data-do="choice:0"]'


def address(lesson: Lesson, part: Part) -> str:
    return f"#/learn/{lesson.id}/{part.id}".rstrip("/")


class LessonTable(Screen):
    felt: Felt

    def __init__(self, app: App, lesson: Lesson, part: Part) -> None:
        super().__init__(app)
        self.title, self._lesson = lesson.name, lesson
        self.felt = Felt(self, app.host.now)
        self._clock = self.errand()
        self._secret: Callable[[], Script] | None = None  # of the trick as it was last seen
        self._laid_out: tuple[Beat, tuple[float, float]] | None = None
        self._said = ""
        self._load(part)

    def _load(self, part: Part) -> None:
        replay = self._secret if part.id == "secret" else None
        self._part, self._playback = part, Playback(replay or partial(part.start, fresh_seed()))

    def _begin(self, part: Part) -> None:
        self.app.host.set_route(address(self._lesson, part), replace=True)
        self._load(part)
        self._said = ""
        self._enter()

    def resume(self) -> None:
        if not self._said:
            self._speak()
        if wait := self._playback.beat.wait:
            self._clock.after(wait * self.app.pace, self._go_on)

    def _go_on(self) -> None:
        if self.app.is_watched:
            self._answer("")

    def _answer(self, pick: str) -> None:
        self._playback.answer(pick)
        self._enter()

    def _back(self) -> None:
        self._playback.back()
        self._speak()

    def _enter(self) -> None:
        self._clock.stop()
        if not self.app.pace:
            self._playback.hurry()
        beat = self._playback.beat
        self._secret = beat.secret or self._secret
        if beat.sound:
            self.app.sound(beat.sound)
        self._speak()
        before = self._laid_out[0].buttons if self._laid_out else {}
        self._lay_out()
        self._lead_focus(has_same_buttons=bool(before) and before == beat.buttons)
        self.resume()

    def _speak(self) -> None:
        """Words that stay up are not read again, unless they are all that there is to say."""
        beat = self._playback.beat
        is_repeat = beat.say == self._said and bool(beat.wait or beat.aside)
        reply = f"{beat.spectator} says: {beat.reply}" if beat.reply else ""
        if lines := [line for line in (beat.say * (not is_repeat), reply, beat.aside) if line]:
            self.app.host.announce(" ".join(lines))
        self._said = beat.say

    def _lead_focus(self, *, has_same_buttons: bool) -> None:
        """Take the keyboard to where the next pick is, unless it is somewhere useful already."""
        beat, focused = self._playback.beat, self.app.host.focused()
        stops = [f'[data-key="{it.key}"]' for it in self.felt.scene.items if it.picks and it.label]
        if focused.replace("\\", "") in stops:
            return
        if not beat.buttons and stops:
            self.app.focus(stops[0])
        elif not (has_same_buttons and focused.startswith('[data-do="choice')):
            self.app.focus(FIRST_BUTTON)

    def tap(self, item: Item | None) -> None:
        if item and item.picks and not self._playback.beat.wait and not self._playback.is_over:
            self._answer(item.picks[0])

    def lift(self, item: Item) -> Sequence[Item]:
        return ()

    def drop(self, item: Item, at: Box | None) -> None:
        pass

    def on_key(self, key: str) -> bool:
        if key == "t":
            self.app.host.announce(f"{self._said} {self.felt.scene.read_out()}")
        return key == "t"

    def _show_card(self) -> None:
        self.app.tell("With a real pack", steps(self._lesson))

    def _lay_out(self) -> None:
        beat = self._playback.beat
        if self._laid_out != (beat, self.felt.size):
            self._laid_out = beat, self.felt.size
            scene = stage_beat(beat, Stage(*self.felt.size))
            events = shifts(self.felt.scene, scene, beat.one_by_one)
            spread = EACH_CARD * max(8, len(events)) if beat.one_by_one else 0
            self.felt.show(scene, events, self.app.pace, min(1.5, spread))

    def render(self) -> Node:
        self._lay_out()
        heading = h(
            "header",
            h("a.quiet", icon("back"), href="#/learn", aria_label="Back to Learn"),
            h("h1", self.title, tabindex=-1),
            button("", self._show_card, "quiet", key="card", sign="rules", label="Prompt card"),
        )
        words = h("p.patter", self._playback.beat.say, tabindex=0)
        coach = h("div.coach", heading, self._parts(), words, row(self._buttons()))
        style = "trick" if len(self._lesson.parts) > 1 else ""
        return h(f"main.lesson.learning.{style}", coach, self.felt.render())

    def _parts(self) -> Node | None:
        if len(self._lesson.parts) == 1:
            return None
        tabs = (
            button(it.name, partial(self._begin, it), key=f"part:{it.id}", pressed=it == self._part)
            for it in self._lesson.parts
        )
        return h("div.parts", tabs, role="group", aria_label="Parts of the trick")

    def _buttons(self) -> Iterator[Node]:
        playback = self._playback
        if playback.beat.wait:  # somewhere for the keyboard to rest
            yield button("Watch…", self._go_on, "quiet", key="choice:0", enabled=False)
        choices = self._endings() if playback.is_over else self._choices()
        if self._part.id == "secret":
            can = playback.can_go_back
            yield button("", self._back, key="back", sign="back", label="Step back", enabled=can)
        for place, (text, action) in enumerate(choices.items()):
            # Where there is something to decide, no button may look like the right answer.
            is_main = place == 0 and (playback.is_over or len(choices) == 1)
            yield button(text, action, "primary" if is_main else "", key=f"choice:{place}")

    def _choices(self) -> dict[str, Action]:
        buttons = self._playback.beat.buttons
        return {text: partial(self._answer, pick) for pick, text in buttons.items()}

    def _endings(self) -> dict[str, Action]:
        lesson, go = self._lesson, self.app.go
        again: dict[str, Action] = {"Once more": partial(self._begin, self._part)}
        later = lesson.parts[lesson.parts.index(self._part) + 1 :]
        if not self._part.id and later and not self._playback.beat.secret:
            return again  # the trick did not come off, so there is no secret to show yet
        if later:
            return {later[0].name: partial(self._begin, later[0]), **again}
        if lesson in BASICS[:-1]:
            onward = BASICS[BASICS.index(lesson) + 1]
            return {"Next lesson": partial(go, address(onward, onward.parts[0])), **again}
        if lesson in BASICS:
            return {"All lessons": partial(go, "#/learn"), **again}
        return {**again, "With a real pack": self._show_card}
