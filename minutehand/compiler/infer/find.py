"""Which operations belong together as one resource, and what each of them does."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from minutehand.compiler.infer.envelopes import row_field, row_in, rows_field
from minutehand.compiler.infer.lists import only_shapes, paging
from minutehand.compiler.infer.shapes import PARAMETER, Endpoint, Shape
from minutehand.compiler.infer.words import first_of, noun, singular, squashed, words
from minutehand.files.manifest.resources import outline, usual_verbs

_SPOKEN = {
    word: verb
    for verb, spellings in {
        "create": "create add new",
        "read": "get info retrieve describe show details view",
        "list": "list all search",
        "update": "update edit modify patch",
        "delete": "delete remove destroy del",
    }.items()
    for word in spellings.split()
}
VAGUE = ("id", "Id", "ID", "name", "key", "uuid", "slug", "code")
"""Names of parameters that do not say what they name."""
_WRITES = {"create", "upsert"}


@dataclass(eq=False)
class Found:
    words: list[str]
    """The literal segments of its path. The last names the thing."""
    path: str | None = None
    single: bool = False
    key_parameter: str | None = None
    key_shapes: list[Shape] = field(default_factory=list)
    """The key, as each path that runs through this resource declares it."""
    verbs: dict[Endpoint, str] = field(default_factory=dict)
    bindings: dict[Endpoint, dict[str, Any]] = field(default_factory=dict)
    """What an operation's entry says besides its verb."""

    @property
    def thing(self) -> str:
        return noun(self.words[-1])

    @property
    def is_written(self) -> bool:
        return bool(_WRITES & set(self.verbs.values()))

    def doing(self, *verbs: str) -> list[Endpoint]:
        return [endpoint for verb in verbs for endpoint, does in self.verbs.items() if does == verb]

    @cached_property
    def row(self) -> Shape:
        shapes = [
            row_of(one, self.verbs[one], self.thing)
            for one in self.doing("read", "list", "create", "update")
        ]
        shapes += [row_in(one.request, row_field(one.request, self.thing)) for one in self.verbs]
        return next((shape for shape in shapes if shape.fields), shapes[0])


def row_of(endpoint: Endpoint, verb: str, thing: str) -> Shape:
    body = endpoint.response
    return row_in(
        body, (rows_field(body, thing) if verb == "list" else row_field(body, thing)) or ""
    )


def find(endpoints: list[Endpoint]) -> list[Found]:
    return _Finder(endpoints).resources


