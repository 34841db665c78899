"""From a manifest's `resources` to the handlers that a provider has without any override."""

from collections.abc import Callable, Iterator
from difflib import get_close_matches
from typing import TYPE_CHECKING, Any

from minutehand.fake.handler.hooks import Hook
from minutehand.fake.resources.fitting import Fitting
from minutehand.fake.resources.rows import Rows
from minutehand.fake.resources.seeding import store_record
from minutehand.fake.resources.verbs import Generic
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

if TYPE_CHECKING:
    from minutehand.fake.server.provider import Provider


def handlers_of(provider: "Provider") -> dict[Hook, Callable[..., Any]]:
    resources = provider.manifest.resources
    fitting = Fitting(provider.schemas)
    routes = {(one.method.lower(), outline(one.path)): one for one in provider.operations.values()}
    handlers: dict[Hook, Callable[..., Any]] = (
        {("move", AddRecord): store_record} if resources else {}
    )
    usual = {}
    named = {}
    for name, resource in resources.items():
        problem = next(_problems(name, provider, routes), None)
        if problem:
            raise CannotRun(f"The manifest of {provider.name}, at resources.{name}: {problem}")
        if resource.path:
            for route, verb in usual_verbs(resource.path, resource.single).items():
                if route in routes and routes[route].id not in resource.operations:
                    usual[routes[route].id] = name, Binding.model_construct(does=verb, sets={})
        named |= {
            one: (name, binding)
            for one, binding in resource.operations.items()
            if binding.does != "nothing"
        }
        if resource.accounts is not None:
            handlers["move", Enrol] = lambda call, person, name=name: Rows(call, name, {}).enrol(
                person
            )
            handlers["start", None] = lambda call, name=name: Rows(call, name, {}).account(AGENT)
    for operation, (name, binding) in (usual | named).items():
        if provider.operations[operation].kept:
            inherited = _inherit(binding, resources[name], provider.operations[operation])
            handlers["operation", operation] = Generic(name, inherited, fitting)
    return handlers


def _inherit(binding: Binding, resource: Resource, operation: Operation) -> Binding:
    parts = {
        part: getattr(resource, part)
        for part in Manner.model_fields
        if getattr(binding, part) is None
    }
    if binding.envelope and resource.envelope:
        own = {part: value for part, value in binding.envelope if value is not None}
        parts["envelope"] = Envelope.model_construct(**dict(resource.envelope) | own)
    if parts.get("filters"):
        taken = {*operation.body_fields, *(one["name"] for one in operation.parameters)}
        parts["filters"] = {name: rule for name, rule in parts["filters"].items() if name in taken}
    return binding.model_copy(update=parts)


def _problems(
    name: str, provider: "Provider", routes: dict[tuple[str, str], Operation]
) -> Iterator[str]:
    resources = provider.manifest.resources
    resource = resources[name]
    for operation in resource.operations:
        if operation not in provider.operations:
            close = get_close_matches(operation, provider.operations, n=1)
            yield f"there is no operation `{operation}`." + "".join(
                f" Did you mean `{one}`?" for one in close
            )
    for other in (
        resource.parent,
        *(link.to.partition(".")[0] for link in resource.links.values()),
    ):
        if other and other not in resources:
            yield f"there is no resource `{other}`. {suggest(other, resources)}"
    above = [name]
    while (parent := resources[above[-1]].parent) in resources and parent not in above[1:]:
        above.append(parent)
    if name in above[1:]:
        yield "it is its own `parent`."
    if resource.path and not resource.operations:
        usual = usual_verbs(resource.path, resource.single)
    else:
        usual = {}
    if usual and not any(route in routes for route in usual):
        close = get_close_matches(resource.path or "", [one.path for one in routes.values()], n=1)
        yield f"no operation has the path `{resource.path}`." + "".join(
            f" Did you mean `{one}`?" for one in close
        )
