"""Who is named at each seat, in a match whose seats have changed hands."""

from collections.abc import Iterable

from game.core import Event
from game.family.seat_changes import last_seat_change
from game.scene import Stage
from game.session.session_state import Session
from game.words import Message
from game.words.message import MessageWithNames
from game.words.narration import describe_events


def stage_with_players(session: Session) -> Stage:
    """Once the match is over, each seat shows whoever its result goes to."""
    if not (session.game.stints and session.config.describe_seats):
        return session.stage
    seats = session.game.credited_seats if session.game.is_over else session.game.seats
    names, avatars = session.config.describe_seats(seats)
    return session.stage._replace(names=names, avatars=avatars)


def describe_step(session: Session, number: int, events: Iterable[Event]) -> list[Message]:
    """Return a sentence for each event of one step, naming whoever sat there at the time."""
    lines = describe_events(session.record.game.words, events)
    is_as_now = number > last_seat_change(session.game.stints) and not session.game.is_over
    if is_as_now or not (session.game.stints and session.config.describe_seats):
        return lines
    names, _ = session.config.describe_seats(session.game.seats_at(number))
    return [MessageWithNames(line, names) for line in lines]


def describe_hand(session: Session, max_lines: int) -> list[Message]:
    """Return the latest lines since the cards were last shuffled."""
    lines: list[Message] = []
    for number in range(session.record.cursor, -1, -1):
        events = session.seen_events(number, number)
        shuffles = [place for place, event in enumerate(events) if event.kind == "shuffle"]
        lines[:0] = describe_step(
            session, number, events[shuffles[-1] + 1 :] if shuffles else events
        )
        if shuffles or len(lines) >= max_lines:
            break
    return lines[-max_lines:]