class _Finder:
    """Each step takes the operations that it is sure of, and leaves the rest to the later and less certain steps."""

    def __init__(self, endpoints: list[Endpoint]) -> None:
        self.free: dict[str, dict[str, Endpoint]] = defaultdict(dict)
        for endpoint in endpoints:
            if endpoint.speaks_json:
                self.free[outline(endpoint.path)].setdefault(endpoint.method, endpoint)
        self.resources: list[Found] = []
        self.by_path: dict[str, Found] = {}
        self.by_thing: dict[str, list[Found]] = defaultdict(list)
        self.spoken: dict[tuple[str, str], Found] = {}
        steps = (
            self._rows,
            self._spoken,
            self._beside,
            self._elsewhere,
            self._collection,
            self._single,
        )
        for step in steps:
            for route, methods in sorted(self.free.items(), key=lambda entry: entry[0].count("/")):
                if methods:
                    step(route, methods)
        for endpoint in endpoints:
            shapes = endpoint.parameters("path")
            for name in PARAMETER.finditer(endpoint.path):
                found = self.by_path.get(outline(endpoint.path[: name.end()]))
                if found and not found.single:
                    found.key_shapes.append(shapes.get(name[1]) or Shape({}, {}))
        self.resources = [
            found for found in self.resources if found.doing("read", "list") or found.is_written
        ]

    def _add(self, found: Found, verbs: dict[Endpoint, str]) -> None:
        if not found.verbs:
            self.resources.append(found)
            self.by_thing[found.thing].append(found)
            if found.path:
                self.by_path[outline(found.path)] = found
        found.verbs |= verbs
        for endpoint in verbs:
            del self.free[outline(endpoint.path)][endpoint.method]

    def _usual(self, found: Found) -> dict[Endpoint, str]:
        usual = usual_verbs(found.path or "", found.single).items()
        verbs = {
            one: verb
            for (method, route), verb in usual
            if (one := self.free.get(route, {}).get(method))
        }
        return {
            endpoint: verb for endpoint, verb in verbs.items() if _can(endpoint, verb, found.thing)
        }

    def _rows(self, route: str, methods: dict[str, Endpoint]) -> None:
        """`/pets/{id}`, with `/pets` above it."""
        path = next(iter(methods.values())).path
        if not route.endswith("/{}") or _spoken_verb(route.removesuffix("/{}"))[0]:
            return
        found = Found(
            _literals(route), path, key_parameter=PARAMETER.findall(path)[route.count("{}") - 1]
        )
        verbs = self._usual(found)
        if route.endswith("/{}/{}"):
            verbs = {
                endpoint: verb
                for endpoint, verb in verbs.items()
                if outline(endpoint.path) == route
            }
        put = methods.get("put")
        post = methods.get("post")
        maker = self.free.get(route[:-3], {}).get("put")
        if maker and maker.request.fields and not (put or post):
            if "create" in verbs.values():
                verbs[maker] = "update"
            else:
                verbs[maker] = "create"
        if "create" not in verbs.values() and (
            maker := post if post and verbs and (post.request.fields or not put) else put
        ):
            verbs[maker] = "upsert"
        elif put and "patch" in methods:
            verbs[put] = "replace"
        elif post and post.request.fields and not put:
            verbs[post] = "update"
        if len(verbs) > 1 or any(
            first_of("id uuid", row_of(one, "read", found.thing).fields) for one in verbs
        ):
            self._add(found, verbs)

    def _spoken(self, route: str, methods: dict[str, Endpoint]) -> None:
        """`/pets/create`, `/pets.list`, `/DeletePet`, `/pets/{id}/delete`."""
        stem = route.removesuffix("/{}")
        verb, rest = _spoken_verb(stem)
        if not verb or not (names := _literals(rest)):
            return
        endpoint = methods.get("post") or next(iter(methods.values()))
        thing = noun(names[-1])
        if (
            verb == "read"
            and thing != squashed(names[-1])
            and rows_field(endpoint.response, thing) is not None
        ):
            if stem == route and not _key_argument(endpoint, thing):
                verb = "list"
        group = (rest.removesuffix("/{}").rpartition("/")[0], thing)
        found = (
            self.by_path.get(rest)
            or self.by_path.get(f"{rest}/{{}}")
            or self.spoken.get(group)
            or Found(names)
        )
        in_path = stem != route or rest.endswith("/{}")
        if in_path:
            key = PARAMETER.findall(endpoint.path)[-1]
        else:
            key = _key_argument(endpoint, thing)
        needs_key = verb not in ("create", "list")
        if not _can(endpoint, verb, thing) or needs_key != (in_path or (needs_key and bool(key))):
            return
        if needs_key and not found.key_parameter:
            found.key_parameter = key
        if needs_key and key != found.key_parameter and not rest.endswith("/{}"):
            found.bindings[endpoint] = {"key": f"${{{key}}}"}
        self.spoken[group] = found
        self._add(found, {endpoint: verb})

    def _beside(self, route: str, methods: dict[str, Endpoint]) -> None:
        """`/pets/{id}/archive`, `/pets/{id}/name`, `/pets/count`."""
        above, last = re.fullmatch(r"(.*?)[/:]?([^/:]*)", route).groups()  # type: ignore[union-attr]
        if (
            last == "count"
            and (found := self.by_path.get(f"{above}/{{}}"))
            and (get := methods.get("get"))
        ):
            if get.response.kind == "integer" or first_of("count total", get.response.fields):
                self._add(found, {get: "count"})
        elif (
            found := self.by_path.get(above) or self.by_path.get(above.removesuffix("/actions"))
        ) and "{" not in last:
            for method, endpoint in list(methods.items()):
                sent = row_in(
                    endpoint.request, row_field(endpoint.request, found.thing)
                ).fields.keys()
                whole = (
                    _same(row_of(endpoint, "read", found.thing), found.row)
                    and endpoint.response.kind != "array"
                )
                if method in ("post", "put", "patch") and (sets := _effect(last, found.row)):
                    found.bindings[endpoint] = {"sets": sets}
                    self._add(found, {endpoint: "update"})
                elif (
                    method in ("put", "patch")
                    and sent
                    and sent <= found.row.fields.keys()
                    and len(methods) == 1
                ):
                    self._add(found, {endpoint: "update"})
                elif (
                    whole
                    and method in ("get", "put", "patch")
                    and first_of(squashed(last), found.row.fields)
                ):
                    self._add(found, {endpoint: "read" if method == "get" else "update"})

    def _elsewhere(self, route: str, methods: dict[str, Endpoint]) -> None:
        """`/owners/{id}/pets`, where a pet is read at `/pets/{id}`."""
        thing = noun(route.rpartition("/")[2])
        usual = ((methods.get("get"), "list"), (methods.get("post"), "create"))
        verbs = {one: verb for one, verb in usual if one and _can(one, verb, thing)}
        # Few are compared, so that the time stays linear.
        if thing and verbs:
            for found in self.by_thing.get(thing, [])[:20]:
                if not found.path or not any(
                    _same(row_of(one, verb, thing), found.row) for one, verb in verbs.items()
                ):
                    continue
                scope = set(PARAMETER.findall(found.path)[:-1])
                own = set(PARAMETER.findall(next(iter(verbs)).path))
                if "create" in verbs.values():
                    sent = methods["post"].request
                    fits = (
                        scope <= own
                        and row_in(sent, row_field(sent, thing)).fields.keys()
                        & found.row.fields.keys()
                    )
                elif own:
                    fits = own <= scope | found.row.fields.keys() - {*VAGUE}
                else:
                    fits = scope and set(_literals(route)) <= set(found.words)
                if fits and not scope & {*VAGUE}:
                    return self._add(found, verbs)
        return None

    def _collection(self, route: str, methods: dict[str, Endpoint]) -> None:
        """`/pets/{id}/notes`, whose rows have no path of their own."""
        last = route.rpartition("/")[2]
        if "{" in last or f"{route}/{{}}" in self.by_path or not words(last):
            return
        found = Found(
            _literals(route),
            re.sub(r"/$|\.json$", "", next(iter(methods.values())).path) + "/{row}",
        )
        verbs = self._usual(found)
        shown = [row_of(endpoint, verb, found.thing) for endpoint, verb in verbs.items()]
        has_id = any(first_of(f"id uuid gid sid {found.thing}id", row.fields) for row in shown)
        is_plural = singular(words(last)[-1]) != words(last)[-1]
        is_pair = len(verbs) == 2 and (is_plural or any(row.fields for row in shown))
        is_listed = (
            [*verbs.values()] == ["list"] and shown[0].fields and _asks_nothing(methods["get"])
        )
        if is_pair or (is_plural and (has_id or is_listed)):
            self._add(found, verbs)

    def _single(self, route: str, methods: dict[str, Endpoint]) -> None:
        """`/pets/{id}/settings`, which is read and written whole, or `/me`, which only a scenario can write."""
        found = Found(_literals(route), next(iter(methods.values())).path, single=True)
        verbs = self._usual(found)
        if "read" not in verbs.values():
            return
        row = row_of(methods["get"], "read", found.thing)
        post = methods.get("post")
        if post and post.request.fields.keys() & row.fields.keys():
            verbs[post] = "upsert"
        is_written = "upsert" in verbs.values() and all(
            one.request.kind in ("object", None) for one in verbs
        )
        is_shown = (
            len(methods) == 1 and methods["get"].response.fields and _asks_nothing(methods["get"])
        )
        if is_written or is_shown:
            self._add(found, verbs)


