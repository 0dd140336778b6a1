"""The dialog in which seats change hands in mid-match, and the table's options are switched."""

from collections.abc import Iterator
from functools import partial

from game.family.avatars import avatar_of
from game.family.people import is_person, name_of, next_guest
from game.games import setup_of
from game.scene.icons import LEVEL_NAMES
from game.words import msg
from web.ui import Child, Dialog, Node, h
from web.ui.components.face_picker import FacePicker
from web.ui.components.needs_picker import needs_button
from web.ui.components.table_options import ABOUT_OPEN_HANDS, table_option_switches
from web.ui.table.match_screen import MatchScreen
from web.ui.widgets import button, level_bars, newcomer_button, portrait

NO_UNDO = msg("{name} can take the seat back later, but the computer’s moves cannot be undone.")
RULE = msg("A seat’s result goes to whoever played most of the match in it.")


class SeatChangeDialog:
    def __init__(self, table: MatchScreen) -> None:
        self._table, self._store, self._game = table, table.app.store, table.session.game

    def dialog(self) -> Dialog:
        def content() -> Child:
            seats = map(self._seat, range(len(self._game.seats)))
            return h("ul.seats", seats), h("p.small", RULE), self._table_options()

        return Dialog("players", msg("Who is playing?"), content)

    def _table_options(self) -> Child:
        table, saved = self._table, self._game

        def set_open_hands(is_open: bool) -> None:
            self._store.games.save(saved.with_open_hands(is_open))
            table.reopen()

        def on_switch(name: str, is_on: bool) -> None:
            if name != "open":
                self._store.switch_setting(name, is_on)
                table.reopen()
            elif is_on:
                agree = partial(set_open_hands, True)
                table.app.confirm(
                    msg("Show every hand?"), ABOUT_OPEN_HANDS, msg("Open hands"), agree
                )
            else:
                set_open_hands(False)

        is_on = {name: value == "on" for name, value in self._store.settings.items()}
        is_on["open"] = saved.is_open
        return table_option_switches(table.game, len(saved.everyone), is_on, on_switch)

    def _give(self, seat: int, who: str) -> None:
        self._store.games.change_seat(self._game, seat, who)
        self._table.reopen()

    def _seat(self, seat: int) -> Node:
        who = h(
            "span.sitter", portrait(self._table.avatars[seat]), h("bdi", self._table.names[seat])
        )
        ways = self._of_person(seat) if seat in self._game.people else self._of_computer(seat)
        return h("li", who, h("div.ways-on", ways))

    def _of_person(self, seat: int) -> Iterator[Node]:
        person, name = self._game.seats[seat], self._table.names[seat]
        if person:
            yield needs_button(self._table.app, person, name, self._table.reopen)
        levels = [
            period.who
            for period in self._game.stints
            if period.seat == seat and not is_person(period.who)
        ]
        leave = partial(self._give, seat, levels[-1] if levels else "normal")
        title = msg("Let the computer play for {name}?", name=name)
        words = NO_UNDO.with_args(name=name)
        ask = partial(self._table.app.confirm, title, words, msg("Computer plays"), leave)
        label = msg("Computer plays for {name}", name=name)
        yield button(f"leave:{seat}", msg("Computer plays"), ask, icon_name="robot", label=label)
        yield h("div.bench", self._people_to_seat(seat))

    def _of_computer(self, seat: int) -> Iterator[Node]:
        name = self._table.names[seat]
        for level in setup_of(self._game.game_id).levels:
            yield button(
                f"level:{seat}:{level}",
                LEVEL_NAMES[level],
                partial(self._give, seat, level),
                "option.level-choice",
                picture=level_bars(level),
                label=msg("Level of {name}: {level}", name=name, level=LEVEL_NAMES[level]),
                pressed=level == self._game.seats[seat],
            )
        yield h("div.bench", self._people_to_seat(seat))

    def _people_to_seat(self, seat: int) -> Iterator[Node]:
        """Whoever had the seat comes first."""
        game, people = self._game, self._store.people.named
        before = [period.who for period in game.stints[::-1] if period.seat == seat]
        for person in dict.fromkeys([*before, *people, next_guest(game.everyone)]):
            if person and is_person(person) and person not in game.seats:
                name, sit = name_of(person, people), partial(self._give, seat, person)
                label = msg(
                    "{name} takes over from {other}", name=name, other=self._table.names[seat]
                )
                picture = portrait(avatar_of(person, people))
                yield button(
                    f"sit:{seat}:{person}", name, sit, "bare", picture=picture, label=label
                )

        add = partial(FacePicker(self._table.app).add, partial(self._give, seat))
        yield newcomer_button(add, f"add:{seat}")
