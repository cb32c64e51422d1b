"""A finished game, step by step and with its secrets shown."""

from typing import Any

from msgspec import Struct, json

from turncoat.games.events import Fact
from turncoat.games.game import Board, Reveal
from turncoat.games.recording import Recording
from turncoat.games.replay import options_of, replay


class Moment(Struct, frozen=True):
    board: Board
    reveal: Reveal
    log: list[Fact]


class Playback(Struct, frozen=True):
    game: str
    players: list[str]
    options: Any
    frames: list[Moment]


def playback(stored: bytes) -> bytes:
    recording = json.decode(stored, type=Recording)
    frames = [
        Moment(game.board(), game.reveal(), [event.fact for event in events])
        for _, game, events in replay(recording)
    ]
    return json.encode(Playback(recording.game, recording.players, options_of(recording), frames))
