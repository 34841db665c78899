"""One operation of a compiled document, with the manifest's rules that name it. All is worked out on first use."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from minutehand.fake.spec.schemas import Schemas
from minutehand.files.manifest.manifest import Manifest, Rule, among
from minutehand.model.state import Doc


def is_json(media: str) -> bool:
    return "json" in media or media == "*/*"


class Operation:
    def __init__(
        self, method: str, path: str, spec: Doc, schemas: Schemas, manifest: Manifest
    ) -> None:
        self.id: str = spec["operationId"]
        self.method = method.upper()
        self.path = path
        self.spec = spec
        self.schemas = schemas
        self._manifest = manifest
        self._rules: dict[int, list[Any]] = {}

    @property
    def kept(self) -> bool:
        return "responses" in self.spec

    @cached_property
    def write(self) -> bool:
        if self.method in ("GET", "HEAD", "OPTIONS"):
            return among(self.id, self._manifest.writes)
        return not among(self.id, self._manifest.reads)

    @cached_property
    def open(self) -> bool:
        return among(self.id, self._manifest.auth.open)

    def rules[R: Rule](self, listed: Iterable[R]) -> list[R]:
        """Those in one of the manifest's lists that name this operation."""
        if id(listed) not in self._rules:
            self._rules[id(listed)] = [rule for rule in listed if among(self.id, rule.operations)]
        return self._rules[id(listed)]

    @cached_property
    def parameters(self) -> list[Doc]:
        """All but the credential, and the headers that HTTP itself deals with."""
        auth = self._manifest.auth
        headers = {
            name.lower() for name in (*auth.headers, "Accept", "Content-Type", "Authorization")
        }
        return [
            one
            for one in self.spec.get("parameters", ())
            if one["in"] != "cookie"
            and not (one["in"] == "header" and one["name"].lower() in headers)
            and not (one["in"] != "path" and one["name"] in auth.arguments)
        ]

    @cached_property
    def body_schema(self) -> Doc | None:
        """That of a JSON body or, failing that, of a form."""
        content = self.spec.get("requestBody", {}).get("content", {})
        readable = [media for media in content if is_json(media)] or [
            media for media in content if "form" in media
        ]
        if not readable:
            return None
        return content[readable[0]].get("schema", {})

    @cached_property
    def body_fields(self) -> dict[str, Doc]:
        return self.schemas.properties(self.body_schema or {})

    @cached_property
    def parameter_validator(self) -> Any:
        return self.schemas.validator(
            {
                "properties": {one["name"]: one.get("schema", {}) for one in self.parameters},
                "required": list(
                    {one["name"]: 0 for one in self.parameters if one.get("required")}
                ),
            }
        )

    @cached_property
    def body_validator(self) -> Any:
        return self.schemas.validator(self.body_schema or {})

    @cached_property
    def status(self) -> int:
        """That of a plain success."""
        return min(
            (int(code) for code in self.spec["responses"] if code.isdigit() and code[0] in "23"),
            default=200,
        )

    def response(self, status: int | None = None) -> tuple[str, Doc | None]:
        """The media type, and the schema of a JSON body if the document gives one."""
        responses = self.spec.get("responses", {})
        code = str(status or (self.status if responses else 200))
        listed = (
            responses.get(code) or responses.get(f"{code[0]}XX") or responses.get("default") or {}
        )
        for media, content in listed.get("content", {}).items():
            if is_json(media):
                return "application/json" if "*" in media else media, content.get("schema", {})
        return "application/json", None
