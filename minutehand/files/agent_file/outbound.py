"""What an agent file says about hosts with no fake, and about the ports that the agent may reach."""

import ipaddress
import os
import re
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, model_validator

from minutehand.files.aliases import ALIASES
from minutehand.files.scenario.inbound import is_web_address
from minutehand.model.fields import Choice, Json, Many, Section, Text
from minutehand.model.wire import Request

LOCAL = ("localhost", "127.0.0.1", "::1")
_PLACE = re.compile(r"(?:[a-z]+://)?([\w*.-]+?)\.?(?::(\d{1,5}))?(/[^\s?#]*)?", re.IGNORECASE)
_NEEDS = {"replay": "source", "forward": "emulator"}
_ONLY_FOR = {"answer": "acknowledge", "source": "replay", "ignore": "replay", "emulator": "forward"}


class Place(NamedTuple):
    """The requests that an entry of `outbound` is for."""

    hosts: str
    """A pattern."""
    port: int | None
    path_start: str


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
    if not is_web_address(url):
        raise ValueError(f"`{written}` is not an address. Write it like `http://localhost:4566`.")
    return url.rstrip("/")


def _headers(headers: dict[str, str]) -> dict[str, str]:
    for name, value in headers.items():
        if not re.fullmatch(r"[\w-]+", name, re.ASCII) or not value.isprintable():
            raise ValueError(
                f"`{name}` is not a header: its name is one word, and its value one line."
            )
    return {name.lower(): value for name, value in headers.items()}


class CannedAnswer(Section):
    """The response that every request to a host gets."""

    second_names = ALIASES["outbound answer"]
    short_for = "body"

    status: Annotated[int, Field(ge=200, le=599)] = 200
    headers: Annotated[dict[str, str], AfterValidator(_headers)] = Field(default_factory=dict)
    body: Json = Field(default_factory=dict)
    """Text is sent as it stands, and anything else as JSON."""


class Outbound(Section):
    """How the requests to a host with no fake are answered."""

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
    def place(self) -> Place:
        found = _PLACE.fullmatch(self.host)
        assert found
        hosts, port, path = found.groups(default="")
        return Place(hosts.lower(), int(port) if port else None, path.rstrip("*"))

    @property
    def is_wild(self) -> bool:
        return "*" in self.place.hosts

    @property
    def exactness(self) -> tuple[int, ...]:
        """Of two entries that cover a request, the one where this is greater holds."""
        place = self.place
        return not self.is_wild, len(place.hosts), len(place.path_start), place.port is not None

    def covers(self, request: Request) -> bool:
        place = self.place
        if place.port not in (None, request.port):
            return False
        return fnmatchcase(request.host, place.hosts) and request.path.startswith(place.path_start)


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
    def fill_in(cls, values: dict[str, Any]) -> dict[str, Any]:
        """Take apart a `port` that also names a host, or that is a socket's path."""
        written = values.get("port")
        if not isinstance(written, str):
            return values
        written = written.strip()
        if written.isdigit():
            return values
        if written.startswith(("/", "~/", "unix:")):
            return values | {"port": None, "socket": written}
        with suppress(ValueError):
            parts = urlsplit(written if "://" in written else f"//{written}")
            if parts.port:
                return values | {"host": parts.hostname or "localhost", "port": parts.port}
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
        hosts = LOCAL if self.is_local else (self.host,)
        return request.port == self.port and request.host in hosts


def one_host_a_port(entries: tuple[Reach, ...]) -> tuple[Reach, ...]:
    """Refuse two other machines on one port.

    In the sandbox every name leads to one address, so only the port tells two hosts apart.
    """
    hosts_by_port: dict[int | None, str] = {}
    for entry in entries:
        if entry.is_local:
            continue
        first = hosts_by_port.setdefault(entry.port, entry.host)
        if first != entry.host:
            raise ValueError(
                f"{first} and {entry.host} both use port {entry.port}, and only one of them can."
            )
    return entries
