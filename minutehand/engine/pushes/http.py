"""The way to a server of the agent's."""

from urllib.parse import urlsplit

from minutehand.model.pushes import is_local
from minutehand.model.state import Doc
from minutehand.proxy.messages import DEFAULT_PORTS


def way_to(url: str, inbound: Doc | None) -> str | None:
    """The address on the agent's machine that stands for `url`."""
    try:
        parts = urlsplit(url)
        if is_local(url):
            if parts.scheme in DEFAULT_PORTS and parts.port != 0:
                return url
            return None
    except ValueError:
        return None
    own: str | None = (inbound["url"] or inbound["interactivity_url"]) if inbound else None
    if own and is_local(own):
        return urlsplit(own)._replace(path=parts.path, query=parts.query).geturl()
    return None


def port_of(url: str) -> int:
    parts = urlsplit(url)
    return parts.port or DEFAULT_PORTS[parts.scheme]
