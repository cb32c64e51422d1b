"""The Mafia bots. Their legality and secrecy are tested with every game's."""

import pytest

from tests.mafia.bots import NINE, bot, favourite, games, name_as_mafia, suspicion, town_share, turn
from tests.mafia.table import Table
from turncoat.games.mafia import LINE_SETUP
from turncoat.games.mafia.moves import Act, ClaimResult, ClaimRole, Done, Vote
from turncoat.games.mafia.phrases import PHRASES
from turncoat.games.speech import Phrase, Speech


@pytest.mark.parametrize(("name", "spared"), [("mafia", {0, 1}), ("mason", {2, 3}), ("ada", set())])
def test_selfish_chooses_anyone_but_its_own_team(name, spared):
    table, selfish = Table("mafia mafia2 mason mason2 ada"), bot(name="selfish")
    table.skip_to("open_ballot")
    assert {selfish.move(turn(table, name)).target for _ in range(99)} == {*range(5)} - spared


def test_bayes_beats_selfish_on_each_side():
    plain = town_share(games(400, 10, "selfish", "selfish"))
    assert town_share(games(50, 10, town="bayes", mafia="selfish")) > plain + 0.15
    assert town_share(games(200, 10, town="selfish", mafia="bayes")) < plain / 2


def test_with_no_evidence_every_other_seat_is_equally_suspect():
    assert suspicion(Table(NINE), "ada", of="ben") == pytest.approx(2 / 8)


def test_the_town_follows_a_detective_whom_nobody_contradicts():
    table = Table(NINE)
    table.skip_to("open_ballot")
    name_as_mafia(table, "detective", "mafia")
    assert favourite(table, "ada") == ("mafia", 1)


def test_a_false_detective_is_believed_only_until_a_death_shows_the_lie():
    table = Table(NINE)
    table.night()
    name_as_mafia(table, "mafia", "ben")
    assert suspicion(table, "ada", of="mafia") < 0.2
    table.eliminate("ben")
    table.night()
    table.play("mafia", ClaimResult(table.seat("ben"), mafia=False))  # Too late to take it back.
    table.skip_to("open_ballot")
    assert favourite(table, "ada") == ("mafia", 1)


def test_claiming_more_results_than_there_were_nights_clears_nobody():
    table = Table(NINE)
    table.night()
    for seat in range(1, 6):
        table.play("mafia", ClaimResult(seat, mafia=False))
    assert suspicion(table, "fay", of="mafia") > 0.8


def test_voting_a_teammate_out_with_the_crowd_buys_little_trust():
    table = Table(NINE)
    table.ballot(**dict.fromkeys(table.names[1:], "mafia"))
    assert suspicion(table, "ada", of="mafia2") == pytest.approx(1 / 7, abs=0.01)


def test_a_detective_knows_an_impostor_and_says_so():
    table = Table(NINE)
    table.night()
    table.play("mafia", ClaimRole("detective"))
    # Where citizens fib, a third of impostors are innocent, so a belief over 90% is not earned.
    assert 0.8 < suspicion(table, "detective", of="mafia") < 0.9
    assert bot().claim(turn(table, "detective")) == ClaimRole("detective")
    table.skip_to("open_ballot")
    assert favourite(table, "detective") == ("mafia", 1)


@pytest.mark.parametrize(("extra", "least", "most"), [("gus", 0.99, 1.01), ("miller", 0.5, 0.9)])
def test_a_guilty_result_is_doubted_when_there_is_a_miller(extra, least, most):
    table = Table(f"{NINE} {extra}")
    table.night("detective investigate mafia")
    assert least < suspicion(table, "detective", of="mafia") < most


def test_a_detective_does_not_investigate_anyone_twice():
    table = Table(NINE)
    table.night("detective investigate ada")
    table.skip_to("night")
    chosen = {bot(seed).move(turn(table, "detective")).target for seed in range(60)}
    assert not chosen & set(table.seats("ada detective"))


@pytest.mark.parametrize("role", ["mafia", "doctor", "bodyguard"])
def test_a_known_detective_draws_both_the_knife_and_the_guard(role):
    table = Table(f"{NINE} doctor bodyguard")
    table.night()
    table.play("detective", ClaimResult(table.seat("ada"), mafia=False))
    table.skip_to("night")
    assert favourite(table, role)[0] == "detective"


def test_the_mafia_agree_on_a_victim():
    table = Table(NINE)
    table.act("mafia", "kill", "eve")
    assert favourite(table, "mafia2") == ("eve", 1)


def test_the_roleblocker_blocks_a_known_doctor():
    table = Table("roleblocker doctor ada ben cy dee")
    table.night()
    table.play("doctor", ClaimRole("doctor"))
    table.skip_to("night")
    table.act("roleblocker", "kill", "ada")
    assert favourite(table, "roleblocker") == ("doctor", 1)


def test_a_tracker_tells_whom_it_saw_with_the_victim_and_is_heard():
    table = Table("mafia tracker ada ben cy dee")
    table.night("mafia kill ada", "tracker track mafia")
    speech = bot().speak(turn(table, "tracker"))
    assert speech.phrase == Phrase("mafia.saw_visit", table.seats("mafia ada"))
    table.match.say(1, speech)
    assert suspicion(table, "ben", of="mafia") > 0.5


def test_a_bot_calls_out_a_rival_for_the_role_that_it_claims():
    table = Table(NINE)
    table.night()
    table.play("detective", ClaimRole("detective"))
    table.match.say(2, bot().speak(turn(table, "detective")))
    table.play("mafia", ClaimRole("detective"))
    assert bot().speak(turn(table, "detective")).phrase == Phrase("mafia.liar", (0,))


