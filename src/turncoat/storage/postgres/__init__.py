"""The store of a cluster: one PostgreSQL database, with a lease for each node."""
