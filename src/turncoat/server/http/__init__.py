"""Plain HTTP: routes, static files and replays."""
