"""What each client is shown of a room. It is sent only the parts that changed for it."""

from collections.abc import Hashable, Iterable
from functools import cached_property
from typing import Any

from msgspec import UNSET, Raw, Struct, json

from turncoat.bots.specs import ModelSpec, is_model
from turncoat.dialects.frames import frame
from turncoat.dialects.native.messages import (
    BarredView,
    BotView,
    HandoverView,
    PlayerView,
    Prompt,
    RoomView,
    SpectatorView,
    Timer,
    Update,
    You,
)
from turncoat.games.events import EVERYONE, Event, Events, Seat, known_to, reaches
from turncoat.games.game import Game
from turncoat.games.rules import BadSetup
from turncoat.games.speech import Said, Utterance, heard_by
from turncoat.rooms import electorate, handover, seating, spectators
from turncoat.rooms.clock import NEVER
from turncoat.rooms.history import Chat, News
from turncoat.rooms.record import Handover, Player
from turncoat.rooms.room import Room
from turncoat.rooms.shifts import StoodInSecretly, stood_in, stood_in_secretly

encode = json.Encoder().encode


class Site(Struct, frozen=True):
    """Where friends find the server."""

    url: str
    local_only: bool

    def link(self, room: str) -> str:
        return f"{self.url}/r/{room}"


class Shown(Struct, frozen=True, gc=False):
    """What a client has, as far as is needed to tell what it lacks."""

    deal_number: int = -1
    version: Hashable = None
    you: You | None = None
    board: bytes = b""
    secrets: Any = None
    prompt: Prompt | None = None
    timer: tuple[float, float, float | None] | None = None
    spectators: tuple[SpectatorView, ...] = ()
    known: int = 0  # The length of its log.
    backlog: tuple[str, ...] = ()  # The channels whose earlier talk it has.


def room_view(room: Room, site: Site, now: float) -> RoomView:
    record, rules = room.record, room.rules
    count = sum(room.playing or not player.left for player in room.players)
    options, problem = rules.options(count, room.full_setup()), None
    if room.playing:
        options = room.options()
    else:
        try:
            rules.playable(count, room.full_setup())
        except BadSetup as error:
            problem = error.problem
    vote = None if record.handover is None else handover_view(room, record.handover, now)
    return RoomView(
        name=record.name,
        game=record.game,
        link=site.link(record.name),
        local_only=site.local_only,
        stage="lobby" if room.game is None else "playing" if room.playing else "over",
        players=[player_view(room, player) for player in room.players],
        host=room.host,
        away_host=None if room.deputy is None else record.host,
        locked=record.locked,
        paused=record.paused,
        setup=record.setup,
        options=options,
        lineup=options.lineup(max(count, rules.players[0])),
        problem=problem,
        handover=vote if room.handover else None,
        last_handover=None if room.handover else vote,
        games=record.games,
        replay=record.replay,
        bots=[_bot_view(name, spec) for name, spec in room.offered_bots().items()],
        seats=room.seats,
        last_game=record.last_game,
        deal=room.deal_number,
        closed=seating.why_closed(room),
        idle=room.idle,
        side_wins=record.side_wins.get(record.game, {}),
        barred=[BarredView(barred.id, barred.name) for barred in record.barred],
    )


def player_view(room: Room, player: Player) -> PlayerView:
    here = player.bot or player.id in room.here
    kind = player.kind if player.kind in room.offered_bots() else None
    muted = player.id in room.record.muted
    return PlayerView(
        player.id, player.name, here, player.bot, player.stand_in, player.wins, kind, muted
    )


def handover_view(room: Room, vote: Handover, now: float) -> HandoverView:
    counting = vote.counting and vote.result is None
    return HandoverView(
        player=vote.owner,
        newcomer=None if vote.kind == "host" else vote.successor,
        agreed=sorted(electorate.agreed(room, vote)),
        refused=sorted(electorate.counted(room, vote) & vote.refused),
        needed=electorate.needed(room, vote),
        seconds=handover.seconds_left(room, vote, now) if counting else None,
        kind=vote.kind,
        name=vote.name,
        heir=vote.successor if vote.kind == "host" else None,
        voters=sorted(electorate.voters(room, vote)),
        result=vote.result,
    )


