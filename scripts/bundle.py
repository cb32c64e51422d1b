"""Build the browser client from src/turncoat/web into src/turncoat/bundle, with esbuild.

The result is committed, so that nobody needs Node to install or run the server.
"""

import json
import os
import subprocess
from hashlib import blake2b
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from filelock import FileLock

ROOT = Path(__file__).resolve().parents[1]
WEB = ROOT / "src" / "turncoat" / "web"
BUNDLE = WEB.with_name("bundle")
STAMP = "sources.digest"
# What is asked for by its address. Whatever these import, esbuild finds.
ENTRIES = ["app.js", "kit.js", "games/*/game.js", "games/*/game.css"]
ENTRIES += ["styles/app.css", "styles/tv.css", "styles/narrator.css"]
HEAD_START = "head-start.js"  # Built by itself, since it must not wait for app.js.
OPTIONS = [
    *("--bundle", "--splitting", "--format=esm", "--minify", "--charset=utf8"),
    "--target=safari15.4,chrome108,firefox121",
    "--log-override:unsupported-regexp=error",  # Or a lookbehind would only fail when it is run.
    "--log-level=warning",
    "--external:*.woff2",
    "--outbase=.",
]
# esbuild makes a chunk for each set of entries that share a module, and each chunk costs a phone
# two round trips. If every entry imports app.js, then all that app.js imports is in one chunk.
ONE_CORE = "--inject:./app.js"


def sources_digest() -> bytes:
    sources = sorted(path for path in WEB.rglob("*") if path.suffix in (".js", ".css", ".html"))
    digest = blake2b(digest_size=16)
    for path in (Path(__file__).resolve(), ROOT / "package.json", *sources):
        digest.update(path.relative_to(ROOT).as_posix().encode() + path.read_bytes())
    return f"{digest.hexdigest()}\n".encode()


def contents(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def stable_names(outputs: dict[str, dict]) -> dict[str, str]:
    """esbuild names a chunk by a hash of its text. Name it for a module that it holds instead."""
    names = {}
    for path, output in outputs.items():
        if output.get("entryPoint") == path:
            continue
        if "app.js" in output["inputs"]:
            names[path] = "app.js"  # In place of the entry, which does nothing but import it.
        else:
            module = output.get("entryPoint") or max(output["inputs"])
            kind = "lazy" if "entryPoint" in output else "shared"
            names[path] = f"{kind}-{module.replace('/', '-')}"
    assert len(set(names.values())) == len(names), names
    return names


def build() -> dict[str, bytes]:
    entries = [str(path.relative_to(WEB)) for each in ENTRIES for path in sorted(WEB.glob(each))]
    esbuild = ROOT / "node_modules" / ".bin" / "esbuild"
    if not esbuild.exists():
        raise SystemExit("To build the browser client, first run: npm install --no-package-lock")
    stamp = sources_digest()
    with TemporaryDirectory() as scratch:
        out, report = Path(scratch).resolve() / "out", Path(scratch) / "report.json"
        for what in ([HEAD_START], [*entries, ONE_CORE, f"--metafile={report}"]):
            if subprocess.call([esbuild, *what, *OPTIONS, f"--outdir={out}"], cwd=WEB):
                raise SystemExit("The browser client could not be built.")
        built, listed = contents(out), json.loads(report.read_bytes())["outputs"]
    outputs = {Path(os.path.relpath(WEB / path, out)).as_posix(): listed[path] for path in listed}
    for hashed, stable in stable_names(outputs).items():
        built[stable] = built.pop(hashed)
        built = {
            path: body.replace(hashed.encode(), stable.encode()) for path, body in built.items()
        }
    return built | {"index.html": (WEB / "index.html").read_bytes(), STAMP: stamp}


def refresh() -> None:
    """Build, unless the bundle is of these sources. Several processes may call this at once."""
    (ROOT / ".bundle_cache").mkdir(exist_ok=True)
    with FileLock(ROOT / ".bundle_cache" / "lock"):
        if contents(BUNDLE).get(STAMP) != sources_digest():
            write(build())


def write(built: dict[str, bytes]) -> None:
    for name in contents(BUNDLE).keys() - built.keys():
        (BUNDLE / name).unlink()
    for (
        name,
        body,
    ) in built.items():  # The stamp comes last, so a write that is cut short is redone.
        (BUNDLE / name).parent.mkdir(parents=True, exist_ok=True)
        (BUNDLE / name).write_bytes(body)


@click.command(help=__doc__)
@click.option("--check", is_flag=True, help="Write nothing, and fail if the bundle is out of date.")
def main(check: bool) -> None:
    built = build()
    if not check:
        write(built)
    elif stale := sorted({name for name, _ in built.items() ^ contents(BUNDLE).items()}):
        raise SystemExit(f"Run scripts/bundle.py and commit these files: {', '.join(stale)}")


if __name__ == "__main__":
    main()
