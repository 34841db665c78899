import pytest

from minutehand.fake import Provider
from minutehand.fake.spec.routes import Routes
from minutehand.files.manifest.manifest import Manifest
from minutehand.model.wire import Request

PATHS = ["/a/{x}/c", "/a/{x}", "/a/{x}:move", "/a/me", "/a/me/d", "/{rest}:run", "/a/{x}.{format}"]


@pytest.mark.parametrize(
    ("path", "found"),
    [
        ("/a/me", ("/a/me", {})),
        ("/a/me/", ("/a/me", {})),
        ("/a/me/c", ("/a/{x}/c", {"x": "me"})),
        ("/a/b%2Fc", ("/a/{x}", {"x": "b/c"})),
        ("/a/1:move", ("/a/{x}:move", {"x": "1"})),
        ("/a/1%3Amove", ("/a/{x}:move", {"x": "1"})),
        ("/a/1.json", ("/a/{x}.{format}", {"x": "1", "format": "json"})),
        ("/a/b/z:run", ("/{rest}:run", {"rest": "a/b/z"})),
        ("/a/b/z", None),
    ],
)
def test_the_most_literal_route_wins_in_any_order(path, found):
    for paths in (PATHS, PATHS[::-1]):
        routes = Routes()
        for template in paths:
            routes.add("GET", template, template, ("rest",))
        assert routes.find("GET", path) == found
        assert routes.find("PUT", path) is None


def test_a_header_can_name_the_operation():
    document = {
        "paths": {"/Queues.Send": {"post": {"operationId": "Send"}}},
        "components": {"schemas": {}},
    }
    manifest = Manifest.model_validate({"hosts": "queues.test", "spec": "openapi.json"})
    provider = Provider("queues", manifest, document | {"x-routed-by": "X-Amz-Target"})
    request = Request("POST", "queues.test", "/", headers={"x-amz-target": "Queues.Send"})
    operation, _ = provider.route(request)
    assert operation.id == "Send"
    assert provider.route(Request("POST", "queues.test", "/")) is None
