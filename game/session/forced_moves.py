"""The moves that are not worth passing the device for."""

from typing import Any

from game.core import Move, State, Table
from game.core.view import view_of
from game.games import auto_moves_of, forced_moves_of
from game.session.state import Session


def is_settled(now: Session) -> bool:
    """Whether nothing that is left of the hand can change the score."""
    foregone, is_on = (
        forced_moves_of(now.game.game_id),
        not (now.view.is_hand_over or now.game.is_over),
    )
    return bool(foregone and is_on and foregone.is_settled(now.view))


def move_at(now: Session, state: State[Any]) -> str | None:
    """The move to make for the person in turn. The holder is never spared one."""
    if state.is_hand_over or state.mover == now.holder or state.mover not in now.game.people:
        return None
    view = view_of(now.record.game, state, state.mover, ())
    foregone, chores = (
        forced_moves_of(view.game),
        auto_moves_of(view.game) if now.habit.chores else None,
    )
    if now.policy.plays_forced and len(view.moves) == 1:
        return view.moves[0]
    return (foregone.move(view) if foregone else None) or (
        chores.safe_move(view) if chores else None
    )


def comes_back(now: Session) -> bool:
    """Whether such moves lead straight back to the holder, whose cards can then stay up."""
    state = now.record.state
    while move := move_at(now, state):
        table = Table(state, lambda cards, *purpose: cards)
        now.record.game.play(table, Move.split(move))
        state = table.state
    return state.mover == now.holder and not state.is_hand_over
