"""`turncoat replay`: check recorded games against the rules, and tell them."""

from typing import TextIO

import click


@click.command()
@click.argument("file", type=click.File(encoding="utf-8-sig"))
@click.option("--quiet", is_flag=True, envvar="TURNCOAT_QUIET", help="Only check the games.")
def replay(file: TextIO, quiet: bool) -> None:
    """Print the games in FILE, or name the first illegal move. With -, read standard input."""
    from turncoat.games.replay import BadRecording, check
    from turncoat.offline.reader import numbered_recordings
    from turncoat.text.story import story
    from turncoat.text.wording import printable

    games, where = 0, ""
    try:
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
