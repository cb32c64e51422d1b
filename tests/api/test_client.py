"""Bots at the tables of a real server."""

import json
import subprocess
import sys
from concurrent.futures import Future
from contextlib import ExitStack
from random import Random
from threading import Event, Thread

import pytest
from websockets.sync.client import connect

from tests.api.test_docs import blocks
from tests.support.server import Server
from turncoat import BotFault, Client, NoSeat, Speech, bot_for
from turncoat.bots.bot import RandomBot
from turncoat.client.connection import locate

WAIT = 90


class Host:
    """A person's browser, as far as making and running a room goes."""

    def __init__(self, socket, game, changes):
        self.socket = socket
        self.send("create", game=game, name="Host", setup={"changes": changes})
        self.token = self.until(lambda message: message["type"] == "seated")["token"]
        self.link = self.room_of(1)["link"]

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def until(self, wanted):
        while not wanted(message := json.loads(self.socket.recv(WAIT))):
            assert message["type"] != "refusal", message
        return message

    def room_of(self, players):
        def is_full(message):
            return message["type"] == "update" and len(message["room"]["players"]) == players

        return self.until(is_full)["room"]

    def start(self):
        self.send("start")
        return self.next_board()

    def next_board(self):
        return self.until(lambda message: "board" in message)["board"]


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as server:
        yield server


@pytest.fixture
def host(server, stack):
    def host(game="secret-hitler", **changes):
        socket = connect(f"ws://127.0.0.1:{server.port}/play", max_queue=None)
        return Host(stack.enter_context(socket), game, changes)

    return host


@pytest.fixture
def seat(stack):
    return lambda room, bot, **settings: stack.enter_context(
        Client(room.link, bot, **{"patience": 30} | settings)
    )


@pytest.fixture
def deal(seat):
    """Start a game between these bots. The first takes over the host's seat."""

    def deal(room, first, *others):
        clients = [seat(room, bot, name=f"Bot {n}") for n, bot in enumerate(others, 1)]
        room.start()
        return [seat(room, first, token=room.token), *clients]

    return deal


def in_a_thread(call):
    future = Future()

    def run():
        try:
            future.set_result(call())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future


def outcome_of(games):
    [outcome] = {game.result(WAIT) for game in games}
    return outcome


def table_of(kind, players=5):
    return [kind(Random(seat)) for seat in range(players)]


class Witness(RandomBot):
    def __init__(self, rng):
        super().__init__(rng)
        self.turns = []

    def move(self, turn):
        self.turns.append(turn)
        return super().move(turn)

    def speak(self, turn):
        said = any(said.seat == turn.seat for said in turn.chat)
        return None if said else Speech(f"I am {turn.seat}", turn.channels[0])


@pytest.mark.parametrize("game", ["secret-hitler", "mafia"])
def test_the_bots_that_play_offline_play_a_live_game_to_its_end(game, host, deal):
    clients = deal(host(game), *table_of(bot_for(game, "bayes")))
    assert outcome_of([in_a_thread(client.play) for client in clients]).reason


def test_bots_hear_each_other(host, deal):
    bots = table_of(Witness)
    outcome_of([in_a_thread(client.play) for client in deal(host(), *bots)])
    for bot in bots:
        heard = sorted((said.seat, said.speech.text) for said in bot.turns[-1].chat)
        assert heard == [(seat, f"I am {seat}") for seat in range(5)]


def test_clients_come_back_after_the_server_is_killed_and_lose_nothing(server, host, deal):
    midgame, killed = Event(), Event()

    class Dawdler(Witness):
        def move(self, turn):
            if turn.view.board.round == 3:
                midgame.set()
                killed.wait(WAIT)
            return super().move(turn)

    bots = table_of(Dawdler)
    games = [in_a_thread(client.play) for client in deal(host(), *bots)]
    assert midgame.wait(WAIT)
    server.kill()
    killed.set()
    server.start()
    assert outcome_of(games).winner in ("liberal", "fascist")
    for bot in bots:
        last = bot.turns[-1]
        assert last.view.board.round >= 3
        assert all(last.log[: len(turn.log)] == turn.log for turn in bot.turns)
        assert all(last.chat[: len(turn.chat)] == turn.chat for turn in bot.turns)


def test_a_client_gives_up_on_a_server_that_stays_away(server, host, seat):
    client = seat(host(), RandomBot(), patience=0.2)
    server.kill()
    with pytest.raises(ConnectionError, match="stayed away"):
        client.play()


def test_a_slow_client_learns_of_an_ending_although_the_next_game_has_begun(host, seat):
    room = host()
    slow, *_ = [seat(room, RandomBot(), name=f"Bot {n}") for n in range(4)]
    board = room.start()
    while not board["outcome"]:
        room.send("move_on", step=board["step"])
        board = room.next_board()
    room.start()
    assert slow.play().winners == tuple(board["outcome"]["winners"])
    waiting = in_a_thread(slow.play)
    room.send("end")
    room.send("remove", player=room.until(lambda m: m.get("reset"))["room"]["players"][1]["id"])
    with pytest.raises(NoSeat, match="removed"):
        waiting.result(WAIT)


def test_a_token_takes_the_seat_from_the_client_that_had_it(host, seat):
    room = host()
    first = seat(room, RandomBot())
    seat(room, RandomBot(), token=first.token)
    with pytest.raises(NoSeat, match="displaced"):
        first.play()


def test_leaving_frees_the_seat(host, seat):
    room = host()
    client = seat(room, RandomBot())
    assert room.room_of(2)["players"][1]["name"] == "RandomBot"
    client.leave()
    room.room_of(1)
    with pytest.raises(NoSeat, match="bad_token"):
        seat(room, RandomBot(), token=client.token)


def test_a_refusal_gives_its_reason(host, seat):
    room = host()
    with pytest.raises(NoSeat, match="name_taken"):
        seat(room, RandomBot(), name="Host")
    with pytest.raises(NoSeat, match="room_not_found"):
        Client(f"{room.link}-elsewhere", RandomBot())


def test_an_illegal_move_is_the_bots_fault(host, deal):
    class Cheat(RandomBot):
        def move(self, turn):
            return "win"

    client, *_ = deal(host("mafia"), *table_of(Cheat))
    with pytest.raises(BotFault, match="illegal move 'win'"):
        client.play()


def test_the_example_in_the_docs_plays(host, seat, stack):
    room = host()
    [code] = blocks("docs/python-api.md", "python live")
    command = [sys.executable, "-c", code, room.link]
    script = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(script.kill)
    room.room_of(2)
    clients = [seat(room, RandomBot(), name=f"Bot {n}") for n in range(3)]
    room.start()
    clients.append(seat(room, RandomBot(), token=room.token))
    outcome = outcome_of([in_a_thread(client.play) for client in clients])
    assert script.communicate(timeout=WAIT)[0] == f"{outcome}\n"


@pytest.mark.parametrize(
    ("link", "url"),
    [
        (" http://localhost:29305/r/red-fox/\n", "ws://localhost:29305/play"),
        ("localhost:29305/r/red-fox?lang=de", "ws://localhost:29305/play"),
        ("HTTPS://example.org/games/r/red-fox#top", "wss://example.org/games/play"),
    ],
)
def test_a_link_is_read_as_it_is_pasted(link, url):
    assert locate(link) == (url, "red-fox")


@pytest.mark.parametrize("link", ["red-fox", "http://localhost:29305/", "ftp://localhost/r/a"])
def test_what_is_not_a_link_is_refused(link):
    with pytest.raises(ValueError, match="not a room's link"):
        locate(link)
