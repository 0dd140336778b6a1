"""The hints, which see only the face-up cards, and the solver, which also sees the stock."""
