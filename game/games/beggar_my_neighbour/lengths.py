"""Written by tools/lengths.py: the median minutes of 101 deals, at normal speed."""

from game.core import Value

# By the number of players, and then by `short_game`.
MINUTES: dict[int, dict[Value, int]] = {
    2: {0: 4, 5: 1, 10: 2, 20: 3, 50: 4},
    3: {0: 6, 5: 1, 10: 2, 20: 4, 50: 6},
    4: {0: 8, 5: 1, 10: 2, 20: 4, 50: 8},
    5: {0: 9, 5: 1, 10: 2, 20: 4, 50: 9},
    6: {0: 10, 5: 1, 10: 2, 20: 4, 50: 9},
    7: {0: 9, 5: 1, 10: 2, 20: 4, 50: 9},
    8: {0: 11, 5: 1, 10: 2, 20: 4, 50: 9},
}
