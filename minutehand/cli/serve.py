"""The commands for clients that we do not start."""

import json
import math
import shlex
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from minutehand.cli import options, output
from minutehand.engine.options import Options
from minutehand.model.acts import AGENT
from minutehand.model.errors import CannotRun
from minutehand.model.events import CallEvent, Event, FindingEvent, SaidEvent
from minutehand.model.moments import shown
from minutehand.model.report import ModelUse

if TYPE_CHECKING:
    from minutehand.commands.serve import Served


@click.command()
@click.argument("world", type=options.PATH, required=False)
@options.agent
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8080,
    show_default=True,
    help="0 takes a free one.",
)
@options.listen
@options.token
@options.proxy_host
@click.option(
    "--speed",
    type=click.FloatRange(0, 1_000_000),
    default=1,
    show_default=True,
    help="Simulated seconds for each real one. At 0, only the control API moves the clock.",
)
@options.max_model_calls
@options.capture_unknown
@options.state
@options.as_json
def serve(
    world: Path | None,
    agent: Path | None,
    port: int,
    listen: str,
    token: str | None,
    proxy_host: str | None,
    speed: float,
    max_model_calls: int,
    capture_unknown: bool,
    state: Path | None,
    as_json: bool,
) -> None:
    """Keep the fakes standing, for curl, test suites and containers."""
    from minutehand.commands.read import findings
    from minutehand.commands.serve import serve

    if math.isnan(speed):  # which is outside no range
        raise click.BadParameter("It is not a number.", param_hint="--speed")
    run_options = Options(
        proxy_host=proxy_host, capture_unknown=capture_unknown, max_model_calls=max_model_calls
    )
    totals: list[ModelUse] = []
    run_id = serve(
        world,
        run_options,
        agent=agent,
        port=port,
        listen=listen,
        token=token,
        speed=speed,
        state=state,
        ready=_greet_in_json if as_json else _greet,
        watch=None if as_json else _print_event,
        ended=totals.append,
    )
    if as_json:
        click.echo(json.dumps(totals[0].as_data()))
        return
    click.echo(f"\nIn all its worlds: {totals[0]}.")
    output.summary(findings(run_id, state=state))


@click.command()
@click.argument("world", type=options.PATH, required=False)
@options.agent
@click.option(
    "--port", type=click.IntRange(1, 65535), help="[default: the last that was served, or 8080]"
)
@options.proxy_host
@options.token
@click.option(
    "--ca-folder", type=options.PATH, help="Where the client sees the folder of our certificates."
)
@click.option(
    "--env-file",
    is_flag=True,
    help="Print NAME=value lines, as `docker run --env-file` reads them.",
)
@options.state
@options.as_json
def env(
    world: Path | None,
    agent: Path | None,
    port: int | None,
    proxy_host: str | None,
    token: str | None,
    ca_folder: Path | None,
    env_file: bool,
    state: Path | None,
    as_json: bool,
) -> None:
    """Print the environment that a client of `serve` needs: eval "$(minutehand env)" """
    from minutehand.commands.serve import env

    variables = env(
        world,
        agent=agent,
        port=port,
        proxy_host=proxy_host,
        token=token,
        ca_folder=ca_folder,
        state=state,
    )
    if as_json:
        output.emit(variables)
    elif env_file:
        _print_env_file(variables)
    else:
        for name, value in variables.items():
            click.echo(f"export {shlex.quote(name)}={shlex.quote(value)}")


def _print_env_file(variables: dict[str, str]) -> None:
    lines = []
    for name, value in variables.items():
        if "\n" in value:
            raise CannotRun(
                f"{name} holds a line break, which an env file cannot. Leave out `--env-file`."
            )
        lines.append(f"{name}={value}")
    click.echo("\n".join(lines))


def _greet_in_json(served: "Served") -> None:
    click.echo(json.dumps(asdict(served)))


def _greet(served: "Served") -> None:
    click.echo(f"Serving run {served.run_id}. Ctrl-C ends it.\n")
    names = ", ".join(served.providers)
    click.echo(f"  Base URL     {served.url}/NAME/, where NAME is one of: {names}")
    click.echo('  As a proxy   eval "$(minutehand env)"')
    click.echo(f"  Control API  {served.url}/_minutehand/openapi.json\n")


def _print_event(event: Event) -> None:
    match event:
        case CallEvent(data=call):
            line = f"{call.get('status', '---')} {call['method']} {call['host']}{call['path']}"
        case SaidEvent(data=said) if event.actor != AGENT:
            line = f"{event.actor}: {said['text'][:200]}"
        case FindingEvent(data=finding):
            line = f"{finding['severity'].upper()} {finding['check']}: {finding['message']}"
        case _:
            return
    output.say(f"{shown(event.at)}  {line}")
