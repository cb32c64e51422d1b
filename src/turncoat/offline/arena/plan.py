"""Turn what people type into a series, or say what is wrong with it."""

import re
from collections.abc import Iterable
from secrets import randbelow
from typing import Any

import click
import msgspec
from msgspec import inspect

from turncoat.bots.catalogue import default_bot
from turncoat.bots.specs import load_bot
from turncoat.games.catalogue import GAMES
from turncoat.games.rules import Setup
from turncoat.offline.arena.series import Series
from turncoat.offline.match import Match


def series(
    game: str,
    players: int,
    games: int,
    seed: int | None,
    teams: Iterable[str],
    preset: str | None,
    options: Iterable[str],
    talk_rounds: int,
) -> Series:
    game, setup = table(game, players, preset, options)
    sample = Match(game, players, seed=0, preset=setup.preset, **setup.changes)
    in_play = {sample.side(seat) for seat in sample.seats}
    bots = {side: default_bot(game) for side in sample.rules.sides if side in in_play}
    for side, name in pairs(teams, "SIDE=BOT").items():
        bots[known("side", side, bots)] = name
        load_bot(game, name)
    return Series(
        game=game,
        players=players,
        games=games,
        seed=randbelow(10**9) if seed is None else seed,
        teams=bots,
        setup=setup,
        talk_rounds=talk_rounds,
    )


def table(game: str, players: int, preset: str | None, options: Iterable[str]) -> tuple[str, Setup]:
    """The game's proper name, and a set-up that so many can play."""
    game = known("game", word(game).replace("_", "-"), GAMES)
    declared = inspect.type_info(type(GAMES[game].options(players, Setup())))
    assert isinstance(declared, inspect.StructType)
    kinds = {field.name: field.type for field in declared.fields}
    changes = {
        key: value_of(key, text, kinds[known("option", key, kinds)])
        for key, text in pairs(options, "KEY=VALUE").items()
    }
    setup = Setup(word(preset) if preset else None, changes)
    GAMES[game].playable(players, setup)
    return game, setup


def word(text: str) -> str:
    return "_".join(text.lower().replace("-", " ").split())


def known(kind: str, name: str, names: Iterable[str]) -> str:
    if name not in names:
        raise LookupError(f"no {kind} {name!r} here; there are: {', '.join(names)}")
    return name


def pairs(texts: Iterable[str], form: str) -> dict[str, str]:
    found = {}
    for text in texts:
        key, equals, value = text.partition("=")
        if not equals or not value.strip():
            raise ValueError(f"{text!r} is not of the form {form}")
        found[word(key)] = value.strip()
    return found


def value_of(key: str, text: str, kind: inspect.Type) -> Any:
    """Read by the option's declared type. Bounds are left for the rules to check."""
    text = text.strip().strip("\"'").lower()
    match kind:
        case inspect.Metadata(type=inner):
            return value_of(key, text, inner)
        case inspect.BoolType():
            try:
                return click.BOOL.convert(text, None, None)
            except click.BadParameter:
                raise ValueError(f"{key} is one of true, false") from None
        case inspect.LiteralType(values=values) if word(text) not in values:
            raise ValueError(f"{key} is one of {', '.join(map(str, values))}")
        case inspect.DictType(value_type=inner):
            items = filter(str.strip, re.sub("[{}\"']", "", text).replace(":", "=").split(","))
            found = pairs(items, "NAME:VALUE")
            return {name: value_of(name, item, inner) for name, item in found.items()}
    try:
        return msgspec.json.decode(text)
    except msgspec.DecodeError:
        return word(text)
