"""Games played in this process, with no server: matches, the referee, recordings and the arena."""
