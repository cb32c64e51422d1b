"""`turncoat tournament`: read the command line into a plan, play what is left of it, and report."""

import sys
from contextlib import redirect_stdout
from importlib.util import find_spec
from pathlib import Path
from secrets import randbelow

import click

from turncoat.cli.options import import_from_working_folder, option

NEEDS = ("jinja2", "json_repair", "openai", "sklearn")


@click.command()
@click.argument("game")
@option(
    "--agent",
    "agents",
    metavar="NAME=SPEC",
    multiple=True,
    required=True,
    help="One for each agent. SPEC is llm:MODEL, module:Class or a built-in bot such as bayes.",
)
@option(
    "--games",
    type=click.IntRange(0, 10**6),
    required=True,
    help="In all. Raise it to go on, or give 0 for a report of those so far.",
)
@option(
    "--out",
    type=lambda text: Path(text).expanduser(),
    metavar="DIR",
    required=True,
    help="For the games and the report.",
)
@option("--players", type=int, default=7, help="Seats at the table.")
@option("--seed", type=int, help="Decides deals and seats.  [default: the folder's, or random]")
@option("--preset", metavar="NAME", help="The set-up to start from.")
@option("--option", "options", metavar="KEY=VALUE", multiple=True, help="Change a house rule.")
@option("--talk-rounds", type=click.IntRange(min=0), default=1, help="Of each discussion.")
@option("--concurrency", type=click.IntRange(1, 512), default=8, help="Calls at once.")
@option(
    "--patience",
    type=click.FloatRange(min=0),
    default=3600,
    help="Seconds to wait for an endpoint that is down.",
)
@option(
    "--timeout",
    type=click.FloatRange(min=0, min_open=True),
    default=600,
    help="Seconds that a class has for one answer.",
)
@option("--json", "as_json", is_flag=True, help="Print the results as one JSON object.")
def tournament(
    game: str,
    agents: tuple[str, ...],
    games: int,
    out: Path,
    players: int,
    seed: int | None,
    preset: str | None,
    options: tuple[str, ...],
    talk_rounds: int,
    concurrency: int,
    patience: float,
    timeout: float,
    as_json: bool,
) -> None:
    """Rate language models and other bots at GAME. The same command resumes after any stop.

    Models are called at OPENAI_BASE_URL, with OPENAI_API_KEY if that is set.
    """
    if not all(map(find_spec, NEEDS)):
        raise click.ClickException("it needs an extra: in a checkout, pip install '.[llm]'")
    from msgspec import json

    from turncoat.games.replay import BadRecording
    from turncoat.offline.arena.plan import table
    from turncoat.offline.tournament import display
    from turncoat.offline.tournament.folder import Folder, Stopped
    from turncoat.offline.tournament.plan import Plan, agents_of
    from turncoat.offline.tournament.report import publish
    from turncoat.offline.tournament.runner import Runner

    import_from_working_folder()
    with redirect_stdout(sys.stderr):  # What agents print must not mix with the results.
        try:
            game, setup = table(game, players, preset, options)
            specs = agents_of(game, agents)
        except (ValueError, LookupError) as error:
            raise click.UsageError(str(error)) from None
        folder = Folder(out)
        try:
            with folder.locked():
                if seed is None:
                    seed = stored.seed if (stored := folder.plan()) else randbelow(10**9)
                plan = Plan(
                    game=game,
                    players=players,
                    seed=seed,
                    agents=specs,
                    preset=setup.preset,
                    options=setup.changes,
                    talk_rounds=talk_rounds,
                )
                folder.begin(plan)
                left = sorted(set(range(games)) - {game.notes.number for game in folder.played()})
                display.run(Runner(plan, folder, concurrency, patience, timeout), left, games)
                results = publish(plan, folder)
        except (Stopped, BadRecording, OSError) as error:
            raise click.ClickException(str(error)) from None
    if as_json:
        click.echo(json.encode(results))
    else:
        display.show(results)
    click.echo(f"\nThe report is {out / 'report.html'}", err=True)
    click.echo(f"For the games themselves: turncoat view {folder.games}", err=True)
