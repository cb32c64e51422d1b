"""Ready-made set-ups."""

from turncoat.games.mafia.balanced import BALANCED
from turncoat.games.mafia.options import MafiaOptions, classic_roles
from turncoat.games.rules import Setup


def classic(players: int) -> MafiaOptions:
    return MafiaOptions(roles=classic_roles(players))


def balanced(players: int) -> MafiaOptions:
    return MafiaOptions(roles=dict(BALANCED[players]), mafia_win="parity", reveal="role")


PRESETS = {"classic": classic, "balanced": balanced}

LINE_SETUP = Setup(
    "classic",
    {
        "stepwise": True,
        "claims": False,
        "quiet_days": 10,  # As late as can be, since the protocol has no word for a draw.
        "intro_seconds": 10,
        "night_seconds": 30,
        "anonymous_seconds": 30,
        "discussion_seconds": 600,
        "open_seconds": 30,
    },
)
