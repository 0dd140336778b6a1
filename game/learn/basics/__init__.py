"""What everyone does with a pack: deal it, shuffle it and cut it."""
