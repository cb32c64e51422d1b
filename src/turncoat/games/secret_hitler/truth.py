"""Each claim, held against what its maker really saw."""

from msgspec.structs import replace

from turncoat.games.events import Events, Fact, Seat
from turncoat.games.judgement import Judgement
from turncoat.games.secret_hitler import facts
from turncoat.games.secret_hitler.terms import Cards, Party


def judge(events: Events) -> list[Judgement]:
    hands: dict[tuple[int, int], Cards] = {}  # By round, and by size, which tells the office.
    peeks: dict[int, Cards] = {}
    parties: dict[Seat, Party] = {}
    judged, round = [], 0
    for event in events:
        truth: Fact
        match fact := event.fact:
            case facts.NominationOpened():
                round = fact.round
            case facts.HandDealt():
                hands[round, len(fact.cards)] = tuple(sorted(fact.cards))
            case facts.Peeked():
                peeks[round] = fact.cards
            case facts.PartySeen():
                parties[fact.target] = fact.party
            case facts.HandClaimed():
                truth = replace(fact, cards=hands[fact.round, len(fact.cards)])
                judged.append(Judgement.of(fact.seat, fact, truth))
            case facts.PeekClaimed():
                truth = replace(fact, cards=peeks[fact.round])
                judged.append(Judgement.of(fact.seat, fact, truth))
            case facts.PartyClaimed():
                truth = replace(fact, party=parties[fact.target])
                judged.append(Judgement.of(fact.seat, fact, truth))
    return judged
