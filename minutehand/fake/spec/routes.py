"""From a method and a path to an operation. Literal segments beat templates, from left to right."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import unquote

_PARAMETER = re.compile(r"\{([^{}]+)\}")


class _Route[T](NamedTuple):
    method: str
    path: str
    target: T
    greedy: tuple[str, ...]
    """The parameters whose values may hold `/`."""


class _Template(NamedTuple):
    """A segment with parameters.

    These sort by precedence: single segments before greedy ones, then those with more literal text.
    """

    greedy: bool
    minus_literal_length: int
    pattern: str


@dataclass(slots=True)
class _Node[T]:
    """The routes that share their first `depth` segments."""

    depth: int
    unsorted: list[_Route[T]] = field(default_factory=list)
    """A document may have thousands, so they go into branches only when a request comes this way."""
    literals: dict[str, "_Node[T]"] = field(default_factory=dict)
    templates: dict[_Template, "_Node[T]"] = field(default_factory=dict)
    ends: dict[str, tuple[T, list[str]]] = field(default_factory=dict)
    """By method, the target of the route that ends here, and the names of its parameters."""

    def walk(
        self, segments: list[str], values: tuple[str, ...]
    ) -> Iterator[tuple["_Node[T]", tuple[str, ...]]]:
        """Yield each node that the segments lead to, best first, with the parameters' values."""
        if self.unsorted:
            self._sort_into_branches()
        if not segments:
            yield self, values
            return
        if segments[0] in self.literals:
            yield from self.literals[segments[0]].walk(segments[1:], values)
        for template in sorted(self.templates):
            most = len(segments) if template.greedy else 1
            for count in range(1, most + 1):
                match = re.fullmatch(template.pattern, "/".join(segments[:count]), re.DOTALL)
                if match:
                    branch = self.templates[template]
                    yield from branch.walk(segments[count:], values + match.groups())

    def _sort_into_branches(self) -> None:
        for route in self.unsorted:
            segments = _segments(route.path)
            if len(segments) == self.depth:
                self.ends.setdefault(route.method, (route.target, _PARAMETER.findall(route.path)))
            else:
                self._branch_for(segments[self.depth], route.greedy).unsorted.append(route)
        self.unsorted = []

    def _branch_for(self, segment: str, greedy: tuple[str, ...]) -> "_Node[T]":
        template = _template_of(segment, greedy)
        if template:
            if template not in self.templates:
                self.templates[template] = _Node(self.depth + 1)
            return self.templates[template]
        if segment not in self.literals:
            self.literals[segment] = _Node(self.depth + 1)
        return self.literals[segment]


class Routes[T]:
    """Paths such as `/repos/{owner}`, each with a method and a target."""

    def __init__(self) -> None:
        self._root = _Node[T](0)

    def add(self, method: str, path: str, target: T, greedy: tuple[str, ...] = ()) -> None:
        self._root.unsorted.append(_Route(method, path, target, greedy))

    def find(self, method: str, path: str) -> tuple[T, dict[str, str]] | None:
        """Return the best route's target, and the values of its parameters."""
        segments = [unquote(segment) for segment in _segments(path)]
        for node, values in self._root.walk(segments, ()):
            if method in node.ends:
                target, names = node.ends[method]
                return target, dict(zip(names, values, strict=True))
        return None


def _template_of(segment: str, greedy: tuple[str, ...]) -> _Template | None:
    parts = _PARAMETER.split(segment)
    names = parts[1::2]
    if not names:
        return None
    literals = parts[::2]
    return _Template(
        greedy=any(name in greedy for name in names),
        minus_literal_length=-len("".join(literals)),
        pattern="(.+)".join(map(re.escape, literals)),
    )


def _segments(path: str) -> list[str]:
    return path.removeprefix("/").removesuffix("/").split("/")
