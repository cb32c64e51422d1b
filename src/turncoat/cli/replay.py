"""`turncoat replay`: check recorded games against the rules, and tell them."""

from collections import Counter
from typing import TextIO

import click

from turncoat.cli.options import GamesFile


@click.command()
@click.argument("file", type=GamesFile())
@click.option("--quiet", is_flag=True, envvar="TURNCOAT_QUIET", help="Only check the games.")
@click.option("--tally", is_flag=True, help="Go on past bad games, and count the endings.")
def replay(file: TextIO, quiet: bool, tally: bool) -> None:
    """Print the games in FILE, or name the first illegal move. With -, read standard input."""
    from turncoat.games.replay import BadRecording, check
    from turncoat.offline.reader import numbered_recordings
    from turncoat.text.story import story
    from turncoat.text.wording import printable

    games, where = 0, ""
    try:
        if tally:
            print_tally(file)
            return
        for games, (line, recording) in enumerate(numbered_recordings(file), 1):
            where = f"game {games}, from line {line}: "
            if quiet:
                check(recording)
            else:
                click.echo(f"Game {games}")
                for sentence in story(recording):
                    click.echo(sentence)
                click.echo()
            where = ""
    except BadRecording as error:
        raise click.ClickException(printable(f"{where}{error}"[:2000])) from None
    if not games:
        raise click.ClickException("the file holds no game")
    click.echo("1 game follows the rules." if games == 1 else f"{games:,} games follow the rules.")


def print_tally(file: TextIO) -> None:
    """Name each fault as it is found, and exit with status 1 if there was any."""
    from turncoat.games.replay import BadRecording, replay
    from turncoat.offline.reader import recordings_and_faults
    from turncoat.text.wording import printable

    games, endings = 0, Counter[str]()
    for games, (line, found) in enumerate(recordings_and_faults(file), 1):
        if isinstance(found, BadRecording):
            click.echo(printable(f"game {games}, {found}"[:2000]))
            continue
        try:
            *_, (_, game, _) = replay(found)
        except BadRecording as error:
            click.echo(printable(f"game {games}, from line {line}: {error}"[:2000]))
            continue
        end = game.outcome
        endings[f"{found.game}: " + (f"{end.winner}, {end.reason}" if end else "unfinished")] += 1
    if not games:
        raise BadRecording("the file holds no game")
    for ending, count in sorted(endings.items()):
        click.echo(f"{count:>9,}  {ending}")
    click.echo(f"Games that follow the rules: {endings.total():,} of {games:,}.")
    if endings.total() < games:
        raise click.exceptions.Exit(1)
