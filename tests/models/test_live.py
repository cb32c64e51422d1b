"""`turncoat serve --bot NAME=llm:MODEL`."""

import asyncio
import re
import threading
from random import Random

import pytest

from tests.models.test_bot import session
from tests.server.test_offered_bots import start_and_wait_for_bots, table
from tests.support.endpoint import KEY, failure, offered, player, text_of
from tests.support.memory import party, play
from tests.support.server import Server
from turncoat import Client, Match
from turncoat.bots.bot import RandomBot, Request
from turncoat.games.mafia.moves import Act
from turncoat.llm.live import LiveModel
from turncoat.rooms.stand_ins import BotTask, SeatCall
from turncoat.server.live import bot_process
from turncoat.server.live.bot_pool import BotPool, Job
from turncoat.server.live.fair_queue import Asker
from turncoat.server.live.model_budget import HOUR, ROOM_CALLS, ModelBudget


@pytest.fixture
async def pool():
    pool = BotPool(model_calls=30)
    yield pool
    pool.close()


def ask(pool, room, name="Ada"):
    turn = Match("secret-hitler", [name, *"BCDE"], deal={"president": 0}).turn(0)
    task = BotTask("llm:tiny", turn, Request(move=True), b"")
    answered = asyncio.get_running_loop().create_future()
    job = Job(lambda: task, lambda _, answer: answered.set_result(answer))
    pool.submit(Asker("home", room), SeatCall(0, 0, task.bot, turn.game), job)
    return answered


def where(request):
    """The phase, as the prompt words it."""
    return " ".join(offered(request, "Now").splitlines()[-2:])[-400:]


def said_by_model(host):
    return [said["speech"]["text"] for said in host.chat if said["seat"] == 3]


def test_a_model_answers_typed_chat_and_the_lobby_says_where_chat_goes(tmp_path, endpoint):
    def polyglot(request):
        return player(request, say="Ich nicht!" if "Wer war es?" in text_of(request) else None)

    endpoint.behave = polyglot
    with Server(tmp_path, "--bot", "Tiny=llm:tiny") as server:
        host = table(server, "Tiny")
        assert host.room["bots"] == [{"name": "Tiny", "endpoint": "127.0.0.1"}]
        assert host.ask("say", text="Only for the lobby") is None
        start_and_wait_for_bots(host)
        assert host.ask("say", text="Wer war es?") is None
        host.wait_for(said_by_model)

        assert said_by_model(host) == ["Ich nicht!"]
        assert "Only for the lobby" not in str(endpoint.requests)
        assert "Privately" not in str(host.chat) + server.log()


@pytest.mark.parametrize("game", ["secret-hitler", "mafia"])
def test_models_play_a_whole_game_with_a_person_and_fail_no_turn(endpoint, game):
    changes = {"roles": {"mafia": 2, "witch": 1}} if game == "mafia" else {}
    venue, (host,) = party(game, people=1, start=False, **changes)
    venue.room.bot_menu = {game: {"Tiny": "llm:tiny"}}
    for _ in range(6):
        assert host.do("add_bot", kind="Tiny") is None
    models = []
    venue.bot = lambda task: models.append(LiveModel.named(task.bot)(Random(0))) or models[-1]
    endpoint.behave = lambda request: player(request, claim=None, say=where(request))

    assert host.do("start") is None
    while not host.board["outcome"]:
        play([host])
        venue.wait(1)

    assert sum(model.usage.calls for model in models) == len(endpoint.requests) < ROOM_CALLS
    assert not any(model.usage.invalid or model.usage.retried for model in models)
    heard = [said["speech"]["text"] for said in host.chat if "channel" not in said["speech"]]
    assert heard and not re.search("in secret|must discard|veto", " ".join(heard))


