"""OpenAPI 3 or Swagger 2, rebuilt from the parts that can be understood."""

import re
from collections.abc import Iterator
from typing import Any

from minutehand.compiler.documents import swagger
from minutehand.compiler.documents.files import Files, mapping, sequence
from minutehand.compiler.documents.schemas import Schemas

METHODS = ("get", "put", "post", "delete", "options", "head", "patch", "trace")
ROUTED_BY = "x-routed-by"
"""Names a header. A call to `/` that carries it is a call to `/VALUE`, as in AWS's JSON protocol."""

_TEMPLATE = re.compile(r"\{([^{}]+)\}")
_BARE_HOST = re.compile(r"(([\w{}-]+\.)+[a-z]{2,}|localhost|[\w.-]+:\d+)(/|$)", re.IGNORECASE)
"""By the letter, a server with no scheme is a relative path. Nobody means `api.example.com/v1` so."""
_TARGET = "/#X-Amz-Target="
_PLACES = {one.lower(): one for one in ("path", "query", "header", "cookie", "body", "formData")}
_NOTES = {"summary": str, "description": str, "tags": list, "deprecated": bool, "security": list}


def rebuild(files: Files) -> dict[str, Any]:
    root = files.root
    builder = _Builder(files)
    paths = builder.paths()
    if not paths:
        raise files.unknown_form()
    info = mapping(root.get("info"))
    schemes = mapping(root.get("components")).get("securitySchemes") or root.get(
        "securityDefinitions"
    )
    document = {
        "openapi": "3.1.0" if re.match(r"3\.[1-9]", str(root.get("openapi"))) else "3.0.3",
        "info": {"title": str(info.get("title") or ""), "version": str(info.get("version") or "")},
        "servers": _servers(root) or swagger.servers(root),
        "security": sequence(root.get("security")),
        "paths": paths,
        "components": {
            "schemas": builder.schemas.components(),
            "securitySchemes": {
                name: swagger.security_scheme(mapping(files.follow(scheme, name)))
                for name, scheme in mapping(schemes).items()
            },
        },
    }
    if builder.targeted:
        header = "X-Amz-Target"
    else:
        header = root.get(ROUTED_BY)
    return document | ({ROUTED_BY: header} if isinstance(header, str) else {})


def _servers(holder: dict[str, Any]) -> list[dict[str, Any]]:
    def filled(server: dict[str, Any]) -> str:
        variables = mapping(server.get("variables"))
        url = _TEMPLATE.sub(
            lambda name: str(mapping(variables.get(name[1])).get("default", name[0])), server["url"]
        )
        if _BARE_HOST.match(url.strip()):
            return f"https://{url.strip()}"
        return url.strip()

    listed = map(mapping, sequence(holder.get("servers")))
    return [{"url": filled(server)} for server in listed if isinstance(server.get("url"), str)]


