"""Secret Hitler's tricks, each `bayes` with one habit changed, and its signs."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from random import Random

from scripts.hunt.quarry import Quarry, Trick
from tests.secret_hitler.opponents import FOOLERS, READERS, keep
from turncoat import Match, Move, Speech, Turn
from turncoat.bots.secret_hitler import BayesBot, SelfishBot
from turncoat.bots.secret_hitler.history import Round, read
from turncoat.games.secret_hitler import facts, moves
from turncoat.games.secret_hitler.phrases import PHRASES
from turncoat.games.speech import Phrase, in_order, spoken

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


def urges(turn: Turn) -> Phrase | None:
    if turn.view.board.phase != "vote":
        return None
    return Phrase("hitler.vote_for" if friendly(turn) else "hitler.vote_against")


def in_office(turn: Turn) -> bool:
    return turn.seat in (turn.view.board.president, turn.view.board.chancellor)


def safe(turn: Turn) -> bool:
    return turn.view.board.liberal < 4 and turn.view.board.fascist < 5


def is_hitler(turn: Turn) -> bool:
    return turn.view.secrets.role == "hitler"


def cleared(turn: Turn) -> bool:
    return turn.view.board.chancellor in turn.view.board.cleared


JA, NEIN = votes(lambda _: True), votes(lambda _: False)
BURY, PASS = keeps("fascist", 2, 3), when(safe, keeps("liberal", 2, 3))
CROWN = when(late, picks(moves.Nominate, "hitler"))
EITHER_SIDE: dict[str, tuple[Rule, ...]] = {
    "always ja": (JA,),
    "ja until Hitler could win": (when(lambda turn: not late(turn), JA),),
    "ja only when in office": (votes(in_office),),
    "nein once Hitler could win, unless in office": (when(late, votes(in_office)),),
    "ja only to stop a forced policy": (votes(lambda turn: turn.view.board.tracker == 2),),
}
LIBERAL = EITHER_SIDE | {
    "never test a chancellor": (keeps("liberal", 3),),
    "ja to any cleared chancellor": (when(cleared, JA),),
    "never let a policy be forced": (when(lambda turn: turn.view.board.tracker == 2, JA),),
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
    "urge the table": (urges,),
}
TRICKS = [
    *(Trick(name, "liberal", partial(Tricked, rules)) for name, rules in LIBERAL.items()),
    *(Trick(kind.__name__, "liberal", kind) for kind in (SelfishBot, *READERS)),
    *(Trick(name, "fascist", partial(Tricked, rules)) for name, rules in FASCIST.items()),
    *(Trick(kind.__name__, "fascist", kind) for kind in (SelfishBot, *FOOLERS)),
    # Ballots are secret until all are in, so timing can matter only to who speaks last.
    Trick("urge the table, and vote last", "fascist", partial(Tricked, (urges,)), "last"),
]


def ballot_signs(round: Round, number: int, stage: str) -> Iterator[tuple[int, Hashable]]:
    for seat, ja in enumerate(round.ballots):
        if ja is not None:
            office = {round.president: "president", round.chancellor: "nominee"}.get(seat, "voter")
            ballot = f"{office} votes {'ja' if ja else 'nein'}"
            yield seat, f"{ballot} in round {number}"
            yield seat, f"{ballot}, {stage}, as do {round.ballots.count(ja) - 1} others"


def session_signs(round: Round, stage: str) -> Iterator[tuple[int, Hashable]]:
    president, chancellor = round.president, round.chancellor
    result = f"{round.enacted} policy, veto {round.veto}"
    claims = f"claims of {round.drawn_claim} and {round.passed_claim} liberal"
    for seat, office in ((president, "president"), (chancellor, "chancellor")):
        yield seat, f"{office}, {result}, {stage}"
        yield seat, f"{office}, {result}, {claims}"
        yield seat, f"{office}, {result}, {claims}, {stage}"
    if round.peek_claim:
        yield president, f"claims a peek of {round.peek_claim.count('liberal')} liberal"
    if round.target is not None:
        whom = "the chancellor" if round.target == chancellor else "another"
        yield president, f"uses {round.power} on {whom}, reports {round.party_claim}"
        yield round.target, f"is the target of {round.power}, as {whom}, called {round.party_claim}"


def signs(match: Match) -> Iterator[tuple[int, Hashable]]:
    """The last round's session is left out, since nobody can use what it shows."""
    rounds, fascist = read(match.log())[0], match.options.fascist_start
    for number, round in enumerate(rounds, 1):
        stage = "late" if fascist >= match.options.hitler_threshold else "early"
        yield from ballot_signs(round, number, stage)
        if round.governed and number < len(rounds):
            yield from session_signs(round, stage)
        fascist += "fascist" in (round.enacted, round.forced)
    said = {}
    for item in in_order(match.log(), match.chat()):
        if isinstance(item, facts.BallotsRevealed):
            for seat, key in said.items():
                yield seat, f"says {key}, then votes {'ja' if item.ballots[seat] else 'nein'}"
            said = {}
        elif phrase := getattr(getattr(item, "speech", None), "phrase", None):
            said[item.seat] = phrase.key
            yield item.seat, f"says {phrase.key}"


QUARRY = Quarry(TRICKS, signs)
