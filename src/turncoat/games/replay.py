"""Take a recording through the rules, step by step."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from math import inf
from typing import Any

import msgspec

from turncoat.games.catalogue import GAMES
from turncoat.games.events import Events
from turncoat.games.game import Game, IllegalClaim, IllegalMove, Outcome
from turncoat.games.recording import FORMATS, Entry, Recording
from turncoat.games.rules import Options, Rules, Setup
from turncoat.games.speech import check_speech

REFUSALS = (ValueError, msgspec.ValidationError)


class BadRecording(ValueError):
    """The recording is not of a game that the rules allow."""


class IllegalEntry(BadRecording):
    """The first entry of `moves` that the rules refuse. They are numbered from 1."""

    def __init__(self, number: int, entry: Entry, why: str) -> None:
        written = msgspec.json.encode(entry).decode()
        super().__init__(f"move {number} is illegal: {written[:200]}: {why}")
        self.number = number
        self.entry = entry


def replay(recording: Recording) -> Iterator[tuple[Entry | None, Game, Events]]:
    """Yield the deal, with no entry, and then each entry with its move in the game's own type.

    The game is one object that each step changes: copy it to keep a moment.
    """
    rules = rules_of(recording)
    players, options = len(recording.players), options_of(recording)
    try:
        game, events = rules.start(players, options, msgspec.convert(recording.deal, rules.deal))
    except REFUSALS as error:
        raise BadRecording(f"bad deal: {error}") from None
    game.lift_limits()
    yield None, game, events

    for number, written in enumerate(recording.moves, 1):
        try:
            entry, events = take(written, game, rules, players)
        except REFUSALS as error:
            raise IllegalEntry(number, written, str(error)) from None
        yield entry, game, events

    if recording.outcome not in (None, game.outcome):
        said, real = tell(recording.outcome), tell(game.outcome)
        raise BadRecording(f"the recorded outcome is {said}, but the moves lead to {real}")


def check(recording: Recording) -> None:
    for _ in replay(recording):
        pass


def rules_of(recording: Recording) -> Rules:
    if recording.format not in FORMATS:
        known = f"this release reads 1 to {FORMATS[-1]}"
        raise BadRecording(f"format {recording.format} is unknown; {known}")
    if recording.game not in GAMES:
        raise BadRecording(f"no game {recording.game[:40]!r}; there are: {', '.join(GAMES)}")
    return GAMES[recording.game]


def options_of(recording: Recording) -> Options:
    """What it leaves out has the option's own default, never a preset's, which may be retuned."""
    rules, players = rules_of(recording), len(recording.players)
    try:
        options = msgspec.convert(recording.options, type(rules.options(players, Setup())))
        return rules.playable(players, Setup(changes=msgspec.to_builtins(options)))
    except REFUSALS as error:
        raise BadRecording(f"bad set-up: {error}") from None


def take(entry: Entry, game: Game, rules: Rules, players: int) -> tuple[Entry, Events]:
    if (entry.move is not None) + (entry.say is not None) + entry.move_on != 1:
        raise IllegalMove("an entry has exactly one of move, say and move_on")
    if game.outcome and not entry.say:
        raise IllegalMove("the game is over")
    if entry.move_on:
        return entry, game.move_on()
    if entry.seat is None or not 0 <= entry.seat < players:
        raise IllegalMove(f"the seats are 0 to {players - 1}")
    if entry.say:
        # Format 1 puts no limit on a speech's length, and may hold blank ones.
        check_speech(entry.say, game.channels(entry.seat), longest=inf)
        return entry, []
    move = typed_move(rules.name, entry.move)
    try:
        return Entry(entry.seat, move, notes=entry.notes), game.apply(entry.seat, move)
    except IllegalClaim:
        raise
    except IllegalMove:
        raise IllegalMove(instead(game, entry.seat)) from None


def typed_move(game: str, written: Any) -> Any:
    return decoder(game).decode(msgspec.json.encode(written))


def with_typed_moves(recording: Recording) -> Recording:
    """What is no move of its game stays as it was written, for `replay` to name."""
    entries = recording.moves.copy()
    for number, entry in enumerate(entries):
        if entry.move is not None and recording.game in GAMES:
            with suppress(msgspec.ValidationError):
                move = typed_move(recording.game, entry.move)
                entries[number] = msgspec.structs.replace(entry, move=move)
    return msgspec.structs.replace(recording, moves=entries)


@cache
def decoder(game: str) -> msgspec.json.Decoder[Any]:
    """`convert` would work out the union of moves afresh each time, which is most of a replay."""
    return msgspec.json.Decoder(GAMES[game].move)


def instead(game: Game, seat: int) -> str:
    """What the rules were ready for."""
    phase = game.board().phase
    if moves := game.legal_moves(seat):
        return f"in the {phase} phase, seat {seat} may play {msgspec.json.encode(moves).decode()}"
    return f"the {phase} phase waits for seats {list(game.awaited())}"


def tell(outcome: Outcome | None) -> str:
    return msgspec.json.encode(outcome).decode()[:200] if outcome else "no ending yet"
