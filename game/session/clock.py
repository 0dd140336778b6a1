"""The time that a game has taken."""

from game.session.session_state import Mode, Session

IDLE_LIMIT = 120  # Only this many seconds without a touch count towards a game's time.


def seconds_played(session: Session, at: float) -> float:
    """Return the game's time at this moment. A solitaire's clock starts at its first move."""
    game = session.game
    is_waiting_to_start = game.record.game.is_solitaire and not game.has_begun
    if session.mode is Mode.PAUSED or game.is_over or is_waiting_to_start:
        return game.seconds
    return game.seconds + min(at - session.last_active, IDLE_LIMIT)


def seconds_until_tick(session: Session, at: float) -> float | None:
    """Return how long until a clock on show needs new digits, or None if it has stopped."""
    played = seconds_played(session, at)
    if seconds_played(session, at + 1) <= played + 0.5:
        return None
    # A little after the whole second, so that an early timer does not show the same digits twice.
    return 1.2 - played % 1
