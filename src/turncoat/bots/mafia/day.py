"""How much a bot wants each player out, and when it shows its hand."""

from collections import Counter
from collections.abc import Sequence

from turncoat.bots.mafia.hearsay import credit, stances
from turncoat.bots.mafia.mind import LOT, Mind
from turncoat.bots.mafia.roll_call import called_roles
from turncoat.games.events import Seat

OWN_MIND = 0.06  # That a bot goes by lots of its own.
FOLLOW = 0.15  # How much the vote of a surely innocent player adds, as a share.
HOPELESS = 0.6  # What is left of the wish to vote for someone who can no longer come first.
WARY = 3.0  # Voting the jester out loses the whole game, where other mistakes lose a day.
HUNT = 0.6  # The mafia's wish to vote out a likely detective, where nobody would notice.
# That a bot of either side keeps out of a verdict which is certain without it, at most. If only the
# mafia dissented, that would prove them.
STRAY = 0.12
SAFE_LEAD = 2  # In votes, of a stranger over every teammate.
SURE_SHOT = 0.6

Scores = dict[Seat, float]


def has_own_mind(mind: Mind) -> bool:
    return mind.whim("own mind") < OWN_MIND


def suspects(mind: Mind, threat: Sequence[float]) -> Scores:
    """The others, as someone with this belief would rank them before any vote is cast."""
    lots, jester = mind.lots, mind.loner("jester")
    if has_own_mind(mind):
        lots = [5 * mind.whim(seat) for seat in range(len(lots))]
    return {s: threat[s] * (1 + LOT * lots[s]) - WARY * jester[s] for s in mind.others}


def favourite(mind: Mind) -> Seat:
    """Whom it would have the table vote out, or would if it were the citizen that it plays."""
    scores = suspects(mind, mind.threat)
    return max(scores, key=lambda seat: scores[seat] - (seat == mind.lover))


def tally(mind: Mind) -> Counter[Seat | None]:
    votes = [vote for vote in mind.board.votes if vote.voter != mind.seat]
    return Counter(vote.target for vote in votes for _ in range(vote.weight))


def yet_to_vote(mind: Mind) -> set[Seat]:
    return {mind.seat, *mind.board.awaited}


def town_scores(mind: Mind, candidates: Sequence[Seat]) -> Scores:
    """Anyone can vote first, so a vote draws others only as far as its voter is trusted."""
    scores = suspects(mind, mind.threat)
    if mind.board.votes:
        trust = credit(mind.threat, mind.board.living)
        for voter, target in ((vote.voter, vote.target) for vote in mind.board.votes):
            if target in scores and voter != mind.seat:
                scores[target] += FOLLOW * max(trust[voter], 0) ** 2 * mind.threat[target]
        votes, waiting = tally(mind), yet_to_vote(mind)
        lead = max(votes[seat] for seat in mind.board.living)
        for seat in scores:
            if votes[seat] + len(waiting - {seat}) < lead:
                scores[seat] = min(scores[seat], scores[seat] * HOPELESS)
    return {seat: scores[seat] for seat in candidates if seat in scores}


def forecast(mind: Mind) -> Scores:
    """The votes that each player can expect from outside the team, and has from within it."""
    first = mind.likely_verdict
    strangers = [vote for vote in mind.board.votes if vote.voter not in mind.team | {first}]
    agreed = sum(vote.target == first for vote in strangers)
    unity = 0 if mind.silent_town else (agreed + 1.8) / (len(strangers) + 2)
    votes = tally(mind)
    expected = {seat: float(votes[seat]) for seat in mind.board.living}
    expected[first] += unity * len(yet_to_vote(mind) - mind.team - {first})
    return expected


def proposed(mind: Mind) -> Seat | None:
    """Whom a teammate last asked the table to vote out. By day the team has no other channel."""
    pleas = [r.phrase for r in mind.today if r.seat in mind.team and r.seat != mind.seat]
    seats = [seat for plea in pleas if plea.key == "mafia.vote_for" for seat in plea.seats]
    return seats[-1] if seats else None


