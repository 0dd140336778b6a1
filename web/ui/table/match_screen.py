"""What real play and a guided game share: a session, seen through its display."""

from collections.abc import Mapping, Sequence

from game.family.avatars import avatars_at
from game.family.people import is_person, names_at
from game.family.saved_game import SavedGame
from game.games import find_game, layout_of, setup_of
from game.scene import Avatar, SceneItem, Stage
from game.scene.seats import flat_device
from game.session import display, step, touch
from game.session.state import Policy, Portray, Session
from game.words import Message
from web.store.store import Store
from web.ui import App
from web.ui.session_screen import FeltScreen


def portray_for(store: Store, saved: SavedGame) -> Portray:
    people, has_levels = store.people, bool(setup_of(saved.game_id).levels)
    return lambda seats: (
        names_at(seats, people, saved.first_seats),
        avatars_at(seats, people, saved.first_seats, has_levels=has_levels),
    )


def stage_for(store: Store, saved: SavedGame) -> Stage:
    names, looks = portray_for(store, saved)(saved.seats)
    return Stage(
        0, 0, names, is_left_handed=store.setting_values["handed"] == "left", avatars=looks
    )


class MatchScreen(FeltScreen[Session]):
    keys: Mapping[str, tuple[object, ...]] = {"t": ("read",), "escape": ("tap", None)}

    def __init__(self, app: App, saved: SavedGame, policy: Policy) -> None:
        self.game, self.layout = find_game(saved.game_id), layout_of(saved.game_id)
        stage, habit = (
            stage_for(app.store, saved),
            app.store.prefs(saved.game_id, saved.entry.slot.owner),
        )
        if app.store.setting_values["flat"] == "on" and saved.everyone[1:]:
            stage = stage._replace(
                edges=flat_device.edges_for([*map(is_person, saved.first_seats)])
            )
        policy = policy._replace(portray=portray_for(app.store, saved))
        begun = step.begin(saved, policy, habit, app.speed, stage, app.host.now())
        super().__init__(app, step.step, begun)

    @property
    def names(self) -> Sequence[str]:
        return self.now.stage.names

    @property
    def looks(self) -> Sequence[Avatar]:
        return self.now.stage.avatars

    @property
    def quarter_turns(self) -> int:
        return flat_device.edge_of(self.now.stage, self.now.stage.near_seat)

    def reopen(self) -> None:
        """After a change to who sits where or how. Every hand is covered again."""
        self.app.go(f"#/{self.game.id}?game={self.now.game.match_id}", replace=True)

    def spoken(self, before: Session | None) -> Message | None:
        from game.session.voice import spoken

        return spoken(before, self.now)

    def repeat_key(self, item: SceneItem) -> str:
        return touch.repeats(self.now, item)

    def dragged_item(self) -> SceneItem | None:
        return next(iter(touch.carried(self.now)), None)

    def on_key(self, key: str) -> bool:
        if key == "n":
            self.focus_on(self.felt.next_key_with(display.wanted(self.now)))
        return key == "n" or super().on_key(key)
