"""The people who play, their games and results, and the rules for counting them."""
