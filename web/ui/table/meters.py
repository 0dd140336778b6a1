"""The score, the moves and the clock of a solitaire."""

from collections.abc import Iterator

from game.session.clock import seconds_played, seconds_until_tick
from game.session.display.table_display import SolitaireMeters, solitaire_meters
from game.words import Message, msg
from web.ui.markup import Node, h
from web.ui.table.match_screen import MatchScreen
from web.ui.timer import Timer
from web.ui.widgets import clock_time, signed


class Meters:
    def __init__(self, table: MatchScreen) -> None:
        self._table, self._app = table, table.app
        self.clock = Timer(table.app.host)

    def restart_clock(self) -> None:
        """The digits are written in place, since a paint every second would keep the table busy."""
        self.clock.stop()
        wait = seconds_until_tick(self._table.session, self._app.host.now())
        if wait is not None and self._app.store.is_on("clock"):
            self.clock.after(wait, self._tick, repaint=False)

    def _tick(self) -> None:
        seconds = seconds_played(self._table.session, self._app.host.now())
        self._app.host.set_text("clock", clock_time(seconds))
        self.restart_clock()

    def render(self) -> Node:
        return h(
            "div.meters", self._meters(solitaire_meters(self._table.session, self._app.host.now()))
        )

    def _meters(self, meters: SolitaireMeters) -> Iterator[Node]:
        def meter(name: Message, text: str, element_id: str | None = None) -> Node:
            return h("p", h("small", name), " ", h("b", text, id=element_id))

        settings = self._app.store.settings
        if meters.is_scored and settings["score"] == "on":
            yield meter(msg("Score"), "–" if meters.score is None else signed(meters.score))
            if meters.bank is not None:
                yield meter(msg("Bank"), signed(meters.bank))
        if settings["moves"] == "on":
            yield meter(msg("Moves"), str(meters.moves))
        if settings["clock"] == "on":
            yield meter(msg("Time"), clock_time(meters.seconds), "clock")
