"""Rare changes that read all stored data, build the new state and write the difference."""
