"""Sockets: listeners, handshakes, WebSocket connections, origins and their limits."""
