"""Draw a whole match that agrees with what one seat knows, for search."""
