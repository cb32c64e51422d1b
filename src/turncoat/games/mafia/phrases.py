"""What can be said in every language. {0} and {1} stand for seats' names.

Rooms and recordings store the keys, so a key is never renamed or removed.
"""

from turncoat.games.game import TABLE
from turncoat.games.mafia.role import MAFIA
from turncoat.games.speech import Phrasing

PHRASES = {
    # For everyone, in the order in which a client offers them.
    "mafia.suspect": Phrasing("I suspect {0}.", (TABLE,)),
    "mafia.trust": Phrasing("I trust {0}.", (TABLE,)),
    "mafia.liar": Phrasing("{0} is lying.", (TABLE,)),
    "mafia.vote_for": Phrasing("Let's vote out {0}.", (TABLE,)),
    "mafia.vote_against": Phrasing("Don't vote out {0}.", (TABLE,)),
    "mafia.deny": Phrasing("You have the wrong person.", (TABLE,)),
    "mafia.why": Phrasing("Why, {0}?", (TABLE,)),
    "mafia.ask_role": Phrasing("What is your role, {0}?", (TABLE,)),
    "mafia.target": Phrasing("Let's take {0} tonight.", (MAFIA,)),
    # For bots alone.
    "mafia.am_citizen": Phrasing("I am a plain citizen."),
    "mafia.am_detective": Phrasing("I am a detective."),
    "mafia.am_doctor": Phrasing("I am a doctor."),
    "mafia.am_bodyguard": Phrasing("I am the bodyguard."),
    "mafia.am_vigilante": Phrasing("I am a vigilante."),
    "mafia.am_hunter": Phrasing("I am a hunter. If I die, I take someone with me."),
    "mafia.am_mayor": Phrasing("I am the mayor."),
    "mafia.am_mason": Phrasing("I am a mason."),
    "mafia.am_tracker": Phrasing("I am a tracker."),
    "mafia.found_mafia": Phrasing("I investigated {0}: mafia!"),
    "mafia.found_innocent": Phrasing("I investigated {0}: not mafia."),
    "mafia.saw_visit": Phrasing("I saw {0} visit {1} on the night of the killing."),
    "mafia.plead": Phrasing("You have the wrong person. Look at {0}."),
}

AM = "mafia.am_"
ROLE_OF = {key: key.removeprefix(AM) for key in PHRASES if key.startswith(AM)}
