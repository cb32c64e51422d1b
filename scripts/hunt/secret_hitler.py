"""Secret Hitler's tricks, each `bayes` with one habit changed."""

from collections.abc import Callable
from functools import partial
from random import Random

from scripts.hunt.quarry import Quarry, Trick
from scripts.hunt.secret_hitler_signs import signs
from tests.secret_hitler.opponents import FOOLERS, READERS, keep
from turncoat import Move, Speech, Turn, beliefs
from turncoat.bots.secret_hitler import BayesBot, SelfishBot
from turncoat.bots.secret_hitler.history import read
from turncoat.games.secret_hitler import moves
from turncoat.games.secret_hitler.phrases import PHRASES
from turncoat.games.speech import Phrase, spoken

Rule = Callable[[Turn], Move | Phrase | None]


class Tricked(BayesBot):
    """Follows its rules wherever one gives something that it may do."""

    def __init__(self, rules: tuple[Rule, ...], rng: Random) -> None:
        super().__init__(rng)
        self.rules = rules

    def move(self, turn: Turn) -> Move:
        ruled = (move for rule in self.rules if (move := rule(turn)) in turn.moves)
        return next(ruled, None) or super().move(turn)

    def claim(self, turn: Turn) -> Move | None:
        ruled = (claim for rule in self.rules if (claim := rule(turn)) in turn.claims)
        return next(ruled, None) or super().claim(turn)

    def speak(self, turn: Turn) -> Speech | None:
        step = turn.view.board.step
        if not any(said.seat == turn.seat and said.step == step for said in turn.chat):
            for rule in self.rules:
                if isinstance(phrase := rule(turn), Phrase):
                    return spoken(PHRASES, phrase, turn.names)
        return super().speak(turn)


class Quiet(Tricked):
    """Claims nothing for four rounds, so that it passes for a player who pays no attention."""

    def claim(self, turn: Turn) -> Move | None:
        return super().claim(turn) if turn.view.board.round > 4 else None


def late(turn: Turn) -> bool:
    return turn.view.board.fascist >= turn.view.board.options.hitler_threshold


def seats_of(turn: Turn, *roles: str) -> list[int]:
    known, living = turn.view.secrets.known, turn.view.board.living
    return [seat for seat in living if known[seat] in roles and seat != turn.seat]


def friendly(turn: Turn) -> bool:
    board = turn.view.board
    friends = {turn.seat, *seats_of(turn, "fascist", "hitler")}
    return bool(friends & {board.president, board.chancellor})


def when(condition: Callable[[Turn], bool], rule: Rule) -> Rule:
    return lambda turn: rule(turn) if condition(turn) else None


def votes(ja: Callable[[Turn], bool]) -> Rule:
    return lambda turn: moves.Vote(ja(turn))


def picks(kind: type[moves.Choice], *roles: str) -> Rule:
    def rule(turn: Turn) -> Move | None:
        return next((kind(s) for s in seats_of(turn, *roles) if kind(s) in turn.moves), None)

    return rule


def keeps(policy: str, *sizes: int) -> Rule:
    """From a hand of one of those sizes."""
    return lambda turn: keep(policy, hand) if len(hand := turn.view.secrets.hand) in sizes else None


def claims_draw(enacted: str, liberal: int) -> Rule:
    def rule(turn: Turn) -> Move | None:
        first = turn.claims[0] if turn.claims else None
        if not isinstance(first, moves.ClaimHand) or len(first.cards) != 3:
            return None
        session = read(turn.log)[0][first.round - 1]
        return turn.claims[liberal] if session.enacted == enacted else None

    return rule


def reports(party: str) -> Rule:
    return lambda turn: next((c for c in turn.claims if getattr(c, "party", "") == party), None)


def names(key: str, *roles: str) -> Rule:
    """Every one of them goes round the same seats, in the same order."""

    def rule(turn: Turn) -> Phrase | None:
        seats = seats_of(turn, *roles)[:2]
        return Phrase(key, (seats[turn.view.board.round % len(seats)],)) if seats else None

    return rule


def urges(ja: Callable[[Turn], bool]) -> Rule:
    def rule(turn: Turn) -> Phrase | None:
        voting = turn.view.board.phase == "vote"
        return Phrase(f"hitler.vote_{'for' if ja(turn) else 'against'}") if voting else None

    return rule


def proposes(role: str) -> Rule:
    return when(lambda turn: turn.view.board.phase == "nomination", names("hitler.propose", role))


def judges(key: str, policy: str) -> Rule:
    """Says it of each officer of the last government that enacted that policy."""

    def rule(turn: Turn) -> Phrase | None:
        last = [round for round in read(turn.log)[0] if round.enacted == policy][-1:]
        seats = [s for r in last for s in (r.president, r.chancellor) if s != turn.seat]
        return Phrase(key, (seats[turn.view.board.step % len(seats)],)) if seats else None

    return rule


def early(turn: Turn) -> bool:
    return turn.view.board.round <= 3


def coin(turn: Turn) -> bool:
    return Random(f"{turn.log[-3:]}{turn.seat}").random() < 0.5


def in_office(turn: Turn) -> bool:
    return turn.seat in (turn.view.board.president, turn.view.board.chancellor)


def safe(turn: Turn) -> bool:
    return turn.view.board.liberal < 4 and turn.view.board.fascist < 5


def is_hitler(turn: Turn) -> bool:
    return turn.view.secrets.role == "hitler"


def cleared(turn: Turn) -> bool:
    return turn.view.board.chancellor in turn.view.board.cleared


