"""The moves that the table makes for people, since they are not worth passing the device for."""

from typing import Any

from game.core import Move, State, Table
from game.core.view import view_of
from game.games import auto_moves_of, forced_moves_of
from game.session.session_state import Session


def is_hand_settled(session: Session) -> bool:
    """Whether nothing that is left of the hand can change the score."""
    forced_moves, is_on = (
        forced_moves_of(session.game.game_id),
        not (session.view.is_hand_over or session.game.is_over),
    )
    return bool(forced_moves and is_on and forced_moves.is_settled(session.view))


def move_at(session: Session, state: State[Any]) -> str | None:
    """Return the move to make for the person in turn. None is ever made for the holder."""
    if (
        state.is_hand_over
        or state.mover == session.holder
        or state.mover not in session.game.people
    ):
        return None
    view = view_of(session.record.game, state, state.mover, ())
    forced_moves, auto_moves = (
        forced_moves_of(view.game),
        auto_moves_of(view.game) if session.prefs.plays_auto_moves else None,
    )
    if session.config.plays_only_moves and len(view.moves) == 1:
        return view.moves[0]
    return (forced_moves.move(view) if forced_moves else None) or (
        auto_moves.safe_move(view) if auto_moves else None
    )


def returns_to_holder(session: Session) -> bool:
    """Whether such moves lead straight back to the holder, whose cards can then stay up."""
    state = session.record.state
    while move := move_at(session, state):
        table = Table(state, lambda cards, *purpose: cards)
        session.record.game.play(table, Move.split(move))
        state = table.state
    return state.mover == session.holder and not state.is_hand_over
