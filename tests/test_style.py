"""The habits of plain code that ruff cannot check."""

import re
from pathlib import Path

import pytest

from tools import check_style

ROOT = Path(__file__).parents[1]
DENSE = """
def dense(seats: list[int], is_new: bool, last: int) -> None:
    print([it for it in seats])
    print([last] * is_new)
    print(sum(seat > 0 for seat in seats))
    print("some" if seats[1:] else "one")
    print(0 <= last <= (count := len(seats)), count)
    print([seat for seat in seats if is_new], last * 2)
"""


@pytest.mark.slow
def test_the_source_has_no_vague_names_and_no_arithmetic_on_truth_values(monkeypatch):
    monkeypatch.chdir(ROOT)
    assert check_style.faults() == []


@pytest.mark.slow
def test_each_kind_of_fault_is_found(tmp_path):
    (file := tmp_path / "dense.py").write_text(DENSE)
    assert [fault.split(":")[1] for fault in check_style.faults([str(file)])] == [*"34567"]


def test_colours_come_from_the_tokens():
    files = [
        ROOT / "index.html",
        *(ROOT / "web").glob("s*/**/*.*"),
        *(ROOT / "web/ui").rglob("*.py"),
    ]
    found = {
        colour
        for file in files
        if file.suffix != ".pyc" and file.name not in ("0-tokens.css", "tokens.py")
        for colour in re.findall(r"#(?:[0-9a-fA-F]{3,4}){1,2}\b|rgba?\(\d", file.read_text("utf-8"))
    }
    assert found == {"#44F", "#FC4"}  # The published court cards have these, and we replace them.


def test_every_token_that_is_used_is_defined():
    sheets = "".join(file.read_text("utf-8") for file in (ROOT / "web/static/css").glob("*.css"))
    code = "".join(file.read_text("utf-8") for file in (ROOT / "web").rglob("*.py"))
    used = set(re.findall(r"var\((--[\w-]+)\)", sheets))
    assert used - set(re.findall(r"(--[\w-]+):", sheets + code)) == set()
