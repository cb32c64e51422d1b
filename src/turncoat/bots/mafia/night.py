"""How much a bot wants each target at night, on a scale of about 0 to 1."""

from collections.abc import Callable

from turncoat.bots.mafia.mind import Mind
from turncoat.games.events import Seat
from turncoat.games.mafia.roles import ROLES

NEVER = -10.0
WORTH = {"detective": 0.8, "doctor": 0.5, "tracker": 0.4, "mayor": 0.4, "hunter": -0.3}


def standing(mind: Mind, seat: Seat) -> str:
    proved = (known.role for known in mind.board.unmasked if known.seat == seat)
    return next(proved, mind.claimed.get(seat, "citizen"))


def prize(mind: Mind, seat: Seat) -> float:
    """Killers want the trusted and the useful dead, and leave suspects to the town."""
    role = standing(mind, seat)
    trust = 1 - mind.public.mafia[seat]
    return trust * (1 + WORTH.get(role, 0 if role == "citizen" else 0.15))


def protected(mind: Mind) -> bool:
    """Whether the obvious victim may have a guard tonight."""
    dead = [death.role for death in mind.board.deaths]
    return any(
        mind.board.lineup.get(role, 0) > dead.count(role) for role in ("doctor", "bodyguard")
    )


def kill(mind: Mind, seat: Seat) -> float:
    if seat in mind.team:
        return NEVER
    # A victim is proved innocent, which damns whoever has called them a liar.
    before, after = mind.public.mafia, mind.public.if_innocent[seat]
    exposure = sum(after[mate] - before[mate] for mate in mind.team if mate in mind.board.living)
    dodging = protected(mind) and mind.whim("dodge") < 0.4
    hunt = WORTH["detective"] * (5 if mind.silent_town else 1)
    worth = prize(mind, seat) + hunt * mind.detectives.get(seat, 0)
    return (min(worth, 1.1) if dodging else worth) - exposure / 2


def murder(mind: Mind, seat: Seat) -> float:
    """The serial killer thins out whichever side is ahead."""
    return mind.mafia[seat] if mind.last_chance else prize(mind, seat)


def investigate(mind: Mind, seat: Seat) -> float:
    known = seat in mind.team or any(result.target == seat for result in mind.secrets.results)
    return -1 if known else 1 - 2 * abs(mind.mafia[seat] - 0.55)


def protect(mind: Mind, seat: Seat) -> float:
    return prize(mind, seat) * (1 - mind.threat[seat] / 2)


def block(mind: Mind, seat: Seat) -> float:
    if seat in mind.team:
        return NEVER
    role = standing(mind, seat)
    doomed = any(choice.target == seat for choice in mind.secrets.choices)
    acts_at_night = bool(ROLES[role].night)
    return acts_at_night + mind.detectives.get(seat, 0) - 0.8 * doomed


def frame(mind: Mind, seat: Seat) -> float:
    return NEVER if seat in mind.team else mind.public.mafia[seat]


def suspect(mind: Mind, seat: Seat) -> float:
    return mind.threat[seat]


def anyone_else(mind: Mind, seat: Seat) -> float:
    return NEVER if seat in mind.team else 0


WISHES: dict[str, Callable[[Mind, Seat], float]] = {
    "kill": kill,
    "murder": murder,
    "investigate": investigate,
    "save": protect,
    "guard": protect,
    "track": suspect,
    "block": block,
    "frame": frame,
}


def score(mind: Mind, action: str, target: Seat | None) -> float:
    """An action that the bots were never taught goes to anyone outside the team."""
    if target is None:
        return NEVER / 2
    agreed = sum(c.action == action and c.target == target for c in mind.secrets.team_choices)
    return WISHES.get(action, anyone_else)(mind, target) + 5 * agreed
