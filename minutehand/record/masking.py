"""Hides the values of named headers, parameters and fields, for the record and for comparing requests."""

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Any
from urllib.parse import unquote_plus

from minutehand.model.wire import REDACTED, Request, Response


class Mask:
    """A name counts in any letter case and at any depth. `card.number` is a `number` inside a `card`."""

    def __init__(self, names: Iterable[str]) -> None:
        self._endings = tuple(f".{name.lower().removeprefix('$.')}" for name in names)
        self.hidden: set[str] = set()
        """The values that it has met, which may turn up elsewhere under other names."""

    def __call__[T: (Request, Response)](self, message: T) -> T:
        if not self._endings:
            return message
        text = message.body.decode(errors="surrogateescape")
        is_form = (
            "x-www-form-urlencoded" in message.headers.get("content-type", "")
            and text[:1] not in "{["
        )
        body = (self._form(text) if is_form else self._text(text)).encode(errors="surrogateescape")
        if isinstance(message, Request):
            query = {"query": self._form(message.query)}
        else:
            query = {}
        return replace(message, headers=self._tree(dict(message.headers), ""), body=body, **query)

    def _form(self, text: str) -> str:
        def masked(pair: str) -> str:
            name, _, value = pair.partition("=")
            path = "." + unquote_plus(name).replace("]", "").replace("[", ".").rstrip(".")
            if self._names(path):
                return f"{name}={self._hide(unquote_plus(value))}"
            return pair

        return "&".join(map(masked, text.split("&")))

    def _text(self, text: str) -> str:
        """JSON: whole, a document a line, or in an event stream."""
        start = "data:" if text.startswith("data:") else ""
        try:
            tree = json.loads(text.removeprefix(start))
            masked = self._tree(tree, "")
        except (ValueError, RecursionError):
            if "\n" in text:
                return "\n".join(map(self._text, text.split("\n")))
            return text
        if masked == tree:
            return text
        return start + json.dumps(masked)

    def _tree(self, tree: Any, path: str) -> Any:
        if self._names(path):
            return self._hide(tree)
        if isinstance(tree, dict):
            return {key: self._tree(value, f"{path}.{key}") for key, value in tree.items()}
        if isinstance(tree, list):
            return [self._tree(value, path) for value in tree]
        return tree

    def _names(self, path: str) -> bool:
        return path.lower().endswith(self._endings)

    def _hide(self, value: Any) -> str:
        if isinstance(value, str) and value != REDACTED:
            self.hidden.add(value)
        return REDACTED
