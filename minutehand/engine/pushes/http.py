"""The way to a server of the agent's."""

from urllib.parse import urlsplit

from minutehand.model.pushes import is_local
from minutehand.model.state import Doc
from minutehand.proxy.messages import DEFAULT_PORTS


def local_url(url: str, inbound: Doc | None) -> str | None:
    """The address on the agent's machine that stands for `url`, or None if there is none.

    A public address leads to the same path on the server that the provider's `inbound` names.
    """
    try:
        parts = urlsplit(url)
        if is_local(url):
            can_be_reached = parts.scheme in DEFAULT_PORTS and parts.port != 0
            return url if can_be_reached else None
    except ValueError:
        return None
    if not inbound:
        return None
    server: str | None = inbound["url"] or inbound["interactivity_url"]
    if not server or not is_local(server):
        return None
    return urlsplit(server)._replace(path=parts.path, query=parts.query).geturl()


def port_of(url: str) -> int:
    parts = urlsplit(url)
    return parts.port or DEFAULT_PORTS[parts.scheme]
