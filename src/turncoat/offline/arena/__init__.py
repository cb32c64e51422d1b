"""Many games between bots, on all cores."""
