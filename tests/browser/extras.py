"""Players without a browser, who fill a table and answer at once."""

import json
from contextlib import suppress
from random import Random
from threading import Thread

from websockets import ConnectionClosed


class Extra:
    def __init__(self, socket, room, name, spared):
        """It never chooses a seat in `spared`, so that a test's own player stays in the game."""
        self.socket, self.chance, self.spared = socket, Random(name), spared
        self.send("join", room=room, name=name)
        assert json.loads(self.socket.recv(30))["type"] == "seated"
        Thread(target=self._play, daemon=True).start()

    def send(self, type, **fields):
        self.socket.send(json.dumps({"type": type, **fields}))

    def _play(self):
        state, answered = {}, None
        with suppress(ConnectionClosed):
            for frame in self.socket:
                message = json.loads(frame)
                state = {**({} if message.get("reset") else state), **message}
                if not state.get("prompt", {}).get("awaited") or state["room"]["paused"]:
                    answered = None
                    continue
                made = [choice["action"] for choice in state["secrets"].get("choices", ())]
                if (turn := (state["board"]["step"], made)) != answered:
                    answered = turn
                    self.send("act", step=turn[0], move=self._pick(state, made))

    def _pick(self, state, made):
        due = set(state["secrets"].get("tonight", ())) - set(made)
        moves = state["prompt"]["moves"]
        if state["board"]["phase"] == "vote":
            return moves[self.chance.random() < 0.2]
        if state["board"]["phase"] != "last_shot":
            moves = [move for move in moves if move["type"] != "act" or move["action"] in due]
        kind = [m for m in moves if m.get("target") not in self.spared or m["type"] == "nominate"]
        return self.chance.choice(kind or moves)
