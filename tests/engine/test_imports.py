"""What the contracts for import-linter, in pyproject.toml, cannot say."""

import ast
import re
import sys
from pathlib import Path

import game
from game.games import GAMES, find_game, info_of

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
    names = [name for it in GAMES for name in (it, it.replace("-", "_"), str(info_of(it).name))]
    # These three are everyday words too, so they count only as an id or in an address.
    words = [re.escape(name) for name in names if name.lower() not in ("hearts", "spades", "pairs")]
    pattern = re.compile(rf"\b({'|'.join(words)})\b|[\"'/.](hearts|spades)[\"'/.]|[/.]pairs\b")
    for folder in ("web/ui", "web/store", "game/core", "game/scene", "game/session", "game/family"):
        for file in (ROOT / folder).rglob("*.py"):
            assert not pattern.search(file.read_text(encoding="utf-8")), file


def test_the_public_names_are_the_promised_ones():
    assert game.__all__ == ["IllegalMove", "Match", "choose_move", "hint", "solve"]


def nodes_outside_the_games():
    for folder in ("game", "web"):
        for file in (ROOT / folder).rglob("*.py"):
            if not {ROOT / "game/games", ROOT / "game/kits"} & {*file.parents}:
                for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
                    yield file.relative_to(ROOT).as_posix(), node


def test_no_games_option_is_named_outside_its_folder():
    options = [option for game_id in GAMES for option in find_game(game_id).options]
    names = {option.name for option in options}
    names |= {value for option in options for value in option.values if isinstance(value, str)}
    names -= {"none", "low", "high", "refused", "target"}  # These are everyday words and marks too.
    found = {
        (file, node.value)
        for file, node in nodes_outside_the_games()
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value in names
    }
    assert found == {
        # These are not options, though they are spelled like some.
        ("game/words/english.py", "ranks"),
        ("game/words/english.py", "suits"),
        ("web/store/formats/entry_formats.py", "suits"),
        ("game/family/needs.py", "suits"),
        ("game/learn/basics/cutting.py", "draw"),
        ("game/learn/tricks/circus/perform.py", "shuffled"),
        ("game/learn/tricks/circus/rules.py", "shuffled"),
    }


def test_no_option_is_looked_up_by_a_literal_name_outside_the_games():
    lookup = re.compile(r"\b(options|rules)(\[|\.get\(|\.number\()['\"]")
    lookups = (
        (file, ast.unparse(node))
        for file, node in nodes_outside_the_games()
        if isinstance(node, ast.Subscript | ast.Call)
    )
    assert [found for found in lookups if lookup.search(found[1])] == []


def test_the_screens_reach_nothing_that_lies_behind_the_stores_facade():
    for file, node in nodes_outside_the_games():
        if file.startswith("web/ui") and isinstance(node, ast.Attribute):
            is_private = node.attr.startswith("_") and node.attr not in ("_replace", "__setitem__")
            assert not is_private or ast.unparse(node.value) in ("self", "super()"), (
                file,
                node.attr,
            )
