"""What a bot says. Its opinions are a plain citizen's, so they tell nothing of its role."""

from collections.abc import Iterator

from turncoat.bots.mafia import stories
from turncoat.bots.mafia.history import heard
from turncoat.bots.mafia.mind import Mind
from turncoat.games.mafia.claims import as_move
from turncoat.games.mafia.moves import ClaimResult, ClaimRole
from turncoat.games.mafia.phrases import AM, PHRASES
from turncoat.games.speech import Phrase

OPINIONS = ("mafia.suspect", "mafia.trust", "mafia.deny", "mafia.plead")
CHARGES = ("mafia.found_mafia", "mafia.liar", "mafia.plead")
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


def retorts(mind: Mind) -> Iterator[Phrase]:
    """To the living who name it as mafia, or who claim the same role when there is only one."""
    role = mind.claimed.get(mind.seat)
    rivals = mind.claimants(role) if role and mind.board.lineup.get(role) == 1 else []
    for seat in mind.accusers + rivals:
        if seat != mind.seat and seat in mind.board.living:
            yield Phrase("mafia.liar", (seat,))


def opinions(mind: Mind) -> Iterator[Phrase]:
    others = [seat for seat in mind.board.living if seat != mind.seat]
    cover = mind.cover
    average = sum(cover[seat] for seat in others) / len(others)
    worst = max(others, key=lambda seat: cover[seat] + mind.whim(seat) / 20)
    best = min(others, key=cover.__getitem__)
    has_case = cover[worst] > average + STANDS_OUT
    if mind.seat in mind.board.accused:
        yield Phrase("mafia.plead", (worst,)) if has_case else Phrase("mafia.deny")
    elif has_case:
        yield Phrase("mafia.suspect", (worst,))
    if best in mind.board.accused and cover[best] < average - STANDS_OUT:
        yield Phrase("mafia.trust", (best,))


def remark(mind: Mind) -> Phrase | None:
    """Testimony and retorts at once. In a discussion, an opinion, unless it would be an echo."""
    everything = list(heard(mind.turn))
    said = [phrase for seat, phrase in everything if seat == mind.seat]
    for phrase in (*testimony(mind), *retorts(mind)):
        if phrase not in said and phrase.key in PHRASES:
            return phrase
    aired = [phrase for phrase in said if phrase.key in OPINIONS]
    if mind.board.phase != "discussion" or len(aired) >= mind.board.day:
        return None
    echoes = [phrase for _, phrase in everything[-len(mind.board.living) :] if phrase.seats]
    implied = [Phrase("mafia.suspect", phrase.seats) for phrase in said if phrase.key in CHARGES]
    fresh = (phrase for phrase in opinions(mind) if phrase not in aired + echoes + implied)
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
