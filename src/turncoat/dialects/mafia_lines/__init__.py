"""The `#LINE` protocol of the Mafia port, for its existing clients."""
