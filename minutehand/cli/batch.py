"""The commands that play many runs."""

import signal
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from minutehand.cli import options, output
from minutehand.cli.run import tell
from minutehand.engine.options import Options
from minutehand.model.events import Finding
from minutehand.model.report import Report
from minutehand.model.verdict import Gap

if TYPE_CHECKING:
    from minutehand.commands.explore import Exploration
    from minutehand.commands.run_all import Played

_jobs = click.option(
    "--jobs", type=click.IntRange(1, 1024), help="Runs at once.  [default: one for each core]"
)
_scheduler = click.option(
    "--scheduler", metavar="ADDRESS", help="Spread the runs over this Dask cluster."
)


@click.command("run-all")
@click.argument("folder", type=options.PATH)
@options.command
@options.agent
@click.option(
    "--seeds", type=click.IntRange(1), default=1, help="Play each scenario with this many seeds."
)
@_jobs
@_scheduler
@options.junit
@options.max_model_calls
@options.resolution
@options.spin_limit
@options.state
@options.as_json
def run_all(
    folder: Path,
    command: tuple[str, ...],
    junit: Path | None,
    max_model_calls: int,
    resolution: float | None,
    spin_limit: float,
    as_json: bool,
    **more: Any,
) -> None:
    """Play a folder of scenarios in parallel, and hold each to its expect_outcome."""
    from minutehand.commands.junit import write_junit
    from minutehand.commands.run_all import exit_code, model_use, run_all

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with output.counter() as progress:
        how = Options(
            command=command,
            resolution=resolution,
            spin_limit=spin_limit,
            max_model_calls=max_model_calls,
        )
        played = run_all(folder, how, progress=progress, **more)
    if not as_json:
        _summarise(played)
    if junit:
        write_junit(junit, played)
    if as_json:  # Last, since an error is a document of its own.
        scenarios = [scenario.as_data() for scenario in played]
        output.emit(
            {
                "as_expected": not exit_code(played),
                **model_use(played).as_data(),
                "scenarios": scenarios,
            }
        )
    raise SystemExit(exit_code(played))


def _summarise(played: list["Played"]) -> None:
    from minutehand.commands.run_all import model_use

    rows = []
    for one in played:
        verdicts = [report.verdict for report in one.reports]
        told = ", ".join(
            f"{verdicts.count(it)} {it}" if len(verdicts) > 1 else it
            for it in dict.fromkeys(verdicts)
        )
        if isinstance(one.expected, str):
            expected = one.expected
        else:
            expected = ", ".join(map(" ".join, one.expected.items()))
        checks = {
            finding.check: None
            for it in one.reports
            for finding in it.findings
            if finding.severity != "note"
        }
        if one.errors:
            result = "error"
        elif one.as_expected:
            result = "ok"
        else:
            result = "UNEXPECTED"
        rows.append(
            (result, one.file, told, f"{one.share('passed'):.0%}", expected, ", ".join(checks))
        )
    output.table(("", "scenario", "verdict", "pass rate", "expected", "findings"), rows)
    for one in played:
        for error in one.errors:
            click.echo(output.clean(f"\n{one.file} could not be played:\n{error}"), err=True)
        for report in [] if one.errors else one.surprises[:3]:
            click.echo(
                output.clean(
                    f"\n{one.file}, seed {report.seed}: {report.verdict} (run {report.run_id})"
                )
            )
            for finding in _causes(report)[:3]:
                click.echo(output.clean(f"  {finding.check}: {finding.message}"))
            click.echo(output.clean(f"  Repeat: {one.repeat(report.seed)}"))
    reports = [report for scenario in played for report in scenario.reports]
    unsealed = [
        finding
        for report in reports
        for finding in report.findings
        if finding.check == Gap.NOT_SEALED.check
    ]
    if unsealed:
        click.echo(
            f"\n{Gap.NOT_SEALED.check}, in {len(unsealed)} of {len(reports)} runs: {unsealed[0].message}"
        )
    as_expected = sum(scenario.as_expected for scenario in played)
    click.echo(f"\n{model_use(played)}.")
    click.echo(
        f"{as_expected} of {len(played)} scenarios ended as expected, in {len(reports)} runs."
    )


