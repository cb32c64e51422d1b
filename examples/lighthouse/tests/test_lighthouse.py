from lighthouse.game import is_seen

from turncoat.games.rules import Setup
from turncoat.testing import GameSuite


class TestLighthouse(GameSuite):
    name = "lighthouse"

    def draw_setup(self, rng):
        return rng.randint(4, 8), Setup(changes={"nights": rng.randint(1, 5)})

    def redeal(self, game, seat, rng):
        """A seat knows its own role and choice, and of the others only who has chosen."""
        twin = game.copy()
        others = [other for other in game.seats if other != seat]
        if seat != game.wrecker and not game.outcome:
            twin.wrecker = rng.choice(others)
        for other in others:
            if game.targets[other] is not None:
                twin.targets[other] = rng.choice([s for s in game.seats if s != other])
        return twin


def test_a_watcher_who_is_lured_away_sees_nothing():
    assert is_seen(0, (2, 0, 1, 1))
    assert not is_seen(0, (1, 0, 1, 1))
