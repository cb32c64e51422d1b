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
from turncoat.games.mafia.role import NightAction, Role, Stage, Visit
from turncoat.games.mafia.roles import ROLES

Phase = Literal["intro", "night", "late_night", "discussion", "last_shot", "over"] | Ballot
Sequel = Literal["morning", "evening"] | Phase
Votes = dict[Seat, Seat | None]

NIGHT_STEPS = ("night", "late_night")  # In these, every living player chooses.
NIGHT_PHASES = (*NIGHT_STEPS, "mafia_ballot", "detective_ballot")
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
    roles: list[str]  # As they were dealt.
    living: list[Seat]
    results: list[list[Result]]  # By seat.
    choices_a_night: int  # In this step. The same for all, so that counting taps shows no role.
    day: int = 0
    phase: Phase = "intro"
    sequel: Sequel = "intro"  # Where play goes on once the dying have shot.
    done: list[Seat] = []  # Who is no longer awaited in this phase.
    choices: dict[str, Votes] = {}  # By action.
    accused: list[Seat] = []
    drawn: tuple[Seat, ...] = ()  # Those whom a lot made accused today.
    tied: list[Seat] = []  # The candidates of a runoff.
    deaths: list[Death] = []
    dying: list[Seat] = []  # The dead who still have their last shot.
    unmasked: list[Seat] = []
    visits: list[Visit] = []
    claimed: list[Claimed] = []  # Those that still stand.
    claimants: list[Seat] = []  # Once for each claim made today.
    romance: bool = False  # The line-up can make lovers, which everyone knows.
    plans: list[Visit] = []  # From the night's first step, while its second lasts.
    lovers: list[Seat] = []  # Two, or none.
    turned: list[Seat] = []
    last_reprieve: int = 0  # The latest day on which a death was foiled, turned or spared.

    def role(self, seat: Seat) -> Role:
        dealt = ROLES[self.roles[seat]]
        return dealt.turns.into if dealt.turns and seat in self.turned else dealt

    def believed_role(self, seat: Seat) -> str:
        return self.role(seat).believes or self.roles[seat]

    def team(self, seat: Seat) -> tuple[Identity, ...]:
        """Those who know each other with this seat, living or dead."""
        if (team := self.role(seat).team) is None:
            return ()
        return tuple(Identity(s, r) for s, r in enumerate(self.roles) if self.role(s).team == team)

    def allies(self, seat: Seat) -> tuple[Identity, ...]:
        """The same, or this seat with a team that it knows from outside."""
        if (team := self.role(seat).knows) is None:
            return self.team(seat)
        dealt = enumerate(self.roles)
        return tuple(Identity(s, r) for s, r in dealt if s == seat or ROLES[r].team == team)

    def lover(self, seat: Seat) -> Seat | None:
        return sum(self.lovers) - seat if seat in self.lovers else None

    def star_crossed(self) -> list[Seat]:
        """The lovers, if their roles have different sides. They then win only as a pair."""
        return self.lovers if len({self.role(seat).side for seat in self.lovers}) > 1 else []

    def loaded(self, seat: Seat) -> bool:
        """Whether this seat could still shoot by day."""
        action = self.role(seat).by_day
        return bool(action and action.kills) and seat not in self.unmasked

    def spent(self, seat: Seat) -> tuple[str, ...]:
        once = [action.name for action in self.role(seat).night if action.once]
        made = (v.action for v in self.visits if v.seat == seat and not v.blocked)
        return tuple(name for name in made if name in once) if once else ()

    def peaceful(self) -> bool:
        return self.options.peaceful_night and self.day == 1

    def due(self, role: Role) -> list[NightAction]:
        """The actions that a role has in this step of this night."""
        return [
            action
            for action in role.night
            if action.late == (self.phase == "late_night")
            and (self.day == 1 or not action.first_night)
            and not (action.stage is Stage.KILL and self.peaceful())
        ]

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
