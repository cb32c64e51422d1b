"""What Mafia's bots make of talk, and what they say back."""

from collections import Counter

import pytest

from tests.mafia.bots import NINE, bot, favourite, games, name_as_mafia, suspicion, turn
from tests.mafia.table import Table
from turncoat.bots.mafia.hearsay import AGAINST
from turncoat.bots.mafia.talk import DOUBTS, MOST_LINES, MOST_UNASKED
from turncoat.games.mafia.facts import RoleClaimed
from turncoat.games.mafia.moves import ClaimResult, ClaimRole
from turncoat.games.mafia.phrases import PHRASES
from turncoat.games.speech import Phrase, Said, in_order, spoken


def say(table, name, key, about="", channel="table"):
    phrase = Phrase(f"mafia.{key}", table.seats(about))
    table.match.say(table.seat(name), spoken(PHRASES, phrase, table.names, channel))


def replies(table, name, seed=0):
    """All that a bot has to claim and say for now, as keys and names."""
    said = []
    while claim := bot(seed).claim(turn(table, name)):
        table.play(name, claim)
    while speech := bot(seed).speak(turn(table, name)):
        table.match.say(table.seat(name), speech)
        key = speech.phrase.key.removeprefix("mafia.")
        said.append(f"{key} {table.called(speech.phrase.seats)}".strip())
    return said


def discussion(players=NINE, *night, **options):
    table = Table(players, lots=[(1, "accuse", "eve fay")], **options)
    table.night(*night)
    table.skip_to("discussion")
    return table


def test_a_suspicion_counts_by_how_far_its_speaker_is_trusted():
    heard = {}
    for speaker in ("mayor", "cy", "mafia", None):
        table = discussion(f"{NINE} mayor")
        table.act("mayor", "reveal")
        name_as_mafia(table, "detective", "mafia")
        if speaker:
            say(table, speaker, "suspect", "ben")
        heard[speaker] = suspicion(table, "ada", of="ben")
    assert heard["mayor"] > heard["cy"] > heard["mafia"] == pytest.approx(heard[None], rel=0.01)


def test_the_town_takes_a_proven_townspersons_word_on_whom_to_vote_out():
    table = discussion(f"{NINE} mayor")
    table.act("mayor", "reveal")
    say(table, "mayor", "vote_for", "ben")
    table.skip_to("open_ballot")
    assert favourite(table, "ada")[0] == "ben"


def test_saying_it_again_or_in_chorus_adds_nothing():
    table = discussion()
    say(table, "mafia", "suspect", "ben")
    once = suspicion(table, "ada", of="ben")
    for key in ("suspect", "liar", "vote_for"):
        say(table, "mafia", key, "ben")
        say(table, "mafia2", key, "ben")
    assert suspicion(table, "ada", of="ben") == pytest.approx(once)


@pytest.mark.parametrize("name", ["ada", "mafia2"])
def test_asked_why_it_gives_the_reason_once_whatever_its_side(name):
    table = discussion()
    name_as_mafia(table, "detective", "mafia")
    table.skip_to("open_ballot")
    table.vote(**{name: "mafia"})
    say(table, "ben", "why", name)
    assert "why_named mafia detective" in replies(table, name)
    assert replies(table, name) == []


def test_with_no_reason_it_owns_up_to_a_hunch():
    table = discussion()
    say(table, "ada", "suspect", "cy")
    say(table, "ben", "why", "ada")
    assert replies(table, "ada") == ["why_hunch cy"]


def test_asked_why_it_calls_someone_a_liar_it_does_not_just_say_so_again():
    table = discussion()
    name_as_mafia(table, "mafia", "ada")
    assert "liar mafia" in replies(table, "ada")
    say(table, "ben", "why", "ada")
    assert replies(table, "ada") == ["why_framed mafia"]


def test_having_called_its_accuser_a_liar_it_does_not_argue_with_their_defenders():
    table = discussion()
    name_as_mafia(table, "mafia", "ada")
    replies(table, "ada")
    say(table, "ben", "trust", "mafia")
    assert replies(table, "ada") == []


