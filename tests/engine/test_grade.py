"""The program that writes the solitaires' lists of winnable deals."""

import runpy
import sys

import pytest

from game.games.aces_up.ai import winnable
from game.search.grades import by_grade
from tools import grade, grade_aces_up, grade_klondike

NAMES = {
    "klondike": list(grade_klondike.LISTS),
    "aces-up": list(dict.fromkeys(map(winnable.mix_name, grade_aces_up.mixes()))),
}


@pytest.mark.parametrize("game_id", grade.GRADERS)
def test_the_committed_file_is_in_the_form_that_the_command_writes(game_id):
    path = grade.path_of(game_id)
    numbers = runpy.run_path(str(path))["NUMBERS"]
    lists = [(name, by_grade(numbers, name)) for name in NAMES[game_id]]
    assert grade.source(game_id, lists) == path.read_text(encoding="utf-8")


def test_the_command_writes_lists_that_the_game_can_read(monkeypatch, tmp_path):
    monkeypatch.setattr(grade, "path_of", lambda game_id: tmp_path / "deal_numbers.py")
    monkeypatch.setattr(grade_aces_up, "IN_A_GRADE", 2)
    monkeypatch.setattr(grade_aces_up, "WITH_ACES_ONLY", 1)
    monkeypatch.setattr(sys, "argv", ["grade", "aces-up"])
    grade.main()
    numbers = runpy.run_path(str(tmp_path / "deal_numbers.py"))["NUMBERS"]
    for name in NAMES["aces-up"]:
        sizes = {grade: len(deals) for grade, deals in by_grade(numbers, name).items()}
        assert sizes == dict.fromkeys(["easy", "medium", "hard"], 1 if "aces_only" in name else 2)
