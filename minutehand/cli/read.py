"""The commands that list, read and tidy stored runs. RUN is an id, a unique prefix or `last`."""

from pathlib import Path

import click

from minutehand.cli import options, output
from minutehand.model.moments import shown


@click.command()
@options.state
@options.as_json
def runs(state: Path | None, as_json: bool) -> None:
    """List the stored runs, newest first."""
    from minutehand.commands.read import runs

    found = runs(state=state)
    if as_json:
        output.emit(found)
    elif not found:
        click.echo("No runs yet. Try `minutehand demo`.")
    else:
        rows = [
            (
                run["run_id"],
                run["verdict"] or run["status"],
                *map(run.get, ("name", "seed", "created_at", "command")),
            )
            for run in found
        ]
        output.table(("run", "verdict", "scenario", "seed", "played", "command"), rows)


@click.command()
@options.run
@options.state
@options.as_json
def findings(run: str, state: Path | None, as_json: bool) -> None:
    """Show a run's findings, checkpoints and verdict."""
    from minutehand.commands.read import findings

    report = findings(run, state=state)
    if as_json:
        output.emit(report.as_data())
    else:
        points = [f"#{seq} {shown(at)}" for seq, at in report.checkpoints]
        if len(points) > 12:
            points[6:-6] = [f"… {len(points) - 12:,} more in the `checkpoints` view …"]
        click.echo("Checkpoints:\n  " + "\n  ".join(points))
        if not report.findings:
            click.echo("\nNo findings.")
        output.findings(report, whole=True)
        output.summary(report)


@click.command()
@options.run
@click.option("--person", metavar="KEY", help="Only what this person had a part in.")
@options.state
@options.as_json
def trace(run: str, person: str | None, state: Path | None, as_json: bool) -> None:
    """Tell a run's whole story, with each event's number."""
    from minutehand.commands.read import trace

    lines = trace(run, person=person, state=state)
    if as_json:
        output.emit([line.as_data() for line in lines])
    else:
        output.story(lines, whole=True)


@click.command()
@click.argument("run", type=options.RUN, required=False)
@click.argument("sql", required=False)
@click.option("--schema", is_flag=True, help="List the views and their columns.")
@options.state
@options.as_json
def query(
    run: str | None, sql: str | None, schema: bool, state: Path | None, as_json: bool
) -> None:
    """Ask a run's record in SQL: minutehand query last 'SELECT at, text FROM messages'"""
    from minutehand.commands.read import query, views

    if schema and as_json:
        output.emit(views())
    elif schema:
        output.table(
            ("view", "columns"), [(name, ", ".join(columns)) for name, columns in views().items()]
        )
    elif run is None or sql is None:
        raise click.UsageError("Give a run and a query, or --schema.")
    elif as_json:
        output.emit(query(run, sql, state=state).as_json())
    else:
        output.table(*query(run, sql, state=state))


@click.command()
@click.argument("names", metavar="RUN...", type=options.RUN, nargs=-1, required=True)
@options.state
@options.as_json
def rm(names: tuple[str, ...], state: Path | None, as_json: bool) -> None:
    """Delete runs."""
    from minutehand.commands.read import rm

    removed = rm(*names, state=state)
    if as_json:
        output.emit({"removed": removed})
    else:
        click.echo(f"Deleted {', '.join(removed)}.")


@click.command()
@options.run
@options.state
@options.as_json
def close(run: str, state: Path | None, as_json: bool) -> None:
    """Keep a killed run as it is."""
    from minutehand.commands.close import close

    report = close(run, state=state)
    if as_json:
        output.emit(report.as_data())
    else:
        click.echo(f"Run {report.run_id} is closed. It reached {shown(report.reached)}.")
        output.summary(report)
