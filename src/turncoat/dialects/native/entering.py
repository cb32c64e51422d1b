"""The commands that lead into a room: `create`, `join`, `resume` and `watch`."""

from contextlib import suppress

from turncoat.dialects.native import commands
from turncoat.dialects.native.table_commands import rules_of
from turncoat.dialects.session import Session
from turncoat.dialects.table import Table
from turncoat.rooms import conduct, hosting, seating, spectators, transfers
from turncoat.rooms.manners import CREATED, HOSTED
from turncoat.rooms.names import LONGEST_NAME, plain_text, player_name
from turncoat.rooms.refusal import Refused
from turncoat.rooms.room import Spectator
from turncoat.rooms.tokens import hashed, opens

OPEN_TO_BROWSERS = HOSTED, CREATED


async def table_for(session: Session, command: commands.Enter) -> Table:
    if session.table is not None:
        if session.player is None and isinstance(command, commands.Join):
            return session.table
        raise Refused("already_seated")
    if isinstance(command, commands.Create):
        rules = rules_of(command.game)
        if not command.screen:
            player_name(command.name)
        elif command.browser is None:
            raise Refused("malformed")
        hosting.check_setup(rules, command.bots + 1, command.setup)
        if not 0 <= command.bots < rules.players[-1]:
            raise Refused("room_full")
        if command.key:
            with suppress(Refused):  # On a first try there is no such room.
                table = await session.driver.find_created(command.key, HOSTED)
                if _has_made(table, command):
                    return table
        return await session.driver.create_room(rules, HOSTED, command.setup, command.key or "")
    assert isinstance(command, commands.Join | commands.Resume | commands.Watch)
    token = command.key if isinstance(command, commands.Join) else command.token
    return await session.driver.find(command.room, token or "", OPEN_TO_BROWSERS)


def _has_made(table: Table, command: commands.Create) -> bool:
    """Whether an earlier try of this command, whose answer was lost, made the room."""
    if command.screen:
        return opens(command.browser or "", table.room.record.screen)
    return seating.owner(table.room, command.key or "") is not None


def sit(
    session: Session, table: Table, command: commands.Enter, browser: bytes, now: float
) -> None:
    """`browser` is the hashed key of the client's browser, if it has given one."""
    room = table.room
    match command:
        case commands.Create():
            again = _has_made(table, command)
            if command.screen:
                room.record.screen = browser
                table.watch(session, Spectator(browser, tv=True))
            elif again:
                _resume(session, table, command.key or "", now)
            else:
                name = player_name(command.name)
                session.take_seat(table, *seating.join(room, name, now, name, command.key))
            for _ in range(0 if again else command.bots):
                seating.add_bot(room)
        case commands.Join():
            key = command.key or session.join_key
            if key and seating.owner(room, key):  # A second try.
                _resume(session, table, key, now)
            else:
                conduct.check_welcome(room, browser)
                name = player_name(command.name)
                session.take_seat(table, *seating.join(room, name, now, name, key))
        case commands.Resume():
            _resume(session, table, command.token, now)
        case commands.Watch():
            name = plain_text(command.name)[:LONGEST_NAME]
            spectator = Spectator(hashed(command.key) if command.key else b"", name, command.tv)
            if not (seating.owner(room, command.token) or spectators.is_hosting(room, spectator)):
                spectators.check_lock(room, spectator)
                conduct.check_welcome(room, browser)
            table.watch(session, spectator)


def _resume(session: Session, table: Table, secret: str, now: float) -> None:
    player, token = transfers.redeem(table.room, secret, session.driver.date())
    if token == secret:
        transfers.complete(table.room, player)
    seating.come_back(table.room, player, now)
    session.take_seat(table, player, token)
