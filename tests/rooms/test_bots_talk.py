"""When the default bots speak at a live table."""

from random import Random

import pytest

from tests.support.memory import Venue, party
from turncoat import bot_for
from turncoat.rooms import stand_ins
from turncoat.rooms.clock import BREATH


@pytest.fixture(autouse=True)
def bayes_bots(monkeypatch):
    monkeypatch.setattr(
        Venue, "bot", lambda _, task: bot_for(task.turn.game)(Random(task.temperament))
    )


def play_until(venue, person, condition):
    while not condition():
        assert not person.board["outcome"]
        if person.prompt["awaited"]:
            assert person.act() is None
        else:
            venue.wait(0.1)


def phrases(person, seat):
    return [said["speech"]["phrase"] for said in person.chat if said["seat"] == seat]


@pytest.mark.parametrize("seed", range(4))
def test_a_government_says_what_it_held_before_the_next_vote(seed):
    venue, (person,) = party(people=1, bots=6, seed=seed)
    play_until(venue, person, lambda: person.board["phase"] == "chancellor_discard")
    officers = {person.board["president"], person.board["chancellor"]} - {0}
    play_until(venue, person, lambda: person.board["phase"] == "nomination")

    venue.wait(1)
    play_until(venue, person, lambda: person.board["phase"] == "vote")

    for seat in officers:
        assert phrases(person, seat)[-1]["key"].startswith(("hitler.drew", "hitler.got"))


@pytest.mark.parametrize("seed", range(4))
def test_asked_why_a_voter_names_its_ballot_and_then_gives_the_reason(seed):
    venue, (person,) = party(people=1, bots=6, seed=seed)
    play_until(venue, person, lambda: person.board["phase"] == "president_discard")
    voter = max({*range(7)} - {person.board["president"], person.board["chancellor"]})

    assert person.do("say", phrase={"key": "hitler.why", "seats": [voter]}) is None
    venue.wait(4 * BREATH)

    preface, reason = phrases(person, voter)
    assert preface["key"] == "hitler.voted_ja"
    assert reason["key"].startswith("hitler.why_")


def test_a_bot_that_is_ready_to_vote_still_answers_whoever_names_it_as_mafia():
    venue, (person,) = party("mafia", people=1, bots=7, first_phase="day")
    play_until(venue, person, lambda: person.board["phase"] == "discussion")
    venue.wait(20)

    assert person.act({"type": "claim_result", "target": 3, "mafia": True}) is None
    venue.wait(3 * BREATH)

    assert person.board["phase"] == "discussion"
    assert {"key": "mafia.liar", "seats": [0]} in phrases(person, 3)


def test_a_bot_still_answers_after_a_person_has_said_much_else():
    venue, (person,) = party("mafia", people=1, bots=7, first_phase="day", discussion_seconds=0)
    play_until(venue, person, lambda: person.board["phase"] == "discussion")
    for _ in range(10):
        assert person.do("say", phrase={"key": "mafia.deny"}) is None
        venue.wait(3 * BREATH)
    before = len(phrases(person, 3))

    assert person.do("say", phrase={"key": "mafia.why", "seats": [3]}) is None
    venue.wait(2 * BREATH)

    assert phrases(person, 3)[before]["key"].startswith("mafia.why_")


def test_bots_that_have_voted_hear_a_persons_advice_and_some_change_their_ballots():
    changed = []
    for seed in range(6):
        venue, (person,) = party(people=1, bots=6, seed=seed)
        play_until(
            venue, person, lambda p=person: p.board["phase"] == "vote" and p.board["round"] > 2
        )
        venue.wait(15)
        before = venue.game.ballots[1:]
        assert None not in before

        assert person.do("say", phrase={"key": "hitler.vote_against"}) is None
        venue.wait(0.1)

        changed += [ja for ja, was in zip(venue.game.ballots[1:], before, strict=True) if ja != was]
    assert set(changed) == {False}


def test_the_first_mafioso_to_choose_tells_the_team_and_is_answered():
    venue, (person,) = party("mafia", people=1, bots=7)
    play_until(venue, person, lambda: person.board["phase"] == "night")

    venue.wait(5)

    said = [chat.said.speech for chat in venue.room.history.whole.chat]
    assert [speech.phrase.key for speech in said] == ["mafia.target", "mafia.agreed"]
    assert {speech.channel for speech in said} == {"mafia"}


def test_bots_that_have_chosen_a_victim_go_over_to_a_persons_plan():
    tables = (party("mafia", people=1, bots=8, seed=seed) for seed in range(50))
    venue, (person,) = next(table for table in tables if table[0].game.roles[0] == "mafia")
    play_until(venue, person, lambda: person.board["phase"] == "night")
    venue.wait(10)
    choices = venue.game.choices["kill"]
    strangers = [seat for seat in range(9) if venue.game.side(seat) == "town"]
    victim = next(seat for seat in strangers if seat not in choices.values())
    heard = len(person.chat)

    plan = {"key": "mafia.target", "seats": [victim]}
    assert person.do("say", channel="mafia", phrase=plan) is None
    venue.wait(0.1)

    assert choices and set(choices.values()) == {victim}
    venue.wait(10)
    agreed = {"key": "mafia.agreed", "seats": [victim]}
    assert [said["speech"]["phrase"] for said in person.chat[heard:]] == [plan, agreed]


def test_a_detective_disputes_a_persons_last_minute_claim_before_any_bot_votes():
    rules = {"first_phase": "day", "anonymous_ballot": False}
    venue, (person,) = party("mafia", people=1, bots=7, **rules)
    play_until(venue, person, lambda: person.board["phase"] == "discussion")
    venue.wait(20)
    detective = venue.game.roles.index("detective")
    assert detective not in [0, *(claim["seat"] for claim in person.board["claims"])]

    assert person.act({"type": "claim_role", "role": "detective"}) is None
    assert person.act({"type": "done"}) is None
    venue.wait(1)

    assert person.board["phase"] == "open_ballot" and not person.board["votes"]
    assert detective in [claim["seat"] for claim in person.board["claims"]]


def test_bots_hurry_once_every_person_is_out():
    venue, _ = party("mafia", people=1, bots=7)
    usual = stand_ins.pace(venue.room, venue.game, 1)

    venue.game.living = [seat for seat in venue.game.living if seat != 0]

    assert stand_ins.pace(venue.room, venue.game, 1) == usual / 2
