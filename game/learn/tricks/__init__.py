"""Card tricks: each is done to you, then explained, and then performed by you."""
