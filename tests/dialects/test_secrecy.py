"""Two games that differ only in what a seat cannot know send it the same bytes."""

from dataclasses import replace

import pytest

from tests.dialects.test_mafia_lines import Town
from tests.dialects.test_shitlerd import join, rejoin
from tests.support.memory import ROOM, Venue, party
from turncoat.dialects.mafia_lines import session
from turncoat.games import mafia, secret_hitler


def dealing(rules, roles):
    def start(players, options, deal):
        return rules.start(players, options, rules.deal(seed=deal.seed, roles=tuple(roles)))

    return replace(rules, start=start)


def watch(venue):
    (spectator := venue.native()).do("watch", room=ROOM)
    return spectator


def secret_hitler_as_seen(seed, others):
    """By two liberals, one in each dialect, and a spectator, up to a result that would differ."""
    venue = Venue(seed).create()
    venue.room.rules = dealing(secret_hitler.RULES, ["liberal", "liberal", "hitler", *others])
    old, new = join(venue, "seat0"), venue.native()
    new.do("join", room=ROOM, name="seat1")
    for number in range(2, 7):
        join(venue, f"seat{number}")
    spectator = watch(venue)
    new.do("start")
    game, seen = venue.game, None
    while not game.outcome and not (game.phase == "investigation" and game.president < 2):
        seen = [list(peer.texts) for peer in (old, new, spectator, watch(venue))]
        seat = game.awaited()[0]
        venue.room.play(seat, venue.rng.choice(game.legal_moves(seat)), venue.now)
        venue.settle()
        if venue.rng.random() < 0.05:
            earlier, old = old.texts, rejoin(venue, old)
            old.texts[:0] = earlier
    return seen


@pytest.mark.parametrize("seed", range(10))
def test_in_secret_hitler(seed):
    others = ["fascist", "fascist", "liberal", "liberal"]

    seen = secret_hitler_as_seen(seed, others)

    assert seen == secret_hitler_as_seen(seed, others[::-1])
    assert min(len(texts) for texts in seen[:3]) > 20


def night_as_seen(others, ready):
    """By a citizen and a spectator, while the seats take their time in the given order."""
    venue, peers = party("mafia", people=7, start=False)
    venue.room.rules = dealing(mafia.RULES, ["citizen", "citizen", "citizen", *others])
    spectator = watch(venue)
    peers[0].do("start")
    for peer in peers:
        peer.act()
    for seat in ready:
        venue.wait(1)
        if channels := peers[seat].prompt["channels"]:
            peers[seat].do("say", text="psst", channel=channels[0])
        peers[seat].act(next(move for move in peers[seat].prompt["moves"] if move["target"] < 2))
    assert venue.game.phase == "anonymous_ballot"
    return peers[2].texts, spectator.texts, watch(venue).texts


def test_in_a_mafia_night():
    others = ["mafia", "mafia", "detective", "detective"]

    assert night_as_seen(others, range(7)) == night_as_seen(others[::-1], range(6, -1, -1))


def test_in_a_night_of_the_line_protocol(monkeypatch):
    def seen(others):
        monkeypatch.setattr(session, "RULES", dealing(mafia.RULES, ["citizen", "citizen", *others]))
        town = Town()
        town.night(town.peers[1])
        town.day()
        return town.peers[0].texts, town.come_back(town.peers[0]).texts

    others = ["mafia", "mafia", "detective", "detective"]
    first, second = seen(others), seen(others[::-1])

    accused = [line for line in first[0] if line.startswith("#DISCUSSION")]
    assert len(accused) == 1
    assert first == second
