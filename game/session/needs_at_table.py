"""Whose needs the table meets. In company they change as the device is passed."""

from game.family.needs import NO_NEEDS, SHARED_NEEDS, Need, Needs
from game.scene import Stage
from game.session import pass_and_play
from game.session.session_state import Mode, Session


def needs_on_show(session: Session) -> Needs:
    """Return the needs of whoever has the device, or is being handed it."""
    game = session.game
    if pass_and_play.is_shared(game):
        waiting = None if session.mode is Mode.SHOWING else pass_and_play.cover_seat(session)
        return session.needs_of(session.stage.near_seat if waiting is None else waiting)
    everyones = [session.needs_of(seat) for seat in game.people]
    if not everyones:
        return NO_NEEDS
    return frozenset.intersection(*everyones) | (SHARED_NEEDS & frozenset().union(*everyones))


def stage_for_needs(stage: Stage, needs: Needs) -> Stage:
    return stage._replace(is_left_handed=Need.LEFT_HAND in needs, is_large=Need.LARGE in needs)
