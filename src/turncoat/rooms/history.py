"""What has happened in a room since its game was dealt. It is stored in chunks."""

from collections.abc import Iterable
from itertools import accumulate
from typing import Generic, Literal, Self

from msgspec import Struct, json
from msgspec.structs import replace

from turncoat.games.events import Audience, Event, F_co, Fact, M_co, Move, Play, Seat
from turncoat.games.recording import Entry, Recording
from turncoat.games.speech import Said, heard_by
from turncoat.rooms.record import Player

CHAT_KEPT = 100
TALK_BYTES = 250_000  # Of talk in one recording: about 3,000 lines, and a quarter of its limit.
PLAYS_PER_LINE = 10  # A long line of chat takes as many bytes as this many plays, or more.


class Chat(Struct, frozen=True, array_like=True):
    said: Said
    audience: Audience
    handle: str
    number: int = 0  # Among all the room's lines. Unlike an index, it survives trimming.
    events: int = 0  # How many came before it.
    plays: int | None = None  # How many came before it, or None if it is not for the recording.

    def entry(self) -> Entry:
        return Entry(self.said.seat, say=self.said.speech)


def for_recording(lines: Iterable[Chat]) -> list[Chat]:
    """The lines that a recording takes, from the first for as long as they fit."""
    talk = sorted((line for line in lines if line.plays is not None), key=lambda line: line.number)
    sizes = accumulate(len(json.encode(line.entry())) for line in talk)
    return [line for line, size in zip(talk, sizes, strict=True) if size <= TALK_BYTES]


class Notice(Struct, frozen=True):
    """A coming or going. It is told, but not stored."""

    kind: Literal["join", "part", "connected", "disconnected"]
    player: Player


class HandedOver(Struct, frozen=True):
    """The spectator who asked for a seat has it, with this token."""

    spectator: int
    player: Player
    token: str


News = Event[Fact] | Chat | Notice | HandedOver


class HistoryChunk(Struct, Generic[F_co, M_co], omit_defaults=True):
    events: list[Event[F_co]] = []
    plays: list[Play[M_co]] = []
    chat: list[Chat] = []
    opening: Recording | None = None  # The players, options and deal, with no moves yet.
    rewind: tuple[int, int] | None = None  # How many of the earlier events and plays still stand.
    trimmed: list[Chat] = []  # No longer shown in the room, but kept for the recording.

    def cut_back(self, events: int, plays: int) -> None:
        """Keep that many. Talk from among the erased events now follows the last that stays."""
        del self.events[events:], self.plays[plays:]
        for index in reversed(range(len(self.chat))):
            if self.chat[index].events <= events:
                break
            self.chat[index] = replace(self.chat[index], events=events)

    def extend(self, later: Self) -> None:
        if later.rewind is not None:
            self.cut_back(*later.rewind)
        self.events += later.events
        self.plays += later.plays
        self.chat += later.chat
        self.opening = later.opening or self.opening
        self.trimmed += later.trimmed

    def heard_by(self: "HistoryChunk[Fact, Move]", seat: Seat | None, known: int) -> list[Said]:
        """The chat that reached a seat whose log has `known` facts."""
        talk = [(line.said, line.audience, line.events) for line in self.chat]
        return heard_by(seat, talk, self.events, known)


class History(Struct):
    """The whole, and how much of it the store has."""

    whole: HistoryChunk[Fact, Move]
    stored: tuple[int, int, int] | None = None  # None when the store must start afresh.
    stored_plays: int = 0
    # By the hash of each state that the game was in: how many events and plays had led to it.
    states: dict[int, tuple[int, int]] = {}
    rewound: bool = False  # The store has plays that have since been erased.
    erased: int = 0  # How many such plays it has gathered since it last started afresh.

    def keep(self, chat: Chat) -> None:
        """Bound each channel on its own, or lost lines would tell that a secret one is busy."""
        self.whole.chat.append(chat)
        channel = chat.said.speech.channel
        lines = [line for line in self.whole.chat if line.said.speech.channel == channel]
        if len(lines) >= 2 * CHAT_KEPT:
            dropped = {id(line) for line in lines[:-CHAT_KEPT]}
            self.whole.chat = [line for line in self.whole.chat if id(line) not in dropped]
            self.whole.trimmed = for_recording([*self.whole.trimmed, *lines[:-CHAT_KEPT]])
            self.stored = None

    def lengths(self) -> tuple[int, int]:
        """How many events and plays there are."""
        return len(self.whole.events), len(self.whole.plays)

    def erase_circle(self, state: int) -> None:
        """If the game has been in this state before, forget what has happened since."""
        events, plays = self.states.setdefault(state, self.lengths())
        self.whole.cut_back(events, plays)
        while next(reversed(self.states)) != state:
            self.states.popitem()
        if plays < self.stored_plays:
            self._rewind(events, plays)

    def _rewind(self, events: int, plays: int) -> None:
        """Starting afresh writes the whole, so it waits until the store has as much waste."""
        self.erased += self.stored_plays - plays
        self.stored_plays, self.rewound = plays, True
        size = CHAT_KEPT + len(self.whole.plays) + PLAYS_PER_LINE * len(self.whole.chat)
        if self.stored is None or self.erased > size:
            self.stored, self.erased = None, 0
        else:
            self.stored = events, plays, self.stored[2]

    def mark_stored(self) -> None:
        self.stored_plays, self.rewound = len(self.whole.plays), False
        self.stored = len(self.whole.events), len(self.whole.plays), len(self.whole.chat)

    def unstored_plays(self) -> int:
        return len(self.whole.plays) - self.stored_plays

    def unstored(self) -> HistoryChunk[Fact, Move]:
        if self.stored is None:
            return self.whole
        whole, (events, plays, chat) = self.whole, self.stored
        chunk = HistoryChunk(whole.events[events:], whole.plays[plays:], whole.chat[chat:])
        if self.rewound:
            chunk.rewind = events, plays
        return chunk
