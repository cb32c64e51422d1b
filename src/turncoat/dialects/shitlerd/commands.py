"""What a client may send."""

from msgspec import Struct, json

from turncoat.games.events import Move
from turncoat.games.secret_hitler import moves
from turncoat.rooms.names import seat_named
from turncoat.rooms.refusal import Refused

VOTES = {"ja": moves.JA, "nein": moves.NEIN}
DISCARDS = {str(move.index): move for move in moves.PRESIDENT_DISCARDS}


class Command(Struct, gc=False, tag=str.lower):
    pass


class Play(Command):
    def move(self, handles: list[str]) -> Move:
        raise NotImplementedError


class Join(Command):
    game: str = ""
    name: str = ""
    authtoken: str | None = None


class Chat(Command):
    message: str


class Part(Command):
    pass


class Start(Command):
    pass


class Choice(Play):
    name: str

    def move(self, handles: list[str]) -> Move:
        return CHOICES[type(self)](seat_named(self.name, handles))


class PickChancellor(Choice):
    pass


class Investigate(Choice):
    pass


class PresidentSelect(Choice):
    pass


class Execute(Choice):
    pass


class Vote(Play):
    vote: str

    def move(self, handles: list[str]) -> Move:
        return _one_of(VOTES.get(self.vote.strip().lower()))


class Discard(Play):
    index: int | str

    def move(self, handles: list[str]) -> Move:
        return _one_of(DISCARDS.get(str(self.index).strip()))


class VetoRequest(Play):
    def move(self, handles: list[str]) -> Move:
        return moves.AskVeto()


class VetoAccept(Play):
    def move(self, handles: list[str]) -> Move:
        return moves.AGREE


CHOICES: dict[type[Choice], type[moves.Choice]] = {
    PickChancellor: moves.Nominate,
    Investigate: moves.Investigate,
    PresidentSelect: moves.CallSpecialElection,
    Execute: moves.Execute,
}
DECODER: json.Decoder[Command] = json.Decoder(
    Join | Chat | Part | Start | PickChancellor | Investigate | PresidentSelect | Execute | Vote
    | Discard | VetoRequest | VetoAccept
)  # fmt: skip


def _one_of(move: Move | None) -> Move:
    if move is None:
        raise Refused("malformed")
    return move
