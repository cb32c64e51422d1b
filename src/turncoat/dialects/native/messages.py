"""What the server sends. Fields typed Any hold the types of the room's game."""

from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

from turncoat.games.events import Seat, snake_case
from turncoat.games.rules import Problem, Setup
from turncoat.games.speech import Said
from turncoat.rooms.record import HandoverKind, HandoverResult, LastGame
from turncoat.rooms.refusal import Reason
from turncoat.rooms.shifts import StoodIn, StoodInSecretly


class PlayerView(Struct, frozen=True):
    id: int
    name: str
    here: bool
    bot: bool
    stand_in: bool
    wins: int
    kind: str | None = None  # Of a bot that is one of the room's `bots`.
    muted: bool = False


class BarredView(Struct, frozen=True):
    """A removed player, whose browser is kept out until `let_back`."""

    id: int
    name: str


class BotView(Struct, frozen=True, omit_defaults=True):
    """A bot that this server offers besides the default one."""

    name: str
    endpoint: str | None = None  # Of a language model: the host to which a game's chat is sent.


class SpectatorView(Struct, frozen=True):
    id: int
    name: str  # Empty if they gave none.
    tv: bool


class HandoverView(Struct, frozen=True):
    """A vote on taking a seat, or the hosting, from `player`."""

    player: int
    newcomer: str | None
    agreed: list[int]
    refused: list[int]
    needed: int
    seconds: float | None  # Left when this was sent. It counts once enough agree.
    kind: HandoverKind = "stand_in"
    name: str = ""  # Of `player`, who may be gone by the time of the result.
    heir: str | None = None  # The name of the new host.
    voters: list[int] = []
    result: HandoverResult | None = None


class RoomView(Struct, frozen=True):
    name: str
    game: str
    link: str  # For friends to open; its QR code is at /qr/NAME.svg.
    local_only: bool  # Only the server's own machine can open the link.
    stage: Literal["lobby", "playing", "over"]
    players: list[PlayerView]  # In seat order. In a game, a player's index is their seat.
    host: int | None  # None at a table made by /create, where any player may start.
    locked: bool
    paused: bool
    setup: Setup
    options: Any  # What the set-up comes to for these players.
    lineup: dict[str, int]
    problem: Problem | None  # Why a game cannot start yet.
    handover: HandoverView | None
    games: int  # Finished here so far.
    replay: str | None  # The id of the last game's replay.
    away_host: int | None = None  # Whom `host` is a deputy for.
    last_handover: HandoverView | None = None  # For a while after it has ended.
    bots: list[BotView] = []
    seats: int = 0  # How many were dealt in. Any further players wait for the next game.
    last_game: LastGame | None = None  # In a lobby, after `end`.
    deal: int = 0  # Rises with each deal and each return to the lobby.
    closed: Reason | None = None  # Why `join` would be refused, whatever the name.
    idle: tuple[Seat, ...] = ()  # After a minute of a night: who has done nothing at all in it.
    side_wins: dict[str, int] = {}  # In this game's endings here, by their winner.
    barred: list[BarredView] = []


class You(Struct, frozen=True, omit_defaults=True):
    """Both are None for a spectator, and `seat` is None in a lobby."""

    player: int | None
    seat: Seat | None
    asking: bool  # This spectator is the newcomer of the open handover.
    screen: bool = False  # This spectator made the room, and may send the host's commands.


class Prompt(Struct, frozen=True):
    awaited: bool
    moves: Any
    claims: Any
    channels: list[str]


class Timer(Struct, frozen=True):
    """The phase's countdown as it stood when this was sent. It stands still in a pause."""

    seconds: float
    limit: float


class Message(Struct, frozen=True, tag=snake_case):
    pass


class Seated(Message, frozen=True):
    """Keep the token: it reclaims the seat."""

    room: str
    player: int
    token: str


class Update(Message, frozen=True, omit_defaults=True):
    """The parts that changed for this client. `log` and `chat` add to what came before."""

    reset: bool = False  # Forget every part first.
    room: RoomView | UnsetType = UNSET
    you: You | UnsetType = UNSET
    spectators: list[SpectatorView] | UnsetType = UNSET  # For the host, newest first.
    board: Any = UNSET  # Absent in a lobby, like all that follow but `chat`.
    secrets: Any = UNSET
    prompt: Prompt | UnsetType = UNSET
    timer: Timer | UnsetType | None = UNSET
    reveal: Any = UNSET  # Once the game is over.
    judged: Any = UNSET  # With it, a Judgement of each claim.
    log: Any = UNSET
    stood_in: list[StoodIn] | UnsetType = UNSET  # About this update's `log`.
    stood_in_secretly: list[StoodInSecretly] | UnsetType = UNSET  # With `reveal`.
    chat: list[Said] | UnsetType = UNSET


class Refusal(Message, frozen=True):
    reason: Reason
    command: str | None  # The type of the refused command.
    problem: Problem | None = None


class Receipt(Message, frozen=True):
    """The command with this id has been carried out. It follows the update that shows it."""

    id: int


class Transfer(Message, frozen=True):
    """A link that moves this seat to the device that opens it within ten minutes."""

    link: str
    qr: str  # The link's QR code, as a data URL.


class Stalled(Message, frozen=True):
    """The store is away, so play is paused. The next `update` ends that."""


class Gone(Message, frozen=True):
    """The socket closes after this, and the client should not come back by itself."""

    reason: Literal["displaced", "removed", "left", "closed"]


class Pong(Message, frozen=True):
    pass


AnyMessage = Seated | Update | Refusal | Receipt | Transfer | Stalled | Gone | Pong
