"""House rules, declared once: forms, validation, the arena and the docs all read this."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from turncoat.games.game import TABLE
from turncoat.games.mafia.role import MAFIA
from turncoat.games.mafia.roles import ROLES
from turncoat.games.rules import BadSetup, Options

CLASSIC_ROLES = ("citizen", "detective", "mafia")


def classic_roles(players: int) -> dict[str, int]:
    return {"detective": min(players // 3, 3), "mafia": players // 3}


def option(group: str, title: str, description: str, **bounds: Any) -> Meta:
    return Meta(title=title, description=description, extra_json_schema={"group": group}, **bounds)


def timer(title: str, time_for: str) -> Meta:
    return option("timers", title, f"Seconds {time_for}; 0 is no limit.", ge=0, le=3600)


class MafiaOptions(Options, frozen=True):
    roles: Annotated[
        dict[str, Annotated[int, Meta(ge=0, le=20)]],
        Meta(
            title="Roles",
            description="How many of each role are dealt. Everyone else is a plain citizen. "
            "With none given, the line-up is the classic one.",
            extra_json_schema={
                "group": "roles",
                "properties": {
                    name: {"type": "integer", "minimum": 0, "maximum": role.most, "side": role.side}
                    for name, role in ROLES.items()
                    if name != "citizen"
                },
            },
        ),
    ] = {}  # noqa: RUF012 (msgspec copies an empty default)
    first_phase: Annotated[
        Literal["night", "day"],
        option("rules", "Start with", "Whether the game opens with a night or with a day."),
    ] = "night"
    peaceful_night: Annotated[
        bool,
        option("rules", "Peaceful first night", "The first night has its results, but no kill."),
    ] = False
    mafia_win: Annotated[
        Literal["outnumber", "parity"],
        option(
            "rules",
            "The mafia win by",
            "Outnumbering the rest, or matching them. A win at parity waits while a vigilante, "
            "hunter or mayor could still change the result.",
        ),
    ] = "outnumber"
    # Every preset turns this on. A stored game that lacks the field was played without it.
    killer_waits: Annotated[
        bool,
        option(
            "rules",
            "A serial killer's win waits",
            "Play goes on while the other player left is a vigilante who can still shoot.",
        ),
    ] = False
    hold_fire: Annotated[
        bool,
        option("rules", "A hunter may hold fire", "A dying hunter may choose to shoot nobody."),
    ] = False
    reveal: Annotated[
        Literal["verdict", "role", "side", "nothing"],
        option(
            "rules",
            "A death reveals",
            "The role, the side or nothing. With verdict, only the day's vote reveals a side.",
        ),
    ] = "verdict"
    claims: Annotated[
        bool,
        option("rules", "Claims", "Players can post a role or a result, which nobody checks."),
    ] = True
    private_talk_in_replays: Annotated[
        bool,
        option(
            "rules",
            "Private talk in replays",
            "A replay also shows what teams, lovers and the dead said among themselves.",
        ),
    ] = False
    quiet_days: Annotated[
        int,
        option(
            "rules",
            "Quiet days before a draw",
            "The game is drawn after this many days and nights in a row without a death.",
            ge=2,
            le=10,
        ),
    ] = 3
    anonymous_ballot: Annotated[
        bool,
        option("voting", "Anonymous ballot", "Each day opens with a secret vote that accuses two."),
    ] = True
    ties: Annotated[
        Literal["lot", "runoff", "nobody"],
        option(
            "voting",
            "A tied open ballot",
            "Is drawn by lot, goes to one runoff among the tied, or eliminates nobody. "
            "A tied runoff eliminates nobody.",
        ),
    ] = "lot"
    abstain: Annotated[
        Literal["off", "uncounted", "counted"],
        option(
            "voting",
            "Abstaining",
            "Whether a player may choose nobody. If it is counted, nobody is eliminated when "
            "abstentions outnumber the votes for every player.",
        ),
    ] = "off"
    self_vote: Annotated[
        bool,
        option("voting", "Voting for oneself", "Whether players may vote for themselves by day."),
    ] = True
    intro_seconds: Annotated[int, timer("Role cards", "to read one's role")] = 0
    night_seconds: Annotated[int, timer("Night", "for the night's choices")] = 0
    anonymous_seconds: Annotated[int, timer("Anonymous ballot", "for the anonymous ballot")] = 0
    discussion_seconds: Annotated[int, timer("Discussion", "for the day's discussion")] = 0
    open_seconds: Annotated[int, timer("Open ballot", "for the open ballot, and a runoff")] = 0
    last_shot_seconds: Annotated[int, timer("Last shot", "for a dying hunter to shoot")] = 0
    theme: Annotated[
        Literal["mafia", "werewolf"],
        option("theme", "Theme", "The names and art on screen. The rules stay the same."),
    ] = "mafia"
    stepwise: Annotated[
        bool,
        Meta(
            title="Stepwise",
            description="The manner of the line protocol: the night's ballots follow each other, "
            "voters say when they are done, and only the room ends a phase.",
            extra_json_schema={"hidden": True},
        ),
    ] = False

    def lineup(self, players: int) -> dict[str, int]:
        given = self.roles or classic_roles(players)
        counts = {name: given.get(name, 0) for name in ROLES}
        counts["citizen"] += max(0, players - sum(counts.values()))
        return {name: count for name, count in counts.items() if count}

    def records(self, channel: str) -> bool:
        return self.private_talk_in_replays or channel == TABLE

    def check(self, players: int) -> None:
        if unknown := [name for name in self.roles if name not in ROLES]:
            text = f"there is no role {unknown[0]!r}; there are: {', '.join(ROLES)}"
            raise BadSetup("unknown_role", text, role=unknown[0])
        lineup = self.lineup(players)
        if (dealt := sum(lineup.values())) > players:
            text = f"{dealt} roles are too many for {players} players"
            raise BadSetup("too_many_roles", text, roles=dealt, players=players)
        for name in lineup:
            self._check_role(name, lineup)
        counted = {name: count for name, count in lineup.items() if ROLES[name].counted}
        mafia = sum(count for name, count in counted.items() if ROLES[name].side == MAFIA)
        if not mafia:
            raise BadSetup("no_mafia", "at least one player must be mafia")
        least = 2 * mafia + 1 + players - sum(counted.values())
        if players < least:
            text = f"{mafia} mafia need at least {least} players"
            raise BadSetup("too_many_mafia", text, mafia=mafia, least=least)

    def _check_role(self, name: str, lineup: dict[str, int]) -> None:
        role = ROLES[name]
        if lineup[name] > role.most:
            text = f"a game has at most {role.most} of the role {name}"
            raise BadSetup("role_at_most", text, role=name, most=role.most)
        if lineup[name] < role.least:
            text = f"the role {name} takes at least {role.least} players, or none"
            raise BadSetup("role_at_least", text, role=name, least=role.least)
        if role.believes and role.believes not in lineup:
            text = f"a {name} would know their role in a game without a {role.believes}"
            raise BadSetup("role_needs_role", text, role=name, needs=role.believes)
        if self.stepwise and name not in CLASSIC_ROLES:
            text = f"the line protocol has no role {name}"
            raise BadSetup("classic_roles_only", text, role=name)
