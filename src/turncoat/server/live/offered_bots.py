"""The bots that `turncoat serve --bot NAME=SPEC` lets hosts pick."""

import re
from collections.abc import Iterable

from turncoat.bots.specs import ModelSpec, is_model, load_bot
from turncoat.games.catalogue import GAMES
from turncoat.llm.address import located
from turncoat.rooms.names import LONGEST_NAME, folded, player_name
from turncoat.rooms.refusal import Refused
from turncoat.rooms.room import BotMenu
from turncoat.server.settings import CannotServe


def offered_bots(typed: Iterable[str]) -> BotMenu:
    """Each is loaded now, so that a mistake stops the start and not a game."""
    menu: dict[str, dict[str, str]] = {}
    taken = set()
    for text in typed:
        try:
            name, spec = _parse(text)
            if folded(name) in taken:
                raise ValueError("two bots have that name")
            taken.add(folded(name))
            if is_model(spec):  # With its address, so that a lobby can say where its chat goes.
                spec = str(located(ModelSpec.parse(spec)))
            for game in _games_of(spec):
                menu.setdefault(game, {})[name] = spec
        except (ValueError, LookupError) as error:
            shown = re.split(r"[?&]|//", text)[0]  # What follows may be an address or a key.
            raise CannotServe(f"--bot {shown!r}: {error}") from None
    return menu


def _parse(text: str) -> tuple[str, str]:
    name, _, spec = text.partition("=")
    if not spec.strip():
        raise ValueError("write NAME=module:Class or NAME=llm:MODEL, such as Qwen=llm:qwen3:8b")
    try:
        return player_name(name), spec.strip()
    except Refused:
        raise ValueError(f"a name has 1 to {LONGEST_NAME} characters") from None


def _games_of(spec: str) -> list[str]:
    """A class or a model is offered in every game, and a built-in bot in the games that have it."""
    if is_model(spec):
        return list(GAMES)  # Loading it would bring its libraries into the server's process.
    games, errors = [], []
    for game in GAMES:
        try:
            load_bot(game, spec)
        except LookupError as error:
            errors.append(error)
        else:
            games.append(game)
    if not games:
        raise errors[0]
    return games
