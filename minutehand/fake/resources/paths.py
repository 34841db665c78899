"""A path's parameters, under the names that a resource gives them."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from minutehand.fake.spec.refusal import NotModelled
from minutehand.files.manifest.resources import Resource, outline

_PARAMETER = re.compile(r"\{([^{}]+)\}")


@cache
def renaming(path: str, like: str | None) -> dict[str, str]:
    """For each of a path's parameters, its name in `like` for as far as the two run alike, and else its own."""
    names = {name: name for name in _PARAMETER.findall(path)}
    for ours, theirs in zip(path.split("/"), (like or "").split("/"), strict=False):
        if outline(ours).partition(":")[0] != outline(theirs):
            break
        for old, new in zip(_PARAMETER.findall(ours), _PARAMETER.findall(theirs), strict=False):
            names = {name: now for name, now in names.items() if now != new} | {old: new}
    return names


def carried(within: Mapping[str, str], path: str | None, to: str | None) -> dict[str, str]:
    """The values of one resource's parameters, under the names that another gives them."""
    names = renaming(path or "", to)
    return dict(within) | {new: within[old] for old, new in names.items() if old in within}


def sole(value: Any) -> Any:
    """Some services let a path name a list of rows."""
    if isinstance(value, list) and len(value) != 1:
        raise NotModelled("A path that names several rows at once is not modelled.")
    if isinstance(value, list):
        return value[0]
    return value


def key_parameter(resource: Resource) -> str:
    if resource.single:
        in_path = ()
    else:
        in_path = _parameters(resource.path)
    if in_path:
        return in_path[-1]
    return resource.key.parameter or resource.key.field


def scope(resource: Resource) -> tuple[str, ...]:
    """The parameters that, with the key, tell one row from another."""
    return _parameters(resource.path)[: None if resource.single else -1]


@cache
def _parameters(path: str | None) -> tuple[str, ...]:
    return tuple(_PARAMETER.findall(re.sub(r"(?<=[^/])\.\{[^{}]+\}$", "", path or "")))
