"""People around one room in memory. Every frame is checked for secrets as it is sent."""

import json
from contextlib import contextmanager, suppress
from itertools import count

from msgspec import msgpack, to_builtins

from tests.fuzz.secrecy import Seat
from tests.support.memory import ROOM, SITE, NativePeer, Peer, Venue, finish, take_in
from turncoat.dialects.mafia_lines.session import MafiaSession, Seating
from turncoat.dialects.native.session import NativeSession
from turncoat.dialects.shitlerd.session import ShitlerdSession
from turncoat.games.mafia.roles import ROLES
from turncoat.rooms import seating
from turncoat.rooms.refusal import Refused

TABLES = [
    ("secret-hitler", "hosted"),
    ("mafia", "hosted"),
    ("secret-hitler", "created"),
    ("mafia", "arrivals"),
]
SHITLERD_MOVES = {
    "nominate": "pickchancellor",
    "call_special_election": "presidentselect",
    "ask_veto": "vetorequest",
    "answer_veto": "vetoaccept",
}


class Watched:
    """A peer's seat is the one that its token opens, whatever its session believes."""

    token = None

    def send(self, frames):
        before = len(self.texts)
        Peer.send(self, frames)
        for index in range(before, len(self.texts)):
            self.check(self.texts[index], index)

    def own_player(self):
        return self.token and seating.owner(self.venue.room, self.token)

    def seat(self):
        room = self.venue.room
        return Seat(room, room.seat_of(self.own_player()))

    def keep(self, token):
        self.token = token
        if token not in self.venue.tokens:
            self.venue.tokens.append(token)


class Native(Watched, NativePeer):
    def check(self, text, index):
        take_in(self, message := json.loads(text))
        if message["type"] == "seated":
            self.keep(self.token)
        elif message["type"] == "transfer":
            self.venue.tokens.append(message["link"].partition("#")[2])
        else:
            assert not any(token in text for token in self.venue.tokens)
        if message["type"] == "update":
            self.seat().check_native(text, self.log)

    def words_for(self, move):
        return json.dumps({"type": "act", "step": self.venue.game.step, "move": move})


class Shitlerd(Watched, Peer):
    def check(self, text, index):
        if "authtoken" in (message := json.loads(text)):
            self.keep(message["authtoken"])
        else:
            assert not any(token in text for token in self.venue.tokens)
        self.seat().check_shitlerd(text, self.texts[:index])

    def words_for(self, move):
        words = move | {"type": SHITLERD_MOVES.get(move["type"], move["type"])}
        if "target" in move:
            words["name"] = self.venue.room.players[move["target"]].handle
        return json.dumps(words | {"vote": "ja" if move.get("ja") else "nein"})


class Lines(Watched, Peer):
    def own_player(self):
        return next(
            (player for player in self.venue.room.players if player.name == self.name), None
        )

    def check(self, text, index):
        self.seat().check_line(text, self.texts[:index])

    def words_for(self, move):
        if move["type"] == "vote":
            return f"#VOTE:{self.venue.room.players[move['target']].handle}"
        if self.session.loading:
            return f"#LOADED_{self.session.loading.role.upper()}_JS"
        return "#DONE_DISCUSSION" if self.venue.game.discussing() else "#DONE_VOTING"