def _causes(report: Report) -> list[Finding]:
    """What decided the verdict comes first."""
    failures = [finding for finding in report.findings if finding.severity == "fail"]
    remarks = [
        finding for finding in report.findings if finding.ours and finding.severity == "note"
    ]
    notes = [finding for finding in remarks if finding.check != Gap.NOT_SEALED.check]
    if report.verdict == "inconclusive":
        return [*report.gaps, *failures, *notes]
    return [*failures, *report.gaps, *notes]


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
@click.option("--seed", type=int, help="In place of the scenario's.")
@options.real_writes
@options.max_model_calls
@click.option("--model-budget", type=click.IntRange(1), help="Another name for --max-model-calls.")
@_jobs
@_scheduler
@options.resolution
@options.spin_limit
@options.state
@options.as_json
def explore(
    world: Path,
    command: tuple[str, ...],
    real_writes: bool,
    max_model_calls: int,
    resolution: float | None,
    spin_limit: float,
    as_json: bool,
    **more: Any,
) -> None:
    """Search nearby worlds for a failure, shrink it, and write it as a scenario."""
    from minutehand.commands.explore import explore

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with output.counter() as progress:
        how = Options(
            command=command,
            resolution=resolution,
            spin_limit=spin_limit,
            real_writes=real_writes,
            max_model_calls=max_model_calls,
        )
        found = explore(world, how, progress=progress, **more)
    if as_json:
        output.emit(found.as_data())
    elif found.first and found.first.verdict != "passed":
        tell(found.first, more["state"], as_json)
        if found.stopped == "budget":
            ending = "needs a higher --max-model-calls"
        else:
            ending = f"ends as {found.first.verdict}"
        click.echo(f"\nThe scenario itself {ending}, so there is nothing to explore yet.")
        if found.first.stopped == "write_withheld":
            click.echo(
                "Writes over HTTP are answered from the last whole `minutehand run` of this scenario."
            )
    else:
        _recount(found)
    raise SystemExit(found.exit_code)


def _recount(found: "Exploration") -> None:
    for failure in found.failures:
        click.echo(output.clean(failure.sentence))
        click.echo(
            f"  {output.coloured('FAIL')} "
            + output.clean(f"{failure.finding.check}: {failure.finding.message}")
        )
        if failure.rate != 1:
            click.echo(
                f"  Flaky: it fails {failure.rate:.0%} of the time."
                if failure.rate
                else "  Not yet confirmed."
            )
        click.echo(output.clean(f"  Repeat: {failure.repeat}   (run {failure.run_id})\n"))
    for gap in found.gaps:
        click.echo(output.clean(f"A world was inconclusive.\n  {gap.check}: {gap.message}\n"))
    if found.writes_from:
        click.echo(
            f"No write was sent to a real server. Run {found.writes_from} answered those that it holds."
        )
    broke = {
        change.kind
        for failure in found.failures
        if len(failure.changes) == 1
        for change in failure.changes
    }
    survived = ", ".join(
        f"{kind} ({count})" for kind, count in sorted(found.survived.items()) if kind not in broke
    )
    click.echo(f"Survived: {survived or 'nothing'}.")
    if found.is_flaky:
        click.echo(
            f"The agent is flaky: the same world gave the same story {found.repeatability:.0%} of the time."
        )
    why = {
        "interrupted": "interrupted",
        "budget": "the model budget is spent",
        "exhausted": "no nearby world is left",
    }
    failures = f"{len(found.failures) or 'no'} failure{'s' * (len(found.failures) > 1)}"
    parts = [f"{failures} in {found.worlds} world{'s' * (found.worlds != 1)}"]
    parts += [f"{found.inconclusive} inconclusive"] * bool(found.inconclusive)
    parts += [f"{found.runs} runs", str(found.model_use)]
    click.echo("\n" + " · ".join([*parts, *([why[found.stopped]] if found.stopped else [])]))
