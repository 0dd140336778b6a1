"""The list of games, and the parts that a game's folder holds.

A part is imported when first wanted, so a game starts without its search or its lesson.
"""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from game.core import Game
from game.core.errors import unknown
from game.words import msg

if TYPE_CHECKING:
    from game.learn.lesson import Lesson
    from game.scene.layout import Layout
    from game.search.roles import Chores, Foregone, Player, Solver

# Deal codes count places in this list, so a new game goes at the end.
GAMES = [
    "klondike",
    "aces-up",
    "crazy-eights",
    "old-maid",
    "war",
    "beggar-my-neighbour",
    "authors",
    "rummy",
    "hearts",
]


@cache
def _part(game_id: str, module: str, name: str) -> Any:
    """A constant of one of a game's modules, or None if the game has no such module."""
    path = f"{__name__}.{game_id.replace('-', '_')}.{module}"
    try:
        return getattr(import_module(path), name)
    except ModuleNotFoundError as missing:
        if missing.name not in (path, path.rpartition(".")[0]):
            raise
        return None


def checked_id(game_id: object) -> str:
    """A game's id from an untrusted value, without importing the game."""
    if not isinstance(game_id, str) or game_id not in GAMES:
        raise unknown(msg("game"), game_id, GAMES)
    return game_id


def find_game(game_id: object) -> Game[Any]:
    game: Game[Any] = _part(checked_id(game_id), "rules", "GAME")
    return game


def layout_of(game_id: str) -> "Layout[Any]":
    layout: Layout[Any] = _part(game_id, "layout", "LAYOUT")
    return layout


def lesson_of(game_id: str) -> "Lesson":
    lesson: Lesson = _part(game_id, "lesson", "LESSON")
    return lesson


def player_of(game_id: str) -> "Player[Any] | None":
    player: Player[Any] | None = _part(game_id, "ai.player", "PLAYER")
    return player


def solver_of(game_id: str) -> "Solver[Any] | None":
    solver: Solver[Any] | None = _part(game_id, "ai.solver", "SOLVER")
    return solver


def chores_of(game_id: str) -> "Chores[Any] | None":
    chores: Chores[Any] | None = _part(game_id, "chores", "CHORES")
    return chores


def foregone_of(game_id: str) -> "Foregone[Any] | None":
    foregone: Foregone[Any] | None = _part(game_id, "foregone", "FOREGONE")
    return foregone
