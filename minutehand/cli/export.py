"""The commands that export a run: as an OpenTelemetry trace, and as a batch of model calls."""

import json
from dataclasses import asdict
from pathlib import Path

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
def export_traces(
    run: str,
    out: Path | None,
    endpoint: str | None,
    headers: tuple[str, ...],
    now: bool,
    state: Path | None,
    as_json: bool,
) -> None:
    """Export a run as an OpenTelemetry trace."""
    from minutehand.commands.export_traces import export_traces

    exported = export_traces(
        run, out=out, endpoint=endpoint, headers=_parse_headers(headers), now=now, state=state
    )
    if as_json:
        output.emit(asdict(exported))
    else:
        click.echo(
            f"Exported {exported.spans:,} spans of run {exported.run_id}, as trace {exported.trace_id}."
        )


def _parse_headers(written: tuple[str, ...]) -> dict[str, str]:
    headers = {}
    for header in written:
        name, equals, value = header.partition("=")
        if not equals:
            raise click.BadParameter("Write it as NAME=VALUE.", param_hint="--header")
        headers[name] = value
    return headers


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
