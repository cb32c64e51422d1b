"""Facts as lines, and lines as moves."""

from collections.abc import Sequence

from turncoat.games.events import Fact, Move, Seat
from turncoat.games.mafia import facts, moves
from turncoat.games.mafia.game import Mafia
from turncoat.games.mafia.state import BALLOTS
from turncoat.rooms.names import seat_named
from turncoat.rooms.refusal import Refused

NOBODY = "Nobody"
TYPES = {"citizen": "Victim", "mafia": "Mafia", "detective": "Detective"}
OPENINGS = {
    "mafia_ballot": "#MAFIA_VOTE",
    "detective_ballot": "#DETECTIVE_VOTE",
    "anonymous_ballot": "#VOTE_ANON",
    "open_ballot": "#VOTE_OPEN",
}
WINS = {"town": "#WIN:CITIZEN", "mafia": "#WIN:MAFIA"}


def introduction(dealt: facts.RoleDealt, names: Sequence[str]) -> list[str]:
    return [f"#NAMES:{','.join(names)}", f"#TYPE:{TYPES[dealt.role]}"]


def team_line(dealt: facts.RoleDealt, names: Sequence[str]) -> str:
    return f"#{dealt.role.upper()}_NAMES:{','.join(names[mate.seat] for mate in dealt.team)}"


def line_for(fact: Fact, names: Sequence[str]) -> str | None:
    def name(seat: Seat | None) -> str:
        return NOBODY if seat is None else names[seat]

    match fact:
        case facts.BallotOpened():
            return OPENINGS[fact.ballot]
        case facts.Voted() if fact.ballot != "anonymous_ballot":
            return f"#VOTE:{name(fact.voter)}:{name(fact.target)}"
        case facts.Detected():
            return f"#DETECTION_RESULT:{name(fact.target)}:{fact.mafia}"
        case facts.Dawn():
            return f"#KILLED:{name(fact.deaths[0].seat if fact.deaths else None)}"
        case facts.Accused():
            return f"#DISCUSSION:{','.join(map(name, fact.seats))}"
        case facts.Eliminated(death=None):
            return f"#ELIMINATED:{NOBODY}:False"
        case facts.Eliminated(death=facts.Death(seat=seat, side=side)):
            return f"#ELIMINATED:{name(seat)}:{side == 'mafia'}"
        case facts.Ended():
            return WINS.get(fact.outcome.winner)
    return None


def reminders(game: Mafia, log: list[Fact]) -> list[Fact]:
    """For a returning player: the dead, then this phase's opening and its votes as they stand."""
    dead: list[Fact] = [facts.Dawn((death,)) for death in game.deaths]
    votes: dict[Seat, Fact] = {}
    for fact in reversed(log):
        match fact:
            case facts.Voted():
                votes.setdefault(fact.voter, fact)
            case facts.BallotOpened() if fact.ballot == game.phase:
                return [*dead, fact, *reversed(votes.values())]
            case facts.Accused() if game.phase == "discussion":
                return [*dead, fact]
            case facts.BallotOpened() | facts.NightFell():
                break
    return dead


def move_for(line: str, game: Mafia, names: Sequence[str]) -> Move:
    tag, _, name = line.partition(":")
    if tag == "#VOTE":
        return moves.Vote(seat_named(name, names))
    if line == ("#DONE_VOTING" if game.phase in BALLOTS else "#DONE_DISCUSSION"):
        return moves.Done()
    raise Refused("malformed")
