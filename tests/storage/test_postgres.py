"""Leases, and the schema."""

import asyncio
import re
import subprocess
from pathlib import Path

import pytest

from tests.storage.test_store import write
from tests.support.postgres import program
from turncoat.storage.postgres import lease, schema
from turncoat.storage.postgres.store import PostgresStore
from turncoat.storage.store import LeaseLost, Replay, Stored, StoreError

FORMATS = sorted(Path(__file__).with_name("fixtures").glob("postgres-format-*.sql"))


@pytest.fixture
async def node(database, monkeypatch):
    """Opens a store and takes a lease."""
    monkeypatch.setattr(lease, "GRACE", 0)
    stores = []

    async def node():
        stores.append(store := await PostgresStore.open(database))
        await store.lease.take("127.0.0.1", len(stores))
        return store

    yield node
    for store in stores:
        await store.close()


async def expire(*stores):
    epochs = [store.lease.holder.epoch for store in stores]
    statement = "UPDATE leases SET expires = now() - interval '1 minute' WHERE epoch = ANY($1)"
    await stores[0].reads.rows(statement, epochs)


async def revoke(victim, by):
    await expire(victim)
    while victim.lease.holder.epoch in await by.lease.renew():
        pass


async def test_a_room_stays_with_its_maker_while_the_lease_lasts(node):
    maker, other = await node(), await node()
    await maker.commit([write()], [])
    await other.lease.renew()

    assert await other.lease.claim("otter") == maker.lease.holder
    assert await other.lease.claim("heron") is None


async def test_nothing_is_written_under_a_lease_that_has_ended(node):
    old, new = await node(), await node()
    await old.commit([write(chunk=b"seen")], [])
    await revoke(old, by=new)

    with pytest.raises(LeaseLost):
        await old.commit([write(revision=2, chunk=b"late"), write("heron")], [Replay("r", 9, b"")])

    assert await new.lease.claim("otter") == new.lease.holder
    assert (await new.load("otter")).chunks == [b"seen"]
    assert (await new.load("heron"), await new.replay("r")) == (None, None)


async def test_a_node_with_a_lease_cannot_write_to_anothers_room(node):
    owner, other = await node(), await node()
    await owner.commit([write(chunk=b"kept")], [])

    with pytest.raises(LeaseLost):
        await other.commit([write(revision=2, chunk=b"stray", afresh=True)], [])

    assert await owner.load("otter") == Stored(1, 100, b"snapshot 1", [b"kept"])


async def test_a_history_never_gets_a_gap_as_after_going_back_to_an_old_backup(node):
    store = await node()
    await store.commit([write(chunk=b"a")], [])

    with pytest.raises(LeaseLost):
        await store.commit([write(revision=3, chunk=b"c")], [])

    assert (await store.load("otter")).chunks == [b"a"]


async def test_nodes_that_claim_together_agree_on_one_owner_for_each_room(node):
    old, *heirs = [await node() for _ in range(5)]
    keys = [f"room{number}" for number in range(200)]
    await old.commit([write(key) for key in keys], [])
    await old.lease.end()

    verdicts = await asyncio.gather(*(asyncio.gather(*map(h.lease.claim, keys)) for h in heirs))

    assert all(verdict == verdicts[0] for verdict in verdicts)
    assert set(verdicts[0]) <= {heir.lease.holder for heir in heirs}


async def test_leases_that_ran_out_together_are_renewed_and_not_revoked(node):
    one, other = await node(), await node()
    await expire(one, other)

    await one.lease.renew()
    await other.lease.renew()

    assert not (one.lease.lost or other.lease.lost)


async def test_a_lease_is_in_doubt_before_it_can_have_expired(node, monkeypatch):
    held = (await node()).lease
    latest_expiry = lease.elapsed() + lease.TERM
    monkeypatch.setattr(lease, "elapsed", lambda: latest_expiry - 0.05)
    assert held.in_doubt()

    await held.renew()

    assert held.holds()


async def test_a_purge_leaves_another_nodes_rooms_to_that_node(node):
    owner, other = await node(), await node()
    await owner.commit([write(chunk=b"a")], [])

    await other.purge(200)
    assert await other.load("otter") is not None

    await owner.lease.end()
    await other.purge(200)
    assert await other.load("otter") is None
    assert await other.reads.rows("TABLE chapters") == []


async def test_commits_are_flushed_whatever_the_databases_default(postgres, database, node):
    name = database.rpartition("/")[2]
    postgres.sql(database, f"ALTER DATABASE {name} SET synchronous_commit = off")

    assert (await (await node()).writes.rows("SHOW synchronous_commit"))[0][0] == "on"


async def test_nodes_that_start_together_make_and_migrate_the_schema_once(node, monkeypatch):
    await asyncio.gather(*(node() for _ in range(6)))
    steps = [*schema.STEPS, "ALTER TABLE rooms ADD COLUMN added integer"]
    monkeypatch.setattr(schema, "STEPS", steps)
    monkeypatch.setattr(schema, "FORMAT", len(steps))

    store, *_ = await asyncio.gather(*(node() for _ in range(6)))

    assert len(await store.reads.rows("TABLE formats")) == len(steps)


async def test_a_database_of_a_newer_format_is_refused(node):
    await (await node()).reads.rows("INSERT INTO formats VALUES (99)")

    with pytest.raises(StoreError, match=r"newer Turncoat \(format 99"):
        await node()


def dumped_schema(database):
    dump = subprocess.check_output([program("pg_dump"), "--schema-only", database], text=True)
    return re.sub(r"(?m)^\\.*", "", dump)  # Without the lines that hold a random key.


def test_every_format_has_a_fixture():
    assert len(FORMATS) == schema.FORMAT


@pytest.mark.parametrize("dump", FORMATS, ids=lambda path: path.stem)
async def test_a_database_of_any_format_comes_up_to_date(postgres, database, node, dump):
    postgres.sql(database, dump.read_text())
    await PostgresStore.open(fresh := postgres.new_database())

    store = await node()
    await store.lease.claim("otter")
    await store.commit([write(revision=3, chunk=b"c")], [])

    assert await store.load("otter") == Stored(3, 100, b"snapshot 3", [b"a", b"b", b"c"])
    assert await store.replay("id") == Replay("id", 100, b"{}")
    assert dumped_schema(database) == dumped_schema(fresh)
