"""What a bot says. Its opinions are a plain citizen's, so they tell nothing of its role."""

from collections.abc import Iterator

from turncoat.bots.mafia import stories
from turncoat.bots.mafia.mind import Mind
from turncoat.bots.mafia.phrases import AM, PHRASES
from turncoat.bots.mafia.record import heard
from turncoat.games.mafia.claims import as_move
from turncoat.games.mafia.moves import ClaimResult, ClaimRole
from turncoat.games.speech import Phrase

OPINIONS = ("mafia.liar", "mafia.suspect", "mafia.trust", "mafia.plead")
STANDS_OUT = 0.15  # From the average suspicion.


def wording(claim: ClaimRole | ClaimResult) -> Phrase:
    if isinstance(claim, ClaimRole):
        return Phrase(AM + claim.role)
    return Phrase("mafia.found_mafia" if claim.mafia else "mafia.found_innocent", (claim.target,))


def testimony(mind: Mind) -> Iterator[Phrase]:
    """Its claims in words. Where the rules have no claims, words are all there is."""
    own = [wording(as_move(claim)) for claim in mind.board.claims if claim.seat == mind.seat]
    yield from sorted(own, key=lambda phrase: phrase.key == "mafia.found_innocent")
    if not mind.board.options.claims and (untold := stories.next_claim(mind)):
        yield wording(untold)
    for seats in stories.at_the_scene(mind) + stories.false_sighting(mind):
        yield Phrase("mafia.saw_visit", seats)


def opinions(mind: Mind) -> Iterator[Phrase]:
    others = [seat for seat in mind.board.living if seat != mind.seat]
    for seat in mind.accusers:
        if seat in others:
            yield Phrase("mafia.liar", (seat,))
    cover = mind.cover
    average = sum(cover[seat] for seat in others) / len(others)
    worst = max(others, key=lambda seat: cover[seat] + mind.whim(seat) / 20)
    best = min(others, key=cover.__getitem__)
    if mind.seat in mind.board.accused:
        yield Phrase("mafia.plead", (worst,))
    elif cover[worst] > average + STANDS_OUT:
        yield Phrase("mafia.suspect", (worst,))
    if best in mind.board.accused and cover[best] < average - STANDS_OUT:
        yield Phrase("mafia.trust", (best,))


def remark(mind: Mind) -> Phrase | None:
    """Testimony at once. In a discussion, about one opinion a day, unless it would be an echo."""
    everything = list(heard(mind.turn))
    said = [phrase for seat, phrase in everything if seat == mind.seat]
    for phrase in testimony(mind):
        if phrase not in said and phrase.key in PHRASES:
            return phrase
    aired = sum(phrase.key in OPINIONS for phrase in said)
    if mind.board.phase != "discussion" or aired >= mind.board.day:
        return None
    echoes = [phrase for _, phrase in everything[-len(mind.board.living) :]]
    fresh = (phrase for phrase in opinions(mind) if phrase not in said + echoes)
    return next(fresh, None)


def plan(mind: Mind) -> Phrase | None:
    """The first mafioso to choose tells the others."""
    if mind.secrets.team_choices:
        return None
    for choice in mind.secrets.choices:
        if choice.action == "kill" and choice.target is not None:
            phrase = Phrase("mafia.target", (choice.target,))
            return None if any(s.speech.phrase == phrase for s in mind.turn.chat) else phrase
    return None
