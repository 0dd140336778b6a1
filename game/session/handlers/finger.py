"""The finger, which shows an idle player what to tap next."""

from functools import partial

from game.family.needs import Need
from game.search import Advice
from game.session.effects import RunJob, as_intent
from game.session.handlers import moves
from game.session.intents import FingerMoveFound
from game.session.session_state import Session
from game.session.update import SessionUpdate

IDLE_SECONDS = 3.0


def is_wanted(session: Session) -> bool:
    """Where everyone taps at once, it is wanted if anyone wants it."""
    seats = session.game.people if session.layout.is_simultaneous else [session.view.mover]
    return any(Need.FINGER in session.needs_of(seat) for seat in seats)


def wait_to_point(update: SessionUpdate) -> None:
    """With no choice to make there is nothing to spoil, so the finger comes at once."""
    session = update.session
    if len(session.view.moves) == 1:
        update.session = session._replace(finger_move=session.view.moves[0])
    elif not session.finger_move:
        find_move = partial(moves.hint_job, session, "normal")
        update.emit(RunJob(as_intent(find_move, FingerMoveFound), IDLE_SECONDS))


def point_at(update: SessionUpdate, advice: Advice) -> None:
    if advice.move:
        update.save(update.session.game.with_help("hint"))
        update.session = update.session._replace(finger_move=advice.move)


def next_pick(session: Session) -> str:
    """Return the pick to point at. A move that the player has begun is finished, if it can be."""
    move, picked = session.glowing_move or session.finger_move, session.picked
    if not move:
        return ""
    begun = [option.move for option in session.picker.moves_fitting(picked)]
    if not begun:
        return picked[-1]  # A tap puts it down again.
    picks = session.picker.picks_of(move if move in begun else begun[0])
    return next((pick for pick in picks if pick not in picked), "")
