"""When a bot plays a seat, what it is shown, and what becomes of its answer.

A turn has three moments, and the table goes on between them. `call` finds the seats that are due,
`task_for` builds a seat's task once there is a process free to think, and `hear` plays the answer.
"""

from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b

from msgspec import Struct, msgpack
from msgspec.structs import replace

from turncoat.bots.agenda import MOST_FLOORS, Agenda
from turncoat.bots.bot import Answer, Request, Turn
from turncoat.bots.specs import is_model
from turncoat.games.events import Seat, known_to
from turncoat.games.game import TABLE, Game
from turncoat.rooms import chat, line_pacing
from turncoat.rooms.clock import BREATH, NEVER
from turncoat.rooms.names import plain_text
from turncoat.rooms.refusal import Refused
from turncoat.rooms.room import Room

CLAIM_WAIT = 0.7  # Less than a move takes, so that a claim is heard before play goes on.
FALLBACK_WAIT = 20.0
MOST_FAILURES = 3  # In one game. After them the default bot keeps the seat.
DEFAULT_BOT = ""


class SeatCall(Struct, frozen=True):
    """A seat whose bot is due. It holds nothing of the game, so it can wait at no cost."""

    seat: Seat
    deal_number: int
    bot: str  # Its spec.
    game: str


class BotTask(Struct, frozen=True):
    """All that a bot needs to think, away from the room."""

    bot: str
    turn: Turn
    request: Request
    temperament: bytes  # A secret seed that is the same at every turn of one seat in one game.


def pace(room: Room, game: Game, seat: Seat) -> float:
    """Seconds that a bot takes. It follows from public facts alone, and so never from a role."""
    if room.manners.line_paced:
        return line_pacing.bot_pace(room)
    scatter = hash((game.step, seat)) % 1000 / 1000
    seconds = 1.5 + scatter * (4.5 if game.discussing() else 2.5)
    if not any(game.alive(other) for other, player in enumerate(room.players) if not player.bot):
        seconds /= 2  # The people are all out, and can only wait for the next game.
    return min(seconds, room.clock.limit / 2)


def _start(room: Room) -> float:
    """When bots begin on a move: once screens have staged the results, if the phase has the time.

    Claims do not wait. They cover no result, and a quick person could end the phase before them.
    """
    clock = room.clock
    if room.manners.line_paced:
        return clock.began
    return max(clock.began, min(clock.staged_until, clock.began + clock.limit / 4))


def _move_due(room: Room, game: Game, seat: Seat, awaited: bool) -> float:
    if awaited:
        return _start(room) + pace(room, game, seat)
    if (agenda := room.clock.agendas.get(seat)) and agenda.move and game.legal_moves(seat):
        return room.clock.began  # It has been asked to choose again.
    return room.clock.began + FALLBACK_WAIT if seat == game.fallback() else NEVER


def _talk_due(room: Room, game: Game, seat: Seat, awaited: bool) -> float:
    """An awaited seat has its word before its move, so only the others need a call for claims."""
    clock = room.clock
    cue = clock.cues.get(seat, NEVER)
    if (agenda := clock.agendas.get(seat)) is not None:
        return clock.began if agenda.pending else cue
    return min(cue, clock.began + CLAIM_WAIT) if not awaited and game.claims(seat) else cue


def turns_due(room: Room, game: Game, awaited: Sequence[Seat]) -> list[tuple[float, Seat]]:
    clock, turns = room.clock, []
    for seat in room.unmanned():
        if seat not in clock.thinking:
            turns.append((_talk_due(room, game, seat, seat in awaited), seat))
            turns.append((_move_due(room, game, seat, seat in awaited), seat))
    if awaited and awaited[0] not in clock.thinking:
        turns.append((clock.began + room.manners.nudge_after, awaited[0]))
    return turns


def call(room: Room, game: Game, now: float) -> list[SeatCall]:
    """The seats that are due. None is called again until its call has been dealt with."""
    seats = {seat for moment, seat in turns_due(room, game, game.awaited()) if moment <= now}
    room.clock.thinking |= seats
    deal, name = room.deal_number, room.rules.name
    return [SeatCall(seat, deal, _bot_of(room, seat), name) for seat in sorted(seats)]


