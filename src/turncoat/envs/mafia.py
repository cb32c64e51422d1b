"""Mafia as actions and bits. Where a target can be nobody, nobody comes after the last seat."""

from collections.abc import Sequence
from itertools import product
from typing import get_args

from turncoat.bots.bot import Turn
from turncoat.envs.incremental import IncrementalEncoding, Memory
from turncoat.games.events import Audience, Fact, Move, Seat
from turncoat.games.game import View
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


class MafiaEncoding(IncrementalEncoding):
    aging = ("past_choices", "past_accused", "past_votes")
    quiet = frozenset({facts.RoleClaimed, facts.ResultClaimed})

    def __init__(self, sample: Turn) -> None:
        board, n = sample.view.board, len(sample.names)
        assert isinstance(board, MafiaBoard)
        self.roles, self.sides = list(board.lineup), list(dict.fromkeys(board.sides.values()))
        self.day_first = board.options.first_phase == "day"
        roles = [ROLES[name] for name in self.roles]
        # What only some roles bring takes no room in other line-ups, whose layout is thus stable.
        late, lovers = has_late_step(self.roles), has_lovers(self.roles)
        self.phases = [phase for phase in PHASES if late or phase != "late_night"]
        self.causes = [cause for cause in CAUSES if lovers or cause != "grief"]
        powers = [power.name for r in roles for power in (*r.night, r.by_day, r.on_death) if power]
        self.shared = {power.name for role in roles for power in role.night if power.together}
        self.spenders = {r.name for r in roles for power in r.night if power.once or power.preview}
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

    def offered(self, view: View, moves: Sequence[Move]) -> Sequence[Move]:
        return unmade(view, moves)

    def is_quiet(self, fact: Fact) -> bool:
        if isinstance(fact, facts.Voted):
            return fact.ballot == "anonymous_ballot"
        if isinstance(fact, facts.Acted):
            return fact.action not in self.shared
        return type(fact) in self.quiet

    def amend(self, board_bits: list[int], fact: Fact) -> bool:
        if not (isinstance(fact, facts.Voted) and BALLOTS[fact.ballot] == "eliminate"):
            return False
        row = self.at["votes"][fact.voter]
        board_bits[:] = [bit for bit in board_bits if not row[0] <= bit <= row[-1]]
        board_bits.append(row[column(fact.target)])
        return True

    def lasts(self, secrets: MafiaSecrets) -> bool:
        """Dawn clears a team's choices and the victim, and spends potions, with no private fact."""
        return not (secrets.team_choices or secrets.role in self.spenders)

    def now(self, board: MafiaBoard) -> int:
        return board.day

    def identity(self, seat: Seat, role: str | None, side: str | None) -> list[int]:
        bits = [self.at["roles"][seat][self.roles.index(role)]] if role else []
        return [*bits, self.at["sides"][seat][self.sides.index(side)]] if side else bits

    def board_bits(self, board: MafiaBoard) -> list[int]:
        at = self.at
        bits = [at["phase"][self.phases.index(board.phase)], at["day"][min(board.day, DAYS)]]
        for name in ("living", "accused", "tied"):
            bits += map(at[name].__getitem__, getattr(board, name))
        for death in board.deaths:
            bits.append(at["causes"][death.seat][self.causes.index(death.cause)])
            if board.day - death.day < DAYS:
                bits.append(at["past_deaths"][board.day - death.day][death.seat])
            bits += self.identity(death.seat, death.role, death.side)
        for one in board.unmasked:
            bits += self.identity(one.seat, one.role, board.sides[one.role])
        for vote in board.votes:
            bits.append(at["votes"][vote.voter][column(vote.target)])
        return bits

    def secret_bits(self, seat: Seat, board: MafiaBoard, secrets: MafiaSecrets) -> list[int]:
        at = self.at
        # A player who has turned keeps the name of their role, but has the side of their team.
        bits = [at["seat"][seat], *self.identity(seat, secrets.role, secrets.side)]
        for mate in secrets.teammates:
            bits += self.identity(mate.seat, mate.role, secrets.side)
        if secrets.lover is not None:
            bits.append(at["lover"][secrets.lover])
        for verb in secrets.spent:
            bits.append(at["spent"][self.verbs.index(verb)])
        for choice in secrets.team_choices:
            bits.append(at["team_choices"][choice.seat][column(choice.target)])
        for result in secrets.results:
            match result:
                case facts.Detected(_, int(target), mafia):
                    bits.append(at["findings"][target][mafia])
                case facts.Tracked(_, target, visited):
                    bits += [at["tracks"][target][other] for other in visited or [-1]]
                case facts.Blocked(_, _, target):
                    bits.append(at["blocked"][target])
                case facts.VictimShown(board.day):
                    bits.append(at["victim"][column(result.target)])
        return bits

    def remember(self, fact: Fact, audience: Audience, memory: Memory) -> None:
        at = self.at
        ago = memory.now - max(memory.then, 1)
        match fact:  # The commonest first.
            case facts.Voted() if 0 <= ago < DAYS:
                row = at["past_choices"][ago][self.verbs.index(BALLOTS[fact.ballot])]
                memory.private[fact.voter].append(row[column(fact.target)])
            case facts.Acted() if 0 <= ago < DAYS:
                row = at["past_choices"][ago][self.verbs.index(fact.action)]
                memory.private[fact.seat].append(row[column(fact.target)])
            case facts.ResultClaimed():
                choose(memory, at["claimed_results"][fact.seat][fact.target], fact.mafia)
            case facts.RoleClaimed():
                choose(memory, at["claimed_roles"][fact.seat], self.roles.index(fact.role))
            case facts.NightFell():
                memory.then = fact.day
            case facts.Dawn():
                memory.then += self.day_first
            case facts.Accused() if 0 <= ago < DAYS:
                memory.keep(audience, [at["past_accused"][ago][seat] for seat in fact.seats])
            case facts.Eliminated() if 0 <= ago < DAYS:
                rows = at["past_votes"][ago]
                memory.keep(audience, [rows[v.voter][column(v.target)] for v in fact.votes])


def choose(memory: Memory, places: list[int], chosen: int) -> None:
    """A claim replaces its maker's last one on the same subject."""
    for place in places:
        memory.public[place] = 0
    memory.public[places[chosen]] = 1
