"""Whose needs the table meets. In company they change as the device is passed."""

from game.family.needs import NO_NEEDS, SHARED_NEEDS, Need, Needs
from game.scene import Stage
from game.session import pass_and_play
from game.session.session_state import Mode, Session


def needs_on_show(session: Session) -> Needs:
    """Return the needs of whoever has the device, or is being handed it."""
    everyones = [session.needs_of(seat) for seat in session.game.people]
    anyones = NO_NEEDS.union(*everyones)
    if not pass_and_play.is_shared(session.game):
        return anyones.intersection(*everyones) | (anyones & SHARED_NEEDS)
    # The whole room hears the voice, so it also tells a child when to hand the device on.
    voice, near = anyones & {Need.READ_ALOUD}, session.needs_of(session.stage.near_seat)
    waiting = None if session.mode is Mode.SHOWING else pass_and_play.cover_seat(session)
    if waiting is None:
        return near | voice
    # A young player may still be holding it.
    return session.needs_of(waiting) | (near & {Need.YOUNG}) | voice


def stage_for_needs(stage: Stage, needs: Needs) -> Stage:
    return stage._replace(is_left_handed=Need.LEFT_HAND in needs, is_large=Need.LARGE in needs)
