"""What programs that study games need: pickles, recorded moves, tallies and rooms of their own."""

import pickle
from random import Random

import msgspec
import pytest
from click.testing import CliRunner

from tests.api.playing import played
from tests.support.server import Server
from turncoat import Client, IllegalMove, Match, Refused, read_recordings
from turncoat.bots.bot import RandomBot
from turncoat.cli.replay import replay
from turncoat.envs import env
from turncoat.games.mafia.moves import ClaimRole
from turncoat.games.secret_hitler.moves import ClaimHand

both_games = pytest.mark.parametrize("game", ["secret-hitler", "mafia"])


@both_games
def test_a_match_and_an_environment_can_be_pickled(game):
    match = played(game)
    twin = pickle.loads(pickle.dumps(match))
    assert (twin.recording(), twin.turn(0)) == (match.recording(), match.turn(0))
    table = env(game)
    table.reset(seed=1)
    other = pickle.loads(pickle.dumps(table))
    for each in (table, other):
        each.step(each.last()[0]["action_mask"].argmax())
    assert (table.last()[0]["observation"] == other.last()[0]["observation"]).all()


@both_games
def test_the_moves_of_a_file_can_be_applied(game, tmp_path):
    (tmp_path / "game").write_bytes(msgspec.json.encode(played(game).recording()))
    (recording,) = read_recordings(tmp_path / "game")
    match = Match(game, recording.players, deal=recording.deal, **recording.options)
    for entry in recording.moves:
        if entry.move:
            match.apply(entry.seat, entry.move)
    assert match.outcome == recording.outcome


def test_an_impossible_claim_is_refused_as_a_claim():
    with pytest.raises(IllegalMove, match="nothing to claim now"):
        Match("secret-hitler", 5).apply(0, ClaimHand(1, ("liberal",) * 3))
    match = Match("mafia", 7, preset="classic", first_phase="day")
    match.move_on()
    with pytest.raises(IllegalMove, match=r"cannot claim .*'witch'.*, only .*'citizen'"):
        match.apply(0, ClaimRole("witch"))


def test_a_tally_goes_on_past_bad_games():
    good = played("mafia").recording()
    bad = msgspec.structs.replace(good, moves=good.moves[9:])
    lines = b"\n".join(map(msgspec.json.encode, [bad, {"game": 1}, good, good]))
    result = CliRunner().invoke(replay, ["--tally", "-"], input=lines)
    first, second, wins, total = result.output.splitlines()
    assert first.startswith("game 1, from line 1: ") and second.startswith("game 2, line 2: ")
    assert wins.split()[:3] == ["2", "mafia:", f"{good.outcome.winner},"]
    assert (total, result.exit_code) == ("Games that follow the rules: 2 of 4.", 1)


def test_a_line_that_was_cut_short_costs_only_its_own_game():
    good = msgspec.json.encode(played("mafia").recording())
    lines = b"\n".join([good, good[:500], good, good[:301], good])
    result = CliRunner().invoke(replay, ["--tally", "-"], input=lines)
    assert "game 4, line 4: " in result.output and "follow the rules: 3 of 5." in result.output


def test_a_client_makes_a_room_adds_bots_and_starts(tmp_path):
    with (
        Server(tmp_path) as server,
        Client.create(f"127.0.0.1:{server.port}/", "secret-hitler", RandomBot(Random(0))) as host,
        Client(host.link, RandomBot(), name="Guest") as guest,
    ):
        with pytest.raises(Refused, match="5 to 10"):
            host.start()
        with pytest.raises(Refused, match="not_host"):
            guest.add_bots()
        host.add_bots(3)
        host.start()
        assert len(host._connection.mirror.turn().names) == 5
