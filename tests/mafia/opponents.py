"""Players who go by habit and weigh nothing, and how well `bayes` reads a table of them.

The habits are guesses at how people play, not measurements. For a long series:
python -m tests.mafia.opponents GAMES
"""

import sys
from collections import defaultdict
from dataclasses import dataclass, field
from math import log
from random import Random
from statistics import fmean

from turncoat import Match, beliefs, bot_for, play
from turncoat.bots.mafia import BayesBot, SelfishBot, stories
from turncoat.bots.mafia.mind import Mind
from turncoat.games.mafia.moves import ClaimResult, ClaimRole, Vote
from turncoat.games.mafia.phrases import PHRASES
from turncoat.games.speech import Phrase, spoken


class Casual(SelfishBot):
    """Each player's own habits are spread around these."""

    herd = 2.0  # What each vote so far adds to the odds of joining it.
    credulity = 6.0  # The odds of voting for someone whom a claimant calls mafia.
    betrayal = 0.3  # A mafioso's odds of voting for a teammate.
    bloc = 2.0  # And for a teammate's choice.
    candour = 0.5  # That a role's holder claims it on a given day.
    bluff = 0.15  # That a mafioso claims a role on a given day.
    fib = 0.01  # That a citizen does.
    smear = 0.4  # That a made-up result is "mafia".

    def __init__(self, rng):
        super().__init__(rng)
        self.temper = rng.randbytes(16)
        for habit in ("herd", "credulity", "betrayal", "bloc", "candour", "bluff", "fib", "smear"):
            setattr(self, habit, getattr(self, habit) * rng.lognormvariate(0, 0.5))

    def odds(self, mind, seat):
        voters = {vote.voter for vote in mind.board.votes if vote.target == seat}
        odds = 1 + self.herd * len(voters)
        if any(finding.target == seat and finding.mafia for finding in mind.record.findings):
            odds *= self.credulity
        if mind.plotting:
            odds *= self.betrayal if seat in mind.team else self.bloc if voters & mind.team else 1
        elif seat in mind.team:
            odds *= 0.01
        return odds * {None: 1, True: 30, False: 0.05}[stories.detected(mind).get(seat)]

    def choose(self, mind, seats):
        return self.rng.choices(seats, [self.odds(mind, seat) for seat in seats])[0]

    def move(self, turn):
        mind = Mind(turn, self.temper)
        seats = [seat for seat in mind.others if Vote(seat) in turn.moves]
        return Vote(self.choose(mind, seats)) if seats else super().move(turn)

    def claim(self, turn):
        mind = Mind(turn, self.temper)
        claim = self.story(mind) if turn.claims else None
        return claim if claim in turn.claims else None

    def story(self, mind):
        standing = mind.claimed.get(mind.seat)
        if standing is None:
            if mind.plotting or mind.role == "citizen":
                roles = [role for role, side in mind.board.sides.items() if side == "town"]
                role = "detective" if mind.whim("role") < 0.6 else min(roles, key=mind.whim)
                chance = self.bluff * (1 + 2 * bool(mind.accusers)) if mind.plotting else self.fib
            else:
                role, chance = mind.role, self.candour * (1 + bool(mind.impostors))
            return ClaimRole(role) if mind.whim("claim") < chance else None
        if standing != "detective" or mind.role == "detective":
            return stories.true_result(mind)
        told = {finding.target for finding in mind.findings(mind.seat)}
        seats = [seat for seat in mind.others if seat not in told]
        if len(told) >= len(mind.record.nights) or not seats:
            return None
        seat = self.rng.choice(seats)
        smear = self.smear * (min(self.betrayal, 2) if seat in mind.team else 1)
        return ClaimResult(seat, self.rng.random() < smear)

    def speak(self, turn):
        mind = Mind(turn, self.temper)
        if mind.board.phase != "discussion" or mind.seat not in mind.board.living:
            return None
        suspicion = Phrase("mafia.suspect", (self.choose(mind, mind.others),))
        return spoken(PHRASES, suspicion, turn.names) if self.rng.random() < 0.3 else None


class Bloc(Casual):
    betrayal, bloc = 0.02, 30.0


class Traitors(Casual):
    betrayal, bloc = 3.0, 0.5


class Bluffers(Casual):
    bluff, smear = 0.6, 0.7


class Fibbers(Casual):
    fib = 0.12


class Sheep(Casual):
    herd, credulity, candour, bluff = 30.0, 1.0, 0.15, 0.04


KINDS = (BayesBot, Casual, Bloc, Traitors, Bluffers, Fibbers, Sheep, SelfishBot)
KINDS += (bot_for("mafia", "random"),)
TABLES = (("classic", 7), ("balanced", 7), ("village", 9), ("classic", 5), ("balanced", 10))


@dataclass
class Readings:
    """A townsperson's beliefs about the other living, as each open ballot starts."""

    losses: list[float] = field(default_factory=list)
    blind_losses: list[float] = field(default_factory=list)  # Knowing only how many are left.
    sure: dict[str, list[bool]] = field(default_factory=lambda: defaultdict(list))

    def take(self, match, seat):
        believed = beliefs(match.turn(seat))
        sides = {other: match.side(other) for other in match.game.living if other != seat}
        for other, side in sides.items():
            self.losses.append(-log(max(believed[other][side], 1e-6)))
            self.blind_losses.append(-log([*sides.values()].count(side) / len(sides)))
            for guess, chance in believed[other].items():
                if chance > 0.9:
                    self.sure[guess].append(guess == side)

    def __str__(self):
        sure = [f"{side} {fmean(it or [0]):.1%} of {len(it)}" for side, it in self.sure.items()]
        loss = f"log loss {fmean(self.losses):.3f}, blind {fmean(self.blind_losses):.3f}"
        return f"{loss}; right when over 90% sure: {', '.join(sure)}"


def read_game(kind, seed, readings):
    preset, players = TABLES[seed % len(TABLES)]
    match, rng, steps = Match("mafia", players, seed=seed, preset=preset), Random(seed), set()

    def look(_):
        game = match.game
        town = [seat for seat in game.living if match.side(seat) == "town"]
        if game.phase == "open_ballot" and game.step not in steps and town:
            steps.add(game.step)
            readings.take(match, rng.choice(town))

    play(match, [kind(Random(f"{seed}/{seat}")) for seat in match.seats], on_ask=look)


def read_games(kind, seeds):
    readings = Readings()
    for seed in seeds:
        read_game(kind, seed, readings)
    return readings


if __name__ == "__main__":
    first = int(sys.argv[2]) if sys.argv[2:] else 0
    for kind in KINDS:
        print(f"{kind.__name__:10}", read_games(kind, range(first, first + int(sys.argv[1]))))
