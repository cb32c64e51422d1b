"""A day that can decide the game, where only one mafioso was dealt.

If only the mafioso ever posed as the detective, two claimants would clear everyone else. So a
citizen who is about to be voted out may do so too. It loses little, as that verdict would lose
the game.
"""

from turncoat.bots.mafia.mind import Mind

# The chances that the mafioso poses as the detective.
NEXT_TO_GO = 0.85  # If it always did, whoever pleaded "citizen" instead would be one.
NAMED = 0.5  # Once a claimant has found it out.
AT_EASE = 0.38  # While nobody has claimed the role.
LAST_RESORT = 0.75  # That a doomed citizen does.


def is_showdown(mind: Mind) -> bool:
    return mind.public.shown.mafia == 1 and mind.last_chance


def is_doomed(mind: Mind) -> bool:
    """Not until someone has given a result, or the vote begins: a person is slow to clear it."""
    too_late = mind.board.phase == "open_ballot" or bool(mind.record.findings and not mind.accusers)
    return too_late and mind.in_danger and mind.front_runner == mind.seat


def posing(mind: Mind) -> float:
    """The chance that the mafioso, or a citizen, claims to be the detective today."""
    if mind.seat in mind.claimed:
        return 0.0  # The detective never changes its story.
    if not mind.plotting:
        return LAST_RESORT * is_doomed(mind)
    if mind.accusers:
        return NAMED
    if mind.in_danger or mind.front_runner == mind.seat:
        return NEXT_TO_GO
    return 0.0 if mind.claimants("detective") else AT_EASE
