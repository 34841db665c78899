"""The signing secrets that the agent and the fakes share. They are in its environment, and never in the state."""

import os

from minutehand.files.scenario.people import Person
from minutehand.files.setting import Setting
from minutehand.model.chance import chance
from minutehand.model.errors import BadFiles, Problem
from minutehand.router.catalog import Catalog


def inbound_environment(setting: Setting, catalog: Catalog) -> dict[str, str]:
    """The variables that the agent file's `inbound` and people's `credential` ask for."""
    variables = {
        one.credential.env: credential_of(setting, one)
        for one in setting.scenario.people
        if one.credential
    }
    for place, entry in enumerate(setting.agent.inbound):
        if not entry.secret:
            continue
        name = _variable(setting, catalog, entry.provider)
        source = setting.agent_source
        if name and entry.secret.kind == "generated":
            variables[name] = chance(setting.scenario.seed, "secret", name).randbytes(16).hex()
        elif name and (value := setting.agent.env.get(name) or os.environ.get(name)):
            variables[name] = value
        else:
            if name:
                cause = f"`{name}` is not set"
            else:
                cause = "it names no variable"
            fix = "Set it, or use `kind: generated`." if name else "Name one under `env`."
            line = source.line("inbound", place, "secret")
            raise BadFiles([Problem(source.file, line, f"inbound[{place}].secret: {cause}.", fix)])
    return variables


def credential_of(setting: Setting, person: Person) -> str:
    """What they sign in to the agent's own product with. It is empty if they have nothing."""
    if not person.credential:
        return ""
    name = person.credential.env
    return (
        setting.agent.env.get(name)
        or chance(setting.scenario.seed, "credential", name).randbytes(16).hex()
    )


def secret_of(setting: Setting, catalog: Catalog, provider: str) -> str:
    variables = catalog.environment() | inbound_environment(setting, catalog) | setting.agent.env
    return variables.get(_variable(setting, catalog, provider) or "", "")


def _variable(setting: Setting, catalog: Catalog, provider: str) -> str | None:
    secret = next(
        (entry.secret for entry in setting.agent.inbound if entry.provider == provider), None
    )
    return (secret and secret.env) or catalog.entry(provider).manifest.push.secret
