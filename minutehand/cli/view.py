"""The command that shows runs in a browser."""

import json
from pathlib import Path

import click

from minutehand.cli import options, output


@click.command()
@click.argument("run", type=options.RUN, required=False)
@click.option(
    "--export",
    type=options.PATH,
    help="Write the run, or the last one, as one HTML file, and serve nothing.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8081,
    show_default=True,
    help="0 takes a free one.",
)
@options.listen
@options.token
@options.state
@options.as_json
def view(
    run: str | None,
    export: Path | None,
    port: int,
    listen: str,
    token: str | None,
    state: Path | None,
    as_json: bool,
) -> None:
    """Show the runs in a browser, or write one as a page."""
    if export:
        _export(run or "last", export, state, as_json)
        return

    from minutehand.serving.guard import Guard
    from minutehand.viewer.server import view

    def ready(url: str) -> None:
        if as_json:
            click.echo(json.dumps({"url": url}))
        else:
            click.echo(f"The runs are at {url}  Ctrl-C ends it.")

    view(Guard(listen, token), port, run, state, ready)


def _export(run: str, file: Path, state: Path | None, as_json: bool) -> None:
    from minutehand.viewer.export import export

    run_id = export(run, file, state=state)
    if as_json:
        output.emit({"run_id": run_id, "file": str(file)})
    else:
        click.echo(f"Wrote {file}.")
