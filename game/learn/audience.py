"""Whom a trick is performed for."""

from game.learn.script import Beat, Picture, Steps

COMPUTER = "Robin"
FRIEND = "Your friend"


def choose_spectator(picture: Picture) -> Steps[str]:
    words = (
        f"Your turn to be the magician! Practise on {COMPUTER}, the computer, or amaze a friend."
    )
    pick = yield Beat(words, picture, {"computer": f"For {COMPUTER}", "friend": "For a friend"})
    return COMPUTER if pick == "computer" else FRIEND
