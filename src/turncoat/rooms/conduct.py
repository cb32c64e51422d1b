"""Looking after the table: correcting a name, muting, and keeping a removed player out."""

from turncoat.rooms import names, seating
from turncoat.rooms.record import Player
from turncoat.rooms.refusal import Refused
from turncoat.rooms.room import Room


def check_voice(room: Room, player: Player) -> None:
    if player.id in room.record.muted:
        raise Refused("muted")


def rename(room: Room, player: Player, name: str) -> None:
    """Not in a game, where players who swapped names would falsify what was said of them."""
    if not room.manners.has_host:  # Clients of the older protocols cannot be told.
        raise Refused("illegal_move")
    if room.playing:
        raise Refused("game_started")
    check_voice(room, player)  # A name is typed text too.
    if names.is_taken(name, seating.taken_names(room) - {player.name}):
        raise Refused("name_taken")
    player.name = name
    room.amend()


def mute(room: Room, player: Player, muted: bool) -> None:
    if not player.token:
        raise Refused("no_such_player")
    others = [p.id for p in room.players if p.id in room.record.muted and p is not player]
    room.record.muted = (*others, player.id) if muted else tuple(others)
    room.amend()


def note_browser(room: Room, player: Player, browser: bytes) -> None:
    """A player who joins again is a new player, so a mute goes with the browser that left."""
    if browser in room.record.left_muted:
        room.record.left_muted = tuple(each for each in room.record.left_muted if each != browser)
        mute(room, player, muted=True)
    if browser and room.manners.has_host and room.record.browsers.get(player.id) != browser:
        room.record.browsers[player.id] = browser
        room.amend()


def check_welcome(room: Room, browser: bytes) -> None:
    if any(barred.browser == browser for barred in room.record.barred):
        raise Refused("barred")


def let_back(room: Room, id: int) -> None:
    others = tuple(barred for barred in room.record.barred if barred.id != id)
    if others == room.record.barred:
        raise Refused("no_such_player")
    room.record.barred = others
    room.amend()