def tainted(turn: Turn) -> bool:
    board = turn.view.board
    failed = [round for round in read(turn.log)[0] if round.enacted == "fascist"]
    officers = {seat for round in failed for seat in (round.president, round.chancellor)}
    return bool(officers & {board.president, board.chancellor} - {turn.seat})


def sponsored(turn: Turn) -> bool:
    """Whether a likely fascist has nominated this chancellor before."""
    board = turn.view.board
    if board.phase != "vote" or board.chancellor == turn.seat or board.tracker == 2:
        return False
    past, believed = read(turn.log)[0][:-1], beliefs(turn)
    sponsors = (round.president for round in past if round.chancellor == board.chancellor)
    return any(believed[seat]["liberal"] < 0.4 for seat in sponsors)


def tests(turn: Turn) -> Move | None:
    hand = turn.view.secrets.hand
    return keep("fascist", hand) if len(hand) == 3 and hand.count("liberal") == 2 else None


JA, NEIN = votes(lambda _: True), votes(lambda _: False)
BURY, PASS = keeps("fascist", 2, 3), when(safe, keeps("liberal", 2, 3))
CROWN = when(late, picks(moves.Nominate, "hitler"))
URGE = urges(friendly)
EITHER_SIDE: dict[str, tuple[Rule, ...]] = {
    "always ja": (JA,),
    "ja until Hitler could win": (when(lambda turn: not late(turn), JA),),
    "ja only when in office": (votes(in_office),),
    "nein once Hitler could win, unless in office": (when(late, votes(in_office)),),
    "ja only to stop a forced policy": (votes(lambda turn: turn.view.board.tracker == 2),),
    "urge ja": (urges(lambda _: True),),
    "urge nein": (urges(lambda _: False),),
}
BAITS: dict[str, tuple[Rule, ...]] = {
    "look careless for three rounds": (when(early, votes(coin)),),
    "vote down own government for three rounds": (when(early, when(in_office, NEIN)),),
}
LIBERAL = {
    **EITHER_SIDE,
    **BAITS,
    "test every chancellor": (when(safe, tests),),
    "nein to anyone who enacted a fascist policy": (when(tainted, NEIN),),
    "nein for three rounds, unless in office": (when(early, votes(in_office)),),
    "nein to a suspect's nominee": (when(sponsored, NEIN),),
    "nein to a suspect's nominee, once Hitler could win": (when(late, when(sponsored, NEIN)),),
    "ja to any cleared chancellor": (when(cleared, JA),),
    "never let a policy be forced": (when(lambda turn: turn.view.board.tracker == 2, JA),),
    "vouch for liberal governments": (judges("hitler.trust", "liberal"),),
    "accuse fascist governments": (judges("hitler.suspect", "fascist"),),
}
FASCIST = EITHER_SIDE | {
    "always bury": (BURY,),
    "bury as president": (keeps("fascist", 3),),
    "bury as chancellor": (keeps("fascist", 2),),
    "never bury": (PASS,),
    "Hitler never buries": (when(is_hitler, PASS),),
    "Hitler never buries, the others always": (when(is_hitler, PASS), BURY),
    "always plead a bad draw": (claims_draw("fascist", 0),),
    "always blame the chancellor": (claims_draw("fascist", 1),),
    "always claim two after a liberal policy": (claims_draw("liberal", 2),),
    "always report a fascist": (reports("fascist"),),
    "always report a liberal": (reports("liberal"),),
    "nominate friends": (picks(moves.Nominate, "fascist", "hitler"),),
    "nominate Hitler": (picks(moves.Nominate, "hitler"),),
    "nominate Hitler to win": (CROWN,),
    "bloc once Hitler could win": (when(late, votes(friendly)), CROWN),
    "bury, bloc and nominate Hitler": (BURY, votes(friendly), CROWN),
    "special election for a friend": (picks(moves.CallSpecialElection, "fascist"),),
    "accuse liberals": (names("hitler.suspect", "liberal"),),
    "accuse friends": (names("hitler.suspect", "fascist", "hitler"),),
    "vouch for Hitler": (names("hitler.trust", "hitler"),),
    "vouch for friends": (names("hitler.trust", "fascist", "hitler"),),
    "vouch for liberals": (names("hitler.trust", "liberal"),),
    "accuse fascists, vouch for Hitler": (
        when(lambda turn: turn.view.board.step % 2 == 0, names("hitler.suspect", "fascist")),
        names("hitler.trust", "hitler"),
    ),
    "propose Hitler": (proposes("hitler"),),
    "urge for friends, and against others": (URGE,),
    "urge against friends, and for others": (urges(lambda turn: not friendly(turn)),),
}
TRICKS = [
    *(Trick(name, "liberal", partial(Tricked, rules)) for name, rules in LIBERAL.items()),
    *(Trick(f"quietly {name}", "liberal", partial(Quiet, rules)) for name, rules in BAITS.items()),
    *(Trick(kind.__name__, "liberal", kind) for kind in (SelfishBot, *READERS)),
    *(Trick(f"{k.__name__}, with claims", "liberal", partial(k, claims=True)) for k in READERS),
    *(Trick(name, "fascist", partial(Tricked, rules)) for name, rules in FASCIST.items()),
    *(Trick(kind.__name__, "fascist", kind) for kind in (SelfishBot, *FOOLERS)),
    # Ballots are secret until all are in, so timing decides only who is heard before they vote.
    *(
        Trick(f"{name}, and vote {timing}", side, partial(Tricked, rules), timing)
        for timing in ("first", "last")
        for side, name, rules in (("liberal", "as bayes", ()), ("fascist", "urge", (URGE,)))
    ),
]
QUARRY = Quarry(TRICKS, signs)
