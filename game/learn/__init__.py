"""Lessons: the one kind that there is, and the tricks and basics that are not part of a game."""
