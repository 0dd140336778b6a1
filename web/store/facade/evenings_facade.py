"""What the screens may ask of the stored evening."""

from game.family.evening import Evening
from web.store.store import Store


class EveningsFacade:
    def __init__(self, store: Store) -> None:
        self._store = store

    def latest(self) -> Evening | None:
        return self._store.evenings.latest()

    def tonight(self) -> Evening | None:
        return self._store.evenings.tonight()

    def party(self) -> tuple[str, ...]:
        return self._store.evenings.party()

    def end(self) -> None:
        self._store.evenings.set_over(True)
        self._store.storage.clear_screen_cache()  # The cached shelf shows the party.

    def go_on(self) -> None:
        self._store.evenings.set_over(False)
