"""Strange messages in all three dialects, from players and strangers, amid real play."""

import pytest

from tests.fuzz.crowd import TABLES, Crowd
from tests.fuzz.effort import seeds
from tests.fuzz.mutations import any_message, garbled
from tests.support.memory import finish
from turncoat.rooms.refusal import Refused

DIALECTS = {"Native": "native", "Shitlerd": "shitlerd", "Lines": "mafia"}


class OneRoom(Crowd):
    def create_room(self, rules, manners, setup):
        if self.table is not None:
            raise Refused("server_full")
        return super().create_room(rules, manners, setup)


def send_anything(crowd):
    rng = crowd.rng
    stranger = rng.random() < 0.1 or not crowd.peers
    peer = rng.choice([crowd.native, crowd.shitlerd])() if stranger else rng.choice(crowd.peers)
    if rng.random() < 0.3:
        peer = crowd.peer_of(crowd.room.host) or peer
    data = any_message(rng, DIALECTS[type(peer).__name__])
    if rng.random() < 0.2 and (move := crowd.any_move(peer)):
        data = garbled(rng, move.encode())
    before = crowd.state()
    try:
        if entrance := peer.session.receive(data, crowd.now):
            finish(entrance)
    except Refused:
        assert crowd.state() == before, data
    crowd.settle()


@pytest.mark.parametrize("seed", seeds(5))
@pytest.mark.parametrize(("game", "manners"), TABLES)
def test_a_message_is_obeyed_or_else_changes_nothing(game, manners, seed):
    crowd = OneRoom(game, manners, seed)

    for round in range(30):
        for _ in range(25):
            send_anything(crowd)
        if len(crowd.peers) < 5:
            crowd.join()
        if round > 3 and crowd.peers:
            (crowd.peer_of(crowd.room.host) or crowd.peers[0]).do("start")
        crowd.play(4)

    crowd.restart()
    crowd.see_it_through()
