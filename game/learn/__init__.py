"""Lessons: their common form, and the tricks and basics, which belong to no game."""
