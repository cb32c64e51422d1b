"""Players who lean on one habit: fascists who hope to fool `bayes`, liberals who hope to read it.

The arena takes them too: `--team fascist=tests.secret_hitler.opponents:Sleeper`.
"""

from collections import Counter

from turncoat.bots.secret_hitler import BayesBot, SelfishBot
from turncoat.bots.secret_hitler.history import read
from turncoat.games.secret_hitler import moves


def keep(policy, hand):
    return moves.Discard(next((i for i, card in enumerate(hand) if card != policy), 0))


class Saboteur(BayesBot):
    """Buries every liberal policy, and pleads a bad draw."""

    def wants(self, turn):
        return "fascist"

    def story(self, seen):
        """The liberal policies that it claims as president, and as chancellor."""
        return (seen.passed, seen.passed) if seen.enacted == "liberal" else (0, 0)

    def move(self, turn):
        if isinstance(turn.moves[0], moves.Discard):
            return keep(self.wants(turn), turn.view.secrets.hand)
        return super().move(turn)

    def claim(self, turn):
        first = turn.claims[0]
        if not isinstance(first, moves.ClaimHand):
            return super().claim(turn)
        drew, got = self.story(read(turn.log)[1][first.round - 1])
        return turn.claims[drew if len(first.cards) == 3 else got]


class Framer(Saboteur):
    """Buries liberal policies as president, and blames the chancellor."""

    def wants(self, turn):
        return "fascist" if turn.seat == turn.view.board.president else "liberal"

    def story(self, seen):
        return max(seen.passed, 1), seen.passed


class Sleeper(Saboteur):
    """Passes liberal policies until the next one would lose, or a fascist one win."""

    def wants(self, turn):
        board = turn.view.board
        return "fascist" if board.liberal == 4 or board.fascist == 5 else "liberal"


class Mute(BayesBot):
    """Never claims, so that it is never caught in a lie."""

    def claim(self, turn):
        return None


class Smearer(BayesBot):
    """Calls every liberal whom it investigates a fascist, and vouches for its friends."""

    def claim(self, turn):
        if not isinstance(turn.claims[0], moves.ClaimParty):
            return super().claim(turn)
        truth = turn.view.secrets.findings[-1].party
        return next(claim for claim in turn.claims if claim.party != truth)


class Bloc(BayesBot):
    """Votes for every government with a known fascist in it, and against all others."""

    def move(self, turn):
        board, known = turn.view.board, turn.view.secrets.known
        if board.phase != "vote":
            return super().move(turn)
        roles = {known[board.president], known[board.chancellor]}
        return moves.Vote(bool(roles & {"fascist", "hitler"}))


class Reader(SelfishBot):
    """A liberal who shuns and shoots whoever shows one tell most, and ignores all else."""

    def __init__(self, rng=None, claims=False):
        super().__init__(rng)
        self.witness = BayesBot(self.rng) if claims else None

    def claim(self, turn):
        return self.witness and self.witness.claim(turn)

    def tell(self, round):
        """The seats that look like fascists in this round."""
        raise NotImplementedError

    def move(self, turn):
        board, first = turn.view.board, turn.moves[0]
        marks = Counter(seat for round in read(turn.log)[0] for seat in self.tell(round))
        marks[turn.seat] = 0
        if isinstance(first, moves.Vote):
            liberals = board.options.lineup(len(turn.names))["liberal"]
            tolerated = sorted(marks[seat] for seat in range(len(turn.names)))[liberals - 1]
            clean = max(marks[board.president], marks[board.chancellor]) <= tolerated
            return moves.Vote(clean or board.tracker == 2)
        if isinstance(first, moves.Choice):
            pick = max if isinstance(first, moves.Execute | moves.Investigate) else min
            return pick(turn.moves, key=lambda move: marks[move.target] + self.rng.random())
        return super().move(turn)


class PolicyReader(Reader):
    """Blames both members of a government that enacts a fascist policy."""

    def tell(self, round):
        return [round.president, round.chancellor] if round.enacted == "fascist" else []


class ExcuseReader(Reader):
    """Blames a president who claims three fascist policies."""

    def tell(self, round):
        return [round.president] if round.drawn_claim == 0 else []


class BlameReader(Reader):
    """Blames a president who says that the chancellor buried a liberal policy."""

    def tell(self, round):
        return [round.president] if round.enacted == "fascist" and round.drawn_claim else []


class BallotReader(Reader):
    """Blames whoever votes with the minority."""

    def tell(self, round):
        minority = round.ballots.count(True) <= round.ballots.count(False)
        return [seat for seat, ballot in enumerate(round.ballots) if ballot == minority]


class SupportReader(Reader):
    """Blames whoever voted for a government that enacted a fascist policy."""

    def tell(self, round):
        backers = [seat for seat, ballot in enumerate(round.ballots) if ballot]
        return backers if round.enacted == "fascist" else []


FOOLERS = [Saboteur, Framer, Sleeper, Mute, Smearer, Bloc]
READERS = [PolicyReader, ExcuseReader, BlameReader, BallotReader, SupportReader]
