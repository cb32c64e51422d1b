"""How rooms and addresses share the bots' processes, which are real ones here."""

import asyncio
import time

import pytest

from turncoat import Match
from turncoat.bots.bot import Request
from turncoat.rooms.stand_ins import BotTask, SeatCall
from turncoat.server.live import bot_pool, bot_process
from turncoat.server.live.bot_pool import BotPool, Job
from turncoat.server.live.fair_queue import HALF_LIFE, Asker, FairQueue

MATCH = Match("mafia", 20, seed=0)


class Trial:
    def __init__(self):
        self.pool, self.built = BotPool(), []

    def ask(self, address="home", room="room", seat=0, bot="random", wanted=True, game="mafia"):
        spec = f"tests.server.trial_bots:{bot}" if bot[:1].isupper() else bot
        answered = asyncio.get_running_loop().create_future()

        def build():
            if not wanted:
                return None
            self.built.append((address, room))
            return BotTask(spec, MATCH.turn(seat), Request(move=True), b"")

        job = Job(build, lambda _, answer: answered.set_result(answer))
        self.pool.submit(Asker(address, room), SeatCall(seat, 0, spec, game), job)
        return answered

    def flood(self, address, rooms=400, **more):
        return [
            self.ask(address, f"r{n}", seat, **more) for n in range(rooms) for seat in range(19)
        ]

    def waiting(self):
        queues = [lane.queue.waiting for lane in self.pool.lanes.values()]
        return sum(len(jobs) for q in queues for rooms in q.values() for jobs in rooms.values())


@pytest.fixture
async def trial():
    trial = Trial()
    yield trial
    trial.pool.close()


async def test_a_table_does_not_wait_for_another_addresss_backlog(trial):
    await trial.flood("pest")[0]
    before = len(trial.built)

    assert (await trial.ask()).move

    assert trial.built.index(("home", "room")) - before <= bot_pool.MOST_PROCESSES


async def test_a_quiet_room_does_not_wait_for_busy_ones_at_its_own_address(trial):
    flood = trial.flood("home", rooms=20)
    await asyncio.gather(*flood[1::19])
    before = len(trial.built)

    assert (await trial.ask()).move

    assert trial.built.index(("home", "room")) - before <= bot_pool.MOST_PROCESSES


async def test_dealing_again_and_again_queues_one_turn_for_each_seat_and_builds_none(trial):
    for _ in range(5):
        trial.flood("pest", wanted=False)
    assert trial.waiting() == 400 * 19

    assert (await trial.ask()).move

    assert (trial.built, trial.waiting()) == ([("home", "room")], 0)


async def test_a_room_that_leaves_memory_leaves_the_queue(trial):
    trial.flood("pest", rooms=1)

    trial.pool.forget(Asker("pest", "r0"))

    assert not trial.pool.lanes["random"].queue.waiting


async def test_an_address_that_has_spent_its_time_waits_while_others_play(trial, monkeypatch):
    monkeypatch.setattr(bot_pool, "CPU_BURST", 0.1)
    monkeypatch.setattr(bot_pool, "CPU_SHARE", 0.0001)
    await trial.flood("pest", rooms=1, bot="Burns")[1]

    for number in range(6):
        assert (await trial.ask(f"home {number}", bot="Burns")).move

    assert trial.built.count(("pest", "r0")) <= 2 + bot_pool.PER_ROOM


async def test_a_hung_bot_holds_up_neither_another_kind_nor_its_own(trial, monkeypatch):
    monkeypatch.setattr(bot_process, "TIME_LIMIT", 300)
    hung = trial.ask(seat=1, bot="HangsInSeatOne")

    assert (await trial.ask(seat=2)).move
    assert (await trial.ask(seat=3, bot="HangsInSeatOne")).move
    assert not hung.done()


async def test_a_plug_ins_default_bot_has_processes_of_its_own(trial):
    for game in ("mafia", "secret-hitler", "lighthouse"):
        trial.ask(room=game, bot="", game=game, wanted=False)

    rooms = [
        {asker.room for asker in lane.queue.waiting["home"]} for lane in trial.pool.lanes.values()
    ]
    assert rooms == [{"mafia", "secret-hitler"}, {"lighthouse"}]


async def test_a_bot_that_is_killed_is_charged_the_time_that_it_used(trial, monkeypatch):
    monkeypatch.setattr(bot_process, "TIME_LIMIT", 2)
    monkeypatch.setattr(bot_pool, "CPU_SHARE", 0.0001)

    assert await trial.ask(bot="Spins") is None

    assert trial.pool.paid_off["home"] > time.monotonic() + 10


async def test_a_hung_bot_is_killed_at_the_time_limit_and_started_afresh(trial, monkeypatch):
    monkeypatch.setattr(bot_process, "TIME_LIMIT", 0.3)
    assert await trial.ask(seat=1, bot="HangsInSeatOne") is None
    (lane,) = trial.pool.lanes.values()
    assert not lane.idle[-1].process.is_alive()

    monkeypatch.setattr(bot_process, "TIME_LIMIT", 60)
    assert (await trial.ask(seat=2, bot="HangsInSeatOne")).move


@pytest.mark.parametrize(
    ("bot", "why"),
    [
        ("Exits", "its process ended"),
        ("Raises", "KeyError at tests.server.trial_bots:"),
        ("Cheats", "an illegal answer"),
    ],
)
async def test_a_failure_is_logged_without_the_bots_own_words(trial, caplog, bot, why):
    assert await trial.ask(bot=bot) is None

    (record,) = caplog.records
    assert record.why.startswith(why)
    assert "my role" not in str(vars(record))


async def test_the_default_bot_that_fails_moves_at_random(trial, monkeypatch):
    monkeypatch.setattr(bot_process, "START_LIMIT", 0)

    assert (await trial.ask(bot="")).move in MATCH.legal_moves(0)


def test_the_time_that_a_room_used_is_forgotten():
    queue, now = FairQueue(1, 1), time.monotonic()
    for asker, moment in ((Asker("a", "gone"), now), (Asker("b", "here"), now + 20 * HALF_LIFE)):
        queue.begin(asker)
        queue.finish(asker, 1, moment)

    assert set(queue.used) == {"b", Asker("b", "here")}
    assert not queue.serving
