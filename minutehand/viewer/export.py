"""One run as one HTML file, which needs no server and no network."""

import base64
import hashlib
import posixpath
import re
from contextlib import suppress
from pathlib import Path

from minutehand.commands.diff import diff
from minutehand.commands.read import open_run
from minutehand.model.errors import CannotRun
from minutehand.model.events import Event, FindingEvent
from minutehand.record.story import STORY_EVENTS
from minutehand.viewer import PAGE, content

_MAX_LOOKS = 4_000_000
"""To explain one event takes a look at all the others, so a long run has only so many explained."""
_MIN_EXPLAINED = 200
_MAX_BYTES = 30_000_000


def export(run: str, file: Path, *, state: Path | None = None) -> str:
    """Write a run as a page, and give its id. A fork takes its parent's events along, to be shown beside it."""
    outline = content.outline(run, state)
    run_id = outline["run_id"]
    parent = outline["parent"]
    answers = _outline_and_feed(outline, state)
    answers.update(_details(run_id, state))
    if parent:
        with suppress(CannotRun):  # a fork outlives its parent
            answers.update(_outline_and_feed(content.outline(parent, state), state))
            answers[f"runs/{run_id}/diff/{parent}"] = diff(parent, run_id, state=state).as_data()
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(_page({"run": run_id, "content": answers}), encoding="utf-8")
    except OSError as error:
        raise CannotRun(f"Cannot write {file}: {error.strerror}.") from None
    return run_id


def _outline_and_feed(outline: content.Json, state: Path | None) -> content.Json:
    """What the server would answer for a run and for each page of its events, by path."""
    run_id = outline["run_id"]
    answers = {f"runs/{run_id}": {**outline, "state": None}}
    after = 0
    with open_run(run_id, state) as record:
        while True:
            page = content.feed(record, after)
            answers[f"runs/{run_id}/after/{after}"] = page
            if not page["more"]:
                return answers
            after += len(page["events"])


def _details(run_id: str, state: Path | None) -> content.Json:
    """What the server would answer for single events, by path, for as many as there is room for."""
    answers = {}
    size = 0
    with open_run(run_id, state) as record:
        events = {event.seq: event for event in record.events()}
        limit = max(_MIN_EXPLAINED, _MAX_LOOKS // len(events))
        for seq in _by_interest(events)[:limit]:
            detail = content.detail(record, events, seq)
            answers[f"runs/{run_id}/events/{seq}"] = detail
            size += len(content.as_json(detail))
            if size > _MAX_BYTES:
                break
    return answers


def _by_interest(events: dict[int, Event]) -> list[int]:
    """The events' numbers: first what the findings cite, then what was said and done, then the rest."""
    cited = set()
    for event in events.values():
        if isinstance(event, FindingEvent):
            cited.add(event.seq)
            cited.update(event.data["evidence"])

    def rank(seq: int) -> tuple[bool, bool]:
        return seq not in cited, not isinstance(events[seq], STORY_EVENTS)

    return sorted(events, key=rank)


def _page(data: content.Json) -> str:
    """The page, with its styles, scripts and data inside it."""
    import_map = _import_map()
    digest = base64.b64encode(hashlib.sha256(import_map.encode()).digest()).decode()
    policy = (
        f"default-src 'none'; script-src data: 'sha256-{digest}'; style-src data:; img-src data:"
    )
    policy_tag = f'<meta http-equiv="content-security-policy" content="{policy}">'
    main_url = _as_url("text/javascript", 'import "main.js"')
    scripts = (
        f'<script type="importmap">{import_map}</script>\n'
        f'<script type="application/json" id="exported">{content.as_json(data)}</script>\n'
        f'<script type="module" src="{main_url}"></script>'
    )
    page = (PAGE / "index.html").read_text(encoding="utf-8")
    page = re.sub(r'href="([\w-]+\.css)"', _inlined_stylesheet, page)
    page = page.replace("<title>", f"{policy_tag}\n<title>")
    return page.replace('<script type="module" src="main.js"></script>', scripts)


def _inlined_stylesheet(link: re.Match[str]) -> str:
    styles = (PAGE / link[1]).read_text(encoding="utf-8")
    url = _as_url("text/css", styles)
    return f'href="{url}"'


def _import_map() -> str:
    imports = {}
    for path in sorted(PAGE.rglob("*.js")):
        name = path.relative_to(PAGE).as_posix()
        imports[name] = _module_url(name, path)
    return content.as_json({"imports": imports})


def _module_url(name: str, path: Path) -> str:
    """A module as a `data:` URL. It has no folder there, so it names the others as the import map does."""

    def by_map_name(relative: re.Match[str]) -> str:
        joined = posixpath.join(posixpath.dirname(name), relative[1])
        return f'from "{posixpath.normpath(joined)}"'

    source = re.sub(r'from "(\.[\w./-]+)"', by_map_name, path.read_text(encoding="utf-8"))
    return _as_url("text/javascript", source)


def _as_url(media_type: str, text: str) -> str:
    encoded = base64.b64encode(text.encode()).decode()
    return f"data:{media_type};charset=utf-8;base64,{encoded}"
