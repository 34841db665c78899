"""The command that exports a run to OpenTelemetry."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from minutehand.cli import options, output


@click.command("export-traces")
@options.run
@click.option("--out", type=options.PATH, help="Write OTLP JSON to this file, a request a line.")
@click.option(
    "--endpoint",
    metavar="URL",
    help="Send to this OTLP/HTTP collector, such as http://localhost:4318.",
)
@click.option("--header", "headers", multiple=True, metavar="NAME=VALUE", help="For the collector.")
@click.option(
    "--now",
    is_flag=True,
    help="Move all times so that the run ends now, for a backend that drops others.",
)
@options.state
@options.as_json
def export_traces(run: str, headers: tuple[str, ...], as_json: bool, **more: Any) -> None:
    """Export a run as an OpenTelemetry trace."""
    from minutehand.commands.export_traces import export_traces

    if not all("=" in header for header in headers):
        raise click.BadParameter("Write it as NAME=VALUE.", param_hint="--header")
    done = export_traces(run, headers=dict(header.split("=", 1) for header in headers), **more)
    if as_json:
        output.emit(asdict(done))
    else:
        click.echo(f"Exported {done.spans:,} spans of run {done.run_id}, as trace {done.trace_id}.")


@click.command("model-calls")
@options.run
@click.option(
    "--side",
    type=click.Choice(["agent", "person", "judge", "all"], case_sensitive=False),
    default="agent",
    show_default=True,
    help="Whose calls.",
)
@click.option("--responses", is_flag=True, help="Write the answers, as a batch's output.")
@options.state
@options.as_json
def model_calls(run: str, side: str, responses: bool, state: Path | None, as_json: bool) -> None:
    """Write a run's model calls as OpenAI Batch API lines. With --json, as one list."""
    from minutehand.commands.model_calls import model_calls

    lines = model_calls(run, side=side, responses=responses, state=state)
    if as_json:
        output.emit(list(lines))
    else:
        for line in lines:
            click.echo(json.dumps(line))
