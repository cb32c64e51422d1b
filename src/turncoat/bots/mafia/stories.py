"""What a bot wants on record: its role or another, and its results.

Honest and false claims are made on the same occasions, and neither always, so that the occasion
tells nothing for certain.
"""

from turncoat.bots.mafia.bluffs import bluff, poses
from turncoat.bots.mafia.day import will_reveal, will_shoot
from turncoat.bots.mafia.false_results import false_result
from turncoat.bots.mafia.knowledge import victims
from turncoat.bots.mafia.mind import Mind
from turncoat.bots.mafia.roll_call import called_roles
from turncoat.bots.mafia.showdown import is_showdown
from turncoat.games.events import Seat
from turncoat.games.mafia.facts import Detected, Tracked
from turncoat.games.mafia.moves import ClaimResult, ClaimRole
from turncoat.games.mafia.role import MAFIA, TOWN
from turncoat.games.speech import Phrase

# By using the role, which is better than claiming it.
PROVABLE = {"vigilante": will_shoot, "mayor": will_reveal}
ANSWERS_CALL = 0.8  # That a true holder answers a roll call, on one day.
RALLY = 0.85  # That a true holder backs a colleague who has already come out against an impostor.
DENIAL = 0.8  # That a citizen, true or false, answers a charge which nobody believes.
CONFIDANT = 0.5  # Below this share of the average suspicion, a player who asks is told.


def next_claim(mind: Mind) -> ClaimRole | ClaimResult | None:
    standing = mind.claimed.get(mind.seat)
    if standing == "detective":
        return true_result(mind) if mind.role == "detective" else false_result(mind)
    if standing not in (None, "citizen") or mind.seat in mind.public.shown.roles:
        return None
    role = honest_role(mind) if mind.secrets.side == TOWN else false_role(mind)
    return ClaimRole(role) if role and role != standing and role in mind.board.lineup else None


def pressed(mind: Mind) -> bool:
    """In danger, or asked for its role by someone with a claim to know.

    If anyone could make it tell, the mafia would find the detective by asking round.
    """
    if mind.in_danger:
        return True
    question = Phrase("mafia.ask_role", (mind.seat,))
    askers = [remark.seat for remark in mind.today if remark.phrase == question]
    if not askers:
        return False
    public, living = mind.public.mafia, mind.board.living
    trusted = CONFIDANT * sum(public[seat] for seat in living) / len(living)
    endgame = mind.last_chance and mind.board.day > 1
    return endgame or mind.seat in mind.board.accused or min(public[s] for s in askers) < trusted


def denies(mind: Mind) -> bool:
    """Only a claimant's first charge is denied, or a doomed mafioso could sift the table."""
    if not mind.accusers or mind.quirk("deny") >= DENIAL:
        return False
    first = {charge.seat: charge.target for charge in reversed(mind.charges)}
    return any(first[accuser] == mind.seat for accuser in mind.accusers)


def at_the_scene(mind: Mind) -> list[tuple[Seat, Seat]]:
    """The living whom this tracker saw with a victim, and the victim."""
    return [
        (result.target, victim)
        for result in mind.secrets.results
        if isinstance(result, Tracked) and result.target in mind.board.living
        for victim in victims(mind.record, result.day)
        if victim in result.visited
    ]


def detected(mind: Mind) -> dict[Seat, bool]:
    """The results worth telling: none on the unmasked, nor on a lover, whose death is its own."""
    unmasked = [death.seat for death in mind.board.deaths if death.side == MAFIA]
    untold = (mind.seat, mind.lover, *unmasked)
    results = [result for result in mind.secrets.results if isinstance(result, Detected)]
    return {r.target: r.mafia for r in results if r.target is not None and r.target not in untold}


def will_prove(mind: Mind) -> bool:
    """Whether its next move shows its role anyway."""
    proof = PROVABLE.get(mind.role)
    return proof is not None and mind.seat in mind.board.awaited and proof(mind)


def honest_role(mind: Mind) -> str | None:
    if will_prove(mind):
        return None
    if mind.role == "citizen" and is_showdown(mind) and poses(mind):
        return "detective"
    answered = not mind.team.isdisjoint(mind.claimants(mind.role))
    if pressed(mind) or (mind.impostors and not answered) or at_the_scene(mind):
        return mind.role
    if mind.role == "citizen" and denies(mind):
        return mind.role
    living, eagerness = mind.board.living, 0.0
    if mind.impostors:
        eagerness = RALLY
    elif mind.role == "detective":
        news = [mafia for seat, mafia in detected(mind).items() if seat in living]
        eagerness = 0.95 if any(news) else 0.15 * len(news) + 0.6 * mind.last_chance
        if mind.seat in mind.board.accused:
            eagerness = 1.0
    elif mind.role not in ("citizen", "cursed", *PROVABLE) and mind.last_chance:
        eagerness = 0.8 if mind.role == "mason" else 0.3
    if mind.role in called_roles(mind):
        eagerness = max(eagerness, ANSWERS_CALL)
    return mind.role if mind.whim("claim") < eagerness else None


def false_role(mind: Mind) -> str | None:
    plausible = any(map(mind.public.shown.unseen, ("citizen", "miller")))
    return bluff(mind) or ("citizen" if plausible and (pressed(mind) or denies(mind)) else None)


def true_result(mind: Mind) -> ClaimResult | None:
    told = {finding.target for finding in mind.findings(mind.seat)}
    results = [ClaimResult(seat, mafia) for seat, mafia in detected(mind).items()]
    return next((claim for claim in results if claim.target not in told), None)
