"""A recorded game, step by step and with its secrets shown."""

from typing import Any

from msgspec import Raw, Struct, json

from turncoat.games.events import Events, Fact, Seat
from turncoat.games.game import Board, Reveal
from turncoat.games.judgement import Judgement
from turncoat.games.recording import Recording
from turncoat.games.replay import options_of, replay, rules_of
from turncoat.games.speech import Said
from turncoat.rooms.shifts import StoodIn, movers_among
from turncoat.server.live.accounts import Account

LONGEST_RECORDING = 1_000_000  # Bytes. Only changing votes on purpose makes one this long.
LONGEST_PLAYBACK = 8_000_000
ENTRY_WORK = 50  # Rough microseconds, as an account is charged.
BYTES_PER_WORK = 50
NOT_THEIR_OWN = ("stand_in", "replaced")  # Notes on a move made for a person, and for an agent.


class TooLong(Exception):
    """The game can be downloaded, but not shown."""


class Thought(Struct, frozen=True):
    """The private reasoning in an entry's notes. A room's recordings have none."""

    seat: int
    reasoning: str
    after: int


class Moment(Struct, frozen=True):
    board: Board
    reveal: Reveal
    log: list[Fact]  # Since the moment before, as is the talk.
    talk: list[Said | Thought]  # Placed among the facts of this moment's log.
    stood_in: list[StoodIn]


class Playback(Struct, frozen=True):
    game: str
    players: list[str]
    options: Any
    frames: list[Raw]  # Moments.
    judged: list[Judgement]


async def playback(
    stored: bytes, account: Account, *, limited: bool = True, names: list[str] | None = None
) -> bytes:
    """A moment as each phase opens, and one at the end, made in the account's turns.

    A board can be 20 kB and a phase can have 1,000 moves, so there is no moment for each move.
    `names` are shown in place of the recording's.
    """
    if limited and len(stored) > LONGEST_RECORDING:
        raise TooLong
    recording = json.decode(stored, type=Recording)
    names = names or recording.players
    account.work += len(stored) // BYTES_PER_WORK
    frames: list[Raw] = []
    log: list[Fact] = []
    talk: list[Said | Thought] = []
    stood_in: list[StoodIn] = []
    stand_ins: set[Seat] = set()  # The seats whose last move was a stand-in's.
    awaited: list[Seat] = []
    happened: Events = []
    step, size = None, 0
    for number, (entry, game, events) in enumerate(replay(recording)):
        if entry and entry.say and entry.seat is not None:
            talk.append(Said(entry.seat, names[entry.seat], entry.say, game.step, after=len(log)))
        if entry and entry.notes and entry.notes.get("reasoning") and entry.seat is not None:
            talk.append(Thought(entry.seat, str(entry.notes["reasoning"]), len(log)))
        if entry and entry.move_on:
            stand_ins.difference_update(awaited)
        elif entry and entry.move is not None and entry.seat is not None:
            is_stand_in = entry.notes and any(map(entry.notes.get, NOT_THEIR_OWN))
            (stand_ins.add if is_stand_in else stand_ins.discard)(entry.seat)
        awaited = list(game.awaited()) if stand_ins else []
        for index, event in enumerate(events, len(log)):
            if movers := movers_among(stand_ins, event):
                stood_in.append(StoodIn(index, movers))
        happened += events
        log += [event.fact for event in events]
        if game.step != step or number == len(recording.moves):
            frame = json.encode(Moment(game.board(), game.reveal(), log, talk, stood_in))
            frames.append(Raw(frame))
            step, size, log, talk, stood_in = game.step, size + len(frame), [], [], []
            account.work += len(frame) // BYTES_PER_WORK
            if limited and size > LONGEST_PLAYBACK:
                raise TooLong
        account.work += ENTRY_WORK
        await account.wait_for_turn()
    options, judged = options_of(recording), rules_of(recording).judge(happened)
    return json.encode(Playback(recording.game, names, options, frames, judged))
