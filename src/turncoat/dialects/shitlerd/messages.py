"""Facts in this protocol's words. Its clients trip over anything more."""

from collections.abc import Callable, Sequence
from typing import Any

from turncoat.games.events import Fact
from turncoat.games.secret_hitler import facts

Message = dict[str, Any]
Names = Sequence[str]

POWERS = {
    "peek": "peek",
    "investigation": "investigate",
    "special_election": "presidentselect",
    "execution": "execute",
}


def role_map(dealt: facts.RoleDealt, names: Names) -> dict[str, str | None]:
    if None in dealt.known:
        return dict.fromkeys(names, "unknown")
    return dict(zip(names, dealt.known, strict=True))


def government(type: str) -> Callable[[Any, Names], Message]:
    return lambda fact, names: {
        "type": type,
        "president": names[fact.president],
        "chancellor": names[fact.chancellor],
    }


def power_used(type: str) -> Callable[[Any, Names], Message]:
    return lambda fact, names: {
        "type": type,
        "president": names[fact.president],
        "name": names[fact.target],
    }


enacted = government("enact")

WORDING: dict[type[Fact], Callable[[Any, Names], Message]] = {
    facts.RoleDealt: lambda fact, names: {
        "type": "start",
        "role": fact.role,
        "players": role_map(fact, names),
    },
    facts.Counted: lambda fact, _: {
        "type": "table",
        "deck": fact.deck,
        "discarded": fact.discarded,
        "tableLiberal": fact.liberal,
        "tableFascist": fact.fascist,
    },
    facts.NominationOpened: lambda fact, names: {
        "type": "president",
        "name": names[fact.president],
        "unpickable": [names[seat] for seat in fact.barred],
    },
    facts.VoteOpened: government("startvote"),
    facts.BallotCast: lambda fact, _: {"type": "vote", "vote": "ja" if fact.ja else "nein"},
    facts.GovernmentFailed: lambda fact, _: {
        "type": "governmentfailed",
        "times": fact.times,
        "veto": fact.veto,
    },
    facts.PolicyForced: lambda fact, _: {"type": "enactforce", "policy": fact.policy},
    facts.PresidentDiscarding: lambda fact, names: {
        "type": "presidentdiscard",
        "name": names[fact.president],
    },
    facts.ChancellorDiscarding: lambda fact, names: {
        "type": "chancellordiscard",
        "name": names[fact.chancellor],
    },
    facts.HandDealt: lambda fact, _: {"type": "cards", "cards": fact.cards},
    facts.Enacted: lambda fact, names: enacted(fact, names) | {"policy": fact.policy},
    facts.VetoAsked: government("vetorequest"),
    facts.VetoAgreed: government("vetoaccept"),
    facts.PowerDue: lambda fact, names: {
        "type": POWERS[fact.power],
        "president": names[fact.president],
    },
    facts.Peeked: lambda fact, _: {"type": "peekcards", "cards": fact.cards},
    facts.Investigated: power_used("investigated"),
    facts.PartySeen: lambda fact, names: {
        "type": "investigateresult",
        "name": names[fact.target],
        "result": fact.party,
    },
    facts.SpecialElectionCalled: power_used("presidentselected"),
    facts.Executed: power_used("executed"),
    facts.Ended: lambda fact, names: {
        "type": "end",
        "winner": fact.winner,
        "roles": dict(zip(names, fact.roles, strict=True)),
    },
}


def word(fact: Fact, names: Names) -> Message:
    return WORDING[type(fact)](fact, names)