class _Builder:
    def __init__(self, files: Files) -> None:
        self.files = files
        self.schemas = Schemas(files)
        self.targeted = False
        self._ids: set[str] = set()

    def paths(self) -> dict[str, Any]:
        paths: dict[str, Any] = {}
        routes: set[tuple[str, str]] = set()
        for written, method, item, operation in self._operations():
            self.targeted |= written.startswith(_TARGET)
            path = "/" + re.split(r"[#?]", written.removeprefix(_TARGET))[0].strip().removeprefix(
                "/"
            )
            path = _TEMPLATE.sub(lambda name: f"{{{name[1].strip('+*')}}}", path)
            place = f"{method.upper()} {written}"
            names = _TEMPLATE.findall(path)
            route = (method, _TEMPLATE.sub("{}", path))
            if route in routes:
                self.files.warn(
                    place, "an earlier operation has the same method and path, so it is left out."
                )
            elif len(names) != len(set(names)) or re.search(r"[{}]", _TEMPLATE.sub("", path)):
                self.files.warn(
                    place, "the path repeats a name or leaves a brace open, so it is left out."
                )
            else:
                routes.add(route)
                paths.setdefault(path, {})[method] = self._operation(method, path, item, operation)
        return paths

    def _operations(self) -> Iterator[tuple[str, str, dict[str, Any], dict[str, Any]]]:
        for path, given in mapping(
            self.files.follow(self.files.root.get("paths"), "paths")
        ).items():
            if path.startswith("x-"):
                item = {}
            else:
                item = mapping(self.files.follow(given, path))
            for method, operation in item.items():
                if method.lower() in METHODS and isinstance(
                    operation := self.files.follow(operation, path), dict
                ):
                    yield path, method.lower(), item, operation

    def _operation(
        self, method: str, path: str, item: dict[str, Any], given: dict[str, Any]
    ) -> dict[str, Any]:
        place = f"{method.upper()} {path}"
        root = self.files.root
        named = {
            (one["in"], one["name"]): one
            for holder in (item, given)
            for one in self._placed(holder, place)
        }
        in_path = [
            named.get(("path", name), {"in": "path", "name": name})
            for name in _TEMPLATE.findall(path)
        ]
        others = [
            one
            for one in named.values()
            if one["in"] in ("query", "header", "cookie") and one["name"]
        ]
        operation = {
            key: given[key] for key in given if isinstance(given[key], _NOTES.get(key, ()))
        }
        operation |= {
            key: value
            for key, value in given.items()
            if key.startswith("x-") and "$ref" not in str(value)
        }
        operation |= {
            "operationId": self._id(given.get("operationId"), method, path),
            "parameters": [self._parameter(one, place) for one in (*in_path, *others)],
            "responses": self._responses(
                given, given.get("produces") or root.get("produces"), place
            ),
        }
        body = self._at(given.get("requestBody"), place)
        body = body or swagger.request_body(
            list(named.values()), given.get("consumes") or root.get("consumes")
        )
        if body and (content := self._content(body, f"{place} body")):
            operation["requestBody"] = {
                "required": body.get("required") is True,
                "content": content,
            }
        servers = _servers(given) or _servers(item)
        if servers:
            operation["servers"] = servers
        return operation

    def _placed(self, holder: dict[str, Any], place: str) -> Iterator[dict[str, Any]]:
        """The parameters that say what they are called and where they go."""
        for one in filter(
            None, (self._at(one, place) for one in sequence(holder.get("parameters")))
        ):
            where = _PLACES.get(str(one.get("in")).strip().lower())
            if where and isinstance(one.get("name"), str):
                yield one | {"in": where}
            else:
                self.files.warn(
                    place,
                    "a parameter has no `name`, or an `in` that is no place, so it is left out.",
                )

    def _id(self, given: Any, method: str, path: str) -> str:
        by_route = "_".join([method, *re.findall(r"[A-Za-z0-9]+", _TEMPLATE.sub(r"by \1", path))])
        name = str(given or "").strip() or by_route
        if name in self._ids and given:
            self.files.warn(
                f"{method.upper()} {path}", f"the id `{name}` is taken, so it is named by its path."
            )
            name = by_route
        if name in self._ids:
            name = f"{name}_{len(self._ids)}"
        self._ids.add(name)
        return name

    def _parameter(self, given: dict[str, Any], place: str) -> dict[str, Any]:
        given = swagger.parameter(given)
        kept = {
            "name": str,
            "in": str,
            "description": str,
            "style": str,
            "explode": bool,
            "deprecated": bool,
        }
        parameter = {key: given[key] for key in kept if isinstance(given.get(key), kept[key])}
        parameter["required"] = given.get("in") == "path" or given.get("required") is True
        # One that is written in a media type travels as text.
        schema = self.schemas.tidy(given.get("schema"), f"{place} {given.get('name')}")
        return parameter | {"schema": schema or {"type": "string"}}

    def _responses(self, operation: dict[str, Any], produces: Any, place: str) -> dict[str, Any]:
        responses: dict[str, Any] = {}
        for written, given in self._at(operation.get("responses"), place).items():
            status = written.upper().replace("DEFAULT", "default")
            if not re.fullmatch(r"[1-5](\d\d|XX)|default", status):
                continue
            given = swagger.response(self._at(given, place), produces)
            response: dict[str, Any] = {"description": str(given.get("description") or "")}
            responses[status] = response
            content = self._content(given, f"{place} {status}")
            if content:
                response["content"] = content
            for name, header in mapping(given.get("headers")).items():
                schema = swagger.parameter(self._at(header, place)).get("schema")
                response.setdefault("headers", {})[name] = {
                    "schema": self.schemas.tidy(schema, place)
                }
        return responses or {"200": {"description": ""}}

    def _content(self, holder: dict[str, Any], place: str) -> dict[str, Any]:
        return {
            kind.partition(";")[0].strip().lower(): {
                "schema": self.schemas.tidy(mapping(media).get("schema"), place)
            }
            for kind, media in mapping(holder.get("content")).items()
            if re.match(r"[\w*.+-]+/[\w*.+-]+\s*(;|$)", kind, re.ASCII)
        }

    def _at(self, node: Any, place: str) -> dict[str, Any]:
        return mapping(self.files.follow(node, place))
