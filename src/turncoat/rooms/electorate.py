"""Who has a say in a handover, and how many must agree.

Nobody can shrink an electorate but by leaving it: sleeping phones count, and so do people whom a
host or a deputy has removed. Nor can a deputy pack it with new tabs: on who hosts and on who a
person is, only those whom the host has had a chance to see have a vote.
"""

from turncoat.rooms.record import Handover
from turncoat.rooms.room import Room

FEWEST_FOR = 2  # A spectator may be any player's second tab, so one yes proves nothing.


def people(room: Room) -> tuple[int, ...]:
    return tuple(p.id for p in room.players if p.token or p.id in room.record.removed)


def enrol(room: Room, *, host_acted: bool) -> None:
    """The host is here, so all who have joined get a vote: on the host too, if the host acted."""
    record, everyone = room.record, people(room)
    voters = everyone if host_acted or not record.host_voters else record.host_voters
    if (everyone, voters) != (record.known_to_host, record.host_voters):
        record.known_to_host, record.host_voters = everyone, voters
        room.amend()


def strike_off(room: Room, id: int) -> None:
    record = room.record
    record.known_to_host = tuple(other for other in record.known_to_host if other != id)
    record.host_voters = tuple(other for other in record.host_voters if other != id)


def counted(room: Room, handover: Handover) -> set[int]:
    record, roll = room.record, people(room)
    # The host is on both lists, so they are empty only in a room stored before there were any.
    if handover.owner == record.host and handover.kind != "stand_in":
        roll = record.host_voters or roll  # An idle host may be connected, yet have seen nobody.
    elif handover.kind == "return":
        roll = record.known_to_host or roll
    return set(roll) - {handover.owner}


def voters(room: Room, handover: Handover) -> set[int]:
    """Those who are counted, and still have a seat to vote from."""
    return counted(room, handover) & {player.id for player in room.players if player.token}


def needed(room: Room, handover: Handover) -> int:
    size = len(counted(room, handover))
    if room.playing and handover.kind != "host":  # A seat's role concerns everyone in the game.
        size = max(size, len(set(people(room)) - {handover.owner}))
    majority = size // 2 + 1
    # One tap ends a stand-in, and a seat that only a bot plays is nobody's to lose.
    if handover.kind == "stand_in" or handover.owner not in people(room):
        return majority
    return max(majority, FEWEST_FOR)


def agreed(room: Room, handover: Handover) -> set[int]:
    return counted(room, handover) & handover.agreed


def can_carry(room: Room, handover: Handover) -> bool:
    possible = agreed(room, handover) | (voters(room, handover) - handover.refused)
    return len(possible) >= needed(room, handover)