def test_it_never_defends_one_whom_it_has_called_a_liar():
    table = discussion()
    for name in ("mafia", "mafia2"):
        name_as_mafia(table, name, "ada")
    replies(table, "ada")
    for name in ("mafia", "mafia2"):
        say(table, "ben", "suspect", name)
        assert replies(table, "ada") == [f"agree {name}"]


def test_those_who_claim_to_be_detectives_stand_by_their_colleagues_and_by_no_rival():
    opinions = 0
    for match in games(200):
        for seat in match.seats:
            claimants = set()
            for item in in_order(match.log(), match.chat()):
                if isinstance(item, RoleClaimed) and item.role == "detective":
                    claimants.add(item.seat)
                phrase = (
                    item.speech.phrase if isinstance(item, Said) and item.seat == seat else None
                )
                if phrase and phrase.seats and claimants >= {seat, phrase.seats[0]}:
                    opinions += 1
                    colleague = match.side(seat) == match.side(phrase.seats[0])
                    assert phrase.key not in (AGAINST if colleague else DOUBTS)
    assert opinions > 100


def test_asked_why_it_objects_it_speaks_of_the_player_whom_it_defended():
    table = discussion()
    name_as_mafia(table, "detective", "mafia")
    say(table, "ada", "disagree", "cy")
    say(table, "ben", "why", "ada")
    assert replies(table, "ada") == ["why_worse cy mafia"]


def test_it_never_says_that_it_has_nothing_against_a_player_with_a_disputed_claim():
    table = discussion()
    for name in ("cy", "dee"):
        table.play(name, ClaimRole("detective"))
    name_as_mafia(table, "detective", "mafia")
    say(table, "ada", "disagree", "cy")
    for _ in range(3):
        say(table, "ben", "why", "ada")
        assert replies(table, "ada")[0] != "why_nothing cy"


def test_a_false_detective_never_takes_the_word_of_its_rival():
    table = discussion()
    name_as_mafia(table, "detective", "cy")
    table.play("mafia", ClaimRole("detective"))
    table.ballot(**dict.fromkeys(table.names, "detective") | {"detective": "mafia"})
    table.skip_to("discussion")
    replies(table, "mafia")
    say(table, "mafia", "suspect", "cy")
    say(table, "ben", "why", "mafia")
    assert "why_named cy detective" not in replies(table, "mafia")


def test_a_claim_does_not_pass_for_the_answer_to_why():
    table = discussion()
    say(table, "ben", "why", "ada")
    table.play("ada", ClaimRole("citizen"))
    said = replies(table, "ada")
    assert said[0] == "am_citizen" and said[1].startswith("why_")


@pytest.mark.parametrize(
    ("key", "about", "expected"),
    [
        ("suspect", "mafia", "agree mafia"),
        ("vote_for", "cy", "disagree cy"),
        ("trust", "mafia", "why_named mafia detective"),
    ],
)
def test_an_opinion_that_comes_after_the_bots_own_gets_one_reply(key, about, expected):
    table = discussion()
    name_as_mafia(table, "detective", "mafia")
    for name in ("ada", "dee", "eve", "fay", "cy"):
        say(table, name, "uneasy", "mafia")
    say(table, "ben", key, about)
    assert (replies(table, "ada"), replies(table, "dee")) == ([expected], [])


def test_it_blames_nobody_for_a_vote_that_it_cast_too():
    table = Table(NINE)
    table.ballot(**dict.fromkeys(table.names[2:], "mafia") | {"mafia2": "ada", "ben": "ada"})
    table.skip_to("discussion")
    say(table, "ben", "suspect", "mafia2")
    say(table, "cy", "why", "ben")
    assert "why_spared mafia2 mafia" not in replies(table, "ben")


def test_it_remembers_who_spared_a_mafioso():
    table = Table(NINE)
    table.ballot(**dict.fromkeys(table.names[2:], "mafia"), mafia2="ada")
    table.skip_to("discussion")
    say(table, "ben", "suspect", "mafia2")
    say(table, "cy", "why", "ben")
    assert "why_spared mafia2 mafia" in replies(table, "ben")


