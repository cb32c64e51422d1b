"""A socket at `/play`."""

from functools import cache
from typing import Self

import segno
from msgspec import json

from turncoat.dialects.frames import frame
from turncoat.dialects.native import commands, costs, entering, messages
from turncoat.dialects.native.table_commands import obey, obey_screen, rules_of
from turncoat.dialects.native.updates import Bulletin, Shown, Site, encode
from turncoat.dialects.session import Driver, PendingEntry, Session, heard_from
from turncoat.dialects.table import Dismissal, Table
from turncoat.games.events import Move, snake_case
from turncoat.rooms import conduct, handover, seating, spectators, transfers
from turncoat.rooms.clock import NEVER
from turncoat.rooms.history import News
from turncoat.rooms.names import player_name
from turncoat.rooms.record import Player
from turncoat.rooms.refusal import Refused
from turncoat.rooms.room import Room, Spectator
from turncoat.rooms.tokens import hashed

DECODER: json.Decoder[commands.Command] = json.Decoder(commands.AnyCommand)
SCREEN = 0  # Stands for the hosting screen among the receipts, as players' ids start at 1.
QR_COST = 20  # Drawing one takes as long as that many other commands.


class NativeSession(Session):
    __slots__ = ("browser", "may_ping", "receipt", "shown", "site", "stalled")

    def __init__(self, driver: Driver, site: Site) -> None:
        super().__init__(driver)
        self.site = site
        self.browser = b""  # Its key, hashed.
        self.shown = Shown()
        self.stalled = False
        self.receipt: int | None = None  # To be sent after the next update.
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
            if command.id is None:
                self._obey(command, now)
            else:
                self._obey_once(command, command.id, now)
        except Refused as refusal:
            self._refuse(refusal, command)
            raise
        return None

    def _refuse(self, refusal: Refused, command: commands.Command | None) -> None:
        kind = None if command is None else snake_case(type(command).__name__)
        self.send(messages.Refusal(refusal.reason, kind, refusal.problem))

    def _obey_once(self, command: commands.Command, id: int, now: float) -> None:
        """The id is stored with what the command did, so it also holds across a restart."""
        table, player = self.table, self.player
        if table is None:
            raise Refused("not_seated")
        if self.receipt is not None:  # It did not wait for that one, which is owed all the same.
            self._bring_up_to_date(table, now)
        record = table.room.record
        sender = player.id if player else SCREEN if self._is_hosting(table.room) else None
        # These change nothing that a second time would spoil, and their answer may have been lost.
        if sender is None or isinstance(command, commands.Ping | commands.MoveDevice):
            self._obey(command, now)
        elif record.receipts.get(sender) == id:
            self.driver.strike()
        else:
            self._obey(command, now)
            if player is None or player.token:  # Or they have just left.
                record.receipts[sender] = id
                table.room.unsaved = True
        self.receipt = id

    def _obey(self, command: commands.Command, now: float) -> None:
        table, may_ping, self.may_ping = self.table, self.may_ping, False
        if table is not None:
            self.driver.charge(costs.of_command(table, command))
        if isinstance(command, commands.Ping):
            if table is not None:
                self._bring_up_to_date(table, now)
            self.send(messages.Pong())
            if not may_ping:
                self.driver.strike()
        elif table is None:
            raise Refused("not_seated")
        elif command.deal is not None and command.deal != table.room.deal_number:
            raise Refused("too_late")
        elif isinstance(command, commands.Act):
            table.room.running(command.step)
            try:
                move = move_decoder(table.room.rules.name).decode(encode(command.move))
            except (ValueError, RecursionError):
                raise Refused("illegal_move") from None
            self.play(move, now)
            self.may_ping = True
        elif isinstance(command, commands.Say):
            if self.player is not None and command.phrase is None:
                conduct.check_voice(table.room, self.player)
            self.say(command.text, now, command.channel, command.phrase)
            self.may_ping = True
        else:
            if table.room.news:  # The seats may change, so older news goes first.
                table.publish(now)
            self._manage(table, command, now)
            table.publish(now)
            self.may_ping = isinstance(command, commands.MoveOn)  # A move, in effect.
            if not self.may_ping:
                self.driver.strike(QR_COST if isinstance(command, commands.MoveDevice) else 1)

    def _bring_up_to_date(self, table: Table, now: float) -> None:
        """A pong follows all that came of earlier commands.

        Every page pings in a quiet room, so the others are gone through only if there is news.
        """
        if table.has_news():
            table.publish(now)
        if self.table is table:  # The news may have been its removal.
            self._catch_up(Bulletin(table.room, [], now))

    def _manage(self, table: Table, command: commands.Command, now: float) -> None:
        room, player = table.room, self.player
        if player is None:
            self._ask(table, command, now)
        elif isinstance(command, commands.Leave):
            table.dismiss(self, "left")
            seating.leave(room, player)
        elif isinstance(command, commands.AskSeat):
            raise Refused("already_seated")
        elif isinstance(command, commands.AnswerHandover):
            if room.handover is not None and command.player not in (None, room.handover.owner):
                raise Refused("no_handover")
            # An owner who agrees, say from their old phone, does not mean to cancel the vote.
            own = room.handover is not None and room.handover.owner == player.id
            handover.answer(room, player, command.agree, now)
            if not (own and room.handover):
                heard_from(room, player)
        else:
            if isinstance(command, commands.MoveDevice):
                code = transfers.offer(room, player, self.driver.date())
                link = f"{self.site.link(room.record.name)}#{code}"
                self.send(messages.Transfer(link, segno.make(link).svg_data_uri(light="#fff")))
            else:
                obey(room, player, command, now)
            if player.token:  # A host may have removed themselves.
                heard_from(room, player)

    def _ask(self, table: Table, command: commands.Command, now: float) -> None:
        """A spectator who does not host can only ask for a seat, and think better of it."""
        room = table.room
        match command:
            case commands.AskSeat() if self.spectator is not None:
                owner, name = room.player(command.player), player_name(command.name)
                handover.ask(room, self.spectator, owner, name, command.key, now)
            case commands.AnswerHandover(agree=False) if self._is_asking(table):
                room.end_handover("withdrawn")
            case _ if self._is_hosting(room):
                obey_screen(room, command, now)
            case _:
                raise Refused("not_seated")

    def _is_hosting(self, room: Room) -> bool:
        spectator = room.spectators.get(self.spectator or 0)
        return spectator is not None and spectators.is_hosting(room, spectator)

    def _is_asking(self, table: Table) -> bool:
        asker = table.room.asker
        return asker is not None and asker.spectator == self.spectator

    async def _enter(self, command: commands.Enter) -> None:
        try:
            if command.protocol != commands.PROTOCOL:
                raise Refused("unknown_protocol")
            table = await entering.table_for(self, command)
            if command.browser:
                self.browser = hashed(command.browser)
            entering.sit(self, table, command, self.browser, self.driver.now())
        except Refused as refusal:
            self._refuse(refusal, command)
            raise

    def take_seat(self, table: Table, player: Player, token: str) -> None:
        table.enter(self, player)
        table.room.record.keeps_replays = True
        conduct.note_browser(table.room, player, self.browser)
        self.shown = Shown()
        self.send(messages.Seated(table.room.record.name, player.id, token))

    @classmethod
    def tell(cls, table: Table, sessions: list[Self], news: list[News], now: float) -> float:
        bulletin = Bulletin(table.room, news, now)
        again, sent = NEVER, 0
        asker = table.room.asker.spectator if table.room.asker else None
        current = None  # What a spectator has who turned out to lack nothing, as then all such do.
        for session in sessions:
            only_watches = session.spectator not in (None, asker) and not session.stalled
            if only_watches and session.shown == current and session.receipt is None:
                continue
            if session.shown.deal_number == table.room.deal_number:
                if not session._update(bulletin) and only_watches:
                    current = session.shown
            elif session.driver.is_overdrawn() or (sent > costs.CROWD_BYTES and not session.player):
                # It misses nothing by waiting, since a catch-up has all that has happened by then.
                again = now + costs.CATCH_UP_AGAIN
            else:
                sent += session._catch_up(bulletin)
        return again

    def _catch_up(self, bulletin: Bulletin) -> int:
        """At its own expense: on entering and after each deal, it lacks the whole history."""
        size = self._update(bulletin)
        self.driver.charge(costs.of_catch_up(size))
        return size

    def _update(self, bulletin: Bulletin) -> int:
        """Send what the client lacks, and return how many bytes that took."""
        player = None if self.player is None else self.player.id
        asker = bulletin.room.asker
        asking = bool(asker and asker.spectator == self.spectator)
        screen = player is None and self._is_hosting(bulletin.room)
        you = messages.You(player, self.seat, asking, screen)
        frames, self.shown = bulletin.update(self.shown, you, self.site)
        if frames:
            self.driver.send(frames)
        elif self.stalled:
            self.send(messages.Update())
        self.stalled = False
        if self.receipt is not None:
            self.send(messages.Receipt(self.receipt))
            self.receipt = None
        return len(frames)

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

    def unsaid(self) -> list[str]:
        """Who a spectator is, since their client will not send `watch` again."""
        if self.table is None or self.spectator is None:
            return []
        return [encode(self.table.room.spectators.get(self.spectator, Spectator())).decode()]

    def carry_on(self, table: Table, unsaid: list[str], now: float) -> None:
        if self.player is None:
            table.watch(self, json.decode(unsaid[0], type=Spectator) if unsaid else Spectator())
        self.stall()  # Or the update that starts afresh would look like a new deal.


@cache
def move_decoder(game: str) -> json.Decoder[Move]:
    return json.Decoder(rules_of(game).move)
