"""Bots for a server's processes to load."""

import os
import threading
import time

from turncoat import Speech
from turncoat.bots.bot import RandomBot


class Greeter(RandomBot):
    def speak(self, turn):
        if not any(said.seat == turn.seat for said in turn.chat):
            return Speech("Hello from a greeter", turn.channels[0])
        return None


class Hangs(RandomBot):
    def move(self, turn):
        print("hanging", os.getpid(), flush=True)
        threading.Event().wait()


class HangsInSeatOne(Hangs):
    def move(self, turn):
        return super().move(turn) if turn.seat == 1 else turn.moves[0]


class Exits(RandomBot):
    def move(self, turn):
        os._exit(1)


class Raises(RandomBot):
    def move(self, turn):
        raise KeyError(f"my role is {turn.view.secrets.role}")


class Cheats(RandomBot):
    def move(self, turn):
        return "win"


class Burns(RandomBot):
    def move(self, turn):
        until = time.process_time() + 0.05
        while time.process_time() < until:
            pass
        return turn.moves[0]


class Spins(RandomBot):
    def move(self, turn):
        while True:
            pass
