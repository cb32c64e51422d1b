"""All that chance decides in a game."""

from collections import Counter

from msgspec import Struct

from turncoat.games.chance import Chance
from turncoat.games.events import Seat
from turncoat.games.rules import BadSetup, Deal


class Lot(Struct, frozen=True, forbid_unknown_fields=True):
    """The result of a lot: of those who are tied, these come first, in this order."""

    day: int
    draw: str  # accuse, eliminate, kill or investigate; kill_by or investigate_by for who goes.
    seats: tuple[Seat, ...]


class MafiaDeal(Deal, frozen=True):
    roles: tuple[str, ...] = ()  # By seat.
    lots: tuple[Lot, ...] = ()

    def check(self, lineup: dict[str, int], draws: set[str]) -> None:
        if self.roles and Counter(self.roles) != lineup:
            wanted = ", ".join(f"{count} {role}" for role, count in lineup.items())
            raise BadSetup("bad_deal", f"the roles of this set-up are {wanted}")
        seats = range(sum(lineup.values()))
        for lot in self.lots:
            if lot.draw not in draws:
                known = ", ".join(sorted(draws))
                raise BadSetup("bad_deal", f"there is no lot {lot.draw!r}; there are: {known}")
            if lot.day < 1 or not all(seat in seats for seat in lot.seats):
                raise BadSetup("bad_deal", f"{lot} names a day or a seat that does not exist")

    def dealt(self, lineup: dict[str, int], chance: Chance) -> list[str]:
        return list(self.roles) or chance.shuffled(Counter(lineup).elements())
