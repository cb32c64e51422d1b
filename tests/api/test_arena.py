import json
import re

import pytest
from click.testing import CliRunner

from turncoat import read_recordings
from turncoat.cli.arena import arena
from turncoat.games.replay import check
from turncoat.offline.arena import plan
from turncoat.offline.arena.standings import wilson

BOTS = "tests.api.playing"
RANDOM = ["--team", "liberal=random", "--team", "fascist=random"]


def run(*arguments):
    return CliRunner().invoke(arena, [str(argument) for argument in arguments])


def standings(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize(
    ("game", "team"), [("secret-hitler", f"liberal={BOTS}:Careless"), ("mafia", "town=random")]
)
def test_a_seed_gives_the_same_games_whatever_the_jobs(game, team, tmp_path):
    one, three = (
        standings(game, "--games", 8, "--seed", 5, "--team", team, "--jobs", jobs,
                  "--record", tmp_path / str(jobs))
        for jobs in (1, 3)
    )  # fmt: skip
    assert one == three
    assert (tmp_path / "1").read_bytes() == (tmp_path / "3").read_bytes()
    recordings = list(read_recordings(tmp_path / "1"))
    assert len({recording.deal["seed"] for recording in recordings}) == one["games"] == 8
    for recording in recordings:
        check(recording)
        assert recording.notes["teams"] == one["teams"]
    winners = [recording.outcome.winner for recording in recordings]
    assert one["wins"] == {side: winners.count(side) for side in (*one["teams"], "draw")}


def test_neighbouring_seeds_share_no_game():
    first, second = (plan.series("mafia", 7, 50, seed, [], None, [], 1) for seed in (1, 2))
    assert not {*map(first.seed_of, range(50))} & {*map(second.seed_of, range(50))}


@pytest.mark.parametrize(
    ("bot", "what"),
    [
        ("Raises", "raised KeyError('oops') in move()"),
        ("Cheats", "made the illegal move Execute(target=99)"),
        ("Hangs", "gave no answer within 1 s"),
        ("Exits", "ended its process"),
    ],
)
def test_a_faulty_bot_stops_the_run_with_its_name_and_the_seed_that_repeats_it(bot, what):
    series = ["secret-hitler", *RANDOM, "--team", f"fascist={BOTS}:{bot}", "--timeout", 1]
    stopped = run(*series, "--seed", 1, "--jobs", 2)
    assert (stopped.exit_code, stopped.stdout) == (1, "")
    culprit, game, repeat = re.search(
        r"Error: (.*) in game (\d+)\. Repeat it with (.*)", stopped.stderr
    ).groups()
    assert culprit.startswith(f"{BOTS}:{bot} (fascist, seat ") and what in culprit
    assert int(game) > 1
    assert ("playing.py" in stopped.stderr) == (bot == "Raises")  # Its traceback.
    assert f"{culprit} in game 1." in run(*series, *repeat.split()).stderr


def test_the_table_shows_each_sides_rate_and_interval():
    output = run("secret-hitler", *RANDOM, "--games", 20, "--seed", 1, "--jobs", 1).stdout
    rows = re.findall(r"(\w+) +random +(\d+) +([\d.]+)% +[\d.]+% - [\d.]+%", output)
    assert [side for side, _, _ in rows] == ["liberal", "fascist"]
    assert sum(int(wins) for _, wins, _ in rows) == 20
    assert all(float(rate) == 5 * int(wins) for _, wins, rate in rows)


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_intervals_are_wilsons(wins, games, interval):
    assert wilson(wins, games) == interval


def test_a_preset_and_options_reach_the_games():
    options = standings(
        "Secret Hitler", *RANDOM, "--games", 1, "--preset", "Rebalanced",
        "--option", "Veto-Threshold = 2", "--option", "claims=off",
        "--option", "hitler_knows=Always", "--option", "power_1=special election",
    )["options"]  # fmt: skip
    wanted = {"fascist_policies": 10, "veto_threshold": 2, "claims": False}
    wanted |= {"hitler_knows": "always", "power_1": "special_election"}
    assert wanted.items() <= options.items()


@pytest.mark.parametrize(
    "roles",
    ["mafia:2,serial_killer:1", "Mafia=2, serial killer=1,", '{"mafia": 2, "serial_killer": 1}'],
)
def test_roles_are_read_as_people_type_them(roles):
    series = plan.series("mafia", 7, 1, 0, [], None, [f"roles={roles}"], 1)
    assert series.setup.changes == {"roles": {"mafia": 2, "serial_killer": 1}}
    assert list(series.teams) == ["town", "mafia", "serial_killer"]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("chess", "there are: secret-hitler, mafia"),
        ("mafia --players 3", "takes 4 to 20 players"),
        ("mafia --preset wild", "no preset 'wild'"),
        ("mafia --team liberal=random", "no side 'liberal'"),
        ("mafia --team town", "not of the form SIDE=BOT"),
        ("mafia --team town=clever", "no bot 'clever'"),
        ("mafia --team town=nowhere:Bot", "cannot load nowhere:Bot"),
        ("mafia --team town=json:loads", "not a subclass of turncoat.Bot"),
        ("mafia --option tie=lot", "no option 'tie'"),
        ("mafia --option ties=duel", "ties is one of lot, nobody, runoff"),
        ("mafia --option claims=maybe", "claims is one of true, false"),
        ("mafia --option quiet_days=99", "<= 10"),
        ("mafia --option roles=mafia", "not of the form NAME:VALUE"),
        ("mafia --option roles=wizard:1", "no role 'wizard'"),
        ("mafia --record no/such/folder", "No such file"),
    ],
)
def test_a_mistake_is_named_before_any_game(arguments, reason):
    result = run(*arguments.split())
    assert result.exit_code == 2
    assert reason in result.stderr
