"""The tests that every game must pass, for a game's own test folder. They need pytest."""

import pytest

pytest.register_assert_rewrite("turncoat.testing.secrecy", "turncoat.testing.suite")

from turncoat.testing.suite import GameSuite  # noqa: E402 (only later imports are rewritten)

__all__ = ["GameSuite"]
