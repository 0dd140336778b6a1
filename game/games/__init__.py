"""The list of games, and access to the parts in each game's folder.

A part is imported when it is first wanted, so a game starts without its searches or its lesson.
"""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from game.core import Game, GameInfo
from game.core.errors import unknown_value_error
from game.core.setup_choices import SetupChoices
from game.words import msg

if TYPE_CHECKING:
    from game.learn.lesson_script import Lesson
    from game.pad.pad_rules import PadRules
    from game.scene.layout import Layout
    from game.scene.questions.question import Question
    from game.search.interfaces import AutoMoves, ComputerPlayer, ForcedMoves, Solver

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
    "go-fish",
    "pairs",
    "freecell",
    "spider",
    "gin-rummy",
    "spades",
]
OTHER_GAME = "other"  # It stands for any game that is kept on the plain score pad.


@cache
def _import_part(game_id: str, module: str, name: str) -> Any:
    """Return a constant from one of a game's modules, or None if it has no such module."""
    path = f"{__name__}.{game_id.replace('-', '_')}.{module}".removesuffix(".")
    try:
        return getattr(import_module(path), name)
    except ModuleNotFoundError as missing:
        if missing.name not in (path, path.rpartition(".")[0]):
            raise
        return None


def checked_id(game_id: object) -> str:
    """Check an untrusted value for being a game's id, without importing the game."""
    if not isinstance(game_id, str) or game_id not in GAMES:
        raise unknown_value_error(msg("game"), game_id, GAMES)
    return game_id


def info_of(game_id: str) -> GameInfo:
    """Return what lists of games show of one. This imports only the folder's __init__.py."""
    info: GameInfo = _import_part(game_id, "", "INFO")
    return info


def find_game(game_id: object) -> Game[Any]:
    game: Game[Any] = _import_part(checked_id(game_id), "rules", "GAME")
    return game


def pad_ids() -> list[str]:
    """Return every game that can be played with real cards, and so can be in the record."""
    return [*GAMES, OTHER_GAME]


def checked_pad_id(game_id: object) -> str:
    """As `checked_id`, for where the game may have been played with real cards."""
    return OTHER_GAME if game_id == OTHER_GAME else checked_id(game_id)


def find_pad_game(game_id: object) -> Game[Any]:
    game: Game[Any] = _import_part(checked_pad_id(game_id), "rules", "GAME")
    return game


def pad_rules_of(game_id: str) -> "PadRules":
    from game.pad.pad_rules import PadRules

    rules: PadRules | None = _import_part(game_id, "score_pad", "PAD")
    return rules or PadRules()


def layout_of(game_id: str) -> "Layout[Any]":
    layout: Layout[Any] = _import_part(game_id, "layout", "LAYOUT")
    return layout


@cache
def questions_of(game_id: str) -> "list[Question]":
    """Return what a blind player may ask in a game, in the order of the topics."""
    from game.scene.questions.common import BASIC_QUESTIONS
    from game.scene.questions.topics import Topic

    questions = _import_part(game_id, "questions", "QUESTIONS") or BASIC_QUESTIONS
    return [question for topic in Topic for question in questions if question.topic is topic]


def setup_of(game_id: str) -> SetupChoices:
    setup: SetupChoices | None = _import_part(game_id, "setup_choices", "SETUP")
    return setup or SetupChoices()


def lesson_of(game_id: str) -> "Lesson":
    lesson: Lesson = _import_part(game_id, "lesson", "LESSON")
    return lesson


@cache
def player_of(game_id: str) -> "ComputerPlayer[Any] | None":
    """Return a game's computer player or else the default one. A game of luck has none."""
    player: ComputerPlayer[Any] | None = _import_part(game_id, "ai.player", "PLAYER")
    if player or find_game(game_id).is_all_luck:
        return player
    from game.kits.default_player import default_player

    return default_player(find_game(game_id))


@cache
def solver_of(game_id: str) -> "Solver[Any] | None":
    """Return a solitaire's solver or else the default one. Other games have none."""
    if not info_of(game_id).is_solitaire:
        return None
    solver: Solver[Any] | None = _import_part(game_id, "ai.solver", "SOLVER")
    if solver:
        return solver
    from game.kits.default_solver import default_solver

    return default_solver(find_game(game_id))


def has_proved_deals(game_id: str) -> bool:
    """Whether a game has winnable deals. This imports no solver, so the shelf can ask."""
    return info_of(game_id).is_solitaire and setup_of(game_id).has_proved_deals


def has_daily_deals(game_id: str) -> bool:
    return bool(info_of(game_id).daily_preset) or has_proved_deals(game_id)


def auto_moves_of(game_id: str) -> "AutoMoves[Any] | None":
    auto_moves: AutoMoves[Any] | None = _import_part(game_id, "auto_moves", "AUTO_MOVES")
    return auto_moves


def forced_moves_of(game_id: str) -> "ForcedMoves[Any] | None":
    forced_moves: ForcedMoves[Any] | None = _import_part(game_id, "forced_moves", "FORCED_MOVES")
    return forced_moves
