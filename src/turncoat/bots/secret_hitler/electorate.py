"""What a fascist makes of the way in which the liberals play, and so of what its cover is worth."""

from collections.abc import Collection
from math import comb, log

from turncoat.bots.secret_hitler.history import Round
from turncoat.bots.secret_hitler.mind import Mind
from turncoat.bots.secret_hitler.sizes import Tactics
from turncoat.games.events import Seat

HARMONY = 0.4  # For each vote in which no liberal has said nein, after the first.
CONFORMITY = 0.4  # For each vote in which it stood against all the liberals.
BACKING = (0.97, 0.9)  # How often a president, and a nominee, vote for their own government.
SWAYED = 0.25  # The share of votes in which they go with the table's mood instead.
# How much better coin tosses must fit the ballots than any opinions do. Three rounds of bait can
# make them fit some tens of times better.
HEEDLESS = log(100)


def likely_liberals(mind: Mind) -> list[Seat]:
    others = [seat for seat in range(mind.players) if seat != mind.seat]
    trusted = sorted(others, key=mind.own.fascist.tolist().__getitem__)
    return trusted[: mind.board.options.lineup(mind.players)["liberal"]]


def harmony(mind: Mind) -> float:
    """Where the liberals pass everything, a nein changes nothing and marks whoever casts it."""
    past, liberals = mind.rounds[:-1], likely_liberals(mind)
    if any(round.ballots[seat] is False for round in past for seat in liberals):
        return 0
    plan = tactics(mind)
    if mind.seat == mind.board.chancellor:
        # Liberals seldom refuse office, so with any reserve a nominee's nein would prove a liberal.
        return HARMONY * max(len(past) - plan.free_rounds + 1, 0)
    return plan.reserve[bool(past)] + HARMONY * max(len(past) - 1, 0)


def conformity(mind: Mind) -> float:
    """Its cover must pass for one of these liberals, who may be choosier than bots are, or less.

    So each time that most of those outside the government voted against it, it moves their way.
    """
    liberals, drift = likely_liberals(mind), 0.0
    for round in mind.rounds[:-1]:
        officers, own = (round.president, round.chancellor), round.ballots[mind.seat]
        others = [round.ballots[seat] for seat in liberals if seat not in officers]
        if own is not None and mind.seat not in officers:
            lead = (others.count(not own) - others.count(own)) / max(len(others), 2)
            drift += max(lead, 0) * (-1 if own else 1)
    # However choosy liberals are, they seldom vote down a government that they have proposed.
    return CONFORMITY * (max(drift, 0) if mind.seat == mind.board.president else drift)


def in_one_mood(ballots: Collection[bool]) -> float:
    """The chance of these ballots from voters who share a mood, which may be any."""
    return 1 / ((len(ballots) + 1) * comb(len(ballots), sum(ballots)))


def randomness(round: Round, seats: list[Seat]) -> float:
    """The log odds that these seats tossed coins for their ballots, against their caring.

    Those who care share a mood, and most often the officers back their government regardless.
    """
    cast = {seat: ja for seat in seats if (ja := round.ballots[seat]) is not None}
    by_coins, all_alike, loyal = 0.5 ** len(cast), in_one_mood(cast.values()), 1.0
    for officer, backing in zip((round.president, round.chancellor), BACKING, strict=True):
        if officer in cast:
            loyal *= backing if cast.pop(officer) else 1 - backing
    loyal *= in_one_mood(cast.values())
    return log(by_coins / (SWAYED * all_alike + (1 - SWAYED) * loyal))


def hands_claimed(sessions: list[Round], seats: list[Seat]) -> set[int | None]:
    """With None for a hand that one of them held and has not claimed."""
    drawn = {round.drawn_claim for round in sessions if round.president in seats}
    return drawn | {round.passed_claim for round in sessions if round.chancellor in seats}


def silent(mind: Mind) -> bool:
    """Whether the liberals have let a claim lapse, and made none.

    A claim is open until the next session, so an officer of the last one may only be slow.
    """
    liberals, sessions = likely_liberals(mind), [round for round in mind.rounds if round.elected]
    return hands_claimed(sessions[:-1], liberals) == {None} == hands_claimed(sessions, liberals)


def heedless(mind: Mind) -> bool:
    """Where the liberals vote at random, their trust wins no election.

    Liberals who claim are following the game, so their odd ballots may be bait.
    """
    liberals, past = likely_liberals(mind), mind.rounds[:-1]
    return silent(mind) and sum(randomness(round, liberals) for round in past) > HEEDLESS


def tactics(mind: Mind) -> Tactics:
    size = mind.size
    return size.unanswered if size.unanswered and silent(mind) else size.tactics
