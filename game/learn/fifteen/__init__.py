"""The Fifteen Card Trick."""
