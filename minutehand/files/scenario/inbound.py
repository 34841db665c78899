"""The `inbound` key: how the agent listens for a provider's pushes. See docs/pushed-events.md."""

from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, model_validator

from minutehand.model.fields import Choice, Many, ProviderName, Section, Text
from minutehand.model.state import Doc


def is_web_address(url: str) -> bool:
    """Whether it is an HTTP or HTTPS URL with a host and a usable port."""
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def _web_address(written: str) -> str:
    url = written if "://" in written else f"http://{written}"
    if not is_web_address(url) or len(url.split()) != 1:
        raise ValueError(
            f"`{written}` is not a web address. Write it like `http://localhost:3000/events`."
        )
    return url


Url = Annotated[Text, AfterValidator(_web_address)]


class Secret(Section):
    """Where the secret that signs a provider's pushes comes from."""

    short_for = "kind"

    kind: Annotated[Literal["generated", "from_env"], Choice] = "generated"
    env: Text | None = None
    """By default, the provider's usual variable."""


class Inbound(Section):
    """How the agent listens for one provider's pushes."""

    short_for = "provider"

    provider: ProviderName
    url: Url | None = None
    interactivity_url: Url | None = None
    public_url: Url | None = None
    """The address by which the world knows `url`'s server."""
    delivery: Annotated[Literal["request_url", "socket_mode"], Choice] | None = None
    secret: Secret | None = None
    events: Many[Text] | None = None
    """The subscriptions, under the vendor's names. By default, all."""

    @model_validator(mode="after")
    def _has_an_address(self) -> Self:
        if self.delivery == "request_url" and not (self.url or self.interactivity_url):
            raise ValueError("`request_url` needs a `url`, such as `http://localhost:3000/events`.")
        return self

    def as_data(self) -> Doc:
        """As the state keeps it: without the secret, and with `delivery` worked out."""
        data = {name: value for name, value in self if name != "secret"}
        if not self.delivery:
            has_an_address = self.url or self.interactivity_url
            data["delivery"] = "request_url" if has_an_address else "socket_mode"
        return data


def _one_each(entries: tuple[Inbound, ...]) -> tuple[Inbound, ...]:
    providers = [entry.provider for entry in entries]
    for provider in providers:
        if providers.count(provider) > 1:
            raise ValueError(f"`{provider}` has two entries. Keep one.")
    return entries


Inbounds = Annotated[Many[Inbound], AfterValidator(_one_each)]
