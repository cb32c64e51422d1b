"""Connections from many addresses, since the server limits what each one may do."""

import asyncio
import resource
from collections.abc import Awaitable, Iterable
from ipaddress import ip_network
from itertools import count
from random import randrange
from typing import TypeVar

T = TypeVar("T")
HOST = "127.0.0.1"
SOURCES = ip_network("127.128.0.0/9")
_taken = count(randrange(SOURCES.num_addresses))


def new_address() -> str:
    return str(SOURCES[1 + next(_taken) % (SOURCES.num_addresses - 2)])


def allow_many_sockets() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


async def get(port: int, path: str, address: str = HOST, *, gzip: bool = False) -> bytes:
    """The body as it was sent. An HTTP library would cost the load more than the server pays."""
    reader, writer = await asyncio.open_connection(HOST, port, local_addr=(address, 0))
    encoding = "gzip" if gzip else "identity"
    request = f"GET {path} HTTP/1.0\r\nHost: {HOST}:{port}\r\nAccept-Encoding: {encoding}\r\n\r\n"
    writer.write(request.encode())
    try:
        head, _, body = (await reader.read()).partition(b"\r\n\r\n")
    finally:
        writer.close()
    if head.split()[1:2] != [b"200"]:
        raise ConnectionError(f"GET {path}: {head[:40]!r}")
    return body


async def at_most(width: int, jobs: Iterable[Awaitable[T]]) -> list[T]:
    """Run the jobs, only so many at a time. Results are in the order in which they came."""
    pending = iter(jobs)

    async def work() -> None:
        for job in pending:
            results.append(await job)

    results: list[T] = []
    await asyncio.gather(*(work() for _ in range(width)))
    return results