def test_a_detective_does_not_go_on_to_suspect_whom_it_has_named():
    table = Table(NINE, lots=[(1, "accuse", "ada ben")])
    table.night("detective investigate mafia")
    table.skip_to("discussion")
    name_as_mafia(table, "detective", "mafia")
    while speech := bot().speak(turn(table, "detective")):
        table.match.say(2, speech)
    keys = [said.speech.phrase.key for said in table.match.chat()]
    assert keys == ["mafia.found_mafia"]


def test_an_accused_bot_blames_nobody_without_a_case():
    table = Table(NINE, lots=[(1, "accuse", "ada ben")])
    table.skip_to("discussion")
    assert bot().speak(turn(table, "ada")).phrase == Phrase("mafia.deny")


def test_the_vigilante_holds_fire_until_there_is_a_case():
    table = Table(f"{NINE} vigilante", lots=[(1, "accuse", "ada ben")])
    table.skip_to("discussion")
    assert bot().move(turn(table, "vigilante")) == Done()
    name_as_mafia(table, "detective", "mafia")
    assert bot().move(turn(table, "vigilante")) == Act("shoot", 0)


def test_a_dying_hunter_shoots_the_likeliest_mafioso():
    table = Table(f"{NINE} hunter")
    table.night()
    name_as_mafia(table, "detective", "mafia2")
    table.eliminate("hunter")
    assert favourite(table, "hunter") == ("mafia2", 1)


def test_an_accused_mayor_proves_the_role():
    table = Table(f"{NINE} mayor", lots=[(1, "accuse", "mayor")])
    table.skip_to("discussion")
    assert bot().move(turn(table, "mayor")) == Act("reveal", None)


def test_a_phrase_about_a_seat_that_does_not_exist_is_ignored():
    table = Table(NINE)
    table.night()
    for seats in [(99,), (-1,), (), (1, 2, 3)]:
        table.match.say(0, Speech("?", phrase=Phrase("mafia.found_mafia", seats)))
    assert suspicion(table, "ada", of="mafia") == pytest.approx(2 / 8)


def test_at_a_line_table_it_votes_then_finishes_and_never_speaks():
    table = Table(NINE, **LINE_SETUP.changes)
    vote = bot().move(turn(table, "mafia"))
    assert isinstance(vote, Vote)
    table.play("mafia", vote)
    assert bot().move(turn(table, "mafia")) == Done()
    assert not any(match.chat(0) for match in games(5, **LINE_SETUP.changes))


def test_all_that_it_says_is_from_the_catalogue():
    said = [(m, s.speech) for m in games(200) for seat in m.seats for s in m.chat(seat)]
    for match, speech in said:
        names = [match.names[seat] for seat in speech.phrase.seats]
        assert speech.text == PHRASES[speech.phrase.key].text.format(*names)
    assert len({speech.phrase.key for _, speech in said}) >= 8


def test_without_claims_results_travel_in_words():
    assert town_share(games(100, claims=False)) > 0.45


def witch_choices(table, victim):
    table.skip_to("night")
    table.act("mafia", "kill", victim)
    table.skip_to("late_night")
    for _ in range(2):
        move = bot().move(turn(table, "witch"))
        table.play("witch", move)
        yield move


def test_the_witch_cures_herself_and_keeps_the_poison_without_a_case():
    table = Table(f"{NINE} witch")
    assert [*witch_choices(table, "witch")] == [Act("cure", 9), Act("poison", None)]


def test_the_witch_poisons_a_player_whose_lie_is_out():
    table = Table(f"{NINE} witch")
    table.night()
    name_as_mafia(table, "mafia2", "ben")
    table.eliminate("ben")
    assert Act("poison", 1) in witch_choices(table, "ada")


def test_a_detective_does_not_denounce_its_lover():
    table = Table(f"{NINE} cupid", lots=[(1, "accuse", "detective")])
    table.night("cupid bind detective", "cupid bind_to mafia", "detective investigate mafia")
    table.play("detective", ClaimRole("detective"))
    assert bot().claim(turn(table, "detective")) is None


def test_a_minion_and_a_turned_player_vote_with_the_mafia():
    table = Table("mafia minion cursed ada ben cy dee")
    table.night("mafia kill cursed")
    table.skip_to("open_ballot")
    table.vote(ada="mafia", ben="cy", mafia="cy")
    assert favourite(table, "minion")[0] == favourite(table, "cursed")[0] == "cy"


def test_nobody_votes_for_an_idiot_who_has_been_spared():
    table = Table(f"{NINE} idiot")
    table.eliminate("idiot")
    assert suspicion(table, "ada", of="idiot") == 0


def test_at_five_players_its_mafioso_outlives_a_selfish_one():
    assert town_share(games(200, 5)) < town_share(games(200, 5, mafia="selfish"))


def test_a_mafioso_votes_as_a_teammate_proposes_unless_that_loses_one_of_them():
    table = Table(NINE)
    table.night("mafia kill fay")
    table.skip_to("open_ballot")
    for name in ("ada", "ben"):
        table.match.say(0, Speech("?", phrase=Phrase("mafia.vote_for", table.seats(name))))
        assert favourite(table, "mafia2") == (name, 1)
    table.vote(detective="mafia", ada="mafia", ben="mafia", cy="eve", dee="eve", eve="ada")
    assert favourite(table, "mafia2") == ("eve", 1)


def test_a_false_detective_who_is_found_out_still_spares_whom_it_cleared():
    table = Table(f"{NINE} miller", reveal="role")
    table.night()
    name_as_mafia(table, "detective", "miller")
    table.play("mafia", ClaimResult(table.seat("miller"), mafia=False))
    table.night("mafia kill detective")
    table.skip_to("open_ballot")
    assert Vote(table.seat("miller")) not in {bot(n).move(turn(table, "mafia")) for n in range(40)}
