"""A solitaire with no solver, no options and one preset: turn each card, and put it away."""
