"""The evenings on the device. One begins by itself when two people sit down to a game."""

from collections.abc import Callable

from game.family.evening import Evening, games_of, latest
from game.family.people import fresh_id
from game.family.results import Result
from web.store import kinds
from web.store.ledger import Ledger
from web.store.storage import Calendar, Storage


class Evenings(Ledger[Evening]):
    def __init__(self, storage: Storage, calendar: Calendar, results: Ledger[Result]) -> None:
        super().__init__(storage, kinds.EVENINGS)
        self._calendar, self._results = calendar, results

    def tonight(self) -> str:
        """The id of the one that is going on, or nothing."""
        evenings = self.read()
        last = latest(evenings)[:1]
        return next((it for it in last if evenings[it].is_on(self._calendar.stamp())), "")

    def party(self) -> tuple[str, ...]:
        """Nobody, unless there are two or more."""
        party = self.read()[tonight].party if (tonight := self.tonight()) else ()
        return party if party[1:] else ()

    def games(self, evening_id: str) -> list[Result]:
        return games_of(evening_id, self._results.read(mentioning=evening_id)) if evening_id else []

    def go_on(self, change: Callable[[Evening], Evening], evening_id: str = "") -> str:
        """Change an evening, or else tonight's, or else a new one. Returns its id."""
        evenings, calendar = self.read(), self._calendar
        evening_id = evening_id or self.tonight() or fresh_id()
        evening = evenings.get(evening_id) or Evening(calendar.today(), 0)
        stamp = max([calendar.stamp(), *(it.stamp + 1 for it in evenings.values())])
        self.write(evening_id, change(evening._replace(stamp=stamp, is_over=False)))
        return evening_id
