"""The game's own words, and the numbers that no option changes."""

from typing import Final, Literal

Party = Literal["liberal", "fascist"]
Policy = Party
Role = Literal["liberal", "fascist", "hitler"]
Power = Literal["peek", "investigation", "special_election", "execution"]
Phase = Literal[
    "nomination",
    "vote",
    "president_discard",
    "chancellor_discard",
    "veto",
    "investigation",
    "special_election",
    "execution",
    "over",
]
Reason = Literal["liberal_policies", "hitler_executed", "fascist_policies", "hitler_elected"]
Topic = Literal["president_hand", "chancellor_hand", "peek", "investigation"]
Cards = tuple[Policy, ...]

PLAYERS: Final = range(5, 11)
PARTIES: Final[tuple[Party, Party]] = ("liberal", "fascist")
LIBERAL_GOAL: Final = 5
FASCIST_GOAL: Final = 6
TRACKER_LIMIT: Final = 3
VETOES_IN_A_ROW: Final = 10
HAND: Final = 3
SESSION: Final = ("president_discard", "chancellor_discard", "veto")


def party_of(role: Role) -> Party:
    return "liberal" if role == "liberal" else "fascist"


def cards(liberal: int, fascist: int) -> Cards:
    """That many policies, in the order of a sorted hand."""
    return PARTIES[1:] * fascist + PARTIES[:1] * liberal
