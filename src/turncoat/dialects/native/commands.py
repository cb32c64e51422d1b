"""What a client may send."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from turncoat.games.events import snake_case
from turncoat.games.game import TABLE
from turncoat.games.rules import Setup
from turncoat.games.speech import Phrase
from turncoat.rooms.tokens import Key

PROTOCOL = 1


class Command(Struct, frozen=True, kw_only=True, tag=snake_case):
    # Asks for a `receipt`. A player's command with the id of their last is not carried out again.
    id: Annotated[int, Meta(ge=1, le=2**53)] | None = None
    deal: int | None = None  # The room's, when this was meant. With any other it is `too_late`.


class Enter(Command, frozen=True, kw_only=True):
    """The commands that bring a socket into a room."""

    protocol: int = PROTOCOL
    browser: Key | None = None  # The same in every room. By it a removed player is kept out.


class Create(Enter, frozen=True):
    """Make a room and host it. With `bots`, they are seated too."""

    game: str
    name: str = ""
    setup: Setup = Setup()
    bots: int = 0
    screen: bool = False  # Take no seat, and host as the TV whose `key` is this `browser`.
    key: Key | None = None  # Becomes the token, so that sending this again finds the same room.


class Join(Enter, frozen=True):
    """Take a new seat. A spectator of the room may send this too."""

    room: str
    name: str
    key: Key | None = None  # Becomes the token, so that sending this again finds the same seat.


class Resume(Enter, frozen=True):
    """Reclaim a seat with its token, or with the code of a `transfer`."""

    room: str
    token: str


class Watch(Enter, frozen=True):
    room: str
    key: Key | None = None  # Lets this spectator back in after the room has been locked.
    token: str = ""  # A player's, to open a second screen in a locked room.
    name: str = ""  # For the host's list.
    tv: bool = False


class Ping(Command, frozen=True):
    """Answered by `pong`, since a page cannot see the WebSocket's own pings."""


class Act(Command, frozen=True):
    """Make one of the prompt's moves or claims, as it was sent, in answer to the board's step."""

    step: int
    move: dict[str, Any]


class Say(Command, frozen=True):
    """Free text, or one of the game's phrases, whose English the server fills in."""

    text: str = ""
    channel: str = TABLE
    phrase: Phrase | None = None


class Here(Command, frozen=True):
    """A sign of life and nothing else. It shows that the token in `seated` has arrived."""


class Leave(Command, frozen=True):
    """Give up the seat for good. In a game, a stand-in plays it."""


class Rename(Command, frozen=True):
    """Correct one's own name, between games."""

    name: str


class MoveDevice(Command, frozen=True):
    """Ask for a `transfer`."""


class Start(Command, frozen=True):
    """Deal a game: the first, or another for the same group once one is over."""


class Configure(Command, frozen=True):
    setup: Setup
    game: str | None = None  # To change to another game.


class Arrange(Command, frozen=True):
    order: list[int]  # Every player's id, once.


class Lock(Command, frozen=True):
    locked: bool


class Pause(Command, frozen=True):
    paused: bool


class MoveOn(Command, frozen=True):
    """End the phase without those for whom it waits."""

    step: int


class End(Command, frozen=True):
    """Stop the game, or leave its ending, and go back to the lobby."""


class AddBot(Command, frozen=True):
    kind: str | None = None  # The name of one of the room's `bots`, instead of the default bot.


class Remove(Command, frozen=True):
    """Remove a player or a bot. For a player who is here in a game, this opens a handover."""

    player: int


class LetBack(Command, frozen=True):
    player: int  # The id of one of the room's `barred`.


class Mute(Command, frozen=True):
    """Refuse a player's typed chat. Their moves, claims and phrases go on."""

    player: int
    muted: bool


class RemoveSpectator(Command, frozen=True):
    spectator: int


class CallVote(Command, frozen=True):
    """Open a handover, whether or not the player is connected. For `host`, name the new host."""

    kind: Literal["remove", "stand_in", "host"]
    player: int


class MakeHost(Command, frozen=True):
    player: int


class StandIn(Command, frozen=True):
    """Let a stand-in play a disconnected seat until its owner returns."""

    player: int


class AskSeat(Command, frozen=True):
    """From a spectator: open a handover of this player's seat to the asker.

    Under that player's own name, the asker would be the same player.
    """

    player: int
    name: str
    key: Key | None = None  # Becomes the token.


class AnswerHandover(Command, frozen=True):
    """A vote on the open handover. The no of the seat's owner or of the asker cancels it."""

    agree: bool
    player: int | None = None  # Whom it was about, so that a late vote cannot count in the next.


AnyCommand = (
    Create
    | Join
    | Resume
    | Watch
    | Ping
    | Act
    | Say
    | Here
    | Leave
    | Rename
    | MoveDevice
    | Start
    | Configure
    | Arrange
    | Lock
    | Pause
    | MoveOn
    | End
    | AddBot
    | Remove
    | LetBack
    | Mute
    | RemoveSpectator
    | CallVote
    | MakeHost
    | StandIn
    | AskSeat
    | AnswerHandover
)
