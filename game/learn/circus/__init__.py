"""The Circus Card Trick."""
