"""What one socket may do. The limits on an address, and on everyone, are in `live/quotas.py`."""

MESSAGE_BYTES = 4096
HEAD_BYTES = 32 * 1024
HEADER_LINES = 128
TURN_BYTES = 2048  # Read from one socket between two commits. The rest waits its turn.
UNPARSED_BYTES = 8 * 2**20  # That wait so, from all the sockets of an address.

# Seconds, which the sweep counts.
HANDSHAKE = 10
HTTP_REPLY = 60
NEVER_JOINED = 10 * 60
PING_AFTER = 20
DEAD_AFTER = 45
