"""The line protocol has no chat. That of shitlerd has no word for a refusal, so it is silent."""

from tests.support.clients import Native, shitlerd_table


def host_of(server):
    host = Native(server)
    host.ask("create", game="mafia", name="Ada")
    return host


def heard(player, lines):
    """Which of them come back. Leaving marks the end."""
    for line in lines:
        player.do("chat", message=line)
    player.do("part")
    found = iter(player.receive, {"type": "part", "name": player.name})
    return [message["message"] for message in found if message["type"] == "chat"]


def test_a_line_is_at_most_500_characters(server):
    host, (_, (player,)) = host_of(server), shitlerd_table(server, 1)

    assert host.ask("say", text="é" * 500) is None
    assert host.ask("say", text="é" * 501) == "too_long"
    assert heard(player, ["é" * 501, "é" * 500]) == ["é" * 500]


def test_chat_comes_in_a_burst_of_20_and_then_at_2_a_second(server):
    host = host_of(server)

    assert [host.ask("say", text="hi") for _ in range(21)] == [None] * 20 + ["too_fast"]
    server.wait(1)
    assert [host.ask("say", text="hi") for _ in range(3)] == [None, None, "too_fast"]


def test_the_rate_holds_in_the_shitlerd_protocol_and_for_each_player_alone(server):
    _, (first, second) = shitlerd_table(server, 2)
    lines = [str(number) for number in range(25)]

    assert heard(first, lines) == lines[:20]
    assert heard(second, ["mine"])[-1] == "mine"


def test_a_new_socket_brings_no_new_burst(server):
    host = host_of(server)
    for _ in range(20):
        host.ask("say", text="hi")

    (again := Native(server)).ask("resume", room=host.room["name"], token=host.token)

    assert again.ask("say", text="hi") == "too_fast"


def test_a_room_keeps_its_last_100_to_200_lines(server):
    host, lines = host_of(server), [str(number) for number in range(250)]
    for line in lines:
        server.wait(1)
        assert host.ask("say", text=line) is None

    server.restart()
    (watcher := Native(server)).ask("watch", room=host.room["name"])

    kept = [said["speech"]["text"] for said in watcher.chat]
    assert 100 <= len(kept) < 200
    assert kept == lines[-len(kept) :]
