"""One seat's picture of the game, worked out from its turn as far as a question needs."""

from functools import cached_property, lru_cache
from hashlib import blake2b
from random import Random
from typing import cast

from turncoat.bots.bot import Turn
from turncoat.bots.mafia import hearsay, knowledge, loners
from turncoat.bots.mafia.belief import CERTAIN, Belief, Hunch, belief_of
from turncoat.bots.mafia.public_record import Finding, PublicRecord, Remark, lately, read, remarks
from turncoat.games.events import Seat
from turncoat.games.mafia.facts import Identity, ResultClaimed
from turncoat.games.mafia.phrases import ROLL_CALL
from turncoat.games.mafia.role import MAFIA
from turncoat.games.mafia.views import MafiaBoard, MafiaSecrets

OWN_WORD = 3.0  # As a logarithm of odds. A claimant keeps to its results, even once disbelieved.
DISCREDITED = 0.75  # The table heeds no charge by a claimant who is this suspect.
SLIPS = 1  # Nor by one who has taken back more charges, which is a way to try everyone.
LOT = 0.2  # How much more suspect a player must be to outweigh the day's lots, as a share.


@lru_cache(maxsize=64)
def draw_lots(key: str, players: int) -> list[float]:
    """From 0 to 1 for each seat, evenly spaced, so that the first is clear of the second."""
    return [place / players for place in Random(key).sample(range(players), players)]


