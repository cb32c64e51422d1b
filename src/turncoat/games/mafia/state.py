"""The whole state of a game, and the questions that the rules ask of it."""
# ruff: noqa: RUF012 (msgspec copies an empty default)

from collections.abc import Iterable
from typing import Literal

from turncoat.games.chance import Chance
from turncoat.games.events import EVERYONE, Audience, Seat
from turncoat.games.game import Game
from turncoat.games.mafia.deal import Lot
from turncoat.games.mafia.facts import Ballot, Cause, Claimed, Death, Identity, Result
from turncoat.games.mafia.options import MafiaOptions
from turncoat.games.mafia.role import Role, Visit
from turncoat.games.mafia.roles import ROLES

Phase = Literal["intro", "night", "discussion", "last_shot", "over"] | Ballot
Sequel = Literal["morning", "evening"] | Phase
Votes = dict[Seat, Seat | None]

NIGHT_PHASES = ("night", "mafia_ballot", "detective_ballot")
DAY_PHASES = ("anonymous_ballot", "discussion", "open_ballot", "runoff")
BALLOTS: dict[Ballot, str] = {  # What each one chooses.
    "mafia_ballot": "kill",
    "detective_ballot": "investigate",
    "anonymous_ballot": "accuse",
    "open_ballot": "eliminate",
    "runoff": "eliminate",
}


class State(Game, kw_only=True):
    options: MafiaOptions
    chance: Chance
    lots: tuple[Lot, ...]
    roles: list[str]
    living: list[Seat]
    results: list[list[Result]]  # By seat.
    choices_a_night: int  # The same for everyone, so that counting taps gives no role away.
    day: int = 0
    phase: Phase = "intro"
    sequel: Sequel = "intro"  # Where play goes on once the dying have shot.
    done: list[Seat] = []  # Who is no longer awaited in this phase.
    choices: dict[str, Votes] = {}  # By action.
    accused: list[Seat] = []
    tied: list[Seat] = []  # The candidates of a runoff.
    deaths: list[Death] = []
    dying: list[Seat] = []  # The dead who still have their last shot.
    unmasked: list[Seat] = []
    visits: list[Visit] = []
    claimed: list[Claimed] = []  # Those that still stand.
    claimants: list[Seat] = []  # Once for each claim made today.

    def role(self, seat: Seat) -> Role:
        return ROLES[self.roles[seat]]

    def believed_role(self, seat: Seat) -> str:
        return self.role(seat).believes or self.roles[seat]

    def team(self, seat: Seat) -> tuple[Identity, ...]:
        """Those who know each other with this seat, living or dead."""
        if (team := self.role(seat).team) is None:
            return ()
        return tuple(Identity(s, r) for s, r in enumerate(self.roles) if ROLES[r].team == team)

    def able_to(self, action: str) -> tuple[Seat, ...]:
        """The living who have this night action."""
        return tuple(s for s in self.living for own in self.role(s).night if own.name == action)

    def partners(self, seat: Seat, action: str) -> tuple[Seat, ...]:
        """Who sees this seat's choice at night: those who make it together, or the seat alone."""
        shared = any(own.name == action and own.together for own in self.role(seat).night)
        return self.able_to(action) if shared else (seat,)

    def table(self) -> Audience:
        """Who follows the day's business. The line protocol tells the dead none of it."""
        return tuple(self.living) if self.options.stepwise else EVERYONE

    def by_lot(self, draw: str, seats: Iterable[Seat]) -> list[Seat]:
        """The seats in random order, but for any that the deal puts first."""
        order = sorted(seats)
        if len(order) > 1:
            order = self.chance.shuffled(order)
        today = [lot for lot in self.lots if lot.day == self.day and lot.draw == draw]
        given = [seat for lot in today for seat in lot.seats if seat in order]
        return list(dict.fromkeys(given + order))

    def kill(self, seat: Seat, cause: Cause) -> Death:
        role, reveal = self.role(seat), self.options.reveal
        shows_side = reveal in ("role", "side") or (reveal == "verdict" and cause == "vote")
        side = role.side if shows_side else None
        death = Death(seat, self.day, cause, side, role.name if reveal == "role" else None)
        self.living.remove(seat)
        self.deaths.append(death)
        self.accused = [other for other in self.accused if other != seat]
        self.tied = [other for other in self.tied if other != seat]
        if role.on_death:
            self.dying.append(seat)
        return death
