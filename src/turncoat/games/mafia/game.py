"""Mafia behind the game interface."""

from collections.abc import Hashable, Sequence

from turncoat.games.chance import Chance
from turncoat.games.events import EVERYONE, Audience, Event, Events, Move, Seat
from turncoat.games.game import TABLE, IllegalClaim, IllegalMove
from turncoat.games.mafia import ballots, claims, endings, flow, menus, views
from turncoat.games.mafia.deal import MafiaDeal
from turncoat.games.mafia.facts import Acted, Ballot, HeldFire, RoleDealt, Voted
from turncoat.games.mafia.moves import Act, ClaimResult, ClaimRole, Vote
from turncoat.games.mafia.options import MafiaOptions
from turncoat.games.mafia.role import LOVERS
from turncoat.games.mafia.roles import ROLES, has_lovers
from turncoat.games.mafia.state import BALLOTS, DAY_PHASES, NIGHT_PHASES, NIGHT_STEPS, State

DEAD = "dead"  # Their channel.


class Mafia(State, kw_only=True):
    def alive(self, seat: Seat) -> bool:
        return seat in self.living

    def side(self, seat: Seat) -> str:
        return endings.wins_with(self, seat)

    def awaited(self) -> Sequence[Seat]:
        return flow.awaited(self)

    def legal_moves(self, seat: Seat) -> Sequence[Move]:
        return menus.legal_moves(self, seat)

    def claims(self, seat: Seat) -> Sequence[Move]:
        return claims.menu(self, seat)

    def allows_claims(self) -> bool:
        return self.options.claims

    def apply(self, seat: Seat, move: Move) -> Events:
        if isinstance(move, ClaimRole | ClaimResult):
            if move not in self.claims(seat):
                raise IllegalClaim.of(seat, move, self.claims(seat))
            return claims.make(self, seat, move)
        if move not in self.legal_moves(seat):
            raise IllegalMove(f"seat {seat} cannot play {move} in the phase {self.phase}")
        events: Events = []
        if isinstance(move, Vote) and self.phase in BALLOTS:
            events = self._vote(self.phase, seat, move.target)
        elif isinstance(move, Act) and self.phase in NIGHT_STEPS:
            events = self._choose(seat, move)
        elif isinstance(move, Act):
            return self._act_openly(seat, move.target)
        else:
            self.done.append(seat)
        return events + flow.close_if_complete(self)

    def _record(self, seat: Seat, action: str, target: Seat | None) -> bool:
        """Keep a choice, and say whether it is news."""
        chosen = self.choices.setdefault(action, {})
        news = seat not in chosen or chosen[seat] != target
        chosen[seat] = target
        return news

    def _vote(self, ballot: Ballot, seat: Seat, target: Seat | None) -> Events:
        if not self._record(seat, BALLOTS[ballot], target):
            return []
        if not self.options.stepwise and seat not in self.done:
            self.done.append(seat)
        audience = (seat,) if ballot == "anonymous_ballot" else ballots.onlookers(self, ballot)
        return [Event(Voted(ballot, seat, target), audience)]

    def _choose(self, seat: Seat, act: Act) -> Events:
        if not self._record(seat, act.action, act.target):
            return []
        due = menus.night_choices(self, seat)
        if seat not in self.done and all(seat in self.choices.get(name, ()) for name in due):
            self.done = sorted([*self.done, seat])  # The order of the choices leaves no trace.
        return [Event(Acted(seat, act.action, act.target), self.partners(seat, act.action))]

    def _act_openly(self, seat: Seat, target: Seat | None) -> Events:
        events = [] if seat in self.unmasked else flow.unmask(self, seat)
        if target is not None:
            return events + flow.shoot(self, seat, target)
        return events + (self._hold_fire(moved_on=False) if self.phase == "last_shot" else [])

    def _hold_fire(self, *, moved_on: bool) -> Events:
        return [Event(HeldFire(self.dying[0], moved_on), EVERYONE), *flow.close(self)]

    def move_on(self) -> Events:
        return self._hold_fire(moved_on=True) if self.phase == "last_shot" else flow.close(self)

    def board(self) -> views.MafiaBoard:
        return views.board(self)

    def secrets(self, seat: Seat) -> views.MafiaSecrets:
        return views.secrets(self, seat)

    def reveal(self) -> views.MafiaReveal:
        return views.reveal(self)

    def channels(self, seat: Seat) -> dict[str, Audience]:
        if self.phase == "over" or seat in self.dying[:1]:
            return {TABLE: EVERYONE}
        if seat not in self.living:
            # The dead know things, so they must not advise one who has yet to shoot.
            dead = tuple(death.seat for death in self.deaths if death.seat not in self.dying)
            return {DEAD: dead} if seat in dead else {}
        if not self.covert():
            return {TABLE: EVERYONE}
        name = self.role(seat).team
        team = tuple(mate.seat for mate in self.team(seat) if mate.seat in self.living)
        channels: dict[str, Audience] = {name: team} if name and len(team) > 1 else {}
        if seat in self.lovers:
            channels[LOVERS] = tuple(self.lovers)
        return channels

    def backlog(self, seat: Seat) -> tuple[str, ...]:
        return () if seat in self.living or seat in self.dying else (DEAD,)

    def time_limit(self) -> float | None:
        options = self.options
        seconds = {
            "intro": options.intro_seconds,
            "anonymous_ballot": options.anonymous_seconds,
            "discussion": options.discussion_seconds,
            "open_ballot": options.open_seconds,
            "runoff": options.open_seconds,
            "last_shot": options.last_shot_seconds,
            "over": 0,
        }
        return (options.night_seconds if self.covert() else seconds[self.phase]) or None

    def period(self) -> Hashable:
        return (self.day, self.phase) if self.phase in DAY_PHASES else None

    def covert(self) -> bool:
        return self.phase in NIGHT_PHASES

    def idle(self) -> tuple[Seat, ...]:
        if self.phase not in NIGHT_STEPS:
            return ()
        return tuple(s for s in self.living if not any(s in by for by in self.choices.values()))

    def discussing(self) -> bool:
        return self.phase == "discussion"


def start(players: int, options: MafiaOptions, deal: MafiaDeal) -> tuple[Mafia, Events]:
    options.check(players)
    lineup = options.lineup(players)
    shared = {action.name for role in ROLES.values() for action in role.night if action.together}
    deal.check(lineup, {"accuse", "eliminate", *shared, *(f"{name}_by" for name in shared)})
    chance = Chance(deal.seed)
    game = Mafia(
        options=options,
        chance=chance,
        lots=deal.lots,
        roles=deal.dealt(lineup, chance),
        living=list(range(players)),
        results=[[] for _ in range(players)],
        choices_a_night=0,
        romance=has_lovers(lineup),
    )
    return game, [
        Event(RoleDealt(seat, game.believed_role(seat), game.allies(seat)), (seat,))
        for seat in game.living
    ]
