"""A screen that runs on game/session: it sends intents in, and carries the effects out."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, Protocol, TypeVar

from game.scene import Frame, Stage
from game.session.effects import Effect, Intent, Remember, Request, Save, Say, Sound, Think, Wake
from game.words import Message
from web.ui.app import App
from web.ui.felt_view import NAVIGATION_KEYS, FeltView
from web.ui.host import Timer
from web.ui.markup import Action
from web.ui.screen import Screen


class Laid(Protocol):
    @property
    def stage(self) -> Stage: ...
    @property
    def frame(self) -> Frame: ...


S = TypeVar("S", bound=Laid)


class FeltScreen(Screen, Generic[S]):
    felt: FeltView
    keys: Mapping[str, tuple[object, ...]] = {"t": ("read",)}  # the intent for each

    def __init__(
        self,
        app: App,
        step: Callable[[S, Intent], tuple[S, list[Effect]]],
        begun: tuple[S, list[Effect]],
    ) -> None:
        self.app, self._step = app, step
        self.felt, self.timer = FeltView(app.host.now), Timer(app.host)
        self._foreseen: tuple[tuple[object, ...], tuple[S, list[Effect]]] | None = None
        self._take(None, *begun)

    def send(self, kind: str, *args: object) -> None:
        intent, foreseen, self._foreseen = (
            Intent(kind, args, self.app.host.now()),
            self._foreseen,
            None,
        )
        if foreseen and foreseen[0] == intent.parts:
            self._take(self.now, *foreseen[1])
        else:
            self._take(self.now, *self._step(self.now, intent))

    def precompute(self, kind: str, *args: object) -> None:
        """A step is pure, so it can be worked out early. Any other intent makes it stale."""
        intent = Intent(kind, args, self.app.host.now())
        self._foreseen = intent.parts, self._step(self.now, intent)

    def sending(self, kind: str, *args: object) -> Action:
        return partial(self.send, kind, *args)

    def leave(self) -> None:
        self.timer.stop()

    def on_key(self, key: str) -> bool:
        if key in self.keys:
            self.send(*self.keys[key])  # type: ignore[arg-type]
        elif key in NAVIGATION_KEYS:
            self.focus_on(self.felt.key_after(key))
        return key in self.keys or key in NAVIGATION_KEYS

    def focus_on(self, item: str | None) -> None:
        if item:
            self.felt.focus = item
            self.app.focus(f'[data-key="{item}"]')

    def on_request(self, request: Request) -> None:
        """One that only this kind of screen can meet."""

    def spoken(self, before: S | None) -> Message | None:
        """What a voice would say of the last step."""
        return None

    def _once_quiet(self, kind: str, *args: object) -> None:
        """The table does not run ahead of the voice."""
        if self.app.host.is_speaking():
            self.timer.after(0.25, partial(self._once_quiet, kind, *args))
        else:
            self.send(kind, *args)

    def _take(self, before: S | None, now: S, effects: list[Effect]) -> None:
        self.now = now
        self.felt.show(now.frame)
        if self.app.store.setting_values["voice"] == "on" and (words := self.spoken(before)):
            self.app.host.speak(words.render(now.stage.names))
        for effect in effects:
            self._carry_out(effect)

    def _carry_out(self, effect: Effect) -> None:
        host, store = self.app.host, self.app.store
        match effect:
            case Save(game):
                store.save(game)
            case Remember(game, habit):
                store.change_prefs(game.game_id, game.entry.slot.owner, **habit)
            case Wake(seconds, "show-next" | "only-move" | "next" | "waited" as then) if seconds:
                self.timer.after(seconds, partial(self._once_quiet, then))
            case Wake(seconds, then):
                self.timer.after(seconds, self.sending(then))
            case Think(search, then, least):
                self.timer.run_job(search(), partial(self._once_quiet, then), least)
            case Say(words, is_private):
                host.announce(words.render(self.now.stage.names), is_private=is_private)
            case Sound(name) if store.setting_values["sound"] == "on":
                host.sound(name)
            case Request("stop"):
                self.timer.stop()
            case Request("hush"):
                host.clear_announcements(only_private=True)
            case Request("focus", item):
                self.focus_on(item)
            case Request():
                self.on_request(effect)
