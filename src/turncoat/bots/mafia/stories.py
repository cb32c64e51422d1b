"""What a bot wants on record: its role or another, and results true or made up.

Honest and false claims are made on the same occasions, and neither always, so that the occasion
tells nothing for certain.
"""

from turncoat.bots.mafia.history import Finding
from turncoat.bots.mafia.mind import Mind
from turncoat.games.events import Seat
from turncoat.games.mafia.facts import Detected, Tracked
from turncoat.games.mafia.moves import ClaimResult, ClaimRole
from turncoat.games.mafia.role import TOWN

ALIBIS = ("doctor", "bodyguard", "hunter", "tracker")  # Roles that cannot be proved on demand.
ANSWER = 0.7  # That a mafioso whom a detective names claims to be one too.
GAMBIT = 0.04  # That the mafia put up a detective of their own on an ordinary day.


def next_claim(mind: Mind) -> ClaimRole | ClaimResult | None:
    standing = mind.claimed.get(mind.seat)
    if standing == "detective":
        return true_result(mind) if mind.role == "detective" else false_result(mind)
    if standing not in (None, "citizen"):
        return None
    role = honest_role(mind) if mind.secrets.side == TOWN else false_role(mind)
    return ClaimRole(role) if role and role != standing and role in mind.board.lineup else None


def at_the_scene(mind: Mind) -> list[tuple[Seat, Seat]]:
    """The living whom this tracker saw with a victim, and the victim."""
    return [
        (result.target, victim)
        for result in mind.secrets.results
        if isinstance(result, Tracked) and result.target in mind.board.living
        for victim in mind.victims(result.day)
        if victim in result.visited
    ]


def detected(mind: Mind) -> dict[Seat, bool]:
    results = [result for result in mind.secrets.results if isinstance(result, Detected)]
    return {r.target: r.mafia for r in results if r.target not in (None, mind.seat)}


def honest_role(mind: Mind) -> str | None:
    if mind.role == "citizen":
        return "citizen" if mind.in_danger else None
    if mind.in_danger or mind.impostors or at_the_scene(mind):
        return mind.role
    living, eagerness = mind.board.living, 0.0
    if mind.role == "detective":
        news = [mafia for seat, mafia in detected(mind).items() if seat in living]
        spoken_for = any(mate in living for mate in mind.claimants("detective"))
        eagerness = 0.9 if any(news) else 0.15 * len(news) + 0.5 * mind.last_chance
        eagerness *= 0.4 if spoken_for else 1
    elif mind.role not in ("vigilante", "mayor") and mind.last_chance:
        eagerness = 0.8 if mind.role == "mason" else 0.3
    return mind.role if mind.whim("claim") < eagerness else None


def false_role(mind: Mind) -> str | None:
    lineup = mind.board.lineup
    dead = [death.role for death in mind.board.deaths]

    def vacancies(role: str) -> int:
        return lineup.get(role, 0) - dead.count(role) - len(mind.team & {*mind.claimants(role)})

    if vacancies("detective") > 0 and mind.history.nights:
        rivals = [seat for seat in mind.claimants("detective") if seat not in mind.team]
        mates = [seat for seat in mind.claimants("detective") if seat in mind.team]
        if mind.role == "jester":
            daring = 0.5
        elif not mind.plotting:
            daring = 0.2 * bool(mind.accusers)
        elif len(rivals) > len(mates) + 1 or any(seat in mind.public.sides for seat in mates):
            daring = 0.0  # Outnumbered, or tied to a tale that is known to be false.
        elif mind.accusers:
            daring = ANSWER
        else:
            daring = GAMBIT * (3 if mind.last_chance else 1) / len(mind.team) * (1 + bool(rivals))
        if mind.whim("claim") < daring:
            return "detective"
    alibis = [role for role in ALIBIS if vacancies(role) > len(mind.claimants(role))]
    if alibis and mind.whim("alibi") < (0.3 if mind.in_danger else 0.06 * mind.last_chance):
        return min(alibis, key=mind.whim)
    return "citizen" if mind.in_danger else None


def true_result(mind: Mind) -> ClaimResult | None:
    told = {finding.target for finding in mind.findings(mind.seat)}
    results = [ClaimResult(seat, mafia) for seat, mafia in detected(mind).items()]
    return next((claim for claim in results if claim.target not in told), None)


def false_result(mind: Mind) -> ClaimResult | None:
    """One for each night, and the same as a teammate's where one has told the tale already."""
    told = {finding.target for finding in mind.findings(mind.seat)} | {mind.seat}
    tale: list[Finding] = [f for f in mind.history.findings if f.seat in mind.team]
    for finding in tale:
        if finding.target not in told:
            return ClaimResult(finding.target, finding.mafia)
    owed = mind.history.nights - len({finding.target for finding in tale})
    targets = [seat for seat in mind.board.living if seat not in told]
    if owed <= 0 or not targets:
        return None
    if owed == 1 and mind.whim("smear") < (0.75 if mind.last_chance else 0.5):
        spared = 0.0 if mind.whim("sacrifice") < 0.2 and not mind.last_chance else 2.0
        return ClaimResult(
            max(
                targets, key=lambda s: mind.cover[s] + mind.whim(s) / 4 - spared * (s in mind.team)
            ),
            mafia=True,
        )
    return ClaimResult(min(targets, key=lambda s: mind.whim(s) + mind.cover[s]), mafia=False)


def false_sighting(mind: Mind) -> list[tuple[Seat, Seat]]:
    """A false tracker may once put a suspect at the scene of the latest killing."""
    posing = mind.role != "tracker" and mind.claimed.get(mind.seat) == "tracker"
    if not posing or mind.seat in dict(mind.history.sightings) or mind.whim("sighting") > 0.5:
        return []
    victims = [death.seat for death in mind.board.deaths if death.cause == "night"]
    strangers = [seat for seat in mind.board.living if seat not in mind.team]
    return [(max(strangers, key=mind.cover.__getitem__), victim) for victim in victims[-1:]]
