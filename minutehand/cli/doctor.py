"""The command that looks for trouble before a run."""

from dataclasses import asdict
from pathlib import Path

import click

from minutehand.cli import options, output
from minutehand.engine.options import Options


@click.command()
@options.command
@click.option(
    "--world",
    type=options.PATH,
    help="The scenario to try the command in.  [default: an empty day]",
)
@options.agent
@options.real_writes
@options.max_model_calls
@options.spin_limit
@options.as_json
def doctor(
    command: tuple[str, ...],
    world: Path | None,
    agent: Path | None,
    real_writes: bool,
    max_model_calls: int,
    spin_limit: float,
    as_json: bool,
) -> None:
    """Show what this machine allows, and which of an agent's clients would miss the fakes."""
    from minutehand.commands.doctor import examine

    how = Options(
        command=command,
        spin_limit=spin_limit,
        real_writes=real_writes,
        max_model_calls=max_model_calls,
    )
    found, model_use = examine(how, world=world, agent=agent)
    healthy = all(one.status != "fail" for one in found)
    if as_json:
        output.emit(
            {"ok": healthy, "checks": [asdict(one) for one in found], **model_use.as_data()}
        )
    else:
        for one in found:
            lines = "\n".join(filter(None, (one.name, one.detail, one.remedy)))
            click.echo(
                f"{output.coloured(one.status.upper().ljust(4))}  {output.clean(lines).replace('\n', '\n      ')}"
            )
        if not command and not agent:
            click.echo("\nTo try an agent's clients too: minutehand doctor -- YOUR COMMAND")
        else:
            click.echo(f"\n{model_use}.")
    raise SystemExit(0 if healthy else 1)
