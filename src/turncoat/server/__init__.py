"""Sockets, clocks and commits around the rooms."""
