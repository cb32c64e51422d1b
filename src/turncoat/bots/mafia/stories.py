"""What a bot wants on record: its role or another, and its results.

Honest and false claims are made on the same occasions, and neither always, so that the occasion
tells nothing for certain.
"""

from turncoat.bots.mafia.false_results import false_result
from turncoat.bots.mafia.knowledge import victims
from turncoat.bots.mafia.loners import disproved
from turncoat.bots.mafia.mind import Mind
from turncoat.games.events import Seat
from turncoat.games.mafia.facts import Detected, Tracked
from turncoat.games.mafia.moves import ClaimResult, ClaimRole
from turncoat.games.mafia.role import MAFIA, TOWN
from turncoat.games.mafia.roles import ROLES
from turncoat.games.speech import Phrase

PROVABLE = ("vigilante", "mayor")  # By using the role, which is better than claiming it.
NO_ALIBI = ("citizen", "detective", "miller", *PROVABLE)
# The chances that the mafia put up a detective of their own, on one day.
GAMBIT = 0.12  # Unprovoked.
LATE_GAMBIT = 0.6  # The same, on a day that can decide the game.
LAST_GAMBIT = 0.9  # The same, by the last of a team.
LONE_GAMBIT = 0.5  # The same, by one who never had a team and so has nobody to fall back on.
RETORT = 0.2  # After a stranger has claimed to be one.
SECOND = 0.5  # By a mafioso whose teammate has come out, where there are several detectives.
ANSWER = 0.8  # By a mafioso who is in danger.
LAME_ANSWER = 0.5  # By one whom a claimant has found out, and whom few would believe.
STALE = 0.5  # What is left of any of these once a stranger's claim has stood for a night.
ALIBI = 0.5  # That a mafioso in danger claims some other role.
RALLY = 0.85  # That a true holder backs a colleague who has already come out against an impostor.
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


def honest_role(mind: Mind) -> str | None:
    answered = not mind.team.isdisjoint(mind.claimants(mind.role))
    if pressed(mind) or (mind.impostors and not answered) or at_the_scene(mind):
        return mind.role
    living, eagerness = mind.board.living, 0.0
    if mind.impostors:
        eagerness = RALLY
    elif mind.role == "detective":
        news = [mafia for seat, mafia in detected(mind).items() if seat in living]
        eagerness = 0.95 if any(news) else 0.15 * len(news) + 0.6 * mind.last_chance
        if mind.seat in mind.board.accused:
            eagerness = 1.0
    elif mind.role not in ("citizen", *PROVABLE) and mind.last_chance:
        eagerness = 0.8 if mind.role == "mason" else 0.3
    return mind.role if mind.whim("claim") < eagerness else None


def is_settled(mind: Mind, role: str) -> bool:
    """Whether a stranger claimed it on an earlier day, when a true holder would have answered."""
    earlier = (claim for claim in mind.record.claims if claim.night < len(mind.record.nights))
    return any(claim.role == role and claim.seat not in mind.team for claim in earlier)


def daring(mind: Mind) -> float:
    """The chance that a player outside the town claims to be a detective today."""
    claimants = mind.claimants("detective")
    rivals = [seat for seat in claimants if seat not in mind.team]
    mates = [seat for seat in claimants if seat in mind.team]
    if mind.role == "jester":
        return 0.5
    if not mind.plotting:
        return 0.2 * bool(mind.accusers)
    exposed = any(seat in mind.public.shown.sides or disproved(mind.record, seat) for seat in mates)
    if len(rivals) > len(mates) + 1 or exposed:
        return 0.0  # Outnumbered, or tied to a tale that is known to be false.
    if len(mind.others) < 2:
        return 0.0  # Nobody is left to convince.
    tale = [finding for mate in mates for finding in mind.findings(mate)]
    if any(f.target == mind.seat or (f.target in rivals and not f.mafia) for f in tale):
        return 0.0  # No detective investigates a colleague, or finds an impostor innocent.
    return gambit(mind, bool(rivals), bool(mates)) * (STALE if is_settled(mind, "detective") else 1)


def gambit(mind: Mind, has_rival: bool, has_mate: bool) -> float:
    if mind.in_danger:
        return LAME_ANSWER if mind.accusers else ANSWER
    if mind.public.shown.mafia == 1 and mind.last_chance:
        return 1.0 if mind.front_runner == mind.seat else LONE_GAMBIT * (not has_rival)
    alive = len(mind.team.intersection(mind.board.living))
    chance = (LATE_GAMBIT if alive > 1 else LAST_GAMBIT) if mind.last_chance else GAMBIT
    chance += RETORT * has_rival + 0.2 * (mind.seat in mind.board.accused)
    if min(alive, mind.public.shown.unseen("detective")) > 1:
        # Two false detectives can pass for the true ones, so each mafioso is keen to be the first.
        return SECOND if has_mate else (1 + chance) / alive
    return chance / alive


def false_role(mind: Mind) -> str | None:
    def vacancies(role: str) -> int:
        return mind.public.shown.unseen(role) - len(mind.team.intersection(mind.claimants(role)))

    if mind.record.nights and vacancies("detective") > 0 and mind.whim("claim") < daring(mind):
        return "detective"
    # An alibi starts a duel with the true holder, so a mere question is no reason to risk one.
    if mind.whim("alibi") < (ALIBI if mind.in_danger else 0.12 * mind.last_chance):
        roles = [r for r in mind.board.lineup if ROLES[r].side == TOWN and r not in NO_ALIBI]
        if alibis := [role for role in roles if vacancies(role) > 0 and not is_settled(mind, role)]:
            return min(alibis, key=lambda role: mind.whim(role) + len(mind.claimants(role)) / 2)
    return "citizen" if pressed(mind) else None


def true_result(mind: Mind) -> ClaimResult | None:
    told = {finding.target for finding in mind.findings(mind.seat)}
    results = [ClaimResult(seat, mafia) for seat, mafia in detected(mind).items()]
    return next((claim for claim in results if claim.target not in told), None)
