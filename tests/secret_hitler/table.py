"""A table that tests set up and play in the rulebook's words."""

from tests.secret_hitler.harness import check_invariants
from turncoat.games.events import known_to
from turncoat.games.rules import Setup
from turncoat.games.secret_hitler import RULES, Deal
from turncoat.games.secret_hitler.moves import Discard, Nominate, Vote

ADA, BEN, CY, DEE, EVE, FAY, GUS = range(7)


def policies(letters):
    return tuple({"L": "liberal", "F": "fascist"}[letter] for letter in letters.replace(" ", ""))


class Table:
    """Unless told otherwise, Ada presides first and Hitler sits last, after the other fascists."""

    def __init__(
        self, players=7, *, hitler=None, president=ADA, deck="", fascist=0, liberal=0, **changes
    ):
        options = RULES.playable(players, Setup(changes=changes))
        roles = [role for role, count in options.lineup(players).items() for _ in range(count)]
        if hitler is not None:
            roles[hitler], roles[-1] = roles[-1], roles[hitler]
        deal = Deal(roles=tuple(roles), president=president, decks=(policies(deck),))
        self.game, self.events = RULES.start(players, options, deal)
        self.last = list(self.events)
        self.lay_down(fascist=fascist, liberal=liberal)

    def lay_down(self, **counts):
        """Put policies from the bottom of the deck on their tracks."""
        bottom_first = list(reversed(self.game.deck))
        for policy, count in counts.items():
            for _ in range(count):
                bottom_first.remove(policy)
            setattr(self.game, policy, getattr(self.game, policy) + count)
        self.game.deck = tuple(reversed(bottom_first))

    def thin_deck(self, to):
        self.game.discards += self.game.deck[to:]
        self.game.deck = self.game.deck[:to]

    @property
    def board(self):
        return self.game.board()

    @property
    def ending(self):
        return self.game.outcome and (self.game.outcome.winner, self.game.outcome.reason)

    @property
    def targets(self):
        return [move.target for move in self.game.legal_moves(self.board.president)]

    def told(self, seat=None):
        """What the last move told a seat, or a spectator."""
        return known_to(seat, self.last)

    def facts(self, kind, seat=None):
        return [fact for fact in known_to(seat, self.events) if isinstance(fact, kind)]

    def record(self, events):
        self.last = events
        self.events += events
        check_invariants(self.game)

    def play(self, move, seat=None):
        self.record(self.game.apply(self.game.awaited()[0] if seat is None else seat, move))

    def move_on(self):
        self.record(self.game.move_on())

    def nominate(self, chancellor=None):
        self.play(Nominate(self.targets[0] if chancellor is None else chancellor))

    def vote(self, ja):
        for count, seat in enumerate(self.board.living):
            self.play(Vote(count < ja), seat)

    def elect(self, chancellor=None):
        self.nominate(chancellor)
        self.vote(ja=len(self.board.living))

    def vote_down(self, chancellor=None, times=1):
        for _ in range(times):
            self.nominate(chancellor)
            self.vote(ja=0)

    def pass_on(self, chancellor=None):
        """Elect a government, whose president discards the last card drawn."""
        self.elect(chancellor)
        self.play(Discard(2))

    def govern(self, chancellor=None):
        """Elect a government, which enacts the top policy."""
        top = self.game.deck[0]
        self.pass_on(chancellor)
        self.play(Discard(1 - self.game.hand.index(top)))
