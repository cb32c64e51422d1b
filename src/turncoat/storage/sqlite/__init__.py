"""The default store: one SQLite file, served by one process."""
