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
        from minutehand.viewer.export import export as write

        run_id = write(run or "last", export, state=state)
        if as_json:
            return output.emit({"run_id": run_id, "file": str(export)})
        return click.echo(f"Wrote {export}.")

    from minutehand.serving.guard import Guard
    from minutehand.viewer.server import view

    def ready(url: str) -> None:
        click.echo(
            json.dumps({"url": url}) if as_json else f"The runs are at {url}  Ctrl-C ends it."
        )

    return view(Guard(listen, token), port, run, state, ready)
