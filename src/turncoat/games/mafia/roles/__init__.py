"""Every role, by name, in the order in which line-ups list them."""

from collections.abc import Iterable

from turncoat.games.mafia.role import Role, Stage
from turncoat.games.mafia.roles.bodyguard import BODYGUARD
from turncoat.games.mafia.roles.citizen import CITIZEN
from turncoat.games.mafia.roles.cupid import CUPID
from turncoat.games.mafia.roles.cursed import CURSED
from turncoat.games.mafia.roles.detective import DETECTIVE
from turncoat.games.mafia.roles.doctor import DOCTOR
from turncoat.games.mafia.roles.framer import FRAMER
from turncoat.games.mafia.roles.godfather import GODFATHER
from turncoat.games.mafia.roles.hunter import HUNTER
from turncoat.games.mafia.roles.idiot import IDIOT
from turncoat.games.mafia.roles.jester import JESTER
from turncoat.games.mafia.roles.mafioso import MAFIOSO
from turncoat.games.mafia.roles.mason import MASON
from turncoat.games.mafia.roles.mayor import MAYOR
from turncoat.games.mafia.roles.miller import MILLER
from turncoat.games.mafia.roles.minion import MINION
from turncoat.games.mafia.roles.roleblocker import ROLEBLOCKER
from turncoat.games.mafia.roles.serial_killer import SERIAL_KILLER
from turncoat.games.mafia.roles.tracker import TRACKER
from turncoat.games.mafia.roles.vigilante import VIGILANTE
from turncoat.games.mafia.roles.witch import WITCH

ROLES: dict[str, Role] = {
    role.name: role
    for role in (
        CITIZEN,
        DETECTIVE,
        DOCTOR,
        BODYGUARD,
        VIGILANTE,
        HUNTER,
        MAYOR,
        MASON,
        MILLER,
        TRACKER,
        WITCH,
        CUPID,
        IDIOT,
        CURSED,
        MAFIOSO,
        GODFATHER,
        ROLEBLOCKER,
        FRAMER,
        MINION,
        JESTER,
        SERIAL_KILLER,
    )
}


def has_late_step(lineup: Iterable[str]) -> bool:
    return any(action.late for name in lineup for action in ROLES[name].night)


def has_lovers(lineup: Iterable[str]) -> bool:
    return any(action.stage is Stage.BIND for name in lineup for action in ROLES[name].night)
