"""How clients reach a served world, and what a request to a plain base URL stands for."""

from dataclasses import dataclass, replace
from pathlib import Path

from minutehand.engine.pushes.secrets import inbound_environment
from minutehand.engine.sandboxed.process import COMMON_ENVIRONMENT
from minutehand.files.agent_file.model_script import dummy_keys
from minutehand.files.scenario.memory import STORE_PATH
from minutehand.files.setting import Setting
from minutehand.model.errors import CannotRun
from minutehand.model.wire import Request, Response
from minutehand.proxy.environment import client_environment
from minutehand.router.catalog import Catalog
from minutehand.telemetry.spans import exporter_environment

CONTROL = "/_minutehand"


@dataclass(frozen=True)
class Address:
    """A site, as a client knows it."""

    host: str
    port: int
    token: str | None = None

    @property
    def url(self) -> str:
        """What a provider's name follows, or the control API's path.

        The token is in the path, since a vendor's SDK keeps the headers for itself.
        """
        if self.token:
            return f"http://{self._authority}/{self.token}"
        return f"http://{self._authority}"

    @property
    def proxy_url(self) -> str:
        if self.token:
            return f"http://minutehand:{self.token}@{self._authority}"
        return f"http://{self._authority}"

    def environment(self, setting: Setting, catalog: Catalog, bundle: Path) -> dict[str, str]:
        """The variables that make a client use this site."""
        proxy_variables = client_environment(bundle, self.proxy_url)
        direct_hosts = [*proxy_variables["no_proxy"].split(","), self.host]
        no_proxy = ",".join(dict.fromkeys(direct_hosts))
        own_url = f"{self.url}/minutehand.invalid"
        return {
            **catalog.environment(),
            **dummy_keys(setting.agent.model),
            **inbound_environment(setting, catalog),
            **proxy_variables,
            **COMMON_ENVIRONMENT,
            "no_proxy": no_proxy,
            "NO_PROXY": no_proxy,
            "MINUTEHAND_URL": self.url,
            "MINUTEHAND_STORE": own_url + STORE_PATH,
            **exporter_environment(own_url),
            **setting.agent.env,
        }

    @property
    def _authority(self) -> str:
        if ":" in self.host:
            return f"[{self.host}]:{self.port}"
        return f"{self.host}:{self.port}"


def as_meant(request: Request, catalog: Catalog) -> Request:
    """The request to a real host that one to a base URL stands for.

    `/slack/api/auth.test` and `/slack.com/api/auth.test` both stand for `https://slack.com/api/auth.test`.
    """
    name, slash, rest = request.path.removeprefix("/").partition("/")
    name = name.lower()
    path = f"/{rest}"
    if "." in name and slash and name not in catalog.names():
        host = name
    else:
        host = _host_of(name, path, catalog)
    headers = {**request.headers, "host": host}
    return replace(request, host=host, path=path, headers=headers, scheme="https", port=443)


def leading_back(response: Response, host: str, base_url: str) -> Response:
    """Make a redirect, or the link to a next page, lead to the base URL and not to the real host."""
    links = {}
    for name, value in response.headers.items():
        if name.lower() in ("link", "location"):
            links[name] = value.replace(f"https://{host}/", f"{base_url}/")
    if not links:
        return response
    return replace(response, headers={**response.headers, **links})


def _host_of(provider: str, path: str, catalog: Catalog) -> str:
    """A host at which a provider serves that path. One with no wildcard is preferred."""
    patterns = sorted(catalog.entry(provider).card["hosts"], key=lambda pattern: "*" in pattern)
    for pattern in patterns:
        host = pattern.partition("/")[0].replace("*", "example")
        if catalog.for_request(host, path) == provider:
            return host
    raise CannotRun(f"`{provider}` does not serve {path[:200]}. It serves {', '.join(patterns)}.")
