"""What the commands print."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Any

import click

from minutehand.model.durations import in_words
from minutehand.model.events import Finding
from minutehand.model.moments import shown
from minutehand.model.report import Report, StoryLine
from minutehand.model.verdict import Gap

_COLOURS = {
    "fail": "red",
    "failed": "red",
    "review": "yellow",
    "inconclusive": "yellow",
    "passed": "green",
}
_CONTROLS = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_ABOUT_US = "About the simulation, not the agent:"
_NOT_PROVED = "Perhaps the agent's fault, but not proved:"
_MOST_LINES = 60
_MOST_OF_A_CHECK = 5


def clean(text: str) -> str:
    """An agent's words must not steer the terminal."""
    return _CONTROLS.sub(
        lambda found: found[0].encode("unicode_escape").decode(), text.replace("\r\n", "\n")
    )


def coloured(word: str) -> str:
    colour = _COLOURS.get(word.strip().lower())
    if colour and not os.environ.get("NO_COLOR"):
        return click.style(word, fg=colour, bold=True)
    return word


def emit(data: Any) -> None:
    click.echo(json.dumps(data, indent=2, default=str))


def table(columns: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
    cells = [
        [clean("" if value is None else str(value)).replace("\n", "\\n") for value in row]
        for row in rows
    ]
    widths = [
        min(60, max(len(line[place]) for line in (columns, *cells)))
        for place in range(len(columns))
    ]
    for line in (columns, *cells):
        click.echo("  ".join(map(str.ljust, line, widths)).rstrip())


def story(lines: Sequence[StoryLine], *, whole: bool = False) -> None:
    """The whole story has each event's number. Otherwise a long one loses its middle, and a long message its end."""
    width = min(32, max((len(line.who) for line in lines), default=0))
    if whole:
        hidden = range(0)
    else:
        hidden = range(_MOST_LINES // 2, len(lines) - _MOST_LINES // 2)
    for place, line in enumerate(lines):
        if place not in hidden:
            if whole:
                number = f"#{line.seq:<{len(str(lines[-1].seq))}}  "
            else:
                number = ""
            text = " / ".join(
                " ".join(part.split()) for part in line.text.splitlines() if part.strip()
            )
            text = text if whole or len(text) <= 200 else text[:199] + "…"
            click.echo(clean(f"{number}{shown(line.at)}  {line.who:{width}}  {text}"))
        elif place == hidden.start:
            click.echo(f"… {len(hidden):,} more lines: `minutehand trace last` shows them all")


def findings(report: Report, *, whole: bool = False) -> None:
    order = ("fail", "review", "note")
    for heading in (None, _ABOUT_US, _NOT_PROVED):
        under_it = [finding for finding in report.findings if _heading_of(finding) == heading]
        group = sorted(under_it, key=lambda finding: order.index(finding.severity))
        if heading and group:
            click.echo(f"\n{heading}")
        met: dict[str, int] = {}
        for finding in group:
            met[finding.check] = met.get(finding.check, 0) + 1
            if whole or met[finding.check] <= _MOST_OF_A_CHECK:
                _finding(finding, report.run_id)
        for check, count in met.items():
            more = count - _MOST_OF_A_CHECK
            if more > 0 and not whole:
                click.echo(
                    f"\n… {more:,} more of {clean(check)}: `minutehand findings {report.run_id}` shows them all"
                )
    if report.unexercised:
        most = None if whole else _MOST_OF_A_CHECK
        lines = [
            *report.unexercised[:most],
            *["…"] * (not whole and len(report.unexercised) > _MOST_OF_A_CHECK),
        ]
        click.echo(clean("\n  ".join(["\nNever put to the test:", *lines])))


def _heading_of(finding: Finding) -> str | None:
    if not finding.ours:
        return None
    if any(gap.check == finding.check for gap in Gap):
        return _ABOUT_US
    return _NOT_PROVED


def _finding(finding: Finding, run_id: str) -> None:
    click.echo(
        f"\n{coloured(finding.severity.upper())} {clean(finding.check)}  {shown(finding.at)}"
    )
    click.echo(clean("  " + finding.message.replace("\n", "\n  ")))
    if finding.evidence:
        more = f"   More: minutehand explain {run_id} {finding.evidence[-1]}"
    else:
        more = ""
    if finding.shown:
        click.echo(clean(f"  Shown by then: {finding.shown}."))
    if finding.severity != "note" or not finding.ours:
        click.echo(clean(f"  Held to: {finding.held_to}.{more}"))


def summary(report: Report) -> None:
    if report.real_seconds is not None:
        took = f" in {report.real_seconds:.1f} s"
    else:
        took = ""
    counts = (
        f"{n:,} {name.replace('_', ' ')[: -1 if n == 1 else None]}"
        for name, n in report.counts.items()
    )
    verdict = coloured(report.verdict) + (f" ({report.stopped})" if report.stopped else "")
    played = in_words(report.reached - report.starts_at) + took
    parts = [verdict, played, ", ".join(counts)]
    if report.model_use.calls or report.counts.get("model_calls"):
        parts.append(str(report.model_use))
    click.echo(f"\n{' · '.join(parts)} · run {report.run_id}")


def whole_run(report: Report, lines: Sequence[StoryLine]) -> None:
    about = [
        f"{name}: {text}" for name, text in (("Goal", report.goal), ("Owner", report.owner)) if text
    ]
    if about:
        click.echo(clean("\n".join(about)) + "\n")
    story(lines)
    findings(report)
    summary(report)


@contextmanager
def progress_bar() -> Iterator[Callable[[float, datetime], None] | None]:
    """In simulated time."""
    with _bar() as move:
        yield move and (lambda share, at: move(share, shown(at)))


@contextmanager
def counter() -> Iterator[Callable[[int, int], None] | None]:
    with _bar() as move:
        yield move and (lambda done, total: move(done / total, f"{done:,} of {total:,}"))


@contextmanager
def _bar() -> Iterator[Callable[[float, str], None] | None]:
    """Only on a terminal, and gone when the work is done."""
    if not sys.stderr.isatty():
        yield None
        return
    with click.progressbar(
        length=200, file=sys.stderr, show_eta=False, item_show_func=lambda at: str(at or "")
    ) as bar:

        def move(share: float, label: Any) -> None:
            steps = int(share * 200) - bar.pos
            if steps > 0:
                bar.update(steps, label)

        yield move
    click.echo("\x1b[A\x1b[2K", err=True, nl=False)
