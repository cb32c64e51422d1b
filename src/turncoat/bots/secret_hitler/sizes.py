"""What the bots do differently at each size of table. The values were tuned in simulation."""

from typing import NamedTuple


class Size(NamedTuple):
    # Fascists play to how the table will read them, so a government seen from outside counts for
    # this share of its weight.
    scepticism: float = 0.85
    taint: float = 0  # What a liberal holds against an officer who has enacted a fascist policy.
    lenience: float = 0  # What it gives any government until Hitler could win.
    scapegoat: float = 0.05  # What a fascist gives for a liberal chancellor to share the blame.
    caution: tuple[float, float] = (1, 1)  # Factors on the worth of cover: a fascist's, Hitler's.
    # After this many votes with no liberal's nein, a fascist's own would give it away.
    usual_harmony: int = 1


# At an even table the liberals have a seat to spare, so they need hold no taint. At six, Hitler's
# election is nearly the fascists' only way to win, so they hide the most.
SIZES = {
    5: Size(taint=0.15, scapegoat=0.15),
    6: Size(scepticism=0.69, lenience=0.15, scapegoat=0, caution=(1.5, 3), usual_harmony=2),
    7: Size(taint=0.15, scapegoat=0.15),
    8: Size(scepticism=0.8),
    9: Size(taint=0.15, scapegoat=0.12),
    10: Size(),
}
