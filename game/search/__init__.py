"""What the computer players and solvers of all games share."""

from game.search.roles import Chores, Foregone, Player, Prover, Solver
from game.search.thinking import LEVELS, Advice, Budget, Dice, Level, Solution, Thinking, at_once
