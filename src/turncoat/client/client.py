"""When to ask a bot at a live table, and what to do with its answers."""

import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

import msgspec

from turncoat.bots.answers import Question, answer, check_progress
from turncoat.bots.bot import Bot, Turn
from turncoat.client.connection import NoSeat, ServerConnection, log
from turncoat.dialects.native.commands import Act, Leave, Say
from turncoat.games.game import TABLE, Outcome
from turncoat.games.speech import Speech


class Client:
    """Takes a seat in the room at `link`, or with a `token` takes its own seat back.

    A lost connection is tried again for `patience` seconds. Besides speaking before its moves,
    the bot may reply to others `talk_rounds` times in each phase.
    """

    def __init__(
        self,
        link: str,
        bot: Bot,
        *,
        name: str | None = None,
        token: str | None = None,
        talk_rounds: int = 1,
        patience: float = 600,
    ) -> None:
        self.bot, self.talk_rounds = bot, talk_rounds
        self._connection = ServerConnection(link, name or type(bot).__name__, token, patience)
        self._told: tuple[int, Outcome] | None = None

    @property
    def token(self) -> str | None:
        """Keep this to reclaim the seat from another process."""
        return self._connection.token

    def play(self) -> Outcome:
        """Wait for a game, play it and return how it ended. Call it again for the next."""
        mirror, phase = self._connection.mirror, Phase(None)
        while True:
            self._connection.catch_up()
            if mirror.ending and mirror.ending != self._told:
                self._told = mirror.ending
                return mirror.ending[1]
            turn = mirror.turn()
            if not (turn and mirror.room) or mirror.room.paused or turn.view.board.outcome:
                self._connection.wait()
            else:
                if phase.step != turn.view.board.step:
                    phase = Phase(turn.view.board.step, phase.heard)
                self._take(turn, phase)

    def _take(self, turn: Turn, phase: "Phase") -> None:
        """Ask one question, so that each is asked of the table as it now stands."""
        prompt = self._connection.mirror.prompt
        awaited = bool(prompt and prompt.awaited)
        if turn.claims and not phase.claimed:
            phase.claimed = not self._ask("claim", turn)
        elif turn.channels and self._may_speak(turn, phase, awaited):
            phase.spoken += 1
            phase.heard, phase.introduced = len(turn.chat), True
            self._ask("speak", turn)
        elif awaited:
            phase.claimed = phase.introduced = False
            phase.moves += 1
            check_progress(turn.seat, phase.moves)
            self._ask("move", turn)
        else:
            self._connection.wait()

    def _may_speak(self, turn: Turn, phase: "Phase", awaited: bool) -> bool:
        if awaited:
            return self.talk_rounds > 0 and not phase.introduced
        addressed = any(said.seat != turn.seat for said in turn.chat[phase.heard :])
        return phase.spoken < self.talk_rounds and (addressed or TABLE not in turn.channels)

    def _ask(self, question: Question, turn: Turn) -> bool:
        given = answer(self.bot, question, turn)
        if given is None:
            return False
        if isinstance(given, Speech):
            refusal = self._connection.send(Say(given.text, given.channel))
        else:
            refusal = self._connection.send(Act(turn.view.board.step, msgspec.to_builtins(given)))
        if refusal and refusal.reason != "too_late":
            log.warning("The table refused %r: %s", given, refusal.reason)
            time.sleep(0.5)
        return True

    def leave(self) -> None:
        """Give the seat up for good. In a game, a stand-in plays it."""
        with suppress(NoSeat):
            self._connection.send(Leave())
        self.close()

    def close(self) -> None:
        """Disconnect. The seat stays, for the token to reclaim."""
        self._connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


@dataclass
class Phase:
    """What the bot has been asked in one phase."""

    step: int | None
    heard: int = 0  # The length of the chat when it was last asked to speak.
    spoken: int = 0
    moves: int = 0
    introduced: bool = False  # It has had its word before the coming move.
    claimed: bool = False
