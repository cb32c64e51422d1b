"""A node that may have lost its rooms sends nothing of them, even with nothing to commit."""

import asyncio
from unittest.mock import Mock

import pytest

from turncoat.server.cluster.ownership import LeasedOwnership
from turncoat.server.live.outbox import Outbox
from turncoat.storage.postgres.store import PostgresStore


@pytest.fixture
async def store(database):
    store = await PostgresStore.open(database)
    await store.lease.take("127.0.0.1", 1)
    yield store
    await store.close()


async def test_frames_are_held_for_as_long_as_the_lease_is_in_doubt(store):
    outbox, sent = Outbox(store, LeasedOwnership(store.lease), lambda *_: None, lambda _: None), []
    running = asyncio.create_task(outbox.run())
    store.lease.until = 0

    outbox.hold_for(Mock(held=b"catch-up", deliver=sent.append))
    await asyncio.sleep(0.1)
    assert sent == []

    await store.lease.renew()
    await outbox.flushed()
    assert sent == [b"catch-up"]
    running.cancel()
