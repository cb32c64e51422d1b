"""One room with real sessions, and no socket, store or clock."""

import json
from random import Random

from msgspec import msgpack
from websockets.client import ClientProtocol
from websockets.protocol import OPEN
from websockets.uri import parse_uri

from turncoat.bots.answers import consult
from turncoat.bots.bot import RandomBot
from turncoat.dialects import shitlerd
from turncoat.dialects.mafia_lines.session import MafiaSession, Seating
from turncoat.dialects.native.session import NativeSession
from turncoat.dialects.native.updates import Site
from turncoat.dialects.shitlerd.session import ShitlerdSession
from turncoat.dialects.table import Table
from turncoat.games.catalogue import GAMES
from turncoat.rooms import deadlines, snapshot, stand_ins
from turncoat.rooms.manners import ARRIVALS, CREATED
from turncoat.rooms.names import room_key
from turncoat.rooms.record import new_record
from turncoat.rooms.refusal import Refused
from turncoat.rooms.room import Room

ROOM = "BraveTinyOtter"
SITE = Site("http://games.test", local_only=False)


def finish(coroutine):
    """Nothing in memory ever waits."""
    try:
        coroutine.send(None)
    except StopIteration as end:
        return end.value
    raise AssertionError("the coroutine waited")


class Peer:
    """A client, and the link that its session has to it."""

    def __init__(self, venue):
        self.venue = venue
        self.wire = ClientProtocol(parse_uri("ws://games.test"), state=OPEN, max_size=None)
        self.texts = []  # All that it was ever sent.
        self.read = 0
        self.closed = None
        self.strikes = 0

    def now(self):
        return self.venue.now

    def date(self):
        return int(self.venue.now)

    def send(self, frames):
        if not self.closed:
            self.wire.receive_data(frames)
            self.texts += [frame.data.decode() for frame in self.wire.events_received()]

    deliver = send

    def retract(self):
        pass

    def close(self, code, reason):
        self.closed = self.closed or (code, reason)

    def charge(self, work):
        pass

    def is_overdrawn(self):
        return False

    def strike(self, cost=1):
        self.strikes += cost

    async def find(self, typed, token, manners):
        table = self.venue.table
        if not table or room_key(typed) != room_key(ROOM):
            raise Refused("room_not_found")
        if table.room.manners not in manners:
            raise Refused("room_not_found")
        return table

    async def create_room(self, rules, manners, setup, key):
        return self.venue.create_room(rules, manners, setup)

    async def find_created(self, key, manners):
        return await self.find(ROOM, key, (manners,))

    async def filling(self, rules, setup):
        if self.venue.table and self.venue.room.game:
            raise Refused("game_started")
        return self.venue.table or self.venue.create_room(rules, ARRIVALS, setup)

    def write(self, text):
        """Send raw text. Return why it was refused, if it was."""
        try:
            if entrance := self.session.receive(text.encode(), self.venue.now):
                finish(entrance)
        except Refused as refusal:
            return refusal.reason
        finally:
            self.venue.settle()
        return None

    def do(self, type, /, **fields):
        return self.write(json.dumps({"type": type, **fields}))

    def lines(self):
        """What it was sent since it last looked."""
        fresh, self.read = self.texts[self.read :], len(self.texts)
        return fresh

    def news(self):
        return [json.loads(text) for text in self.lines()]

    def drop(self):
        self.session.disconnect(self.venue.now)
        self.closed = self.closed or (1006, "dropped")
        self.venue.settle()


class NativePeer(Peer):
    """Its attributes are the parts of the updates so far."""

    room = you = board = secrets = prompt = timer = reveal = token = player = gone = None

    def __init__(self, venue):
        super().__init__(venue)
        self.log, self.chat, self.spectators = [], [], []

    def send(self, frames):
        before = len(self.texts)
        super().send(frames)
        for text in self.texts[before:]:
            take_in(self, json.loads(text))

    def act(self, move=None):
        move = move or self.venue.rng.choice(self.prompt["moves"])
        return self.do("act", step=self.board["step"], move=move)


