"""When it pays a town for everyone with a role of their own to come out after the first night.

That shows the mafia whom to kill, but leaves them only the other seats to hide among.
"""

from turncoat.bots.mafia.mind import Mind
from turncoat.games.mafia.role import TOWN
from turncoat.games.mafia.roles import ROLES

# A miller does not know the role. The mafia would recruit the cursed, and kill a vigilante who has
# yet to fire.
UNCALLED = ("citizen", "miller", "cursed", "vigilante")
ENOUGH = 5  # Such roles, or half of a smaller town. With fewer, it gains the town nothing.


def called_roles(mind: Mind) -> list[str]:
    town = {role: count for role, count in mind.board.lineup.items() if ROLES[role].side == TOWN}
    called = [role for role, count in town.items() if count == 1 and role not in UNCALLED]
    pays = len(called) >= min(ENOUGH, sum(town.values()) / 2)
    return called if pays and mind.record.nights else []


def unanswered(mind: Mind) -> list[str]:
    """On the day of a roll call, the roles that are yet to be claimed or shown."""
    called = called_roles(mind) if len(mind.record.nights) == 1 else []
    return [role for role in called if mind.public.shown.unseen(role) and not mind.claimants(role)]


def is_under_way(mind: Mind) -> bool:
    """Some holders keep quiet, so it ends one answer early, or once most have had their say."""
    return len(unanswered(mind)) > 1 and 3 * len(mind.board.awaited) > len(mind.board.living)
