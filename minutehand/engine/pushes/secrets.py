"""The signing secrets that the agent and the fakes share. They are in its environment, and never in the state."""

import os

from minutehand.files.scenario.people import Person
from minutehand.files.setting import Setting
from minutehand.model.chance import chance
from minutehand.model.errors import BadFiles, Problem
from minutehand.router.catalog import Catalog


def inbound_environment(setting: Setting, catalog: Catalog) -> dict[str, str]:
    """The variables that the agent file's `inbound` and people's `credential` ask for."""
    variables = {}
    for person in setting.scenario.people:
        if person.credential:
            variables[person.credential.env] = credential_of(setting, person)
    for place, entry in enumerate(setting.agent.inbound):
        if not entry.secret:
            continue
        name = _variable_for(setting, catalog, entry.provider)
        if not name:
            raise _bad_secret(setting, place, "it names no variable", "Name one under `env`.")
        if entry.secret.kind == "generated":
            variables[name] = _generated(setting, "secret", name)
            continue
        value = setting.agent.env.get(name) or os.environ.get(name)
        if not value:
            fix = "Set it, or use `kind: generated`."
            raise _bad_secret(setting, place, f"`{name}` is not set", fix)
        variables[name] = value
    return variables


def credential_of(setting: Setting, person: Person) -> str:
    """What a person signs in to the agent's own product with. It is empty if they have nothing."""
    if not person.credential:
        return ""
    name = person.credential.env
    return setting.agent.env.get(name) or _generated(setting, "credential", name)


def secret_of(setting: Setting, catalog: Catalog, provider: str) -> str:
    """The secret with which a provider signs, as the agent has it in its environment."""
    variables = catalog.environment() | inbound_environment(setting, catalog) | setting.agent.env
    name = _variable_for(setting, catalog, provider)
    return variables.get(name, "") if name else ""


def _variable_for(setting: Setting, catalog: Catalog, provider: str) -> str | None:
    for entry in setting.agent.inbound:
        if entry.provider == provider and entry.secret and entry.secret.env:
            return entry.secret.env
    return catalog.entry(provider).manifest.push.secret


def _generated(setting: Setting, purpose: str, name: str) -> str:
    return chance(setting.scenario.seed, purpose, name).randbytes(16).hex()


def _bad_secret(setting: Setting, place: int, cause: str, fix: str) -> BadFiles:
    source = setting.agent_source
    line = source.line("inbound", place, "secret")
    return BadFiles([Problem(source.file, line, f"inbound[{place}].secret: {cause}.", fix)])