def take_in(client, message):
    match message:
        case {"type": "seated"}:
            client.token, client.player = message["token"], message["player"]
        case {"type": "gone"}:
            client.gone = message["reason"]
        case {"type": "update"}:
            if message.get("reset"):
                client.board = client.secrets = client.prompt = None
                client.timer = client.reveal = None
                client.log, client.chat, client.spectators = [], [], []
            client.log += message.get("log", [])
            client.chat += message.get("chat", [])
            for part in message.keys() - {"type", "reset", "log", "chat"}:
                setattr(client, part, message[part])


class Venue:
    """Stands in for the server. Its bots play at random."""

    def __init__(self, seed=0):
        self.rng = Random(seed)
        self.now = 1000.0
        self.table = None
        self.snapshot, self.chunks = None, []

    @property
    def room(self):
        return self.table.room

    @property
    def game(self):
        return self.room.game

    def create_room(self, rules, manners, setup):
        room = Room(new_record(ROOM, rules, manners, setup), rules, self.rng.randbytes)
        room.amend()
        self.table = Table(room)
        return self.table

    def create(self):
        """As GET /create does."""
        self.create_room(GAMES["secret-hitler"], CREATED, shitlerd.SETUP)
        self.settle()
        return self

    def native(self):
        peer = NativePeer(self)
        peer.session = NativeSession(peer, SITE)
        return peer

    def shitlerd(self):
        peer = Peer(self)
        peer.session = ShitlerdSession(peer)
        return peer

    def arrive(self, name, players=6, bots=0, ticket=""):
        peer = Peer(self)
        peer.session = MafiaSession(peer)
        peer.ticket = finish(peer.session.arrive(name, ticket, Seating(players, bots)))
        self.settle()
        return peer

    def settle(self):
        """Do all that is due, store the room, and return when more will be."""
        if self.table is None:
            return float("inf")
        while (due := min(self.table.publish(self.now), deadlines.due(self.room))) <= self.now:
            for call in deadlines.tick(self.room, self.now):
                self.consult(call)
        if self.room.unsaved:
            self.snapshot, chunk, afresh = snapshot.save(self.room)
            self.chunks = ([] if afresh else self.chunks) + ([chunk] if chunk else [])
        # A change to a player that no `amend` followed would never reach the store.
        assert bytes(self.room.packed_players()) == msgpack.encode(self.room.players)
        return due

    def bot(self, task):
        return RandomBot(self.rng)

    def consult(self, call):
        if task := stand_ins.task_for(self.room, call, self.now):
            self.answer(call, task)

    def answer(self, call, task):
        answer = consult(self.bot(task), task.turn, task.request)
        stand_ins.hear(self.room, call, task, answer, self.now)

    def wait(self, seconds):
        end = self.now + seconds
        while (due := self.settle()) <= end:
            self.now = due
        self.now = end

    def restart(self):
        """As after kill -9: only what was stored is left."""
        for session in self.table.sessions():
            session.driver.close(1006, "killed")
        self.table = Table(snapshot.restore(self.snapshot, self.chunks, GAMES, self.rng.randbytes))


def party(game="secret-hitler", people=5, bots=0, seed=0, start=True, **changes):
    """A hosted room, and its people in seat order. The first is the host."""
    venue = Venue(seed)
    peers = [venue.native() for _ in range(people)]
    assert peers[0].do("create", game=game, name="p0", setup={"changes": changes}) is None
    for number, peer in enumerate(peers[1:], 1):
        assert peer.do("join", room=ROOM, name=f"p{number}") is None
    for _ in range(bots):
        assert peers[0].do("add_bot") is None
    if start:
        assert peers[0].do("start") is None
    return venue, peers


def play(peers, until=lambda: False):
    """Make random moves for whoever is awaited, until nobody is."""
    while not until() and (due := [p for p in peers if not p.closed and p.prompt["awaited"]]):
        assert due[0].act() is None
