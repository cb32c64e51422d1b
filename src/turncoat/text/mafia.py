"""Mafia in English."""

from collections.abc import Iterable, Iterator, Sequence

from turncoat.games.events import Fact, Move, Seat
from turncoat.games.game import View
from turncoat.games.mafia import facts, moves
from turncoat.games.mafia.roles import ROLES
from turncoat.games.mafia.views import Choice, MafiaBoard, MafiaSecrets
from turncoat.text.mafia_rules import rules
from turncoat.text.wording import Templates, Wording, listed, spaced

TEMPLATES: Templates = {
    facts.RoleDealt: "{seat} was dealt the role {role}.",
    facts.NightFell: "Night {day} fell.",
    facts.BallotOpened: "The {ballot} opened.",
    facts.Voted: "{voter} voted for {target} in the {ballot}.",
    facts.VotesCleared: "The {ballot} needed new votes from {voters}.",
    facts.Tracked: "On night {day}, {target} was seen to visit {visited}.",
    facts.Blocked: "On night {day}, the attempt to {action} {target} was blocked.",
    facts.VictimShown: "On night {day}, {seat} was shown the mafia's target: {target}.",
    facts.TieDrawn: "The vote to {action} was tied between {tied}. A lot picked {target}.",
    facts.FellInLove: "{seat} fell in love with {lover}.",
    facts.Turned: "{seat} was attacked, and joined the mafia.",
    facts.Accused: "The anonymous ballot accused {seats}.",
    facts.Unmasked: "{seat} proved to be the {role}.",
    facts.HeldFire: "{seat} did not shoot.",
    facts.RoleClaimed: "{seat} claimed the role {role}.",
    moves.Ready: "Say that you have seen your role",
    moves.Done: "Say that you are done",
    moves.ClaimRole: "Claim the role {role}",
}
REASONS = {
    "mafia_gone": "no mafia are left",
    "outnumbered": "the mafia outnumber the rest",
    "parity": "the mafia are as many as the rest",
    "jester_eliminated": "the jester was voted out",
    "last_standing": "the serial killer outlasted the rest",
    "lovers_left": "the lovers are the last two alive",
    "stalemate": "too many days passed without a death",
}
PHASES = {
    "intro": "Everyone looks at their role.",
    "night": "Night {day}: everyone chooses in secret.",
    "late_night": "Night {day}, second step: everyone chooses in secret again.",
    "mafia_ballot": "Night {day}: the mafia vote on whom to kill.",
    "detective_ballot": "Night {day}: the detectives vote on whom to investigate.",
    "anonymous_ballot": "Day {day}: everyone votes in secret on whom to accuse.",
    "discussion": "Day {day}: the table talks until everyone is done.",
    "open_ballot": "Day {day}: everyone votes openly on whom to eliminate.",
    "runoff": "Day {day}: everyone votes again, on those who were tied.",
    "last_shot": "A dying player takes a last shot.",
    "over": "The game is over.",
}
CAUSES = {
    "night": "killed on night",
    "vote": "voted out on day",
    "shot": "shot on day",
    "grief": "died of grief on day",
}


def finding(mafia: bool) -> str:
    return "mafia" if mafia else "not mafia"


def unmade(view: View, legal: Sequence[Move]) -> list[Move]:
    """No choice is offered twice, or a player could hold up a night for ever."""
    assert isinstance(view.secrets, MafiaSecrets)
    made = {choice.action for choice in view.secrets.choices}
    return [
        move
        for move in legal
        if not (isinstance(move, moves.Act) and move.action in made)
        and not (isinstance(move, moves.Vote) and made)
    ]