def test_a_whole_game_through_the_server_needs_no_default_bot(tmp_path, endpoint):
    with Server(tmp_path, "--bot", "Tiny=llm:tiny") as server:
        # A mafioso who chooses at random may kill itself, so a night could end it before any vote.
        setup = {"roles": {"mafia": 1}, "anonymous_ballot": False, "first_phase": "day"}
        bot = RandomBot(Random(0))
        with Client.create(f"127.0.0.1:{server.port}", "mafia", bot, **setup) as host:
            host.add_bots(3, "Tiny")
            host.start()
            assert host.play().winner

        assert any("Vote for" in text_of(request) for request in endpoint.requests)
        assert "A bot failed" not in server.log()


def test_the_default_bot_plays_for_a_model_whose_key_is_refused(tmp_path, endpoint):
    endpoint.behave = lambda _: failure(401, f"bad key {KEY}")
    with Server(tmp_path, "--bot", "Tiny=llm:tiny") as server:
        start_and_wait_for_bots(table(server, "Tiny"))

        assert "refused the key" in server.log() and KEY not in server.log()


async def test_turns_that_wait_for_a_model_hold_up_no_other(pool, endpoint):
    freed = threading.Event()

    def slow_for_some(request):
        if "You are Slow" in text_of(request):
            freed.wait(120)
        return player(request)

    endpoint.behave = slow_for_some
    slow = [ask(pool, f"room {number}", "Slow") for number in range(10)]

    assert (await ask(pool, "quick")).move
    assert not any(turn.done() for turn in slow)
    assert "# Who is probably what" in text_of(endpoint.requests[0])
    freed.set()
    assert all(await asyncio.gather(*slow))


async def test_a_model_that_is_slow_or_gone_fails_its_turn_and_has_the_next(pool, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(bot_process, "TIME_LIMIT", 0)
        assert await ask(pool, "room") is None
    process = pool.lanes["llm:tiny"].idle[0].process
    process.kill()
    process.join()

    assert (await ask(pool, "room")).move


async def test_a_wrong_model_fails_its_turn_and_never_passes_the_budget(pool, endpoint, caplog):
    endpoint.behave = lambda _: "Hm"

    assert await asyncio.gather(*(ask(pool, str(room)) for room in range(20))) == [None] * 20

    assert len(endpoint.requests) == 30
    assert {record.why for record in caplog.records} == {
        "an illegal answer",
        "the budget of calls is spent",
    }


def test_a_room_that_has_spent_its_calls_waits_an_hour_while_others_play():
    budget = ModelBudget(2 * ROOM_CALLS)
    for _ in range(ROOM_CALLS - 1):
        assert budget.begin("busy", 0)
        budget.finish("busy", 1, 0)

    assert not budget.begin("busy", HOUR - 1)
    assert budget.begin("quiet", HOUR - 1) and budget.begin("busy", HOUR)


@pytest.mark.parametrize("third", ["fascist", "liberal"])
def test_a_discard_takes_a_call_whatever_the_hand_so_that_haste_cannot_show_it(endpoint, third):
    turn = session(["fascist", "fascist", third]).turn(0)

    answer = LiveModel.named("llm:tiny")(Random(0)).answer(turn, Request(speech=True, move=True))

    assert answer.move in turn.moves
    assert len(endpoint.requests) == 1


def test_a_witch_with_nothing_to_choose_takes_as_many_calls_as_any_other_role(endpoint):
    deal = {"roles": ["witch", "mafia", "citizen", "citizen", "citizen"]}
    match = Match("mafia", 5, preset="classic", roles={"mafia": 1, "witch": 1}, deal=deal)
    match.move_on()
    match.move_on()  # The mafia chose no victim, so there is nobody to cure.
    match.apply(0, Act("poison", None))
    turn = match.turn(0)
    assert [move for move in turn.moves if move.action == "cure"] == [Act("cure", None)]

    answer = LiveModel.named("llm:tiny")(Random(0)).answer(turn, Request(move=True))

    assert (answer.move, len(endpoint.requests)) == (Act("cure", None), 1)
