"""Sitting down, dropping out, coming back and leaving."""

from turncoat.rooms import electorate, names, spectators
from turncoat.rooms.history import Notice
from turncoat.rooms.record import Barred, Player
from turncoat.rooms.refusal import Reason, Refused
from turncoat.rooms.room import Room
from turncoat.rooms.tokens import hashed, new_token, opens

MOST_BROWSERS = 50  # Of the barred, and of those who left muted. The latest are kept.


def taken_names(room: Room) -> set[str]:
    """One who left may come back for the next game, so their name is free once this one is over."""
    players = [player for player in room.players if room.playing or not player.left]
    return {name for p in players for name in (p.name, p.alias) if name}


def new_player(room: Room, name: str, likeness: str | None = None) -> Player:
    """Where clients of the older protocols may sit, they are told a name like `likeness`."""
    room.record.ids += 1
    player = Player(room.record.ids, name)
    if likeness and room.manners.needs_aliases:
        alias = names.alias(likeness, taken_names(room))
        player.alias = "" if alias == name else alias
    return player


def issue_token(room: Room, player: Player, key: str | None = None) -> str:
    """A client that makes up the token itself, as `key`, has it even if the answer is lost."""
    token = key or new_token(room.entropy)
    player.token = hashed(token)
    room.record.transfers.pop(player.id, None)
    room.amend()
    return token


def _no_seat(room: Room) -> Reason | None:
    if room.playing or (room.game is not None and not room.manners.has_host):
        return "game_started"
    full = sum(not player.left for player in room.players) >= room.rules.players[-1]
    return "room_full" if full else None


def why_closed(room: Room) -> Reason | None:
    """What a newcomer would be told, whatever their name."""
    return "room_locked" if room.record.locked else _no_seat(room)


def _make_way(room: Room, name: str) -> None:
    reason = _no_seat(room)
    # At a full table the name comes first, since its owner may be back in another browser.
    if reason != "game_started" and names.is_taken(name, taken_names(room)):
        raise Refused("name_taken")
    if reason:
        raise Refused(reason)


def join(
    room: Room, name: str, now: float, likeness: str | None = None, key: str | None = None
) -> tuple[Player, str]:
    """Seat a person, who is then here, and return their token too."""
    if room.record.locked:
        raise Refused("room_locked")
    _make_way(room, name)
    player = new_player(room, name, likeness)
    token = issue_token(room, player, key)
    room.players.append(player)
    room.record.joined = True
    if room.manners.has_host and room.record.host is None:
        room.record.host = player.id
    appear(room, player, now)
    room.news.append(Notice("join", player))
    return player, token


def add_bot(room: Room, kind: str = "") -> None:
    """The default bot, or the offered one of that name."""
    offered = {names.folded(name): name for name in ("", *room.offered_bots())}
    if names.folded(kind) not in offered:
        raise Refused("unknown_bot")
    taken = taken_names(room)
    name = next((name for name in names.BOT_NAMES if not names.is_taken(name, taken)), None)
    if name is None:
        raise Refused("room_full")
    _make_way(room, name)
    bot = new_player(room, name, f"Bot_{name}")
    bot.bot, bot.kind = True, offered[names.folded(kind)]
    room.players.append(bot)
    room.news.append(Notice("join", bot))
    room.amend()


def owner(room: Room, token: str) -> Player | None:
    return next((player for player in room.players if opens(token, player.token)), None)


def come_back(room: Room, player: Player, now: float) -> None:
    appear(room, player, now)
    reclaim(room, player)
    room.news.append(Notice("connected", player))
    room.amend()


def restore(room: Room, player: Player, token: str, now: float) -> Player:
    """The same player, with their score and their place, under a new token."""
    issue_token(room, player, token)
    room.record.removed = tuple(id for id in room.record.removed if id != player.id)
    room.record.barred = tuple(other for other in room.record.barred if other.id != player.id)
    come_back(room, player, now)
    return player


