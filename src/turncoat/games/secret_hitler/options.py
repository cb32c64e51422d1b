"""House rules. The defaults are the printed rules, at a table of any size."""

from collections.abc import Callable
from typing import Annotated, Literal

from msgspec import UNSET, Meta, UnsetType

from turncoat.games import rules
from turncoat.games.rules import BadSetup
from turncoat.games.secret_hitler.terms import FASCIST_GOAL, HAND, LIBERAL_GOAL, Power

Space = Literal["printed", "none", "peek", "investigation", "special_election", "execution"]
Track = tuple[Power | None, ...]
Seconds = Annotated[int, Meta(ge=0, le=3600)]

# A session must still find a full hand when each side is one policy short of winning.
SMALLEST_DECK = LIBERAL_GOAL - 1 + FASCIST_GOAL - 1 + HAND
# A president, a term-limited chancellor and someone to nominate.
FEWEST_ALIVE = 3


def about(group: str, title: str, description: str) -> Meta:
    return Meta(title=title, description=description, extra_json_schema={"group": group})


def power_after(nth: str) -> Meta:
    return about(
        "powers",
        f"Power of the {nth} fascist policy",
        "What the president who enacts it must do. The printed power depends on the table's size.",
    )


def timer(title: str, outcome: str) -> Meta:
    return about("timers", title, f"Seconds, or 0 for no limit. When they run out, {outcome}.")


def printed_track(players: int) -> Track:
    if players <= 6:
        return (None, None, "peek", "execution", "execution")
    first: Power | None = "investigation" if players >= 9 else None
    return (first, "investigation", "special_election", "execution", "execution")


class Options(rules.Options, frozen=True):
    liberal_policies: Annotated[
        int,
        Meta(ge=LIBERAL_GOAL, le=12),
        about("deck", "Liberal policies", "How many liberal policies the game has."),
    ] = 6
    fascist_policies: Annotated[
        int,
        Meta(ge=FASCIST_GOAL, le=20),
        about("deck", "Fascist policies", "How many fascist policies the game has."),
    ] = 11
    fascist_start: Annotated[
        int,
        Meta(ge=0, le=3),
        about(
            "deck",
            "Fascist policies down at the start",
            "They are taken from the deck and grant no power.",
        ),
    ] = 0
    power_1: Annotated[Space, power_after("first")] = "printed"
    power_2: Annotated[Space, power_after("second")] = "printed"
    power_3: Annotated[Space, power_after("third")] = "printed"
    power_4: Annotated[Space, power_after("fourth")] = "printed"
    power_5: Annotated[Space, power_after("fifth")] = "printed"
    hitler_threshold: Annotated[
        int,
        Meta(ge=1, le=FASCIST_GOAL - 1),
        about(
            "rules",
            "Hitler threshold",
            "With this many fascist policies down, electing Hitler chancellor ends the game.",
        ),
    ] = 3
    veto_threshold: Annotated[
        int,
        Meta(ge=1, le=FASCIST_GOAL),
        about(
            "rules",
            "Veto threshold",
            "With this many fascist policies down, a government may veto. 6 means never.",
        ),
    ] = 5
    hitler_knows: Annotated[
        Literal["small_tables", "always", "never"],
        about(
            "rules",
            "Hitler knows the fascists",
            "By the printed rules, only at small tables of five or six players.",
        ),
    ] = "small_tables"
    tracker_reset: Annotated[
        Literal["enacted", "elected"],
        about(
            "rules",
            "The election tracker resets",
            "When a policy is enacted, or as soon as a government is elected. "
            "The two differ only after a veto.",
        ),
    ] = "enacted"
    history: Annotated[
        bool,
        about("table", "History", "Show past governments and their votes during the game."),
    ] = True
    claims: Annotated[
        bool,
        about("table", "Claims", "Let players put on record what they saw, truthfully or not."),
    ] = True
    silent_sessions: Annotated[
        bool,
        about("table", "Silent sessions", "Close the chat while a government holds policies."),
    ] = False
    nomination_seconds: Annotated[
        Seconds, timer("Time to nominate", "a chancellor is nominated by lot")
    ] = 0
    vote_seconds: Annotated[Seconds, timer("Time to vote", "missing ballots count as nein")] = 0
    session_seconds: Annotated[
        Seconds, timer("Time to discard", "a policy is discarded by lot, or a veto refused")
    ] = 0
    power_seconds: Annotated[Seconds, timer("Time to use a power", "its target is drawn")] = 0
    # Options are encoded with every board, snapshot and recording. An unset one is left out, so
    # it costs a move nothing, and releases that do not know it can still read the game.
    theme: Annotated[
        Literal["original", "woodland"] | UnsetType,
        Meta(extra_json_schema={"default": "original"}),
        about("theme", "Theme", "The names and art on screen. The rules stay the same."),
    ] = UNSET

    def lineup(self, players: int) -> dict[str, int]:
        fascists = (players - 3) // 2
        return {"liberal": players - fascists - 1, "fascist": fascists, "hitler": 1}

    def power(self, players: int, nth: int) -> Power | None:
        """What the nth fascist policy grants, from the first to the fifth."""
        space = (self.power_1, self.power_2, self.power_3, self.power_4, self.power_5)[nth - 1]
        if space == "printed":
            return printed_track(players)[nth - 1]
        return None if space == "none" else space

    def track(self, players: int) -> Track:
        return (*(self.power(players, nth) for nth in range(1, FASCIST_GOAL)), None)

    def informs_hitler(self, players: int) -> bool:
        return players <= 6 if self.hitler_knows == "small_tables" else self.hitler_knows != "never"

    def check(self, players: int) -> None:
        if self.liberal_policies + self.fascist_policies < SMALLEST_DECK:
            text = f"the deck could run out: it needs at least {SMALLEST_DECK} policies"
            raise BadSetup("deck_too_small", text, least=SMALLEST_DECK)
        powers = self.track(players)[self.fascist_start :]
        executions = powers.count("execution")
        if executions > (most := players - FEWEST_ALIVE):
            text = f"{players} players can form a government after at most {most} executions"
            raise BadSetup("too_many_executions", text, players=players, most=most)
        if powers.count("investigation") > (most := players - 1 - executions):
            text = f"{players} players could run out of suspects after {most} investigations"
            raise BadSetup("too_many_investigations", text, players=players, most=most)


CLASSIC = Options()
REBALANCED = {
    6: Options(fascist_start=1),
    7: Options(fascist_policies=10),
    9: Options(fascist_policies=10),
}
PRESETS: dict[str, Callable[[int], Options]] = {
    "classic": lambda players: CLASSIC,
    "rebalanced": lambda players: REBALANCED.get(players, CLASSIC),
}
