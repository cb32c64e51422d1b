"""Everything that a game remembers."""

from functools import cache

from msgspec import Struct

from turncoat.games.chance import Chance
from turncoat.games.events import Seat
from turncoat.games.game import Game
from turncoat.games.secret_hitler.options import Options
from turncoat.games.secret_hitler.terms import Cards, Phase, Role, Topic

Seats = tuple[Seat, ...]


class Government(Struct, frozen=True, gc=False):
    president: Seat
    chancellor: Seat


class Investigation(Struct, frozen=True, gc=False):
    president: Seat
    target: Seat


class OpenClaim(Struct, frozen=True, gc=False):
    """A seat has seen something, and has not yet said what."""

    seat: Seat
    round: int
    topic: Topic


class State(Game, kw_only=True, omit_defaults=True):
    options: Options
    chance: Chance
    roles: tuple[Role, ...]
    living: Seats

    round: int = 0
    phase: Phase = "nomination"
    waiting: Seats = ()
    president: Seat
    rotation: Seat  # The last president in turn, whom a special election leaves alone.
    chancellor: Seat | None = None
    candidates: Seats = ()  # Whom the president may choose in this phase.
    ballots: list[bool | None] = []  # noqa: RUF012 (msgspec copies an empty default)
    last_elected: Government | None = None
    tracker: int = 0

    deck: Cards = ()  # Top first.
    hand: Cards = ()
    discards: Cards = ()
    given_decks: tuple[Cards, ...] = ()  # What a deal fixes of the shuffles still to come.
    liberal: int = 0
    fascist: int = 0
    veto_asked: bool = False
    vetoes_left: int | None = None  # Until a policy is enacted. None is no limit.

    peeker: Seat | None = None
    peeked: int = 0  # How many of the cards peeked at are still on the deck.
    investigations: tuple[Investigation, ...] = ()
    cleared: Seats = ()  # Whoever would have ended the game by now, were they Hitler.
    open_claims: tuple[OpenClaim, ...] = ()

    def begin(self, phase: Phase, waiting: Seats) -> None:
        self.step += 1
        self.phase = phase
        self.waiting = waiting

    def clear(self, seat: Seat) -> None:
        self.cleared = tuple(sorted({*self.cleared, seat}))


@cache
def without(seats: Seats, seat: Seat) -> Seats:
    return tuple(other for other in seats if other != seat)
