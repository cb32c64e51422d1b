"""`turncoat tournament`, against an endpoint that is slow, wrong and down by turns."""

import csv
import json
import re
import subprocess
import sys
import threading
import time
from collections import Counter
from itertools import count

import pytest

from tests.support.commands import turncoat
from tests.support.endpoint import KEY, failure, player, repeated_share, text_of
from tests.support.server import COMMAND
from turncoat import Bot, read_recordings
from turncoat.offline.tournament import runner
from turncoat.offline.tournament.folder import Folder
from turncoat.offline.tournament.plan import Plan

MIX = ("--agent", "tiny=llm:tiny", "--agent", "base=selfish", "--players", 5, "--seed", 1)


class Cheat(Bot):
    def move(self, turn):
        print("thinking")
        return "resign"


class Broken(Bot):
    def move(self, turn):
        raise KeyError("oops")


class Hangs(Bot):
    def move(self, turn):
        threading.Event().wait(60)


class HangsWhenMade(Bot):
    def __init__(self, rng):
        threading.Event().wait(60)


class Exits(Bot):
    def move(self, turn):
        sys.exit(3)


def run(out, *flags, game="secret-hitler", games=2):
    return turncoat("tournament", game, "--out", out, "--games", games, "--json", *flags)


def results(out, *flags, **more):
    result = run(out, *flags, **more)
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def lines(out):
    return sorted((out / "games.jsonl").read_text("utf-8").splitlines())


@pytest.mark.parametrize(("agents", "players"), [(1, 5), (2, 7), (3, 7), (9, 5)])
def test_over_one_deal_each_agent_has_each_seat_once(agents, players):
    specs = {f"a{n}": "random" for n in range(agents)}
    plan = Plan(game="mafia", players=players, seed=3, agents=specs)
    numbers = range(agents, 2 * agents)
    for seat in zip(*map(plan.seating, numbers), strict=True):
        assert sorted(seat) == list(specs)
    assert len({plan.match(n).deal.seed for n in (*numbers, 0)}) == 2


