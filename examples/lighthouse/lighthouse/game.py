"""The rules.

Each night everyone secretly watches another player. Whoever the wrecker picks is lured away and
sees nothing. At dawn all choices are shown, and the lamp is still lit if the wrecker was seen.
After the last night everyone accuses someone, and the keepers win if the wrecker alone has most.
"""

from collections import Counter
from collections.abc import Sequence

from lighthouse.terms import (
    Accuse,
    Chose,
    Dawn,
    HouseRules,
    LighthouseBoard,
    LighthouseReveal,
    LighthouseSecrets,
    RoleDealt,
    Targets,
    Tried,
    Watch,
)
from turncoat.games.chance import Chance
from turncoat.games.events import EVERYONE, Audience, Event, Events, Move, Seat
from turncoat.games.game import TABLE, Game, IllegalMove, Outcome
from turncoat.games.rules import Deal


def is_seen(wrecker: Seat, targets: Targets) -> bool:
    lured = targets[wrecker]
    return any(target == wrecker and seat != lured for seat, target in enumerate(targets))


class Lighthouse(Game, kw_only=True):
    options: HouseRules
    wrecker: Seat
    targets: list[Seat | None]
    dawns: tuple[Dawn, ...] = ()

    @property
    def seats(self) -> range:
        return range(len(self.targets))

    @property
    def phase(self) -> str:
        if self.outcome:
            return "over"
        return "night" if len(self.dawns) < self.options.nights else "trial"

    def awaited(self) -> Sequence[Seat]:
        return () if self.outcome else [s for s in self.seats if self.targets[s] is None]

    def legal_moves(self, seat: Seat) -> Sequence[Watch | Accuse]:
        kind = Watch if self.phase == "night" else Accuse
        return [kind(s) for s in self.seats if s != seat] if seat in self.awaited() else ()

    def apply(self, seat: Seat, move: Move) -> Events:
        if not isinstance(move, Watch | Accuse) or move not in self.legal_moves(seat):
            raise IllegalMove(f"seat {seat} cannot play {move} now")
        self.targets[seat] = move.target
        chose: Events = [Event(Chose(seat, move.target), (seat,))]
        return chose if self.awaited() else chose + self.move_on()

    def move_on(self) -> Events:
        targets, self.targets = tuple(self.targets), [None for _ in self.seats]
        self.step += 1
        if self.phase == "night":
            dawn = Dawn(targets, lit=is_seen(self.wrecker, targets))
            self.dawns += (dawn,)
            return [Event(dawn, EVERYONE)]
        votes = Counter(targets)
        caught = all(votes[self.wrecker] > votes[s] for s in self.seats if s != self.wrecker)
        winner, reason = ("keeper", "caught") if caught else ("wrecker", "escaped")
        winners = tuple(seat for seat in self.seats if self.side(seat) == winner)
        self.outcome = Outcome(winner, reason, winners)
        return [Event(Tried(targets), EVERYONE)]

    def alive(self, seat: Seat) -> bool:
        return True

    def side(self, seat: Seat) -> str:
        return "wrecker" if seat == self.wrecker else "keeper"

    def board(self) -> LighthouseBoard:
        awaited = tuple(self.awaited())
        return LighthouseBoard(self.step, self.phase, awaited, self.outcome, self.dawns)

    def secrets(self, seat: Seat) -> LighthouseSecrets:
        return LighthouseSecrets(self.side(seat), self.targets[seat])

    def reveal(self) -> LighthouseReveal:
        return LighthouseReveal(tuple(map(self.side, self.seats)))

    def channels(self, seat: Seat) -> dict[str, Audience]:
        return {TABLE: EVERYONE}


def start(players: int, options: HouseRules, deal: Deal) -> tuple[Lighthouse, Events]:
    wrecker = Chance(deal.seed).choice(range(players))
    game = Lighthouse(options=options, wrecker=wrecker, targets=[None] * players)
    return game, [Event(RoleDealt(seat, game.side(seat)), (seat,)) for seat in game.seats]
