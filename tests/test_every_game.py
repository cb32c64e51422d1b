"""The built-in games against the suite that every game must pass."""

import pytest

from tests.mafia import harness as mafia
from tests.secret_hitler import harness as secret_hitler
from turncoat.games.secret_hitler.facts import BallotsRevealed
from turncoat.testing import GameSuite


class TestSecretHitler(GameSuite):
    name = "secret-hitler"
    disclosures = (BallotsRevealed,)
    draw_setup = staticmethod(secret_hitler.draw_setup)
    check_invariants = staticmethod(secret_hitler.check_invariants)
    redeal = staticmethod(secret_hitler.redeal)


class TestMafia(GameSuite):
    name = "mafia"
    draw_setup = staticmethod(mafia.draw_setup)
    check_invariants = staticmethod(mafia.check_invariants)
    redeal = staticmethod(mafia.redeal)


HARNESSES = {suite.name: suite() for suite in (TestSecretHitler, TestMafia)}
every_game = pytest.mark.parametrize("name", HARNESSES)
