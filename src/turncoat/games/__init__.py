"""The rules of each game: a state and a move give events. Nothing here does I/O."""
