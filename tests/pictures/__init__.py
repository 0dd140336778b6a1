"""Screenshots of every screen, for people to judge. They are no test, and nothing compares them."""
