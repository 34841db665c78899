"""What this machine allows, and which of an agent's clients would miss the fakes."""

import json
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit
from urllib.request import proxy_bypass_environment  # pyright: ignore[reportAttributeAccessIssue]

from minutehand.checks.bystanders import is_bystander
from minutehand.commands.read import query
from minutehand.commands.run import play
from minutehand.engine.options import Options
from minutehand.files.load import load_setting
from minutehand.files.scenario.scenario import Scenario
from minutehand.model.report import ModelUse
from minutehand.record.folder import RunFolder
from minutehand.record.locks import scratch_folder
from minutehand.router.catalog import Catalog
from minutehand.sandbox.probe import probe

type Status = Literal["ok", "warn", "fail"]

_CAN_DO_WITHOUT = ("user namespaces", "landlock")
_CALLS = """
    SELECT DISTINCT host, provider, fidelity = 'refused', iif(provider IS NULL, fidelity, NULL),
        json_extract(data, '$.direct'), request_headers
    FROM calls JOIN (SELECT seq, data FROM event) USING (seq)"""
_TO_USE_A_PROXY = {
    "@slack": "Give the Slack client a proxy: `agent` in version 7, a `fetch` that uses one in version 8.",
    "aiohttp": "Pass `trust_env=True` to `aiohttp.ClientSession`.",
    "urllib3": "Use `urllib3.ProxyManager(os.environ['HTTPS_PROXY'])`.",
    "httplib2": "Install PySocks beside httplib2.",
    "go-http": "Set `Proxy: http.ProxyFromEnvironment` on the transport.",
    **dict.fromkeys(
        ("node", "undici"),
        "Call undici's `setGlobalDispatcher(new EnvHttpProxyAgent())` at the start.",
    ),
}
_TROUBLES: dict[str, Status] = {
    "client_trouble": "fail",
    "undeclared_port": "fail",
    "undeclared_id": "warn",
    "sandbox_error": "fail",
    "agent_errors": "fail",
    "outbound_failed": "fail",
    "model_unanswered": "fail",
    "agent_crashed": "fail",
    "fault": "fail",
    "stuck": "fail",
    "unmodelled": "warn",
    "write_withheld": "warn",
    "budget": "warn",
    "not_sealed": "warn",
}


@dataclass(frozen=True)
class Diagnosis:
    name: str
    status: Status
    detail: str = ""
    remedy: str = ""


def doctor(
    options: Options, *, world: Path | None = None, agent: Path | None = None
) -> list[Diagnosis]:
    """With a command, plays it in `world`, or for a day in an empty one. That run is not kept."""
    return examine(options, world=world, agent=agent)[0]


def examine(
    options: Options, *, world: Path | None = None, agent: Path | None = None
) -> tuple[list[Diagnosis], ModelUse]:
    """As `doctor`, with what it cost."""
    use = ModelUse()
    catalog = Catalog(options.folder)
    setting = load_setting(world, agent, catalog.spellings())
    found = [
        Diagnosis(
            name, "ok" if ok else "warn" if name in _CAN_DO_WITHOUT else "fail", remedy=remedy
        )
        for name, ok, remedy in probe()
    ]
    can_run = all(one.status != "fail" for one in found)
    if "MINUTEHAND_URL" in os.environ:
        found += _proxy_variables(os.environ, catalog)
    if can_run and (options.command or setting.agent.command):
        if not world:
            setting = replace(setting, scenario=Scenario.model_validate({"runs_for": "25 hours"}))
        with scratch_folder() as folder:
            report = play(setting, catalog, RunFolder(folder), options.without_unasked_writes())
            calls = query(report.run_id, _CALLS, state=folder).rows
        use = report.model_use
        found += dict.fromkeys(_client(*call) for call in calls)
        found += [
            Diagnosis(it.check, _TROUBLES[it.check], it.message)
            for it in report.findings
            if it.check in _TROUBLES
        ]
        if report.stopped in ("write_withheld", "budget"):
            found.append(
                Diagnosis(
                    "cut_short",
                    "warn",
                    "The agent was stopped there, so its later calls went untried.",
                )
            )
        elif not calls and not report.counts["model_calls"]:
            remedy = "If it waits to be spoken to, give `--world`. If it calls a local port, list that under `reach`."
            found.append(
                Diagnosis("no_calls", "fail", "The agent made no call that reached us.", remedy)
            )
    return found, use


def _client(
    host: str, provider: str | None, refused: int, kind: str | None, direct: int, headers: str
) -> Diagnosis:
    client = json.loads(headers).get("user-agent", "a client with no name")
    name = f"{host} from {client[:80]}"
    if refused and is_bystander(host):
        return Diagnosis(name, "ok", "Is refused, and taken for telemetry or an update check.")
    if refused:
        remedy = "Declare it under `outbound` in an agent file, or make a fake with `minutehand provider add`."
        return Diagnosis(name, "fail", "This host has no fake, so the call was refused.", remedy)
    if provider:
        reaches = f"Reaches the {provider} fake"
    else:
        reaches = f"Is answered by `{kind}`"
    if not direct:
        return Diagnosis(name, "ok", f"{reaches}.")
    remedies = (remedy for sign, remedy in _TO_USE_A_PROXY.items() if sign in client.lower())
    detail = f"{reaches}, but ignores HTTPS_PROXY. Under `serve`, or with the seal off, it would call the real host."
    return Diagnosis(
        name, "warn", detail, next(remedies, "Give the client the proxy that HTTPS_PROXY names.")
    )


def _proxy_variables(variables: Mapping[str, str], catalog: Catalog) -> Iterator[Diagnosis]:
    """For a client of `serve`. Docker can add such variables to a container unasked."""
    remedy = "Set all that `minutehand env` prints, in both letter cases."
    patterns = (
        pattern for name in catalog.names() for pattern in catalog.entry(name).card["hosts"]
    )
    hosts = [pattern.partition("/")[0].replace("*", "example") for pattern in patterns]
    served = urlsplit(variables["MINUTEHAND_URL"]).netloc
    for name in ("https_proxy", "HTTPS_PROXY"):
        if not variables.get(name, "").rstrip("/").endswith(served):
            yield Diagnosis(
                name, "fail", f"It does not lead to {served}, where the fakes are served.", remedy
            )
    for name in ("no_proxy", "NO_PROXY"):
        missed = [
            host
            for host in hosts
            if proxy_bypass_environment(host, {"no": variables.get(name, "")})
        ]
        if missed:
            yield Diagnosis(
                name, "fail", f"It sends calls to {', '.join(missed[:5])} past the fakes.", remedy
            )
