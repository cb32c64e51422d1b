"""Hunt for cheap tricks that beat the default bots, and for tells that give their roles away."""
