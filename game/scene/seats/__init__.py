"""Where the players sit on the felt, and what their name plates show."""
