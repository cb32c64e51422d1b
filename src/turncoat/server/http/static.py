"""The browser client's files, under an address that changes whenever they do."""

import gzip
import re
from functools import cache
from hashlib import blake2b
from pathlib import Path

from msgspec import Struct, json

from turncoat.games.catalogue import BUILT_IN, descriptors
from turncoat.server.http import games

FOLDER = Path(__file__).parents[2] / "web"
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
# Comments and indentation are left out, as they would be a ninth of what a first visit loads.
UNSENT = re.compile(rb"/\*.*?\*/|^ *// [^\n]*|^ +", re.MULTILINE | re.DOTALL)


class Asset(Struct, frozen=True):
    type: str
    plain: bytes
    gzipped: bytes
    digest: str


def digest(body: bytes) -> str:
    return blake2b(body, digest_size=6).hexdigest()


def asset(suffix: str, body: bytes, level: int = 9) -> Asset:
    return Asset(TYPES[suffix], body, gzip.compress(body, level), digest(body))


@cache
def game_folders() -> dict[str, dict[str, bytes]]:
    return {name: games.web_folder(game, tuple(TYPES)) for name, game in descriptors().items()}


@cache
def files() -> dict[str, bytes]:
    """The shared files, and under `games/NAME/` each game's, with messages for every language."""
    found = {
        name: entry.read_bytes()
        for name, entry in games.walk(FOLDER)
        if name.endswith(tuple(TYPES)) and not name.startswith("games/")
    }
    locales = [name for name in found if name.startswith("locales/")]
    for name, folder in game_folders().items():
        game = descriptors()[name]
        found |= {f"games/{name}/{path}": body for path, body in folder.items()}
        for path in locales:
            words = games.messages(game, folder, Path(path).stem)
            found[f"games/{name}/{path}"] = json.encode(words)
            found[path] = json.encode(json.decode(found[path]) | games.front_page(game, words))
    return found


@cache
def game_list() -> Asset:
    listed = [games.listing(descriptors()[name], own) for name, own in game_folders().items()]
    return asset(".json", json.encode(listed))


def is_ours(name: str) -> bool:
    """Only our own code is written so that UNSENT cannot match inside a string."""
    top, _, rest = name.partition("/")
    return rest.partition("/")[0] in BUILT_IN if top == "games" else top != "vendor"


@cache
def version() -> str:
    return digest(b"".join(files().values()))


@cache
def file(name: str) -> Asset:
    body = files()[name]
    if name == "index.html":
        body = body.replace(b"@VERSION@", version().encode())
    elif name.endswith((".js", ".css")) and is_ours(name):
        body = UNSENT.sub(b"", body)
    return asset(Path(name).suffix, body)


def languages() -> list[str]:
    return [Path(name).stem for name in files() if name.startswith("locales/")]
