"""What the computer players and solvers of all games share."""
