"""Write docs/options.md from the games' own declarations: python scripts/options_doc.py"""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

import msgspec

from turncoat.games.catalogue import BUILT_IN, GAMES
from turncoat.games.rules import Rules, Setup

PAGE = Path(__file__).resolve().parents[1] / "docs" / "options.md"
INTRODUCTION = """\
# Options

<!-- Written by scripts/options_doc.py from each game's options.py. Change those, and run it. -->

A set-up is a preset and the options that differ from it. The lobby, the [arena](arena.md) and the
[Python API](python-api.md) all take the same ones, and refuse an impossible set-up with its reason.

```sh
turncoat arena secret-hitler --preset rebalanced --option veto_threshold=4 --games 100
turncoat arena mafia --option roles=mafia:2,doctor:1 --option ties=runoff --games 100
```

```python
from turncoat import Match

Match("secret-hitler", 7, preset="rebalanced", veto_threshold=4)
Match("mafia", 7, roles={"mafia": 2, "doctor": 1}, ties="runoff")
```
"""


def table(*rows: tuple[str, ...]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in rows]
    return "\n".join([lines[0], "|---" * len(rows[0]) + "|", *lines[1:]]) + "\n"


def typed(value: object) -> str:
    """As `--option` takes it."""
    if isinstance(value, dict):
        return ",".join(f"{key}:{count}" for key, count in value.items())
    return str(value).lower()


def allowed(field: dict[str, Any]) -> str:
    if "enum" in field:
        return ", ".join(f"`{value}`" for value in field["enum"])
    if "properties" in field:
        return "A count for each of " + ", ".join(f"`{name}`" for name in field["properties"])
    if field["type"] == "boolean":
        return "`true`, `false`"
    return f"{field['minimum']} to {field['maximum']}"


def option_rows(kind: type) -> Iterator[tuple[str, ...]]:
    fields = msgspec.json.schema(kind)["$defs"][kind.__name__]["properties"]
    defaults = msgspec.to_builtins(kind())
    for name, field in fields.items():
        if not field.get("hidden"):
            default = defaults.get(name, field.get("default"))
            shown = f"`{typed(default)}`" if typed(default) else "none"
            yield (
                f"`{name}`",
                allowed(field),
                shown,
                f"**{field['title']}.** {field['description']}",
            )


def preset_rows(rules: Rules, preset: str) -> Iterator[tuple[str, ...]]:
    def changes(players: int) -> str:
        options = rules.options(players, Setup(preset))
        usual, chosen = (msgspec.structs.asdict(one) for one in (type(options)(), options))
        return " ".join(f"`{k}={typed(v)}`" for k, v in chosen.items() if v != usual[k])

    for changed, sizes in groupby(rules.players, changes):
        least, *more = sizes
        yield f"`{preset}`", f"{least}-{more[-1]}" if more else str(least), changed or "None"


def page() -> str:
    parts = [INTRODUCTION]
    for name in BUILT_IN:
        rules = GAMES[name]
        kind = type(rules.options(rules.players[0], Setup()))
        presets = (row for preset in rules.presets for row in preset_rows(rules, preset))
        parts += [
            f"## {name.replace('-', ' ').title()}\n",
            table(("Option", "Values", "Default", "Meaning"), *option_rows(kind)),
            f"With no preset named, a game starts from `{next(iter(rules.presets))}`."
            + "".join(
                f" Rooms made in the browser add `{name}={typed(value)}` to every preset."
                for name, value in rules.hosted_defaults.items()
            )
            + "\n",
            table(("Preset", "Players", "Changes from the defaults"), *presets),
        ]
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
