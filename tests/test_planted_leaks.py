"""The secrecy tests can fail: each of these plants a leak, and expects it to be found."""

from dataclasses import replace

import pytest
from msgspec import structs

from tests import test_every_game as suites
from tests.fuzz.crowd import Crowd
from tests.fuzz.secrecy import check_every_event
from turncoat.games.catalogue import descriptors
from turncoat.games.events import EVERYONE, Event, Fact, PublicFact
from turncoat.games.mafia.game import Mafia
from turncoat.games.secret_hitler import SecretHitler, facts
from turncoat.games.secret_hitler.moves import Nominate

HITLER, MAFIA = suites.TestSecretHitler(), suites.TestMafia()


class Gossip(Fact, frozen=True):
    roles: tuple[str, ...]


class Proclamation(PublicFact, frozen=True):
    roles: tuple[str, ...]


@pytest.fixture
def plant(monkeypatch):
    """Pass a method's result through `leak(result, game, *arguments)`."""

    def plant(kind, method, leak):
        honest = getattr(kind, method)
        monkeypatch.setattr(kind, method, lambda *given: leak(honest(*given), *given))

    return plant


def change_rules(monkeypatch, name, **changes):
    descriptor = descriptors()[name]
    rules = replace(descriptor.rules, **changes)
    monkeypatch.setitem(descriptors(), name, replace(descriptor, rules=rules))


def broadcasting(kind):
    return lambda events, *_: [
        Event(event.fact, EVERYONE) if isinstance(event.fact, kind) else event for event in events
    ]


def test_a_fact_that_declares_nothing(monkeypatch):
    change_rules(monkeypatch, "secret-hitler", fact=facts.AnyFact | Gossip)
    with pytest.raises(AssertionError, match="Gossip"):
        HITLER.test_every_fact_declares_who_may_hear_it()


@pytest.mark.parametrize(
    "kind", [facts.BallotCast, facts.HandDealt, facts.Discarded, facts.Peeked, facts.PartySeen]
)
def test_a_private_fact_that_is_broadcast(plant, kind):
    plant(SecretHitler, "apply", broadcasting(kind))
    with pytest.raises(AssertionError, match=f"{kind.__name__}.* was sent to everyone"):
        HITLER.test_no_event_goes_further_than_its_fact_declares()


def test_a_private_fact_that_goes_to_one_seat_too_many(plant):
    def to_seat_0_too(events, *_):
        return [e if e.audience == EVERYONE else Event(e.fact, (*e.audience, 0)) for e in events]

    plant(Mafia, "apply", to_seat_0_too)
    with pytest.raises(AssertionError, match="was sent to"):
        MAFIA.test_no_event_goes_further_than_its_fact_declares()


def test_every_role_in_a_public_fact_of_the_deal(monkeypatch):
    honest = descriptors()["mafia"].rules.start

    def start(*given):
        game, events = honest(*given)
        return game, [*events, Event(Proclamation(tuple(game.roles)), EVERYONE)]

    change_rules(monkeypatch, "mafia", start=start)
    with pytest.raises(AssertionError, match="the deal tells seat None a secret"):
        MAFIA.test_deals_that_look_alike_to_a_seat_are_told_to_it_alike()


def test_every_role_in_a_public_fact_of_a_move(plant):
    def proclaim(events, game, *_):
        return [*events, Event(Proclamation(game.roles), EVERYONE)]

    plant(SecretHitler, "apply", proclaim)
    with pytest.raises(AssertionError, match=r"tells seat \w+ a secret"):
        HITLER.test_a_fact_tells_a_seat_no_more_than_its_view_then_shows()


def in_the_board(board, game):
    return structs.replace(board, awaited=tuple(game.awaited()))  # Even at night.


def in_the_secrets(secrets, game, _):
    return structs.replace(secrets, known=game.roles)


def in_the_moves(moves, game, _):
    hitler = Nominate(game.roles.index("hitler"))
    return sorted(moves, key=lambda move: move != hitler)


@pytest.mark.parametrize(
    ("suite", "kind", "method", "leak"),
    [
        (MAFIA, Mafia, "board", in_the_board),
        (HITLER, SecretHitler, "secrets", in_the_secrets),
        (HITLER, SecretHitler, "legal_moves", in_the_moves),
    ],
    ids=["board", "secrets", "legal moves"],
)
def test_a_leak_in_what_a_seat_sees(plant, suite, kind, method, leak):
    plant(kind, method, leak)
    with pytest.raises(AssertionError, match="sees a secret"):
        suite.test_redealing_what_a_seat_cannot_know_changes_no_byte_that_it_sees()


def test_a_private_channel_that_everyone_hears(plant):
    plant(Mafia, "channels", lambda channels, *_: dict.fromkeys(channels, EVERYONE))
    with pytest.raises(AssertionError, match="overhears"):
        MAFIA.test_whom_a_seat_can_hear_gives_nothing_away()


def test_a_redeal_that_changes_nothing_proves_nothing():
    lazy = type("Lazy", (suites.TestMafia,), {"redeal": lambda _, game, *__: game.copy()})
    with pytest.raises(AssertionError, match="too little"):
        lazy().test_redealing_what_a_seat_cannot_know_changes_no_byte_that_it_sees()


def play_in_the_fuzzers_room():
    crowd = Crowd("secret-hitler", "hosted", 1)
    crowd.peers[0].do("start")
    crowd.play(40)


def test_the_fuzzer_finds_a_private_fact_that_is_broadcast(plant, monkeypatch):
    plant(SecretHitler, "apply", broadcasting(facts.BallotCast))
    check_every_event(monkeypatch)
    with pytest.raises(AssertionError, match="was sent to everyone"):
        play_in_the_fuzzers_room()


def test_the_fuzzer_finds_a_fact_that_declares_nothing(plant):
    def gossip(events, game, *_):
        return [*events, Event(Gossip(game.roles), EVERYONE)]

    plant(SecretHitler, "apply", gossip)
    with pytest.raises(AssertionError, match="gossip is not public"):
        play_in_the_fuzzers_room()
