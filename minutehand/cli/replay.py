"""The commands that play a stored run again."""

from pathlib import Path

import click

from minutehand.cli import options, output
from minutehand.cli.run import print_run
from minutehand.engine.options import Options

_agent = click.option(
    "--agent", type=options.PATH, help="An agent file, in place of the one in the record."
)


@click.command()
@click.argument("run", type=options.RUN)
@options.command
@click.option(
    "--at",
    type=options.SEQ,
    help="Hold the agent to what it did, up to the checkpoint at or before this.",
)
@click.option(
    "--frozen",
    is_flag=True,
    help="Send nothing to a model. Exit 7 at a call that the record lacks.",
)
@options.real_writes
@options.max_model_calls
@_agent
@options.state
@options.as_json
def replay(
    run: str,
    command: tuple[str, ...],
    at: int | None,
    frozen: bool,
    real_writes: bool,
    max_model_calls: int,
    agent: Path | None,
    state: Path | None,
    as_json: bool,
) -> None:
    """Play a run again, with the answers of models and real hosts taken from its record."""
    from minutehand.commands.fork import replay

    run_options = Options(command=command, real_writes=real_writes, max_model_calls=max_model_calls)
    with output.progress_bar() as progress:
        report = replay(
            run, run_options, at=at, frozen=frozen, agent=agent, state=state, progress=progress
        )
    print_run(report, state, as_json)
    raise SystemExit(report.exit_code)


@click.command()
@click.argument("run", type=options.RUN)
@options.command
@click.option(
    "--at",
    type=options.SEQ,
    required=True,
    help="An event. The checkpoint at or before it is used.",
)
@click.option("--changes", type=options.PATH, help="A file of what to change there.")
@click.option(
    "--restart",
    is_flag=True,
    help="Start the command afresh there, from its store. It may have changed.",
)
@options.real_writes
@options.max_model_calls
@_agent
@options.state
@options.as_json
def fork(
    run: str,
    command: tuple[str, ...],
    at: int,
    changes: Path | None,
    restart: bool,
    real_writes: bool,
    max_model_calls: int,
    agent: Path | None,
    state: Path | None,
    as_json: bool,
) -> None:
    """Play on from a checkpoint with something changed: minutehand fork last --at 19 --changes late.yaml"""
    from minutehand.commands.fork import fork

    run_options = Options(command=command, real_writes=real_writes, max_model_calls=max_model_calls)
    with output.progress_bar() as progress:
        report = fork(
            run,
            at,
            run_options,
            changes=changes,
            restart=restart,
            agent=agent,
            state=state,
            progress=progress,
        )
    print_run(report, state, as_json)
    raise SystemExit(report.exit_code)
