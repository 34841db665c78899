"""What earlier answers held, put into later requests, so that they name things which exist."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from minutehand.compiler.infer.words import noun, singular, squashed, words
from minutehand.contract.drafts import Draft
from minutehand.contract.judge import succeeded
from minutehand.fake import Fake
from minutehand.fake.resources import paths
from minutehand.fake.resources.rows import OWN
from minutehand.fake.resources.verbs import Generic
from minutehand.fake.spec.templates import text
from minutehand.files.manifest.resources import outline
from minutehand.model.outcome import Outcome
from minutehand.model.state import Doc

_NAMING = {"id", "gid", "uuid", "sid", "key", "ts", "number", "login", "sha", "arn", "url", "email"}
_LOOSELY_NAMING = _NAMING - {"url"} | {"name", "ref", "path", "handle", "token", "address", "mail"}
_WRAPPERS = ("data", "items", "value", "values")


class Links:
    """A path's parameter is linked by the path that leads up to it. Any other value is linked by its name."""

    def __init__(self, fake: Fake) -> None:
        self._fake = fake
        self._by_route: dict[str, str] = {}
        self._by_name: Doc = {}
        self._seen: dict[Any, tuple[set[str], set[str]]] = {}
        """Each value that could name something, with the words that stood by it and those of the paths that gave it."""

    def generic(self, operation: str) -> Generic | None:
        handler = self._fake.provider.defaults.get(("operation", operation))
        if not isinstance(handler, Generic):
            return None
        return handler

    def rows(self, resource: str) -> list[Doc]:
        """Oldest first, which the state no longer is once a deletion has been undone."""
        stored = self._fake.state.space(f"{self._fake.provider.space}/{resource}").values()
        return sorted((row for row in stored if OWN in row), key=lambda row: row[OWN]["n"])

    def learn(self, draft: Draft, outcome: Outcome) -> None:
        if outcome.response and succeeded(outcome):
            body = parsed(outcome.response.body)
        else:
            body = None
        for route, name in _routes(draft.operation.path):
            self._by_route.setdefault(route, draft.in_path[name])
        literals = [
            part for part in re.split(r"[/.:]", draft.operation.path) if part and "{" not in part
        ]
        for name, value in _names(body, noun(literals[-1]) if literals else ""):
            self._by_name.setdefault(name, value)
        for name, value in _scalars(body, literals[-1] if literals else ""):
            self.notice(value, name, draft.operation.path)

    def notice(self, value: str | int, name: str, path: str = "") -> None:
        # Google names a thing by its whole path.
        for spelling in (value, value.rpartition("/")[2]) if isinstance(value, str) else (value,):
            near, along = self._seen.setdefault(spelling, (set(), set()))
            near |= _nouns(name)
            along |= _nouns(path)

    def learn_rows(self) -> None:
        for name, resource in self._fake.provider.manifest.resources.items():
            for row in self.rows(name)[: not resource.single]:
                values = row[OWN]["within"] | {paths.key_parameter(resource): row[OWN]["key"]}
                routes = {
                    route: text(values[part])
                    for route, part in _routes(resource.path or "")
                    if part in values
                }
                self._by_route = routes | self._by_route | dict(list(routes.items())[-1:])
                self._by_name |= {
                    noun(name) + ending: row[OWN]["key"] for ending in ("", "id", "gid")
                }

    def linked(self, draft: Draft) -> Draft:
        in_path = {name: text(self.named(value, name)) for name, value in draft.in_path.items()}
        in_path |= {
            name: self._by_route[route]
            for route, name in _routes(draft.operation.path)
            if route in self._by_route
        }
        draft = replace(
            draft,
            in_path=in_path,
            query=self.named(draft.query, ""),
            body=self.named(draft.body, ""),
        )
        generic = self.generic(draft.operation.id)
        if generic and generic.binding.does != "create":
            rows = self.rows(generic.resource)
        else:
            rows = []
        if rows:
            return self.aimed(draft, rows[0][OWN]["within"], rows[0][OWN]["key"])
        return draft

    def doubtful(self, path: str) -> set[str]:
        """Its last parameter, and those for which no value has worked."""
        routes = list(_routes(path))
        return {
            name for route, name in routes if route not in self._by_route or route == routes[-1][0]
        }

    def like(self, name: str, path: str) -> list[Any]:
        """The values seen so far, with those first that stood by such a name, then at such a path, then lately."""
        near = _nouns(name)
        along = _nouns(path)
        ranks = {
            value: (-len(near & seen[0]), -len(along & seen[1]))
            for value, seen in reversed(self._seen.items())
        }
        return sorted(ranks, key=ranks.__getitem__)

    def aimed(self, draft: Draft, within: Doc, key: Any) -> Draft:
        """At one row of the resource that the operation belongs to."""
        generic = self.generic(draft.operation.id)
        assert generic
        resource = self._fake.provider.manifest.resources[generic.resource]
        keyed = not resource.single and generic.binding.does not in ("list", "count")
        argument = str(generic.binding.key or paths.key_parameter(resource)).strip("${}")
        values = within | ({argument: key} if keyed else {})
        names = paths.renaming(draft.operation.path, resource.path)
        draft = replace(
            draft,
            in_path=draft.in_path
            | {old: values[new] for old, new in names.items() if new in values},
        )
        if not keyed or argument in names.values():
            return draft
        if argument in draft.operation.body_fields and isinstance(draft.body, dict):
            return replace(draft, body=draft.body | {argument: key})
        return replace(draft, query=draft.query | {argument: key})

    def named(self, value: Any, name: str) -> Any:
        if isinstance(value, dict):
            return {key: self.named(member, key) for key, member in value.items()}
        if isinstance(value, list):
            return [self.named(member, name) for member in value]
        said = words(name)
        spellings = (
            noun(name),
            f"{noun(name)}id",
            *(["ts"] if said[-1:] in (["ts"], ["timestamp"]) else ()),
        )
        known = next((self._by_name[one] for one in spellings if one in self._by_name), value)
        if isinstance(value, str):
            return text(known)
        if type(known) is type(value):
            return known
        return value


