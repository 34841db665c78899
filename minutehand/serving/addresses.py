"""How clients reach a served world, and what a request to a plain base URL stands for."""

from dataclasses import dataclass, replace
from pathlib import Path

from minutehand.engine.pushes.secrets import inbound_environment
from minutehand.engine.sandboxed.process import standing_environment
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
    host: str
    port: int
    token: str | None = None

    @property
    def url(self) -> str:
        """A provider's name follows it, or the control API's path. A vendor's SDK keeps the headers for itself."""
        return f"http://{self._authority}" + (f"/{self.token}" if self.token else "")

    @property
    def proxy_url(self) -> str:
        if self.token:
            return f"http://minutehand:{self.token}@{self._authority}"
        return f"http://{self._authority}"

    def environment(self, setting: Setting, catalog: Catalog, bundle: Path) -> dict[str, str]:
        variables = client_environment(bundle, self.proxy_url)
        direct = ",".join(dict.fromkeys((*variables["no_proxy"].split(","), self.host)))
        ours = {"no_proxy": direct, "NO_PROXY": direct, "MINUTEHAND_URL": self.url}
        ours["MINUTEHAND_STORE"] = f"{self.url}/minutehand.invalid{STORE_PATH}"
        ours |= exporter_environment(f"{self.url}/minutehand.invalid")
        keys = (
            catalog.environment()
            | dummy_keys(setting.agent.model)
            | inbound_environment(setting, catalog)
        )
        return keys | variables | standing_environment() | ours | setting.agent.env

    @property
    def _authority(self) -> str:
        if ":" in self.host:
            return f"[{self.host}]:{self.port}"
        return f"{self.host}:{self.port}"


def as_meant(request: Request, catalog: Catalog) -> Request:
    """`/slack/api/auth.test` and `/slack.com/api/auth.test` both stand for `https://slack.com/api/auth.test`."""
    name, slash, rest = request.path.removeprefix("/").partition("/")
    name = name.lower()
    path = f"/{rest}"
    if "." in name and slash and name not in catalog.names():
        host = name
    else:
        patterns = sorted(catalog.entry(name).card["hosts"], key=lambda pattern: "*" in pattern)
        hosts = (pattern.partition("/")[0].replace("*", "example") for pattern in patterns)
        host = next((one for one in hosts if catalog.for_request(one, path) == name), None)
        if not host:
            raise CannotRun(
                f"`{name}` does not serve {path[:200]}. It serves {', '.join(patterns)}."
            )
    return replace(
        request,
        host=host,
        path=path,
        headers={**request.headers, "host": host},
        scheme="https",
        port=443,
    )


def leading_back(response: Response, host: str, base: str) -> Response:
    """Make a redirect, or the link to a next page, lead to the base URL and not to the real host."""
    links = {
        name: value.replace(f"https://{host}/", f"{base}/")
        for name, value in response.headers.items()
        if name.lower() in ("link", "location")
    }
    if links:
        return replace(response, headers={**response.headers, **links})
    return response
