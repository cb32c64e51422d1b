"""Wire formats: each turns messages into commands, and events into messages."""
