"""Who is looking at the one device, and so whose cards may show and what may be undone."""

from game.core import Event
from game.family.saved import SavedGame
from game.session.state import Session


def is_shared(game: SavedGame) -> bool:
    return game.record.game.has_secrets and len(game.people) > 1


def viewer(game: SavedGame, holder: int | None) -> int | None:
    if not game.record.game.has_secrets:
        return game.record.state.mover
    return holder if is_shared(game) else min(game.people, default=None)


def first_near(game: SavedGame) -> int:
    """The seat to put at the bottom of the screen when the table is opened."""
    mover = game.record.state.mover
    return mover if is_shared(game) and mover in game.people else min(game.people, default=0)


def awaited(now: Session) -> int | None:
    """The person whom the cover is for."""
    is_on = not now.view.is_hand_over and not now.game.is_over
    is_covered = is_on and is_shared(now.game) and now.holder is None
    return now.view.mover if is_covered and now.view.mover in now.game.people else None


def must_hand_over(now: Session) -> bool:
    return now.holder is not None and (now.view.is_hand_over or now.view.mover != now.holder)


def has_new_card(now: Session) -> bool:
    """Whether the holder's last move showed them something that they may want time to see."""
    record = now.record
    return any(
        (seat := record.steps[number].seat) == now.holder and record.has_revealed(number, seat)
        for number in range(max(1, record.last_chosen()), record.cursor + 1)
    )


def missed(now: Session) -> list[Event]:
    """What the viewer has not been told: all play since their last move of this hand."""
    steps, first = now.record.steps, now.record.cursor
    while not any(event.kind == "shuffle" for event in steps[first].events):
        if steps[first].seat == now.view.seat:
            return now.seen(first + 1, now.record.cursor)
        first -= 1
    return [it for it in now.seen(first, now.record.cursor) if it.kind != "draw-for-deal"]


def is_long_wait(now: Session) -> bool:
    """Whether the computer players have gone on for more than a round, and are not done."""
    record, people = now.record, now.game.people
    last = range(record.cursor, record.cursor - now.view.players - 2, -1)
    return (
        bool(people and now.pace)
        and not (record.game.is_all_luck or now.view.is_hand_over or now.view.mover in people)
        and all(number > 0 and record.steps[number].seat not in people for number in last)
    )


def can_undo(now: Session) -> bool:
    """With company, only within the present turn, and never once a card has been seen."""
    record, first, seat = now.record, now.record.last_chosen(), now.view.mover
    if not first or record.is_given_up:
        return False
    return len(now.game.people) < 2 or (
        not now.view.is_hand_over
        and now.view.seat == seat
        and all(
            record.steps[number].seat == seat and not record.has_revealed(number, seat)
            for number in range(first, record.cursor + 1)
        )
    )


def can_redo(now: Session) -> bool:
    return now.record.can_redo and not now.record.is_given_up and now.view.seat == now.view.mover
