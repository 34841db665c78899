"""A fake as a Starlette app, to be served at a plain base URL or mounted in another app."""

from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, datetime
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.requests import Request as StarletteRequest
from starlette.responses import Response as StarletteResponse
from starlette.types import Receive, Scope, Send

from minutehand.fake.server.fake import Fake
from minutehand.model.outcome import Outcome
from minutehand.model.wire import Request

_USUAL_PORTS = {"http": 80, "https": 443}


def asgi_app(
    fake: Fake,
    clock: Callable[[], datetime] = lambda: datetime.now(UTC),
    observe: Callable[[Outcome], object] = lambda outcome: None,
) -> Starlette:
    """Make an app that hands every request to the fake, and each outcome to `observe`.

    The changes are taken from the state and dropped, unless `observe` takes them first.
    """

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        request = await _read_request(scope, receive)
        outcome = fake.call(request, clock())
        observe(outcome)
        fake.state.take_changes()
        response = outcome.response
        assert response
        headers = _leading_to_mount(response.headers, request, _mount_of(scope))
        # Starlette sends headers as Latin-1. Each of these characters stands for one byte.
        as_bytes = {name: value.encode().decode("latin-1") for name, value in headers.items()}
        await StarletteResponse(response.body, response.status, as_bytes)(scope, receive, send)

    starlette = Starlette()
    # The fake has routes of its own, and answers a path that has none in the vendor's envelope.
    starlette.router.default = answer  # type: ignore[method-assign]
    return starlette


def read_headers(fields: Iterable[tuple[bytes, bytes]]) -> dict[str, str]:
    """Headers as text. They are UTF-8, as they are through the proxy."""
    return {name.decode(errors="replace"): value.decode(errors="replace") for name, value in fields}


async def _read_request(scope: Scope, receive: Receive) -> Request:
    incoming = StarletteRequest(scope, receive)
    url = incoming.base_url
    return Request(
        method=incoming.method,
        host=url.hostname or "",
        path=_path_below_mount(scope),
        query=scope["query_string"].decode(errors="replace"),
        headers=read_headers(incoming.headers.raw),
        body=await incoming.body(),
        scheme=url.scheme,
        port=url.port or _USUAL_PORTS.get(url.scheme, 80),
    )


def _mount_of(scope: Scope) -> str:
    """The start of the path that leads to this app, if it is mounted in another."""
    root = scope.get("root_path", "").rstrip("/")
    return root if scope["path"].startswith(root) else ""


def _path_below_mount(scope: Scope) -> str:
    """The rest of the path, still percent-encoded, since `%2F` in a value parts no segments."""
    raw_path = scope.get("raw_path")
    if raw_path:
        path = raw_path.decode("latin-1").partition("?")[0]
    else:
        path = quote(scope["path"])
    depth = _mount_of(scope).count("/")
    if not depth:
        return path
    return "/" + "/".join(path.split("/")[depth + 1 :])


def _leading_to_mount(headers: Mapping[str, str], request: Request, mount: str) -> dict[str, str]:
    """Put the mount's path into the addresses that lead back to the fake."""
    origin = f"{request.scheme}://{request.host}:{request.port}"
    changed = dict(headers)
    for name in ("link", "location"):
        if name in changed:
            changed[name] = changed[name].replace(f"{origin}/", f"{origin}{quote(mount)}/")
    return changed
