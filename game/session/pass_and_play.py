"""Who is looking at the one device, and so whose cards may show and when it must change hands."""

from typing import Any

from game.core import View
from game.core.view import with_hands_open
from game.family.saved_game import SavedGame
from game.session import forced_moves
from game.session.state import Session


def is_shared(game: SavedGame) -> bool:
    """Whether hands must be kept from other people. One who has left may still hold the device."""
    return game.record.game.has_secrets and (len(game.people) > 1 or len(game.everyone) > 1)


def viewer(game: SavedGame, holder: int | None) -> int | None:
    if not game.record.game.has_secrets:
        return game.record.state.mover
    return holder if is_shared(game) else min(game.people, default=None)


def on_show(game: SavedGame, holder: int | None) -> View[Any]:
    view = game.record.view(viewer(game, holder))
    return with_hands_open(view, game.record.state) if game.is_open else view


def first_near(game: SavedGame) -> int:
    """The seat to put at the bottom of the screen when the table is opened."""
    mover = game.record.state.mover
    return mover if is_shared(game) and mover in game.people else min(game.people, default=0)


def has_covers(game: SavedGame) -> bool:
    return is_shared(game) and not game.is_open


def is_sparing(now: Session) -> bool:
    """After an undo the table makes no move for anyone, or it would redo what was undone."""
    return has_covers(now.game) and not (now.record.can_redo or now.game.is_over)


def spared_move(now: Session) -> str | None:
    """The move that the table makes for someone, to save passing them the device."""
    return forced_moves.move_at(now, now.record.state) if is_sparing(now) else None


def plays_itself_out(now: Session) -> bool:
    return is_sparing(now) and len(now.game.people) > 1 and forced_moves.is_settled(now)


def next_up(now: Session) -> int | None:
    """The person whose turn waits for them to have the device."""
    is_on = not now.view.is_hand_over and not now.game.is_over
    is_theirs = is_on and now.holder is None and now.view.mover in now.game.people
    return now.view.mover if is_theirs and is_shared(now.game) else None


def awaited(now: Session) -> int | None:
    """The person whom the cover is for."""
    seat = None if now.game.is_open else next_up(now)
    return None if seat is None or spared_move(now) or plays_itself_out(now) else seat


def must_hand_over(now: Session) -> bool:
    if now.holder is None or now.view.is_hand_over:
        return now.holder is not None
    if now.view.mover == now.holder or len(now.game.people) == 1:
        return False
    return not (is_sparing(now) and forced_moves.comes_back(now))


def has_new_card(now: Session) -> bool:
    """Whether the holder's last move showed them something that they may want time to see."""
    record = now.record
    return any(
        (seat := record.steps[number].seat) == now.holder and record.has_revealed(number, seat)
        for number in range(max(1, record.last_chosen_move()), record.cursor + 1)
    )


def is_long_wait(now: Session) -> bool:
    """Whether the computer players have gone on for more than a round, and are not done."""
    record, people = now.record, now.game.people
    last = range(record.cursor, record.cursor - now.view.players - 2, -1)
    return (
        bool(people and now.pace)
        and not (record.game.is_all_luck or now.view.is_hand_over or now.view.mover in people)
        and all(number > 0 and record.steps[number].seat not in people for number in last)
    )
