"""Our corrections to a vendor's document, as an OpenAPI Overlay."""

from pathlib import Path
from typing import Any

import jsonpath_rfc9535 as jsonpath

from minutehand.compiler.documents.files import mapping
from minutehand.compiler.documents.syntax import parse
from minutehand.files.yaml import parse_tree, read_text
from minutehand.model.errors import BadFiles, Problem
from minutehand.model.state import Doc


def apply_overlay(document: Doc, path: Path) -> None:
    """An action that finds nothing is an error: the document has moved on, or the target is misspelt."""
    file = str(path)
    text = read_text(path)
    # The lines and limits are those of a user's file, and the values mean what they would in the document.
    _, source, problems = parse_tree(file, text)
    actions = mapping(parse(file, text)).get("actions")
    if not isinstance(actions, list):
        raise BadFiles([Problem(file, 1, "An overlay needs a list of `actions`.")])
    for place, action in enumerate(one for one in actions if one is not None):
        fault = _apply(document, mapping(action))
        if fault:
            problems.append(Problem(file, source.line("actions", place), fault))
    if problems:
        raise BadFiles(problems)


def _apply(document: Doc, action: Doc) -> str | None:
    if not isinstance(action.get("target"), str) or not (
        action.get("remove") or "update" in action
    ):
        return "An action needs a `target`, and `update` or `remove: true`."
    if not isinstance(action.get("remove") or False, bool):
        return "`remove` is `true` or `false`."
    try:
        places = [node.location for node in jsonpath.find(action["target"], document)]
    except jsonpath.JSONPathError as error:
        return f"The target is not a JSONPath: {error}."
    if not places:
        return f"`{action['target']}` finds nothing in the document."
    # From the end, so that a removal shifts no later place.
    for place in sorted(set(places), reverse=True):
        holder: Any = {None: document}
        *steps, last = None, *place
        for step in steps:
            holder = holder[step]
        if action.get("remove"):
            del holder[last]
        else:
            holder[last] = _merged(holder[last], action["update"])
    return None


def _merged(old: Any, new: Any) -> Any:
    """What comes from `new` is copied, since one update may go to many places."""
    if isinstance(old, list):
        return old + [_merged(None, member) for member in (new if isinstance(new, list) else [new])]
    if isinstance(new, list):
        return _merged([], new)
    if not isinstance(new, dict):
        return new
    return mapping(old) | {key: _merged(mapping(old).get(key), value) for key, value in new.items()}
