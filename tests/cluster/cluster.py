"""Real nodes on one database."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from tests.support.server import Server, free_port
from turncoat.games.catalogue import GAMES
from turncoat.rooms import snapshot
from turncoat.rooms.names import room_key
from turncoat.storage.postgres.connection import PgConnection
from turncoat.storage.postgres.store import LOAD


class Node(Server):
    def __init__(self, folder, database, *arguments):
        self.node_port, self.metrics_port = free_port(), free_port()
        ports = "--node-address", f"127.0.0.1:{self.node_port}", "--metrics-port", self.metrics_port
        super().__init__(folder, "--database", database, *ports, *arguments)


class Cluster:
    def __init__(self, postgres, folder, *arguments):
        self.postgres, self.database = postgres, postgres.new_database()
        self.nodes = [Node(folder, self.database, *arguments) for _ in range(3)]

    def revive(self):
        """Start, all at once, whichever nodes are not running."""
        down = [node for node in self.nodes if not node.process or node.process.poll() is not None]
        with ThreadPoolExecutor() as threads:
            list(threads.map(Node.start, down))

    def sql(self, script):
        return self.postgres.sql(self.database, f"SET search_path = turncoat; {script}")

    def owner(self, room):
        query = f"SELECT port FROM rooms JOIN leases USING (epoch) WHERE key = '{room_key(room)}'"
        port = self.sql(query)
        return next((node for node in self.nodes if str(node.node_port) == port), None)

    async def stored(self, room):
        with closing(PgConnection(self.database)) as connection:
            [(_, _, outline, chunks)] = await connection.rows(LOAD, room_key(room))
        return snapshot.restore(outline, chunks, GAMES, os.urandom)

    def __enter__(self):
        self.revive()
        return self

    def __exit__(self, *_):
        for node in self.nodes:
            node.kill()
