"""What anyone at a Secret Hitler table can see a player do, and might read a role from."""

from collections.abc import Hashable, Iterator

from turncoat import Match
from turncoat.bots.secret_hitler.history import Round, read
from turncoat.games.secret_hitler import facts
from turncoat.games.speech import in_order


def ballot_signs(round: Round, number: int, stage: str) -> Iterator[tuple[int, Hashable]]:
    for seat, ja in enumerate(round.ballots):
        if ja is not None:
            office = {round.president: "president", round.chancellor: "nominee"}.get(seat, "voter")
            ballot = f"{office} votes {'ja' if ja else 'nein'}"
            yield seat, f"{ballot} in round {number}"
            yield seat, f"{ballot}, {stage}, as do {round.ballots.count(ja) - 1} others"


def session_signs(round: Round, stage: str, cleared: set[int]) -> Iterator[tuple[int, Hashable]]:
    president, chancellor = round.president, round.chancellor
    result = f"{round.enacted} policy, veto {round.veto}"
    claims = f"claims of {round.drawn_claim} and {round.passed_claim} liberal"
    for seat, office in ((president, "president"), (chancellor, "chancellor")):
        yield seat, f"{office}, {result}, {stage}"
        yield seat, f"{office}, {result}, {claims}"
        yield seat, f"{office}, {result}, {claims}, {stage}"
    if round.peek_claim:
        yield president, f"claims a peek of {round.peek_claim.count('liberal')} liberal"
    if round.target is not None:
        whom = "the chancellor" if round.target == chancellor else "another"
        if round.target in cleared:
            yield president, f"uses {round.power} on someone who cannot be Hitler"
        yield president, f"uses {round.power} on {whom}, reports {round.party_claim}"
        yield round.target, f"is the target of {round.power}, as {whom}, called {round.party_claim}"


def signs(match: Match) -> Iterator[tuple[int, Hashable]]:
    """The last round's session is left out, since nobody can use what it shows."""
    rounds, fascist = read(match.log())[0], match.options.fascist_start
    cleared: set[int] = set()
    for number, round in enumerate(rounds, 1):
        stage = "late" if fascist >= match.options.hitler_threshold else "early"
        yield from ballot_signs(round, number, stage)
        if round.elected and stage == "late":
            cleared.add(round.chancellor)
        if round.governed and number < len(rounds):
            yield from session_signs(round, stage, cleared)
        fascist += "fascist" in (round.enacted, round.forced)
    said = {}
    for item in in_order(match.log(), match.chat()):
        if isinstance(item, facts.BallotsRevealed):
            for seat, key in said.items():
                yield seat, f"says {key}, then votes {'ja' if item.ballots[seat] else 'nein'}"
            said = {}
        elif phrase := getattr(getattr(item, "speech", None), "phrase", None):
            said[item.seat] = phrase.key
            yield item.seat, f"says {phrase.key}"
