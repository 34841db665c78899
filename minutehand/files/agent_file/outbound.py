"""What an agent file says about hosts with no fake, and about the ports that the agent may reach."""

import ipaddress
import os
import re
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, model_validator

from minutehand.model.fields import Choice, Json, Many, Section, Text
from minutehand.model.wire import Request

LOCAL = ("localhost", "127.0.0.1", "::1")
_PLACE = re.compile(r"(?:[a-z]+://)?([\w*.-]+?)\.?(?::(\d{1,5}))?(/[^\s?#]*)?", re.IGNORECASE)
_NEEDS = {"replay": "source", "forward": "emulator"}
_ONLY_FOR = {"answer": "acknowledge", "source": "replay", "ignore": "replay", "emulator": "forward"}


def _place(written: str) -> str:
    if not _PLACE.fullmatch(written):
        raise ValueError(
            f"`{written}` is not a host. Write it like `api.example.com` or `*.example.com`."
        )
    return written


def _url(written: str) -> str:
    if written.isdigit():
        url = f"http://localhost:{written}"
    elif "://" in written:
        url = written
    else:
        url = f"http://{written}"
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return url.rstrip("/")
    except ValueError:
        pass
    raise ValueError(f"`{written}` is not an address. Write it like `http://localhost:4566`.")


def _headers(headers: dict[str, str]) -> dict[str, str]:
    for name, value in headers.items():
        if not re.fullmatch(r"[\w-]+", name, re.ASCII) or not value.isprintable():
            raise ValueError(
                f"`{name}` is not a header: its name is one word, and its value one line."
            )
    return {name.lower(): value for name, value in headers.items()}


class CannedAnswer(Section):
    short_for = "body"
    older_keys = {"json": "body", "text": "body"}  # noqa: RUF012

    status: Annotated[int, Field(ge=200, le=599)] = 200
    headers: Annotated[dict[str, str], AfterValidator(_headers)] = Field(default_factory=dict)
    body: Json = Field(default_factory=dict)
    """Text is sent as it stands, and anything else as JSON."""


class Outbound(Section):
    host: Annotated[Text, AfterValidator(_place)]
    """`*` stands for any text. A port and the start of a path may follow."""
    kind: Annotated[Literal["acknowledge", "pass_through", "replay", "forward"], Choice]
    answer: CannedAnswer | None = None
    source: Text | None = None
    """An earlier run, or a HAR file beside the agent file."""
    ignore: Many[Text] = ()
    """Parameters and fields in which a request may differ from the recorded one. `body` stands for all of it."""
    emulator: Annotated[Text, AfterValidator(_url)] | None = None
    redact: Many[Text] = ()
    """Headers, parameters and fields whose values stay out of the record."""

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        needed = _NEEDS.get(self.kind)
        if needed and not getattr(self, needed):
            raise ValueError(f"`kind: {self.kind}` needs `{needed}`.")
        for key, kind in _ONLY_FOR.items():
            if getattr(self, key) and kind != self.kind:
                raise ValueError(
                    f"`{key}` has no effect with `kind: {self.kind}`. It belongs to `kind: {kind}`."
                )
        return self

    @cached_property
    def place(self) -> tuple[str, int | None, str]:
        """The pattern for hosts, the port and the start of the path."""
        found = _PLACE.fullmatch(self.host)
        assert found
        return found[1].lower(), int(found[2]) if found[2] else None, (found[3] or "").rstrip("*")

    @property
    def is_wild(self) -> bool:
        return "*" in self.place[0]

    @property
    def exactness(self) -> tuple[int, ...]:
        hosts, port, start = self.place
        return not self.is_wild, len(hosts), len(start), port is not None

    def covers(self, request: Request) -> bool:
        hosts, port, start = self.place
        return (
            fnmatchcase(request.host, hosts)
            and port in (None, request.port)
            and request.path.startswith(start)
        )


def _reachable(host: str) -> str:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.lower()
    if host not in LOCAL:
        raise ValueError(
            f"The sandbox has no route to {address}. Give the machine's name, or `localhost`."
        )
    return host


def _socket_path(written: str) -> str:
    path = os.path.expanduser(re.sub(r"^unix:(//)?", "", written))
    if not os.path.isabs(path):
        raise ValueError(
            f"`{written}` is not the whole path of a socket. Write it like `/run/db.sock`."
        )
    return path


class Reach(Section):
    """Written `5432`, `db.internal:5432`, as the URL that the agent uses, or as the path of a Unix socket."""

    short_for = "port"

    host: Annotated[Text, AfterValidator(_reachable)] = "localhost"
    port: Annotated[int, Field(ge=1, le=65535)] | None = None
    socket: Annotated[Text, AfterValidator(_socket_path)] | None = None

    @classmethod
    def fill_in(cls, given: dict[str, Any]) -> dict[str, Any]:
        written = given.get("port")
        if not isinstance(written, str) or written.strip().isdigit():
            return given
        if written.strip().startswith(("/", "~/", "unix:")):
            return given | {"port": None, "socket": written.strip()}
        try:
            parts = urlsplit(written.strip() if "://" in written else f"//{written.strip()}")
            if parts.port:
                return given | {"host": parts.hostname or "localhost", "port": parts.port}
        except ValueError:
            pass
        raise ValueError(
            "It names no port. Write it like `5432`, `db.internal:5432` or `/run/db.sock`."
        )

    @model_validator(mode="after")
    def _names_one_place(self) -> Self:
        if bool(self.port) == bool(self.socket):
            raise ValueError("Give either `port` or `socket`.")
        return self

    @property
    def name(self) -> str:
        return self.socket or f"{self.host}:{self.port}"

    @property
    def is_local(self) -> bool:
        return self.host in LOCAL

    def covers(self, request: Request) -> bool:
        return request.port == self.port and request.host in (
            LOCAL if self.is_local else (self.host,)
        )


def one_host_a_port(reached: tuple[Reach, ...]) -> tuple[Reach, ...]:
    """In the sandbox every name leads to one address, so only the port tells two hosts apart."""
    first: dict[tuple[bool, int | None], Reach] = {}
    for one in reached:
        other = first.setdefault((one.is_local, one.port), one)
        if other.host != one.host and not one.is_local:
            raise ValueError(
                f"{other.host} and {one.host} both use port {one.port}, and only one of them can."
            )
    return reached
