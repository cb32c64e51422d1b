"""Whatever happens at a table: nothing raises but a refusal, no secret strays, no game sticks."""

import sys

import pytest
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from msgspec import json

from tests.fuzz.crowd import TABLES, Crowd, Native
from tests.fuzz.effort import SEED, TIMES
from tests.support.memory import ROOM, SITE
from turncoat.dialects.native.updates import room_view
from turncoat.games.catalogue import BUILT_IN

anyone = st.integers(0, 19)
hosted = precondition(lambda self: self.crowd.manners == "hosted")
with_pages = precondition(lambda self: self.crowd.manners != "arrivals")


def nth(things, number):
    return things[number % len(things)] if things else None


def timeless(room):
    """A page counts the seconds down by itself."""
    return room | {"handover": room["handover"] and room["handover"] | {"seconds": None}}


class Evening(RuleBasedStateMachine):
    def __init__(self, game, manners):
        super().__init__()
        self.table, self.crowd = (game, manners), None

    def do(self, who, type, /, **fields):
        if peer := nth(self.crowd.peers, who):
            peer.do(type, **fields)

    def host_does(self, type, /, **fields):
        if host := self.crowd.peer_of(self.crowd.room.host):
            host.do(type, **fields)

    def player(self, whom):
        player = nth(self.crowd.room.players, whom)
        return player.id if player else 0

    @initialize(deal=st.integers(0, 2**32), moves=st.integers(-10, 60))
    def gather(self, deal, moves):
        self.crowd = Crowd(*self.table, deal)
        if moves >= 0:
            self.do(0, "start")
            self.crowd.play(moves)

    @rule()
    def join(self):
        self.crowd.join()

    @with_pages
    @rule(browser=st.integers(0, 2))
    def watch(self, browser):
        self.crowd.native().do("watch", room=ROOM, key=f"browser {browser}".ljust(24))

    @with_pages
    @rule()
    def join_again_after_a_lost_answer(self):
        name = next(self.crowd.names)
        lost, again = self.crowd.native(), self.crowd.native()
        if lost.do("join", room=ROOM, name=name, key=f"key of {name}".ljust(24)) is None:
            lost.drop()
            assert again.do("join", room=ROOM, name=name, key=lost.token) is None
            assert again.player == lost.player

    @rule(who=anyone)
    def drop(self, who):
        if peer := nth(self.crowd.peers, who):
            peer.drop()

    @rule(who=anyone)
    def come_back(self, who):
        """With a token or a transfer's code, which may be stale or still in use."""
        if token := nth(self.crowd.tokens, who):
            self.crowd.come_back(token)

    @with_pages
    @rule(
        who=anyone, type=st.sampled_from(["leave", "part", "move_device", "start", "ping", "here"])
    )
    def command(self, who, type):
        self.do(who, type)

    @with_pages
    @rule()
    def talk(self):
        for peer in self.crowd.peers:
            for channel in ["table", "mafia", "detectives", "masons", "lovers", "dead"]:
                peer.do(
                    "say" if isinstance(peer, Native) else "chat",
                    text="hi",
                    message="hi",
                    channel=channel,
                )

    @rule(moves=st.integers(1, 40))
    def play(self, moves):
        self.crowd.play(moves)

    @rule(seconds=st.sampled_from([1, 5, 16, 21, 31, 91, 121, 901]))
    def wait(self, seconds):
        self.crowd.wait(seconds)

    @rule(who=anyone, moves=st.integers(1, 25), then=st.sampled_from(["drop", "come_back", "join"]))
    def many_things_in_one_commit(self, who, moves, then):
        with self.crowd.one_commit():
            for number in range(moves):
                peer = nth(self.crowd.peers, who + number)
                if words := peer and self.crowd.any_move(peer):
                    peer.write(words)
            getattr(self, then)(*[] if then == "join" else [who])

    @hosted
    @rule(
        type=st.sampled_from(["start", "end", "add_bot", "move_on", "pause", "lock"]),
        on=st.booleans(),
    )
    def host_runs_the_table(self, type, on):
        step = self.crowd.game.step if self.crowd.game else 0
        self.host_does(type, step=step, paused=on, locked=on)

    @hosted
    @rule(type=st.sampled_from(["remove", "stand_in", "make_host"]), whom=anyone)
    def host_deals_with_a_player(self, type, whom):
        self.host_does(type, player=self.player(whom))

    @hosted
    @rule(game=st.sampled_from(list(BUILT_IN)))
    def host_starts_afresh(self, game):
        self.host_does("end")
        self.host_does("configure", game=game, setup=self.crowd.any_setup(game))
        self.host_does("arrange", order=[player.id for player in self.crowd.room.players][::-1])
        self.host_does("start")

    @hosted
    @rule(whom=anyone, as_its_owner=st.booleans())
    def ask_for_a_seat(self, whom, as_its_owner):
        (peer := self.crowd.native()).do("watch", room=ROOM)
        owner = nth(self.crowd.room.players, whom)
        name = owner.name if owner and as_its_owner else next(self.crowd.names)
        peer.do("ask_seat", player=self.player(whom), name=name)

    @hosted
    @rule(who=anyone, kind=st.sampled_from(["remove", "stand_in", "host"]), whom=anyone)
    def call_a_vote(self, who, kind, whom):
        tokens = {player.id: player.token for player in self.crowd.room.players}
        self.do(who, "call_vote", kind=kind, player=self.player(whom))
        assert tokens == {player.id: player.token for player in self.crowd.room.players}

    @hosted
    @rule(whom=anyone)
    def host_removes_a_spectator(self, whom):
        self.host_does("remove_spectator", spectator=nth(list(self.crowd.room.spectators), whom))

    @precondition(lambda self: self.crowd.room.deputy is not None)
    @rule(type=st.sampled_from(["remove", "make_host"]), whom=anyone)
    def the_deputy_fails_to_displace_the_host(self, type, whom):
        room = self.crowd.room
        host = room.record.host
        self.host_does(type, player=host if type == "remove" else self.player(whom))
        assert room.record.host == host

    @precondition(lambda self: self.crowd.room.handover)
    @rule(against=st.sets(anyone, max_size=3), seconds=st.sampled_from([0, 16, 16]))
    def vote_on_the_handover(self, against, seconds):
        owner = self.crowd.peer_of(self.crowd.room.handover.owner)
        for who, peer in enumerate(self.crowd.peers):
            if peer is not owner or who in against:
                peer.do("answer_handover", agree=who not in against)
        self.crowd.wait(seconds)

    @rule()
    def bots_change_their_speed(self):
        if self.crowd.questions is None:
            self.crowd.questions = []
        else:
            self.crowd.hear_bots()

    @rule(returning=st.integers(0, 20))
    def restart(self, returning):
        self.crowd.restart()
        for token in self.crowd.tokens[:returning]:
            self.crowd.come_back(token)

    @invariant()
    def each_seat_that_is_here_has_one_socket(self):
        seated = [peer.session.player.id for peer in self.crowd.peers if peer.session.player]
        assert sorted(seated) == sorted(self.crowd.room.here)

    @invariant()
    def each_spectator_has_one_socket(self):
        watching = [peer.session.spectator for peer in self.crowd.peers if not peer.session.player]
        assert sorted(watching) == sorted(self.crowd.room.spectators)

    @invariant()
    def a_vote_counts_down_exactly_when_it_has_its_majority(self):
        room = self.crowd.room
        if not (room.here and (vote := room_view(room, SITE, self.crowd.now).handover)):
            return
        assert (vote.seconds is not None) == (len(vote.agreed) >= vote.needed)
        if vote.kind != "stand_in" and room.player(vote.player).token:
            assert vote.needed >= 2
        if vote.kind != "host" and room.playing:
            others = [p for p in room.players if p.token and p.id != vote.player]
            removed = {p.id for p in room.players if p.id in room.record.removed} - {vote.player}
            assert 2 * vote.needed > len(others) + len(removed)

    @invariant()
    def a_room_with_people_in_it_has_a_host(self):
        people = [player.id for player in self.crowd.room.players if player.token]
        if self.crowd.manners == "hosted" and people:
            assert self.crowd.room.host in people

    @invariant()
    def every_page_shows_the_game_as_it_is(self):
        game = self.crowd.game
        for peer in self.crowd.peers:
            if isinstance(peer, Native):
                assert (peer.board and peer.board["step"]) == (game and game.step)

    @invariant()
    def every_page_shows_the_room_as_it_is(self):
        fresh = json.decode(json.encode(room_view(self.crowd.room, SITE, self.crowd.now)))
        for peer in self.crowd.peers:
            if isinstance(peer, Native):
                assert timeless(peer.room) == timeless(fresh)

    def teardown(self):
        if self.crowd is not None and sys.exception() is None:
            self.crowd.see_it_through()


@pytest.mark.parametrize(("game", "manners"), TABLES)
def test_an_evening(game, manners):
    effort = settings(
        max_examples=20 * TIMES,
        stateful_step_count=40,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(seed(SEED)(lambda: Evening(game, manners)), settings=effort)
