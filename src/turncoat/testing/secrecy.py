"""No secret reaches a seat that may not know it: not in a view, an offer, a fact or talk."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import get_args

from msgspec import json

from turncoat.bots.catalogue import bots_of
from turncoat.games.catalogue import GAMES
from turncoat.games.events import Change, Events, Fact, Seat, known_to, reaches
from turncoat.games.game import Game, IllegalMove
from turncoat.offline.match import Match
from turncoat.testing.harness import Harness, make, moments, plays


def as_seen(game: Game, seat: Seat | None) -> bytes:
    """All that a seat is sent of a state. Bytes, as the order of keys can leak what == ignores."""
    timing = game.time_limit(), game.covert(), game.discussing()
    if seat is None:
        return json.encode([game.view(), timing])
    offers = game.legal_moves(seat), game.claims(seat), list(game.channels(seat))
    return json.encode([game.view(seat), timing, offers, seat in game.awaited()])


def overheard(game: Game, seat: Seat | None, speakers: range) -> list[tuple[Seat, str]]:
    """Whom a seat would hear, and on which channel."""
    return [
        (speaker, channel)
        for speaker in speakers
        for channel, audience in game.channels(speaker).items()
        if reaches(audience, seat)
    ]


def check_audiences(events: Events, change: Change[Game]) -> None:
    """Fail on an event that goes to more than its fact declares."""
    for event in events:
        allowed = event.fact.hearers(change)
        sent_to = [None] if isinstance(event.audience, str) else event.audience
        assert all(reaches(allowed, seat) for seat in sent_to), (
            f"{event.fact} was sent to {event.audience}, but is for {allowed}"
        )


def some_seats(match: Match, rng: Random) -> Sequence[Seat | None]:
    return None, *rng.sample(match.seats, min(3, len(match.seats)))


class SecrecyTests(Harness):
    def heard(self, events: Events, seat: Seat | None) -> bytes:
        facts = known_to(seat, events)
        return json.encode([fact for fact in facts if not isinstance(fact, self.disclosures)])

    def test_every_fact_declares_who_may_hear_it(self) -> None:
        union = GAMES[self.name].fact
        silent = [k.__name__ for k in get_args(union) or [union] if k.hearers is Fact.hearers]
        assert not silent, f"{silent} must extend PublicFact or define hearers"

    def test_no_event_goes_further_than_its_fact_declares(self) -> None:
        for match, rng in self.drawn(60, "audiences"):
            check_audiences(match.events, Change(match.game, None, match.game))
            for play in plays(match, rng):
                before = match.game.copy()
                events = make(match, play)
                check_audiences(events, Change(before, play.seat, match.game))

    def test_redealing_what_a_seat_cannot_know_changes_no_byte_that_it_sees(self) -> None:
        compared = differed = 0
        for match, rng in self.drawn(80, "secrecy"):
            for game in moments(match, rng, share=0.1):
                for seat in some_seats(match, rng):
                    twin = self.redeal(game, seat, rng)
                    assert as_seen(twin, seat) == as_seen(game, seat), f"seat {seat} sees a secret"
                    compared += not game.outcome  # An ending leaves nothing to re-deal.
                    differed += not game.outcome and twin.reveal() != game.reveal()
        assert differed > compared / 2, "the re-deal changes too little to prove anything"

    def test_whom_a_seat_can_hear_gives_nothing_away(self) -> None:
        for match, rng in self.drawn(40, "channels"):
            for game in moments(match, rng, share=0.1):
                for seat in some_seats(match, rng):
                    twin = self.redeal(game, seat, rng)
                    heard = overheard(game, seat, match.seats)
                    assert overheard(twin, seat, match.seats) == heard, f"seat {seat} overhears"

    def test_deals_that_look_alike_to_a_seat_are_told_to_it_alike(self) -> None:
        """This and the next catch a secret in a fact that is declared too widely."""
        for match, rng in self.drawn(30, "deals"):
            told: dict[tuple[Seat | None, bytes], bytes] = {}
            for _ in range(12):
                deal = match.rules.deal(seed=rng.randbytes(len(match.deal.seed)))
                game, events = match.rules.start(len(match.seats), match.options, deal)
                for seat in (None, *match.seats):
                    heard = self.heard(events, seat)
                    earlier = told.setdefault((seat, as_seen(game, seat)), heard)
                    assert heard == earlier, f"the deal tells seat {seat} a secret"

    def test_a_fact_tells_a_seat_no_more_than_its_view_then_shows(self) -> None:
        for match, rng in self.drawn(40, "facts"):
            for play in plays(match, rng):
                seat = rng.choice([None, play.seat, rng.choice(match.seats)])
                twin = self.redeal(match.game, seat, rng)
                heard = self.heard(make(match, play), seat)
                with suppress(IllegalMove):  # In the twin, the mover may have another role.
                    twin_heard = self.heard(make(twin, play), seat)
                    if not match.outcome and as_seen(twin, seat) == as_seen(match.game, seat):
                        assert twin_heard == heard, f"{play} tells seat {seat} a secret"

    def test_redealing_what_a_bot_cannot_know_never_changes_its_answers(self) -> None:
        def answers(bot: str, match: Match, seat: Seat) -> object:
            turn, player = match.turn(seat), bots_of(self.name)[bot](Random(0))
            return turn.claims and player.claim(turn), player.speak(turn), player.move(turn)

        for bot in bots_of(self.name):
            for match, rng in self.drawn(20, "bot secrecy"):
                for game in moments(match, rng, share=0.08):
                    for seat in game.awaited()[:2]:
                        twin = match.copy()
                        twin.game = self.redeal(game, seat, rng)
                        assert answers(bot, twin, seat) == answers(bot, match, seat), bot
