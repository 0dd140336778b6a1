"""The lists of winnable deals in a solitaire's deal_numbers.py, which tools/grade.py writes."""

import re
from collections.abc import Mapping, Sequence


def by_grade(text: str, rules: str) -> Mapping[str, Sequence[int]]:
    """Each list in the text starts a line with its rules and its grade: "book, easy: 3 4 6"."""
    lists = re.findall(rf"^{re.escape(rules)}, (\w+):([\d\s]+)", text, re.MULTILINE)
    return {grade: tuple(map(int, numbers.split())) for grade, numbers in lists}
