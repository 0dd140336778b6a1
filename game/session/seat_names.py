"""Who is named at each seat, in a match whose seats have changed hands."""

from collections.abc import Iterable

from game.core import Event
from game.family.seat_changes import last_seat_change
from game.scene import Stage
from game.session.state import Session
from game.words import Message
from game.words.message import MessageWithNames
from game.words.narration import describe_events


def stage_with_sitters(now: Session) -> Stage:
    """Once the match is over, each seat shows whoever its result goes to."""
    if not (now.game.stints and now.policy.portray):
        return now.stage
    seats = now.game.credited_seats if now.game.is_over else now.game.seats
    names, looks = now.policy.portray(seats)
    return now.stage._replace(names=names, avatars=looks)


def tell_step(now: Session, number: int, events: Iterable[Event]) -> list[Message]:
    """A sentence for each event of one step, naming whoever sat there at the time."""
    lines = describe_events(now.record.game.words, events)
    is_as_now = number > last_seat_change(now.game.stints) and not now.game.is_over
    if is_as_now or not (now.game.stints and now.policy.portray):
        return lines
    names, _ = now.policy.portray(now.game.seats_at(number))
    return [MessageWithNames(line, names) for line in lines]


def tell_hand(now: Session, most: int) -> list[Message]:
    """The latest lines since the cards were last shuffled."""
    lines: list[Message] = []
    for number in range(now.record.cursor, -1, -1):
        events = now.seen(number, number)
        shuffles = [place for place, event in enumerate(events) if event.kind == "shuffle"]
        lines[:0] = tell_step(now, number, events[shuffles[-1] + 1 :] if shuffles else events)
        if shuffles or len(lines) >= most:
            break
    return lines[-most:]
