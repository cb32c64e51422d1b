"""What the bots answer to "Why?". Ada presides first, and Hitler sits last."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.secret_hitler.table import ADA, BEN, CY, DEE, EVE, FAY, GUS, Table, policies
from tests.secret_hitler.test_bot_talk import line, reply
from tests.secret_hitler.test_bots import quarrel, turn
from turncoat.bots.secret_hitler import BayesBot
from turncoat.bots.secret_hitler.reasons import say
from turncoat.games.secret_hitler import moves


@pytest.mark.parametrize("seat", [DEE, FAY, GUS])
def test_every_role_gives_the_same_reason_from_the_record(seat):
    table = Table(deck="FFF FFF FFF")
    table.govern(CY)
    table.vote_down(DEE)
    table.govern(BEN)

    assert reply(table, seat, (seat, say("suspect", CY)), (BEN, say("why", seat))) == say(
        "why_governments", CY
    )


def test_asked_why_it_voted_nein_it_names_the_quarrel():
    table = quarrel()
    table.govern(CY)
    table.vote_down(EVE)

    for seat, reason in ((ADA, say("why_lied", EVE)), (DEE, say("why_quarrel", ADA, EVE))):
        question, preface = (BEN, say("why", seat)), (seat, say("voted_nein"))
        assert reply(table, seat, question) == say("voted_nein")
        assert reply(table, seat, question, preface) == reason
        assert reply(table, seat, question, preface, (seat, reason)) is None


@pytest.mark.parametrize(
    ("failures", "seat", "reason"),
    [(1, BEN, "why_turn"), (1, CY, "why_turn"), (1, EVE, "why_better"), (3, EVE, "why_forced")],
)
def test_a_nein_to_strangers_is_explained_by_what_it_was_waiting_for(failures, seat, reason):
    table = Table(deck="L FFF")
    table.vote_down(DEE, times=failures)

    assert reply(table, seat, (ADA, say("why", seat)), (seat, say("voted_nein"))) == say(reason)


def test_a_failed_vote_before_the_last_policy_does_not_shorten_the_wait():
    table = Table(deck="LLL FFF")
    table.vote_down(GUS)
    table.govern(FAY)
    table.vote_down(GUS)

    assert reply(table, EVE, (ADA, say("why", EVE)), (EVE, say("voted_nein"))) == say("why_turn")


@pytest.mark.parametrize(("deck", "ja"), [("FFF", False), ("LLL", True)])
def test_what_came_of_a_vote_is_not_given_as_the_reason_for_it(deck, ja):
    table = Table(deck=deck)
    table.nominate(CY)
    for seat in table.board.living:
        table.play(moves.Vote(ja or seat != BEN), seat)
    table.play(moves.Discard(0))
    table.play(moves.Discard(0))
    preface = BEN, say("voted_ja" if ja else "voted_nein")

    reason = reply(table, BEN, (DEE, say("why", BEN)), preface)

    assert reason.key == ("hitler.why_nothing" if ja else "hitler.why_turn")


def test_a_good_word_is_a_reason_for_a_ballot_only_if_it_came_before():
    table = Table()
    table.nominate(CY)
    before = len(turn(table, BEN).log)
    table.vote(ja=7)
    words = [line(table, DEE, say("trust", seat)) for seat in (ADA, CY)]
    asked = [line(table, EVE, say("why", BEN)), line(table, BEN, say("voted_ja"))]

    def reason(after):
        chat = [replace(said, after=after) for said in words] + asked
        return BayesBot(Random(0)).speak(turn(table, BEN, chat)).phrase.key

    assert reason(before) == "hitler.why_vouched"
    assert reason(len(turn(table, BEN).log)) == "hitler.why_nothing"


def test_a_quarrel_that_began_after_a_vote_is_no_reason_for_it():
    table = Table(deck="FFL")
    table.govern(BEN)
    table.vote_down(DEE)
    table.play(moves.ClaimHand(1, policies("FFL")), ADA)
    table.play(moves.ClaimHand(1, policies("FF")), BEN)

    reason = reply(table, EVE, (ADA, say("why", EVE)), (EVE, say("voted_nein")))

    assert reason == say("why_government", BEN)


def test_a_nein_is_not_put_down_to_a_forced_policy_when_an_election_reset_the_tracker():
    table = Table(deck="FFF", veto_threshold=1, fascist_start=1, tracker_reset="elected")
    table.vote_down()
    table.pass_on()
    table.play(moves.AskVeto())
    table.play(moves.AnswerVeto(True))
    table.vote_down()

    assert reply(table, GUS, (ADA, say("why", GUS)), (GUS, say("voted_nein"))) == say("why_better")


@pytest.mark.parametrize(
    ("advice", "answer"), [(say("vote_against"), "agree"), (say("propose", CY), "disagree")]
)
def test_after_advice_on_a_vote_it_explains_that_ballot_and_no_opinion(advice, answer):
    table = Table()
    table.nominate(CY)
    lines = [(GUS, say("vouch", EVE)), (BEN, advice), (GUS, say(answer, BEN))]
    chat = [line(table, *said) for said in lines]
    table.vote(ja=0)
    chat.append(line(table, BEN, say("why", GUS)))

    assert BayesBot(Random(0)).speak(turn(table, GUS, chat)).phrase == say("voted_nein")


def test_a_witness_who_asks_why_is_not_told_what_they_said():
    table = Table()
    lines = [(BEN, say("trust", DEE)), (CY, say("agree", BEN))]
    ben_asks, ada_asks = (BEN, say("why", CY)), (ADA, say("why", CY))

    assert reply(table, CY, *lines, ben_asks) == say("why_word", DEE, BEN)
    assert reply(table, CY, *lines, ben_asks, ada_asks) == say("why_word", DEE, BEN)
    assert reply(table, CY, *lines, ada_asks) == say("why_vouched", DEE, BEN)


def test_asked_why_it_takes_advice_it_speaks_of_this_government_and_not_the_last():
    table = quarrel()
    table.govern(CY)
    table.nominate(EVE)
    advice = (BEN, say("vote_against"))

    answer = reply(table, ADA, advice, (ADA, say("agree", BEN)), (BEN, say("why", ADA)))

    assert answer == say("why_lied", EVE)


def test_asked_why_it_denies_a_charge_it_speaks_of_its_own_record():
    table = Table(deck="LLL")
    table.govern(CY)
    table.vote_down(DEE)

    for seat, reason in ((CY, "why_record"), (GUS, "why_clean")):
        assert reply(table, seat, (seat, say("deny")), (BEN, say("why", seat))) == say(reason)


def test_asked_why_after_a_report_it_says_that_it_saw_the_cards():
    table = Table(deck="LFF")
    table.govern(CY)
    lines = [(CY, say("got_1")), (BEN, say("why", CY))]

    assert reply(table, CY, *lines) == say("why_seen")
    assert reply(table, CY, *lines, (CY, say("why_seen")), lines[-1]) == say("voted_ja")


def test_a_why_that_outlasts_the_vote_is_still_about_the_opinion():
    table = Table(deck="FFF")
    table.govern(CY)
    chat = [line(table, GUS, say("suspect", CY))]
    table.nominate(DEE)
    chat.append(line(table, BEN, say("why", GUS)))
    table.vote(ja=0)

    assert BayesBot(Random(0)).speak(turn(table, GUS, chat)).phrase == say("why_government", CY)


def test_a_president_who_will_vote_nein_does_not_praise_its_nominee():
    table = Table(deck="LFF LFF")
    table.govern(CY)
    table.govern(FAY)
    table.vote_down(GUS)
    table.nominate(CY)
    question = BEN, say("why", DEE)

    table.play(moves.JA, DEE)
    assert reply(table, DEE, question) == say("why_liberal", CY)
    table.play(moves.NEIN, DEE)
    assert reply(table, DEE, question) == say("why_best")


def test_a_ja_to_someone_with_a_bad_record_is_not_called_a_hunch():
    table = Table(deck="FFF LFF LFF")
    table.govern(CY)
    table.govern(FAY)
    table.govern(GUS)

    assert reply(table, DEE, (EVE, say("why", DEE)), (DEE, say("voted_ja"))) == say("why_best")


def test_asked_why_again_it_gives_another_reason():
    table = quarrel()
    table.vote_down(CY)
    lines = [(DEE, say("suspect", EVE)), (BEN, say("why", DEE))]

    again = reply(table, DEE, *lines, (DEE, say("why_quarrel", ADA, EVE)), lines[-1])

    assert again == say("why_government", EVE)