def mafia_scores(mind: Mind, candidates: Sequence[Seat]) -> Scores:
    """Vote as a citizen would, unless the team can put a stranger out in a friend's place."""
    scores = town_scores(mind, candidates)
    cleared = {finding.target for finding in mind.findings(mind.seat) if not finding.mafia}
    if mind.public.shown.has_disguises():
        # A true detective would doubt a result on a liar, or on the table's suspect.
        cleared -= {*mind.liars, mind.likely_verdict}
    cleared.update(mind.colleagues)
    strangers = [seat for seat in scores if seat not in mind.team | cleared]
    if not strangers or mind.board.phase == "anonymous_ballot":  # Where nobody sees the vote.
        return scores | dict.fromkeys(mind.team.intersection(scores), -1.0)
    expected = forecast(mind)
    hunt = HUNT * mind.silent_town
    rival = max(
        strangers, key=lambda s: expected[s] + scores[s] / 2 + hunt * mind.detectives.get(s, 0)
    )
    at_risk = max(expected[mate] for mate in mind.team if mate in expected)
    enough = at_risk - len(yet_to_vote(mind) & mind.team)  # For the team's votes to tip it.
    if (plan := proposed(mind)) in strangers and expected[plan] >= enough:
        return {plan: 1.0}
    if has_own_mind(mind) and expected[rival] > at_risk + SAFE_LEAD and foregone(mind) is None:
        # Like a town bot it goes by its own lots, where that costs the team nothing.
        return {seat: scores[seat] for seat in strangers}
    if expected[rival] >= enough or at_risk == expected[mind.seat]:
        return {rival: 1.0}
    # Past saving, a teammate is a chance to look good.
    first = max(expected, key=expected.__getitem__)
    return {first: 1.0} if first in scores and first not in cleared else scores


def foregone(mind: Mind) -> Seat | None:
    """Who will be voted out whatever those yet to vote do, if anyone."""
    [(leader, lead), (_, second), *_] = [*tally(mind).most_common(2), (None, 0), (None, 0)]
    return leader if lead > second + len(yet_to_vote(mind)) else None


def dissent(mind: Mind, doomed: Seat) -> float:
    """Its chance of straying: no more than strangers have shown, or it would stand out."""
    verdicts = [(ballot.votes, ballot.death.seat) for ballot in mind.record.ballots if ballot.death]
    strayed = [
        vote.target != condemned
        for votes, condemned in (*verdicts, (mind.board.votes, doomed))
        for vote in votes
        if vote.voter != condemned and vote.voter not in mind.team
    ]
    return min((sum(strayed) + 1) / (len(strayed) + 1), STRAY)


def vote_scores(mind: Mind, candidates: Sequence[Seat]) -> Scores:
    if mind.role == "jester":  # Nothing looks worse than going after the trusted.
        return {s: mind.whim(s) / 4 - mind.cover[s] for s in candidates if s != mind.seat}
    # In love with a stranger, a mafioso wins only by outliving the rest of the team.
    loyal = mind.plotting and (mind.lover is None or mind.lover in mind.team)
    if (doomed := foregone(mind)) is not None and mind.whim("stray") < dissent(mind, doomed):
        blamed = stances(mind.today).get(mind.seat, {}).get(doomed)
        if not blamed and (rest := town_scores(mind, [s for s in candidates if s != doomed])):
            return rest
    return (mafia_scores if loyal else town_scores)(mind, candidates)


def shot_score(mind: Mind, seat: Seat) -> float:
    return -1 if seat in mind.team or seat == mind.lover else mind.threat[seat]


def will_shoot(mind: Mind) -> bool:
    """A vigilante waits for the talk, then fires when sure, or when it is now or never."""
    if mind.board.phase == "anonymous_ballot":
        return False
    best = max(shot_score(mind, seat) for seat in mind.board.living)
    return best > SURE_SHOT or mind.in_danger or (mind.last_chance and best > 0.5)


def will_reveal(mind: Mind) -> bool:
    called = mind.role in called_roles(mind)
    return called or mind.in_danger or mind.last_chance or bool(mind.impostors)
