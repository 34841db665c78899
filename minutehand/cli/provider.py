"""`minutehand provider ...`"""

from dataclasses import asdict
from pathlib import Path

import click

from minutehand.cli.output import clean, emit

_json = click.option("--json", "as_json", is_flag=True, help="Print only JSON.")


@click.group()
def provider() -> None:
    """List, add, build and test the fakes."""


@provider.command("list")
@_json
def list_(as_json: bool) -> None:
    """The providers that runs in this folder can use."""
    from minutehand.commands.provider_build import list_providers

    listed = list_providers(Path.cwd())
    if as_json:
        emit([asdict(one) for one in listed])
        return
    width = max(len(one.name) for one in listed)
    for one in listed:
        hosts = ", ".join(one.hosts) + ("" if one.built_in else " (yours)")
        click.echo(
            f"{one.name:{width}}  {one.modelled:4} of {one.operations:5} operations  {hosts}"
        )


@provider.command()
@click.argument("name", required=False)
@click.option(
    "--check",
    is_flag=True,
    help="Write nothing, and exit 1 if the generated files are out of date.",
)
@_json
def build(name: str | None, check: bool, as_json: bool) -> None:
    """Compile a provider from its document, manifest and overlay.

    With no NAME: all in ./providers, or if there are none, the built-in ones.
    """
    from minutehand.commands.provider_build import build_providers

    built = build_providers(Path.cwd(), name, check)
    if as_json:
        emit([asdict(one) for one in built])
    for one in [] if as_json else built:
        if not one.files:
            click.echo(f"{one.name}: up to date")
        elif check:
            click.echo(
                f"{one.name}: {', '.join(one.files)} out of date. Run `minutehand provider build {one.name}`."
            )
        else:
            click.echo(f"{one.name}: wrote {', '.join(one.files)} in {one.folder}")
        _differences(came=one.came, went=one.went, changed=one.changed)
    if check and any(one.files for one in built):
        raise click.exceptions.Exit(1)


@provider.command()
@click.argument("spec")
@click.option("--name", help="The provider's name.  [default: from its host]")
@click.option(
    "--host", "hosts", multiple=True, help="A host to answer for.  [default: the document's]"
)
@_json
def add(spec: str, name: str | None, hosts: tuple[str, ...], as_json: bool) -> None:
    """Make a stateful fake, in ./providers, from an API's description.

    SPEC is a path or URL: OpenAPI 3, Swagger 2, Google discovery or a botocore model. Give a newer one to rebuild.
    """
    from minutehand.commands.provider_add import provider_add

    added = provider_add(Path(), spec, name, hosts)
    if as_json:
        return emit(asdict(added))
    _some([f"warning: {warning}" for warning in added.warnings], 5)
    _say(
        f"{'Rebuilt' if added.rebuilt else 'Added'} {added.name} in {added.folder}, for {_few(added.hosts)}"
    )
    _differences(came=added.came, went=added.went, changed=added.changed)
    for heading, seeded in (
        ("Stateful", False),
        ("Stateful once a scenario's `records` fill them", True),
    ):
        kept = {
            name: listed
            for name, listed in added.resources.items()
            if (name in added.seeded) == seeded
        }
        if kept:
            _say(f"{heading}: {_operations(sum(map(len, kept.values())))}")
            _some([f"  {name}: {_few(listed)}" for name, listed in kept.items()], 20)
    if added.unmodelled:
        _say(
            f"Not modelled, so answered with 501: {_operations(len(added.unmodelled))}\n  {_few(added.unmodelled)}"
        )
    return _say("\n".join([*added.notes, f"Next: minutehand provider test {added.name}"]))


@provider.command()
@click.argument("name")
@click.option("--seed", type=int, default=0, show_default=True)
@click.option(
    "--examples", type=click.IntRange(1), help="Requests for each operation.  [default: 4 to 20]"
)
@_json
def test(name: str, seed: int, examples: int | None, as_json: bool) -> None:
    """Hold a fake to its document. Exit 1 with the smallest failing request."""
    from minutehand.commands.provider_test import provider_test

    tested = provider_test(Path(), name, seed, examples)
    if as_json:
        emit(asdict(tested))
    else:
        for failure in tested.failures[:5]:
            lines = [
                failure.problem,
                *failure.request.splitlines(),
                *filter(None, [failure.response]),
            ]
            _say(
                f"FAIL {failure.operation}" + "".join(f"\n  {line[:600]}" for line in lines) + "\n"
            )
        _some(
            [f"untested: {operation}. {reason}" for operation, reason in tested.untested.items()], 5
        )
        refusing = tested.never_succeeded
        if refusing:
            _say(f"Only refusals were judged for {_operations(len(refusing))}: {_few(refusing)}")
        if not tested.requests:
            _say("Nothing was judged. Give the manifest `resources`, or write overrides.")
        if tested.passed:
            verdict = "passed"
        else:
            verdict = f"failed in {_operations(len(tested.failures))}"
        counts = (
            f"{len(tested.overridden)} overridden, {len(tested.stateful)} stateful, "
            f"{len(tested.unmodelled)} unmodelled"
        )
        _say(f"{verdict} · {counts} · {tested.requests} requests, seed {seed}")
    if not tested.passed:
        raise click.exceptions.Exit(1)


def _say(text: str) -> None:
    click.echo(clean(text))


def _differences(**operations: list[str]) -> None:
    for how, listed in operations.items():
        if listed:
            _say(f"  {how}: {', '.join(listed)}")


def _some(lines: list[str], most: int) -> None:
    for line in lines[:most] + (
        [f"  and {len(lines) - most} more, which --json lists"] if lines[most:] else []
    ):
        _say(line)


def _few(names: list[str]) -> str:
    return ", ".join(names[:6]) + (f" and {len(names) - 6} more" if names[6:] else "")


def _operations(count: int) -> str:
    return f"{count} operation{'' if count == 1 else 's'}"
