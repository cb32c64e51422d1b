"""What every store does."""

from turncoat.storage.store import Replay, Stored, Write


def write(key="otter", revision=1, chunk=None, afresh=False, expires=100):
    return Write(key, revision, expires, f"snapshot {revision}".encode(), chunk, afresh)


async def test_a_room_that_was_never_stored_is_not_found(store):
    assert await store.load("otter") is None


async def test_the_last_snapshot_comes_back_with_every_chapter_in_order(store):
    for revision, chunk in enumerate([b"a", None, b"b", b"c"], 1):
        await store.commit([write(revision=revision, chunk=chunk)], [])

    assert await store.load("otter") == Stored(4, 100, b"snapshot 4", [b"a", b"b", b"c"])


async def test_a_history_that_starts_afresh_drops_the_earlier_chapters(store):
    await store.commit([write(chunk=b"old"), write("heron", chunk=b"kept")], [])
    await store.commit([write(revision=2, chunk=b"new", afresh=True)], [])
    assert (await store.load("otter")).chunks == [b"new"]

    await store.commit([write(revision=3, afresh=True)], [])
    assert (await store.load("otter")).chunks == []
    assert (await store.load("heron")).chunks == [b"kept"]


async def test_a_commit_can_be_tried_again(store):
    for _ in range(2):
        await store.commit([write(chunk=b"once")], [Replay("id", 100, b"{}")])

    assert (await store.load("otter")).chunks == [b"once"]


async def test_a_large_batch_keeps_its_rooms_apart(store):
    keys = [f"room{number}" for number in range(2500)]
    for revision in (1, 2):
        await store.commit([write(key, revision, f"{key}/{revision}".encode()) for key in keys], [])

    for key in keys[::249]:
        assert (await store.load(key)).chunks == [f"{key}/1".encode(), f"{key}/2".encode()]


async def test_a_store_knows_when_its_last_room_expires(store):
    assert await store.last_expiry() is None

    await store.commit([write("late", expires=9), write("early", expires=4)], [])

    assert await store.last_expiry() == 9


async def test_a_purge_deletes_only_what_has_expired(store):
    writes = [write(f"room{number}", chunk=b"a", expires=number) for number in range(500)]
    replays = [Replay(f"id{number}", number, b"{}") for number in range(500)]
    await store.commit(writes, replays)

    await store.purge(450)

    assert [await store.load(f"room{n}") is None for n in (0, 450, 451)] == [True, True, False]
    assert [await store.replay(f"id{n}") for n in (0, 450, 451)] == [None, None, replays[451]]
