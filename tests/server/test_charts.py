"""The chart of how the table saw each player."""

import asyncio
import sqlite3
import time
from contextlib import closing
from random import Random
from secrets import token_urlsafe

import psutil
import pytest
from msgspec import json
from msgspec.structs import replace

from tests.server.test_http import ask
from turncoat import Match, play
from turncoat.bots.bot import RandomBot
from turncoat.bots.suspicion import chart_of, percent, shift
from turncoat.server.live.bot_pool import CPU_BURST, BotPool
from turncoat.server.live.charts import Busy, Charts
from turncoat.storage.sqlite.store import FILE


def played(game, players):
    match = Match(game, players, seed=1)
    play(match, [RandomBot(Random(seat)) for seat in match.seats], talk_rounds=0)
    return match


def stored(server, recording):
    id = token_urlsafe(16)
    with closing(sqlite3.connect(server.data / FILE)) as db, db:
        db.execute("INSERT INTO replays VALUES (?,?,?)", (id, 2**40, json.encode(recording)))
    return f"/api/replays/{id}"


@pytest.mark.parametrize("game", ["secret-hitler", "mafia"])
def test_everyone_starts_alike_and_the_turning_point_is_the_greatest_public_shift(game):
    match = played(game, 7)
    chart = chart_of(match.recording())
    levels, point = chart.levels, chart.turning_point

    assert len(set(levels[0])) == 1 and 0 < levels[0][0] < 50
    assert shift(*levels[point.phase : point.phase + 2]) == max(map(shift, levels, levels[1:]))
    told = (*point.before, *point.during)
    assert point.during and match.log(None)[: len(told)] == told


def test_a_line_ends_when_its_player_is_out():
    match = played("mafia", 9)
    first_dead = match.view().board.deaths[0].seat
    line = [levels[first_dead] for levels in chart_of(match.recording()).levels]
    assert line[0] is not None and set(line[line.index(None) :]) == {None}


def test_the_server_gives_levels_for_each_frame_but_the_ending_and_loads_no_numpy(server):
    address = stored(server, played("secret-hitler", 5).recording())
    chart = json.decode(ask(server, f"{address}/suspicion").body)

    assert len(chart["levels"]) == len(json.decode(ask(server, address).body)["frames"]) - 1
    mapped = psutil.Process(server.process.pid).memory_maps()
    assert not [each.path for each in mapped if "numpy" in each.path]


def test_a_game_without_beliefs_has_no_chart_and_an_unknown_replay_is_not_found(server):
    address = stored(server, replace(played("mafia", 5).recording(), game="other"))
    assert ask(server, f"{address}/suspicion").status == 204
    assert ask(server, "/api/replays/unknown/suspicion").status == 404


def test_the_first_to_ask_pays_and_has_one_place_in_the_queue_and_the_rest_share():
    recording = json.encode(played("mafia", 5).recording())

    async def scenario():
        with closing(Charts(pool := BotPool())) as charts:
            asked = [("one", "first"), ("one", "second"), ("two", "first")]
            first, second, third = await asyncio.gather(
                *(charts.of(replay, recording, address) for replay, address in asked),
                return_exceptions=True,
            )
            assert json.decode(first)["levels"] and second is first and isinstance(third, Busy)
            assert list(pool.paid_off) == ["first"]

            pool.charge("first", 100 * CPU_BURST, time.monotonic())
            assert await charts.of("one", recording, "first") is first
            with pytest.raises(Busy):
                await charts.of("two", recording, "first")

    asyncio.run(scenario())


def test_only_a_proof_is_charted_as_certain():
    assert [percent(chance) for chance in (0, 0.001, 0.5, 0.999, 1)] == [0, 1, 50, 99, 100]
