"""Both of the older protocols, over real sockets."""

from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from tests.support.clients import MafiaLines, Shitlerd, shitlerd_table
from tests.support.server import Server

POWERS = ("investigate", "presidentselect", "execute")


def play_secret_hitler(client, names):
    rng, living, investigated = Random(client.name), set(names), set()
    while True:
        match client.receive():
            case {"type": "president", "name": client.name, "unpickable": barred}:
                client.do("pickchancellor", name=rng.choice(sorted(living - set(barred))))
            case {"type": "startvote"} if client.name in living:
                client.do("vote", vote=rng.choice(["ja", "ja", "nein"]))
            case {"type": "cards", "cards": cards}:
                client.do("discard", index=rng.randrange(len(cards)))
            case {"type": power, "president": client.name} if power in POWERS:
                spent = investigated if power == "investigate" else set()
                client.do(power, name=rng.choice(sorted(living - spent - {client.name})))
            case {"type": "investigated", "name": name}:
                investigated.add(name)
            case {"type": "executed", "name": name}:
                living.remove(name)
            case {"type": "end"} as end:
                return end


def play_mafia(client):
    living = client.receive().removeprefix("#NAMES:").split(",")
    while True:
        match client.receive().split(":"):
            case ["#TYPE", "Mafia" | "Detective" as team]:
                client.socket.send(f"#LOADED_{team.upper()}_JS")
            case ["#MAFIA_VOTE" | "#DETECTIVE_VOTE" | "#VOTE_ANON" | "#VOTE_OPEN"]:
                client.socket.send(f"#VOTE:{living[0]}")
                client.socket.send("#DONE_VOTING")
            case ["#DISCUSSION", _]:
                client.socket.send("#DONE_DISCUSSION")
            case ["#KILLED" | "#ELIMINATED", name, *_]:
                living.remove(name)
            case ["#WIN", winner]:
                return winner, tuple(living)


def together(play, clients):
    with ThreadPoolExecutor(len(clients)) as threads:
        return list(threads.map(play, clients))


@pytest.mark.parametrize("players", [5, 7, 10])
def test_a_game_of_secret_hitler(server, players):
    _, clients = shitlerd_table(server, players)
    names = [client.name for client in clients]
    clients[0].do("start")

    first, *rest = together(lambda client: play_secret_hitler(client, names), clients)

    assert rest == [first] * (players - 1)
    assert (list(first["roles"]), first["winner"] in ("liberal", "fascist")) == (names, True)


def test_several_games_of_mafia_at_once(server):
    clients = [MafiaLines(server, f"t{table}s{seat}") for table in range(3) for seat in range(5)]

    endings = together(play_mafia, clients)

    for table in range(3):
        ((winner, living),) = set(endings[5 * table : 5 * table + 5])
        assert winner in ("CITIZEN", "MAFIA")
        assert {name[:2] for name in living} == {f"t{table}"}


def test_bots_from_create_take_their_turns(server):
    game, person = server.get("/create?bots=4"), Shitlerd(server)
    assert len(person.join(game, "person")["players"]) == 5
    person.do("start")
    opening = person.until("president")
    if opening["name"] == "person":
        person.do("pickchancellor", name="Bot_Magpie")

    person.until("startvote")
    person.do("vote", vote="ja")

    while (kind := person.receive()["type"]) in ("vote", "chat"):
        pass
    assert kind in ("presidentdiscard", "governmentfailed")


def test_after_a_kill_a_hand_and_a_vote_are_where_they_were(tmp_path):
    with Server(tmp_path) as server:
        game, clients = shitlerd_table(server)
        clients[0].do("start")
        seat = int(clients[0].until("president")["name"][-1])
        clients[seat].do("pickchancellor", name=clients[seat - 1].name)

        def after_kill():
            server.restart()
            for number, old in enumerate(clients):
                clients[number] = Shitlerd(server)
                assert clients[number].join(game, old.name, old.token)["started"]

        for client in clients[:4]:
            client.until("startvote")
            client.do("vote", vote="ja")
            client.until("vote")
        after_kill()
        assert clients[0].until("vote")["vote"] == "ja"

        clients[4].do("vote", vote="nein")
        hand = clients[seat].until("cards")
        after_kill()
        assert clients[seat].until("cards") == hand


def test_after_a_kill_a_cookie_reclaims_a_mafia_seat(tmp_path):
    with Server(tmp_path, "--mafia-players", 4) as server:
        clients = [MafiaLines(server, f"p{seat}") for seat in range(4)]
        told = [[client.receive(), client.receive()] for client in clients]

        server.restart()

        for client, before in zip(clients, told, strict=True):
            back = MafiaLines(server, client.name, f"junk={{; {client.cookie}; other=1")
            assert [back.receive(), back.receive()] == before
