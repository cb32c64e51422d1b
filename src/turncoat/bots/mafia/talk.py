"""What a bot says by day: its claims, then answers to those who ask, then its opinions."""

from collections.abc import Iterator

from turncoat.bots.mafia import day, reasons, stories
from turncoat.bots.mafia.false_results import false_sighting
from turncoat.bots.mafia.hearsay import AGAINST, IN_FAVOUR
from turncoat.bots.mafia.mind import Mind
from turncoat.bots.mafia.roll_call import is_under_way, unanswered
from turncoat.bots.mafia.showdown import is_showdown
from turncoat.games.events import Seat
from turncoat.games.mafia.claims import as_move
from turncoat.games.mafia.moves import ClaimResult, ClaimRole
from turncoat.games.mafia.phrases import AM, PHRASES, ROLL_CALL
from turncoat.games.speech import Phrase

# Each with how the keys of its answers begin.
QUESTIONS = {
    "mafia.why": ("mafia.why_", "mafia.found_"),
    "mafia.ask_role": (AM, "mafia.not_telling"),
}
SUSPICIONS = ("mafia.suspect", "mafia.uneasy", "mafia.vote_for")
DOUBTS = ("mafia.disagree", "mafia.trust", "mafia.vote_against")
ARGUABLE = ("mafia.suspect", "mafia.vote_for", "mafia.trust", "mafia.vote_against")
OPINIONS = AGAINST | IN_FAVOUR | {"mafia.deny", "mafia.disagree"}
MOST_OPINIONS = 4  # A day, from the whole table, after which bots speak only if it concerns them.
MOST_UNASKED = 8  # Lines in a day, after which a bot only answers questions.
MOST_LINES = 20  # A day from one bot, however often it is asked.
CLEARED = 0.6  # Of the average suspicion.


def wording(claim: ClaimRole | ClaimResult) -> Phrase:
    if isinstance(claim, ClaimRole):
        return Phrase(AM + claim.role)
    return Phrase("mafia.found_mafia" if claim.mafia else "mafia.found_innocent", (claim.target,))


def testimony(mind: Mind) -> Iterator[Phrase]:
    """Today's claims in words. Where the rules have no claims, words are all there is."""
    board = mind.board
    own = [wording(as_move(c)) for c in board.claims if c.seat == mind.seat and c.day == board.day]
    # The board shows every claim, so a long list of the innocent need not fill the chat.
    cleared = [phrase for phrase in own if phrase.key == "mafia.found_innocent"]
    yield from (phrase for phrase in own if phrase not in cleared)
    yield from [phrase for phrase in cleared if phrase.seats[0] in board.living][:2]
    if not board.options.claims and (untold := stories.next_claim(mind)):
        yield wording(untold)
    for seats in stories.at_the_scene(mind) + false_sighting(mind):
        yield Phrase("mafia.saw_visit", seats)


def retorts(mind: Mind) -> Iterator[Phrase]:
    """To the living who name it as mafia, or who claim the same role when there is only one."""
    single = mind.board.lineup.get(mind.claimed.get(mind.seat, "")) == 1
    for seat in mind.accusers + (reasons.rivals(mind, mind.seat) if single else []):
        if seat in mind.others:
            yield Phrase("mafia.liar", (seat,))


def own_lines(mind: Mind) -> list[Phrase]:
    return [remark.phrase for remark in mind.today if remark.seat == mind.seat]


def candidate(mind: Mind) -> Seat:
    """Whom it has voted for in the open, or else whom it suspects."""
    votes = [vote.target for vote in mind.board.votes if vote.voter == mind.seat]
    return votes[0] if votes and votes[0] is not None else day.favourite(mind)


def grounds(mind: Mind) -> list[Phrase]:
    """For its open vote, or else for its latest opinion, or else for suspecting whom it does."""
    suspect = candidate(mind)
    if not any(vote.voter == mind.seat for vote in mind.board.votes):
        for phrase in reversed(own_lines(mind)):
            if phrase.key in DOUBTS or phrase.key in ("mafia.why_nothing", "mafia.why_worse"):
                return reasons.in_favour(mind, phrase.seats[0], suspect)
            if phrase.key in AGAINST or phrase.key == "mafia.found_mafia":
                return reasons.against(mind, phrase.seats[0])
    return reasons.against(mind, suspect)


def answer(mind: Mind) -> Phrase | None:
    """To the oldest question put to it today that nothing it has said since has answered."""
    asked: list[str] = []
    for seat, _, phrase in mind.today:
        if seat != mind.seat and phrase.key in QUESTIONS and phrase.seats == (mind.seat,):
            asked += [phrase.key] * (phrase.key not in asked)
        elif seat == mind.seat:
            asked = [
                question for question in asked if not phrase.key.startswith(QUESTIONS[question])
            ]
    if not asked:
        return None
    if asked[0] == "mafia.why":
        return min(grounds(mind), key=own_lines(mind).count)  # Asked again, it gives the next.
    known = mind.public.shown.roles.get(mind.seat) or mind.claimed.get(mind.seat)
    role = mind.role if stories.will_prove(mind) else known
    return Phrase(AM + role if role and AM + role in PHRASES else "mafia.not_telling")