def _bot_of(room: Room, seat: Seat) -> str:
    """The one that the host picked, unless it is no longer offered or is not up to the job."""
    clock = room.clock
    failures, agenda = clock.failures.get(seat, ()), clock.agendas.get(seat)
    if clock.step in failures or len(failures) >= MOST_FAILURES or (agenda and agenda.stuck):
        return DEFAULT_BOT
    return room.offered_bots().get(room.players[seat].kind, DEFAULT_BOT)


def task_for(room: Room, call: SeatCall, now: float) -> BotTask | None:
    """None if there is nothing left to ask, as when the game was given up while the call waited."""
    if call.deal_number != room.deal_number:
        return None
    game, seat = room.game, call.seat
    running = game and game.outcome is None and room.here and not room.record.paused
    if not (game and running and (request := _request(room, game, seat, now))):
        room.clock.thinking.discard(seat)
        return None
    history = room.history.whole
    log = known_to(seat, history.events)
    turn = Turn.at(
        game,
        seat,
        name=room.rules.name,
        names=[player.handle for player in room.players],
        log=log,
        chat=history.heard_by(seat, len(log)),
    )
    deal = history.opening.deal if history.opening else None
    temperament = blake2b(msgpack.encode((deal, seat)), digest_size=16).digest()
    return BotTask(call.bot, turn, request, temperament)


def _request(room: Room, game: Game, seat: Seat, now: float) -> Request | None:
    clock, awaited = room.clock, seat in game.awaited()
    if seat not in room.unmanned():
        return Request(move=True) if awaited and _is_nudged(room, now) else None
    talks = _talk_due(room, game, seat, awaited) <= now
    moves = _move_due(room, game, seat, awaited) <= now
    if not (talks or moves):
        return None
    agenda = clock.agendas.setdefault(seat, Agenda(claim=False))
    if cued := clock.cues.get(seat, NEVER) <= now:
        del clock.cues[seat]
    # A cue is spent here, so it must bring the floor even to a seat that is to choose again.
    if (cued and not agenda.speech) or (talks and not agenda.pending):
        agenda.give_floor(claim=True)
    if moves:
        agenda.call_to_move()
    # A stand-in makes claims, which are part of play, but puts no words in its owner's mouth.
    speaks = room.players[seat].bot and (moves or agenda.floors <= MOST_FLOORS)
    return agenda.request_in(game, seat, Request(claim=True, speech=speaks, move=moves))


def _is_nudged(room: Room, now: float) -> bool:
    return now >= room.clock.began + room.manners.nudge_after


def hear(room: Room, call: SeatCall, task: BotTask, answer: Answer | None, now: float) -> None:
    """Play an answer, any part of which may be too late. With none, the bot has failed."""
    if call.deal_number != room.deal_number:
        return
    clock, seat, step = room.clock, call.seat, task.turn.view.board.step
    clock.thinking.discard(seat)
    if answer is None:
        clock.failures.setdefault(seat, []).append(step)
        return
    if seat not in room.unmanned() and not _is_nudged(room, now):
        return
    # A model says all that it wants in one answer, and a further one would cost a call.
    cues = {} if is_model(call.bot) else clock.cues
    stand_in = not room.players[seat].bot
    with suppress(Refused):
        room.running(step)
        if agenda := clock.agendas.get(seat):
            agenda.settle(answer)
        if answer.claim is not None:
            room.play(seat, answer.claim, now, stand_in=stand_in)
            if answer.move is None:
                cues[seat] = now  # To put its claim into words, even if the phase ends first.
        if (speech := answer.speech) is not None:
            with suppress(Refused):
                plain = replace(speech, text=plain_text(speech.text))
                chat.say(room, room.players[seat], plain, now)
                cues[seat] = now + BREATH  # It may have more to say.
        if answer.move is not None:
            room.play(seat, answer.move, now, stand_in=stand_in)
            # If its move ended the phase, the cue would have it speak first in the next.
            if clock.step == step and room.players[seat].bot and set(task.turn.channels) - {TABLE}:
                cues[seat] = now  # To tell its team what it chose.
