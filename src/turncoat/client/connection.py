"""A socket to a table that holds on to its seat: it comes back by itself when it drops."""

import logging
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from random import uniform
from urllib.parse import urlsplit

import msgspec
from websockets.exceptions import ConnectionClosed, WebSocketException

from turncoat.client.mirror import Mirror
from turncoat.client.websocket import WebSocket
from turncoat.dialects.native.commands import Command, Create, Join, Ping, Resume
from turncoat.dialects.native.messages import (
    AnyMessage,
    Gone,
    Message,
    Pong,
    Refusal,
    Seated,
    Update,
)
from turncoat.games.rules import Setup

log = logging.getLogger("turncoat.client")
DECODER: msgspec.json.Decoder[Message] = msgspec.json.Decoder(AnyMessage)
SCHEMES = {"http": "ws", "https": "wss"}
PASSING = ("server_full", "too_fast", "try_later")  # Refusals that waiting cures.


class NoSeat(Exception):
    """The table refused this client or sent it away. `reason` is the protocol's word for why."""

    def __init__(self, room: str, reason: str) -> None:
        super().__init__(f"no seat at {room}: {reason}")
        self.reason = reason


class Refused(Exception):
    """The table refused a host's command. `reason` is the protocol's word for why."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(explained(refusal))
        self.reason = refusal.reason


def explained(refusal: Refusal) -> str:
    return f"{refusal.reason}: {refusal.problem.text}" if refusal.problem else refusal.reason


@dataclass(frozen=True)
class NewRoom:
    server: str
    game: str
    setup: Setup


class ServerConnection:
    def __init__(
        self, address: str | NewRoom, name: str, token: str | None, patience: float
    ) -> None:
        self.first: Command
        if isinstance(address, NewRoom):
            self.url, self.room = locate(f"{address.server.strip().rstrip('/')}/r/a new room")
            self.first = Create(address.game, name, address.setup)
        else:
            self.url, self.room = locate(address)
            self.first = Join(self.room, name)
        self.token, self.patience = token, patience
        self.mirror = Mirror()
        self.opened = ExitStack()
        try:
            self.enter()
        except NoSeat as refusal:
            if refusal.reason != "try_later":
                raise
            self.come_back()

    def enter(self) -> None:
        self.close()
        with ExitStack() as opened:
            # With a bounded queue, pings would go unanswered while a slow bot thinks.
            socket = WebSocket(self.url, max_size=None, max_queue=None)
            opened.callback(socket.close)
            entry = Resume(self.room, self.token) if self.token else self.first
            socket.send(msgspec.json.encode(entry))
            while not isinstance(message := self.take(socket.recv()), Update):
                if isinstance(message, Refusal):
                    raise NoSeat(self.room, message.reason)
            self.socket, self.opened = socket, opened.pop_all()

    def close(self) -> None:
        self.opened.close()

    def come_back(self) -> None:
        log.warning("Cannot reach the room %s; trying again", self.room)
        give_up, pause = time.monotonic() + self.patience, 0.1
        while True:
            time.sleep(uniform(pause / 2, pause))  # So that a restart is not met by all at once.
            try:
                self.enter()
                return
            except (OSError, WebSocketException, NoSeat) as error:
                if isinstance(error, NoSeat) and error.reason not in PASSING:
                    raise
                if time.monotonic() > give_up:
                    raise ConnectionError(f"{self.url} stayed away: {error}") from error
            pause = min(pause * 2, 5)

    def take(self, frame: str | bytes) -> Message:
        match message := DECODER.decode(frame):
            case Seated():
                self.token, self.room = message.token, message.room
            case Update():
                self.mirror.take(message)
            case Gone():
                raise NoSeat(self.room, message.reason)
        return message

    def wait(self) -> None:
        """Take in one message."""
        try:
            self.take(self.socket.recv())
        except ConnectionClosed:
            self.come_back()

    def catch_up(self) -> None:
        """Take in what has already arrived."""
        try:
            with suppress(TimeoutError):
                while True:
                    self.take(self.socket.recv(timeout=0))
        except ConnectionClosed:
            self.come_back()

    def send(self, command: Command) -> Refusal | None:
        """Send, and take in all that follows from it, which ends with the answer to a ping.

        If the socket drops, nothing is sent again: the mirror then shows whether it arrived.
        """
        refusal = None
        try:
            with suppress(ConnectionClosed):  # A `gone` may wait to be read.
                for each in (command, Ping()):
                    self.socket.send(msgspec.json.encode(each))
            while not isinstance(message := self.take(self.socket.recv()), Pong):
                if isinstance(message, Refusal):
                    refusal = message
        except ConnectionClosed:
            self.come_back()
        return refusal


def locate(address: str) -> tuple[str, str]:
    """The WebSocket's address and the room's name, from the link that players open."""
    address = address.strip()
    parts = urlsplit(address if "://" in address else f"http://{address}")
    base, marker, room = parts.path.rstrip("/").rpartition("/r/")
    if parts.scheme not in SCHEMES or not marker:
        raise ValueError(f"{address!r} is not a room's link, such as http://HOST/r/NAME")
    return f"{SCHEMES[parts.scheme]}://{parts.netloc}{base}/play", room
