"""What the bots make of phrases, and how they answer. Ada presides first, and Hitler sits last."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.secret_hitler.table import ADA, BEN, CY, DEE, EVE, FAY, GUS, Table, policies
from tests.secret_hitler.test_bots import quarrel, turn
from turncoat import Match, beliefs, play
from turncoat.bots.secret_hitler import BayesBot, liberal
from turncoat.bots.secret_hitler.mind import Mind
from turncoat.bots.secret_hitler.reasons import say
from turncoat.bots.secret_hitler.talk import doubts
from turncoat.games.secret_hitler import facts, moves
from turncoat.games.secret_hitler.phrases import PHRASES
from turncoat.games.speech import Said, Speech


def line(table, seat, phrase):
    return Said(seat, "", Speech("", phrase=phrase), table.game.step)


def reply(table, seat, *lines, seed=0):
    speech = BayesBot(Random(seed)).speak(turn(table, seat, [line(table, *said) for said in lines]))
    return speech and speech.phrase


def suspicion(table, seat, subject, *lines):
    chat = [line(table, *said) for said in lines]
    return 1 - beliefs(turn(table, seat, chat))[subject]["liberal"]


def investigated(target):
    table = Table(deck="FFF", power_1="investigation")
    table.govern(CY)
    table.play(moves.Investigate(target))
    return table


def test_an_accusation_counts_as_far_as_its_speaker_is_trusted():
    def effect(table, speaker):
        accused = suspicion(table, ADA, DEE, (speaker, say("suspect", DEE)))
        return accused - suspicion(table, ADA, DEE)

    assert (
        effect(investigated(BEN), BEN) > effect(Table(), BEN) > 0 > effect(investigated(FAY), FAY)
    )


def test_a_trusted_players_good_word_eases_suspicion():
    table = investigated(BEN)

    assert suspicion(table, ADA, DEE, (BEN, say("trust", DEE))) < suspicion(table, ADA, DEE)


@pytest.mark.parametrize("players", range(5, 11))
def test_a_strangers_good_word_does_not_clear_hitler_or_buy_trust(players):
    table = Table(players)
    before = beliefs(turn(table, ADA))
    after = beliefs(turn(table, ADA, [line(table, BEN, say("trust", DEE))]))

    assert after[DEE]["hitler"] >= before[DEE]["hitler"]
    assert after[BEN]["liberal"] < before[BEN]["liberal"] + 0.01


def test_saying_it_again_adds_nothing():
    table, charge = Table(), (BEN, say("suspect", DEE))

    assert suspicion(table, ADA, DEE, *[charge] * 9) == suspicion(table, ADA, DEE, charge)


@pytest.mark.parametrize(("speaker", "heeded"), [(BEN, True), (FAY, False)])
def test_advice_on_a_vote_is_heeded_only_from_the_trusted(speaker, heeded):
    table = investigated(speaker)
    table.nominate(DEE)
    mind = Mind(turn(table, ADA, [line(table, speaker, say("vote_against"))]))

    assert (liberal.persuasion(mind, mind.own, DEE) < 0) == heeded


@pytest.mark.parametrize("players", range(5, 11))
def test_a_chorus_of_strangers_does_not_choose_its_chancellor(players):
    table = Table(players)
    chat = [line(table, seat, say("propose", EVE)) for seat in (CY, DEE)]
    mind = Mind(turn(table, ADA, chat))

    assert liberal.persuasion(mind, mind.own, EVE) == pytest.approx(0)


def test_a_fascist_nominates_whom_its_teammate_proposes():
    table = Table(hitler=ADA, hitler_knows="always")
    chat = [line(table, EVE, say("propose", DEE))]

    picks = {BayesBot(Random(seed)).move(turn(table, ADA, chat)) for seed in range(10)}

    assert picks == {moves.Nominate(DEE)}


def test_asked_what_it_drew_a_bot_repeats_its_claim_true_or_false():
    table = quarrel()
    table.vote_down(CY)

    assert reply(table, ADA, (BEN, say("ask_hand", ADA))) == say("drew_1")
    assert reply(table, EVE, (BEN, say("ask_hand", EVE))) == say("got_0")
    assert reply(table, DEE, (BEN, say("ask_hand", DEE))) == say("no_hand")


def test_without_claims_it_still_answers_and_a_fascist_still_lies():
    table = Table(deck="FLF", claims=False)
    table.govern(EVE)

    assert reply(table, ADA, (BEN, say("ask_hand", ADA))) == say("drew_1")
    assert reply(table, EVE, (BEN, say("ask_hand", EVE))) == say("got_0")


@pytest.mark.parametrize("seed", range(6))
def test_without_claims_nobody_changes_their_story_of_a_hand(seed):
    match, stories = Match("secret-hitler", 5 + seed, seed=seed, claims=False), {}
    bots = [BayesBot(Random(f"{seed}/{seat}")) for seat in match.seats]

    def ask(_):
        board = match.view().board
        for seat in board.living if board.phase == "nomination" else ():
            question = Said(
                int(seat == 0), "", Speech("", phrase=say("ask_hand", seat)), board.step
            )
            asked = match.turn(seat)
            hands = sum(isinstance(fact, facts.HandDealt) for fact in asked.log)
            answer = bots[seat].speak(replace(asked, chat=[*asked.chat, question]))
            stories.setdefault((seat, hands), set()).add(answer.phrase)

    play(match, bots, on_ask=ask)

    assert {len(told) for told in stories.values()} == {1}


def test_it_does_not_say_what_it_holds_during_the_session():
    table = Table()
    table.elect(BEN)

    assert reply(table, ADA, (CY, say("ask_hand", ADA))) == say("not_yet")


def test_each_question_gets_one_answer():
    table = Table()
    asked = [(BEN, say("ask_hand", CY)), (DEE, say("ask_suspect", CY))]

    assert reply(table, CY, *asked) == say("no_hand")
    assert reply(table, CY, *asked, (CY, say("no_hand"))) == say("no_suspect")
    assert reply(table, CY, *asked, (CY, say("no_hand")), (CY, say("no_suspect"))) is None


@pytest.mark.parametrize(("ballot", "key"), [(moves.JA, "agree"), (moves.NEIN, "disagree")])
def test_its_answer_to_proposing_the_nominee_fits_its_ballot(ballot, key):
    table = Table()
    table.nominate(CY)
    table.play(ballot, ADA)

    assert reply(table, ADA, (BEN, say("propose", CY))) == say(key, BEN)


def test_a_remark_on_a_candidate_gets_no_shrug_once_the_vote_is_over():
    table = Table()
    table.nominate(CY)
    chat = [line(table, BEN, say("trust", CY))]
    table.vote(ja=0)

    assert BayesBot(Random(0)).speak(turn(table, DEE, chat)) is None


def test_an_accused_bot_denies_each_charge_until_it_would_repeat_itself():
    table, charge = Table(), (BEN, say("suspect", GUS))

    first = GUS, reply(table, GUS, charge)
    second = GUS, reply(table, GUS, charge, first, charge)

    assert {first[1], second[1]} == {say("deny"), say("mistaken", BEN)}
    assert reply(table, GUS, charge, first) is None
    assert reply(table, GUS, charge, first, charge, second, charge) is None
    assert reply(table, GUS, (BEN, say("liar", GUS))) == say("truthful", BEN)


def test_a_charge_is_still_answered_after_its_phase_and_after_the_accused_has_denied_it():
    table = Table()
    chat = [line(table, BEN, say("suspect", GUS)), line(table, GUS, say("deny"))]
    table.nominate(CY)

    assert BayesBot(Random(0)).speak(turn(table, DEE, chat)).phrase == say("unsure", GUS)


def test_a_president_does_not_speak_against_its_own_nominee():
    table = quarrel()
    table.vote_down(CY)
    table.vote_down(DEE)
    table.govern(FAY)
    table.nominate(ADA)

    assert BayesBot(Random(0)).move(turn(table, EVE)) == moves.NEIN
    assert not [*doubts(Mind(turn(table, EVE)))]


def test_an_officer_who_is_silent_about_a_fascist_policy_is_asked_once():
    table = Table(deck="FFF")
    table.govern(CY)
    table.play(moves.ClaimHand(1, policies("FF")), CY)
    table.nominate(DEE)
    question = say("ask_hand", ADA)

    assert reply(table, EVE) == question
    assert reply(table, FAY, (EVE, question)) != question


def test_one_bot_answers_an_opinion_and_the_rest_let_it_be():
    table = Table(deck="LLF")
    table.govern(BEN)
    table.play(moves.ClaimHand(1, policies("FLL")), ADA)
    table.vote_down(CY)
    advice = (DEE, say("vote_for"))
    table.nominate(FAY)

    answer = reply(table, ADA, advice)

    assert answer in (say("agree", DEE), say("disagree", DEE))
    assert reply(table, BEN, advice, (ADA, answer)) is None


def test_a_table_of_bots_has_variety_and_does_not_flood():
    lines, rounds, keys = 0, 0, set()
    for seed in range(10):
        match = Match("secret-hitler", 7, seed=seed)
        play(match, [BayesBot(Random(f"{seed}/{s}")) for s in match.seats], talk_rounds=2)
        lines, rounds = lines + len(match.chat()), rounds + match.view().board.round
        keys |= {said.speech.phrase.key for said in match.chat()}

    assert lines < 3 * rounds
    assert len(keys) >= 15


def test_the_keys_that_older_rooms_stored_are_still_phrases():
    counted = [f"{verb}_{n}" for verb in ("drew", "peeked") for n in range(4)]
    named = [
        "got_0",
        "got_1",
        "got_2",
        "found_liberal",
        "found_fascist",
        "liar",
        "suspect",
        "warning",
    ]

    assert {f"hitler.{key}" for key in counted + named} <= PHRASES.keys()
