"""How a game is set up and dealt, and the types that it speaks in."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, get_args

import msgspec
from msgspec import Struct

from turncoat.games.events import Events, PublicFact
from turncoat.games.game import TABLE, Board, Game, Reveal, Secrets
from turncoat.games.judgement import Judgement, no_claims
from turncoat.games.themes import NeutralTheme


class Problem(Struct, frozen=True):
    """Why a set-up cannot be played: a code and values for clients to word, and English."""

    code: str
    text: str
    values: dict[str, int | str] = {}


class BadSetup(ValueError):
    def __init__(self, code: str, text: str, **values: int | str) -> None:
        super().__init__(text)
        self.problem = Problem(code, text, values)


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """A game's house rules: flat fields, each annotated with its title, help and bounds."""

    def lineup(self, players: int) -> dict[str, int]:
        """How many of each role that many players get."""
        raise NotImplementedError

    def check(self, players: int) -> None:
        """Raise BadSetup if that many cannot play by these rules."""

    def records(self, channel: str) -> bool:
        """Whether a room's replays keep the talk on this channel."""
        return channel == TABLE


class Deal(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """Whatever a game's own fields do not give outright is drawn from the seed."""

    seed: bytes = b""


class Setup(Struct, frozen=True):
    """A preset, by default the game's first, and the options that differ from it.

    A key such as `roles.doctor` changes one entry of an option, and leaves the rest to the preset.
    """

    preset: str | None = None
    changes: dict[str, Any] = {}


def _changed(options: Options, changes: Mapping[str, Any]) -> dict[str, Any]:
    fields: dict[str, Any] = msgspec.to_builtins(options)
    for key in sorted(changes):  # So that a whole option comes before its entries.
        option, dot, entry = key.partition(".")
        if dot and isinstance(fields.get(option), dict):
            fields[option] = fields[option] | {entry: changes[key]}
        else:
            fields[key] = changes[key]
    return fields


@dataclass(frozen=True)
class Rules:
    name: str
    sides: tuple[str, ...]  # All that can win.
    players: range
    presets: Mapping[str, Callable[[int], Options]]  # Each takes the number of players.
    start: Callable[[int, Any, Any], tuple[Game, Events]]  # Players, Options, Deal.
    game: type[Game]
    deal: type[Deal]
    board: type[Board]
    secrets: type[Secrets]
    reveal: type[Reveal]
    move: Any  # The union of the game's moves and claims.
    fact: Any  # The union of its facts.
    judge: Callable[[Events], list[Judgement]] = no_claims  # From all of a game's events.
    # Options that a new room with a host lays over any preset, and that its host can change.
    hosted_defaults: Mapping[str, Any] = field(default_factory=dict)
    neutral: NeutralTheme | None = None  # The only theme on a server that runs with --neutral.

    def options(self, players: int, setup: Setup) -> Options:
        """The options that a set-up comes to, each valid on its own."""
        preset = self.presets.get(setup.preset or next(iter(self.presets)))
        if preset is None:
            known = ", ".join(self.presets)
            raise BadSetup("unknown_preset", f"no preset {setup.preset!r}; there are: {known}")
        options = preset(min(max(players, self.players[0]), self.players[-1]))
        if not setup.changes:
            return options
        try:
            return msgspec.convert(_changed(options, setup.changes), type(options))
        except msgspec.ValidationError as error:
            raise BadSetup("bad_option", str(error), detail=str(error)) from None

    def options_schema(self) -> dict[str, Any]:
        """The JSON Schema from which clients draw the form for the house rules."""
        return msgspec.json.schema(type(self.options(self.players[0], Setup())))

    def private_facts(self) -> list[str]:
        """The `type` of each fact that is not for everyone."""
        kinds = get_args(self.fact) or [self.fact]
        return [kind.__struct_config__.tag for kind in kinds if not issubclass(kind, PublicFact)]

    def playable(self, players: int, setup: Setup) -> Options:
        """The same, if that many can play by them."""
        least, most = self.players[0], self.players[-1]
        if players not in self.players:
            code = "too_few_players" if players < least else "too_many_players"
            text = f"{self.name} takes {least} to {most} players, not {players}"
            raise BadSetup(code, text, least=least, most=most, players=players)
        options = self.options(players, setup)
        options.check(players)
        return options
