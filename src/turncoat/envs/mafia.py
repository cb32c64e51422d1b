"""Mafia as actions and bits. Where a target can be nobody, nobody comes after the last seat."""

from collections.abc import Sequence
from itertools import product
from typing import get_args

from turncoat.bots.bot import Turn
from turncoat.envs.encoding import Encoding, Parts
from turncoat.games.events import Fact, Move, Seat
from turncoat.games.mafia import facts
from turncoat.games.mafia.menus import NOTES
from turncoat.games.mafia.moves import Act, ClaimResult, ClaimRole, Done, Ready, Vote
from turncoat.games.mafia.roles import ROLES, has_late_step, has_lovers
from turncoat.games.mafia.state import BALLOTS, Phase
from turncoat.games.mafia.views import MafiaBoard, MafiaSecrets
from turncoat.text.mafia import unmade

PHASES = [phase for literal in get_args(Phase) for phase in get_args(literal)]
CAUSES = get_args(facts.Cause)
DAYS = 10


def column(target: Seat | None) -> int:
    return -1 if target is None else target


class MafiaEncoding(Encoding):
    def __init__(self, sample: Turn) -> None:
        board, n = sample.view.board, len(sample.names)
        assert isinstance(board, MafiaBoard)
        self.roles, self.sides = list(board.lineup), list(dict.fromkeys(board.sides.values()))
        roles = [ROLES[name] for name in self.roles]
        # What only some roles bring takes no room in other line-ups, whose layout is thus stable.
        late, lovers = has_late_step(self.roles), has_lovers(self.roles)
        self.phases = [phase for phase in PHASES if late or phase != "late_night"]
        self.causes = [cause for cause in CAUSES if lovers or cause != "grief"]
        powers = [power.name for r in roles for power in (*r.night, r.by_day, r.on_death) if power]
        verbs, targets = dict.fromkeys([*powers, *NOTES]), (*range(n), None)
        self.verbs = list(dict.fromkeys([*verbs, *BALLOTS.values()]))
        self.actions = (
            Ready(),
            Done(),
            *map(Vote, targets),
            *(Act(verb, target) for verb, target in product(verbs, targets)),
            *map(ClaimRole, self.roles),
            *(ClaimResult(seat, mafia) for seat, mafia in product(range(n), (True, False))),
        )
        self.shapes = {
            **dict.fromkeys(("seat", "living", "accused", "tied", "blocked"), (n,)),
            "phase": (len(self.phases),),
            "day": (DAYS + 1,),
            "roles": (n, len(self.roles)),
            "sides": (n, len(self.sides)),
            "causes": (n, len(self.causes)),
            "findings": (n, 2),
            "tracks": (n, n + 1),
            "claimed_roles": (n, len(self.roles)),
            "claimed_results": (n, n, 2),
            "team_choices": (n, n + 1),
            "votes": (n, n + 1),
            "past_choices": (DAYS, len(self.verbs), n + 1),
            "past_accused": (DAYS, n),
            "past_votes": (DAYS, n, n + 1),
            "past_deaths": (DAYS, n),
        }
        if late:
            self.shapes |= {"victim": (n + 1,), "spent": (len(self.verbs),)}
        if lovers:
            self.shapes["lover"] = (n,)

    def moves(self, turn: Turn) -> Sequence[Move]:
        return unmade(turn.view, turn.moves)

    def mark(self, turn: Turn, parts: Parts) -> None:
        board, secrets = turn.view.board, turn.view.secrets
        assert isinstance(board, MafiaBoard) and isinstance(secrets, MafiaSecrets)
        parts["seat"][turn.seat] = parts["phase"][self.phases.index(board.phase)] = 1
        parts["day"][min(board.day, DAYS)] = 1
        for name in ("living", "accused", "tied"):
            parts[name][list(getattr(board, name))] = 1
        known = [facts.Identity(turn.seat, secrets.role), *secrets.teammates, *board.unmasked]
        for death in board.deaths:
            parts["causes"][death.seat, self.causes.index(death.cause)] = 1
            if board.day - death.day < DAYS:
                parts["past_deaths"][board.day - death.day, death.seat] = 1
            if death.side:
                parts["sides"][death.seat, self.sides.index(death.side)] = 1
            if death.role:
                parts["roles"][death.seat, self.roles.index(death.role)] = 1
        for one in known:
            # A player who has turned keeps the name of their role, but has the side of their team.
            side = board.sides[one.role] if one in board.unmasked else secrets.side
            parts["roles"][one.seat, self.roles.index(one.role)] = 1
            parts["sides"][one.seat, self.sides.index(side)] = 1
        if secrets.lover is not None:
            parts["lover"][secrets.lover] = 1
        for verb in secrets.spent:
            parts["spent"][self.verbs.index(verb)] = 1
        for result in secrets.results:
            if isinstance(result, facts.VictimShown) and result.day == board.day:
                parts["victim"][column(result.target)] = 1
        for choice in secrets.team_choices:
            parts["team_choices"][choice.seat, column(choice.target)] = 1
        for vote in board.votes:
            parts["votes"][vote.voter, column(vote.target)] = 1
        for news in (*secrets.results, *board.claims):
            self.learn(news, parts)

        day_first = board.options.first_phase == "day"
        day = int(day_first)
        for fact in turn.log:
            if isinstance(fact, facts.NightFell):
                day = fact.day
            if 0 <= (ago := board.day - day) < DAYS:
                self.remember(fact, turn.seat, ago, parts)
            day += day_first and isinstance(fact, facts.Dawn)

    def learn(self, fact: Fact, parts: Parts) -> None:
        match fact:
            case facts.Detected(_, int(target), mafia):
                parts["findings"][target, int(mafia)] = 1
            case facts.Tracked(_, target, visited):
                parts["tracks"][target, list(visited) or -1] = 1
            case facts.Blocked(_, _, target):
                parts["blocked"][target] = 1
            case facts.RoleClaimed(_, seat, role):
                parts["claimed_roles"][seat, self.roles.index(role)] = 1
            case facts.ResultClaimed(_, seat, target, mafia):
                parts["claimed_results"][seat, target, int(mafia)] = 1

    def remember(self, fact: Fact, me: Seat, ago: int, parts: Parts) -> None:
        match fact:
            case facts.Acted(seat, verb, target) if seat == me:
                parts["past_choices"][ago, self.verbs.index(verb), column(target)] = 1
            case facts.Voted(ballot, seat, target) if seat == me:
                parts["past_choices"][ago, self.verbs.index(BALLOTS[ballot]), column(target)] = 1
            case facts.Accused(seats):
                parts["past_accused"][ago, list(seats)] = 1
            case facts.Eliminated(_, votes):
                for vote in votes:
                    parts["past_votes"][ago, vote.voter, column(vote.target)] = 1