def defence(mind: Mind) -> Phrase:
    suspect = candidate(mind)
    has_case = reasons.against(mind, suspect)[0].key != "mafia.why_hunch"
    return Phrase("mafia.plead", (suspect,)) if has_case else Phrase("mafia.deny")


def is_cleared(mind: Mind, seat: Seat) -> bool:
    return mind.mafia[seat] * len(mind.others) < CLEARED * sum(mind.mafia[s] for s in mind.others)


def opinion(mind: Mind) -> Phrase | None:
    """On the player whom the table is talking about, or on its own suspect. Never an echo."""
    voiced = [remark.phrase for remark in mind.today if remark.phrase.key in OPINIONS]
    if len(voiced) >= MOST_OPINIONS + sum(phrase.key == "mafia.vote_for" for phrase in voiced):
        return None
    if is_under_way(mind):
        return None  # Its suspect may be about to come out.
    if not mind.happening:
        # The day's lots are drawn from the first words, so it cannot have a suspect before them.
        return Phrase("mafia.why_nothing", (max(mind.others, key=mind.whim),))
    suspect, choice = day.favourite(mind), mind.whim("wording")
    charged = [phrase.seats[0] for phrase in voiced if phrase.key in AGAINST and phrase.seats]
    doubted = {phrase.seats for phrase in voiced if phrase.key in DOUBTS}
    # Claimants quarrel instead, so to argue a case would mark it as one of the citizens.
    guarded = is_showdown(mind) and bool(mind.claimants("detective"))
    for seat in () if guarded else charged[::-1]:
        if seat in (suspect, *mind.liars, *mind.impostors):
            continue
        if seat in mind.others and (seat,) not in doubted:
            # Some vouch without proof, or vouching would show who has a result.
            keys = DOUBTS if is_cleared(mind, seat) or mind.whim("warmth") < 0.4 else DOUBTS[:1]
            return Phrase(keys[int(choice * len(keys))], (seat,))
    if suspect in charged:
        return Phrase("mafia.agree", (suspect,)) if charged.count(suspect) == 1 else None
    reason = reasons.against(mind, suspect)[0]
    vague = reason.key in ("mafia.why_hunch", "mafia.why_others")
    # Few townspeople spare a mafioso, so the mafia take every chance to blame one who did.
    keen = mind.plotting and reason.key == "mafia.why_spared"
    if reason.key in AGAINST and not guarded and (keen or choice < (0.2 if vague else 0.7)):
        return reason
    return Phrase(SUSPICIONS[int(mind.whim("variety") * len(SUSPICIONS))], (suspect,))


def reaction(mind: Mind) -> Phrase | None:
    """To the table's last word, if that is an opinion in the words that people use.

    Bots have given their own opinions before a person has tapped one, so this has no quota.
    """
    for speaker, _, phrase in reversed(mind.today):
        if phrase.key in ("mafia.deny", "mafia.plead") and speaker != mind.seat:
            continue
        if speaker == mind.seat or phrase.key not in ARGUABLE or len(phrase.seats) != 1:
            return None
        if (seat := phrase.seats[0]) not in mind.others:
            return None
        suspect = candidate(mind)
        if phrase.key in AGAINST:
            agrees = seat == suspect or seat in mind.liars
            return Phrase("mafia.agree" if agrees else "mafia.disagree", (seat,))
        if seat in mind.liars:
            return None  # Its claims and retorts have said so already.
        if seat == suspect:
            return reasons.against(mind, seat)[0]
        return reasons.in_favour(mind, seat, suspect)[0]
    return None


def remark(mind: Mind) -> Phrase | None:
    today = own_lines(mind)
    if len(today) >= MOST_LINES or not mind.others:
        return None
    if len(today) >= MOST_UNASKED:
        return answer(mind)
    said = {line.speech.phrase for line in mind.turn.chat if line.seat == mind.seat}
    # With claims off, a person would have no way to answer.
    if (
        mind.board.options.claims
        and unanswered(mind)
        and all(heard.phrase != ROLL_CALL for heard in mind.today)
    ):
        return ROLL_CALL
    for phrase in testimony(mind):
        if phrase not in said and phrase.key in PHRASES:
            return phrase
    if reply := answer(mind) or next((p for p in retorts(mind) if p not in said), None):
        return reply
    keys = {phrase.key for phrase in today}
    pressed = mind.blamed or mind.seat in mind.board.accused[:1]
    if pressed and not keys & {"mafia.deny", "mafia.plead", "mafia.liar", "mafia.found_mafia"}:
        return defence(mind)
    has_spoken = pressed or keys & (OPINIONS | {"mafia.found_mafia"})
    if mind.board.phase == "discussion" and not has_spoken and (own := opinion(mind)):
        return own
    reply = reaction(mind)
    return None if reply in today else reply
