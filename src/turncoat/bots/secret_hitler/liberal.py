"""A liberal backs the governments that its belief favours, and tells the truth."""

from turncoat.bots.secret_hitler.mind import SURE, Mind
from turncoat.bots.secret_hitler.outlook import Outlook
from turncoat.games.events import Move, Seat
from turncoat.games.secret_hitler import moves
from turncoat.games.secret_hitler.terms import HAND

GOODWILL = 0.08  # A government need not be the best: each one teaches something.
GRUDGE = 0.7  # A known fascist gets no vote, unless a policy would be forced.
WHIM = 0.015  # Noise on every score, so that close calls go either way.
BALLOT_WHIM = 0.05  # The same on a ballot, which all see. Without it, a lone vote shows a side.
PERSUASION = 0.15  # What the advice of a certain liberal adds to a government.
ADVICE = {"hitler.vote_for": 1, "hitler.vote_against": -1}


def advice(mind: Mind, chancellor: Seat) -> dict[Seat, int]:
    """Who has spoken for this government in this round, and who against it."""
    voting = mind.board.phase == "vote"
    stances = {}
    for seat, phrase in mind.heard_since(mind.board.step - voting):
        if phrase.key == "hitler.propose" and phrase.seats == (chancellor,):
            stances[seat] = 1
        elif voting and phrase.key in ADVICE:
            stances[seat] = ADVICE[phrase.key]
    return {seat: stance for seat, stance in stances.items() if seat != mind.seat}


def credit(outlook: Outlook, seat: Seat) -> float:
    """From 0 for a seat that a liberal trusts no more than at the deal, to 1 for a sure liberal."""
    at_the_deal = outlook.fascist.sum() / (len(outlook.fascist) - 1)
    return max(1 - float(outlook.fascist[seat] / at_the_deal), 0)


def persuasion(mind: Mind, outlook: Outlook, chancellor: Seat) -> float:
    """Advice counts as far as its giver is trusted, and a candidate's own counts for nothing.

    On each side only the most trusted voice counts, since a chorus can be a team. No voice talks it
    into a chancellor who may be Hitler, once that would lose the game.
    """
    pulls = [
        stance * credit(outlook, seat)
        for seat, stance in advice(mind, chancellor).items()
        if stance < 0 or seat not in (mind.board.president, chancellor)
    ]
    could_lose = outlook.belief.zone and chancellor not in mind.board.cleared
    return PERSUASION * (min([0, *pulls]) + (0 if could_lose else max([0, *pulls])))


def tainted(mind: Mind, chancellor: Seat) -> bool:
    officers = {mind.board.president, chancellor} - {mind.seat}
    failed = (round for round in mind.rounds if round.enacted == "fascist")
    return any(round.president in officers or round.chancellor in officers for round in failed)


def mood(mind: Mind, zone: bool, chancellor: Seat) -> float:
    """What it gives or denies a government beyond the odds. In the `zone`, Hitler could win."""
    if not (zone or any(False in round.ballots for round in mind.rounds)):
        return GOODWILL + mind.size.opening
    return GOODWILL - mind.size.taint * tainted(mind, chancellor)


def approval(mind: Mind, outlook: Outlook, chancellor: Seat) -> float:
    """Above zero where a liberal with this outlook would vote ja."""
    goodwill = mood(mind, outlook.belief.zone, chancellor) + persuasion(mind, outlook, chancellor)
    unmasked = max(outlook.fascist[mind.board.president], outlook.fascist[chancellor]) > SURE
    if unmasked and mind.presidents_left:
        goodwill -= GRUDGE
    return outlook.merit(mind.board.president, chancellor, mind.presidents_left) + goodwill


def loyalty(mind: Mind) -> float:
    return mind.size.loyalty * (mind.seat == mind.board.president)


def target_score(mind: Mind, outlook: Outlook, move: moves.Choice) -> float:
    fascist, hitler = float(outlook.fascist[move.target]), float(outlook.hitler[move.target])
    match move:
        case moves.Nominate(target):
            return approval(mind, outlook, target)
        case moves.Investigate(target):
            return fascist * (1 - fascist) - 0.015 * mind.succession.index(target)
        case moves.CallSpecialElection():
            return -fascist
        case moves.Execute():
            return hitler + 0.5 * fascist


def score(mind: Mind, move: Move) -> float:
    hand = mind.secrets.hand
    match move:
        case moves.Vote(ja):
            assert mind.board.chancellor is not None
            return approval(mind, mind.own, mind.board.chancellor) + loyalty(mind) if ja else 0
        case moves.Discard(index):
            return hand[index] == "fascist"
        case moves.AskVeto():
            return -1 if "liberal" in hand else 2
        case moves.AnswerVeto(agree):
            return agree == (mind.own_rounds[-1].passed == 0)
    assert isinstance(move, moves.Choice)
    return target_score(mind, mind.own, move)


def is_true(mind: Mind, claim: moves.Claim) -> bool:
    seen = mind.own_rounds[claim.round - 1]
    match claim:
        case moves.ClaimHand(_, cards):
            return cards.count("liberal") == (seen.drawn if len(cards) == HAND else seen.passed)
        case moves.ClaimPeek(_, cards):
            return cards == seen.peek
        case moves.ClaimParty(_, _, party):
            return party == seen.party
