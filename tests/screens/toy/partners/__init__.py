"""Partners, a short pack, moves with a rank and a number, and a fact that outlasts a hand.

Each player calls how many of a rank they hold. A wrong call costs their side one point more than
the last wrong call of the match did, and the fewest points win.
"""
