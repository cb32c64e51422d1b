"""Seat a bot at a live table, over the native protocol."""