def succeed(room: Room, owner: Player, name: str, token: str, now: float) -> Player:
    """A new player takes over a seat in a game."""
    player = new_player(room, name)
    room.players[room.players.index(owner)] = player
    issue_token(room, player, token)
    appear(room, player, now)
    _vacate(room, owner)  # Last, as the newcomer may be the only one left to host.
    return player


def reclaim(room: Room, player: Player) -> None:
    """Any sign of life ends a stand-in's turn at the seat, and a vote on taking it."""
    if player.stand_in:
        player.stand_in = False
        room.amend()
    if room.handover is not None and room.handover.owner == player.id:
        room.end_handover("cancelled")


def appear(room: Room, player: Player, now: float) -> None:
    clock = room.clock
    if not room.here:  # No clock ran while the room was empty.
        clock.absent = {p.id: now for p in room.players if p.token}
        clock.paused_at = now if room.record.paused else None
        if room.game is not None:
            clock.open_phase(room.game, now)
        clock.handover_began = None
    room.here |= {player.id}
    clock.absent.pop(player.id, None)
    if player.id == room.record.host:
        room.deputy = None
    if room.record.host in room.here:
        electorate.enrol(room, host_acted=False)


def drop(room: Room, player: Player, now: float) -> None:
    """The socket is gone, but the seat is kept."""
    room.here -= {player.id}
    room.clock.absent[player.id] = now
    if player.id == room.deputy:
        room.deputy = None
    room.news.append(Notice("disconnected", player))


def stand_in(room: Room, player: Player) -> None:
    player.stand_in = True
    room.amend()


def set_host(room: Room, id: int | None) -> None:
    room.record.host, room.deputy = id, None
    electorate.enrol(room, host_acted=True)
    room.amend()


def leave(room: Room, player: Player) -> None:
    """Of their own will, so that they no longer count in votes."""
    electorate.strike_off(room, player.id)
    _vacate(room, player)


def remove(room: Room, player: Player) -> None:
    """Against their will. They still count in votes, or removals would make a majority."""
    if player.token and room.playing:
        room.record.removed += (player.id,)
    if browser := room.record.browsers.get(player.id):
        barred = (*room.record.barred, Barred(player.id, player.name, browser))
        room.record.barred = barred[-MOST_BROWSERS:]
        spectators.send_away(room, browser)
    _vacate(room, player)


def _vacate(room: Room, player: Player) -> None:
    """Once the cards are dealt the seat stays, and a stand-in plays it."""
    player.token, player.bot, player.kind = b"", False, ""
    room.record.transfers.pop(player.id, None)
    room.record.receipts.pop(player.id, None)
    if (browser := room.record.browsers.pop(player.id, None)) and player.id in room.record.muted:
        room.record.left_muted = (*room.record.left_muted, browser)[-MOST_BROWSERS:]
    reclaim(room, player)
    if room.game is None or player in room.players[room.seats :]:
        room.players.remove(player)
    else:
        player.stand_in = True
    room.here -= {player.id}
    room.clock.absent.pop(player.id, None)
    room.clock.chatter.pop(player.id, None)
    if player.id == room.deputy:
        room.deputy = None
    if player.id == room.record.host:
        heirs = [p.id for p in room.players if p.token]
        heirs.sort(key=lambda id: (id != room.deputy, id not in room.here, id))
        set_host(room, next(iter(heirs), None))
        room.record.locked &= bool(heirs)
        if room.playing and not heirs:  # Nobody could end this game, or let a newcomer in.
            room.clear()
    room.news.append(Notice("part", player))
    room.amend()


def start_hostless(room: Room, now: float) -> None:
    """Any player may start, once enough are connected. The others lose their seats."""
    if room.game is not None:
        raise Refused("game_started")
    away = [player for player in room.players if not player.bot and player.id not in room.here]
    room.playable(len(room.players) - len(away))
    for player in away:
        remove(room, player)
    room.start(now)
