"""What Mafia's bots claim and how they vote must not give their side away."""

from collections import Counter, defaultdict

import pytest

from tests.mafia.bots import NINE, bot, favourite, games, name_as_mafia, turn
from tests.mafia.table import Table
from turncoat.bots.mafia.day import STRAY, has_own_mind, vote_scores
from turncoat.bots.mafia.mind import Mind
from turncoat.games.mafia.facts import Claimed, Eliminated, ResultClaimed, RoleClaimed
from turncoat.games.mafia.moves import Act, ClaimResult, ClaimRole
from turncoat.games.speech import Phrase, Speech

SEVENTEEN = NINE + "".join(f" citizen{n}" for n in range(8))


def test_against_a_team_a_town_bot_never_claims_a_role_that_it_does_not_have():
    for match in games(40, 12, preset="balanced"):
        for fact in match.log():
            if isinstance(fact, RoleClaimed) and match.side(fact.seat) == "town":
                assert fact.role == match.view(fact.seat).secrets.role


def test_no_detective_true_or_false_reports_on_a_colleague_or_an_unmasked_mafioso():
    results = Counter()
    for match in games(250):
        unmasked, claimants = set(), defaultdict(set)
        for fact in match.log():
            if isinstance(fact, Eliminated) and fact.death and fact.death.side == "mafia":
                unmasked.add(fact.death.seat)
            elif isinstance(fact, RoleClaimed) and fact.role == "detective":
                claimants[match.side(fact.seat)].add(fact.seat)
            elif isinstance(fact, ResultClaimed):
                results[side := match.side(fact.seat)] += 1
                assert fact.target not in unmasked | claimants[side]
    assert min(results["town"], results["mafia"]) > 100


def test_a_mafioso_who_votes_last_seldom_stands_alone_by_a_condemned_teammate():
    table = Table(NINE)
    table.night()
    name_as_mafia(table, "detective", "mafia")
    table.skip_to("open_ballot")
    table.vote(**dict.fromkeys(table.names[2:], "mafia"))
    whom, share = favourite(table, "mafia2")
    assert whom == "mafia"
    assert share >= 0.8


@pytest.mark.parametrize("condemned", ["ada", "ben", "cy", "mafia"])
def test_a_mafioso_who_votes_last_goes_with_the_table_whomever_it_has_picked(condemned):
    table = Table(NINE)
    table.night("mafia kill fay", "mafia2 kill fay")
    table.skip_to("open_ballot")
    table.vote(**{name: condemned for name in table.names[2:-1] if name != condemned})
    votes = [bot(seed).move(turn(table, "mafia2")).target for seed in range(200)]
    assert 0.75 < votes.count(table.seat(condemned)) / 200 < 0.97


@pytest.mark.parametrize(("strays", "share"), [(0, 1 / 16), (3, 0.12)])
def test_a_mafioso_who_votes_last_strays_less_from_a_table_that_is_united(strays, share):
    table = Table(SEVENTEEN)
    table.night()
    table.skip_to("open_ballot")
    voters = [name for name in table.names if name not in ("mafia2", "ada")]
    table.vote(**dict.fromkeys(voters, "ada") | dict.fromkeys(voters[2 : 2 + strays], "mafia2"))
    votes = [bot(seed).move(turn(table, "mafia2")).target for seed in range(600)]
    assert 1 - votes.count(table.seat("ada")) / 600 == pytest.approx(share, abs=0.025)


def test_a_mafiosos_own_mind_adds_nothing_to_its_straying():
    table = Table(NINE)
    table.night()
    table.skip_to("open_ballot")
    table.vote(**dict.fromkeys(table.names[2:-1], "fay"))
    minds = [Mind(turn(table, "mafia"), b"%d" % temper) for temper in range(1000)]
    wayward = [mind for mind in minds if has_own_mind(mind) and mind.whim("stray") > STRAY]
    scores = [vote_scores(mind, mind.others) for mind in wayward]
    assert {max(each, key=each.get) for each in scores} == {table.seat("fay")}


