"""The program that writes the solitaires' stocks and almanacs."""

import gzip
import runpy
import sys
from datetime import date

import pytest

from game.games import find_game, solver_of
from game.search.grades import GRADES, lists_in
from game.winnable import Proof
from tools import grade


@pytest.mark.parametrize("part", grade.PARTS)
@pytest.mark.parametrize("game_id", grade.SLOW)
def test_the_committed_file_is_in_the_form_that_the_command_writes(game_id, part):
    game, path = find_game(game_id), grade.path_of(game_id, part)
    text = runpy.run_path(str(path))[grade.PARTS[part][2]]
    mixes = grade.proved_under(game, grade.mixes(game) if part == "stock" else grade.SLOW[game_id])
    lists = [(mix, lists_in(text, mix)) for mix in mixes]
    assert grade.source(game_id, part, lists) == path.read_text(encoding="utf-8")
    assert {tuple(it) for _, it in lists} == {GRADES if part == "stock" else tuple(grade.MONTHS)}


def test_all_the_shipped_deals_are_a_small_download():
    paths = [grade.path_of(game_id, part) for game_id in grade.SLOW for part in grade.PARTS]
    paths += {path.with_name("early_days.py") for path in paths}
    assert sum(len(gzip.compress(path.read_bytes())) for path in paths) < 25_000


@pytest.mark.parametrize("game_id", grade.SLOW)
def test_the_command_writes_the_stock_that_is_committed(game_id, monkeypatch, tmp_path):
    game = find_game(game_id)
    book = game.presets["book"]
    monkeypatch.setattr(grade, "path_of", lambda game_id, part: tmp_path / "stock.py")
    monkeypatch.setattr(grade, "mixes", lambda game: [book])
    monkeypatch.setattr(grade, "FOR_A_PRESET", 1)
    monkeypatch.setattr(sys, "argv", ["grade", game_id, "stock"])
    grade.main()
    written = lists_in(runpy.run_path(str(tmp_path / "stock.py"))["NUMBERS"], "book")
    assert written == {name: seeds[:1] for name, seeds in solver_of(game_id).deals(book).items()}


@pytest.mark.parametrize("game_id", grade.SLOW)
def test_an_almanac_says_what_the_search_finds(game_id):
    game = find_game(game_id)
    for mix, rules in grade.proved_under(game, grade.SLOW[game_id]).items():
        month = lists_in(solver_of(game_id).prover.almanac, mix)["2028-02"]
        assert len(month) == 29
        short = sorted(month)[9]  # a long search would prove no more
        assert grade.passed_over(game, rules, date(2028, 2, month.index(short) + 1)) == short


def test_a_line_that_does_not_win_is_not_stocked():
    game = find_game("klondike")
    with pytest.raises(AssertionError, match="does not win"):
        grade.replayed(game, game.presets["book"], Proof(7, "easy", ("draw",)))
