"""Clients that keep to every protocol, and take as much of the server as one address can.

Each makes ready, calls `Hog.begin`, and goes on until it is cancelled.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import count
from random import choice, random, sample

from picows import WSInvalidStatusError, ws_connect

from benchmarks.load.hog_socket import HogSocket
from benchmarks.load.loopback import HOST, at_most, get, new_address
from benchmarks.load.pests import upgrade
from benchmarks.load.shitlerd import command

CROWD = 900  # Sockets. An address may have 1,000.
LONG_LINE = command("say", text="🎲" * 500)


class Hog:
    def __init__(self, port: int, mafia_port: int) -> None:
        self.port, self.mafia_port, self.address = port, mafia_port, new_address()
        self.begun = asyncio.Event()
        self.begin = self.begun.set
        self.transports: list[asyncio.WriteTransport] = []

    async def socket(self, *commands: bytes, path: str = "/play") -> HogSocket:
        url, source = f"ws://{HOST}:{self.port}{path}", (self.address, 0)
        while True:
            try:
                _, socket = await ws_connect(HogSocket, url, local_addr=source)
                break
            except WSInvalidStatusError:  # The server still counts sockets that were dropped.
                await asyncio.sleep(0.1)
        self.transports.append(socket.transport)
        socket.send(*commands)
        return socket

    async def request(self, head: bytes, port: int = 0) -> asyncio.WriteTransport:
        """Its reply is never read."""
        transport, _ = await asyncio.get_running_loop().create_connection(
            asyncio.Protocol, HOST, port or self.port, local_addr=(self.address, 0)
        )
        transport.pause_reading()
        transport.write(head)
        self.transports.append(transport)
        return transport

    async def table(self, players: int, lines: int = 0) -> list[HogSocket]:
        """A Mafia lobby, whose players have said that many long lines between them."""
        host = await self.socket(command("create", game="mafia", name="hog"))
        seats = [host]
        host.seated = await host.until("seated")
        for number in range(1, players):
            join = command("join", room=host.seated["room"], name=f"hog {number + 10}")
            seats.append(seat := await self.socket(join))
            seat.seated = await seat.until("seated")
        for seat in seats:
            await seat.ask(*[LONG_LINE] * (lines // players))
        return seats

    async def crowd(self, host: HogSocket, size: int) -> list[HogSocket]:
        """Spectators who never read."""
        sockets = await at_most(50, (self.socket() for _ in range(size)))
        for socket in sockets:
            socket.stop_reading()
            socket.send(command("watch", room=host.seated["room"]))
        return sockets

    async def resume(self, seat: HogSocket, *commands: bytes) -> HogSocket:
        resume = command("resume", room=seat.seated["room"], token=seat.seated["token"])
        return await self.socket(resume, *commands)

    def leave(self) -> None:
        for transport in self.transports:
            transport.abort()


async def storm(hog: Hog, spectators: int, *commands: bytes) -> None:
    host, *others = await hog.table(10, lines=190)
    for seat in others:
        seat.attentive = False
    await hog.crowd(host, spectators)
    hog.begin()
    while True:  # From a new socket each time, which may send a new burst.
        with suppress(ConnectionError):
            await (await hog.resume(host)).ask(*commands * 45)


async def deals(hog: Hog) -> None:
    """A full chat and 200 spectators; `start` and `end` 45 times in each write"""
    await storm(hog, 200, command("start"), command("end"))


async def setups(hog: Hog) -> None:
    """Changes of set-up, echoed to 900 spectators who do not read"""
    await storm(hog, CROWD, command("configure", setup={}), command("lock", locked=False))


async def deaf_crowd(hog: Hog) -> None:
    """900 sockets at a time watch a room with a full chat, and do not read"""
    host, *_ = await hog.table(10, lines=190)
    hog.begin()
    while True:
        sockets = await hog.crowd(host, CROWD)
        await asyncio.sleep(1)
        for socket in sockets:
            socket.drop()


async def rejoins(hog: Hog) -> None:
    """Twenty players of a room with a full chat resume without pause"""

    async def rejoin(seat: HogSocket) -> None:
        while True:
            await (socket := await hog.resume(seat)).until("seated")
            socket.drop()

    seats = await hog.table(20, lines=180)
    hog.begin()
    await asyncio.gather(*map(rejoin, seats))


async def play(seat: HogSocket, kind: str, times: int) -> None:
    """Make up to that many of the moves or claims that the seat is offered."""
    step, offered = seat.told["board"]["step"], seat.told["prompt"][kind]
    moves = sample(offered, min(times, len(offered)))
    if moves:
        await seat.ask(*(command("act", step=step, move=move) for move in moves))


async def move_on(host: HogSocket) -> None:
    await host.ask(command("move_on", step=host.told["board"]["step"]))


async def changed_votes(hog: Hog) -> None:
    """One of twenty players changes a vote without end, in a room with a full chat"""
    host, *others = await hog.table(20, lines=180)
    await host.ask(command("start"))
    while host.told["board"]["phase"] != "anonymous_ballot":
        await move_on(host)
    for seat in others:
        seat.attentive = False
    step, moves = host.told["board"]["step"], host.told["prompt"]["moves"][:2]
    hog.begin()
    while True:
        await host.ask(*[command("act", step=step, move=move) for move in moves] * 20)


async def unread_replays(hog: Hog) -> None:
    """Unread requests for the replay of a 20-seat game, full of claims and changed votes"""
    host, *others = await hog.table(20)
    await host.ask(command("start"))
    while not host.told["board"]["outcome"]:
        if host.told["board"]["phase"] == "anonymous_ballot":
            await asyncio.gather(*(seat.ask() for seat in others))
            for kind, times in (("claims", 6), ("moves", 20), ("moves", 20)):
                await asyncio.gather(*(play(seat, kind, times) for seat in others))
        elif host.told["board"]["phase"] == "open_ballot":  # Or the game would soon be drawn.
            await asyncio.gather(*(seat.ask() for seat in others))
            await play(next(seat for seat in others if seat.told["prompt"]["moves"]), "moves", 1)
        await move_on(host)
    head = f"GET /api/replays/{host.told['room']['replay']} HTTP/1.0\r\n\r\n".encode()
    hog.begin()
    for _ in range(CROWD):
        await hog.request(head)
        await asyncio.sleep(0.01)
    await asyncio.Future()


async def empty_games(hog: Hog) -> None:
    """Twenty hosts repeat `start` and `move_on`"""

    async def hurry() -> None:
        while True:
            with suppress(ConnectionError):
                host = await hog.socket(command("create", game="mafia", name="hog", bots=3))
                await host.until("seated")
                while True:
                    await host.ask(command("start"))
                    while not host.told["board"]["outcome"]:
                        await move_on(host)

    hog.begin()
    await asyncio.gather(*(hurry() for _ in range(20)))


async def bot_rooms(hog: Hog) -> None:
    """400 rooms of 19 bots deal again, half of them each second and half every four"""

    async def deal_again(host: HogSocket, seconds: float) -> None:
        await asyncio.sleep(random())
        while True:
            host.send(command("end"), command("start"))
            await asyncio.sleep(seconds)

    create = command("create", game="mafia", name="hog", bots=19)
    hosts = await at_most(50, (hog.socket(create, command("start")) for _ in range(400)))
    for host in hosts:
        await host.until("seated")
        host.attentive = False
    hog.begin()
    await asyncio.gather(*(deal_again(host, choice((1, 4))) for host in hosts))


async def full_rooms(hog: Hog) -> None:
    """Room after room is filled with chat and left, and the earlier ones are opened again"""
    hosts: list[HogSocket] = []
    hog.begin()
    while True:
        seats = await hog.table(10, lines=190)
        hosts.append(seats[0])
        for socket in seats + [await hog.resume(choice(hosts)) for _ in range(20)]:
            socket.transport.close()


async def qr_codes(hog: Hog) -> None:
    """Fifty sockets at a time ask for QR codes, over HTTP and with `move_device`"""

    async def draw(seat: HogSocket) -> None:
        for number in count():
            with suppress(ConnectionError):
                await get(hog.port, f"/qr/{seat.seated['room']}{number}.svg", hog.address)
            with suppress(ConnectionError):
                await (await hog.resume(seat)).ask(*[command("move_device")] * 4)

    seats = [seat for _ in range(5) for seat in await hog.table(10)]
    hog.begin()
    await asyncio.gather(*map(draw, seats))


async def shitlerd_votes(hog: Hog) -> None:
    """400 shitlerd sockets at 100 tables change their votes without end"""
    voters: list[HogSocket] = []
    for _ in range(100):
        game = (await get(hog.port, "/create", hog.address)).decode()
        seats = {}
        for name in (f"hog{number}" for number in range(5)):
            seats[name] = await hog.socket(command("join", game=game, name=name), path="/socket")
            await seats[name].until("reply")
        seats[name].send(command("start"))
        president = seats.pop((await seats[name].until("president"))["name"])
        president.send(command("pickchancellor", name=next(iter(seats))))
        await president.until("startvote")
        voters += seats.values()
    hog.begin()
    while True:
        for voter in voters:
            voter.attentive = False
            voter.send(command("vote", vote="ja"), command("vote", vote="nein"), times=25)
        await asyncio.sleep(0.5)


async def mafia_arrivals(hog: Hog) -> None:
    """300 sockets at a time arrive on the Mafia port, and leave once they are dealt in"""
    hog.begin()
    while True:
        heads = (upgrade("/", f"Sec-WebSocket-Protocol: hog{n}\r\n") for n in range(300))
        transports = await at_most(50, (hog.request(head, hog.mafia_port) for head in heads))
        await asyncio.sleep(0.3)
        for transport in transports:
            transport.abort()


HABITS: list[Callable[[Hog], Awaitable[None]]] = [
    deals,
    setups,
    deaf_crowd,
    rejoins,
    changed_votes,
    unread_replays,
    empty_games,
    bot_rooms,
    full_rooms,
    qr_codes,
    shitlerd_votes,
    mafia_arrivals,
]
