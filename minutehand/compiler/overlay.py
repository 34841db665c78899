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
    """Change the document in place.

    An action that finds nothing is an error: the document has moved on, or the target is misspelt.
    """
    file = str(path)
    text = read_text(path)
    # The lines and limits are those of a user's file, and the values mean what they would in the document.
    _, source, problems = parse_tree(file, text)
    actions = mapping(parse(file, text)).get("actions")
    if not isinstance(actions, list):
        raise BadFiles([Problem(file, 1, "An overlay needs a list of `actions`.")])
    actions = [action for action in actions if action is not None]
    for index, action in enumerate(actions):
        fault = _apply(document, mapping(action))
        if fault:
            problems.append(Problem(file, source.line("actions", index), fault))
    if problems:
        raise BadFiles(problems)


def _apply(document: Doc, action: Doc) -> str | None:
    """Carry out one action, or say what is wrong with it."""
    target = action.get("target")
    remove = action.get("remove") or False
    if not isinstance(target, str) or not (remove or "update" in action):
        return "An action needs a `target`, and `update` or `remove: true`."
    if not isinstance(remove, bool):
        return "`remove` is `true` or `false`."
    try:
        locations = {node.location for node in jsonpath.find(target, document)}
    except jsonpath.JSONPathError as error:
        return f"The target is not a JSONPath: {error}."
    if not locations:
        return f"`{target}` finds nothing in the document."
    # From the end, so that a removal shifts no later place.
    for location in sorted(locations, reverse=True):
        # The root gets a holder too, since `$` may be the target.
        holder: Any = {"$": document}
        *steps, last = ("$", *location)
        for step in steps:
            holder = holder[step]
        if remove:
            del holder[last]
        else:
            holder[last] = _merged(holder[last], action["update"])
    return None


def _merged(old: Any, new: Any) -> Any:
    """`old` with an update merged in. What comes from `new` is copied, since one update may go to many places."""
    if isinstance(old, list):
        additions = new if isinstance(new, list) else [new]
        return old + [_merged(None, member) for member in additions]
    if isinstance(new, list):
        return _merged([], new)
    if not isinstance(new, dict):
        return new
    merged = dict(mapping(old))
    for key, value in new.items():
        merged[key] = _merged(merged.get(key), value)
    return merged
