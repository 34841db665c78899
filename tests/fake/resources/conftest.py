import json
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from types import ModuleType

import pytest

from minutehand.compiler.slim import slim
from minutehand.fake import Fake, Provider
from minutehand.files.load import parse_file
from minutehand.files.manifest.manifest import Manifest
from minutehand.model.state import State
from minutehand.model.wire import Request

OPERATIONS = """
    post /projects projects.create
    get /projects projects.list
    get /projects/{id} projects.get
    patch /projects/{id} projects.update
    delete /projects/{id} projects.delete
    post /projects/{project}/tasks tasks.create
    get /projects/{project}/tasks tasks.list
    get /projects/{project}/tasks/count tasks.count
    get /projects/{project}/tasks/{number} tasks.get
    put /projects/{project}/tasks/{number} tasks.put
    delete /projects/{project}/tasks/{number} tasks.delete
    post /projects/{p}/tasks/{n}/close tasks.close
    get /projects/{project}/settings settings.get
    put /projects/{project}/settings settings.put
    get /tasks tasks.all
    get /users users.list
    get /users/{login} users.get
    get /me users.me
"""
QUERY = ("state", "owner", "since", "tags", "q", "sort", "direction", "at", "size", "verbose")


@dataclass
class Client:
    fake: Fake
    now: datetime = datetime(2026, 3, 23, 9, tzinfo=UTC)
    outcome: object = field(init=False)

    def __call__(self, line, body=None, status=200):
        method, target = line.split()
        path, _, query = target.partition("?")
        headers = {"authorization": "Bearer x", "content-type": "application/json"}
        content = b"" if body is None else json.dumps(body).encode()
        self.outcome = self.fake.call(
            Request(method, "api.test", path, query, headers, content), self.now
        )
        self.now += timedelta(hours=1)
        assert self.outcome.response.status == status, self.outcome.response
        return json.loads(self.outcome.response.body or "null")

    def play(self, move):
        return self.fake.perform(move, self.now)


@pytest.fixture
def tracker():
    """A small API, given the YAML of its `resources`."""

    def start(resources, sent=None, shown=None, overrides=(), seed=0):
        paths = {}
        for method, path, name in map(str.split, OPERATIONS.strip().splitlines()):
            names = [(part[1:-1], "path") for part in path.split("/") if "{" in part]
            names += [(name, "query") for name in QUERY if method == "get"]
            operation = paths.setdefault(path, {})[method] = {
                "operationId": name,
                "parameters": [{"name": name, "in": where} for name, where in names],
                "responses": {"200": {"content": {"application/json": {"schema": shown or {}}}}},
            }
            if method not in ("get", "delete"):
                operation["requestBody"] = {"content": {"application/json": {"schema": sent or {}}}}
        text = f"hosts: api.test\nspec: none.json\nresources:\n{resources}"
        manifest = parse_file(Manifest, "provider.yaml", text, ())[0]
        module = ModuleType("overrides")
        vars(module).update({function.__name__: function for function in overrides})
        document = slim({"paths": paths, "components": {"schemas": {}}}, manifest)
        return Client(Fake(Provider("tracker", manifest, document, [module]), State(), seed))

    return start
