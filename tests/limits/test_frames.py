"""What RFC 6455 asks of a server, and that sockets which share a parser never mix."""

from random import Random

import pytest
from websockets.frames import Frame, Opcode

from tests.support.raw import DIALECTS, Raw, frame, opened
from turncoat.server.net.frame_reader import FrameReader

PING = b'{"type": "ping"}'
VIOLATIONS = {
    "unmasked": (Frame(Opcode.TEXT, PING).serialize(mask=False), 1002),
    "reserved bit": (b"\xc1" + frame(PING)[1:], 1002),
    "unknown opcode": (b"\x83" + frame(PING)[1:], 1002),
    "invalid UTF-8": (frame(b'"\xff"'), 1007),
    "surrogate": (frame(b'"\xed\xa0\x80"'), 1007),
    "invalid in fragments": (frame(b"\xc3", fin=False) + frame(b"(", Opcode.CONT), 1007),
    "close 1006": (frame((1006).to_bytes(2), Opcode.CLOSE), 1002),
    "close 5000": (frame((5000).to_bytes(2), Opcode.CLOSE), 1002),
    "message inside a message": (frame(b"{", fin=False) + frame(PING), 1002),
    "continuation of nothing": (frame(PING, Opcode.CONT), 1002),
    "fragmented ping": (b"\x09" + frame(b"")[1:], 1002),
}


@pytest.mark.parametrize("violation", VIOLATIONS)
@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_violation_closes_the_socket_with_its_code(server, dialect, violation):
    (data, code), raw = VIOLATIONS[violation], opened(server, dialect)

    raw.send(data)

    assert raw.closing()[0] == code
    assert raw.drain() == b""
    assert opened(server, dialect, "next").is_served()


def test_a_close_is_echoed_and_the_server_hangs_up_first(server):
    raw = opened(server)

    raw.send(frame((4321).to_bytes(2) + b"bye", Opcode.CLOSE))

    assert raw.closing() == (4321, "bye")
    assert raw.drain() == b""


def test_a_character_may_span_fragments_with_a_ping_between(server):
    raw, text = opened(server), '{"type": "watch", "room": "é"}'.encode()

    raw.send(frame(text[:-3], fin=False))
    assert raw.is_served()
    raw.send(frame(text[-3:], Opcode.CONT))

    assert raw.receive()["reason"] == "room_not_found"


@pytest.mark.parametrize(
    "start",
    [frame(PING)[:1], frame(PING)[:9], frame(b"{", fin=False)],
    ids=["header", "payload", "fragment"],
)
def test_an_unfinished_message_never_reaches_another_socket(server, start):
    slow, other = opened(server), opened(server)

    slow.send(frame(b"?", Opcode.PING) + start)
    assert slow.next_frame().opcode is Opcode.PONG

    assert other.ask("ping") == {"type": "pong"}


@pytest.mark.parametrize("seed", range(20))
def test_a_reader_is_idle_exactly_between_messages(seed):
    rng, reader = Random(seed), FrameReader()
    for _ in range(30):
        text = b"x" * rng.choice([1, 2, 125, 126, 127, 4096])
        cut = rng.randrange(len(text))
        data = frame(text[:cut], fin=False) + frame(text[cut:], Opcode.CONT) if cut else frame(text)
        messages = []
        while data:
            size = rng.choice([1, 5, 200, 5000])
            messages += reader.read(data[:size])
            data = data[size:]
            assert reader.is_idle() == (not data)
        assert messages == [text]


@pytest.mark.parametrize("dialect", DIALECTS)
def test_the_handshake_of_the_rfc_gets_the_rfcs_answer(server, dialect):
    raw = Raw(server, dialect)
    as_firefox = {"Connection": "keep-alive, Upgrade", "Upgrade": "WebSocket"}

    assert (
        raw.upgrade(headers=as_firefox | {"Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ=="}) == 101
    )
    assert b"\r\nSec-WebSocket-Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=" in raw.head


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Connection": "close"}, 426),
        ({"Upgrade": "h2c"}, 426),
        ({"Sec-WebSocket-Key": "c2hvcnQ="}, 400),
        ({"Content-Length": "5"}, 400),
        ({"Bad Name": "x"}, 400),
    ],
)
@pytest.mark.parametrize("dialect", DIALECTS)
def test_a_faulty_handshake_is_refused(server, dialect, headers, status):
    assert Raw(server, dialect).upgrade(headers=headers) == status
