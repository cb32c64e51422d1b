"""Ready-made set-ups."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from turncoat.games.mafia.options import MafiaOptions, classic_roles
from turncoat.games.rules import Setup

PLAYERS = range(4, 21)

# The town wins about half of the games between bayes bots. scripts/balance_mafia.py measures it.
BALANCED = {
    # Players:      4  5  6  7  8  9 10 11 12 13 14 15 16 17 18 19 20
    "detective":   (1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1),
    "doctor":      (0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1),
    "vigilante":   (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1),
    "hunter":      (0, 0, 1, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1),
    "mayor":       (0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1),
    "miller":      (0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0),
    "mafia":       (1, 1, 2, 2, 1, 1, 2, 2, 2, 1, 2, 2, 2, 2, 2, 1, 1),
    "godfather":   (0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1),
    "roleblocker": (0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1),
    "framer":      (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1),
}  # fmt: skip

VILLAGE = {
    # Players:      4  5  6  7  8  9 10 11 12 13 14 15 16 17 18 19 20
    "detective":   (1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1),
    "witch":       (0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1),
    "doctor":      (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1),
    "hunter":      (0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1),
    "cupid":       (0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1),
    "idiot":       (0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1),
    "cursed":      (0, 0, 1, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1),
    "mayor":       (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 1),
    "mafia":       (1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4),
    "minion":      (0, 1, 0, 0, 1, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1),
}  # fmt: skip


def column(table: Mapping[str, Sequence[int]], players: int) -> dict[str, int]:
    index = PLAYERS.index(players)
    return {role: counts[index] for role, counts in table.items() if counts[index]}


def classic(players: int) -> MafiaOptions:
    return MafiaOptions(roles=classic_roles(players), killer_waits=True)


def balanced(players: int) -> MafiaOptions:
    roles = column(BALANCED, players)
    return replace(classic(players), roles=roles, mafia_win="parity", reveal="role")


def village(players: int) -> MafiaOptions:
    return replace(
        balanced(players),
        roles=column(VILLAGE, players),
        anonymous_ballot=False,
        ties="runoff",
        theme="werewolf",
    )


PRESETS = {"classic": classic, "balanced": balanced, "village": village}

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
