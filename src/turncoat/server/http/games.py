"""What the browser gets of each installed game: its entry in the list, its files and its words."""

import logging
from collections.abc import Iterator
from importlib import resources
from importlib.resources.abc import Traversable
from typing import Any

from msgspec import DecodeError, json

from turncoat.games.descriptor import Descriptor
from turncoat.games.game import DRAW

Messages = dict[str, str | dict[str, str]]
# The front page shows these of every game, so they travel with the shared messages.
FRONT_PAGE = ("name", "pitch", "credit")

log = logging.getLogger(__name__)


def walk(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, Traversable]]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.is_dir():
            yield from walk(entry, f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name, entry


def web_folder(game: Descriptor, suffixes: tuple[str, ...]) -> dict[str, bytes]:
    """Without a folder that can be read, a game is played on the plain screen."""
    if not game.web:
        return {}
    package, _, folder = game.web.partition(":")
    try:
        entries = walk(resources.files(package).joinpath(folder))
        return {name: entry.read_bytes() for name, entry in entries if name.endswith(suffixes)}
    except Exception as error:
        log.error("Could not read the web folder of the game %s: %r", game.rules.name, error)
        return {}


def options(game: Descriptor) -> dict[str, Any]:
    schema = game.rules.options_schema()
    return dict(schema["$defs"][schema["$ref"].rpartition("/")[2]]["properties"])


def declared_english(game: Descriptor) -> Iterator[tuple[str, str]]:
    """The words that the rules themselves give."""
    name = game.rules.name
    yield f"{name}.name", name.replace("-", " ").title()
    for side in game.rules.sides:
        yield f"{name}.winner.{side}", f"Winner: {side.replace('_', ' ')}"
    yield f"{name}.winner.{DRAW}", "A draw"
    for key, option in options(game).items():
        for suffix, source in (("", "title"), (".help", "description")):
            if source in option:
                yield f"{name}.option.{key}{suffix}", option[source]


def messages(game: Descriptor, folder: dict[str, bytes], language: str) -> Messages:
    """A game's messages, with English for whatever the language lacks."""
    found: Messages = dict(declared_english(game))
    for path in dict.fromkeys(("locales/en.json", f"locales/{language}.json")):
        try:
            found |= json.decode(folder.get(path, b"{}").decode("utf-8-sig"), type=Messages)
        except (DecodeError, UnicodeError) as error:
            log.error("Left out %s of the game %s: %s", path, game.rules.name, error)
    return found


def front_page(game: Descriptor, words: Messages) -> Messages:
    neutral = [game.rules.neutral.name] if game.rules.neutral else []
    themes = ("", *(f"{theme}:" for theme in (*game.variants, *neutral)))
    keys = (f"{theme}{game.rules.name}.{key}" for theme in themes for key in FRONT_PAGE)
    return {key: words[key] for key in keys if key in words}


def listing(game: Descriptor, folder: dict[str, bytes], only_neutral: bool) -> dict[str, Any]:
    rules, theme = game.rules, game.rules.neutral
    return {
        "name": rules.name,
        "players": [rules.players[0], rules.players[-1]],
        "presets": list(rules.presets),
        "schema": rules.options_schema(),
        "suggested_preset": game.suggested_preset,
        "suggested_players": game.suggested_players or rules.players[0],
        "variants": dict(game.variants),
        "neutral": theme and {"theme": theme.name, "links": theme.links, "only": only_neutral},
        "private_facts": rules.private_facts(),
        "phrases": [
            {"key": key, "seats": phrasing.seats, "channels": phrasing.channels}
            for key, phrasing in game.phrases.items()
            if phrasing.channels
        ],
        "web": sorted({name.partition("/")[0] for name in folder}),
    }
