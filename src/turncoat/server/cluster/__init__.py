"""Many nodes on one PostgreSQL database.

    client -> relay -> uplink ==TLS==> downlink -> guest -> session -> room

The node that has a client's socket only relays it. The session runs as a guest of the node that
owns the room, which may be the same one. A relay starts at its own node and follows referrals.
It keeps its guest's bookmark and the messages not yet handled, so it can start again anywhere.
"""
