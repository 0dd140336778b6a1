"""A match being played by people at one device: `step(session, intent) -> session, effects`."""
