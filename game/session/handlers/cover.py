"""The cover, which hides the hand while the device is passed."""

from game.scene import EMPTY_FRAME
from game.session.effects import Announce, PageRequest, PlaySound, StartTimer
from game.session.intents import Timeout
from game.session.prompt import cover_words
from game.session.session_state import DialogState, Mode
from game.session.update import SessionUpdate

COVER_FALL_SECONDS = 0.45  # It is the same at any speed.


def lower_cover(update: SessionUpdate) -> None:
    if update.session.holder is not None:
        update.session = update.session._replace(holder=None, dialog=None)
        update.emit(PageRequest.CLEAR_PRIVATE_WORDS)
        update.jump_to_present()


def pause_for_all(update: SessionUpdate, dialog: DialogState | None = None) -> None:
    """Pause for a dialog that others may read, and so must have no hand behind it."""
    lower_cover(update)
    update.pause(dialog)


def give_device_to_mover(update: SessionUpdate) -> None:
    seat = update.session.view.mover
    # The seats change places, so the old frame is dropped and no card flies.
    stage = update.session.stage._replace(near_seat=seat)
    update.session = update.session._replace(holder=seat, stage=stage, frame=EMPTY_FRAME)
    update.jump_to_present()


def show_cover(update: SessionUpdate) -> None:
    session, seat = update.session, update.session.view.mover
    if session.stage.edges and session.stage.near_seat != seat:
        # On a device that lies flat, the cover faces the person that it is for.
        update.session = update.session._replace(
            stage=session.stage._replace(near_seat=seat), frame=EMPTY_FRAME
        )
    update.enter(Mode.COVERING, StartTimer(COVER_FALL_SECONDS, Timeout.COVER_IS_DOWN))
    update.emit(Announce(cover_words(session)))
    update.emit(PlaySound("turn"))
