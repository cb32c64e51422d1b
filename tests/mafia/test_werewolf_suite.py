"""The suite for every game, at tables that are crowded with the Werewolf roles."""

from collections import Counter

from tests.mafia import harness
from turncoat import Match, render
from turncoat.envs.mafia import MafiaEncoding
from turncoat.games.mafia import facts
from turncoat.games.rules import Setup
from turncoat.offline.arena.series import Series
from turncoat.offline.arena.standings import Standings
from turncoat.testing import GameSuite
from turncoat.testing.harness import moments

ROLES = dict.fromkeys(("mafia", "witch", "cupid", "idiot", "cursed", "minion"), 1)
GUESTS = ("hunter", "vigilante", "roleblocker", "serial_killer", "jester", "doctor", "detective")
OWN_FACTS = {facts.VictimShown, facts.FellInLove, facts.Turned, facts.Grieved}


class TestWerewolf(GameSuite):
    name = "mafia"
    check_invariants = staticmethod(harness.check_invariants)
    redeal = staticmethod(harness.redeal)

    def draw_setup(self, rng):
        roles = ROLES | dict.fromkeys(rng.sample(GUESTS, rng.randrange(3)), 1)
        changes = {key: rng.choice(of) for key, of in harness.VALUES.items() if rng.random() < 0.4}
        return len(roles) + rng.randrange(2), Setup("village", changes | {"roles": roles})

    def test_every_moment_has_a_prompt_and_an_observation(self):
        met = set()
        for match, rng in self.drawn(20, "words and bits"):
            encoding = MafiaEncoding(match.turn(0))
            for _ in moments(match, rng, share=0.3):
                turn = match.turn(rng.choice(match.seats))
                assert "{" not in render(turn)
                assert set(turn.moves) <= set(encoding.actions)
                parts = encoding.split(encoding.observe(turn))
                lover = turn.view.secrets.lover
                assert list(parts["lover"].nonzero()[0]) == ([] if lover is None else [lover])
            met |= {type(event.fact) for event in match.events}
        assert met >= OWN_FACTS


def test_a_line_up_without_them_has_no_room_for_them_in_its_observation():
    shapes = MafiaEncoding(Match("mafia", 7).turn(0)).shapes
    assert (shapes["phase"], shapes["causes"]) == ((10,), (7, 3))
    assert not {"victim", "spent", "lover"} & shapes.keys()


def test_the_arena_counts_the_lovers_wins_although_they_are_no_team():
    teams = {"town": "selfish", "mafia": "selfish"}
    series = Series(
        game="mafia", players=9, games=1, seed=1, teams=teams, setup=Setup("village"), talk_rounds=0
    )
    assert Standings.of(series, Counter([("lovers", "lovers_left")])).wins["lovers"] == 1
