"""Who sits where, who may do what, and when a table stops waiting."""
