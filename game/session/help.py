"""Undo, a hint from the player's own view, and the solver, which sees everything."""

from functools import partial

from game.mistakes import (
    SECONDS_PER_POSITION,
    LastWinnablePosition,
    SolverRun,
    last_winnable_position,
)
from game.scene.animation import reversed_events
from game.search import Advice, Solution
from game.session import undo_rules
from game.session.effects import Think
from game.session.flow import hinting, lower_cover, pause_for_all, play, settle
from game.session.showing import TableChange
from game.session.state import Mode, Note, OpenDialog, Session
from game.words import Message, msg

# The solver's seconds: before it says that it is still looking, between reports, and in all.
AT_FIRST, BETWEEN, AT_MOST = 2, 0.5, 60


def rewind(change: TableChange, moves: int, help_used: str) -> None:
    undone = change.now.seen(moves + 1, change.now.record.cursor)
    change.catch_up()
    change.keep(change.now.game.rewound(moves).with_help(help_used))
    change.cut(reversed_events(undone))


def ask_to_undo(change: TableChange) -> None:
    if undo_rules.needs_agreement(change.now):
        pause_for_all(change, OpenDialog("agree", undo_rules.question(change.now)))
    else:
        undo(change)


def undo(change: TableChange) -> None:
    record = change.now.record
    if record.steps[record.last_chosen_move()].seat != change.now.holder:
        lower_cover(change)
    rewind(change, record.last_chosen_move() - 1, "undo")
    change.announce(msg("Move taken back."))
    settle(change)


def redo(change: TableChange) -> None:
    record, first = change.now.record.copy(), change.now.record.cursor + 1
    record.redo()
    change.keep(change.now.game._replace(record=record))
    change.cut(change.now.seen(first, record.cursor))
    change.tell(first, record.cursor)
    settle(change)


def ask_for_hint(change: TableChange) -> None:
    change.catch_up()
    change.keep(change.now.game.with_help("hint"))
    change.set(note=Note(msg("Thinking…"), "thinking"), autopilot="", line=())
    change.enter(Mode.CHOOSING, Think(partial(hinting, change.now, "expert"), "hinted"))


def show_hint(change: TableChange, advice: Advice) -> None:
    change.set(picked=())
    if advice.move:
        picked = change.now.picking.picks_before_hint(advice.move, change.now.frame.scene)
        change.set(picked=picked, line=(advice.move,))
    change.note(advice.reason, "hint", advice.reason)


def _reply(change: TableChange, words: Message, name: str = "solver") -> None:
    change.pause(OpenDialog(name, [words]))
    change.announce(words)


def ask_solver(change: TableChange) -> None:
    record = change.now.record
    change.keep(change.now.game.with_help("solver"))
    change.set(autopilot="", line=())
    _reply(change, msg("Thinking…"))
    change.emit(Think(lambda: SolverRun(record, record.cursor).run_for(AT_FIRST), "solved"))


def hear_solver(change: TableChange, answer: Solution | SolverRun) -> None:
    dialog = change.now.dialog
    assert dialog
    if isinstance(answer, Solution):
        _show_verdict(change, answer)
    elif dialog.progress >= 1:
        change.emit(Think(answer.finish_within, "solved"))
    else:
        words = msg("This is a hard one. The solver is still looking, for up to a minute.")
        if not dialog.progress:
            change.announce(words)
        change.set(dialog=OpenDialog("solver", [words], answer.seconds / AT_MOST))
        change.emit(Think(partial(answer.run_for, BETWEEN), "solved"))


def stop_solver(change: TableChange) -> None:
    """Full progress makes `hear_solver` end the search, which frees its memory in slices."""
    change.set(dialog=OpenDialog("solver", [msg("Stopping…")], progress=1))


def is_solving_on(now: Session) -> bool:
    return now.dialog is not None and 0 < now.dialog.progress < 1


def _show_verdict(change: TableChange, solution: Solution) -> None:
    change.set(line=solution.moves)
    if solution.verdict == "winnable":
        _reply(change, msg("Yes! There is a win in {n:#move} from here.", n=len(solution.moves)))
    elif solution.verdict == "lost":
        _reply(change, msg("No. Every way on from here has been ruled out."), "stuck")
    else:
        unsure = msg("The solver could not tell in the time it had. There may still be a way.")
        _reply(change, unsure, "stuck")


def take_back(change: TableChange) -> None:
    _reply(change, msg("Looking for the last position that can be won…"))
    change.emit(
        Think(
            partial(last_winnable_position, change.now.record, SECONDS_PER_POSITION), "chance-found"
        )
    )


def go_to_chance(change: TableChange, found: LastWinnablePosition | Solution) -> None:
    if isinstance(found, LastWinnablePosition):
        words = msg("Went back {n:#move}, to a winnable position.")
        if found.is_certain:
            words = msg("Went back {n:#move}, to the last position that can be won.")
        words = words.with_args(n=change.now.record.cursor - found.moves)
        rewind(change, found.moves, "solver")
        change.set(line=found.line)
    elif found.verdict == "lost":
        words = msg("This deal could never be won. It was not your fault!")
    else:
        words = msg("The solver found no earlier position that it could win.")
    _reply(change, words)


def demonstrate(change: TableChange) -> None:
    change.set(autopilot="solver")
    play(change, change.now.line[0])
