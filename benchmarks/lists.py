"""What a list, a search and a read by id cost over 10,000 items, as a multiple of their cost over 1,000.

python -m benchmarks.lists [PROVIDER ...]
"""

import sys
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from minutehand.fake import Fake
from minutehand.model.acts import Changed, Refused, Said, is_main
from minutehand.model.moves import AddEvent, Enrol, Move, OpenTicket, Say, WriteDocument
from minutehand.model.state import State
from minutehand.model.wire import Request
from minutehand.router.catalog import Catalog

SMALL = 1_000
LARGE = 10_000
ROUNDS = 15
START = datetime(2026, 3, 23, tzinfo=UTC)


class Case(NamedTuple):
    """Each request is a path with its query, and for a POST, ` => ` and a body.

    In it, `$item` is an item from the middle, `$id` the last part of that, and `$where` its conversation.
    """

    make: Callable[[int], Move]
    listing: str
    search: str | None
    read: str | None


def words(n: int) -> str:
    """One item in a hundred holds `needle`."""
    return f"Job {n} {'hay' if n % 100 else 'needle'}"


def ticket(n: int) -> Move:
    return OpenTicket(by="sam", project="OPS", title=words(n))


def shared_file(n: int) -> Move:
    return WriteDocument(
        by="sam", title=f"Notes {n}", text=words(n), shared_with=(("agent", "writer"),)
    )


def meeting(n: int) -> Move:
    return AddEvent(
        by="sam",
        title=words(n),
        starts_at=START + timedelta(hours=n),
        ends_at=START + timedelta(hours=n + 1),
    )


def message(n: int) -> Move:
    return Say(by="sam", channel="general", text=words(n))


def mail(n: int) -> Move:
    return Say(by="sam", text=words(n))


_CALENDAR = "/calendar/v3/calendars/sam@example.com/events"
_GRAPH_EVENTS = "/v1.0/users/sam@example.com/events"
_GRAPH_CHANNEL = "/v1.0/teams/65576ab0-50ee-4555-b657-407d0b26d723/channels/$where"
CASES = {
    "asana": Case(
        ticket,
        "/api/1.0/projects/1200000000000003/tasks?limit=50",
        "/api/1.0/workspaces/1200000000000000/tasks/search?text=needle",
        "/api/1.0/tasks/$item",
    ),
    "calendar": Case(
        meeting,
        f"{_CALENDAR}?singleEvents=true&orderBy=startTime",
        f"{_CALENDAR}?q=needle",
        f"{_CALENDAR}/$item",
    ),
    "drive": Case(
        shared_file,
        "/drive/v3/files",
        "/drive/v3/files?q=fullText contains 'needle'",
        "/drive/v3/files/$item?fields=*",
    ),
    "github": Case(
        ticket, "/repos/acme/OPS/issues", "/search/issues?q=needle", "/repos/acme/OPS/issues/500"
    ),
    "gmail": Case(
        mail,
        "/gmail/v1/users/me/messages",
        "/gmail/v1/users/me/messages?q=needle",
        "/gmail/v1/users/me/messages/$item",
    ),
    "graph": Case(
        meeting,
        _GRAPH_EVENTS,
        f"{_GRAPH_EVENTS}?$filter=contains(subject,'needle')",
        f"{_GRAPH_EVENTS}/$item",
    ),
    "graph chat": Case(
        message, f"{_GRAPH_CHANNEL}/messages", None, f"{_GRAPH_CHANNEL}/messages/$id"
    ),
    "graph mail": Case(mail, "/v1.0/me/messages", '/v1.0/me/messages?$search="needle"', None),
    "jira": Case(
        ticket,
        "/rest/api/3/search/jql?fields=*all&jql=project = OPS order by updated",
        "/rest/api/3/search/jql?fields=summary&jql=text ~ needle",
        "/rest/api/3/issue/$item",
    ),
    "notion": Case(
        ticket,
        "/v1/data_sources/1c0e5a7b000080008000000000000003/query => {}",
        '/v1/search => {"query": "needle", "page_size": 10}',
        "/v1/pages/$item",
    ),
    "slack": Case(
        message,
        "/api/conversations.history?channel=$where",
        None,
        "/api/reactions.get?channel=$where&timestamp=$id",
    ),
    "youtrack": Case(
        ticket,
        "/api/issues?fields=summary&$top=50",
        "/api/issues?fields=summary&$top=50&query=needle",
        "/api/issues/$item?fields=summary",
    ),
}


def filled(name: str, size: int) -> tuple[Fake, Said | Changed]:
    """Return a fake that holds so many items, and the act that made the middle one."""
    fake = Fake(Catalog(Path.cwd()).load(name.split()[0]), State(), rate_limits=False)
    made = []
    fake.perform(Enrol(key="sam", name="Sam", email="sam@example.com"), START)
    for n in range(size):
        outcome = fake.perform(CASES[name].make(n), START + timedelta(seconds=n))
        made += filter(is_main, outcome.acts)
    fake.state.take_changes()
    return fake, made[len(made) // 2]


def seconds(fake: Fake, act: Said | Changed, written: str) -> float:
    """Make one call, and return the seconds of CPU that it took."""
    written = written.replace("$item", act.item)
    written = written.replace("$id", act.item.split("/")[-1])
    written = written.replace("$where", getattr(act, "where", ""))
    target, _, body = written.partition(" => ")
    path, _, query = target.partition("?")
    host = fake.provider.manifest.hosts[0].partition("/")[0].replace("*", "x")
    headers = {
        "authorization": "Bearer token",
        "content-type": "application/json",
        "notion-version": "2025-09-03",
        "user-agent": "benchmark",
    }
    method = "POST" if body else "GET"
    request = Request(method, host, path, quote(query, safe="=&"), headers, body.encode())
    began = time.process_time()
    outcome = fake.call(request, START + timedelta(days=1))
    took = time.process_time() - began
    if outcome.gaps or any(isinstance(effect, Refused) for effect in outcome.acts):
        raise SystemExit(f"{written} was turned away: {outcome.response}")
    return took


def print_heading() -> None:
    print(f"{'':20}{SMALL:>9,}{LARGE:>12,}    ratio")


def print_row(name: str, kind: str, small: float, large: float) -> None:
    print(f"{name:12}{kind:8}{small * 1000:6.2f} ms{large * 1000:9.2f} ms{large / small:9.1f}")


def main() -> None:
    print_heading()
    for name in sys.argv[1:] or CASES:
        case = CASES[name]
        small = filled(name, SMALL)
        large = filled(name, LARGE)
        requests = {"list": case.listing, "search": case.search, "read": case.read}
        for kind, request in requests.items():
            if request is None:
                continue
            small_seconds = []
            large_seconds = []
            for _ in range(ROUNDS):
                small_seconds.append(seconds(*small, request))
                large_seconds.append(seconds(*large, request))
            print_row(name, kind, min(small_seconds), min(large_seconds))


if __name__ == "__main__":
    main()