class Mind:
    def __init__(self, turn: Turn, temper: bytes) -> None:
        self.turn, self.seat, self.temper = turn, turn.seat, temper
        self.board = cast(MafiaBoard, turn.view.board)
        self.secrets = cast(MafiaSecrets, turn.view.secrets)
        self.role, self.plotting = self.secrets.role, self.secrets.side == MAFIA
        self.team = {self.seat, *(mate.seat for mate in self.secrets.teammates)}
        self.lover = self.secrets.lover

    def quirk(self, about: str) -> float:
        """From 0 to 1, and the same all game."""
        digest = blake2b(about.encode(), key=self.temper, digest_size=4)
        return int.from_bytes(digest.digest()) / 2**32

    def whim(self, about: object) -> float:
        """From 0 to 1, and the same all day, so that being asked more often changes nothing."""
        return self.quirk(f"{self.board.day}/{about}")

    @cached_property
    def lots(self) -> list[float]:
        """Today's order among equal suspects. It follows from public facts, so all bots share it.

        Without it the town could only agree by following whoever votes or speaks first.
        """
        # Before anything has happened, shared lots would fall on the same seat in every game.
        key = f"{list(self.turn.names)}{self.board.day}{self.happening or self.temper!r}"
        return draw_lots(key, len(self.turn.names))

    @property
    def happening(self) -> object:
        """Something public that differs from game to game and stays the same all day, if any."""
        if public := self.board.deaths or self.board.accused:
            return public
        # Whoever has the floor first calls the roll, in every game alike.
        return [(r.seat, r.phrase) for r in self.heard if r.phrase != ROLL_CALL][:1]

    @cached_property
    def heard(self) -> list[Remark]:
        return remarks(self.turn.chat, len(self.turn.names))

    @cached_property
    def today(self) -> list[Remark]:
        return remarks(lately(self.turn.chat, self.turn.log), len(self.turn.names))

    @cached_property
    def record(self) -> PublicRecord:
        return read(self.board, self.turn.log, self.turn.chat)

    @cached_property
    def claimed(self) -> dict[Seat, str]:
        return {claim.seat: claim.role for claim in self.record.claims}

    @cached_property
    def public(self) -> Belief:
        return belief_of(self.record)

    def _swayed(self, belief: Belief, known: list[Hunch]) -> list[float]:
        plain = belief.given(known) if len(known) > 1 else belief.if_innocent[self.seat]
        said = hearsay.stances(remark for remark in self.today if remark.seat != self.seat)
        sway = hearsay.sway(said, plain, self.board.living) if said else []
        return belief.given([*known, *sway]) if sway else plain

    @cached_property
    def cover(self) -> list[float]:
        """Each seat's chance of being mafia, by what this seat has shown or claimed to know."""
        own = [(f.target, OWN_WORD if f.mafia else -OWN_WORD) for f in self.findings(self.seat)]
        innocent = [(seat, -CERTAIN) for seat in (self.seat, *self.colleagues)]
        return self._swayed(self.public, [*innocent, *own])

    @cached_property
    def mafia(self) -> list[float]:
        """The same by all that this seat knows, unless it must keep to its cover."""
        claim = self.claimed.get(self.seat, self.role)
        fibbing = claim != self.role  # A person may have.
        # In a showdown a citizen may pose, and a vote or reason against its own tale would tell.
        posing = claim == "detective" and self.public.shown.mafia == 1
        if self.plotting or (self.role == "citizen" and (posing or not fibbing)):
            return self.cover
        record, belief = self.record, self.public
        if fibbing or not self.team.issuperset(self.claimants(self.role)):
            # To this seat its own role is as good as proved, which leaves less room for claimants.
            proved = (*record.unmasked, Identity(self.seat, self.role), *self.secrets.teammates)
            belief = belief_of(record._replace(unmasked=proved))
        told = {finding.target for finding in self.findings(self.seat)}
        known = [(seat, -CERTAIN) for seat in self.team]
        known += knowledge.hunches(record, self.secrets, self.turn.log, told)
        return self._swayed(belief, known)

    @cached_property
    def threat(self) -> list[float]:
        """Each seat's chance of being a killer of either kind."""
        return [m + k for m, k in zip(self.mafia, self.loner("serial_killer"), strict=True)]

    def loner(self, role: str) -> list[float]:
        if role == self.role or role not in self.board.lineup:
            return [0.0] * len(self.turn.names)
        return loners.loner(self.public.shown, role, self.mafia, self.team)

    @cached_property
    def others(self) -> list[Seat]:
        return [seat for seat in self.board.living if seat != self.seat]

    @cached_property
    def last_chance(self) -> bool:
        """Whether, as far as the table can tell, one more mistake could lose the town the game."""
        living = self.board.living
        return len(living) - 2 * sum(self.public.mafia[seat] for seat in living) < 2.5

    @cached_property
    def front_runner(self) -> Seat:
        """Whom a spectator would vote out today, if nobody had given an opinion."""
        return self.most_suspect(self.public.mafia)

    @cached_property
    def likely_verdict(self) -> Seat:
        """The same with today's opinions, which at a large table outweigh the lots."""
        sway = hearsay.sway(hearsay.stances(self.today), self.public.mafia, self.board.living)
        return self.most_suspect(self.public.given(sway)) if sway else self.front_runner

    def most_suspect(self, chances: list[float]) -> Seat:
        seats = self.board.tied or self.board.living
        return max(seats, key=lambda seat: chances[seat] * (1 + LOT * self.lots[seat]))

    @cached_property
    def blamed(self) -> bool:
        return any(said.get(self.seat) for said in hearsay.stances(self.today).values())

    @cached_property
    def in_danger(self) -> bool:
        """Blame alone is no danger, or the mafia could make anyone show their role."""
        board = self.board
        charged = any(map(self.is_heeded, self.accusers))
        if self.seat in (*board.accused[:1], *board.tied) or charged:
            return True
        against = sum(vote.weight for vote in board.votes if vote.target == self.seat)
        at_issue = board.phase == "open_ballot" or self.blamed
        return 3 * against > len(board.living) or (at_issue and self.front_runner == self.seat)

    @cached_property
    def accusers(self) -> list[Seat]:
        return [f.seat for f in self.record.findings if f.mafia and f.target == self.seat]

    @cached_property
    def charges(self) -> list[Finding]:
        """Every claim to have found mafia, oldest first, with those since taken back."""
        claimed = (fact for fact in self.turn.log if isinstance(fact, ResultClaimed))
        made = [Finding(fact.seat, fact.target, fact.mafia) for fact in claimed]
        return [charge for charge in dict.fromkeys([*made, *self.record.findings]) if charge.mafia]

    def is_heeded(self, accuser: Seat) -> bool:
        withdrawn = [c for c in self.charges if c.seat == accuser and c not in self.record.findings]
        return self.public.mafia[accuser] < DISCREDITED and len(withdrawn) <= SLIPS

    def claimants(self, role: str) -> list[Seat]:
        return [seat for seat, name in self.claimed.items() if name == role]

    def findings(self, seat: Seat) -> list[Finding]:
        return [finding for finding in self.record.findings if finding.seat == seat]

    @cached_property
    def colleagues(self) -> list[Seat]:
        """Teammates who claim to be detectives as this seat does, and so must know each other."""
        detectives = self.claimants("detective")
        mates = self.team - {self.seat} if self.seat in detectives else ()
        return [seat for seat in detectives if seat in mates]

    @cached_property
    def liars(self) -> list[Seat]:
        """Those who must have lied, if all that this seat has claimed is true."""
        role = self.claimed.get(self.seat, "citizen")
        knows_all = role == "detective" or (role != "citizen" and self.board.lineup.get(role) == 1)
        rivals = [seat for seat in self.claimants(role) if knows_all and seat != self.seat]
        return self.accusers + [seat for seat in rivals if seat not in self.colleagues]

    @cached_property
    def impostors(self) -> list[Seat]:
        """Those who claim this seat's role, when it knows everyone who has it."""
        if self.role == "citizen" or self.board.lineup.get(self.role, 0) > len(self.team):
            return []
        return [seat for seat in self.claimants(self.role) if seat not in self.team]

    @cached_property
    def detectives(self) -> dict[Seat, float]:
        """For the mafia: each stranger's chance of being a detective who has not come out."""
        return loners.hidden_detectives(self.public.shown, self.team, self.board.votes)

    @cached_property
    def silent_town(self) -> bool:
        """Whether no stranger has said or claimed anything, so that votes are all there is."""
        team = self.team
        return team.issuperset(self.claimed) and all(said.seat in team for said in self.heard)
