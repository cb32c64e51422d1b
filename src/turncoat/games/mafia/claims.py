"""Public claims by day. Nothing checks them, and the menu is the same whatever the role."""

from functools import lru_cache

from turncoat.games.events import EVERYONE, Event, Events, Move, Seat
from turncoat.games.mafia.facts import Claimed, ResultClaimed, RoleClaimed
from turncoat.games.mafia.moves import ClaimResult, ClaimRole
from turncoat.games.mafia.roles import ROLES
from turncoat.games.mafia.state import DAY_PHASES, State

CLAIMS_A_DAY = 6


@lru_cache(maxsize=512)
def every_claim(roles: frozenset[str], players: int, seat: Seat) -> tuple[Move, ...]:
    targets = [other for other in range(players) if other != seat and "detective" in roles]
    return (
        *(ClaimRole(role) for role in ROLES if role in roles),
        *(ClaimResult(target, mafia) for target in targets for mafia in (True, False)),
    )


def as_move(claim: Claimed) -> ClaimRole | ClaimResult:
    if isinstance(claim, RoleClaimed):
        return ClaimRole(claim.role)
    return ClaimResult(claim.target, claim.mafia)


def subject(claim: Claimed) -> tuple[Seat, Seat]:
    """Who speaks, and about whom. A later claim replaces an earlier one with the same subject."""
    return claim.seat, claim.seat if isinstance(claim, RoleClaimed) else claim.target


def menu(game: State, seat: Seat) -> tuple[Move, ...]:
    may_speak = game.options.claims and game.phase in DAY_PHASES and seat in game.living
    if not may_speak or game.claimants.count(seat) >= CLAIMS_A_DAY:
        return ()
    claims = every_claim(frozenset(game.roles), len(game.roles), seat)
    standing = {as_move(claim) for claim in game.claimed if claim.seat == seat}
    return tuple(claim for claim in claims if claim not in standing) if standing else claims


def make(game: State, seat: Seat, move: ClaimRole | ClaimResult) -> Events:
    claim: Claimed
    if isinstance(move, ClaimRole):
        claim = RoleClaimed(game.day, seat, move.role)
    else:
        claim = ResultClaimed(game.day, seat, move.target, move.mafia)
    about = subject(claim)
    game.claimed = [old for old in game.claimed if old.seat != seat or subject(old) != about]
    game.claimed.append(claim)
    game.claimants.append(seat)
    return [Event(claim, EVERYONE)]
