"""A manifest, a compiled document and overrides, put together. It holds no state, so runs can share it."""

from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase
from types import ModuleType
from typing import Any

from minutehand.fake.handler.hooks import Hook, hooks_of
from minutehand.fake.resources.handlers import handlers_of
from minutehand.fake.spec.operation import Operation
from minutehand.fake.spec.routes import Routes
from minutehand.fake.spec.schemas import Schemas
from minutehand.files.manifest.manifest import Manifest
from minutehand.files.scenario.faults import operation_key
from minutehand.model.errors import CannotRun
from minutehand.model.state import Doc
from minutehand.model.wire import Request

type Handler = Callable[..., Any]


class Provider:
    def __init__(
        self, name: str, manifest: Manifest, document: Doc, overrides: Iterable[ModuleType] = ()
    ) -> None:
        self.name = name
        self.manifest = manifest
        self.document = document
        self.space = manifest.space or name
        self.schemas = Schemas(document["components"]["schemas"])
        self.operations: dict[str, Operation] = {}
        """All that the vendor's document lists, kept or not."""
        self.hooks: dict[Hook, Handler] = {}
        """The overrides."""
        self.defaults: dict[Hook, Handler] = {}
        """What the manifest does by itself, with the same signatures."""
        self._routes = Routes[Operation]()
        for path, item in document["paths"].items():
            for method, spec in item.items():
                self._add(method, path, spec)
        for line in document.get("x-left-out", ()):
            method, path, operation = line.split(" ", 2)
            self._add(method, path, {"operationId": operation})
        self.defaults |= handlers_of(self)
        for module in overrides:
            for function in vars(module).values():
                for hook in hooks_of(function):
                    if self.hooks.setdefault(hook, function) is not function:
                        raise CannotRun(
                            f"The overrides of {name} handle the {hook[0]} `{hook[1]}` twice. Keep one."
                        )

    def handler(self, hook: Hook) -> Handler | None:
        return self.hooks.get(hook) or self.defaults.get(hook)

    def route(self, request: Request) -> tuple[Operation, dict[str, str]] | None:
        """The operation, and the values in the path."""
        path = request.path
        for alias, meant in self.manifest.aliases.items():
            if path.startswith(alias):
                path = meant + path.removeprefix(alias)
                break
        for spelling, meant in self.manifest.rewrites.items():
            path = spelling.sub(meant, path)
        target = request.headers.get(self.document.get("x-routed-by", "").lower())
        if target:
            path = f"/{target}"
        return self._routes.find(self._method(request.method), path)

    def operation_named(self, name: str) -> str | None:
        """The id of the operation that a scenario means, in any letter case and punctuation."""
        ids = {operation_key(operation_id): operation_id for operation_id in self.operations}
        return ids.get(operation_key(name))

    def serves(self, host: str) -> bool:
        return any(fnmatchcase(host, pattern.partition("/")[0]) for pattern in self.manifest.hosts)

    def _add(self, method: str, path: str, spec: Doc) -> None:
        operation = self.operations[spec["operationId"]] = Operation(
            method, path, spec, self.schemas, self.manifest
        )
        self._routes.add(self._method(operation.method), path, operation, self.manifest.spec.greedy)

    def _method(self, method: str) -> str:
        if method == "GET" and self.manifest.style == "rpc":
            return "POST"
        return method