@pytest.mark.parametrize("game", ["secret-hitler", "mafia"])
def test_a_tournament_leaves_recordings_a_table_and_a_report(tmp_path, endpoint, game):
    endpoint.behave = lambda request: player(request, reasoning=f"Privately, {KEY}")
    tiny = results(tmp_path, *MIX, game=game)["agents"]["tiny"]

    assert turncoat("replay", tmp_path / "games.jsonl", "--quiet").exit_code == 0
    with (tmp_path / "seats.csv").open() as file:
        seats = [row for row in csv.DictReader(file) if row["agent"] == "tiny"]
    assert (tiny["games"], tiny["wins"]) == (5, sum(row["won"] == "True" for row in seats))
    assert (tiny["calls"], tiny["invalid"]) == (len(endpoint.requests), 0)
    assert tiny["tokens"] == sum(len(text_of(request)) // 4 + 10 for request in endpoint.requests)
    assert tiny["interval"][0] < tiny["rating"] < tiny["interval"][1]
    assert "Privately" in lines(tmp_path)[0]
    assert not any(re.search("Privately|tiny|selfish", text_of(r)) for r in endpoint.requests)
    assert not any(KEY in file.read_text("utf-8") for file in tmp_path.glob("*.*"))
    assert not re.search("src=|href=|<script", (tmp_path / "report.html").read_text("utf-8"))


def test_a_game_takes_few_calls_whose_prompts_grow_only_at_their_end(tmp_path, endpoint):
    results(tmp_path, "--agent", "tiny=llm:tiny", "--seed", 1, games=1)

    repeated, total = repeated_share(map(text_of, endpoint.requests))
    assert len(endpoint.requests) <= 250 and repeated / total >= 0.9


def test_the_ballots_of_one_game_are_asked_for_at_once(tmp_path, endpoint):
    together, met = threading.Barrier(5, timeout=60), threading.Event()

    def wait_for_all(request):
        if "Vote ja" in text_of(request) and not met.is_set():
            together.wait()
            met.set()
        return player(request)

    endpoint.behave = wait_for_all
    results(tmp_path, "--agent", "tiny=llm:tiny", "--players", 5, "--patience", 0, games=1)
    assert met.is_set()


def test_outages_and_concurrency_change_no_game_and_no_figure(tmp_path, endpoint, monkeypatch):
    monkeypatch.setattr(runner, "LONGEST_PAUSE", 0.01)

    def sometimes_wrong(request):
        return "Hm" if len(request["messages"][1]["content"]) % 7 == 0 else player(request)

    endpoint.behave = sometimes_wrong
    calm, calls = results(tmp_path / "calm", *MIX, "--concurrency", 1), count()

    def stormy(request):
        call = next(calls)
        time.sleep(0.05 * (call % 20 == 0))
        troubles = [failure(429), failure(503), (200, "<html>"), failure(500), failure(502)]
        if call == 10:
            return None
        return troubles[call % 5] if call % 40 < 8 else sometimes_wrong(request)

    endpoint.behave = stormy
    assert results(tmp_path / "stormy", *MIX) == calm
    assert lines(tmp_path / "stormy") == lines(tmp_path / "calm")
    assert calm["agents"]["tiny"]["invalid"] > 0


def test_after_kill_9_it_resumes_and_pays_again_only_for_the_calls_that_were_out(
    tmp_path, endpoint
):
    whole = results(tmp_path / "whole", *MIX, games=3)
    calls, out, killed = len(endpoint.requests), tmp_path / "killed", threading.Event()
    endpoint.requests.clear()

    def hang_near_the_end(request):
        if len(endpoint.requests) > calls - 20:
            killed.wait(120)
        return player(request)

    endpoint.behave = hang_near_the_end
    flags = map(str, ("--out", out, "--games", 3, "--concurrency", 2, *MIX))
    with subprocess.Popen([*COMMAND, "tournament", "secret-hitler", *flags]) as process:
        try:
            while len(endpoint.requests) <= calls - 20:
                assert process.poll() is None
                time.sleep(0.05)
            assert "another tournament is running" in run(out, *MIX).stderr
        finally:
            process.kill()
    killed.set()
    with (out / "games.jsonl").open("a") as file:
        file.write('{"format": 2, "game": "secr')

    assert results(out, *MIX[:-2], games=3) == whole
    assert lines(out) == lines(tmp_path / "whole")
    assert calls <= len(endpoint.requests) <= calls + 2
    assert not list((out / "unfinished").iterdir())


@pytest.mark.parametrize("status", [401, 403, 404, 503])
def test_a_refusal_or_an_outage_past_all_patience_stops_the_run(tmp_path, endpoint, status):
    endpoint.behave = lambda _: failure(status, f"no, {KEY}")
    result = run(tmp_path, *MIX, "--patience", 0)
    assert result.exit_code == 1
    assert f"answered {status}" in result.stderr and KEY not in result.stderr
    assert not list(Folder(tmp_path).played())


def test_a_mistyped_model_can_be_mended_in_the_same_folder(tmp_path, endpoint):
    endpoint.behave = lambda asked: failure(404) if asked["model"] == "tinny" else player(asked)
    flags = ("--agent", "a=llm:tiny", "--players", 5, "--seed", 1, "--concurrency", 1)
    assert "for the model tinny" in run(tmp_path, *flags, "--agent", "b=llm:tinny").stderr
    assert results(tmp_path, *flags, "--agent", "b=llm:tiny", games=1)["games"] == 1


def test_more_games_extend_a_tournament_and_other_agents_do_not(tmp_path):
    agents = ("--agent", " A = Random ", "--agent", "B=selfish")
    results(tmp_path, *agents, games=3)
    results(tmp_path, *agents[2:], *agents[:2], games=5)
    numbers = Counter(game.notes["number"] for game in read_recordings(tmp_path / "games.jsonl"))
    assert numbers == Counter(range(5))
    assert "holds a tournament with agents" in run(tmp_path, *agents[:2]).stderr


def test_a_class_that_cheats_is_counted_and_one_that_raises_stops_the_run(tmp_path):
    cheat = results(tmp_path / "a", "--agent", f"x={__name__}:Cheat", games=1)["agents"]["x"]
    assert cheat["invalid"] == len(json.loads(lines(tmp_path / "a")[0])["moves"])
    assert "x raised KeyError('oops')" in run(tmp_path, "--agent", f"x={__name__}:Broken").stderr


@pytest.mark.parametrize(
    ("kind", "why"),
    [
        ("Hangs", "x gave no answer within 0.5 s (--timeout) in game 0"),
        ("HangsWhenMade", "x gave no answer within 0.5 s (--timeout) in game 0"),
        ("Exits", "x raised SystemExit(3) in game 0"),
    ],
)
def test_a_class_that_hangs_or_exits_is_named_and_stops_the_run(tmp_path, kind, why):
    result = run(tmp_path, "--agent", f"x={__name__}:{kind}", "--timeout", 0.5, games=1)
    assert result.exit_code == 1 and why in result.stderr


def test_a_slow_endpoint_is_named_in_the_progress_and_is_no_hung_agent(
    tmp_path, endpoint, monkeypatch
):
    monkeypatch.setattr(runner, "NOTICEABLE", 0)
    plan = Plan(game="mafia", players=4, seed=1, agents={"tiny": "llm:tiny"})
    playing, named = runner.Runner(plan, Folder(tmp_path), 1, 0, timeout=3), threading.Event()
    endpoint.behave = lambda request: named.wait(60) and player(request)

    def show():
        if re.match(r"tiny in game 0, for ([4-9]|\d\d) s", playing.waiting_for()):
            named.set()

    with playing.folder.locked():
        playing.run([0], show)
    assert named.is_set() and playing.finished == 1


def test_the_table_gives_the_place_of_each_game_among_the_recordings(tmp_path):
    results(tmp_path, "--agent", "a=random", games=3)
    (tmp_path / "games.jsonl").write_text("\n".join(lines(tmp_path)[::-1]), "utf-8")
    results(tmp_path, "--agent", "a=random", games=3)
    recorded = [game.notes["number"] for game in read_recordings(tmp_path / "games.jsonl")]
    with (tmp_path / "seats.csv").open() as file:
        places = {int(row["game"]): int(row["recording"]) for row in csv.DictReader(file)}
    assert places == {number: place for place, number in enumerate(recorded, 1)}


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        (["--agent", "llm:tiny?temperature=0"], "write --agent NAME=SPEC"),
        (["--agent", "+1=random"], "write --agent NAME=SPEC"),
        (["--agent", "a=random", "--agent", "A=random"], "two agents are named"),
        (["--agent", "a=clever"], "there are: random"),
        (["--agent", "a=random", "--players", 3], "takes 5 to 10 players"),
    ],
)
def test_a_mistake_is_named_before_anything_is_written(tmp_path, flags, why):
    assert why in run(tmp_path / "out", *flags).stderr
    assert not (tmp_path / "out").exists()


def test_a_stopped_run_is_reported_without_a_call_whichever_games_had_ended(tmp_path, endpoint):
    assert "has ended yet" in run(tmp_path, *MIX, game="mafia", games=0).stderr
    results(tmp_path, *MIX, game="mafia")
    [second] = [line for line in lines(tmp_path) if json.loads(line)["notes"]["number"] == 1]
    (tmp_path / "games.jsonl").write_text(second + "\n", "utf-8")
    endpoint.requests.clear()

    assert results(tmp_path, *MIX, game="mafia", games=0)["games"] == 1
    assert not endpoint.requests
    assert "1 game follows" in turncoat("replay", "--quiet", tmp_path).stdout