class MafiaWording(Wording):
    templates = TEMPLATES
    reasons = REASONS
    secret_phases = ("anonymous_ballot",)
    seat_fields = ("seat", "seats", "target", "voter", "voters", "visited", "lover", "tied")

    def rules(self, view: View) -> Iterator[str]:
        assert isinstance(view.board, MafiaBoard)
        return rules(view.board)

    def secrets(self, view: View, seat: Seat) -> Iterator[str]:
        secrets = view.secrets
        assert isinstance(secrets, MafiaSecrets)
        yield f"Your role is {spaced(secrets.role)}, and your side is {spaced(secrets.side)}."
        if secrets.teammates:
            yield f"You know your teammates: {self.identities(secrets.teammates)}."
        if secrets.lover is not None:
            yield f"Your lover is {self.name(secrets.lover)}."
        if secrets.spent:
            yield f"You have used up: {listed(secrets.spent)}."
        yield from filter(None, (self.fact(result, (seat,)) for result in secrets.results))
        yield from map(self.choice, (*secrets.choices, *secrets.team_choices))
        made = {choice.action for choice in secrets.choices}
        if due := [action for action in secrets.tonight if action not in made]:
            yield f"Tonight you must still choose whom to: {listed(map(spaced, due))}."

    def board(self, view: View) -> Iterator[str]:
        board = view.board
        assert isinstance(board, MafiaBoard)
        yield f"Alive: {self.name(board.living)}."
        if board.deaths:
            dead = (f"{self.dead(d)}, {CAUSES[d.cause]} {d.day}" for d in board.deaths)
            yield f"Dead: {'; '.join(dead)}."
        if board.unmasked:
            yield f"Proved roles: {self.identities(board.unmasked)}."
        if board.accused:
            yield f"Accused: {self.name(board.accused)}."
        if board.votes:
            yield f"Votes so far: {self.votes(board.votes)}."
        yield PHASES[board.phase].format(day=board.day)

    def fact(self, fact: Fact, hearers: Sequence[Seat]) -> str | None:
        told = self.happening(fact, hearers)
        return told and " ".join([told, *self.unchosen(fact)])

    def unchosen(self, fact: Fact) -> Iterator[str]:
        """What a lot or the end of the time had to do with it."""
        match fact:
            case facts.Accused() if fact.drawn:
                yield f"The votes did not settle it, so a lot picked {self.name(fact.drawn)}."
            case facts.Eliminated() if fact.drawn_from:
                yield f"A lot settled the tie between {self.name(fact.drawn_from)}."
            case facts.Dawn(moved_on=True):
                yield "The night ended before everyone had chosen."
            case facts.HeldFire(moved_on=True):
                yield "The phase ended before they had chosen."
        if isinstance(fact, facts.Accused | facts.Eliminated) and fact.absent:
            yield f"No vote in time: {self.name(fact.absent)}."

    def happening(self, fact: Fact, hearers: Sequence[Seat]) -> str | None:
        match fact:
            case facts.Acted():
                return self.choice(fact)
            case facts.Detected(day, None):
                return f"On night {day}, nobody was investigated."
            case facts.Detected(day, target, mafia):
                return f"On night {day}, {self.name(target)} showed as {finding(mafia)}."
            case facts.Dawn(deaths):
                return f"In the night {listed(map(self.dead, deaths))} died."
            case facts.Grieved(death):
                return f"{self.dead(death)} died of grief for their lover."
            case facts.Eliminated(votes=votes, spared=int(seat)):
                return f"{self.name(seat)} was voted out, but lives. Votes: {self.votes(votes)}."
            case facts.Eliminated(death, votes):
                return f"{self.dead(death)} was voted out. Votes: {self.votes(votes)}."
            case facts.Shot(shooter, death):
                return f"{self.name(shooter)} shot {self.dead(death)}."
            case facts.ResultClaimed(_, seat, target, mafia):
                return f"{self.name(seat)} claimed that {self.name(target)} is {finding(mafia)}."
            case facts.Ended(_, roles, lovers, turned):
                everyone = map(facts.Identity, range(len(roles)), roles)
                return (
                    f"The roles were: {self.identities(everyone)}."
                    + (f" The lovers were {self.name(lovers)}." if lovers else "")
                    + (f" {self.name(turned)} joined the mafia." if turned else "")
                )
        return super().fact(fact, hearers)

    def move(self, move: Move, view: View) -> str:
        match move:
            case moves.Vote(None):
                return "Abstain"
            case moves.Vote(target):
                return f"Vote for {self.name(target)}"
            case moves.Act("reveal"):
                return "Reveal your role to everyone"
            case moves.Act(action, target):
                return f"{spaced(action).capitalize()} {self.name(target)}"
            case moves.ClaimResult(target, mafia):
                return f"Claim that an investigation showed {self.name(target)} as {finding(mafia)}"
        return super().move(move, view)

    def open_moves(self, view: View, legal: Sequence[Move]) -> Sequence[Move]:
        return unmade(view, legal)

    def choice(self, made: Choice | facts.Acted) -> str:
        return f"{self.name(made.seat)} chose to {spaced(made.action)} {self.name(made.target)}."

    def dead(self, death: facts.Death | None) -> str:
        if death is None:
            return "Nobody"
        shown = death.role or (death.side and f"{death.side} side")
        if death.role and death.side != ROLES[death.role].side:
            shown = f"{death.role}, turned {death.side}"
        return self.name(death.seat) + (f" ({spaced(shown)})" if shown else "")

    def identities(self, known: Iterable[facts.Identity]) -> str:
        return listed(f"{self.name(one.seat)} {spaced(one.role)}" for one in known)

    def votes(self, votes: Iterable[facts.Cast]) -> str:
        words = (
            f"{self.name(vote.voter)} for {self.name(vote.target)}"
            + (f" (counts {vote.weight})" if vote.weight > 1 else "")
            for vote in votes
        )
        return ", ".join(words) or "none"
