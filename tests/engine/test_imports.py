"""What the contracts for import-linter, in pyproject.toml, cannot say."""

import ast
import re
import sys
from pathlib import Path

import game
from game.games import GAMES, find_game

ROOT = Path(__file__).parents[2]


def imports_under(folder):
    files = list((ROOT / folder).rglob("*.py"))
    assert files
    for file in files:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((file, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((file, f"{node.module}.{alias.name}") for alias in node.names)


def test_the_engine_needs_only_the_standard_library():
    allowed = {"game", *sys.stdlib_module_names}
    assert [it for it in imports_under("game") if it[1].split(".")[0] not in allowed] == []


def test_the_rules_have_no_clock_and_no_luck_of_their_own():
    found = [it for it in imports_under("game/games") if it[0].name == "rules.py"]
    assert [it for it in found if re.match(r"(random|time|datetime|os)\b", it[1])] == []


def test_the_screens_never_look_into_a_record():
    for file in (ROOT / "web/ui").rglob("*.py"):
        tree = ast.parse(file.read_text(encoding="utf-8"))
        read = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
        assert not read & {"record", "piles", "face_up"}, file


def test_no_game_is_named_in_the_page_or_the_core():
    names = [
        name for it in GAMES for name in (it, it.replace("-", "_"), str(find_game(it).words.name))
    ]
    # Hearts are also a suit, so only the game's id, in quotes, counts for that one.
    words = [re.escape(name) for name in names if name.lower() != "hearts"]
    pattern = re.compile(rf"\b({'|'.join(words)})\b|[\"'/.]hearts[\"'/.]")
    for folder in ("web/ui", "web/store", "game/core", "game/scene", "game/session", "game/family"):
        for file in (ROOT / folder).rglob("*.py"):
            assert not pattern.search(file.read_text(encoding="utf-8")), file


def test_the_public_names_are_the_promised_ones():
    assert game.__all__ == ["IllegalMove", "Match", "choose_move", "hint", "solve"]
