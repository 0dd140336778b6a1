"""Written by tools/lengths.py: the median minutes of 101 deals, at normal speed."""

from game.core import Value

# By the number of players, and then by `short_game`.
MINUTES: dict[int, dict[Value, int]] = {
    2: {0: 20, 10: 1, 25: 1, 50: 2, 100: 4},
    3: {0: 15, 10: 1, 25: 1, 50: 3, 100: 5},
}
