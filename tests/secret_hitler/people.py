"""Opponents who play at the rates counted among people, or far from them (see docs/bots.md).

They share no code with `bayes` beyond reading the log. Each draws its own rates around its kind's,
goes by a rough tally of who has done what, and is swayed by a mood that the whole table shares.
The arena takes them too: `--team fascist=tests.secret_hitler.people:Regular`.
"""

from math import exp, log
from random import Random

from turncoat import Bot
from turncoat.bots.secret_hitler.history import read
from turncoat.games.secret_hitler import moves


def logistic(x):
    return 1 / (1 + exp(-x))


class Regular(Bot):
    """Follows the counts. Rates are by role: liberal, fascist, Hitler."""

    spread = 0.7  # Of each player's own rates, in log odds.
    buries_one = (0.01, 0.61, 0.57)  # A president with one liberal policy discards it.
    buries_two = (0.29, 0.58, 0.54)
    buries_passed = (0.01, 0.37, 0.35)
    hides_discard = (0.32, 0.68, 0.76)  # A president who discarded a liberal policy lies.
    fibs = (0.06, 0.28, 0.19)  # Any other president does.
    frames = 0.2  # A president who buried the only liberal policy blames the chancellor.
    smears = (0.02, 0.58, 0.57)
    shields = (0.001, 0.85, 0.96)
    partisan = 1.0  # How far fascists' ballots and picks favour their side, against people's.
    claims = True

    def __init__(self, rng=None):
        super().__init__(rng)
        self.boldness, self.deceit, self.goodwill = (self.rng.gauss(0, self.spread) for _ in "123")

    def does(self, rates, turn, bias):
        rate = rates[("liberal", "fascist", "hitler").index(turn.view.secrets.role)]
        return self.rng.random() < logistic(log(rate / (1 - rate)) + bias)

    def grudges(self, turn):
        """Above zero for the seats that look like fascists."""
        marks = [0.0] * len(turn.names)
        for round in read(turn.log)[1]:
            if round.enacted:
                for seat in (round.president, round.chancellor):
                    marks[seat] += 0.35 if round.enacted == "fascist" else -0.25
            for pair in round.quarrels:
                for seat in pair:
                    marks[seat] += 2.5 if turn.seat in pair else 0.6
            if round.party == "liberal":
                marks[round.target] -= 2
        marks[turn.seat] = -1
        return marks

    def move(self, turn):
        first = turn.moves[0]
        if isinstance(first, moves.Vote):
            return moves.Vote(self.votes_ja(turn))
        if isinstance(first, moves.Discard):
            return self.discard(turn)
        if isinstance(first, moves.AnswerVeto):
            wanted = read(turn.log)[1][-1].passed == 0
            return moves.AnswerVeto(wanted == (turn.view.secrets.party == "liberal"))
        marks = self.grudges(turn)
        appeal = [exp(self.appeal(turn, move, marks[move.target])) for move in turn.moves]
        return self.rng.choices(turn.moves, appeal)[0]

    def votes_ja(self, turn):
        board, known = turn.view.board, turn.view.secrets.known
        officers, late = (board.president, board.chancellor), board.fascist >= 3
        mood = Random(str((board.round, officers, board.deck, board.liberal))).gauss(0, 2)
        odds = mood + self.goodwill / 2 - 0.5 * late + 2.5 * (board.tracker == 2) - 0.5
        marks = self.grudges(turn)
        odds += 3 * (turn.seat in officers) - (1.0 if late else 0.4) * sum(
            marks[s] for s in officers
        )
        if None not in known:
            friendly = any(known[seat] != "liberal" for seat in officers)
            lean = (0.8 if late else 0.25) * (1 if friendly else -1)
            odds += self.partisan * (1.8 if late and known[board.chancellor] == "hitler" else lean)
        return self.rng.random() < logistic(odds)

    def appeal(self, turn, move, mark):
        secrets, late = turn.view.secrets, turn.view.board.fascist >= 3
        role = secrets.known[move.target]
        if isinstance(move, moves.Execute):
            return mark - {"fascist": 3 * self.partisan, "hitler": 20}.get(role, 0)
        if isinstance(move, moves.Investigate):
            return 0
        if isinstance(move, moves.CallSpecialElection):
            return -mark + self.partisan * (role == "fascist")
        return -0.5 * mark + 0.7 * self.partisan * (late and role == "hitler")

    def discard(self, turn):
        board, hand = turn.view.board, turn.view.secrets.hand
        if moves.AskVeto() in turn.moves and turn.view.secrets.party not in hand:
            return moves.AskVeto()
        if len(set(hand)) == 1:
            return moves.Discard(0)
        two = hand.count("liberal") == 2
        if board.liberal == 4 or board.fascist == 5:
            rates = (0.06, 0.78, 0.88) if two else (0.005, 0.88, 0.96)
            rates = rates if len(hand) == 3 else (0.01, 0.99, 0.99)
        else:
            rates = self.buries_two if two else self.buries_one
            rates = rates if len(hand) == 3 else self.buries_passed
        buries = self.does(rates, turn, self.boldness)
        return moves.Discard(hand.index("liberal" if buries else "fascist"))

    def claim(self, turn):
        if not (self.claims and turn.claims):
            return None
        first = turn.claims[0]
        seen = read(turn.log)[1][first.round - 1]
        if isinstance(first, moves.ClaimPeek):
            return moves.ClaimPeek(first.round, seen.peek)
        if isinstance(first, moves.ClaimParty):
            rates = self.smears if seen.party == "liberal" else self.shields
            lies = self.does(rates, turn, self.deceit)
            return next(claim for claim in turn.claims if (claim.party != seen.party) == lies)
        if len(first.cards) == 3:
            return turn.claims[self.draw_story(turn, seen)]
        if seen.enacted != "liberal":
            owns_up = seen.passed and self.does((0.8, 0.04, 0.02), turn, 0)
            return turn.claims[seen.passed if owns_up else 0]
        fibs = self.does((0.08, 0.1, 0.12), turn, self.deceit)
        return turn.claims[3 - seen.passed if fibs else seen.passed]

    def draw_story(self, turn, seen):
        liberal = turn.view.secrets.party == "liberal"
        if seen.enacted != "liberal" and not liberal:
            blames = self.rng.random() < (self.frames if not seen.passed else 0.4)
            return self.rng.choice([1, 1, 1, 1, 2]) if blames else 0
        if seen.passed < seen.drawn:
            return seen.passed if self.does(self.hides_discard, turn, self.deceit) else seen.drawn
        if seen.enacted == "liberal" and self.does(self.fibs, turn, self.deceit + 0.4):
            return self.rng.choice([seen.drawn + 1, max(seen.drawn - 1, 1), seen.drawn + 1])
        return seen.drawn


class Unrecorded(Regular):
    """The same people, in a recording that has lost their claims."""

    claims = False


class Novice(Regular):
    """A party's first game: liberals slip and misremember, and everyone differs widely."""

    spread = 1.3
    buries_one = (0.04, 0.6, 0.5)
    buries_passed = (0.04, 0.5, 0.4)
    smears = (0.04, 0.5, 0.5)
    shields = (0.03, 0.85, 0.9)


class Zealot(Regular):
    """Fascists bury nearly everything, blame the chancellor, and vote as a bloc."""

    buries_one = (0.01, 0.95, 0.95)
    buries_two = (0.05, 0.95, 0.95)
    buries_passed = (0.01, 0.95, 0.95)
    frames = 0.6
    partisan = 5.0


class Mole(Regular):
    """Fascists pass liberal policies and vote against their friends, until the game is at stake."""

    buries_one = (0.01, 0.1, 0.03)
    buries_two = (0.29, 0.25, 0.25)
    buries_passed = (0.01, 0.05, 0.02)
    frames = 0.03
    smears = (0.02, 0.1, 0.05)
    partisan = -0.5


TABLES = [Regular, Unrecorded, Novice, Zealot, Mole]
