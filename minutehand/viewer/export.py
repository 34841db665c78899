"""One run as one HTML file, which needs no server and no network."""

import base64
import hashlib
import posixpath
import re
from contextlib import suppress
from pathlib import Path
from typing import Any

from minutehand.commands.diff import diff
from minutehand.commands.read import open_run
from minutehand.model.errors import CannotRun
from minutehand.viewer import PAGE, content

_EFFORT = 4_000_000
_FEWEST = 200
"""To explain one event takes a look at all the others, so a long run has only so many explained."""
_MOST_BYTES = 30_000_000


def export(run: str, file: Path, *, state: Path | None = None) -> str:
    """Gives the run's id. A fork takes its parent's events along, to be shown beside it."""
    outline = content.outline(run, state)
    run_id = outline["run_id"]
    parent = outline["parent"]
    held = _held(outline, state) | _details(run_id, state)
    if parent:
        with suppress(CannotRun):  # a fork outlives its parent
            held |= _held(content.outline(parent, state), state)
            held[f"runs/{run_id}/diff/{parent}"] = diff(parent, run_id, state=state).as_data()
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(_page({"run": run_id, "content": held}), encoding="utf-8")
    except OSError as error:
        raise CannotRun(f"Cannot write {file}: {error.strerror}.") from None
    return run_id


def _held(outline: content.Json, state: Path | None) -> content.Json:
    run_id = outline["run_id"]
    after = 0
    more = True
    held = {f"runs/{run_id}": outline | {"state": None}}
    with open_run(run_id, state) as record:
        while more:
            page = held[f"runs/{run_id}/after/{after}"] = content.feed(record, after)
            more = page["more"]
            after = after + len(page["events"])
    return held


def _details(run_id: str, state: Path | None) -> content.Json:
    """First of what the findings cite, then of what was said and done, then of the rest."""
    held = {}
    size = 0
    with open_run(run_id, state) as record:
        events = {one.seq: one for one in record.events()}
        cited = {
            seq for one in record.events("finding") for seq in (one.seq, *one.data["evidence"])
        }
        order = sorted(
            events, key=lambda seq: (seq not in cited, events[seq].kind not in content.KINDS)
        )
        for seq in order[: max(_FEWEST, _EFFORT // len(events))]:
            detail = held[f"runs/{run_id}/events/{seq}"] = content.detail(record, events, seq)
            size = size + len(content.as_json(detail))
            if size > _MOST_BYTES:
                break
    return held


def _page(data: Any) -> str:
    modules = {path.relative_to(PAGE).as_posix(): path for path in sorted(PAGE.rglob("*.js"))}
    imports = content.as_json(
        {"imports": {name: _module(name, path) for name, path in modules.items()}}
    )
    digest = base64.b64encode(hashlib.sha256(imports.encode()).digest()).decode()
    policy = (
        f"default-src 'none'; script-src data: 'sha256-{digest}'; style-src data:; img-src data:"
    )
    page = re.sub(
        r'href="([\w-]+\.css)"',
        lambda found: (
            f'href="{_as_url("text/css", (PAGE / found[1]).read_text(encoding="utf-8"))}"'
        ),
        (PAGE / "index.html").read_text(encoding="utf-8"),
    )
    return page.replace(
        "<title>", f'<meta http-equiv="content-security-policy" content="{policy}">\n<title>'
    ).replace(
        '<script type="module" src="main.js"></script>',
        f'<script type="importmap">{imports}</script>\n'
        f'<script type="application/json" id="exported">{content.as_json(data)}</script>\n'
        f'<script type="module" src="{_as_url("text/javascript", 'import "main.js"')}"></script>',
    )


def _module(name: str, path: Path) -> str:
    """A module in a `data:` URL has no folder, so it names the others as the import map does."""
    source = re.sub(
        r'from "(\.[\w./-]+)"',
        lambda found: (
            f'from "{posixpath.normpath(posixpath.join(posixpath.dirname(name), found[1]))}"'
        ),
        path.read_text(encoding="utf-8"),
    )
    return _as_url("text/javascript", source)


def _as_url(media_type: str, text: str) -> str:
    return f"data:{media_type};charset=utf-8;base64,{base64.b64encode(text.encode()).decode()}"
