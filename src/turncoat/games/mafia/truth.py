"""Each claim, held against what its maker had been told by then."""

from msgspec.structs import replace

from turncoat.games.events import Events, Seat, reaches
from turncoat.games.judgement import Judgement
from turncoat.games.mafia import facts


def judge(events: Events) -> list[Judgement]:
    believed: dict[Seat, str] = {}
    findings: dict[tuple[Seat, Seat | None], set[bool]] = {}  # A framed player can show both ways.
    judged = []
    for event in events:
        match fact := event.fact:
            case facts.RoleDealt():
                believed[fact.seat] = fact.role
            case facts.Detected():
                for seat in believed:
                    if reaches(event.audience, seat):
                        findings.setdefault((seat, fact.target), set()).add(fact.mafia)
            case facts.RoleClaimed():
                role = believed[fact.seat]
                judged.append(Judgement.of(fact.seat, fact, replace(fact, role=role)))
            case facts.ResultClaimed():
                seen = findings.get((fact.seat, fact.target), set())
                truth = fact if fact.mafia in seen else replace(fact, mafia=not fact.mafia)
                judged.append(Judgement.of(fact.seat, fact, truth if seen else None))
    return judged
