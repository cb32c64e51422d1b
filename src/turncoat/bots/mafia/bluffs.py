"""When a bot outside the town claims a role that a townsperson holds."""

from turncoat.bots.mafia.day import foregone
from turncoat.bots.mafia.loners import disproved
from turncoat.bots.mafia.mind import Mind
from turncoat.bots.mafia.night import worth
from turncoat.bots.mafia.roll_call import called_roles
from turncoat.bots.mafia.showdown import is_showdown, posing
from turncoat.games.mafia.role import TOWN
from turncoat.games.mafia.roles import ROLES

NO_ALIBI = ("citizen", "detective", "miller")
# The chances that the mafia put up a detective of their own, on one day.
GAMBIT = 0.12  # Unprovoked.
LATE_GAMBIT = 0.6  # The same, on a day that can decide the game.
LAST_GAMBIT = 0.9  # The same, by the last of a team.
EAGER = 2.0  # What multiplies these three in a line-up with a roll call.
RETORT = 0.2  # After a stranger has claimed to be one.
SECOND = 0.5  # By a mafioso whose teammate has come out, where there are several detectives.
ANSWER = 0.8  # By a mafioso who is in danger.
LAME_ANSWER = 0.5  # By one whom a claimant has found out, and whom few would believe.
# What is left of any of these once a stranger's claim has stood for a night. With one detective
# nothing is, since a true one would have answered.
STALE = 0.5
# By one in danger, after three true ones or two that dispute. Otherwise the last would be true.
FORLORN = 0.2
ALIBI = 0.6  # That a mafioso in danger claims some other role instead.
LAME_ALIBI = 0.25  # The same, by one whom a claimant has found out.
LATE_ALIBI = 0.12  # The same, unprovoked, on a day that can decide the game.
CONTEST = 0.2  # That the mafia dispute a role which a cornered stranger has just claimed.
MEEK = 0.3  # That a mafioso in danger does not bluff at all, while the game is not at stake.
USURP = 0.25  # That the mafia put up a false holder of each other role in a roll call.


def is_settled(mind: Mind, role: str) -> bool:
    """Whether a stranger claimed it on an earlier day, when a true holder would have answered."""
    earlier = (claim for claim in mind.record.claims if claim.night < len(mind.record.nights))
    return any(claim.role == role and claim.seat not in mind.team for claim in earlier)


def is_pleaded(mind: Mind, role: str) -> bool:
    """Whether a cornered stranger is its only claimant, and a dispute could sway the vote."""
    claims = [claim for claim in mind.record.claims if claim.role == role]
    if len(claims) != 1 or is_settled(mind, role) or foregone(mind) is not None:
        return False
    return claims[0].cornered and claims[0].seat not in mind.team


def daring(mind: Mind) -> float:
    """The chance that a player outside the town claims to be a detective today."""
    claimants = mind.claimants("detective")
    rivals = [seat for seat in claimants if seat not in mind.team]
    mates = [seat for seat in claimants if seat in mind.team]
    if mind.role == "jester":
        return 0.5
    if not mind.plotting and mind.role != "citizen":
        return 0.2 * bool(mind.accusers)
    if is_showdown(mind):
        return posing(mind) * (len(mind.others) > 1 and not is_settled(mind, "detective"))
    exposed = any(seat in mind.public.shown.sides or disproved(mind.record, seat) for seat in mates)
    places = mind.public.shown.unseen("detective")
    desperate = mind.in_danger and len(rivals) < places
    if mind.in_danger and not mates and (len(rivals) == places > 2 or len(rivals) > places > 0):
        return FORLORN
    if (len(rivals) > len(mates) + 1 and not desperate) or exposed:
        return 0.0  # Outnumbered, or tied to a tale that is known to be false.
    if len(mind.others) < 2:
        return 0.0  # Nobody is left to convince.
    tale = [finding for mate in mates for finding in mind.findings(mate)]
    if any(f.target == mind.seat or (f.target in rivals and not f.mafia) for f in tale):
        return 0.0  # No detective investigates a colleague, or finds an impostor innocent.
    killed = {death.seat for death in mind.board.deaths if death.cause == "night"}
    if any(f.mafia and f.target in killed for f in tale):
        return 0.0  # Even where a death shows nothing, few believe that the night took mafia.
    chance = gambit(mind, bool(rivals), bool(mates))
    return chance * STALE * (places > 1) if is_settled(mind, "detective") else chance


def gambit(mind: Mind, has_rival: bool, has_mate: bool) -> float:
    if mind.in_danger:
        return LAME_ANSWER if mind.accusers else ANSWER
    alive = len(mind.team.intersection(mind.board.living))
    chance = (LATE_GAMBIT if alive > 1 else LAST_GAMBIT) if mind.last_chance else GAMBIT
    if "detective" in called_roles(mind):
        chance *= EAGER
    chance += RETORT * has_rival + 0.2 * (mind.seat in mind.board.accused)
    if mind.last_chance and min(alive, mind.public.shown.unseen("detective")) > 1:
        # Two false detectives can pass for the true ones, so each mafioso is keen to be the first.
        # While the town can afford a mistake, that would only hand it the whole team.
        return SECOND if has_mate else (1 + chance) / alive
    return chance / alive


def has_vacancy(mind: Mind, role: str) -> bool:
    return mind.public.shown.unseen(role) > len(mind.team.intersection(mind.claimants(role)))


def is_alibi(role: str) -> bool:
    """One that is used by day is none, since its holder can prove it."""
    return ROLES[role].side == TOWN and not ROLES[role].by_day and role not in NO_ALIBI


def alibi(mind: Mind) -> str | None:
    """It starts a duel with the true holder, so a mere question is no reason to risk one."""
    shown = mind.public.shown
    roles = [role for role in shown.lineup if is_alibi(role)]
    if mind.in_danger:
        chance = LAME_ALIBI if mind.accusers else ALIBI
    elif called := [role for role in called_roles(mind) if role in roles]:
        roles, chance = called, USURP * len(called) / shown.mafia
    elif pleaded := [role for role in roles if is_pleaded(mind, role)]:
        roles, chance = pleaded, CONTEST / len(mind.team.intersection(mind.board.living))
    else:
        roles = [role for role in roles if role != "cursed"]  # A true one never volunteers.
        chance = LATE_ALIBI * mind.last_chance
    if mind.whim("alibi") >= chance:
        return None

    def appeal(role: str) -> float:
        """The holder has to answer, so one who may be lost anyway draws out the best victim."""
        return mind.whim(role) + (worth(role) * mind.in_danger - len(mind.claimants(role))) / 2

    open_roles = (role for role in roles if has_vacancy(mind, role) and not is_settled(mind, role))
    return max(open_roles, key=appeal, default=None)


def poses(mind: Mind) -> bool:
    """Whether it claims to be a detective today."""
    plausible = bool(mind.record.nights) and has_vacancy(mind, "detective")
    return plausible and mind.whim("claim") < daring(mind)


def bluff(mind: Mind) -> str | None:
    if mind.plotting and mind.in_danger and not mind.last_chance and mind.whim("meek") < MEEK:
        return None  # If they always bluffed, a plain citizen's word would be proof.
    return alibi(mind) or ("detective" if poses(mind) else None)
