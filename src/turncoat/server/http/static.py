"""The browser client's files, under an address that changes whenever they do."""

import gzip
import html
from functools import cache
from hashlib import blake2b
from pathlib import Path

from msgspec import Struct, json

from turncoat.games.catalogue import descriptors
from turncoat.server.http import games

FOLDER = Path(__file__).parents[2] / "web"
BUNDLE = FOLDER.with_name("bundle")  # What scripts/bundle.py makes of the folder's code.
CODE = (".js", ".css", ".html")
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
# These and the settings travel in the page, as the name field shows before the rest have come.
FIRST_MESSAGES = (
    "close",
    "door.join",
    "door.joining",
    "home",
    "name.label",
    "refusal.bad_name",
    "status.connecting",
    "status.lost",
)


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
    built = {name: path.read_bytes() for name, path in games.walk(BUNDLE) if name.endswith(CODE)}
    found = {
        name: entry.read_bytes()
        for name, entry in games.walk(FOLDER)
        if name.endswith(tuple(TYPES)) and not name.endswith(CODE) and not name.startswith("games/")
    }
    locales = [name for name in found if name.startswith("locales/")]
    for name, folder in game_folders().items():
        game = descriptors()[name]
        bundled = f"games/{name}/game.js" in built  # A plug-in's code is served as it is.
        sent = [path for path in folder if not (bundled and path.endswith(CODE))]
        found |= {f"games/{name}/{path}": folder[path] for path in sent}
        for path in locales:
            words = games.messages(game, folder, Path(path).stem)
            found[f"games/{name}/{path}"] = json.encode(words)
            found[path] = json.encode(json.decode(found[path]) | games.front_page(game, words))
    return found | built


@cache
def game_list(only_neutral: bool = False) -> Asset:
    folders = game_folders().items()
    listed = [games.listing(descriptors()[name], own, only_neutral) for name, own in folders]
    return asset(".json", json.encode(listed))


@cache
def version() -> str:
    return digest(b"".join(files().values()))


def inline(data: bytes) -> bytes:
    """JSON that cannot end the script element that holds it."""
    return data.replace(b"<", rb"\u003c")


def page(only_neutral: bool) -> bytes:
    first, too_old = {}, ""
    for code in languages():
        words = json.decode(files()[f"locales/{code}.json"])
        keys = [*FIRST_MESSAGES, *(key for key in words if key.startswith("settings"))]
        first[code] = {key: words[key] for key in keys}
        too_old += f'<p lang="{code}">{html.escape(words["too_old"])}</p>'
    return (
        files()["index.html"]
        .replace(b"@VERSION@", version().encode())
        .replace(b"@TOO_OLD@", too_old.encode())
        .replace(b"@FIRST_MESSAGES@", inline(json.encode(first)))
        .replace(b"@GAMES@", inline(game_list(only_neutral).plain))
    )


@cache
def file(name: str, only_neutral: bool = False) -> Asset:
    return asset(Path(name).suffix, page(only_neutral) if name == "index.html" else files()[name])


def languages() -> list[str]:
    return [Path(name).stem for name in files() if name.startswith("locales/")]
