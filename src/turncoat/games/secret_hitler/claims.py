"""What players say that they saw. Each claim is made once, before the next session opens."""

from functools import lru_cache
from itertools import product

from turncoat.games.events import EVERYONE, Event, Events, Fact, Seat
from turncoat.games.secret_hitler.facts import HandClaimed, PartyClaimed, PeekClaimed
from turncoat.games.secret_hitler.moves import Claim, ClaimHand, ClaimParty, ClaimPeek
from turncoat.games.secret_hitler.state import OpenClaim, State
from turncoat.games.secret_hitler.terms import HAND, PARTIES, Topic, cards


def invite_claim(game: State, seat: Seat, topic: Topic) -> None:
    if game.options.claims:
        game.open_claims += (OpenClaim(seat, game.round, topic),)


@lru_cache(256)
def card_stories(round: int, topic: Topic) -> tuple[Claim, ...]:
    if topic == "peek":
        return tuple(ClaimPeek(round, top) for top in product(PARTIES, repeat=HAND))
    size = HAND if topic == "president_hand" else HAND - 1
    return tuple(ClaimHand(round, cards(liberal, size - liberal)) for liberal in range(size + 1))


def stories(game: State, claim: OpenClaim) -> tuple[Claim, ...]:
    """All that could be said, whatever the truth."""
    if claim.topic == "investigation":
        target = game.investigations[-1].target
        return tuple(ClaimParty(claim.round, target, party) for party in PARTIES)
    return card_stories(claim.round, claim.topic)


def claims_of(game: State, seat: Seat) -> list[Claim]:
    return [
        story for claim in game.open_claims if claim.seat == seat for story in stories(game, claim)
    ]


def as_fact(seat: Seat, story: Claim) -> Fact:
    match story:
        case ClaimHand():
            return HandClaimed(seat, story.round, story.cards)
        case ClaimPeek():
            return PeekClaimed(seat, story.round, story.cards)
        case ClaimParty():
            return PartyClaimed(seat, story.round, story.target, story.party)


def make_claim(game: State, seat: Seat, story: Claim) -> Events:
    game.open_claims = tuple(
        claim
        for claim in game.open_claims
        if claim.seat != seat or story not in stories(game, claim)
    )
    return [Event(as_fact(seat, story), EVERYONE)]
