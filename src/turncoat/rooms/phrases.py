"""The phrases that people say in a game, which bots understand and clients translate."""

from turncoat.games.catalogue import descriptors
from turncoat.games.speech import Phrase, Speech, may_say, spoken
from turncoat.rooms.refusal import Refused
from turncoat.rooms.room import Room


def worded(room: Room, phrase: Phrase, channel: str) -> Speech:
    """The server writes the English, so that a line cannot mean two things to two readers."""
    if room.game is None:
        raise Refused("no_game")
    book = descriptors()[room.rules.name].phrases
    if not may_say(book, phrase, channel, room.seats):
        raise Refused("malformed")
    return spoken(book, phrase, [player.name for player in room.players], channel)
