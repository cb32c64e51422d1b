"""When to ask a bot at a live table, and what to do with its answers."""

import time
from contextlib import suppress
from typing import Any, Self

import msgspec

from turncoat.bots.agenda import Agenda, has_floor
from turncoat.bots.answers import check_progress, consult
from turncoat.bots.bot import Bot, Request, Turn
from turncoat.client.connection import NewRoom, NoSeat, Refused, ServerConnection, log
from turncoat.dialects.native.commands import Act, AddBot, Command, Leave, Say, Start
from turncoat.games.events import Move
from turncoat.games.game import Outcome
from turncoat.games.rules import Setup
from turncoat.games.speech import Speech


class Client:
    """Takes a seat in the room at `link`, or with a `token` takes its own seat back.

    A lost connection is tried again for `patience` seconds. Besides speaking before its moves,
    the bot may reply to others `talk_rounds` times in each phase.
    """

    def __init__(
        self,
        link: str | NewRoom,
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
        self._heard = 0  # The length of the chat when the bot was last asked to speak.

    @classmethod
    def create(
        cls,
        server: str,
        game: str,
        bot: Bot,
        *,
        name: str | None = None,
        talk_rounds: int = 1,
        patience: float = 600,
        preset: str | None = None,
        **options: Any,
    ) -> Self:
        """Make a room at a server's address, and host it. Further keywords are the options."""
        room = NewRoom(server, game, Setup(preset, msgspec.to_builtins(options)))
        return cls(room, bot, name=name, talk_rounds=talk_rounds, patience=patience)

    @property
    def link(self) -> str:
        """The room's link, for other players."""
        assert self._connection.mirror.room
        return self._connection.mirror.room.link

    def add_bots(self, count: int = 1, kind: str | None = None) -> None:
        """As the host, seat the server's default bot or one that it offers, or raise Refused."""
        for _ in range(count):
            self._command(AddBot(kind))

    def start(self) -> None:
        """As the host, deal a game to those who are seated, or raise Refused."""
        self._command(Start())

    def _command(self, command: Command) -> None:
        self._connection.catch_up()
        if refusal := self._connection.send(command):
            raise Refused(refusal)

    @property
    def token(self) -> str | None:
        """Keep this to reclaim the seat from another process."""
        return self._connection.token

    def play(self) -> Outcome:
        """Wait for a game, play it and return how it ended. Call it again for the next."""
        mirror, step, agenda = self._connection.mirror, None, Agenda()
        self._heard = 0
        while True:
            self._connection.catch_up()
            if mirror.ending and mirror.ending != self._told:
                self._told = mirror.ending
                return mirror.ending[1]
            turn = mirror.turn()
            if not (turn and mirror.room) or mirror.room.paused or turn.view.board.outcome:
                self._connection.wait()
            else:
                if step != turn.view.board.step:
                    step, agenda = turn.view.board.step, Agenda()
                self._take(turn, agenda)

    def _take(self, turn: Turn, agenda: Agenda) -> None:
        """Ask the bot once, so that each request is about the table as it now stands."""
        prompt = self._connection.mirror.prompt
        awaited = bool(prompt and prompt.awaited)
        addressed = any(said.seat != turn.seat for said in turn.chat[self._heard :])
        if awaited:
            agenda.call_to_move()
            check_progress(turn.seat, agenda)
        elif (
            not agenda.speech
            and agenda.floors < self.talk_rounds
            and has_floor(turn.channels, addressed)
        ):
            agenda.give_floor()
        talks = self.talk_rounds > 0 and bool(turn.channels)
        if not (request := agenda.request(Request(bool(turn.claims), talks, awaited))):
            self._connection.wait()
            return
        if request.speech:
            self._heard = len(turn.chat)
        answer = consult(self.bot, turn, request)
        agenda.settle(answer)
        for part in (answer.claim, answer.speech, answer.move):
            if part is not None:
                self._send(part, turn.view.board.step)

    def _send(self, part: Move | Speech, step: int) -> None:
        if isinstance(part, Speech):
            refusal = self._connection.send(Say(part.text, part.channel))
        else:
            refusal = self._connection.send(Act(step, msgspec.to_builtins(part)))
        if refusal and refusal.reason != "too_late":
            log.warning("The table refused %r: %s", part, refusal.reason)
            time.sleep(0.5)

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
