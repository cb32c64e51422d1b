"""Simulated players for each protocol. They know a server only by its ports on 127.0.0.1."""
