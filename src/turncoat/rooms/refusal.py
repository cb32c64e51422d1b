"""Why a room says no. Each dialect words a reason in its own way, or ignores it."""

from typing import Literal

from turncoat.games.rules import Problem

Reason = Literal[
    "malformed",
    "unknown_protocol",
    "unknown_game",
    "unknown_bot",
    "room_not_found",
    "server_full",
    "try_later",
    "too_many_rooms",
    "too_fast",
    "bad_token",
    "bad_name",
    "name_taken",
    "room_full",
    "room_locked",
    "game_started",
    "no_game",
    "already_seated",
    "not_seated",
    "not_host",
    "no_such_player",
    "bad_setup",
    "paused",
    "too_late",
    "illegal_move",
    "cannot_speak",
    "too_long",
    "player_is_here",
    "handover_under_way",
    "no_handover",
    "asked_too_soon",
    "too_few_voters",
    "cannot_vote",
    "muted",
    "barred",
]


class Refused(Exception):
    """The command changed nothing."""

    def __init__(self, reason: Reason, problem: Problem | None = None) -> None:
        super().__init__(reason)
        self.reason: Reason = reason
        self.problem = problem
