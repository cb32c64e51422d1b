"""What can be said in every language. {0} and {1} stand for seats' names.

Rooms and recordings store the keys, so a key is never renamed or removed.
"""

from turncoat.games.game import TABLE
from turncoat.games.mafia.role import MAFIA
from turncoat.games.speech import Phrase, Phrasing

PHRASES = {
    # For everyone, in the order in which a client offers them.
    "mafia.suspect": Phrasing("I suspect {0}.", (TABLE,)),
    "mafia.trust": Phrasing("I trust {0}.", (TABLE,)),
    "mafia.liar": Phrasing("{0} is lying.", (TABLE,)),
    "mafia.why": Phrasing("Why, {0}?", (TABLE,)),
    "mafia.vote_for": Phrasing("Let's vote out {0}.", (TABLE,)),
    "mafia.vote_against": Phrasing("Don't vote out {0}.", (TABLE,)),
    "mafia.deny": Phrasing("You have the wrong person.", (TABLE,)),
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
    "mafia.am_witch": Phrasing("I am the witch."),
    "mafia.am_cupid": Phrasing("I am Cupid."),
    "mafia.am_idiot": Phrasing("I am the idiot. Voting me out gains you nothing."),
    "mafia.am_cursed": Phrasing("I am cursed, but still on your side."),
    "mafia.not_telling": Phrasing("I would rather not say yet."),
    "mafia.roll_call": Phrasing("If you have a special role, say so now."),
    "mafia.uneasy": Phrasing("Something is off about {0}."),
    "mafia.agree": Phrasing("I suspect {0} too."),
    "mafia.disagree": Phrasing("I am not convinced that it is {0}."),
    "mafia.agreed": Phrasing("Agreed: {0}."),
    "mafia.not_ours": Phrasing("Not {0}: I won't turn on our own."),
    "mafia.why_named": Phrasing("{1} says that {0} is mafia, and I believe it."),
    "mafia.why_story": Phrasing("What {0} told us does not fit the facts."),
    "mafia.why_rival": Phrasing("{0} and {1} claim the same role, and I doubt {0}."),
    "mafia.why_voted": Phrasing("{0} helped to vote out {1}, who was innocent."),
    "mafia.why_spared": Phrasing("{0} would not vote out {1}, who was mafia."),
    "mafia.why_others": Phrasing("I have more reason to trust others than {0}."),
    "mafia.why_hunch": Phrasing("I have no proof against {0}, only a hunch."),
    "mafia.why_vouched": Phrasing("{1} has cleared {0}, and I believe it."),
    "mafia.why_claim": Phrasing("Nobody disputes the role that {0} claims."),
    "mafia.why_helped": Phrasing("{0} helped to vote out {1}, who was mafia."),
    "mafia.why_nothing": Phrasing("I have nothing against {0}."),
    "mafia.why_framed": Phrasing("{0} claims to have caught me, and I am innocent."),
    "mafia.why_impostor": Phrasing("{0} claims the role that I have."),
    "mafia.why_worse": Phrasing("{1} worries me more than {0} does."),
}

ROLL_CALL = Phrase("mafia.roll_call")
AM = "mafia.am_"
ROLE_OF = {key: key.removeprefix(AM) for key in PHRASES if key.startswith(AM)}
