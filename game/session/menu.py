"""Pausing, the table's dialogs, and what can be chosen in them."""

from game.session import inquest, pass_and_play, seat_names
from game.session.effects import HUSH, Remember, Sound
from game.session.flow import lower_cover, pause_for_all, settle
from game.session.keyframes import Keyframe
from game.session.prompt import prompt
from game.session.showing import TableChange, stage_of
from game.session.state import Mode, OpenDialog, Session
from game.words import msg, sentences

LOG_LINES = 200
FOR_THE_HOLDER = ("menu", "log", "keys")  # any other dialog may be shown round the table
AGAIN = msg("The same cards will be dealt again from the start.")


def dialogs(now: Session) -> set[str]:
    """Those that may be opened."""
    game, is_on = now.record.game, not now.game.is_over
    if_so = {
        "sheet": now.view.sheet,
        "give-up": is_on,
        "finish": is_on and now.view.sheet,
        "players": is_on and not game.is_solitaire,
        "pause": is_on and game.is_solitaire,
        "to-end": is_on and game.is_all_luck,
        "share": game.is_solitaire or not is_on,  # the code gives away every hand to come
        "result": now.view.is_hand_over or not is_on,
    }
    return {"menu", "log", "keys", "restart", *filter(if_so.get, if_so)}


def open_dialog(change: TableChange, name: str) -> None:
    now = change.now
    if name not in dialogs(now):
        return
    lines, warning = [], now.game.prior_play.warning(now.game.seats)
    if name == "give-up":
        lines = [now.game.give_up_warning()]
    elif name == "restart":
        scores = msg("Every hand and score so far will be gone.")
        gone = scores if now.view.sheet else msg("The moves so far will be gone.")
        lines = [sentences(AGAIN, gone, warning)]
    elif name == "to-end":
        counts = warning or msg("The result will count.")
        lines = [sentences(msg("The rest of the cards will be turned over at once."), counts)]
    elif name == "finish":
        counts = msg("The scores after hand {n} will be the result.", n=len(now.view.sheet))
        dropped = None if now.view.is_hand_over else msg("The hand being played will not count.")
        lines = [sentences(counts, dropped, warning)]
    elif name == "log":
        lines = seat_names.tell_hand(now, LOG_LINES)
    elif name == "result" and now.game.is_won_by_a_person:
        change.emit(Sound("win"))
    if name in FOR_THE_HOLDER:
        change.pause(OpenDialog(name, lines))
    else:
        pause_for_all(change, OpenDialog(name, lines))
    if name == "result":
        inquest.begin(change)


def resume(change: TableChange) -> None:
    """Back to the table as it was left: a result is not shown twice, nor the cover lowered."""
    now = change.now
    if now.note and now.note.mood == "thinking":
        change.set(note=None)
    if now.dialog and now.dialog.name == "solver":
        change.set(line=())
    if now.policy.guide and now.policy.guide.is_over:
        change.enter(Mode.OVER)
        return
    settle(change)
    if change.now.mode is Mode.ENDING:
        change.enter(Mode.OVER if now.game.is_over else Mode.BETWEEN_HANDS)
    elif change.now.mode is Mode.COVERING:
        change.enter(Mode.COVERED)


def hide(change: TableChange) -> None:
    """Nobody is looking: the page is in the background, or has been left."""
    if change.now.mode is not Mode.PAUSED:
        change.pause(None)
    lower_cover(change)


def give_up(change: TableChange) -> None:
    change.keep(change.now.game.given_up())
    change.cut()
    open_dialog(change, "result")


def finish_early(change: TableChange) -> None:
    lower_cover(change)
    change.keep(change.now.game.cut_short())
    change.cut()
    open_dialog(change, "result")


def restart(change: TableChange) -> None:
    game = change.now.game.restarted()
    change.keep(game)
    change.set(
        holder=None, stage=change.now.stage._replace(near_seat=pass_and_play.first_near(game))
    )
    change.emit(HUSH)
    change.cut()
    change.show(0)


def remember(change: TableChange, **habit: object) -> None:
    change.set(habit=change.now.habit._replace(**habit))  # type: ignore[arg-type]
    change.emit(Remember(change.now.game, habit))


def sort_hand(change: TableChange) -> None:
    """Back into order after dragging, or else into the other order."""
    game, near = change.now.game, change.now.stage.near_seat
    if near in game.arranged:
        others = {seat: order for seat, order in game.arranged.items() if seat != near}
        change.keep(game._replace(arranged=others))
    else:
        remember(change, order="rank" if change.now.order == "suit" else "suit")
    change.announce(
        msg("Sorted by suit.") if change.now.order == "suit" else msg("Sorted by rank.")
    )


def read_table(change: TableChange) -> None:
    change.catch_up()
    now = change.now
    change.say(sentences(prompt(now), Keyframe(now.view).scene(stage_of(now)).read_out()))
