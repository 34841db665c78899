"""Hides the values of named headers, parameters and fields, for the record and for comparing requests."""

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Any
from urllib.parse import unquote_plus

from minutehand.model.wire import REDACTED, Request, Response

_EVENT_DATA = "data:"


class Mask:
    """Gives a copy of a request or a response in which the values under some names are hidden.

    A name counts in any letter case and at any depth. `card.number` is a `number` inside a `card`.
    """

    def __init__(self, names: Iterable[str]) -> None:
        self._endings = tuple(f".{name.lower().removeprefix('$.')}" for name in names)
        self.hidden: set[str] = set()
        """The values that it has met, which may turn up elsewhere under other names."""

    def __call__[T: (Request, Response)](self, message: T) -> T:
        if not self._endings:
            return message
        content_type = message.headers.get("content-type", "")
        body = self._mask_body(message.body, content_type)
        headers = self._mask_tree(dict(message.headers), "")
        if isinstance(message, Request):
            query = self._mask_form(message.query)
            return replace(message, headers=headers, body=body, query=query)
        return replace(message, headers=headers, body=body)

    def _mask_body(self, body: bytes, content_type: str) -> bytes:
        text = body.decode(errors="surrogateescape")
        if "x-www-form-urlencoded" in content_type and not text.startswith(("{", "[")):
            masked = self._mask_form(text)
        else:
            masked = self._mask_json(text)
        return masked.encode(errors="surrogateescape")

    def _mask_form(self, text: str) -> str:
        return "&".join(self._mask_pair(pair) for pair in text.split("&"))

    def _mask_pair(self, pair: str) -> str:
        name, _, value = pair.partition("=")
        # A form writes `card.number` as `card[number]`.
        dotted_name = unquote_plus(name).replace("]", "").replace("[", ".").rstrip(".")
        if not self._is_named(f".{dotted_name}"):
            return pair
        return f"{name}={self._hide(unquote_plus(value))}"

    def _mask_json(self, text: str) -> str:
        """Mask JSON that is one document, a document a line, or in an event stream."""
        prefix = _EVENT_DATA if text.startswith(_EVENT_DATA) else ""
        try:
            tree = json.loads(text.removeprefix(prefix))
            masked = self._mask_tree(tree, "")
        except (ValueError, RecursionError):
            if "\n" not in text:
                return text
            return "\n".join(self._mask_json(line) for line in text.split("\n"))
        if masked == tree:
            return text
        return prefix + json.dumps(masked)

    def _mask_tree(self, tree: Any, path: str) -> Any:
        if self._is_named(path):
            return self._hide(tree)
        if isinstance(tree, dict):
            return {key: self._mask_tree(value, f"{path}.{key}") for key, value in tree.items()}
        if isinstance(tree, list):
            return [self._mask_tree(value, path) for value in tree]
        return tree

    def _is_named(self, path: str) -> bool:
        return path.lower().endswith(self._endings)

    def _hide(self, value: Any) -> str:
        if isinstance(value, str) and value != REDACTED:
            self.hidden.add(value)
        return REDACTED
