"""A room: its seats and its game. Time comes in as an argument."""

from collections.abc import Hashable, Mapping

from msgspec import Raw, Struct, convert, msgpack
from msgspec.structs import replace

from turncoat.games.chance import SEED_BYTES
from turncoat.games.events import Events, Move, Play, Seat
from turncoat.games.game import Game, IllegalMove, Outcome
from turncoat.games.recording import Recording
from turncoat.games.rules import BadSetup, Options, Rules, Setup
from turncoat.games.themes import OPTION
from turncoat.rooms import shifts
from turncoat.rooms.budget import UNLIMITED
from turncoat.rooms.clock import Clock
from turncoat.rooms.history import History, HistoryChunk, News
from turncoat.rooms.manners import MANNERS
from turncoat.rooms.record import Handover, HandoverResult, LastGame, Player, RoomRecord
from turncoat.rooms.recorder import paid_entries
from turncoat.rooms.refusal import Refused
from turncoat.rooms.tokens import Entropy, new_token

USUAL_MOVES = 100  # In one phase. Past it, moves that undid each other leave the history.
MOST_MOVES = 1000  # In one phase. Past it no move can be made again, which bounds the history.
LONG_GAME = 10_000  # Moves. Past it, that holds from the usual number in each phase.

BotMenu = Mapping[str, Mapping[str, str]]  # For each game, the specs of bots by their names.
NO_BOTS: BotMenu = {}


class Spectator(Struct, frozen=True, gc=False):
    key: bytes = b""  # Hashed. Its client makes it up, to be known again after reconnecting.
    name: str = ""
    tv: bool = False


class Asker(Struct, frozen=True):
    """The spectator whom the open handover would seat, and the token that they would have."""

    spectator: int
    token: str


