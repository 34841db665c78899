"""The commands about the ready-made worlds."""

import shlex
from pathlib import Path

import click

from minutehand.cli import options, output


@click.group(invoke_without_command=True)
@options.as_json
@click.pass_context
def scenarios(ctx: click.Context, as_json: bool) -> None:
    """List the ready-made worlds, or write them out with `scenarios new`."""
    from minutehand.commands.scenarios import scenarios

    if ctx.invoked_subcommand:
        return
    if as_json:
        output.emit(scenarios())
    else:
        rows = [(world["name"], world["description"]) for world in scenarios()]
        output.table(("world", "what it tries"), rows)


@scenarios.command()
@click.argument("names", nargs=-1)
@click.option(
    "--person",
    "people",
    multiple=True,
    metavar="'NAME <EMAIL>'",
    help="First the one whom the agent asks, then a colleague, then any others.",
)
@click.option("--fact", help="What the first person answers.")
@click.option("--out", type=options.PATH, default="worlds", show_default=True)
@options.as_json
def new(
    names: tuple[str, ...], people: tuple[str, ...], fact: str | None, out: Path, as_json: bool
) -> None:
    """Write the ready-made worlds, or those named, with your people in them."""
    from minutehand.commands.scenarios import FACT, scenarios_new

    paths = scenarios_new(people, out=out, names=names, fact=fact or FACT)
    written = [str(path) for path in paths]
    if as_json:
        output.emit({"written": written})
    else:
        click.echo("\n".join(written))
        click.echo(f"\nPlay them all: minutehand run-all {shlex.quote(str(out))} -- YOUR COMMAND")
