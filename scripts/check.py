"""Every check and test. `python3 run.py test` calls this with the Python packages installed."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = {  # With the Debian packages that have them.
    "chromium": ["chromium", "fonts-noto-core", "fonts-noto-cjk"],
    "firefox-esr": ["firefox-esr"],
    "initdb": ["postgresql"],
    "nginx": ["nginx-light"],
    "npm": ["npm"],
    "openssl": ["openssl"],
}


def run(*command: str) -> None:
    print("+", " ".join(command), flush=True)
    if code := subprocess.call(command, cwd=ROOT):
        sys.exit(code)


def extend_path() -> None:
    """Debian keeps nginx and PostgreSQL's server off a user's PATH."""
    debian = ["/usr/sbin", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    os.environ["PATH"] = os.pathsep.join(
        [str(Path(sys.executable).parent), os.environ["PATH"], *debian]
    )


def install_programs() -> None:
    missing = [program for program in PROGRAMS if not shutil.which(program)]
    if not missing:
        return
    if not shutil.which("apt-get"):
        sys.exit(f"The tests need these programs on PATH: {', '.join(missing)}")
    packages = [package for program in missing for package in PROGRAMS[program]]
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    apt = apt if os.geteuid() == 0 else ["sudo", *apt]
    run(*apt, "update")
    run(*apt, "install", "--yes", *packages)


def main() -> None:
    extend_path()
    install_programs()
    extend_path()
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("mypy")
    run("lint-imports")
    run("npm", "install", "--no-package-lock", "--no-audit", "--no-fund", "--silent")
    run("npm", "run", "--silent", "check")
    run("npm", "run", "--silent", "floor")
    run(sys.executable, "scripts/bundle.py", "--check")
    if not sys.argv[1:]:  # Whoever names tests wants only those.
        run(sys.executable, "scripts/versions.py")
    # The browser tests are slow and come together, so an idle worker must take some over.
    run("pytest", "--numprocesses", "2", "--dist", "worksteal", *sys.argv[1:])


if __name__ == "__main__":
    main()
