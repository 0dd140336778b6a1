"""Asking for help: a hint from the player's own view, or the solver, which sees everything."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.advice import advising, usual_budget
from game.search.thinking import Advice, Solution
from game.review import LastChance, last_chance, solving
from game.words.english import count
from web.ui.markup import Child, h
from web.ui.widgets import button, row

if TYPE_CHECKING:
    from web.ui.table.table import Table

SECONDS = 6  # for the position on the table
SECONDS_EACH = 3  # for each earlier position tried
PEEKS = "To answer this the solver looks at the face-down cards. Hints and opponents never do."


def hint(table: "Table") -> None:
    def show(advice: Advice) -> None:
        table.picked, table.suggested = (), advice.move
        if advice.move:
            table.picked = table.picking.to_reveal(advice.move, table.felt.scene)
        table.say(advice.reason.worded(table.names), "hint")

    table.catch_up()
    table.note_help("hint")
    table.message, table.mood = "Thinking…", "hint"
    table.adviser.think(advising(table.view, "expert", 0, usual_budget(table.game.id)), show)


def ask_solver(table: "Table") -> None:
    def answer(solution: Solution) -> None:
        back = button("Take me back", partial(go_back, table), "primary")
        if solution.verdict == "winnable":
            words = f"Yes! There is a win in {count(len(solution.moves), 'move')} from here."
            _reply(table, words, _show_me(table, solution.moves))
        elif solution.verdict == "lost":
            words = "No. Every way on from here has been ruled out."
            _reply(table, words, back if table.record.cursor else None)
        else:
            words = "The solver could not tell in the time it had. There may still be a way."
            _reply(table, words, back if table.record.cursor else None)

    table.note_help("solver")
    _reply(table, "Thinking…")
    table.adviser.think(solving(table.record, table.record.cursor, SECONDS), answer)


def go_back(table: "Table") -> None:
    def answer(found: LastChance | Solution) -> None:
        if isinstance(found, LastChance):
            undone = count(table.record.cursor - found.moves, "move")
            table.rewind(found.moves, "solver")
            last = (
                "the last position that can be won" if found.is_certain else "a winnable position"
            )
            _reply(table, f"Went back {undone}, to {last}.", _show_me(table, found.line))
        elif found.verdict == "lost":
            _reply(table, "This deal could never be won. It was not your fault!")
        else:
            _reply(table, "The solver found no earlier position that it could win.")

    _reply(table, "Looking for the last position that can be won…")
    table.adviser.think(last_chance(table.record, SECONDS_EACH), answer)


def _show_me(table: "Table", moves: Sequence[str]) -> Child:
    def show() -> None:
        table.stop_playing_along()
        table.plan.extend(moves[1:])
        table.is_demonstrating = True
        table.play(moves[0])

    return button("Show me", table.app.then(show), "primary")


def _reply(table: "Table", words: str, offer: Child = None) -> None:
    app = table.app
    table.app.host.announce(words)
    buttons = row(offer, button("Back to the table", app.close))
    app.open("Can I still win?", lambda: [h("p.answer", words), h("p.small", PEEKS), buttons])
