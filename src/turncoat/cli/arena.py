"""`turncoat arena`: read the command line into a series."""

import os
from pathlib import Path

import click

from turncoat.cli.options import import_from_working_folder, option


@click.command()
@click.argument("game")
@option("--players", type=int, default=7, help="Seats at the table.")
@option("--games", type=click.IntRange(min=1), default=1000, help="Games to play.")
@option(
    "--team",
    "teams",
    metavar="SIDE=BOT",
    multiple=True,
    help="Who plays a side: one of the game's bots, such as random or bayes, or module:Class. "
    "Other sides get its default bot.",
)
@option("--seed", type=int, help="The same seed gives the same games.  [default: random]")
@option("--preset", metavar="NAME", help="The set-up to start from.")
@option("--option", "options", metavar="KEY=VALUE", multiple=True, help="Change a house rule.")
@option("--talk-rounds", type=click.IntRange(min=0), default=1, help="Of each discussion.")
@option("--jobs", type=click.IntRange(min=1), help="Processes.  [default: one for each core]")
@option(
    "--timeout",
    type=click.FloatRange(min=0, min_open=True),
    default=10,
    help="Seconds that a bot has for each answer.",
)
@option("--record", type=click.Path(path_type=Path), help="Write the games as JSON Lines.")
@option("--json", "as_json", is_flag=True, help="Print the result as one JSON object.")
@click.pass_context
def arena(
    context: click.Context,
    game: str,
    players: int,
    games: int,
    teams: tuple[str, ...],
    seed: int | None,
    preset: str | None,
    options: tuple[str, ...],
    talk_rounds: int,
    jobs: int | None,
    timeout: float,
    record: Path | None,
    as_json: bool,
) -> None:
    """Play bots against each other at GAME, and print the win rates.

    GAME is secret-hitler, mafia or any other game that is installed.
    """
    import msgspec

    from turncoat.offline.arena import display, plan, workers

    import_from_working_folder()
    # The order of a set of strings depends on this, and a seed must give the same games each time.
    os.environ.setdefault("PYTHONHASHSEED", "0")
    # There is a worker for each core, so more threads in each would not help.
    for threads in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(threads, "1")
    try:
        series = plan.series(game, players, games, seed, teams, preset, options, talk_rounds)
    except (ValueError, LookupError) as error:
        raise click.UsageError(str(error)) from None
    try:  # Opened only now, so that a mistyped command empties no file.
        file = context.with_resource(record.open("wb")) if record else None
    except OSError as error:
        raise click.BadParameter(str(error), param_hint="--record") from None
    try:
        standings = display.run(series, jobs or workers.cores(), timeout, file)
    except workers.Stopped as stop:
        click.echo(stop.trace, err=True, nl=False)
        raise click.ClickException(str(stop)) from None
    if as_json:
        click.echo(msgspec.json.encode(standings))
    else:
        display.show(standings)
