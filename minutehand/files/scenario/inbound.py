"""The `inbound` key: how the agent listens for a provider's pushes. See docs/pushed-events.md."""

from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, model_validator

from minutehand.model.fields import Choice, Many, ProviderName, Section, Text
from minutehand.model.state import Doc


def _web_address(given: str) -> str:
    if "://" in given:
        url = given
    else:
        url = f"http://{given}"
    try:
        parts = urlsplit(url)
        if (
            parts.scheme in ("http", "https")
            and parts.hostname
            and parts.port != 0
            and len(url.split()) == 1
        ):
            return url
    except ValueError:
        pass
    raise ValueError(
        f"`{given}` is not a web address. Write it like `http://localhost:3000/events`."
    )


Url = Annotated[Text, AfterValidator(_web_address)]


class Secret(Section):
    short_for = "kind"

    kind: Annotated[Literal["generated", "from_env"], Choice] = "generated"
    env: Text | None = None
    """By default, the provider's usual variable."""


class Inbound(Section):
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
        delivery = self.delivery or (
            "request_url" if self.url or self.interactivity_url else "socket_mode"
        )
        return {name: value for name, value in self if name != "secret"} | {"delivery": delivery}


def _one_each(entries: tuple[Inbound, ...]) -> tuple[Inbound, ...]:
    providers = [entry.provider for entry in entries]
    twice = next((name for name in providers if providers.count(name) > 1), None)
    if twice:
        raise ValueError(f"`{twice}` has two entries. Keep one.")
    return entries


Inbounds = Annotated[Many[Inbound], AfterValidator(_one_each)]
