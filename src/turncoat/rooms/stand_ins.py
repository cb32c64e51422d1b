"""When a bot plays a seat, what it is shown, and what becomes of its answer."""

from contextlib import suppress
from hashlib import blake2b

from msgspec import Struct, msgpack

from turncoat.bots.bot import Turn
from turncoat.games.events import Move, Seat, known_to, reaches
from turncoat.games.game import TABLE, Game
from turncoat.games.speech import Speech
from turncoat.rooms import line_pacing
from turncoat.rooms.clock import BREATH, NEVER
from turncoat.rooms.refusal import Refused
from turncoat.rooms.room import Room

CLAIM_WAIT = 0.7  # Less than a move takes, so that a claim is heard before play goes on.
FALLBACK_WAIT = 20.0


class BotTask(Struct, frozen=True):
    """A turn for a bot to think over, away from the room."""

    turn: Turn
    deal_number: int
    must_move: bool
    may_talk: bool
    temperament: bytes  # A secret seed that is the same at every turn of one seat in one game.


class Answer(Struct, frozen=True):
    claim: Move | None = None
    speech: Speech | None = None
    move: Move | None = None


def pace(room: Room, game: Game, seat: Seat) -> float:
    """Seconds that a bot takes. It follows from public facts alone, and so never from a role."""
    if room.manners.line_paced:
        return line_pacing.bot_pace(room)
    scatter = hash((game.step, seat)) % 1000 / 1000
    seconds = 1.5 + scatter * (4.5 if game.discussing() else 2.5)
    if not any(game.alive(other) for other, player in enumerate(room.players) if not player.bot):
        seconds /= 2  # The people are all out, and can only wait for the next game.
    return min(seconds, room.clock.limit / 2)


def turns_due(room: Room, game: Game) -> list[tuple[float, Seat]]:
    clock, awaited, unmanned = room.clock, game.awaited(), room.unmanned()
    turns = []
    for seat in unmanned:
        if seat in clock.thinking:
            continue
        if seat in clock.cues:
            turns.append((clock.cues[seat], seat))
        if seat in awaited:
            turns.append((clock.began + pace(room, game, seat), seat))
        elif seat not in clock.asked and game.claims(seat):
            turns.append((clock.began + CLAIM_WAIT, seat))
        elif seat == game.fallback():
            turns.append((clock.began + FALLBACK_WAIT, seat))
    if awaited and awaited[0] not in clock.thinking:
        turns.append((clock.began + room.manners.nudge_after, awaited[0]))
    return turns


def ask(room: Room, game: Game, seat: Seat, now: float) -> BotTask:
    clock, history, player = room.clock, room.history.whole, room.players[seat]
    turn = Turn(
        game=room.rules.name,
        seat=seat,
        names=[player.handle for player in room.players],
        view=game.view(seat),
        log=known_to(seat, history.events),
        chat=[chat.said for chat in history.chat if reaches(chat.audience, seat)],
        moves=tuple(game.legal_moves(seat)),
        claims=tuple(game.claims(seat)),
        channels=list(game.channels(seat)),
    )
    waited_enough = seat == game.fallback() and now >= clock.began + FALLBACK_WAIT
    cued = clock.cues.get(seat, NEVER) <= now
    early = cued and seat in game.awaited() and now < clock.began + pace(room, game, seat)
    may_talk = (cued or seat not in clock.asked) and (player.bot or player.stand_in)
    must_move = (seat in game.awaited() and not early) or waited_enough
    if cued:
        del clock.cues[seat]
    if not early:
        clock.asked.add(seat)
    clock.thinking.add(seat)
    deal = history.opening.deal if history.opening else None
    temperament = blake2b(msgpack.encode((deal, seat)), digest_size=16).digest()
    return BotTask(turn, room.deal_number, must_move, may_talk, temperament)


def hear(room: Room, task: BotTask, answer: Answer, now: float) -> None:
    """The table went on while the bot thought, so any part of its answer may be too late."""
    if task.deal_number != room.deal_number:
        return
    seat = task.turn.seat
    room.clock.thinking.discard(seat)
    player = room.players[seat]
    nudged = now >= room.clock.began + room.manners.nudge_after
    if not (player.bot or player.stand_in or nudged):
        return
    with suppress(Refused):
        room.running(task.turn.view.board.step)
        if answer.claim is not None:
            room.play(seat, answer.claim, now)
            room.clock.cues[seat] = now  # The rest of its turn follows from what it claimed.
        # A stand-in makes claims, which are part of play, but puts no words in its owner's mouth.
        if answer.speech is not None and player.bot:
            with suppress(Refused):
                room.say(player, answer.speech, now)
                room.clock.cues[seat] = now + BREATH
        if answer.move is not None:
            room.play(seat, answer.move, now)
            if task.may_talk and set(task.turn.channels) - {TABLE}:
                room.clock.cues[seat] = now  # To tell its team what it chose.
