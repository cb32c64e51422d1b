"""A socket at `/play`."""

from functools import cache
from typing import Self

import segno
from msgspec import json

from turncoat.dialects.frames import frame
from turncoat.dialects.native import commands, messages
from turncoat.dialects.native.table_commands import obey, rules_of
from turncoat.dialects.native.updates import Bulletin, Shown, Site, encode
from turncoat.dialects.session import Driver, PendingEntry, Session
from turncoat.dialects.table import Dismissal, Table
from turncoat.games.events import Move, snake_case
from turncoat.rooms import handover, hosting, seating
from turncoat.rooms.clock import NEVER, Handover
from turncoat.rooms.history import HandedOver, News
from turncoat.rooms.manners import CREATED, HOSTED
from turncoat.rooms.names import player_name
from turncoat.rooms.record import Player
from turncoat.rooms.refusal import Refused
from turncoat.rooms.tokens import opens

DECODER: json.Decoder[commands.Command] = json.Decoder(commands.AnyCommand)
OPEN_TO_BROWSERS = HOSTED, CREATED
QR_COST = 20  # Drawing one takes as long as that many other commands.


class NativeSession(Session):
    __slots__ = ("asking", "may_ping", "shown", "site", "stalled")

    def __init__(self, driver: Driver, site: Site) -> None:
        super().__init__(driver)
        self.site = site
        self.shown = Shown()
        self.asking: Handover | None = None
        self.stalled = False
        self.may_ping = True  # A ping that follows a move is free, as the move is.

    def send(self, message: messages.Message) -> None:
        self.driver.send(frame(encode(message)))

    def receive(self, text: bytes, now: float) -> PendingEntry | None:
        command = None
        try:
            try:
                command = DECODER.decode(text)
            except (ValueError, RecursionError):
                raise Refused("malformed") from None
            if isinstance(command, commands.Enter):
                return self._enter(command)
            self._obey(command, now)
        except Refused as refusal:
            self._refuse(refusal, command)
            raise
        return None

    def _refuse(self, refusal: Refused, command: commands.Command | None) -> None:
        kind = None if command is None else snake_case(type(command).__name__)
        self.send(messages.Refusal(refusal.reason, kind, refusal.problem))

    def _obey(self, command: commands.Command, now: float) -> None:
        table, may_ping, self.may_ping = self.table, self.may_ping, False
        if isinstance(command, commands.Ping):
            if table is not None:
                table.publish(now)  # The pong follows all that came of earlier commands.
            self.send(messages.Pong())
            if not may_ping:
                self.driver.strike()
        elif table is None:
            raise Refused("not_seated")
        elif isinstance(command, commands.Act):
            table.room.running(command.step)
            try:
                move = move_decoder(table.room.rules.name).decode(encode(command.move))
            except (ValueError, RecursionError):
                raise Refused("illegal_move") from None
            self.play(move, now)
            self.may_ping = True
        elif isinstance(command, commands.Say):
            self.say(command.text, now, command.channel)
            self.may_ping = True
        else:
            if table.room.news:  # The seats may change, so older news goes first.
                table.publish(now)
            self._manage(table, command, now)
            table.publish(now)
            self.may_ping = isinstance(command, commands.MoveOn)  # A move, in effect.
            if not self.may_ping:
                self.driver.strike(QR_COST if isinstance(command, commands.MoveDevice) else 1)

    def _manage(self, table: Table, command: commands.Command, now: float) -> None:
        room, player = table.room, self.player
        if player is None:
            self._ask(table, command, now)
        elif isinstance(command, commands.Leave):
            table.dismiss(self, "left")
            seating.remove(room, player)
        elif isinstance(command, commands.MoveDevice):
            link = f"{self.site.link(room.record.name)}#{seating.offer_transfer(room, player)}"
            self.send(messages.Transfer(link, segno.make(link).svg_data_uri(light="#fff")))
        elif isinstance(command, commands.AskSeat):
            raise Refused("already_seated")
        else:
            obey(room, player, command, now)

    def _ask(self, table: Table, command: commands.Command, now: float) -> None:
        """A spectator can only ask for a seat, and think better of it."""
        room = table.room
        match command:
            case commands.AskSeat():
                name = player_name(command.name)
                handover.propose(room, room.player(command.player), now, newcomer=name)
                self.asking = room.handover
            case commands.AnswerHandover(agree=False) if self._is_asking(table):
                handover.withdraw(room)
            case _:
                raise Refused("not_seated")

    def _is_asking(self, table: Table) -> bool:
        vote = table.room.handover
        return self.asking is not None and vote is not None and vote.id is self.asking.id

    async def _enter(self, command: commands.Enter) -> None:
        try:
            if command.protocol != commands.PROTOCOL:
                raise Refused("unknown_protocol")
            self._sit(await self._table_for(command), command, self.driver.now())
        except Refused as refusal:
            self._refuse(refusal, command)
            raise

    async def _table_for(self, command: commands.Enter) -> Table:
        if self.table is not None:
            if self.player is None and isinstance(command, commands.Join):
                return self.table
            raise Refused("already_seated")
        if isinstance(command, commands.Create):
            rules = rules_of(command.game)
            player_name(command.name)
            hosting.check_setup(rules, command.bots + 1, command.setup)
            if not 0 <= command.bots < rules.players[-1]:
                raise Refused("room_full")
            return await self.driver.create_room(rules, HOSTED, command.setup)
        assert isinstance(command, commands.Join | commands.Resume | commands.Watch)
        token = command.token if isinstance(command, commands.Resume) else ""
        return await self.driver.find(command.room, token, OPEN_TO_BROWSERS)

    def _sit(self, table: Table, command: commands.Enter, now: float) -> None:
        room = table.room
        match command:
            case commands.Create(name=name) | commands.Join(name=name):
                name = player_name(name)
                self._seat(table, *seating.join(room, name, now, likeness=name))
                for _ in range(command.bots if isinstance(command, commands.Create) else 0):
                    seating.add_bot(room)
            case commands.Resume(token=token):
                if (player := seating.owner(room, token)) is None:
                    raise Refused("bad_token")
                if not opens(token, player.token):  # A transfer shuts the old device out.
                    token = seating.issue_token(room, player)
                seating.come_back(room, player, now)
                self._seat(table, player, token)
            case _:
                table.enter(self, None)

    def _seat(self, table: Table, player: Player, token: str) -> None:
        table.enter(self, player)
        table.room.record.keeps_replays = True
        self.shown = Shown()
        self.send(messages.Seated(table.room.record.name, player.id, token))

    @classmethod
    def tell(cls, table: Table, sessions: list[Self], news: list[News], now: float) -> float:
        bulletin = Bulletin(table.room, news, now)
        for session in sessions:
            if session.asking is not None:
                session._take_over(table, news)
            player = None if session.player is None else session.player.id
            you = messages.You(player, session.seat, session.asking is not None)
            frames, session.shown = bulletin.update(session.shown, you, session.site)
            if frames:
                session.driver.send(frames)
            elif session.stalled:
                session.send(messages.Update())
            session.stalled = False
        return NEVER

    def _take_over(self, table: Table, news: list[News]) -> None:
        for item in news:
            if isinstance(item, HandedOver) and self.asking and item.handover.id is self.asking.id:
                self._seat(table, item.player, item.token)
        if not self._is_asking(table):
            self.asking = None

    def dismiss(self, why: Dismissal) -> None:
        if why != "fault":
            self.send(messages.Gone(why))
        super().dismiss(why)

    def stall(self) -> None:
        self.stalled = True
        self.driver.deliver(frame(encode(messages.Stalled())))

    def may_repeat(self, text: bytes) -> bool:
        try:
            command = DECODER.decode(text)
        except (ValueError, RecursionError):
            return True  # It is only refused again.
        return isinstance(command, commands.Ping | commands.Enter | commands.MoveDevice)

    def carry_on(self, table: Table, unsaid: list[str], now: float) -> None:
        self.stall()  # Or the update that starts afresh would look like a new deal.

    def disconnect(self, now: float) -> None:
        if self.table is not None and self._is_asking(self.table):
            handover.withdraw(self.table.room)
        super().disconnect(now)


@cache
def move_decoder(game: str) -> json.Decoder[Move]:
    return json.Decoder(rules_of(game).move)
