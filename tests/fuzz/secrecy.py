"""Who may be sent what, worked out from the rules and never from audiences or views.

Besides, every event is held against what its fact declares.
"""

import json
from typing import get_args

from turncoat.games.catalogue import BUILT_IN, GAMES
from turncoat.games.events import Change, PublicFact
from turncoat.testing.secrecy import check_audiences

TEAMS = {
    **dict.fromkeys(["mafia", "godfather", "roleblocker", "framer"], "mafia"),
    "detective": "detectives",
    "mason": "masons",
}
NIGHT_BALLOTS = {"mafia_ballot": "mafia", "detective_ballot": "detectives"}
NIGHT_LINES = {"#MAFIA_": "mafia", "#DETECT": "detectives"}
RESULTS = {
    "detected": ("detective",),
    "tracked": ("tracker",),
    "blocked": ("detective", "tracker"),
    "victim_shown": ("witch",),
}
PERSONAL = {"ballot_cast", "discarded"}
PERSONAL_MESSAGES = {"vote", "cards", "peekcards", "investigateresult"}
PUBLIC = {
    kind.__struct_config__.tag
    for name in BUILT_IN
    for kind in get_args(GAMES[name].fact)
    if issubclass(kind, PublicFact)
}


def check_every_event(monkeypatch):
    def checked(step):
        def checked_step(game, *play):
            before, events = game.copy(), step(game, *play)
            check_audiences(events, Change(before, play[0] if play else None, game))
            return events

        return checked_step

    for rules in GAMES.values():
        for method in ("apply", "move_on"):
            monkeypatch.setattr(rules.game, method, checked(getattr(rules.game, method)))


class Seat:
    """A seat of a game, or with None a spectator."""

    def __init__(self, room, seat):
        self.game, self.seat = room.game, seat
        self.names = [player.handle for player in room.players[: room.seats]]
        self.role = None if seat is None else self.game.roles[seat]
        self.team = None if seat is None else self.team_of(seat)

    def team_of(self, seat):
        role = self.game.roles[seat]
        return "mafia" if role == "cursed" and seat in self.game.turned else TEAMS.get(role)

    def loves(self, other):
        return sorted({self.seat, other} - {None}) == self.game.lovers != []

    def may_know_role(self, other):
        if other == self.seat:
            return True
        if self.role == "fascist":
            return True
        if self.role == "hitler":
            rule = self.game.options.hitler_knows
            return rule == "always" or (rule == "small_tables" and len(self.names) <= 6)
        if self.role == "minion":
            return TEAMS.get(self.game.roles[other]) == "mafia"
        return self.team is not None and self.team == self.team_of(other)

    def investigated(self, target):
        return any((i.president, i.target) == (self.seat, target) for i in self.game.investigations)

    def check_own(self, role):
        assert role == ("citizen" if self.role == "miller" else self.role)

    def check_known(self, known):
        assert all(self.may_know_role(seat) for seat, role in enumerate(known) if role)

    def check_secrets(self, secrets):
        game = self.game
        self.check_own(secrets["role"])
        self.check_known(secrets.get("known", []))
        if secrets.get("hand"):
            assert self.seat == (game.president if len(game.hand) == 3 else game.chancellor)
        if secrets.get("peek"):
            assert self.seat == game.peeker
        for result in secrets.get("results", []):
            assert self.role in RESULTS[result["type"]]
        if secrets.get("lover") is not None:
            assert self.loves(secrets["lover"])
        assert all(self.investigated(found["target"]) for found in secrets.get("findings", []))
        for other in secrets.get("teammates", []) + secrets.get("team_choices", []):
            assert self.may_know_role(other["seat"])

    def check_log(self, log, fresh):
        for index in range(len(log) - fresh, len(log)):
            self.check_fact(log[index], log, index)

    def check_fact(self, fact, log, index):
        def latest(*kinds):
            return next(old for old in reversed(log[:index]) if old["type"] in kinds)

        match fact:
            case {"type": "role_dealt"}:
                assert fact["seat"] == self.seat
                self.check_known(fact.get("known", []))
                assert all(self.may_know_role(mate["seat"]) for mate in fact.get("team", []))
            case {"type": "hand_dealt"}:
                opening = latest("president_discarding", "chancellor_discarding")
                assert self.seat == opening.get("president", opening.get("chancellor"))
            case {"type": "peeked"}:
                assert self.seat == latest("power_due")["president"]
            case {"type": "party_seen"}:
                assert self.investigated(fact["target"])
            case {"type": "acted"}:
                assert self.may_know_role(fact["seat"])
                assert self.role != "minion" or fact["seat"] == self.seat
            case {"type": "tie_drawn", "action": action}:
                assert self.team == {"kill": "mafia", "investigate": "detectives"}[action]
            case {"type": "fell_in_love"}:
                assert fact["seat"] == self.seat and self.loves(fact["lover"])
            case {"type": "turned"}:
                assert self.team == "mafia"
            case {"type": "voted", "ballot": "anonymous_ballot"}:
                assert fact["voter"] == self.seat
            case {"ballot": str(ballot)} if ballot in NIGHT_BALLOTS:
                assert self.team == NIGHT_BALLOTS[ballot]
            case {"type": kind} if kind in RESULTS:
                assert self.role in RESULTS[kind]
            case {"type": kind} if kind in PERSONAL:
                assert self.seat is not None
            case {"ballot": "anonymous_ballot" | "open_ballot" | "runoff"}:
                pass
            case {"type": kind}:
                assert kind in PUBLIC, f"{kind} is not public, and no rule here says who hears it"

    def check_native(self, text, log):
        """`log` already holds the facts of this message."""
        update = json.loads(text)
        assert not update.get("reveal") or self.game.outcome
        if "you" in update:
            assert update["you"]["seat"] == self.seat
        if "secrets" in update:
            self.check_secrets(update["secrets"])
        self.check_log(log, len(update.get("log", [])))
        for said in update.get("chat", []):
            channel = said["speech"].get("channel", "table")
            if channel == "dead":
                assert self.seat is not None and self.seat not in self.game.living
                assert self.seat not in self.game.dying
            elif channel == "lovers":
                assert self.seat in self.game.lovers
            else:
                assert channel in ("table", self.team)

    def check_shitlerd(self, text, earlier):
        def latest(*kinds):
            messages = map(json.loads, reversed(earlier))
            return next(old for old in messages if old.get("type") in kinds)

        match message := json.loads(text):
            case {"type": kind} if kind in PERSONAL_MESSAGES and self.seat is None:
                raise AssertionError(f"{kind} went to a socket without a seat")
            case {"role": role}:
                self.check_own(role)
                self.check_known([role != "unknown" for role in message["players"].values()])
            case {"type": "cards"}:
                opening = latest("presidentdiscard", "chancellordiscard")
                assert opening["name"] == self.names[self.seat]
            case {"type": "peekcards"}:
                assert self.seat == self.game.peeker
            case {"type": "investigateresult"}:
                assert self.investigated(self.names.index(message["name"]))
            case {"type": "end"}:
                assert self.game.outcome

    def check_line(self, line, earlier):
        tag, _, rest = line.partition(":")
        if tag == "#TYPE":
            self.check_own(rest.lower().replace("victim", "citizen"))
        elif team := NIGHT_LINES.get(tag[:7]):
            assert self.team == team
        elif tag == "#VOTE":
            opening = next(old for old in reversed(earlier) if not old.startswith("#VOTE:"))
            assert opening in ("#MAFIA_VOTE", "#DETECTIVE_VOTE", "#VOTE_OPEN")
