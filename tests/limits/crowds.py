"""Rooms that are as full as the limits allow."""

from tests.support.clients import Native, shitlerd_table

LONG_LINE = "🎲" * 500


def chatty_lobby(server):
    """The host of a lobby with 190 long lines of chat, and four bots."""
    host = Native(server)
    host.ask("create", game="secret-hitler", name="host", bots=4)
    for _ in range(190):
        server.loop.now += 0.5
        host.socket.send(f'{{"type": "say", "text": "{LONG_LINE}"}}')
        host.until("update")
    return host


def voting(server):
    """A shitlerd table's name, and a player who may now vote there."""
    name, players = shitlerd_table(server)
    players[0].do("start")
    opening = players[0].until("president")
    president = next(player for player in players if player.name == opening["name"])
    voter = next(player for player in players if player is not president)
    president.do("pickchancellor", name=voter.name)
    voter.until("startvote")
    return name, voter
