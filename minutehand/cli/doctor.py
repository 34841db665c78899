"""The command that looks for trouble before a run."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

from minutehand.cli import options, output
from minutehand.engine.options import Options

if TYPE_CHECKING:
    from minutehand.commands.doctor import Diagnosis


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

    run_options = Options(
        command=command,
        spin_limit=spin_limit,
        real_writes=real_writes,
        max_model_calls=max_model_calls,
    )
    diagnoses, model_use = examine(run_options, world=world, agent=agent)
    healthy = all(diagnosis.status != "fail" for diagnosis in diagnoses)
    if as_json:
        checks = [asdict(diagnosis) for diagnosis in diagnoses]
        output.emit({"ok": healthy, "checks": checks, **model_use.as_data()})
    else:
        for diagnosis in diagnoses:
            _print_diagnosis(diagnosis)
        if not command and not agent:
            click.echo("\nTo try an agent's clients too: minutehand doctor -- YOUR COMMAND")
        else:
            click.echo(f"\n{model_use}.")
    raise SystemExit(0 if healthy else 1)


def _print_diagnosis(diagnosis: "Diagnosis") -> None:
    status = output.coloured(diagnosis.status.upper().ljust(4))
    parts = (diagnosis.name, diagnosis.detail, diagnosis.remedy)
    text = output.clean("\n".join(part for part in parts if part))
    indented = text.replace("\n", "\n      ")
    click.echo(f"{status}  {indented}")
