"""What a seat is asked in one phase, and in which order: its claims, a speech, its move.

Whatever runs bots keeps an agenda for each seat and phase, and decides only *when* to add to it:
offline in the order of the seats, in a room by the clock, and in the client as updates arrive.
"""

from collections.abc import Collection

from msgspec import Struct

from turncoat.bots.bot import Answer, Request
from turncoat.games.events import Seat
from turncoat.games.game import TABLE, Game

PATIENCE = 1000  # Moves by one seat in one phase, which a random bot never comes near.
MOST_FLOORS = 5  # Out of turn in a room's phase, or a bot that always speaks would never stop.


def has_floor(channels: Collection[str], table_is_talking: bool) -> bool:
    """Whether a seat speaks out of turn. A team that only hears itself may confer at any time."""
    return bool(channels) and (table_is_talking or TABLE not in channels)


class Agenda(Struct):
    # What is still to be asked. A phase opens with claims.
    claim: bool = True
    speech: bool = False
    move: bool = False

    floors: int = 0  # How often it was given the floor.
    moves: int = 0  # How often it was called to move.

    @property
    def pending(self) -> bool:
        return self.claim or self.speech or self.move

    @property
    def stuck(self) -> bool:
        """Its bot keeps changing its choice, and never finishes its turn."""
        return self.moves > PATIENCE

    def give_floor(self, *, claim: bool = False) -> None:
        self.claim |= claim
        self.speech = True
        self.floors += 1

    def allow_reply(self) -> None:
        """However often it has had the floor, it may have it twice more: a person has spoken."""
        self.floors = min(self.floors, MOST_FLOORS - 2)

    def call_to_move(self, *, last_word: bool = True) -> None:
        """With the last word, it may claim and speak once more before it moves."""
        if not self.move:
            self.claim = self.speech = last_word
            self.move = True
            self.moves += 1

    def request(self, possible: Request) -> Request | None:
        """What to ask now, if anything. What is not possible is struck off."""
        self.claim &= possible.claim
        self.speech &= possible.speech
        self.move &= possible.move
        return Request(self.claim, self.speech, self.move) if self.pending else None

    def request_in(self, game: Game, seat: Seat, able: Request) -> Request | None:
        """The same, of what both the player is able to give and the game now takes."""
        claim = self.claim and able.claim and bool(game.claims(seat))
        speech = self.speech and able.speech and bool(game.channels(seat))
        return self.request(Request(claim, speech, able.move))

    def settle(self, answer: Answer) -> None:
        """A claim alone settles nothing: more may follow, and the rules allow only so many."""
        if answer.move is not None or answer.passes:
            self.claim = self.speech = self.move = False
        elif answer.speech is not None:
            self.claim = self.speech = False