class Bulletin:
    """A room at one moment. What is the same for several clients is worked out once."""

    def __init__(self, room: Room, news: Iterable[News], now: float) -> None:
        self.room, self.version, self.now = room, room.version, now
        self.events: Events = []
        self.talk: list[Utterance] = []
        for item in news:
            if isinstance(item, Event):
                self.events.append(item)
            elif isinstance(item, Chat):
                self.talk.append((item.said, item.audience, len(self.events)))
        self.views: dict[Site, Raw] = {}
        self.watched: dict[tuple[Shown, You, Site], tuple[bytes, Shown]] = {}
        game, clock = room.game, room.clock
        self.board = b"" if game is None else encode(game.board())
        self.awaited = () if game is None else game.awaited()
        timed = room.playing and bool(room.here) and clock.limit != NEVER
        self.timer = (clock.began, clock.limit, clock.paused_at) if timed else None

    @cached_property
    def reveal(self) -> Raw:
        assert self.room.game is not None
        return Raw(encode(self.room.game.reveal()))

    @cached_property
    def judged(self) -> Raw:
        return Raw(encode(self.room.rules.judge(self.room.history.whole.events)))

    @cached_property
    def stood_in_secretly(self) -> list[StoodInSecretly]:
        shifts = self.room.record.shifts
        return stood_in_secretly(shifts, self.room.history.whole.events) if shifts else []

    def update(self, shown: Shown, you: You, site: Site) -> tuple[bytes, Shown]:
        """The frame that brings a client up to date, if it needs one, and what it then has."""
        if you.player is not None:
            return self._update(shown, you, site)
        if (key := (shown, you, site)) not in self.watched:
            self.watched[key] = self._update(shown, you, site)
        return self.watched[key]

    def _update(self, shown: Shown, you: You, site: Site) -> tuple[bytes, Shown]:
        room, game, seat = self.room, self.room.game, you.seat
        events = self.events
        parts: dict[str, Any] = {}
        if shown.deal_number != room.deal_number:
            shown, parts["reset"] = Shown(), True
            events = room.history.whole.events
        log = known_to(seat, events)
        known = shown.known + len(log)
        if shown.version != self.version:
            if site not in self.views:
                self.views[site] = Raw(encode(room_view(room, site, self.now)))
            parts["room"] = self.views[site]
        if you != shown.you:
            parts["you"] = you
        watching: tuple[SpectatorView, ...] = ()
        if room.spectators and (you.screen or (you.player is not None and you.player == room.host)):
            watching = tuple(SpectatorView(id, s.name, s.tv) for id, s in spectators.newest(room))
        if watching != shown.spectators:
            parts["spectators"] = watching
        if "reset" in parts:
            parts["chat"] = room.history.whole.heard_by(seat, known) or UNSET
        elif self.talk and (heard := heard_by(seat, self.talk, events, known)):
            parts["chat"] = heard
        secrets = prompt = None
        backlog = shown.backlog
        if game is not None:
            if self.board != shown.board:
                parts["board"] = Raw(self.board)
                if game.outcome:
                    parts["reveal"], parts["judged"] = self.reveal, self.judged
                    parts["stood_in_secretly"] = self.stood_in_secretly or UNSET
            if seat is not None:
                if (secrets := game.secrets(seat)) != shown.secrets:
                    parts["secrets"] = secrets
                if (prompt := self._prompt(game, seat)) != shown.prompt:
                    parts["prompt"] = prompt
                    if (backlog := game.backlog(seat)) != shown.backlog:
                        opened = set(backlog) - set(shown.backlog)
                        chat = self._missed(seat, opened, known) + (parts.get("chat") or [])
                        parts["chat"] = sorted(chat, key=lambda said: said.step) or UNSET
            if self.timer != shown.timer:
                left, limit = room.clock.left(self.now), room.clock.used + room.clock.limit
                parts["timer"] = self.timer and Timer(left, limit)
            if log:
                parts["log"] = log
                if shifts := room.record.shifts:
                    first = len(room.history.whole.events) - len(events)
                    parts["stood_in"] = list(stood_in(shifts, events, first, seat)) or UNSET
        shown = Shown(
            room.deal_number,
            self.version,
            you,
            self.board,
            secrets,
            prompt,
            self.timer,
            watching,
            known,
            backlog,
        )
        return frame(encode(Update(**parts))) if parts else b"", shown

    def _missed(self, seat: Seat, channels: set[str], known: int) -> list[Said]:
        """What was said on these channels before the seat could hear them."""
        history = self.room.history.whole
        talk: list[Utterance] = [
            (line.said, EVERYONE, line.events)
            for line in history.chat
            if line.said.speech.channel in channels and not reaches(line.audience, seat)
        ]
        return heard_by(seat, talk, history.events, known)

    def _prompt(self, game: Game, seat: Seat) -> Prompt:
        moves, claims = tuple(game.legal_moves(seat)), tuple(game.claims(seat))
        return Prompt(seat in self.awaited, moves, claims, list(game.channels(seat)))


def _bot_view(name: str, spec: str) -> BotView:
    return BotView(name, ModelSpec.parse(spec).host if is_model(spec) else None)
