"""An address takes turns at a room's owner too, whichever node its sockets are at."""

from tests.support.clients import Native
from tests.support.raw import message


def test_relayed_commands_that_wait_for_their_turn_are_each_obeyed_once_and_in_order(cluster):
    owner, *relays = cluster.nodes
    host = Native(owner)
    host.ask("create", game="mafia", name="Host")
    players = {f"Guest {letter}": Native(relays[n % 2]) for n, letter in enumerate("ABCDEFGH")}
    lines = [f"{number} {'x' * 480}" for number in range(20)]
    for name, player in players.items():
        assert player.ask("join", room=host.room["name"], name=name) is None

    for player in players.values():
        player.socket.socket.sendall(b"".join(message("say", text=line) for line in lines))

    host.wait_for(lambda host: len(host.chat) >= len(players) * len(lines))
    for name in players:
        assert [said["speech"]["text"] for said in host.chat if said["name"] == name] == lines
