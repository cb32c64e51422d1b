"""What a bot says. It follows from the public record, and tells no more than its ballot will."""

from collections.abc import Iterator

from turncoat.bots.bot import Turn
from turncoat.bots.secret_hitler import fascist, liberal
from turncoat.bots.secret_hitler.mind import Mind
from turncoat.games.events import Fact, Seat
from turncoat.games.secret_hitler import facts
from turncoat.games.secret_hitler.moves import JA, NEIN
from turncoat.games.secret_hitler.terms import HAND
from turncoat.games.speech import Phrase

SUSPICIOUS = 0.8
HITLER_ALARM = 0.35
OPINIONS = ("hitler.liar", "hitler.suspect", "hitler.warning")


def wording(fact: Fact, seat: Seat) -> Phrase | None:
    match fact:
        case facts.HandClaimed(claimant, _, cards) if claimant == seat:
            verb = "drew" if len(cards) == HAND else "got"
            return Phrase(f"hitler.{verb}_{cards.count('liberal')}")
        case facts.PeekClaimed(claimant, _, cards) if claimant == seat:
            return Phrase(f"hitler.peeked_{cards.count('liberal')}")
        case facts.PartyClaimed(claimant, _, target, party) if claimant == seat:
            return Phrase(f"hitler.found_{party}", (target,))
    return None


def unspoken_claim(turn: Turn, said: list[Phrase]) -> Phrase | None:
    """The next of the claims that this seat has made since the last vote."""
    older: list[Phrase] = []
    fresh: list[Phrase] = []
    for fact in turn.log:
        if isinstance(fact, facts.BallotsRevealed):
            older, fresh = older + fresh, []
        elif phrase := wording(fact, turn.seat):
            fresh.append(phrase)
    spoken = [phrase for phrase in said if phrase.key not in OPINIONS]
    # A room forgets old chat, and then only the latest words can be matched.
    lately = spoken[len(older) :] if spoken[: len(older)] == older else spoken[-len(fresh) :]
    return next((phrase for phrase in fresh if phrase not in lately), None)


def contradictors(mind: Mind) -> Iterator[Seat]:
    """Whoever has just told a story that cannot stand beside this seat's."""
    for round in mind.rounds[-2:]:
        for president, other in round.quarrels:
            if mind.seat in (president, other):
                yield other if mind.seat == president else president


def opposes(mind: Mind) -> bool:
    score = fascist.score if mind.secrets.party == "fascist" else liberal.score
    return score(mind, NEIN) > score(mind, JA)


def opinions(mind: Mind) -> Iterator[Phrase]:
    """A liar is answered at once. Other doubts wait until they explain a vote against."""
    board = mind.board
    for seat in contradictors(mind):
        yield Phrase("hitler.liar", (seat,))
    if board.phase != "vote" or board.chancellor is None or board.president == mind.seat:
        return
    if not opposes(mind):
        return
    if mind.cover.belief.zone and mind.cover.hitler[board.chancellor] > HITLER_ALARM:
        yield Phrase("hitler.warning", (board.chancellor,))
    for seat in (board.president, board.chancellor):
        if mind.cover.fascist[seat] > SUSPICIOUS:
            yield Phrase("hitler.suspect", (seat,))


def remark(mind: Mind, turn: Turn) -> Phrase | None:
    heard = [(said.seat, said.speech.phrase) for said in turn.chat if said.speech.phrase]
    said = [phrase for seat, phrase in heard if seat == mind.seat]
    if claim := unspoken_claim(turn, said):
        return claim
    accused = {phrase.seats for phrase in said if phrase.key != "hitler.found_liberal"}
    for phrase in opinions(mind):
        echo = phrase.key != "hitler.liar" and any(phrase == other for _, other in heard)
        if phrase.seats not in accused and not echo:
            return phrase
    return None
