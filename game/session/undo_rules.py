"""What may be taken back: anything by someone alone, and in company a slip, if all agree."""

from game.core import kind_of
from game.family.seat_changes import last_seat_change
from game.session.state import Session
from game.words import Message, msg


def can_undo(now: Session) -> bool:
    """Never back to before a seat changed hands, nor in company to before the deal."""
    record, first = now.record, now.record.last_chosen_move()
    if first <= last_seat_change(now.game.stints) or record.is_given_up or record.is_cut_short:
        return False
    return len(now.game.people) < 2 or not (
        now.game.is_over
        or record.game.is_all_luck
        or record.steps[first - 1].state.hand_number != record.state.hand_number
    )


def needs_agreement(now: Session) -> bool:
    """Not within one's own turn, so long as no card has been seen."""
    record, seat = now.record, now.view.mover
    return len(now.game.people) > 1 and (
        now.view.is_hand_over
        or now.view.seat != seat
        or any(
            record.steps[number].seat != seat or record.has_revealed(number, seat)
            for number in range(record.last_chosen_move(), record.cursor + 1)
        )
    )


def can_redo(now: Session) -> bool:
    return now.record.can_redo and not now.record.is_given_up and now.view.seat == now.view.mover


def question(now: Session) -> list[Message]:
    """It names no card, since the whole table reads it."""
    record, first = now.record, now.record.last_chosen_move()
    seat = record.steps[first].seat
    lines = [msg("Take back {seat:who}’s last move, if everyone agrees.", seat=seat)]
    if any(step.seat != seat for step in record.steps[first : record.cursor + 1]):
        lines.append(msg("What has been played since goes back too."))
    if seats := [it for it in sorted(now.game.people) if _has_learned(now, it)]:
        lines.append(msg("Careful: it has shown a card to {seats:whom}.", seats=seats))
    return lines


def _has_learned(now: Session, seat: int) -> bool:
    record, game = now.record, now.record.game
    numbers = range(record.last_chosen_move(), record.cursor + 1)
    events = [event for number in numbers for event in record.steps[number].events]
    if now.game.is_open:
        return any(it.source and kind_of(it.source) not in game.seen_by for it in events)
    # An ask that fails shows no card, but tells where one is not.
    is_told = any(it.cards and not it.source for it in events)
    return is_told or any(record.has_revealed(number, seat) for number in numbers)
