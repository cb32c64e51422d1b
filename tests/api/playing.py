"""Bots and games for the tests of the API."""

import os
import random
import threading
from random import Random

from turncoat import Bot, Match, Speech, play
from turncoat.bots.bot import RandomBot
from turncoat.games.secret_hitler.moves import Execute

HITLER = {"roles": ["liberal", "liberal", "liberal", "fascist", "hitler"], "president": 0}
MAFIA_ROLES = {"mafia": 2, "detective": 1}
MAFIA = {"roles": ["mafia", "mafia", "detective", "citizen", "citizen", "citizen"]}


def mafia_night():
    match = Match("mafia", 6, seed=0, preset="classic", roles=MAFIA_ROLES, deal=MAFIA)
    match.move_on()
    return match


def played(game, seed=0, players=7, kind=None, **setup):
    match = Match(game, players, seed=seed, **setup)
    play(match, [(kind or Chatty)(Random(f"{seed}/{seat}")) for seat in match.seats])
    return match


class Chatty(RandomBot):
    def claim(self, turn):
        return self.rng.choice(turn.claims) if self.rng.random() < 0.3 else None

    def speak(self, turn):
        return Speech(f"{turn.view.board.phase} {self.rng.random():.4f}", turn.channels[-1])


class Careless(Bot):
    """Draws from the global generator, walks a set and prints."""

    def move(self, turn):
        print("thinking")
        by_name = {repr(move): move for move in turn.moves}
        return by_name[random.choice(list(set(by_name)))]


class Faulty(RandomBot):
    """Plays well for a while, so that its fault falls in a later game."""

    def move(self, turn):
        return self.fault() if self.rng.random() < 0.004 else super().move(turn)


class Raises(Faulty):
    def fault(self):
        raise KeyError("oops")


class Cheats(Faulty):
    def fault(self):
        return Execute(99)


class Hangs(Faulty):
    def fault(self):
        threading.Event().wait()


class Exits(Faulty):
    def fault(self):
        os._exit(1)
