"""From a manifest's `resources` to the handlers that a provider has without any override."""

from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches

from minutehand.fake.handler.call import Call
from minutehand.fake.resources.fitting import Fitting
from minutehand.fake.resources.rows import Rows
from minutehand.fake.resources.seeding import store_record
from minutehand.fake.resources.verbs import Generic
from minutehand.fake.spec.api import Api, Handler, Hook
from minutehand.fake.spec.operation import Operation
from minutehand.files.manifest.resources import (
    Binding,
    Envelope,
    Manner,
    Resource,
    outline,
    usual_verbs,
)
from minutehand.model.acts import AGENT
from minutehand.model.errors import CannotRun, suggest
from minutehand.model.moves import AddRecord, Enrol

type _Routes = dict[tuple[str, str], Operation]
"""Operations by their method and the outline of their path."""


def handlers_of(provider: Api) -> dict[Hook, Handler]:
    """Make the generic handlers. Raises `CannotRun` for a resource that cannot work."""
    resources = provider.manifest.resources
    if not resources:
        return {}
    routes: _Routes = {}
    for operation in provider.operations.values():
        routes[operation.method.lower(), outline(operation.path)] = operation

    handlers: dict[Hook, Handler] = {("move", AddRecord): store_record}
    for name, resource in resources.items():
        problem = next(_problems(name, provider, routes), None)
        if problem:
            raise CannotRun(f"The manifest of {provider.name}, at resources.{name}: {problem}")
        if resource.accounts is not None:
            handlers |= _account_handlers(name)

    fitting = Fitting(provider.schemas)
    for operation_id, (name, binding) in _bindings(resources, routes).items():
        operation = provider.operations[operation_id]
        if operation.kept:
            binding = _inherit(binding, resources[name], operation)
            handlers["operation", operation_id] = Generic(name, binding, fitting)
    return handlers


def _account_handlers(resource: str) -> dict[Hook, Handler]:
    def enrol(call: Call, person: Enrol) -> None:
        Rows(call, resource, {}).enrol(person)

    def enrol_agent(call: Call) -> None:
        Rows(call, resource, {}).account(AGENT)

    return {("move", Enrol): enrol, ("start", None): enrol_agent}


def _bindings(resources: Mapping[str, Resource], routes: _Routes) -> dict[str, tuple[str, Binding]]:
    """By operation, its resource and what it does. One that a resource names beats a usual one."""
    usual = {}
    named = {}
    for name, resource in resources.items():
        if resource.path:
            for route, verb in usual_verbs(resource.path, resource.single).items():
                if route in routes and routes[route].id not in resource.operations:
                    usual[routes[route].id] = (name, Binding.model_construct(does=verb, sets={}))
        for operation_id, binding in resource.operations.items():
            if binding.does != "nothing":
                named[operation_id] = (name, binding)
    return usual | named


def _inherit(binding: Binding, resource: Resource, operation: Operation) -> Binding:
    """Fill in from the resource what a binding does not set for itself."""
    inherited = {}
    for setting in Manner.model_fields:
        if getattr(binding, setting) is None:
            inherited[setting] = getattr(resource, setting)
    if binding.envelope and resource.envelope:
        stated = {part: value for part, value in binding.envelope if value is not None}
        inherited["envelope"] = Envelope.model_construct(**(dict(resource.envelope) | stated))
    filters = inherited.get("filters")
    if filters:
        accepted = {*operation.body_fields, *operation.parameter_schemas}
        inherited["filters"] = {name: rule for name, rule in filters.items() if name in accepted}
    return binding.model_copy(update=inherited)


def _problems(name: str, provider: Api, routes: _Routes) -> Iterator[str]:
    resources = provider.manifest.resources
    resource = resources[name]
    for operation_id in resource.operations:
        if operation_id not in provider.operations:
            fix = _did_you_mean(operation_id, provider.operations)
            yield f"there is no operation `{operation_id}`.{fix}"

    linked = [link.to.partition(".")[0] for link in resource.links.values()]
    for other in (resource.parent, *linked):
        if other and other not in resources:
            yield f"there is no resource `{other}`. {suggest(other, resources)}"

    if name in _ancestors(name, resources):
        yield "it is its own `parent`."

    if resource.path and not resource.operations:
        usual = usual_verbs(resource.path, resource.single)
        if not any(route in routes for route in usual):
            fix = _did_you_mean(resource.path, [operation.path for operation in routes.values()])
            yield f"no operation has the path `{resource.path}`.{fix}"


def _ancestors(name: str, resources: Mapping[str, Resource]) -> list[str]:
    ancestors: list[str] = []
    parent = resources[name].parent
    while parent and parent in resources and parent not in ancestors:
        ancestors.append(parent)
        parent = resources[parent].parent
    return ancestors


def _did_you_mean(written: str, known: Iterable[str]) -> str:
    close = get_close_matches(written, known, n=1)
    return f" Did you mean `{close[0]}`?" if close else ""
