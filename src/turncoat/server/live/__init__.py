"""The rooms in memory, the outbox that stores their changes, and the pool that runs their bots."""
