"""Snapshots and histories of rooms, as opaque bytes."""
