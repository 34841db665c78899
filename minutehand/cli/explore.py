"""The command that searches nearby worlds."""

import signal
from pathlib import Path
from typing import TYPE_CHECKING

import click

from minutehand.cli import options, output
from minutehand.cli.run import print_run
from minutehand.engine.options import Options
from minutehand.model.report import Report

if TYPE_CHECKING:
    from minutehand.explore.results import Exploration, Failure

_WHY_STOPPED = {
    "interrupted": "interrupted",
    "budget": "the model budget is spent",
    "exhausted": "no nearby world is left",
}


@click.command()
@click.argument("world", type=options.PATH)
@options.command
@options.agent
@click.option(
    "--runs", type=click.IntRange(1, 100_000), default=50, show_default=True, help="Worlds to try."
)
@click.option(
    "--out",
    type=options.PATH,
    default="found",
    show_default=True,
    help="Where to write what is found.",
)
@options.seed
@options.real_writes
@options.max_model_calls
@click.option("--model-budget", type=click.IntRange(1), help="Another name for --max-model-calls.")
@options.jobs
@options.scheduler
@options.resolution
@options.spin_limit
@options.state
@options.as_json
def explore(
    world: Path,
    command: tuple[str, ...],
    agent: Path | None,
    runs: int,
    out: Path,
    seed: int | None,
    real_writes: bool,
    max_model_calls: int,
    model_budget: int | None,
    jobs: int | None,
    scheduler: str | None,
    resolution: float | None,
    spin_limit: float,
    state: Path | None,
    as_json: bool,
) -> None:
    """Search nearby worlds for a failure, shrink it, and write it as a scenario."""
    from minutehand.commands.explore import explore

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    run_options = Options(
        command=command,
        resolution=resolution,
        spin_limit=spin_limit,
        real_writes=real_writes,
        max_model_calls=max_model_calls,
    )
    with output.counter() as progress:
        result = explore(
            world,
            run_options,
            agent=agent,
            runs=runs,
            out=out,
            seed=seed,
            jobs=jobs,
            scheduler=scheduler,
            model_budget=model_budget,
            state=state,
            progress=progress,
        )
    if as_json:
        output.emit(result.as_data())
    elif result.first and result.first.verdict != "passed":
        print_run(result.first, state, as_json)
        _print_nothing_to_explore(result.first, result.stopped)
    else:
        _print_exploration(result)
    raise SystemExit(result.exit_code)


def _print_nothing_to_explore(first: Report, stopped: str | None) -> None:
    if stopped == "budget":
        ending = "needs a higher --max-model-calls"
    else:
        ending = f"ends as {first.verdict}"
    click.echo(f"\nThe scenario itself {ending}, so there is nothing to explore yet.")
    if first.stopped == "write_withheld":
        click.echo(
            "Writes over HTTP are answered from the last whole `minutehand run` of this scenario."
        )


def _print_exploration(result: "Exploration") -> None:
    for failure in result.failures:
        _print_failure(failure)
    for gap in result.gaps:
        output.say(f"A world was inconclusive.\n  {gap.check}: {gap.message}\n")
    if result.writes_from:
        click.echo(
            f"No write was sent to a real server. Run {result.writes_from} answered those that it holds."
        )
    click.echo(f"Survived: {_survived(result)}.")
    if result.is_flaky:
        click.echo(
            f"The agent is flaky: the same world gave the same story {result.repeatability:.0%} of the time."
        )
    click.echo(f"\n{_totals(result)}")


def _print_failure(failure: "Failure") -> None:
    output.say(failure.sentence)
    finding = output.clean(f"{failure.finding.check}: {failure.finding.message}")
    click.echo(f"  {output.coloured('FAIL')} {finding}")
    if not failure.rate:
        click.echo("  Not yet confirmed.")
    elif failure.rate != 1:
        click.echo(f"  Flaky: it fails {failure.rate:.0%} of the time.")
    output.say(f"  Repeat: {failure.repeat}   (run {failure.run_id})\n")


def _survived(result: "Exploration") -> str:
    """The kinds of change that the agent came through, other than those that broke it by themselves."""
    fatal = {failure.changes[0].kind for failure in result.failures if len(failure.changes) == 1}
    kinds = sorted(result.survived.keys() - fatal)
    if not kinds:
        return "nothing"
    return ", ".join(f"{kind} ({result.survived[kind]})" for kind in kinds)


def _totals(result: "Exploration") -> str:
    failures = "no failure"
    if result.failures:
        failures = output.counted(len(result.failures), "failure")
    parts = [f"{failures} in {output.counted(result.worlds, 'world')}"]
    if result.inconclusive:
        parts.append(f"{result.inconclusive} inconclusive")
    parts.append(f"{result.runs} runs")
    parts.append(str(result.model_use))
    if result.stopped:
        parts.append(_WHY_STOPPED[result.stopped])
    return " · ".join(parts)
