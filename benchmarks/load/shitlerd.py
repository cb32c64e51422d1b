"""Secret Hitler over the shitlerd protocol, which the peer speaks too."""

from random import choice, random, randrange

from msgspec import Struct, json

from benchmarks.load.loopback import get
from benchmarks.load.table import JA, Load, Seat, Table


class Message(Struct):
    """The fields that a player needs, of any type of message."""

    type: str = "reply"
    name: str = ""
    president: str = ""
    unpickable: list[str] = []
    cards: list[str] = []
    authtoken: str = ""


decode = json.Decoder(Message).decode


def command(type: str, **fields: object) -> bytes:
    return json.encode({"type": type, **fields})


class ShitlerdSeat(Seat):
    table: "ShitlerdTable"

    async def join(self) -> None:
        greeting = command("join", game=self.table.room, name=self.name, authtoken=self.token)
        await self.enter("/socket", greeting)

    def hear(self, message: bytes) -> None:
        self.answered()
        table, heard = self.table, decode(message)
        match heard.type:
            case "startvote" if self.name not in table.dead:
                self.move(command("vote", vote="ja" if random() < JA else "nein"))
            case "president" if heard.name == self.name:
                self._pick("pickchancellor", heard.unpickable)
            case "cards":
                self.move(command("discard", index=randrange(len(heard.cards))))
            case "investigate" if heard.president == self.name:
                self._pick(heard.type, table.investigated)
            case "presidentselect" | "execute" if heard.president == self.name:
                self._pick(heard.type, [])
            case "investigated" if heard.president == self.name:
                table.investigated.append(heard.name)
            case "executed":
                table.dead.add(heard.name)
            case "end":
                table.over.set()
            case "reply" if heard.authtoken:
                self.token = heard.authtoken
                self.admit()
            case "reply":
                self.admit(message)

    def _pick(self, type: str, barred: list[str]) -> None:
        out = {self.name, *barred, *self.table.dead}
        self.move(command(type, name=choice([n for n in self.table.names if n not in out])))


class ShitlerdTable(Table):
    def __init__(self, load: Load) -> None:
        super().__init__(load)
        self.dead: set[str] = set()
        self.investigated: list[str] = []

    async def gather(self) -> None:
        self.room = (await get(self.port, "/create", self.address)).decode()
        self.seats = [ShitlerdSeat(self, name) for name in self.names]
        for seat in self.seats:
            await seat.join()

    def start(self) -> None:
        self.seats[0].send(command("start"))
