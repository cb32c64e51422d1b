#!/usr/bin/env python3
"""Run Turncoat from a checkout, with what it needs installed into `.venv` first.

python3 run.py serve --lan    any `turncoat` command
python3 run.py test           every check and test; further arguments go to pytest
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PINS = ROOT / "constraints.txt"


def install(extras: str) -> None:
    wanted = hashlib.sha256(PINS.read_bytes() + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed{extras}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv ...", file=sys.stderr)
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--constraint", PINS.name, "--editable", f".{extras}"], cwd=ROOT):
        sys.exit("The installation failed.")
    stamp.write_text(wanted)


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Turncoat needs Python 3.11 or later.")
    arguments = sys.argv[1:]
    if arguments[:1] == ["test"]:
        install("[dev]")
        command = [str(PYTHON), str(ROOT / "scripts" / "check.py"), *arguments[1:]]
    else:
        install("")
        command = [str(PYTHON), "-m", "turncoat", *arguments]
    if os.name == "nt":
        # Windows has no exec, and sends Ctrl-C to both processes. If it interrupted this one,
        # `subprocess` would kill the server in the middle of its shutdown.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)  # So that signals reach the server itself.


if __name__ == "__main__":
    main()