@pytest.mark.parametrize("blamed", ["ada", "ben", "cy", "dee"])
def test_a_mafioso_who_votes_first_foresees_whom_the_talk_has_singled_out(blamed):
    table = Table(f"{SEVENTEEN} mayor")
    table.night("mafia kill fay", "mafia2 kill fay")
    table.skip_to("open_ballot")
    table.play("mayor", Act("reveal", None))
    blame = Phrase("mafia.suspect", (table.seat(blamed),))
    table.match.say(table.seat("mayor"), Speech("I suspect them", phrase=blame))
    assert favourite(table, "eve")[0] == favourite(table, "mafia2")[0] == blamed


def test_no_mafioso_takes_a_doctors_alibi_that_a_stranger_has_had_since_an_earlier_day():
    false_claims = 0
    for match in games(150, preset="balanced"):
        claims = [f for f in match.log() if isinstance(f, RoleClaimed) and f.role == "doctor"]
        true = [claim for claim in claims if match.side(claim.seat) == "town"]
        for claim in set(claims).difference(true):
            false_claims += 1
            assert all(other.day >= claim.day for other in true)
    assert false_claims > 10


def habits(match):
    """What each player was seen to do."""
    claims = [fact for fact in match.log() if isinstance(fact, Claimed)]
    yield from (("first to claim", claim.seat) for claim in claims[:1])
    for claim in claims:
        what = ("result", claim.mafia) if isinstance(claim, ResultClaimed) else claim.role
        yield what, claim.seat
    yield from ((said.speech.phrase.key, said.seat) for said in match.chat())
    for fact in match.log():
        if isinstance(fact, Eliminated) and fact.death:
            for vote in fact.votes:
                if vote.voter != fact.death.seat:
                    yield (fact.death.side, vote.target == fact.death.seat), vote.voter


def test_no_simple_habit_belongs_to_one_side():
    sides = defaultdict(list)
    for match in games(200):
        for habit, seat in set(habits(match)):
            sides[habit].append(match.side(seat))
    common = {habit: seen for habit, seen in sides.items() if len(seen) >= 30}
    assert len(common) > 12
    for habit, seen in common.items():
        assert 0.03 < seen.count("mafia") / len(seen) < 0.9, habit


def test_the_second_detective_to_claim_is_about_as_likely_true_as_false():
    claims = [
        [f.seat for f in match.log() if isinstance(f, RoleClaimed) and f.role == "detective"]
        for match in games(200, 5)
    ]
    pairs = zip(games(200, 5), claims, strict=True)
    second = [match.view(seats[1]).secrets.role for match, seats in pairs if len(seats) > 1]
    assert 0.3 < second.count("detective") / len(second) < 0.65


def test_a_false_detective_names_its_rival_no_more_often_than_chance_would():
    table = Table(NINE)
    table.night()
    table.play("detective", ClaimRole("detective"))
    table.play("mafia", ClaimRole("detective"))
    claims = [bot(seed).claim(turn(table, "mafia")) for seed in range(400)]
    assert claims.count(ClaimResult(2, mafia=True)) / 400 == pytest.approx(1 / 8, abs=0.05)


def test_a_false_detective_never_clears_the_true_one():
    table = Table(NINE)
    table.night()
    table.play("detective", ClaimRole("detective"))
    table.play("mafia", ClaimRole("detective"))
    claims = {bot(seed).claim(turn(table, "mafia")) for seed in range(60)}
    assert len(claims) > 4
    assert ClaimResult(table.seat("detective"), mafia=False) not in claims


def test_a_false_detective_clears_a_teammate_more_often_than_any_stranger():
    table = Table(NINE)
    table.night()
    table.play("mafia", ClaimRole("detective"))
    claims = [bot(seed).claim(turn(table, "mafia")) for seed in range(600)]
    cleared = Counter(table.names[claim.target] for claim in claims if not claim.mafia)
    assert cleared.pop("mafia2") > 1.3 * max(cleared.values())


def test_a_lone_mafioso_names_a_bystander_about_as_often_as_a_detective_would():
    table = Table("mafia detective ada ben cy")
    table.night()
    table.play("mafia", ClaimRole("detective"))
    claims = [bot(seed).claim(turn(table, "mafia")) for seed in range(400)]
    assert sum(claim.mafia for claim in claims) / 400 == pytest.approx(1 / 4, abs=0.06)
