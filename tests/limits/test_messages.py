"""The size of a message, and the rate of those that are not moves."""

import pytest
from websockets.frames import Opcode

from tests.limits.crowds import voting
from tests.support.clients import MafiaLines, Native, Shitlerd
from tests.support.commands import turncoat
from tests.support.inside import eventually
from tests.support.memory import party, play
from tests.support.raw import DIALECTS, Raw, frame, message, opened
from turncoat.rooms.room import USUAL_MOVES

TOO_MANY = (1008, "too many messages")


def fragments(data):
    return frame(data[:2000], fin=False) + frame(data[2000:], Opcode.CONT)


def is_welcome(server, raw):
    """The pong may overtake a close, so look at the connection too."""
    return raw.is_served() and server.call(
        lambda: not any(v.mute for v in server.connections.sockets)
    )


@pytest.mark.parametrize("pack", [frame, fragments])
@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_message_is_at_most_4_kib(server, dialect, pack):
    raw = opened(server, dialect)

    raw.send(pack(b" " * 4096))
    assert is_welcome(server, raw)
    raw.send(pack(b" " * 4097))

    assert raw.closing()[0] == 1009


def test_a_message_of_the_full_size_is_understood(server):
    raw = opened(server)

    raw.send(fragments(b'{"type": "ping"}'.rjust(4096)))

    assert raw.receive() == {"type": "pong"}


def test_a_huge_message_is_refused_by_its_header_alone(server):
    raw = opened(server)

    raw.send(b"\x81\xff" + (2**40).to_bytes(8) + b"mask")

    assert raw.closing()[0] == 1009


@pytest.mark.parametrize(("size", "count", "code"), [(10**7, 1, 1009), (1, 10**6, 1008)])
def test_a_client_that_floods_before_it_reads_still_learns_why(server, size, count, code):
    raw = opened(server, "shitlerd")

    raw.send(frame(b"x" * size) * count)

    assert raw.closing()[0] == code
    assert raw.drain() == b""


def test_the_head_of_a_request_is_at_most_32_kib(server):
    assert Raw(server).get("/", {f"X-{n}": "x" * 4000 for n in range(7)}) == 200
    assert Raw(server).get("/", {f"X-{n}": "x" * 4000 for n in range(9)}) == 431


@pytest.mark.parametrize(
    "junk",
    [frame(b"{"), message("start"), frame(b"x", Opcode.BINARY), frame(b"", Opcode.PONG)],
    ids=["malformed", "ignored", "binary", "pong"],
)
@pytest.mark.parametrize("dialect", DIALECTS)
def test_junk_may_come_in_a_burst_of_100_and_then_at_20_a_second(server, dialect, junk):
    raw = opened(server, dialect)

    raw.send(junk * 99)  # The ping that follows is one more.
    assert is_welcome(server, raw)
    server.wait(1)
    raw.send(junk * 19)
    assert is_welcome(server, raw)
    raw.send(junk)

    assert raw.closing() == TOO_MANY


def test_endless_empty_fragments_are_junk(server):
    raw = opened(server)

    raw.send(frame(b"", fin=False) + frame(b"", Opcode.CONT, fin=False) * 101)

    assert raw.closing() == TOO_MANY


def test_coming_and_going_without_end_is_junk(server):
    name, player = server.get("/create"), Shitlerd(server)

    for _ in range(100):
        assert player.join(name, "ada")["success"]
        player.do("part")
        player.until("part")
    player.join(name, "ada")
    player.do("part")

    assert player.close_code() == 1008


def test_the_same_vote_again_and_again_is_junk(server):
    _, voter = voting(server)

    for _ in range(102):
        voter.do("vote", vote="ja")

    assert voter.close_code() == 1008


def test_a_vote_can_be_changed_without_end_and_the_history_stays_short(server):
    name, voter = voting(server)
    votes = ["ja", "nein"] * 1500 + ["ja"]

    for vote in votes:
        voter.do("vote", vote=vote)

    assert [voter.until("vote")["vote"] for _ in votes] == votes
    server.restart()
    (back := Shitlerd(server)).join(name, voter.name, voter.token)
    assert back.until("vote")["vote"] == "ja"
    assert len(server.registry.tables[name.lower()].room.history.whole.plays) < USUAL_MOVES + 5


def test_native_moves_never_count_and_the_replay_is_still_legal(server, tmp_path):
    host = Native(server)
    host.ask("create", game="secret-hitler", name="host", bots=4)
    host.ask("start")
    while host.board["phase"] != "vote":
        host.ask("move_on", step=host.board["step"])

    for move in host.prompt["moves"] * 200:
        assert host.ask("act", step=host.board["step"], move=move) is None

    while not host.board["outcome"]:
        host.ask("move_on", step=host.board["step"])
    file = tmp_path / "game.json"
    file.write_text(server.get(f"/api/replays/{host.room['replay']}.json"))
    assert turncoat("replay", "--quiet", file).stdout == "1 game follows the rules.\n"


def test_mafia_votes_never_count(serve):
    server = serve("--mafia-players", 4)
    players = [MafiaLines(server, f"seat{number}") for number in range(4)]
    roles = {player.until("#TYPE"): player for player in players}
    mafia = roles["#TYPE:Mafia"]
    mafia.socket.send("#LOADED_MAFIA_JS")
    roles["#TYPE:Detective"].socket.send("#LOADED_DETECTIVE_JS")
    mafia.until("#MAFIA_VOTE")
    targets = [player.name for player in players] * 400

    for target in targets:
        mafia.socket.send(f"#VOTE:{target}")

    assert [mafia.until("#VOTE:").rpartition(":")[2] for _ in targets] == targets


def test_a_flood_of_legal_moves_takes_turns_with_other_sockets(server):
    _, voter = voting(server)
    (table,) = server.registry.tables.values()
    publish, sizes = table.publish, []
    table.publish = lambda now: sizes.append(len(table.room.news)) or publish(now)

    voter.socket.socket.sendall((message("vote", vote="ja") + message("vote", vote="nein")) * 2000)

    eventually(lambda: sum(sizes) == 4000)
    assert max(sizes) < 200


def test_a_table_that_never_settles_cannot_repeat_a_move_after_1000_in_one_phase():
    venue, peers = party("mafia", people=20, first_phase="day")
    play(peers, until=lambda: venue.game.phase == "anonymous_ballot")

    refusals = (venue.rng.choice(peers[1:]).act() for _ in range(1500))

    assert next(filter(None, refusals)) == "too_fast"
    assert len(venue.room.history.whole.plays) - venue.room.phase_start > 1000
    play(peers, until=lambda: venue.game.phase != "anonymous_ballot")
