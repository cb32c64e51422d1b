"""A table that tests set up and play in the rulebook's words."""

from string import digits

from tests.mafia.harness import check_invariants
from turncoat import Match
from turncoat.games.events import known_to
from turncoat.games.mafia.moves import Act, Vote

CITIZENS = ("ada", "ben", "cy", "dee", "eve", "fay", "gus")
LATE = ("cure", "poison")


class Table:
    """Players are called by their role, as in mafia and mafia2, and plain citizens by name."""

    def __init__(self, players, *, seed=0, lots=(), begin=True, **options):
        self.names = players.split()
        roles = ["citizen" if name in CITIZENS else name.rstrip(digits) for name in self.names]
        lots = [{"day": day, "draw": draw, "seats": self.seats(who)} for day, draw, who in lots]
        lineup = {role: roles.count(role) for role in roles}
        deal = {"roles": roles, "lots": lots}
        self.match = Match("mafia", self.names, seed=seed, deal=deal, roles=lineup, **options)
        self.game = self.match.game
        if begin:
            self.move_on()

    def seat(self, name):
        return None if name is None else self.names.index(name)

    def seats(self, names):
        return tuple(map(self.seat, names.split()))

    def called(self, seats):
        return " ".join(self.names[seat] for seat in seats)

    @property
    def board(self):
        return self.game.board()

    @property
    def phase(self):
        return self.game.phase

    @property
    def dead(self):
        return self.called(death.seat for death in self.board.deaths)

    @property
    def awaited(self):
        return self.called(self.game.awaited())

    @property
    def ending(self):
        outcome = self.match.outcome
        return outcome and (outcome.winner, outcome.reason, self.called(outcome.winners))

    def secrets(self, name):
        return self.game.secrets(self.seat(name))

    def moves(self, name):
        return self.game.legal_moves(self.seat(name))

    def targets(self, name, action):
        acts = [move for move in self.moves(name) if isinstance(move, Act)]
        return self.called(a.target for a in acts if a.action == action and a.target is not None)

    def channels(self, name):
        channels = self.game.channels(self.seat(name)).items()
        return {key: to if isinstance(to, str) else self.called(to) for key, to in channels}

    def told(self, name, kind):
        """The facts of a kind that have reached a player, or with None a spectator."""
        facts = known_to(self.seat(name), self.match.events)
        return [fact for fact in facts if isinstance(fact, kind)]

    def hearers(self, kind):
        return " ".join(name for name in self.names if self.told(name, kind))

    def play(self, name, move):
        self.match.apply(self.seat(name), move)
        check_invariants(self.game)

    def act(self, name, action, target=None):
        self.play(name, Act(action, self.seat(target)))

    def vote(self, **votes):
        for name, target in votes.items():
            self.play(name, Vote(self.seat(target)))

    def move_on(self):
        self.match.move_on()
        check_invariants(self.game)

    def skip_to(self, phase):
        while self.phase != phase:
            self.move_on()

    def night(self, *choices):
        """Play the next night. Each choice is a player, an action and a target."""
        self.skip_to("night")
        self.night_step(*(choice for choice in choices if choice.split()[1] not in LATE))
        if self.phase == "late_night":
            self.night_step(*(choice for choice in choices if choice.split()[1] in LATE))

    def night_step(self, *choices):
        step = self.game.step
        for choice in choices:
            self.act(*choice.split())
        if self.game.step == step:
            self.move_on()

    def ballot(self, phase="open_ballot", **votes):
        """Play the next such ballot with these votes and no others."""
        self.skip_to(phase)
        step = self.game.step
        self.vote(**votes)
        if self.game.step == step:
            self.move_on()

    def eliminate(self, name):
        self.ballot(**{name: name})
