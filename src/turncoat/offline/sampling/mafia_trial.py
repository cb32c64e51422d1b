"""Play one deal of Mafia along a seat's log, guessing the moves that the seat did not see."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from random import Random
from typing import Self, TypeVar

from turncoat.bots.bot import Turn
from turncoat.games.events import Events, Fact, Move, Play, Seat, known_to
from turncoat.games.game import IllegalMove
from turncoat.games.mafia import facts, menus
from turncoat.games.mafia.deal import Lot
from turncoat.games.mafia.game import Mafia
from turncoat.games.mafia.moves import Act, ClaimResult, ClaimRole, Vote
from turncoat.games.mafia.role import Stage
from turncoat.games.mafia.roles import has_late_step
from turncoat.games.mafia.state import BALLOTS, DAY_PHASES, NIGHT_STEPS
from turncoat.games.mafia.views import MafiaBoard

F = TypeVar("F", bound=Fact)
GUESSES = 40  # At a phase with hidden moves, before the deal is given up.


class Misfit(Exception):
    """The seat would have seen something else."""


@dataclass
class Trial:
    turn: Turn
    board: MafiaBoard  # The one to reach.
    game: Mafia
    rng: Random
    told: int = 0  # How much of the log has been explained.
    plays: list[Play[Move]] = field(default_factory=list)

    def complete(self, dealt: Events) -> Self | None:
        """The trial that reaches the turn from this deal, if one is found."""
        trial = self
        try:
            trial.compare(dealt)
            while trial.game.step < self.board.step and not trial.game.outcome:
                trial = trial.after_phase()
            trial.play_phase()
        except (Misfit, IllegalMove):
            return None
        arrived = trial.told == len(self.turn.log)
        return trial if arrived and trial.game.view(self.turn.seat) == self.turn.view else None

    def after_phase(self) -> Self:
        hidden = self.game.phase in (*NIGHT_STEPS, "anonymous_ballot")
        for _ in range(GUESSES if hidden else 1):
            trial = replace(self, game=self.game.copy(), plays=self.plays.copy())
            try:
                trial.play_phase()
                if trial.game.phase == "late_night":  # Only dawn shows whether either step fits.
                    trial.play_phase()
            except (Misfit, IllegalMove):
                continue
            if self.game.lovers or trial.could_be_lovers():
                return trial
        raise Misfit

    def could_be_lovers(self) -> bool:
        """A wrong pair would otherwise show only days later, when the whole deal is lost."""
        if not (pair := set(self.game.lovers)):
            return True
        for fact in self.turn.log:
            if isinstance(fact, facts.Voted) and {fact.voter, fact.target} == pair:
                return False
            if isinstance(fact, facts.Grieved) and fact.death.seat not in pair:
                return False
        return len(pair.intersection(self.board.living)) != 1

    def compare(self, events: Events) -> None:
        seen = known_to(self.turn.seat, events)
        if seen != list(self.turn.log[self.told : self.told + len(seen)]):
            raise Misfit
        self.told += len(seen)

    def play(self, seat: Seat, move: Move) -> None:
        self.plays.append(Play(seat, move))
        self.compare(self.game.apply(seat, move))

    def coming(self, kind: type[F]) -> F | None:
        return next((fact for fact in self.turn.log[self.told :] if isinstance(fact, kind)), None)

    def play_phase(self) -> None:
        game, step = self.game, self.game.step
        self.fix_lots()
        while game.step == step and (seen := self.seen_move()):
            told = self.told
            if isinstance(seen[1], Act) and seen[1].action == "shoot":
                self.vote_before_shot()
            self.play(*seen)
            if self.told == told:
                raise Misfit
        if game.step != step:
            return
        if step == self.board.step:
            if not game.covert() and game.phase != "last_shot":
                self.answer([seat for seat in game.awaited() if seat not in self.board.awaited])
            return
        if game.phase in NIGHT_STEPS:
            self.guess_night()
        elif game.phase == "anonymous_ballot" and (accused := self.coming(facts.Accused)):
            self.answer([s for s in game.awaited() if s not in accused.absent], accused.seats)
        if game.step == step:
            self.plays.append(Play(None, None))
            self.compare(game.move_on())

    def fix_lots(self) -> None:
        game, lots = self.game, []
        if game.phase == "night":
            for draw in ("kill", "kill_by", "investigate", "investigate_by"):
                order = self.rng.sample(game.living, len(game.living))
                lots.append((draw, (*self.drawn(draw), *order)))
        elif game.phase == "anonymous_ballot" and (accused := self.coming(facts.Accused)):
            lots.append(("accuse", accused.seats))
        elif game.phase == "open_ballot" and (out := self.coming(facts.Eliminated)):
            seat = out.death.seat if out.death else out.spared
            lots.append(("eliminate", () if seat is None else (seat,)))
        game.lots += tuple(Lot(game.day, *lot) for lot in lots)

    def drawn(self, action: str) -> list[Seat]:
        """Tonight's target, if the seat was told that a lot picked it."""
        told = (fact for fact in self.turn.log if isinstance(fact, facts.TieDrawn))
        return [fact.target for fact in told if (fact.day, fact.action) == (self.game.day, action)]

    def seen_move(self) -> tuple[Seat, Move] | None:
        """The move behind the log's next fact, if it was made in this phase."""
        game, ahead = self.game, self.turn.log[self.told : self.told + 2]
        by_day = game.phase in DAY_PHASES
        match ahead:
            case [facts.Acted(seat, action, target), *_] if game.phase in NIGHT_STEPS:
                # No fact parts a night's two steps, so a note may belong to the second.
                later = game.phase == "night" and game.step < self.board.step
                if later and action in menus.NOTES and has_late_step(game.roles):
                    odds = 0.8 if seat in game.choices.get(action, ()) else 0.1
                    if self.rng.random() < odds:
                        return None
                move = Act(action, target)
                return (seat, move) if move in game.legal_moves(seat) else None
            case [facts.Voted(ballot, seat, target), *_] if ballot == game.phase:
                return seat, Vote(target)
            case [facts.RoleClaimed(_, seat, role), *_] if by_day:
                return seat, ClaimRole(role)
            case [facts.ResultClaimed(_, seat, target, mafia), *_] if by_day:
                return seat, ClaimResult(target, mafia)
            case [facts.Unmasked(seat), *_] if by_day and (power := game.role(seat).by_day):
                shot = self.coming(facts.Shot) if power.kills else None
                return seat, Act(power.name, shot.death.seat if shot else None)
            case [facts.Shot(seat, death), *_] if seat in game.dying[:1]:
                return seat, Act("shoot", death.seat)
            case [facts.HeldFire(seat, False), *_] if seat in game.dying[:1]:
                return seat, Act("shoot", None)
        return None

    def vote_before_shot(self) -> None:
        """A death clears the anonymous ballot, which shows who had voted."""
        if self.game.phase == "anonymous_ballot":
            deaths = (facts.Unmasked, facts.Shot, facts.Grieved)
            after = next((f for f in self.turn.log[self.told :] if not isinstance(f, deaths)), None)
            voted = self.board.voted if after is None else getattr(after, "voters", ())
            self.answer([s for s in voted if s not in self.game.choices.get("accuse", ())])

    def answer(self, seats: Sequence[Seat], favourites: Sequence[Seat] = ()) -> None:
        """Have seats get ready, finish talking or cast a secret vote."""
        keenness = self.rng.random()
        for seat in seats:
            moves = [move for move in self.game.legal_moves(seat) if not isinstance(move, Act)]
            if self.game.phase in BALLOTS and self.rng.random() < keenness:
                moves = [vote for vote in map(Vote, favourites) if vote in moves] or moves
            if not moves:
                raise Misfit
            self.play(seat, self.rng.choice(moves))

    def guess_night(self) -> None:
        game, rng, step = self.game, self.rng, self.game.step
        dawn, involved = self.coming(facts.Dawn), self.involved()
        # Dawn tells only whether a night's last step was moved on.
        untold = game.phase == "night" and has_late_step(game.roles) and rng.random() < 0.3
        absence = rng.random() ** 2 if untold or (dawn and dawn.moved_on) else 0
        victims = [death.seat for death in dawn.deaths if death.cause == "night"] if dawn else []
        agreed: dict[str, Move] = {}
        for seat in game.awaited():
            powers = {power.name: power for power in game.role(seat).night}
            for name in menus.night_choices(game, seat):
                if game.step != step:
                    return
                power = powers.get(name)
                binds = power is not None and power.stage is Stage.BIND
                skips = rng.random() < absence and not (binds and self.coming(facts.Grieved))
                if skips or self.turn.seat in game.partners(seat, name):
                    continue
                wanted: Sequence[Seat | None] = involved if rng.random() < 0.6 else ()
                if binds:
                    wanted = self.lovers()
                elif power and power.stage is Stage.KILL and victims[1:] and rng.random() < 0.9:
                    wanted = victims  # Each death takes an attack of its own.
                elif power and power.late and rng.random() < 0.6:
                    wanted = [None]
                acts = [
                    m for m in game.legal_moves(seat) if isinstance(m, Act) and m.action == name
                ]
                move: Move = rng.choice([act for act in acts if act.target in wanted] or acts)
                if power and power.together and agreed.setdefault(name, move) in acts:
                    move = agreed[name]
                self.play(seat, move)

    def involved(self) -> list[Seat]:
        """Whom this night's facts name, since visits to them are the likely cause."""
        dawn = self.coming(facts.Dawn)
        seats = [death.seat for death in dawn.deaths] if dawn else []
        seats = seats or [self.rng.choice(self.game.living)]
        for fact in takewhile(lambda fact: fact is not dawn, self.turn.log[self.told :]):
            match fact:
                case facts.Tracked(visited=visited):
                    seats += visited
                case facts.Blocked():
                    seats.append(self.turn.seat)
                case facts.VictimShown(target=int(seat)) | facts.Turned(seat):
                    seats.append(seat)
                case facts.Detected(_, int(seat), True):
                    seats.append(seat)
        return seats

    def lovers(self) -> Sequence[Seat]:
        """The pair as far as the log tells, or else players whose deaths grieved nobody."""
        if love := self.coming(facts.FellInLove):
            return love.seat, love.lover
        if (ended := self.coming(facts.Ended)) and ended.lovers:
            return ended.lovers
        if grief := self.coming(facts.Grieved):
            return [death.seat for death in self.board.deaths if death.day == grief.death.day]
        return self.board.living if self.rng.random() < 0.8 else ()
