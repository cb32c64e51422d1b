"""Every role, by name, in the order in which line-ups list them."""

from turncoat.games.mafia.role import Role
from turncoat.games.mafia.roles.bodyguard import BODYGUARD
from turncoat.games.mafia.roles.citizen import CITIZEN
from turncoat.games.mafia.roles.detective import DETECTIVE
from turncoat.games.mafia.roles.doctor import DOCTOR
from turncoat.games.mafia.roles.framer import FRAMER
from turncoat.games.mafia.roles.godfather import GODFATHER
from turncoat.games.mafia.roles.hunter import HUNTER
from turncoat.games.mafia.roles.jester import JESTER
from turncoat.games.mafia.roles.mafioso import MAFIOSO
from turncoat.games.mafia.roles.mason import MASON
from turncoat.games.mafia.roles.mayor import MAYOR
from turncoat.games.mafia.roles.miller import MILLER
from turncoat.games.mafia.roles.roleblocker import ROLEBLOCKER
from turncoat.games.mafia.roles.serial_killer import SERIAL_KILLER
from turncoat.games.mafia.roles.tracker import TRACKER
from turncoat.games.mafia.roles.vigilante import VIGILANTE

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
        MAFIOSO,
        GODFATHER,
        ROLEBLOCKER,
        FRAMER,
        JESTER,
        SERIAL_KILLER,
    )
}
