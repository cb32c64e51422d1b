"""The browser client's files, under an address that changes whenever they do."""

import gzip
import re
from functools import cache
from hashlib import blake2b
from pathlib import Path

from msgspec import Struct

FOLDER = Path(__file__).parents[2] / "web"
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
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
def files() -> dict[str, bytes]:
    paths = sorted(path for path in FOLDER.rglob("*") if path.suffix in TYPES)
    return {path.relative_to(FOLDER).as_posix(): path.read_bytes() for path in paths}


@cache
def version() -> str:
    return digest(b"".join(files().values()))


@cache
def file(name: str) -> Asset:
    body = files()[name]
    if name == "index.html":
        body = body.replace(b"@VERSION@", version().encode())
    elif name.endswith((".js", ".css")) and not name.startswith("vendor/"):
        body = UNSENT.sub(b"", body)
    return asset(Path(name).suffix, body)


def languages() -> list[str]:
    return [Path(name).stem for name in files() if name.startswith("locales/")]
