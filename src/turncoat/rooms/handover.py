"""Taking a seat from its owner: a majority of the others, then a countdown that the owner ends."""

from msgspec.structs import replace

from turncoat.rooms import names, seating
from turncoat.rooms.clock import Handover
from turncoat.rooms.history import HandedOver
from turncoat.rooms.record import Player
from turncoat.rooms.refusal import Refused
from turncoat.rooms.room import Room


def voters(room: Room, handover: Handover) -> set[int]:
    """Sleeping phones count, with a stand-in too, or a host alone could let a spy in."""
    return {p.id for p in room.players if p.token and p.id != handover.owner}


def needed(room: Room, handover: Handover) -> int:
    return len(voters(room, handover)) // 2 + 1


def propose(
    room: Room, owner: Player, now: float, *, newcomer: str | None = None, removal: bool = False
) -> None:
    if not room.manners.has_host:
        raise Refused("not_host")
    if not room.playing:
        raise Refused("no_game")
    if room.handover is not None:
        raise Refused("handover_under_way")
    if newcomer is not None:
        if room.record.locked:
            raise Refused("room_locked")
        if names.folded(newcomer) in seating.taken_names(room) - {names.folded(owner.name)}:
            raise Refused("name_taken")
    room.handover = Handover(object(), owner.id, newcomer, removal, began=now)


def answer(room: Room, player: Player, agree: bool, now: float) -> None:
    if (handover := room.handover) is None:
        raise Refused("no_handover")
    if player.id == handover.owner:
        if not agree:
            seating.reclaim(room, player)
        return
    agreed, refused = handover.agreed - {player.id}, handover.refused - {player.id}
    if agree:
        agreed |= {player.id}
    else:
        refused |= {player.id}
    electorate, majority = voters(room, handover), needed(room, handover)
    carried = len(agreed & electorate) >= majority
    began = handover.began if carried == handover.counting else now
    room.handover = replace(handover, agreed=agreed, refused=refused, counting=carried, began=began)
    if len(electorate - refused) < majority:
        withdraw(room)


def withdraw(room: Room) -> None:
    room.handover = None


def conclude(room: Room, handover: Handover, now: float) -> None:
    withdraw(room)
    if not handover.counting:
        return
    owner = room.player(handover.owner)
    if handover.newcomer is not None:
        player = seating.new_player(room, handover.newcomer)
        room.players[room.players.index(owner)] = player
        room.news.append(HandedOver(handover, player, seating.issue_token(room, player)))
        seating.appear(room, player, now)
        seating.remove(room, owner)  # Last, as the newcomer may be the only one left to host.
    elif handover.removal:
        seating.remove(room, owner)
    else:
        seating.stand_in(room, owner)
