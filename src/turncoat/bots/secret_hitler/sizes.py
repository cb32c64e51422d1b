"""What the bots do differently at each size of table. The values were tuned in simulation."""

from typing import NamedTuple


class Tactics(NamedTuple):
    """How a fascist trades cover for policies."""

    scapegoat: float = 0.05  # What it gives for a liberal chancellor to share the blame.
    caution: tuple[float, float] = (1, 1)  # Factors on the worth of cover: a fascist's, Hitler's.
    patronage: float = 0  # The share of its nominations in which it favours Hitler.
    spite: float = 0  # What it gives for blaming its chancellor, against pleading a bad draw.
    boldness: float = 0.08  # The weight of the party's interest in a vote, against keeping cover.
    # How much slower than a liberal it is to cast the first nein: in round 1, and later.
    reserve: tuple[float, float] = (0, 0)
    free_rounds: int = 2  # In these first rounds it refuses office as readily as a liberal does.


class Size(NamedTuple):
    # Fascists play to how the table will read them, so a government seen from outside counts for
    # this share of its weight.
    scepticism: float = 0.85
    opening: float = 0.2  # How slow a liberal is to cast the first nein, until Hitler could win.
    taint: float = 0  # What a liberal holds against an officer who has enacted a fascist policy.
    # A president who votes against their own nominee looks odd, so it takes more than a taint.
    loyalty: float = 0.18
    tactics: Tactics = Tactics()
    unanswered: Tactics | None = None  # In place of those, among liberals who never claim.


# At six and eight the liberals have a seat to spare, so they need hold no taint. That leaves
# Hitler's election as the fascists' main way to win, so he hides the most, and his friends bring
# him into office.
SIZES = {
    5: Size(
        opening=0.05,
        taint=0.21,
        loyalty=0.3,
        tactics=Tactics(scapegoat=0.15, boldness=0.25, reserve=(0.16, 0.26)),
    ),
    6: Size(
        scepticism=0.7,
        opening=0.3,
        tactics=Tactics(scapegoat=0.14, caution=(1.6, 3.2), patronage=0.65, spite=0.25),
        unanswered=Tactics(scapegoat=0.15, caution=(0.4, 0.8), patronage=0.65, spite=1.2),
    ),
    7: Size(taint=0.15, tactics=Tactics(scapegoat=0.15)),
    8: Size(scepticism=0.8, tactics=Tactics(caution=(1, 2.5), patronage=0.5)),
    9: Size(taint=0.15, loyalty=0.35, tactics=Tactics(scapegoat=0.12, free_rounds=3)),
    10: Size(taint=0.15, tactics=Tactics(scapegoat=0.15, free_rounds=3)),
}
