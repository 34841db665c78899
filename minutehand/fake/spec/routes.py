"""From a method and a path to an operation. Literal segments beat templates, from left to right."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import unquote

_NAME = re.compile(r"\{([^{}]+)\}")

type _Route[T] = tuple[str, str, T, tuple[str, ...]]


@dataclass(slots=True)
class _Node[T]:
    depth: int
    waiting: list[_Route[T]] = field(default_factory=list)
    """Routes are sorted into branches only when a request comes this way, since a document may have thousands."""
    literals: dict[str, "_Node[T]"] = field(default_factory=dict)
    templates: dict[tuple[bool, int, str], "_Node[T]"] = field(default_factory=dict)
    """Each key sorts by precedence: single segments before greedy ones, then those with more literal text."""
    ends: dict[str, tuple[T, list[str]]] = field(default_factory=dict)

    def walk(
        self, rest: list[str], values: tuple[str, ...]
    ) -> Iterator[tuple["_Node[T]", tuple[str, ...]]]:
        if self.waiting:
            self._branch()
        if not rest:
            yield self, values
            return
        if rest[0] in self.literals:
            yield from self.literals[rest[0]].walk(rest[1:], values)
        for key in sorted(self.templates):
            greedy, _, pattern = key
            for count in range(1, len(rest) + 1 if greedy else 2):
                found = re.fullmatch(pattern, "/".join(rest[:count]), re.DOTALL)
                if found:
                    yield from self.templates[key].walk(rest[count:], values + found.groups())

    def _branch(self) -> None:
        for route in self.waiting:
            method, path, target, greedy = route
            segments = _segments(path)
            if len(segments) == self.depth:
                self.ends.setdefault(method, (target, _NAME.findall(path)))
                continue
            parts = _NAME.split(segments[self.depth])
            names = parts[1::2]
            if names:
                texts = parts[::2]
                key = (
                    bool({*names} & {*greedy}),
                    -len("".join(texts)),
                    "(.+)".join(map(re.escape, texts)),
                )
                node = self.templates.get(key) or self.templates.setdefault(
                    key, _Node(self.depth + 1)
                )
            else:
                node = self.literals.get(parts[0]) or self.literals.setdefault(
                    parts[0], _Node(self.depth + 1)
                )
            node.waiting.append(route)
        self.waiting = []


class Routes[T]:
    def __init__(self) -> None:
        self._root = _Node[T](0)

    def add(self, method: str, path: str, target: T, greedy: tuple[str, ...] = ()) -> None:
        self._root.waiting.append((method, path, target, greedy))

    def find(self, method: str, path: str) -> tuple[T, dict[str, str]] | None:
        for node, values in self._root.walk([unquote(segment) for segment in _segments(path)], ()):
            if method in node.ends:
                target, names = node.ends[method]
                return target, dict(zip(names, values, strict=True))
        return None


def _segments(path: str) -> list[str]:
    return path.removeprefix("/").removesuffix("/").split("/")
