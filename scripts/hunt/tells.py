"""How sure each public sign makes an onlooker of a role."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from scripts.hunt.quarry import Quarry
from turncoat import Match


@dataclass(frozen=True)
class Tell:
    sign: Hashable
    label: str
    seen: int
    share: float

    def __str__(self) -> str:
        return f"{self.share:6.1%} {self.label:8} of {self.seen:6}  {self.sign}"


def tells(quarry: Quarry, matches: Iterable[Match], fewest: int) -> list[Tell]:
    """The signs that were seen at least that often, surest first."""
    seen: Counter[Hashable] = Counter()
    labels: defaultdict[Hashable, Counter[str]] = defaultdict(Counter)
    for match in matches:
        for seat, sign in quarry.signs(match):
            seen[sign] += 1
            labels[sign].update(quarry.labels(match, seat))
    found = [
        Tell(sign, label, times, count / times)
        for sign, times in seen.items()
        if times >= fewest
        for label, count in labels[sign].most_common(1)
    ]
    return sorted(found, key=lambda tell: -tell.share)
