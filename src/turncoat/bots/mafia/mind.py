"""One seat's picture of the game, worked out from its turn as far as a question needs."""

from collections.abc import Iterator
from functools import cached_property
from hashlib import blake2b
from typing import cast

from turncoat.bots.bot import Turn
from turncoat.bots.mafia.belief import Belief, public_belief
from turncoat.bots.mafia.history import Finding, History, read
from turncoat.bots.mafia.tells import antics, hidden_detectives
from turncoat.games.events import Seat
from turncoat.games.mafia.facts import Acted, Dawn, Detected, Tracked
from turncoat.games.mafia.role import MAFIA
from turncoat.games.mafia.views import MafiaBoard, MafiaSecrets

CERTAIN = 15.0  # As a logarithm of odds.


class Mind:
    def __init__(self, turn: Turn, temper: bytes) -> None:
        self.turn, self.seat, self.temper = turn, turn.seat, temper
        self.board = cast(MafiaBoard, turn.view.board)
        self.secrets = cast(MafiaSecrets, turn.view.secrets)
        self.role, self.plotting = self.secrets.role, self.secrets.side == MAFIA
        self.team = {self.seat, *(mate.seat for mate in self.secrets.teammates)}

    def whim(self, about: object) -> float:
        """From 0 to 1, and the same all day, so that being asked more often changes nothing."""
        digest = blake2b(f"{self.board.day}/{about}".encode(), key=self.temper, digest_size=4)
        return int.from_bytes(digest.digest()) / 2**32

    @cached_property
    def history(self) -> History:
        return read(self.turn, self.board)

    @cached_property
    def claimed(self) -> dict[Seat, str]:
        return dict(self.history.claimed)

    @cached_property
    def public(self) -> Belief:
        return public_belief(self.history)

    @property
    def cover(self) -> list[float]:
        """Each seat's chance of being mafia, as a plain citizen in this seat would put it."""
        return self.public.if_innocent[self.seat]

    @cached_property
    def mafia(self) -> list[float]:
        """The same by all that this seat knows, unless it is mafia and must keep to its cover."""
        hunches = () if self.plotting else tuple(self._hunches())
        return self.public.given(((self.seat, -CERTAIN), *hunches)) if hunches else self.cover

    @cached_property
    def threat(self) -> list[float]:
        """Each seat's chance of being a killer of either kind."""
        return [m + k for m, k in zip(self.mafia, self.odd_one("serial_killer"), strict=True)]

    def odd_one(self, role: str) -> list[float]:
        """Each seat's chance of holding a role that has a side to itself."""
        sides = self.public.sides
        weights = [0.0] * len(self.mafia)
        if role in self.board.lineup and role != self.role and role not in sides.values():
            for seat in set(range(len(weights))) - self.team - set(sides):
                # A jester wants attention, and a serial killer wants none.
                loud = self.claimed.get(seat, "citizen") != "citizen"
                odds = antics(self.history, seat) if role == "jester" else 0.3 if loud else 1
                weights[seat] = max(1 - self.mafia[seat], 0) * odds
        total = sum(weights) or 1
        return [weight / total for weight in weights]

    @property
    def last_chance(self) -> bool:
        """Whether, as far as the table can tell, one more mistake could lose the town the game."""
        living = self.board.living
        return len(living) - 2 * sum(self.public.mafia[seat] for seat in living) < 2.5

    @property
    def in_danger(self) -> bool:
        against = sum(vote.weight for vote in self.board.votes if vote.target == self.seat)
        named = self.seat in (*self.board.accused[:1], *self.board.tied)
        return named or 3 * against > len(self.board.living) or bool(self.accusers)

    @cached_property
    def accusers(self) -> list[Seat]:
        return [f.seat for f in self.history.findings if f.mafia and f.target == self.seat]

    def claimants(self, role: str) -> list[Seat]:
        return [seat for seat, name in self.history.claimed if name == role]

    def findings(self, seat: Seat) -> list[Finding]:
        return [finding for finding in self.history.findings if finding.seat == seat]

    @cached_property
    def impostors(self) -> list[Seat]:
        """Those who claim this seat's role, when it knows everyone who has it."""
        if self.role == "citizen" or self.board.lineup[self.role] > len(self.team):
            return []
        return [seat for seat in self.claimants(self.role) if seat not in self.team]

    @cached_property
    def detectives(self) -> dict[Seat, float]:
        """For the mafia: each stranger's chance of being a detective who has not come out."""
        return hidden_detectives(self.history, self.public.roles, self.team, self.board.votes)

    @property
    def silent_town(self) -> bool:
        """Whether no stranger has claimed anything, so that votes are all there is to go by."""
        return self.team.issuperset(self.claimed)

    def victims(self, day: int) -> list[Seat]:
        return [d.seat for d in self.board.deaths if d.cause == "night" and d.day == day]

    def _hunches(self) -> Iterator[tuple[Seat, float]]:
        lineup = self.board.lineup
        for mate in self.secrets.teammates:
            yield mate.seat, -CERTAIN
        for seat in self.impostors:
            yield seat, 1.0 if "jester" in lineup else 5.0
        told = {(finding.target, finding.mafia) for finding in self.findings(self.seat)}
        for result in self.secrets.results:
            if isinstance(result, Detected) and result.target is not None:
                if result.mafia:
                    doubt = "miller" in lineup or "framer" in lineup
                    hunch = 2.0 if doubt else CERTAIN
                else:
                    hunch = -1.2 if "godfather" in lineup else -CERTAIN
                if abs(hunch) == CERTAIN or (result.target, result.mafia) not in told:
                    yield result.target, hunch
            elif isinstance(result, Tracked):
                at_the_scene = set(result.visited) & set(self.victims(result.day))
                yield result.target, 2.5 if at_the_scene else 0.0 if result.visited else -0.5
        if self.role == "doctor":
            yield from ((seat, -2.0) for seat in self._rescued())

    def _rescued(self) -> Iterator[Seat]:
        """This doctor's patients on nights when nobody died."""
        patient = None
        for fact in self.turn.log:
            if isinstance(fact, Acted) and fact.action == "save":
                patient = fact.target
            elif isinstance(fact, Dawn):
                if not fact.deaths and patient is not None:
                    yield patient
                patient = None
