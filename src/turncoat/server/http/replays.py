"""A finished game, step by step and with its secrets shown."""

from typing import Any

from msgspec import Raw, Struct, json

from turncoat.games.events import Fact
from turncoat.games.game import Board, Reveal
from turncoat.games.recording import Recording
from turncoat.games.replay import options_of, replay
from turncoat.server.live.accounts import Account

LONGEST_RECORDING = 1_000_000  # Bytes. Only changing votes on purpose makes one this long.
LONGEST_PLAYBACK = 8_000_000
ENTRY_WORK = 50  # Rough microseconds, as an account is charged.
BYTES_PER_WORK = 50


class TooLong(Exception):
    """The game can be downloaded, but not shown."""


class Moment(Struct, frozen=True):
    board: Board
    reveal: Reveal
    log: list[Fact]


class Playback(Struct, frozen=True):
    game: str
    players: list[str]
    options: Any
    frames: list[Raw]  # Moments.


async def playback(stored: bytes, account: Account) -> bytes:
    """A moment as each phase opens, and one at the end, made in the account's turns.

    A board can be 20 kB and a phase can have 1,000 moves, so there is no moment for each move.
    """
    if len(stored) > LONGEST_RECORDING:
        raise TooLong
    recording = json.decode(stored, type=Recording)
    account.work += len(stored) // BYTES_PER_WORK
    frames: list[Raw] = []
    log: list[Fact] = []
    step, size = None, 0
    for number, (_, game, events) in enumerate(replay(recording)):
        log += [event.fact for event in events]
        if game.step != step or number == len(recording.moves):
            frame = json.encode(Moment(game.board(), game.reveal(), log))
            frames.append(Raw(frame))
            step, size, log = game.step, size + len(frame), []
            account.work += len(frame) // BYTES_PER_WORK
            if size > LONGEST_PLAYBACK:
                raise TooLong
        account.work += ENTRY_WORK
        await account.wait_for_turn()
    return json.encode(Playback(recording.game, recording.players, options_of(recording), frames))
