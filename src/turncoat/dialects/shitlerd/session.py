"""A socket at `/socket`."""

import re
from collections.abc import Sequence
from typing import Self

from msgspec import json
from websockets.frames import CloseCode

from turncoat.dialects.frames import frame
from turncoat.dialects.session import PendingEntry, Session
from turncoat.dialects.shitlerd import commands
from turncoat.dialects.shitlerd.catch_up import last, reminders
from turncoat.dialects.shitlerd.messages import WORDING, Message, role_map, word
from turncoat.dialects.table import Dismissal, Table
from turncoat.games.events import EVERYONE, Event, known_to
from turncoat.games.secret_hitler import SecretHitler, facts
from turncoat.games.secret_hitler.terms import Cards
from turncoat.rooms import seating
from turncoat.rooms.clock import NEVER
from turncoat.rooms.history import Chat, News, Notice
from turncoat.rooms.manners import CREATED
from turncoat.rooms.record import Player
from turncoat.rooms.refusal import Refused
from turncoat.rooms.room import Room
from turncoat.rooms.tokens import opens

NAME = re.compile(r"[a-zA-Z0-9_-]{3,16}")
REFUSALS = {
    "room_not_found": "gamenotfound",
    "game_started": "gamestarted",
    "bad_name": "invalidname",
    "name_taken": "nameused",
    "room_full": "full",
}
encode = json.Encoder().encode


class ShitlerdSession(Session):
    __slots__ = ()

    def send(self, message: Message | str) -> None:
        self.driver.send(frame(encode(message)))

    def receive(self, text: bytes, now: float) -> PendingEntry | None:
        try:
            command = commands.DECODER.decode(text)
        except (ValueError, RecursionError):
            raise Refused("malformed") from None
        table = self.table
        if table is None or self.player is None:
            if isinstance(command, commands.Join):
                return self._join(command)
            raise Refused("not_seated")
        if isinstance(command, commands.Play):
            self.play(command.move(table.handles), now)
        elif isinstance(command, commands.Chat):
            self.say(command.message, now)
        elif isinstance(command, commands.Join):
            raise Refused("already_seated")
        else:
            table.publish(now)
            if isinstance(command, commands.Start):
                seating.start_hostless(table.room, now)
            else:
                seating.leave(table.room, self.player)
                self.driver.strike()  # Or it could come and go without end.
            table.publish(now)
        return None

    async def _join(self, join: commands.Join) -> None:
        reply: Message = {"success": False, "game": join.game, "name": join.name}
        try:
            table = await self.driver.find(join.game, join.authtoken or "", [CREATED])
            room, now = table.room, self.driver.now()
            reply["game"] = room.record.name
            table.publish(now)
            player, token = self._sit(room, join, now)
        except Refused as refusal:
            if refusal.reason in REFUSALS:
                self.send(reply | {"message": REFUSALS[refusal.reason]})
            else:  # A limit or `try_later`, for which this protocol has no word.
                self.driver.close(CloseCode.TRY_AGAIN_LATER, refusal.reason)
            raise
        table.enter(self, player)
        reply |= {"success": True, "name": player.handle, "authtoken": token}
        self._greet(room, reply)

    def _sit(self, room: Room, join: commands.Join, now: float) -> tuple[Player, str]:
        if join.authtoken:
            for player in room.players:
                named = player.handle.lower() == join.name.lower()
                if named and opens(join.authtoken, player.token):
                    seating.come_back(room, player, now)
                    return player, join.authtoken
        if self.join_key and (seated := seating.owner(room, self.join_key)):
            seating.come_back(room, seated, now)
            return seated, self.join_key
        if room.game is not None:
            raise Refused("game_started")
        if not NAME.fullmatch(join.name):
            raise Refused("bad_name")
        return seating.join(room, join.name, now, key=self.join_key)

    def _greet(self, room: Room, reply: Message) -> None:
        if not isinstance(room.game, SecretHitler) or self.seat is None:
            players = {
                player.handle: player.bot or player.id in room.here for player in room.players
            }
            self.send(reply | {"started": False, "players": players})
            return
        names = [player.handle for player in room.players]
        log = known_to(self.seat, room.history.whole.events)
        (dealt,), (counted,) = last(facts.RoleDealt, log), last(facts.Counted, log)
        reply |= {"started": True, "role": dealt.role, "players": role_map(dealt, names)}
        self.send(reply | {"table": word(counted, names)})
        for fact in reminders(room.game, self.seat, log):
            self.send(word(fact, names))

    @classmethod
    def tell(cls, table: Table, sessions: list[Self], news: list[News], now: float) -> float:
        public = b""  # Messages to everyone often come several in a row.
        for item in news:
            message, hearers = cls._word(item, table, sessions)
            if message is None:
                continue
            if hearers is sessions:
                public += frame(encode(message))
            else:
                if public:
                    broadcast(public, sessions)
                    public = b""
                broadcast(frame(encode(message)), hearers)
        if public:
            broadcast(public, sessions)
        return NEVER

    @classmethod
    def _word(
        cls, item: News, table: Table, sessions: list[Self]
    ) -> tuple[Message | None, list[Self]]:
        if isinstance(item, Event):
            fact, audience = item.fact, item.audience
            if wording := WORDING.get(type(fact)):
                message = wording(fact, table.handles)
            elif isinstance(fact, facts.VetoRefused) and (hand := _hand(table.room)):
                # There is no word for a refusal, so the chancellor is shown the cards again.
                message, audience = word(facts.HandDealt(hand), ()), (fact.chancellor,)
            else:
                return None, []
            if audience == EVERYONE:
                return message, sessions
            return message, [session for session in sessions if session.seat in audience]
        if isinstance(item, Notice):
            others = [session for session in sessions if session.player is not item.player]
            return {"type": item.kind, "name": item.player.handle}, others
        if isinstance(item, Chat) and item.audience == EVERYONE:
            text = item.said.speech.text
            return {"type": "chat", "sender": item.handle, "message": text}, sessions
        return None, []

    def dismiss(self, why: Dismissal) -> None:
        if why == "removed" and self.player is not None:  # The socket may join another table.
            return self.send({"type": "part", "name": self.player.handle})
        if why == "displaced":
            self.send("connected-other")
        elif why == "fault":
            self.send({"type": "error", "message": "An internal error ended this game"})
        return super().dismiss(why)


def broadcast(frames: bytes, sessions: Sequence[Session]) -> None:
    for session in sessions:
        session.driver.send(frames)


def _hand(room: Room) -> Cards:
    """The cards over which a veto was asked, while the chancellor still holds them."""
    game = room.game
    return game.hand if isinstance(game, SecretHitler) and game.veto_asked else ()
