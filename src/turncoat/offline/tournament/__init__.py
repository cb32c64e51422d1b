"""Agents of any kind play many games, seat by seat, and are rated."""
