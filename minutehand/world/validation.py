"""Checks operations against the providers and SQL against the views, so that a misspelling cannot pass silently."""

from collections.abc import Iterator
from difflib import get_close_matches

from minutehand.files.agent_file.agent_file import AgentFile
from minutehand.files.scenario.faults import operation_key
from minutehand.files.scenario.initial_state import CHAT
from minutehand.files.scenario.scenario import Scenario
from minutehand.files.setting import Setting, Source, Steps, dotted
from minutehand.model.acts import INBOX
from minutehand.model.errors import Problem
from minutehand.record.reader import sql_error
from minutehand.router.catalog import Catalog
from minutehand.world.references import unknown_names


def unworkable(setting: Setting, catalog: Catalog) -> list[Problem]:
    files = ((setting.scenario, setting.scenario_source), (setting.agent, setting.agent_source))
    return [
        problem for declared, source in files for problem in problems_in(declared, source, catalog)
    ]


def problems_in(
    declared: Scenario | AgentFile, source: Source, catalog: Catalog
) -> Iterator[Problem]:
    yield from unknown_names(declared, source)
    for place, rule in enumerate(declared.assess):
        if rule.sql and (error := sql_error(rule.sql)):
            yield Problem(
                source.file, source.line("assess", place, "sql"), f"assess[{place}].sql: {error}"
            )
    for steps, provider, operation in _named(declared):
        if provider:
            providers = [provider]
        else:
            providers = sorted(catalog.names(), key=lambda name: name != CHAT)
        known: dict[str, str] = {}
        for name in (name for name in providers if name != INBOX):
            known |= {operation_key(one): one for one in catalog.load(name).operations}
            if operation_key(operation) in known:
                break
        else:
            wanted = operation_key(operation)
            near = sorted(key for key in known if key.endswith(wanted))[:5] or get_close_matches(
                wanted, known, n=1
            )
            choices = " or ".join(f"`{known[key]}`" for key in near)
            if near:
                fix = f"Did you mean {choices}?"
            else:
                fix = "Use the document's `operationId`."
            message = f"{dotted(steps)}: there is no operation `{operation}` in {provider or 'any provider'}."
            yield Problem(source.file, source.line(*steps, "operation"), message, fix)


def _named(scenario: Scenario | AgentFile) -> Iterator[tuple[Steps, str | None, str]]:
    for place, rule in enumerate(scenario.assess):
        if rule.count and (sieve := rule.count.thing[1]).operation:
            yield ("assess", place, "count", rule.count.thing[0]), sieve.provider, sieve.operation
    if isinstance(scenario, AgentFile):
        return
    for place, fault in enumerate(scenario.faults):
        if fault.operation:
            yield ("faults", place), fault.provider, fault.operation
    for place, restart in enumerate(scenario.restarts):
        call = restart.after_call
        if call and call.operation:
            yield ("restarts", place, "after_call"), call.provider, call.operation
    for place, approval in enumerate(scenario.approvals):
        for number, guard in enumerate(approval.guards):
            if guard.operation:
                yield ("approvals", place, "guards", number), guard.provider, guard.operation