def _asks_nothing(endpoint: Endpoint) -> bool:
    """Whether its answer is a stored thing, and not worked out from its arguments."""
    return all(map(only_shapes, endpoint.arguments.keys() - {*paging(endpoint).values()}))


def _can(endpoint: Endpoint, verb: str, thing: str) -> bool:
    """Whether the operation's bodies have the form that this verb deals in."""
    sent = endpoint.request
    body = endpoint.response
    if verb == "list":
        needed = (
            one["name"]
            for one in endpoint.spec["parameters"]
            if one.get("required") and one["in"] == "query"
        )
        is_search = first_of(
            "q query search term keyword keywords", [*needed, *sent.schema["required"]]
        )
        return not is_search and (rows_field(body, thing) is not None or body.kind is None)
    if verb == "read":
        return not body.is_scalar and not body.items.is_scalar
    takes_other = "requestBody" in endpoint.spec and not any(
        re.search(r"json|form|\*/\*", kind) for kind in endpoint.spec["requestBody"]["content"]
    )
    return verb == "delete" or (sent.kind in ("object", None) and not takes_other)


def _same(one: Shape, other: Shape) -> bool:
    shared = one.fields.keys() & other.fields.keys()
    return len(shared) >= 2 and len(shared) >= 0.7 * max(len(one.fields), len(other.fields))


def _literals(route: str) -> list[str]:
    return [part for part in route.split("/") if "{" not in part and words(part)] or ["items"]


def _spoken_verb(route: str) -> tuple[str | None, str]:
    """The verb in a path's last segment, and the path without it."""
    above, _, last = route.rpartition("/")
    *prefix, name = last.split(".")
    said = words(name)
    if "{" in last or not said or not (verb := _SPOKEN.get(said[0])):
        return None, route
    rest = "_".join(said[1:]) or ".".join(prefix)
    return verb, f"{above}/{rest}" if rest else above


def _key_argument(endpoint: Endpoint, thing: str) -> str | None:
    scalars = [
        name for name, shape in endpoint.arguments.items() if shape.kind in ("string", "integer")
    ]
    return first_of(f"{thing}id id uuid {thing} {thing}name {thing}key", scalars)


def _effect(action: str, row: Shape) -> dict[str, Any]:
    """What an action sets, where a field or a state is named after it: `archive`, `unlock`, `cancel`."""
    said = squashed(action)
    for word, value in ((said, True), (said.removeprefix("un"), False)):
        done = {f"{word.removesuffix('e')}ed", f"{word}{word[-1:]}ed"}
        for name, shape in row.fields.items():
            if shape.kind == "boolean" and squashed(name).removeprefix("is") in done:
                return {name: value}
            if value and (
                state := next((one for one in shape.choices if squashed(str(one)) in done), None)
            ):
                return {name: state}
    return {}
