"""What the screens may ask of the stored score pads."""

from game.family.game_prefs import PrefChanges
from game.family.score_pad import ScorePad, displaced_by
from web.store.store import Store


class PadsFacade:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self, game_id: str = "") -> list[ScorePad]:
        return [pad for pad in self._store.pads.all() if game_id in ("", pad.game)]

    def under_way(self, game_id: str = "") -> list[ScorePad]:
        return [pad for pad in self.all(game_id) if pad.progress == "under-way"]

    def load(self, match_id: str) -> ScorePad | None:
        return self._store.pads.load(match_id)

    def given_up_by(self, new: ScorePad) -> list[ScorePad]:
        """Return the matches in progress that would be lost by starting this one."""
        return displaced_by(new, self.under_way())

    def start(self, new: ScorePad, prefs: PrefChanges) -> ScorePad:
        return self._store.start_pad(new, prefs)

    def save(self, pad: ScorePad) -> None:
        self._store.pads.save(pad)

    def give_up(self, match_id: str) -> None:
        self._store.pads.remove(match_id)
