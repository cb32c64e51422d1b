"""Whatever fails during play, no move that anyone saw is lost and no room has two histories."""

import asyncio
import signal
from urllib.error import HTTPError

import pytest

from tests.cluster.cluster import Node
from tests.cluster.witnesses import Evening, NativeWitness, until
from tests.support.commands import scrape


async def test_games_are_played_across_three_nodes(cluster):
    async with Evening(cluster, cluster.nodes[0], cluster.nodes) as evening:
        await evening.finish()

        assert evening.nobody_reconnected()


async def test_players_keep_their_sockets_when_the_owner_is_killed(cluster):
    owner, *relays = cluster.nodes
    async with Evening(cluster, owner, relays) as evening:
        owner.kill()
        await evening.finish()

        assert evening.nobody_reconnected()


async def test_the_players_of_a_relay_that_is_killed_come_back_at_other_nodes(cluster):
    owner, relay, _ = cluster.nodes
    async with Evening(cluster, owner, cluster.nodes) as evening:
        relay.kill()
        await evening.finish()

        assert not evening.nobody_reconnected()
        assert cluster.owner(evening.tables[0].room) is owner


async def test_an_owner_that_was_frozen_past_its_lease_adds_nothing_to_its_rooms(cluster):
    owner = cluster.nodes[0]
    async with Evening(cluster, owner, cluster.nodes) as evening:
        owner.process.send_signal(signal.SIGSTOP)
        try:
            await until(lambda: cluster.owner(evening.tables[0].room) not in (owner, None))
        finally:
            owner.process.send_signal(signal.SIGCONT)
        await evening.finish()

        assert evening.nobody_reconnected()
    assert "has lost its lease" in owner.log()
    assert cluster.owner(owner.get("/create")) is owner


async def test_an_owner_that_is_cut_off_from_the_database_still_relays(cluster, tmp_path):
    cluster.sql("CREATE ROLE islander SUPERUSER LOGIN")
    with Node(tmp_path, cluster.database.replace("turncoat@", "islander@")) as owner:
        async with Evening(cluster, owner, [owner, *cluster.nodes]) as evening:
            cluster.sql("""ALTER ROLE islander NOLOGIN;
                SELECT pg_terminate_backend(pid) FROM pg_stat_activity
                WHERE usename = 'islander'""")
            await evening.finish()

            assert evening.nobody_reconnected()
        with pytest.raises(HTTPError, match="503"):
            owner.get("/healthz")


async def test_play_pauses_and_says_so_while_the_database_is_away(cluster):
    owner = cluster.nodes[0]
    async with Evening(cluster, owner, cluster.nodes) as evening:
        cluster.postgres.crash()
        try:
            native = [seat for seat in evening.seats if isinstance(seat, NativeWitness)]
            await until(lambda: all(s.sockets[0][-1] == {"type": "stalled"} for s in native))
            moves = evening.load.moves
            await until(
                lambda: all(scrape(n.metrics_port)["turncoat_stalled"] for n in cluster.nodes)
            )
            assert evening.load.moves == moves
            with pytest.raises(HTTPError, match="503"):
                owner.get("/healthz")
        finally:
            cluster.postgres.start()
        await evening.finish()

        assert evening.nobody_reconnected()


async def test_a_node_that_drains_ends_its_lease_and_loses_no_message(cluster):
    owner, *relays = cluster.nodes
    async with Evening(cluster, owner, relays) as evening:
        assert await asyncio.to_thread(owner.stop) == 0
        assert cluster.sql(f"SELECT count(*) FROM leases WHERE port = {owner.node_port}") == "0"
        await evening.finish()

        assert evening.nobody_reconnected()


async def test_a_rolling_restart_of_every_node_ends_no_game(cluster):
    async with Evening(cluster, cluster.nodes[0], cluster.nodes) as evening:
        for node in cluster.nodes:
            await evening.play_a_little()
            assert node.stop() == 0
            node.start()
        await evening.finish()


async def test_a_lease_that_is_ended_behind_a_nodes_back_costs_no_move(cluster):
    async with Evening(cluster, cluster.nodes[0], cluster.nodes) as evening:
        for _ in range(3):
            cluster.sql("DELETE FROM leases")
            await evening.play_a_little()
        await evening.finish()

        assert evening.nobody_reconnected()