class Room:
    def __init__(self, record: RoomRecord, rules: Rules, entropy: Entropy) -> None:
        self.record = record
        self.manners = MANNERS[record.manners]
        self.rules = rules
        self.entropy = entropy
        self.game: Game | None = None
        self.history = History(HistoryChunk())
        self.replays: dict[str, Recording] = {}  # Finished, and not yet stored.

        # None of the rest is stored.
        self.budget = UNLIMITED
        self.clock = Clock()
        self.bot_menu: BotMenu = NO_BOTS
        self.neutral = False  # A game that has a neutral theme is dealt in no other.
        self.phase_start = 0  # How many moves came before this phase.
        self.here: frozenset[int] = frozenset()
        self.deputy: int | None = None  # Hosts while the host is away.
        self.spectators: dict[int, Spectator] = {}
        self.spectator_ids = 0  # How many have been given out.
        self.asker: Asker | None = None
        self.news: list[News] = []
        self.unsaved = False
        self._amendments = 0
        self.deal_number = record.deals
        self._unmanned: tuple[Seat, ...] | None = None
        self._packed_players: Raw | None = None

    @property
    def version(self) -> Hashable:
        """Differs after any change that screens show, other than a move or chat.

        What is stored changes through `amend`. The rest is immutable, and stands for itself here.
        """
        return self._amendments, self.here, self.deputy, self.clock.handover_began, self.idle

    @property
    def idle(self) -> tuple[Seat, ...]:
        """Those who have done nothing in a covert phase, once it has dragged on."""
        return self.game.idle() if self.clock.shows_idle and self.game else ()

    @property
    def players(self) -> list[Player]:
        return self.record.players

    @property
    def host(self) -> int | None:
        return self.record.host if self.deputy is None else self.deputy

    @property
    def handover(self) -> Handover | None:
        """The vote that is open."""
        handover = self.record.handover
        return handover if handover is not None and handover.result is None else None

    @property
    def playing(self) -> bool:
        return self.game is not None and self.game.outcome is None

    @property
    def seats(self) -> int:
        """How many were dealt in. Players beyond them came during the ending, for the next game."""
        opening = self.history.whole.opening
        return len(opening.players) if opening else 0

    def seat_of(self, player: Player | None) -> Seat | None:
        if player is None or (seat := self.players.index(player)) >= self.seats:
            return None
        return seat

    def player(self, id: int) -> Player:
        for player in self.players:
            if player.id == id:
                return player
        raise Refused("no_such_player")

    def amend(self) -> None:
        """Call this with any change to the record, in either order, to have it stored and shown."""
        self.unsaved = True
        self._amendments += 1
        self._unmanned = self._packed_players = None

    def end_handover(self, result: HandoverResult) -> None:
        if (handover := self.handover) is not None:
            self.record.handover = replace(handover, result=result)
            self.clock.handover_began = self.asker = None
            self.amend()

    def _end_votes_on_seats(self) -> None:
        """They were about one game's roles. Who a person is, or who hosts, outlasts a game."""
        if self.handover is not None and self.handover.kind not in ("return", "host"):
            self.end_handover("overtaken")

    def unmanned(self) -> tuple[Seat, ...]:
        """The seats that bots and stand-ins play."""
        if self._unmanned is None:
            self._unmanned = tuple(s for s, p in enumerate(self.players) if p.bot or p.stand_in)
        return self._unmanned

    def packed_players(self) -> Raw:
        """The players as MessagePack. They are half of a snapshot, and a move leaves them alone."""
        if self._packed_players is None:
            self._packed_players = Raw(msgpack.encode(self.players))
        return self._packed_players

    def offered_bots(self) -> Mapping[str, str]:
        """Those that a host may pick here besides the default."""
        return self.bot_menu.get(self.rules.name, {})

    def unattended(self) -> list[Player]:
        """The people who are away, and have no stand-in yet."""
        absent = self.clock.absent
        return [p for p in self.players if p.id in absent and not p.stand_in] if absent else []

    def full_setup(self) -> Setup:
        """The host's choices, over the room's defaults and under what the server insists on."""
        setup, theme = self.record.full_setup(), self.rules.neutral
        if self.neutral and theme:
            return Setup(setup.preset, setup.changes | {OPTION: theme.name})
        return setup

    def playable(self, players: int) -> Options:
        try:
            return self.rules.playable(players, self.full_setup())
        except BadSetup as error:
            raise Refused("bad_setup", error.problem) from None

    def options(self) -> Options:
        """Those that the game was dealt with or, with no game, what the set-up comes to."""
        options = self.rules.options(len(self.players), self.record.setup)
        opening = self.history.whole.opening
        return convert(opening.options, type(options)) if opening else options

    def start(self, now: float) -> None:
        if self.playing:
            raise Refused("game_started")
        players = [player for player in self.players if not player.left]
        options = self.playable(len(players))
        self.clear()
        deal = self.rules.deal(seed=self.entropy(SEED_BYTES))
        self.game, events = self.rules.start(len(players), options, deal)
        names = [player.name for player in players]
        self.history.whole.opening = Recording(
            game=self.rules.name, players=names, options=options, deal=deal, moves=[]
        )
        self._happened(self.game, events, now)

    def end(self) -> None:
        """Back to the lobby, which shows who was who. A game that is given up has a replay too."""
        game = self.game
        if game is None:
            raise Refused("no_game")
        if game.outcome is None:
            self._keep_replay(game)
        roles = list(getattr(game.reveal(), "roles", ()))
        last = LastGame(self.rules.name, self._seat_names(), roles)
        self.clear()
        self.record.last_game = last

    def clear(self) -> None:
        """Back to the lobby. Talk from a game goes with it, since it names seats."""
        self.record.players = [player for player in self.players if not player.left]
        for player in self.players:
            player.stand_in = False
        self.record.paused = False
        self.record.removed = self.record.shifts = ()
        self.game = self.record.last_game = None
        self._end_votes_on_seats()
        unseated = (line for line in self.history.whole.chat if line.said.seat is None)
        lobby_chat = [replace(line, events=0) for line in unseated if not line.said.speech.phrase]
        self.history = History(HistoryChunk(chat=lobby_chat))
        self.clock = Clock(absent=self.clock.absent, next_call=self.clock.next_call)
        self.deal_number = self.record.deals = self.deal_number + 1
        self.amend()

    def running(self, step: int | None = None) -> Game:
        """The game, if it takes moves now and is still at that step."""
        game = self.game
        if game is None:
            raise Refused("no_game")
        if game.outcome is not None or (step is not None and step != game.step):
            raise Refused("too_late")
        if self.record.paused:
            raise Refused("paused")
        return game

    def play(
        self, seat: Seat, move: Move, now: float, step: int | None = None, stand_in: bool = False
    ) -> None:
        game, play, plays = self.running(step), Play(seat, move), self.history.whole.plays
        if len(plays) - self.phase_start > USUAL_MOVES and self._is_once_too_often(play):
            raise Refused("too_fast")
        if self.unmanned() and move in game.claims(seat):
            named = getattr(move, "target", None)
            self.clock.cue_claimants(game, seat, named, self.unmanned(), len(self.players), now)
        try:
            events = game.apply(seat, move)
        except IllegalMove:
            raise Refused("illegal_move") from None
        if stand_in or self.record.shifts:
            self._note_mover(seat, stand_in)
        plays.append(play)
        self._happened(game, events, now)
        if len(plays) - self.phase_start > USUAL_MOVES:
            self.history.erase_circle(hash(msgpack.encode(game)))
            self.record.shifts = shifts.cut_back(self.record.shifts, *self.history.lengths())

    def _note_mover(self, seat: Seat, stand_in: bool) -> None:
        record = self.record
        record.shifts = shifts.noted(record.shifts, seat, stand_in, *self.history.lengths())

    def _is_once_too_often(self, play: Play[Move]) -> bool:
        plays = self.history.whole.plays
        is_long = len(plays) - self.phase_start > MOST_MOVES or len(plays) > LONG_GAME
        return (is_long or self.budget.is_spent()) and play in plays[self.phase_start :]

    def move_on(self, now: float) -> None:
        game = self.running()
        for seat in game.awaited():  # What is now decided for them is no stand-in's doing.
            self._note_mover(seat, stand_in=False)
        self.history.whole.plays.append(Play(None, None))
        self._happened(game, game.move_on(), now)

    def _happened(self, game: Game, events: Events, now: float) -> None:
        self.history.whole.events += events
        self.news += events
        self.unsaved = True
        if self.unmanned():
            self.clock.stage(events, now)
        if game.step != self.clock.step:
            self.clock.open_phase(game, now)
            self.phase_start = len(self.history.whole.plays)
            self.history.states.clear()
        if game.outcome is not None:
            self._finish(game, game.outcome)

    def _finish(self, game: Game, outcome: Outcome) -> None:
        for seat in outcome.winners:
            self.players[seat].wins += 1
        wins = self.record.side_wins.setdefault(self.rules.name, {})
        wins[outcome.winner] = wins.get(outcome.winner, 0) + 1
        self.record.games += 1
        self._end_votes_on_seats()
        self._keep_replay(game)
        self.amend()

    def _seat_names(self) -> list[str]:
        return [player.name for player in self.players[: self.seats]]

    def _keep_replay(self, game: Game) -> None:
        self.record.replay = None
        history = self.history.whole
        moves = (
            paid_entries(history, self.record.shifts, self.budget)
            if self.record.keeps_replays
            else None
        )
        if history.opening and moves is not None:
            self.record.replay = new_token(self.entropy)
            self.replays[self.record.replay] = replace(
                history.opening,
                format=2 if any(entry.notes for entry in moves) else 1,
                players=self._seat_names(),
                moves=moves,
                outcome=game.outcome,
            )
