"""A whole game in one folder: each lays a card from a hand of three, and the highest wins."""
