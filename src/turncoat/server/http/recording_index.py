"""A file's games, checked and listed, so that any one can be opened without reading the rest."""

from collections.abc import Callable
from typing import IO, TextIO

from msgspec import Struct, json

from turncoat.games.game import Outcome
from turncoat.games.recording import Recording
from turncoat.games.replay import BadRecording, options_of, replay, rules_of
from turncoat.offline.reader import recordings_and_faults


class Listed(Struct, frozen=True):
    number: int  # From 1, as `turncoat replay` counts.
    game: str = ""
    players: list[str] = []  # In a tournament's games, the agents.
    outcome: Outcome | None = None
    speeches: int = 0
    thoughts: int = 0
    theme: str = ""  # The neutral one, if the game was played in it.
    fault: str = ""  # Why it cannot be opened.


def listed(number: int, recording: Recording) -> Listed:
    *_, (_, game, _) = replay(recording)
    agents, players = recording.notes.get("agents"), recording.players
    if isinstance(agents, list) and len(agents) == len(players):
        players = [f"{name} ({agent!s:.100})" for name, agent in zip(players, agents, strict=True)]
    speeches = sum(entry.say is not None for entry in recording.moves)
    thoughts = sum(bool((entry.notes or {}).get("reasoning")) for entry in recording.moves)
    neutral = rules_of(recording).neutral
    theme = neutral.name if neutral and neutral.is_chosen(options_of(recording)) else ""
    return Listed(number, recording.game, players, game.outcome, speeches, thoughts, theme)


class RecordingIndex:
    """A file may be larger than memory, or a pipe, so the games are copied to `scratch`."""

    def __init__(self, file: TextIO, scratch: IO[bytes], on_game: Callable[[int], None]) -> None:
        self.scratch = scratch
        self.games: list[Listed] = []
        self.places: dict[int, int] = {}  # In `scratch`, by number.
        for number, (line, found) in enumerate(recordings_and_faults(file), 1):
            on_game(number)
            if isinstance(found, BadRecording):
                self.games.append(Listed(number, fault=str(found)[:500]))
                continue
            try:
                self.games.append(listed(number, found))
            except BadRecording as error:
                self.games.append(Listed(number, fault=f"line {line}: {error}"[:500]))
            else:
                self.places[number] = scratch.tell()
                scratch.write(json.encode(found) + b"\n")
        if not self.places:
            raise BadRecording(self.games[0].fault if self.games else "the file holds no game")

    def recording(self, number: int) -> bytes:
        self.scratch.seek(self.places[number])
        return self.scratch.readline()
