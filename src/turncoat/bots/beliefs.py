"""Who is probably what: as one seat sees it, or as the whole table does."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache

from turncoat.bots.bot import Turn
from turncoat.games.catalogue import descriptors
from turncoat.games.events import Fact, Seat, known_to, reaches
from turncoat.games.game import Board
from turncoat.games.recording import Recording
from turncoat.games.replay import replay
from turncoat.games.speech import Said

Beliefs = list[dict[str, float]]  # By seat, the chance of each role or side. They sum to one.


class Believer:
    """A game's way of weighing the evidence. Its descriptor names a subclass as `beliefs`."""

    innocent: str | None = None  # A key of the beliefs. Suspicion is the chance of any other.

    def out(self, board: Board, players: int) -> Collection[Seat]:
        """Who is out of the game, and so no longer under suspicion."""
        return ()

    def of_seat(self, turn: Turn) -> Beliefs:
        """By all that this seat knows."""
        raise NotImplementedError

    def of_table(self, board: Board, log: Sequence[Fact], chat: Sequence[Said]) -> Beliefs:
        """By what a spectator has seen and heard."""
        raise NotImplementedError


@cache
def believer_of(game: str) -> Believer:
    descriptor = descriptors().get(game)
    if not (kind := descriptor and descriptor.load("beliefs")):
        raise LookupError(f"the game {game!r} gives no beliefs")
    believer: Believer = kind()
    return believer


def beliefs(turn: Turn) -> Beliefs:
    """For each seat, the chance of each role (in Mafia, each side), by what this turn shows."""
    return believer_of(turn.game).of_seat(turn)


def public_beliefs(recording: Recording) -> Iterator[tuple[int, Board, Beliefs]]:
    """A spectator's beliefs as each phase opens, with how many entries came before, and the board.

    The ending is left out, since it reveals every role.
    """
    believer = believer_of(recording.game)
    log: list[Fact] = []
    chat: list[Said] = []
    step = None
    for number, (entry, game, events) in enumerate(replay(recording)):
        if game.outcome:
            return
        log += known_to(None, events)
        if entry and entry.say and entry.seat is not None:
            audience = game.channels(entry.seat)[entry.say.channel]
            if reaches(audience, None):
                name = recording.players[entry.seat]
                chat.append(Said(entry.seat, name, entry.say, game.step, after=len(log)))
        if game.step != step:
            step, board = game.step, game.board()
            yield number, board, believer.of_table(board, log, chat)
