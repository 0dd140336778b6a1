"""Two packs for exactly two players: each lays two cards, and the higher total wins."""
