"""Many nodes on one PostgreSQL database.

    client -> Relay -> Uplink ==TLS==> Downlink -> RemoteSession -> room

A client may connect to any node, but a room is in the memory of only one, its owner. So the node
with the socket relays the client's messages, and the session runs at the owner, which may be the
same node. A relay asks its own node first, and is referred to the owner if that is another.

An owner can die at any moment. The relay therefore keeps what a new one needs to carry on: a
cursor that says how much the client has been told, and the messages that are not yet confirmed.
"""