def parsed(body: bytes) -> Any:
    try:
        return json.loads(body)
    except ValueError:
        return None


def _routes(path: str) -> Iterator[tuple[str, str]]:
    return (
        (outline(path[: found.end()]), found[1]) for found in re.finditer(r"\{([^{}]+)\}", path)
    )


@cache
def _nouns(name: str) -> frozenset[str]:
    return frozenset(map(singular, words(name)))


def _scalars(value: Any, holder: str, name: str = "id") -> Iterator[tuple[str, str | int]]:
    """Those that could name something, each under its holder's name and its own."""
    if isinstance(value, dict):
        for key, member in value.items():
            yield from _scalars(member, holder if name in ("id", *_WRAPPERS) else name, key)
    elif isinstance(value, list):
        for member in value[:5]:
            yield from _scalars(member, holder, name)
    elif type(value) in (str, int) and value and {*words(name)[-1:]} & _LOOSELY_NAMING:
        yield f"{holder} {name}", value


def _names(value: Any, holder: str) -> Iterator[tuple[str, Any]]:
    """`{"channel": {"id": "C1"}}` offers C1 as `id`, `channel` and `channelid`."""
    if isinstance(value, list):
        for member in value[:1]:
            yield from _names(member, holder)
    if isinstance(value, dict):
        for name, member in value.items():
            if isinstance(member, dict | list):
                yield from _names(member, holder if name in _WRAPPERS else noun(name))
            elif member and (words(name) or [""])[-1] in _NAMING and not isinstance(member, bool):
                yield from (
                    (spelling, member) for spelling in (squashed(name), holder + squashed(name))
                )
                if name in ("id", "gid"):
                    yield holder, member