@pytest.mark.parametrize("name", ["ada", "doctor", "mafia"])
def test_no_role_is_told_to_just_anyone_who_asks(name):
    table = discussion(f"{NINE} doctor")
    say(table, "ben", "ask_role", name)
    assert replies(table, name, seed=1)[0] == "not_telling"


def test_it_tells_its_role_to_a_player_whom_the_table_trusts():
    table = discussion(f"{NINE} doctor mayor")
    table.act("mayor", "reveal")
    say(table, "mayor", "ask_role", "doctor")
    assert replies(table, "doctor")[0] == "am_doctor"


def test_it_speaks_up_for_a_player_who_has_been_cleared():
    table = discussion()
    table.play("detective", ClaimResult(table.seat("cy"), mafia=False))
    say(table, "mafia", "suspect", "cy")
    assert replies(table, "ada")[0] in ("trust cy", "vote_against cy", "disagree cy")


@pytest.mark.parametrize("accused", ["detective ada", "ada detective"])
def test_an_accused_detective_always_claims(accused):
    table = Table(NINE, lots=[(1, "accuse", accused)])
    table.night("detective investigate ben")
    table.skip_to("discussion")
    claims = {bot(seed).claim(turn(table, "detective")) for seed in range(40)}
    assert claims == {ClaimRole("detective")}


def test_a_mafioso_follows_the_latest_plan_but_not_against_the_team():
    table = Table(NINE)
    table.act("mafia2", "kill", "ada")
    say(table, "mafia", "target", "eve", channel="mafia")
    assert (replies(table, "mafia2"), favourite(table, "mafia2")) == (["agreed eve"], ("eve", 1))
    say(table, "mafia", "target", "mafia2", channel="mafia")
    assert replies(table, "mafia2") == ["not_ours mafia2"]
    assert favourite(table, "mafia2") == ("eve", 1)


def test_last_nights_plan_is_forgotten():
    table = Table(NINE)
    say(table, "mafia", "target", "eve", channel="mafia")
    table.night()
    table.skip_to("night")
    assert favourite(table, "mafia2")[1] < 0.6


def test_it_cannot_be_made_to_flood_the_chat():
    table, lines = discussion(), []
    for _ in range(30):
        say(table, "ben", "why", "ada")
        lines += replies(table, "ada")
    assert len(lines) == MOST_LINES


def test_a_bot_that_has_said_much_answers_questions_and_nothing_else():
    table = discussion()
    for _ in range(MOST_UNASKED):
        say(table, "ada", "trust", "cy")
    say(table, "ben", "suspect", "ada")
    assert replies(table, "ada") == []
    say(table, "ben", "why", "ada")
    assert len(replies(table, "ada")) == 1


def test_a_mafioso_who_is_only_asked_for_its_role_risks_no_alibi():
    table = discussion(f"{NINE} mayor doctor")
    table.act("mayor", "reveal")
    say(table, "mayor", "ask_role", "mafia")
    roles = {bot(seed).claim(turn(table, "mafia")).role for seed in range(40)}
    assert "citizen" in roles
    assert "doctor" not in roles


def test_a_table_of_bots_says_little_and_in_many_ways():
    keys = Counter(said.speech.phrase.key for match in games(200) for said in match.chat())
    days = sum(match.game.day for match in games(200))
    assert keys.total() / days < 12
    assert len(keys) > 15
    assert max(keys.values()) < keys.total() / 4


@pytest.mark.parametrize("name", ["ada", "detective", "mafia"])
def test_during_the_introductions_it_only_answers_and_gives_nothing_away(name):
    table = Table(NINE, begin=False)
    assert replies(table, name) == []
    say(table, "ben", "ask_role", name)
    assert replies(table, name) == ["not_telling"]
    say(table, "ben", "why", name)
    assert [reply.split()[0] for reply in replies(table, name)] == ["why_hunch"]