class Crowd(Venue):
    def __init__(self, game, manners, seed):
        super().__init__(seed)
        self.manners, self.everyone, self.tokens = manners, [], []
        self.names = (f"guest{number}" for number in count())
        self.batching, self.questions = False, None
        self.size = Seating(self.rng.randint(4, 9), bots=self.rng.randint(0, 2))
        if manners == "hosted":
            self.native().do("create", game=game, name="host", setup=self.any_setup(game))
        elif manners == "created":
            self.create()
        for _ in range(self.rng.randint(4, 8)):
            self.join()

    def any_setup(self, game):
        pick = self.rng.choice
        if game == "mafia":
            special = self.rng.sample(sorted(ROLES.keys() - {"citizen", "mafia", "mason"}), 3)
            roles = {"mafia": 1} | dict.fromkeys(special, 1)
            changes = {"roles": pick([{}, roles, roles, {"mafia": 1, "mason": 2}])}
            changes |= {"first_phase": pick(["night", "day"]), "ties": pick(["lot", "runoff"])}
            timers = ["intro", "night", "anonymous", "discussion", "open", "last_shot"]
        else:
            changes = {"fascist_start": pick([0, 2]), "veto_threshold": pick([1, 5])}
            timers = ["nomination", "vote", "session", "power"]
        return {"changes": changes | {f"{timer}_seconds": pick([0, 0, 30]) for timer in timers}}

    def _connect(self, peer, session, *arguments):
        peer.session = session(peer, *arguments)
        self.everyone.append(peer)
        return peer

    def native(self):
        return self._connect(Native(self), NativeSession, SITE)

    def shitlerd(self):
        return self._connect(Shitlerd(self), ShitlerdSession)

    def arrive(self, name, ticket=""):
        peer = self._connect(Lines(self), MafiaSession)
        peer.name = name
        with suppress(Refused):
            peer.keep(finish(peer.session.arrive(name, ticket, self.size)))
        self.settle()
        return peer

    @property
    def peers(self):
        """Those in the room."""
        return [peer for peer in self.everyone if not peer.closed and peer.session.table]

    def peer_of(self, id):
        return next((p for p in self.peers if p.session.player and p.session.player.id == id), None)

    def join(self):
        name = next(self.names)
        if self.manners == "arrivals":
            self.arrive(name)
        elif self.manners == "created" and self.rng.random() < 0.6:
            self.shitlerd().do("join", game=ROOM, name=name)
        else:
            self.native().do("join", room=ROOM, name=name)

    def come_back(self, token):
        if self.manners == "arrivals":
            player = seating.owner(self.room, token.partition(".")[2])
            return self.arrive(player.name if player else next(self.names), token)
        player = seating.owner(self.room, token)
        if self.manners == "created" and player and self.rng.random() < 0.5:
            (peer := self.shitlerd()).do("join", game=ROOM, name=player.handle, authtoken=token)
        else:
            (peer := self.native()).do("resume", room=ROOM, token=token)
        return peer

    def any_move(self, peer):
        """A legal one in the peer's own dialect, if it has any."""
        if not self.room.playing or (seat := peer.session.seat) is None:
            return None
        moves = self.game.legal_moves(seat)
        if isinstance(peer, Native) and self.rng.random() < 0.1:
            moves = self.game.claims(seat) or moves
        return moves and peer.words_for(to_builtins(self.rng.choice(moves)))

    def play(self, moves):
        for _ in range(moves):
            awaited = self.game.awaited() if self.room.playing else ()
            due = [peer for peer in self.peers if peer.session.seat in awaited]
            if due and (words := self.any_move(peer := self.rng.choice(due))):
                peer.write(words)
            else:
                self.wait(4)

    def settle(self):
        if self.batching:
            return float("inf")
        due = super().settle()
        if closing := [peer for peer in self.everyone if peer.closed and peer.session.table]:
            for peer in closing:
                peer.session.disconnect(self.now)
            return self.settle()
        return due

    def answer(self, *question):
        if self.questions is None:
            super().answer(*question)
        else:
            self.questions.append(question)

    def hear_bots(self):
        """Slow bots answer at last, and are quick from now on."""
        questions, self.questions = self.questions or [], None
        for question in questions:
            self.answer(*question)
        self.settle()

    @contextmanager
    def one_commit(self):
        """The server takes many commands before it tells or stores any."""
        self.batching = True
        yield
        self.batching = False
        self.settle()

    def state(self):
        room = self.room
        return msgpack.encode((room.record, room.game, room.history.whole))

    def restart(self):
        before = self.state()
        super().restart()
        self.everyone, self.questions = [], None
        assert msgpack.decode(self.state()) == msgpack.decode(before)

    def see_it_through(self):
        """Whatever has happened, one player who stays can bring the game to its end."""
        self.hear_bots()
        for peer in self.peers:
            peer.drop()
        if not self.room.playing:
            return
        returning = (self.come_back(token) for token in reversed(list(self.tokens)))
        if (last := next((peer for peer in returning if peer.session.player), None)) is None:
            living = [p for seat, p in enumerate(self.room.players) if self.game.alive(seat)]
            assert not any(player.token for player in living)
            return
        if self.manners == "hosted":
            self.wait(20)
            assert last.do("pause", paused=False) is None or not self.room.playing
            for player in self.room.players:
                last.do("stand_in", player=player.id)
        for _ in range(2000):
            if not self.room.playing:
                return
            if self.manners == "hosted" and last.prompt["awaited"]:
                assert last.act() is None
            else:
                self.wait(1000)
        raise AssertionError(f"the game is stuck in {self.game.phase}")
