"""The commands that say why a run went as it did."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from minutehand.cli import options, output
from minutehand.model.events import Finding
from minutehand.model.moments import shown
from minutehand.model.report import StoryLine

if TYPE_CHECKING:
    from minutehand.model.explanation import OwnSpan

_REASONS = {"start": "it had just started", "timer": "a timer of its own ran out"}


@click.command()
@click.argument("run", type=options.RUN)
@click.argument("seq", type=options.SEQ)
@options.state
@options.as_json
def explain(run: str, seq: int, state: Path | None, as_json: bool) -> None:
    """Show why an event happened, and what followed: minutehand explain last 19"""
    from minutehand.commands.explain import explain

    found = explain(run, seq, state=state)
    if as_json:
        return output.emit(found.as_data())
    click.echo(output.clean(_line(found.event, most=None)))
    _section("Caused by", [_line(found.cause)] if found.cause else [])
    woke = found.woke
    if woke:
        why = f"#{woke.seq} {shown(woke.at)}  {_REASONS.get(woke.reason, woke.reason)}"
        _section("The agent woke", [why, *([_line(woke.cause)] if woke.cause else [])])
        read = [
            f"{_line(one.line)}  (read {shown(one.seen_at)}, #{one.seen_seq})" for one in found.read
        ]
        _section("It had read", read or ["nothing from anybody"])
        _section("It had not read", [*map(_line, found.unread)])
        _section("Earlier in that wake", [*map(_line, found.steps)])
    call = found.model_call
    if call:
        said = [f"asked:    {_short(call.prompt, 600)}", f"answered: {_short(call.answer, 600)}"]
        _section(f"The model call behind it, #{call.seq} to {call.model}", said)
    _section("Its own spans", [*map(_span, found.spans)])
    _section("What followed", [*map(_line, found.followed)])
    _section("Findings that cite it", [*map(_finding, found.findings)])
    if found.checkpoint:
        click.echo(
            f"\nTo play it otherwise: minutehand fork {found.run_id} --at {found.checkpoint} --changes FILE"
        )
    return None


@click.command()
@click.argument("a", metavar="RUN", type=options.RUN)
@click.argument("b", metavar="RUN", type=options.RUN)
@options.state
@options.as_json
def diff(a: str, b: str, state: Path | None, as_json: bool) -> None:
    """Show where two runs first part in meaning, and how their findings differ."""
    from minutehand.commands.diff import diff

    found = diff(a, b, state=state)
    if as_json:
        return output.emit(found.as_data())
    lines = f"{found.shared:,} line{'s' * (found.shared != 1)}"
    if found.parts_at:
        click.echo(f"The two part on {shown(found.parts_at)}, after {lines} of the same story.")
    else:
        click.echo(f"The two tell the same story, of {lines}.")
    sides = found.a, found.b
    for side in sides:
        _section(f"Changed in {side.run_id}", side.changes)
    if found.parts_at:
        for side in sides:
            _section(f"Only in {side.run_id}", [*map(_line, side.lines)] or ["nothing"])
    for side in sides:
        _section(f"Findings only in {side.run_id}", [*map(_finding, side.findings)])
    if found.a.findings or found.b.findings:
        same = ""
    else:
        same = " Their findings are the same."
    return click.echo(
        f"\n{', '.join(f'{side.run_id} {output.coloured(side.verdict)}' for side in sides)}.{same}"
    )


def _section(title: str, lines: Sequence[str]) -> None:
    if lines:
        click.echo(output.clean("\n  ".join((f"\n{title}:", *lines))))


def _line(line: StoryLine, most: int | None = 200) -> str:
    return "  ".join(
        filter(None, (f"#{line.seq} {shown(line.at)}", line.who, _short(line.text, most)))
    )


def _span(span: "OwnSpan") -> str:
    marks = [
        f"{span.seconds:.3f} s",
        *["error"] * (span.status == "error"),
        *["around this"] * span.is_open,
    ]
    attributes = " ".join(f"{name}={value}" for name, value in span.attributes.items())
    return "  " * span.depth + _short(f"{span.name} ({', '.join(marks)}) {attributes}", 200)


def _finding(finding: Finding) -> str:
    return f"{finding.severity.upper()} {finding.check}  {shown(finding.at)}  {_short(finding.message, 400)}"


def _short(text: str, most: int | None) -> str:
    text = " ".join(text.split())
    if most and len(text) > most:
        return text[: most - 1] + "…"
    return text
