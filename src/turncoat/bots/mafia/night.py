"""How much a bot wants each target at night, from about 0 to 1, and what it tells its team."""

from collections.abc import Callable
from statistics import fmean

from turncoat.bots.mafia.mind import Mind
from turncoat.bots.mafia.public_record import Remark, lately, remarks
from turncoat.games.events import Seat
from turncoat.games.mafia.role import MAFIA
from turncoat.games.mafia.roles import ROLES
from turncoat.games.speech import Phrase

NEVER = -10.0
WORTH = {
    "detective": 0.8,
    "doctor": 0.5,
    "witch": 0.4,
    "tracker": 0.4,
    "mayor": 0.4,
    "cursed": 0.9,
    "citizen": 0.0,
    "idiot": -0.1,
    "hunter": -0.3,
}
RECRUIT = 2.0  # What a turning adds at the end. Until then, killing the trusted does more.
# Left to the last, a known hunter forces a draw. So the mafia strike while the shot may go astray.
STRAY_SHOT = 1.5  # What a shot at a stranger adds.
LOST_MATE = -0.75  # What one at the team adds.
CLOSE = 0.05  # Suspects who are this near the likeliest may be shot in their place.
SURE_POISON = 0.7
LATE_POISON = 0.4  # When the game may not last another night.
THRIFT = 0.25  # That a witch keeps the cure back from someone of no known worth.
AGREEMENT = 5.0  # Of a teammate's choice, since a split team leaves its victim to a lot.


def standing(mind: Mind, seat: Seat) -> str:
    return mind.public.shown.roles.get(seat) or mind.claimed.get(seat, "citizen")


def worth(role: str) -> float:
    """How much more the mafia gain by attacking this role than a citizen."""
    return WORTH.get(role, 0.15)


def prize(mind: Mind, seat: Seat) -> float:
    """Killers want the trusted and the useful dead, and leave suspects to the town."""
    return (1 - mind.public.mafia[seat]) * (1 + worth(standing(mind, seat)))


def recruitable(mind: Mind, seat: Seat) -> float:
    """The chance that a stranger is cursed: one who says so, or else one who claims no role."""
    shown = mind.public.shown
    team = [mind.role, *(m.role for m in mind.secrets.teammates if m.seat not in shown.roles)]
    left = shown.unseen("cursed") - team.count("cursed")
    if left <= 0:
        return 0
    for role in ("cursed", "citizen"):
        likely = [s for s in mind.others if s not in mind.team and standing(mind, s) == role]
        if likely:
            return min(left / len(likely), 1) * (seat in likely)
    return 0


def last_shot(mind: Mind, hunter: Seat) -> float:
    """What this hunter's shot is likely to be worth to the mafia."""
    chances = mind.public.if_innocent[hunter]
    living = [seat for seat in mind.board.living if seat != hunter]
    worst = max(chances[seat] for seat in living)
    suspects = [seat for seat in living if chances[seat] > worst - CLOSE]
    return fmean(LOST_MATE if seat in mind.team else STRAY_SHOT for seat in suspects)


def kill(mind: Mind, seat: Seat) -> float:
    if seat in mind.team:
        return NEVER
    # A victim is proved innocent, which damns whoever has called them a liar.
    before, after = mind.public.mafia, mind.public.if_innocent[seat]
    exposure = sum(after[mate] - before[mate] for mate in mind.team if mate in mind.board.living)
    guarded = any(mind.public.shown.unseen(role) for role in ("doctor", "bodyguard"))
    dodging = guarded and mind.whim("dodge") < 0.4
    hunt = WORTH["detective"] * (5 if mind.silent_town else 1)
    gain = prize(mind, seat) + hunt * mind.detectives.get(seat, 0)
    if standing(mind, seat) == "hunter":
        gain += last_shot(mind, seat)
    if mind.last_chance:
        gain += RECRUIT * recruitable(mind, seat)
    return (min(gain, 1.1) if dodging else gain) - exposure


def murder(mind: Mind, seat: Seat) -> float:
    """The serial killer thins out whichever side is ahead."""
    return mind.mafia[seat] if mind.last_chance else prize(mind, seat)


def investigate(mind: Mind, seat: Seat) -> float:
    known = {*mind.team, mind.lover, *(result.target for result in mind.secrets.results)}
    return -1 if seat in known else 1 - 2 * abs(mind.mafia[seat] - 0.55)


def protect(mind: Mind, seat: Seat) -> float:
    return prize(mind, seat) * (1 - mind.threat[seat] / 2) + 0.3 * (seat == mind.lover)


def cure(mind: Mind, seat: Seat) -> float:
    dear = seat in (mind.seat, mind.lover) or prize(mind, seat) > 1 or mind.last_chance
    return 1 if dear or mind.whim("thrift") > THRIFT else NEVER


def poison(mind: Mind, seat: Seat) -> float:
    sure = LATE_POISON if mind.last_chance or mind.seat in mind.claimants("witch") else SURE_POISON
    return 3 * mind.threat[seat] if mind.threat[seat] > sure else NEVER


def block(mind: Mind, seat: Seat) -> float:
    if seat in mind.team:
        return NEVER
    doomed = any(choice.target == seat for choice in mind.secrets.choices)
    acts_at_night = any(not action.first_night for action in ROLES[standing(mind, seat)].night)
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
    "cure": cure,
    "poison": poison,
    "track": suspect,
    "block": block,
    "frame": frame,
}


def team_talk(mind: Mind) -> list[Remark]:
    """What the mafia have said among themselves tonight about a victim."""
    said = lately(remarks(mind.turn.chat, len(mind.turn.names), MAFIA), mind.turn.log)
    return [remark for remark in said if len(remark.phrase.seats) == 1]


def will_kill(mind: Mind, seat: Seat) -> bool:
    return seat in mind.others and seat not in mind.team and seat != mind.lover


def planned(mind: Mind) -> Seat | None:
    """The latest victim to be proposed that it can agree to."""
    proposed = [r.phrase.seats[0] for r in team_talk(mind) if r.phrase.key == "mafia.target"]
    return next((seat for seat in reversed(proposed) if will_kill(mind, seat)), None)


def scores(mind: Mind, action: str, targets: list[Seat | None]) -> dict[Seat | None, float]:
    """An action that the bots were never taught goes to anyone outside the team."""
    if action == "kill" and (victim := planned(mind)) is not None and victim in targets:
        return {victim: 1}
    wish = WISHES.get(action, anyone_else)
    choices = (*mind.secrets.team_choices, *mind.secrets.choices)
    chosen = [choice.target for choice in choices if choice.action == action]
    return {
        seat: NEVER / 2 if seat is None else wish(mind, seat) + AGREEMENT * chosen.count(seat)
        for seat in targets
    }


def plan(mind: Mind) -> Phrase | None:
    """The first mafioso to choose tells the others. One answer to a plan is enough."""
    if said := team_talk(mind):
        speaker, _, phrase = said[-1]
        if speaker == mind.seat or phrase.key != "mafia.target":
            return None
        if will_kill(mind, phrase.seats[0]):
            return Phrase("mafia.agreed", phrase.seats)
        return Phrase("mafia.not_ours", phrase.seats) if phrase.seats[0] in mind.team else None
    chosen = [choice.target for choice in mind.secrets.choices if choice.action == "kill"]
    if mind.secrets.team_choices or not chosen or chosen[0] is None:
        return None
    return Phrase("mafia.target", (chosen[0],))
