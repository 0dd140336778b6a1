"""What real play and a guided game share: a session, seen through its display."""

from collections.abc import Mapping

from game.family.faces import looks_at
from game.family.people import is_person, names_at
from game.family.saved import SavedGame
from game.games import find_game, layout_of
from game.scene import Item, Stage, flat
from game.session import display, step, touch
from game.session.state import Policy, Session
from game.words import Message
from web.store.store import Store
from web.ui import App
from web.ui.felt_screen import FeltScreen


def stage_for(store: Store, saved: SavedGame) -> Stage:
    is_left = store.choices["handed"] == "left"
    people, has_levels = store.people.read(), bool(layout_of(saved.game_id).levels)
    looks = looks_at(saved.seats, people, saved.began, has_levels=has_levels)
    return Stage(0, 0, names_at(saved.seats, people, saved.began), left_handed=is_left, looks=looks)


class MatchScreen(FeltScreen[Session]):
    keys: Mapping[str, tuple[object, ...]] = {"t": ("read",), "escape": ("tap", None)}

    def __init__(self, app: App, saved: SavedGame, policy: Policy) -> None:
        self.game, self.layout = find_game(saved.game_id), layout_of(saved.game_id)
        stage, habit = (
            stage_for(app.store, saved),
            app.store.habit(saved.game_id, saved.listing.place.owner),
        )
        if app.store.choices["flat"] == "on" and saved.everyone[1:]:
            stage = stage._replace(edges=flat.edges_for([*map(is_person, saved.began)]))
        self.names, self.looks = stage.names, stage.looks
        begun = step.begin(saved, policy, habit, app.speed, stage, app.host.now())
        super().__init__(app, step.step, begun)

    @property
    def turn(self) -> int:
        return flat.edge_of(self.now.stage, self.now.stage.near)

    def reopen(self) -> None:
        """After a change to who sits where or how. Every hand is covered again."""
        self.app.go(f"#/{self.game.id}?game={self.now.game.match_id}", replace=True)

    def spoken(self, before: Session | None) -> Message | None:
        from game.session.voice import spoken

        return spoken(before, self.now)

    def repeats(self, item: Item) -> str:
        return touch.repeats(self.now, item)

    def carried(self) -> Item | None:
        return next(iter(touch.carried(self.now)), None)

    def on_key(self, key: str) -> bool:
        if key == "n":
            self.focus_on(self.felt.next_with(display.wanted(self.now)))
        return key == "n" or super().on_key(key)
