"""RoomRecord a data folder of the current format, and what its players last saw.

Run `python -m tests.storage.make_format` once for each new format. Never rewrite an old one.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import sample
from tempfile import TemporaryDirectory

from tests.support.clients import MafiaLines, Native, shitlerd_table
from tests.support.server import Server
from turncoat.storage.sqlite.store import FILE, FORMAT

FORMATS = Path(__file__).parent / "fixtures"
ROLES = ["mafia", "godfather", "framer", "doctor", "tracker", "hunter", "mayor", "serial_killer"]


def hosted(server, game, people, phases, **changes):
    clients = [Native(server) for _ in range(people)]
    clients[0].ask("create", game=game, name="Zoë", setup={"changes": changes})
    for number, client in enumerate(clients[1:], 1):
        client.ask("join", room=clients[0].room["name"], name=f"玩家 {number}")
    clients[0].ask("say", text="before the deal")
    assert not phases or clients[0].ask("start") is None
    step = 0
    while phases and clients[0].board["step"] < phases and not clients[0].board["outcome"]:
        for client in clients:
            client.wait_for(lambda c, step=step: c.board and c.board["step"] >= step)
            prompt = client.prompt
            for move in prompt["claims"][:1] + sample(prompt["moves"], prompt["awaited"]):
                client.ask("act", step=client.board["step"], move=move)
            step = client.board["step"]
    seen = []
    for client in clients:
        client.ask("ping")
        parts = {part: getattr(client, part) for part in ("board", "secrets", "log", "chat")}
        seen.append({"room": client.room["name"], "token": client.token, "saw": parts})
    return seen, clients[0].room["replay"]


def record(server):
    tables = [
        hosted(server, "mafia", 2, 0),
        hosted(server, "secret-hitler", 7, 14, veto_threshold=2),
        hosted(server, "mafia", 11, 6, roles=dict.fromkeys(ROLES, 1), ties="runoff"),
        hosted(server, "secret-hitler", 5, 1000),
        hosted(server, "mafia", 5, 1000),
    ]
    game, old = shitlerd_table(server)
    old[0].do("start")
    lines = [MafiaLines(server, f"seat{number}") for number in range(6)]
    return {
        "hosted": [seats for seats, _ in tables],
        "replays": {
            id: json.loads(server.get(f"/api/replays/{id}.json")) for _, id in tables if id
        },
        "shitlerd": [[game, c.name, c.token, c.until("start")["role"]] for c in old],
        "mafia_lines": [[c.name, c.cookie, c.until("#TYPE")] for c in lines],
    }


def main():
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        seen = record(server)
        server.kill()
        with closing(sqlite3.connect(server.data / FILE)) as db:
            dump = [*db.iterdump(), f"PRAGMA user_version = {FORMAT};\n"]
    (FORMATS / f"sqlite-format-{FORMAT}.sql").open("x").write("\n".join(dump))
    (FORMATS / f"sqlite-format-{FORMAT}.json").open("x").write(json.dumps(seen) + "\n")


if __name__ == "__main__":
    main()
