"""What everyone sees, what one seat sees besides, and what the ending shows."""

from functools import lru_cache

from msgspec import Struct

from turncoat.games.events import Seat
from turncoat.games.game import Board, Reveal, Secrets
from turncoat.games.mafia import ballots, flow, menus
from turncoat.games.mafia.claims import CLAIMS_A_DAY
from turncoat.games.mafia.facts import Cast, Claimed, Death, Identity, Result
from turncoat.games.mafia.options import MafiaOptions
from turncoat.games.mafia.role import Visit
from turncoat.games.mafia.roles import ROLES
from turncoat.games.mafia.state import NIGHT_PHASES, NIGHT_STEPS, Phase, State


class Choice(Struct, frozen=True):
    """By day, the action of a vote is accuse in the anonymous ballot and otherwise eliminate."""

    seat: Seat
    action: str
    target: Seat | None


class MafiaBoard(Board, frozen=True):
    phase: Phase
    options: MafiaOptions
    lineup: dict[str, int]
    sides: dict[str, str]  # Of each role in the line-up.
    day: int  # 0 in the intro.
    night: bool
    living: tuple[Seat, ...]
    deaths: tuple[Death, ...]  # Oldest first.
    unmasked: tuple[Identity, ...]  # Roles that were proved in the open.
    accused: tuple[Seat, ...]
    tied: tuple[Seat, ...]  # The candidates of a runoff.
    voted: tuple[Seat, ...]  # In a ballot by day.
    votes: tuple[Cast, ...]  # In the open ballot or its runoff.
    claims: tuple[Claimed, ...]  # Unverified: each player's latest on each subject.
    drawn: tuple[Seat, ...] = ()  # Those whom a lot made accused today.
    claim_limit: int = CLAIMS_A_DAY  # For each player, in a day.


class MafiaSecrets(Secrets, frozen=True):
    role: str  # As the player believes it.
    side: str  # Of that role, even for a lover who can no longer win with it.
    team: str | None  # Why the teammates are known, and the name of their channel.
    teammates: tuple[Identity, ...]
    tonight: tuple[str, ...]  # The actions to choose in this step of the night.
    choices: tuple[Choice, ...]  # The player's own, in this phase.
    team_choices: tuple[Choice, ...]  # Teammates' votes tonight.
    results: tuple[Result, ...]
    lover: Seat | None = None
    spent: tuple[str, ...] = ()  # Actions that can be used once, and have been.


class MafiaReveal(Reveal, frozen=True):
    roles: tuple[str, ...]
    visits: tuple[Visit, ...]
    lovers: tuple[Seat, ...] = ()
    turned: tuple[Seat, ...] = ()


@lru_cache(maxsize=256)
def line_up(roles: tuple[str, ...]) -> dict[str, int]:
    """In the order of ROLES, since the order of the seats is the secret."""
    return {name: roles.count(name) for name in ROLES if name in roles}


def board(game: State) -> MafiaBoard:
    night = game.phase in NIGHT_PHASES
    # On the line protocol only mafia and detectives take time to get ready.
    telling = night or (game.phase == "intro" and game.options.stepwise)
    lineup = line_up(tuple(game.roles))
    by_day = game.choices.get("accuse") or game.choices.get("eliminate") or {}
    return MafiaBoard(
        step=game.step,
        phase=game.phase,
        awaited=() if telling else tuple(flow.awaited(game)),
        outcome=game.outcome,
        options=game.options,
        lineup=dict(lineup),
        sides={name: ROLES[name].side for name in lineup},
        day=game.day,
        night=night,
        living=tuple(game.living),
        deaths=tuple(game.deaths),
        unmasked=tuple(Identity(seat, game.roles[seat]) for seat in game.unmasked),
        accused=tuple(game.accused),
        tied=tuple(game.tied),
        voted=tuple(sorted(by_day)),
        votes=ballots.open_votes(game),
        claims=tuple(game.claimed),
        drawn=game.drawn,
    )


def secrets(game: State, seat: Seat) -> MafiaSecrets:
    role, alive = game.role(seat), seat in game.living
    shared = [action.name for action in role.night if action.together and alive]
    return MafiaSecrets(
        role=game.believed_role(seat),
        side=role.side,
        team=role.team,
        teammates=tuple(mate for mate in game.allies(seat) if mate.seat != seat),
        tonight=menus.night_choices(game, seat) if alive and game.phase in NIGHT_STEPS else (),
        choices=tuple(
            Choice(seat, action, game.choices[action][seat])
            for action in sorted(game.choices)
            if seat in game.choices[action]
        ),
        team_choices=tuple(
            Choice(mate, action, target)
            for action in shared
            for mate, target in sorted(game.choices.get(action, {}).items())
            if mate != seat
        ),
        results=tuple(game.results[seat]),
        lover=game.lover(seat),
        spent=game.spent(seat),
    )


def reveal(game: State) -> MafiaReveal:
    lovers, turned = tuple(game.lovers), tuple(game.turned)
    return MafiaReveal(tuple(game.roles), tuple(game.visits), lovers, turned)
