"""The grades of winnable deals."""

GRADES = ("easy", "medium", "hard")
GRADING_GAMES = 12  # A casual player plays a deal this many times to grade it.
