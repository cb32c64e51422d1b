"""Games installed into folders of their own, so that the checkout's environment never has them."""

import re
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples" / "lighthouse"
# Each is the example's rules under another name, and all but `bare` are broken somewhere.
ODD_GAMES = """
from dataclasses import replace

from lighthouse import RULES
from turncoat import Match  # This imports the catalogue, which is just now importing us.
from turncoat.games.descriptor import Descriptor

bare = Descriptor(replace(RULES, name="bare"))
misnamed = bare
mafia = Descriptor(replace(RULES, name="mafia"))
presetless = Descriptor(replace(RULES, name="presetless", presets={}))
factless = Descriptor(replace(RULES, name="factless", fact=None))
partless = Descriptor(replace(RULES, name="partless"), bots="no:a", wording="no:b", web="no:c")
garbled = Descriptor(replace(RULES, name="garbled"), web="odd_games:web")
clumsy = Descriptor(replace(RULES, name="clumsy"), web="odd_games:clumsy_web")
"""
FILES = {
    "odd_games/__init__.py": ODD_GAMES,
    "odd_games/web/game.js": "export const game = {",
    "odd_games/web/locales/en.json": "{",
    "odd_games/web/locales/de.json": '\ufeff{"garbled.name": "Wirr", "menu": "Mein Menü"}',
    "odd_games/clumsy_web/game.js": """import { html } from "../../kit.js";
const slip = () => { throw new Error("slipped"); };
const button = (turn) => html`<button id="slip" @click=${() => turn.open("Oh", slip)}>Oh</button>`;
export const game = {
  action: (scene, turn) => ({ body: button(turn) }),
  board: ({ options }) => (options.nights === 1 ? slip() : ""),
};""",
    "quitter.py": "raise SystemExit(1)",
    "odd_games-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: odd-games\nVersion: 1\n",
    "odd_games-1.dist-info/entry_points.txt": """[turncoat.games]
absent = nowhere:GAME
quitter = quitter:GAME
rules-only = odd_games:RULES
"""
    + "".join(
        f"{name} = odd_games:{name}\n" for name in re.findall(r"^(\w+) = ", ODD_GAMES, re.MULTILINE)
    ),
}


def install(site):
    """The example as pip installs it, and the odd games beside it."""
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target"]
    subprocess.run([*pip, site, EXAMPLE], check=True)
    for name, text in FILES.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_text(text, encoding="utf-8")
