"""The commands about the model that reads messages."""

from pathlib import Path

import click

from minutehand.cli import options


@click.group()
def reader() -> None:
    """Look after the model that reads messages."""


@reader.command()
@click.argument("folder", type=options.PATH, required=False)
def fetch(folder: Path | None) -> None:
    """Download the encoder now: into the cache, or into FOLDER for a machine with no internet."""
    from minutehand.commands.reader_fetch import reader_fetch

    click.echo(reader_fetch(folder))
