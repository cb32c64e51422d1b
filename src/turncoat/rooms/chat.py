"""What players say: who hears it, how it is kept, and which bots may answer."""

from msgspec.structs import replace

from turncoat.bots.agenda import MOST_FLOORS
from turncoat.bots.specs import is_model
from turncoat.games.events import EVERYONE, Audience, Seat, reaches
from turncoat.games.game import TABLE, Game
from turncoat.games.speech import LONGEST_SPEECH, BadSpeech, Phrase, Said, Speech, check_speech
from turncoat.rooms.clock import BREATH
from turncoat.rooms.history import Chat
from turncoat.rooms.rates import Rate
from turncoat.rooms.record import Player
from turncoat.rooms.refusal import Refused
from turncoat.rooms.room import USUAL_MOVES, Room

CHAT_RATE = Rate(burst=20, per_second=2)


def channels(room: Room, seat: Seat | None) -> dict[str, Audience]:
    return {TABLE: EVERYONE} if room.game is None or seat is None else room.game.channels(seat)


def say(room: Room, player: Player, speech: Speech, now: float) -> None:
    seat = room.seat_of(player)
    audiences = channels(room, seat)
    try:
        if not check_speech(speech, audiences):
            raise Refused("malformed")
    except BadSpeech as error:
        raise Refused(error.reason) from None
    if room.budget.is_spent() or not CHAT_RATE.spend(room.clock.chatter, player.id, now):
        raise Refused("too_fast")
    if speech.phrase or player.bot:
        speech = _in_theme(room, speech)
    room.record.said += 1
    said = Said(seat, player.name, speech, room.game.step if room.game else 0)
    place = len(room.history.whole.events), _place_in_recording(room, speech)
    chat = Chat(said, audiences[speech.channel], player.handle, room.record.said, *place)
    room.history.keep(chat)
    room.news.append(chat)
    room.unsaved = True
    if speech.phrase:
        _cue_hearers(room, seat, speech.phrase, chat.audience, now)
        if room.game and room.game.changeable() and seat not in room.unmanned():
            _let_bots_choose_again(room, room.game, chat.audience)
    elif room.bot_menu and seat is not None and not player.bot:
        _cue_models(room, chat.audience, now)


def _in_theme(room: Room, speech: Speech) -> Speech:
    """Phrases and bots speak in the game's own words, which a neutral theme replaces."""
    theme = room.rules.neutral
    if not (theme and (room.neutral or theme.is_chosen(room.options()))):
        return speech
    names = [name for player in room.players for name in (player.name, player.handle)]
    return replace(speech, text=theme.reword(speech.text, names)[:LONGEST_SPEECH])


def _place_in_recording(room: Room, speech: Speech) -> int | None:
    """Plays past a phase's usual number may yet be erased, so talk is placed before them."""
    if not (room.playing and room.record.keeps_replays):
        return None
    if speech.channel != TABLE and not room.options().records(speech.channel):
        return None
    return min(len(room.history.whole.plays), room.phase_start + USUAL_MOVES)


def _cue_hearers(
    room: Room, speaker: Seat | None, phrase: Phrase, hearers: Audience, now: float
) -> None:
    """Bots may answer a phrase that names them, and any that a person or a teammate says.

    Only its hearers are cued, or a bot's timing would show that it was named in secret.
    """
    unmanned = room.unmanned()
    to_all = speaker not in unmanned or hearers != EVERYONE
    for seat in unmanned:
        agenda = room.clock.agendas.get(seat)
        if (
            agenda
            and speaker not in unmanned
            and reaches(hearers, seat)
            and not _is_model(room, seat)
        ):
            agenda.allow_reply()
        if seat in phrase.seats and reaches(hearers, seat) and seat != speaker:
            room.clock.cues.setdefault(seat, now + BREATH)
        elif to_all and reaches(hearers, seat) and seat != speaker:
            # Later and one by one, so that each hears whether it has been answered.
            room.clock.cues.setdefault(seat, now + BREATH * (1.2 + seat / len(room.players)))


def _let_bots_choose_again(room: Room, game: Game, hearers: Audience) -> None:
    """Bots choose faster than people talk, so a plan or advice on a vote mostly comes after."""
    for seat in room.unmanned():
        agenda = room.clock.agendas.get(seat)
        if not (agenda and agenda.moves and reaches(hearers, seat)) or seat in game.awaited():
            continue
        if agenda.moves <= MOST_FLOORS or not _is_model(room, seat):
            agenda.call_to_move(last_word=False)  # Its cue to reply comes after the new choice.


def _cue_models(room: Room, hearers: Audience, now: float) -> None:
    """Of the bots, only a language model can answer what a person types."""
    for seat in room.unmanned():
        if reaches(hearers, seat) and _is_model(room, seat):
            room.clock.cues.setdefault(seat, now + BREATH)


def _is_model(room: Room, seat: Seat) -> bool:
    """Each of a model's turns costs a call, so no amount of talk lifts its limits."""
    return is_model(room.offered_bots().get(room.players[seat].kind, ""))
