"""One game, played in this process."""

from collections.abc import Mapping, Sequence
from copy import copy
from hashlib import blake2b
from numbers import Integral
from secrets import token_bytes
from typing import Any, Self

import msgspec

from turncoat.bots.bot import Turn
from turncoat.games.catalogue import GAMES
from turncoat.games.chance import SEED_BYTES
from turncoat.games.events import Events, Fact, Move, Seat, known_to
from turncoat.games.game import IllegalMove, Outcome, View
from turncoat.games.recording import Entry, Recording
from turncoat.games.replay import options_of, replay
from turncoat.games.rules import BadSetup, Deal, Setup
from turncoat.games.speech import Said, Speech, Utterance, check_speech, heard_by

NAMES = (
    *("Ada", "Ben", "Cleo", "Dev", "Eva", "Finn", "Gus", "Hana", "Ivo", "Jo"),
    *("Kai", "Lena", "Milo", "Nia", "Omar", "Pia", "Quin", "Rosa", "Sam", "Tess"),
)


class Match:
    """A game with its log and its talk. It knows every secret, so give an agent only a `turn`.

    `players` is a number or a list of names. What `deal` does not give outright is drawn from
    `seed`, or at random. Further keywords are the game's options, over those of the preset.
    """

    def __init__(
        self,
        game: str,
        players: int | Sequence[str],
        *,
        seed: int | None = None,
        deal: Deal | Mapping[str, Any] | None = None,
        preset: str | None = None,
        **options: Any,
    ) -> None:
        if game not in GAMES:
            raise BadSetup("unknown_game", f"no game {game!r}; there are: {', '.join(GAMES)}")
        self.rules = GAMES[game]
        if isinstance(players, Integral):  # Such as NumPy's, which are no `int`.
            players = int(players)
        count = players if isinstance(players, int) else len(players)
        self.options = self.rules.playable(count, Setup(preset, msgspec.to_builtins(options)))
        self.names = NAMES[:count] if isinstance(players, int) else tuple(players)
        try:
            self.deal = seeded(msgspec.convert(deal or {}, self.rules.deal), seed)
        except msgspec.ValidationError as error:
            raise BadSetup("bad_deal", f"bad deal: {error}") from None
        self.game, self.events = self.rules.start(count, self.options, self.deal)
        self._entries: list[Entry] = []
        self._talk: list[Utterance] = []
        self._logs: dict[Seat | None, tuple[int, tuple[Fact, ...]]] = {}
        self._chats: dict[Seat | None, tuple[int, tuple[Said, ...]]] = {}

    @classmethod
    def from_recording(cls, recording: Recording) -> Self:
        """The match as it stands after a recording's last move, or BadRecording."""
        options = msgspec.to_builtins(options_of(recording))
        match = cls(recording.game, recording.players, **options)
        match.events = []
        for entry, game, events in replay(recording):
            match.game = game
            match.events += events
            if entry and entry.say and entry.seat is not None:
                match._hear(entry.seat, entry.say)
                match._entries[-1] = entry
            elif entry:
                match._entries.append(entry)
        match.deal = msgspec.convert(recording.deal, match.rules.deal)
        return match

    @property
    def seats(self) -> range:
        return range(len(self.names))

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome

    def awaited(self) -> Sequence[Seat]:
        """Who must move before the game goes on. In a Mafia night this is a secret."""
        return self.game.awaited()

    def legal_moves(self, seat: Seat) -> Sequence[Move]:
        return self.game.legal_moves(seat)

    def claims(self, seat: Seat) -> Sequence[Move]:
        return self.game.claims(seat)

    def side(self, seat: Seat) -> str:
        return self.game.side(seat)

    def apply(self, seat: Seat, move: Move) -> Events:
        """Make a move or a claim, or raise IllegalMove and change nothing."""
        if not 0 <= seat < len(self.names):
            raise IllegalMove(f"there is no seat {seat}")
        events = self.game.apply(seat, move)
        self.events += events
        self._entries.append(Entry(seat, move))
        return events

    def move_on(self) -> Events:
        """End the phase without those who are awaited, as a timer does."""
        if self.outcome:
            raise IllegalMove("the game is over")
        events = self.game.move_on()
        self.events += events
        self._entries.append(Entry(move_on=True))
        return events

    def say(self, seat: Seat, speech: Speech | str) -> None:
        """Speak, or raise IllegalMove. Plain text goes to the table, and blank text nowhere."""
        if isinstance(speech, str):
            speech = Speech(speech)
        if check_speech(speech, self.game.channels(seat) if seat in self.seats else ()):
            self._hear(seat, speech)

    def _hear(self, seat: Seat, speech: Speech) -> None:
        audience = self.game.channels(seat)[speech.channel]
        self._talk.append(
            (Said(seat, self.names[seat], speech, self.game.step), audience, len(self.events))
        )
        self._entries.append(Entry(seat, say=speech))

    def annotate(self, **notes: Any) -> None:
        """Keep notes with the last move or speech, in the recording. No seat is shown them."""
        if not self._entries:
            raise ValueError("nothing has been played or said yet")
        last = self._entries[-1]
        self._entries[-1] = msgspec.structs.replace(last, notes=(last.notes or {}) | notes)

    def view(self, seat: Seat | None = None) -> View:
        """The board, and what a seat knows beyond it. With no seat, a spectator's."""
        return self.game.view(seat)

    def log(self, seat: Seat | None = None) -> tuple[Fact, ...]:
        read, log = self._logs.get(seat, (0, ()))
        log += tuple(known_to(seat, self.events[read:]))
        self._logs[seat] = len(self.events), log
        return log

    def chat(self, seat: Seat | None = None) -> tuple[Said, ...]:
        read, chat = self._chats.get(seat, (0, ()))
        if read < len(self._talk):
            chat += tuple(heard_by(seat, self._talk[read:], self.events, len(self.log(seat))))
            self._chats[seat] = len(self._talk), chat
        return chat

    def turn(self, seat: Seat) -> Turn:
        """All that a seat may know, as a bot gets it."""
        if not 0 <= seat < len(self.names):  # -1 would get the last seat's secrets, but no log.
            raise ValueError(f"the seats are 0 to {len(self.names) - 1}, not {seat}")
        log, chat = self.log(seat), self.chat(seat)
        return Turn.at(self.game, seat, name=self.rules.name, names=self.names, log=log, chat=chat)

    def copy(self) -> Self:
        """A match that goes its own way from here, with the same secrets and shuffles ahead."""
        twin = copy(self)
        twin.game, twin.events = self.game.copy(), self.events.copy()
        twin._entries, twin._talk = self._entries.copy(), self._talk.copy()
        twin._logs, twin._chats = self._logs.copy(), self._chats.copy()
        return twin

    def __getstate__(self) -> dict[str, Any]:
        """Rules hold functions that cannot be pickled, so they go by name."""
        return vars(self) | {"rules": self.rules.name}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, rules=GAMES[state["rules"]])

    def recording(self, **notes: Any) -> Recording:
        """The game so far, with its secrets. Keywords become its `notes`."""
        return Recording(
            format=2 if any(entry.notes is not None for entry in self._entries) else 1,
            game=self.rules.name,
            players=list(self.names),
            options=self.options,
            deal=self.deal,
            moves=self._entries.copy(),
            outcome=self.outcome,
            notes=notes,
        )


def seeded(deal: Deal, seed: int | None) -> Deal:
    if seed is not None:
        secret = blake2b(str(seed).encode(), digest_size=SEED_BYTES).digest()
        return msgspec.structs.replace(deal, seed=secret)
    return deal if deal.seed else msgspec.structs.replace(deal, seed=token_bytes(SEED_BYTES))
