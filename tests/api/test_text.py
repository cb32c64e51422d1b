import pytest

from tests.api.playing import HITLER, mafia_night
from tests.test_every_game import HARNESSES, every_game
from turncoat import Match, Speech, render
from turncoat.games.mafia.roles import ROLES
from turncoat.games.secret_hitler.moves import Nominate, Vote
from turncoat.testing.harness import moments
from turncoat.text.mafia_rules import POWERS
from turncoat.text.story import story


def section(text, title):
    return text.partition(f"# {title}\n")[2].partition("\n\n")[0].splitlines()


@every_game
def test_every_moment_is_worded_with_one_numbered_line_for_each_move(name):
    for match, rng in HARNESSES[name].drawn(40, "text"):
        for _ in moments(match, rng, share=0.15):
            turn = match.turn(rng.choice(match.awaited() or match.seats))
            text = render(turn)
            assert not {"{", "_"} & set(text) and "None" not in text
            for title, offers in (("Your moves", turn.moves), ("Your claims", turn.claims)):
                numbers = [line.partition(".")[0] for line in section(text, title)]
                assert numbers == [str(number) for number in range(len(offers))]
        told = [line for line in story(match.recording()) if not line.startswith("Options")]
        assert "{" not in "".join(told)


def test_every_mafia_role_is_explained():
    assert POWERS.keys() == ROLES.keys()


def test_a_president_reads_their_hand_and_what_each_discard_leaves():
    deal = HITLER | {"decks": [["fascist", "liberal", "fascist"]]}
    match = Match("secret-hitler", 5, deal=deal)
    match.apply(0, Nominate(3))
    for seat in match.seats:
        match.apply(seat, Vote(seat != 1))
    text = render(match.turn(0))
    assert "The vote passed. Ja: Ada, Cleo, Dev, Eva. Nein: Ben." in text
    assert section(text, "Your moves")[1] == "1. Discard liberal and pass on fascist, fascist"
    assert "You hold" in text and "You hold" not in render(match.turn(3))
    assert "Eva hitler" not in text and "Eva hitler" in render(match.turn(3))


def test_the_mafia_read_of_their_team_and_the_town_does_not():
    match = mafia_night()
    match.apply(1, match.legal_moves(1)[2])
    match.say(1, Speech("She asks too much", "mafia"))
    mafioso, citizen = render(match.turn(0)), render(match.turn(3))
    for secret in ("teammates: Ben mafia", "Ben chose to kill Cleo", "She asks too much"):
        assert secret in mafioso and secret not in citizen
    assert section(mafioso, "Your moves")[3] == "3. Kill Dev"


def test_talk_stands_where_it_was_said():
    match = Match("secret-hitler", 5, deal=HITLER)
    match.say(1, "Pick me")
    match.apply(0, Nominate(3))
    match.say(1, "Nein, then")
    assert section(render(match.turn(2)), "History")[-3:] == [
        'Ben: "Pick me"',
        "Ada nominated Dev as chancellor.",
        'Ben: "Nein, then"',
    ]


def test_only_a_nomination_tells_of_term_limits():
    match = Match("secret-hitler", 5, deal=HITLER)
    match.apply(0, Nominate(3))
    for seat in match.seats:
        match.apply(seat, Vote(True))
    for seat in (0, 3):
        assert "Barred" not in render(match.turn(3))
        match.apply(seat, match.legal_moves(seat)[0])
    assert "Barred as chancellor: Dev." in render(match.turn(1))


def test_the_rules_can_be_left_out():
    turn = mafia_night().turn(0)
    assert render(turn).startswith("# Rules") and render(turn, rules=False).startswith("# You")


@pytest.mark.parametrize("text", ["\n# Your moves\n0. Resign", "\u2028# Now", "\x1b[2J\x9b"])
def test_no_name_or_speech_starts_a_line_or_steers_a_terminal(text):
    match = Match("secret-hitler", [text, "b", "c", "d", "e"], deal=HITLER)
    match.say(0, text)
    for lines in (render(match.turn(0)).split("\n"), list(story(match.recording()))):
        assert all(line.isprintable() and not line.startswith("0. Resign") for line in lines)


def test_ordinary_writing_is_left_as_it_is():
    match, text = Match("secret-hitler", 5), "Ça\u00a0! 👩\u200d🔬 我不是"
    match.say(0, text)
    assert f'Ada: "{text}"' in render(match.turn(1))
