"""All that the bots say. {0} and {1} stand for seats' names."""

PHRASES = {
    "mafia.am_citizen": "I am a plain citizen.",
    "mafia.am_detective": "I am a detective.",
    "mafia.am_doctor": "I am a doctor.",
    "mafia.am_bodyguard": "I am the bodyguard.",
    "mafia.am_vigilante": "I am a vigilante.",
    "mafia.am_hunter": "I am a hunter. If I die, I take someone with me.",
    "mafia.am_mayor": "I am the mayor.",
    "mafia.am_mason": "I am a mason.",
    "mafia.am_tracker": "I am a tracker.",
    "mafia.found_mafia": "I investigated {0}: mafia!",
    "mafia.found_innocent": "I investigated {0}: not mafia.",
    "mafia.saw_visit": "I saw {0} visit {1} on the night of the killing.",
    "mafia.liar": "{0} is lying.",
    "mafia.suspect": "I suspect {0}.",
    "mafia.trust": "I trust {0}.",
    "mafia.deny": "You have the wrong person.",
    "mafia.plead": "You have the wrong person. Look at {0}.",
    "mafia.target": "Let's take {0} tonight.",
}

AM = "mafia.am_"
ROLE_OF = {key: key.removeprefix(AM) for key in PHRASES if key.startswith(AM)}
