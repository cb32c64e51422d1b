"""Moving a seat to another device, by a code in a link.

The code fetches a new token. That answer can be lost on the way, so the code goes on working until
the new device shows that it has the token.
"""

from msgspec.structs import replace

from turncoat.rooms import seating
from turncoat.rooms.record import Player, Transfer
from turncoat.rooms.refusal import Refused
from turncoat.rooms.room import Room
from turncoat.rooms.tokens import hashed, new_token, opens

CODE_LASTS = 10 * 60  # Seconds.


def offer(room: Room, player: Player, date: int) -> str:
    code = new_token(room.entropy)
    room.record.transfers[player.id] = Transfer(hashed(code), date)
    room.unsaved = True
    return code


def recognises(room: Room, secret: str) -> bool:
    """Whether this is a token or a code that the room gave out, and so no guess."""
    codes = (transfer.code for transfer in room.record.transfers.values())
    return opens(secret, *(player.token for player in room.players), *codes)


def redeem(room: Room, secret: str, date: int) -> tuple[Player, str]:
    """The seat that a token or a code opens, and its token from now on."""
    if (player := seating.owner(room, secret)) is not None:
        return player, secret
    for id, transfer in room.record.transfers.items():
        if opens(secret, transfer.code) and 0 <= date - transfer.made < CODE_LASTS:
            player = room.player(id)
            token = seating.issue_token(room, player)
            room.record.transfers[id] = replace(transfer, redeemed=True)
            return player, token
    raise Refused("bad_token")


def complete(room: Room, player: Player) -> None:
    """The player's token is in use. If a code fetched it, that code has done its job."""
    transfer = room.record.transfers.get(player.id)
    if transfer is not None and transfer.redeemed:
        del room.record.transfers[player.id]
        room.unsaved = True
