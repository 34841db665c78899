"""The manifest's `resources`, as guessed from a document."""

import re
from collections import Counter
from typing import Any

from minutehand.compiler.infer import lists, rows
from minutehand.compiler.infer.envelopes import row_field, rows_field, template
from minutehand.compiler.infer.find import find
from minutehand.compiler.infer.found import VAGUE, Found, Verbs
from minutehand.compiler.infer.shapes import Endpoint
from minutehand.compiler.infer.words import commonest, first_of, singular, words
from minutehand.files.manifest.resources import outline, usual_verbs

type Guess = dict[str, Any]
"""Some keys of a manifest, with their values."""

_SHAREABLE = ("request", "item", "list", "paging", "filters", "order", "ignore")
"""The settings that a resource and each of its operations can have."""
_NO_ENVELOPE = {"request": "$body", "item": "$item", "list": "$items"}
"""The settings that go under `envelope`, each with its value for a bare body."""
_VAGUE_PARAMETER = re.compile(rf"([\w-]+)/\{{({'|'.join(VAGUE)})\}}")


def guess_resources(endpoints: list[Endpoint]) -> dict[str, Guess]:
    resources = find(endpoints)
    names = _names(resources)
    parents = _possible_parents(names)
    by_route = {(endpoint.method, outline(endpoint.path)): endpoint for endpoint in endpoints}
    guesses = {}
    for found in resources:
        guess = _describe(found, _parent(found, parents))
        settings = {}
        entries = {}
        for endpoint, verb in found.verbs.items():
            settings[endpoint] = _settings(endpoint, found, guess["stamps"])
            entries[endpoint] = {"does": verb, **found.bindings.get(endpoint, {})}
        guess.update(_share(settings, entries))
        guess["operations"] = _operations(entries, _implied_verbs(found, by_route))
        guesses[names[found]] = {key: value for key, value in guess.items() if value}
    return guesses


def _names(resources: list[Found]) -> dict[Found, str]:
    """Each resource's last word, with as many before it as tell it from those nearer the root."""
    names: dict[Found, str] = {}
    taken: set[str] = set()
    for found in resources:
        segments = ["_".join(words(segment)) for segment in found.words]
        for count in range(1, len(segments) + 1):
            name = "_".join(segments[-count:])
            if name not in taken:
                break
        else:
            name = f"{segments[-1]}_{len(names)}"
        names[found] = name
        taken.add(name)
    return names


def _possible_parents(names: dict[Found, str]) -> dict[str, str]:
    """The names of the resources whose rows are created, by their routes and by the endings of their paths."""
    paths = {found: found.path for found in names if found.path and not found.single}
    by_route = {}
    for found, path in paths.items():
        if found.doing("create"):
            by_route[outline(path)] = names[found]
    # Such as `/users/me/lists/{list}` for `/lists/{list}/tasks`, where no other resource's path ends so.
    endings = Counter(_ending(path) for path in paths.values())
    by_ending = {}
    for found, path in paths.items():
        if outline(path) in by_route and path.count("{") == 1 and endings[_ending(path)] == 1:
            by_ending[_ending(path)] = names[found]
    return by_route | by_ending


def _parent(found: Found, parents: dict[str, str]) -> str | None:
    path = found.path or ""
    route = outline(path).rpartition("/")[0]
    while route:
        if route in parents:
            return parents[route]
        route = route.rpartition("/")[0]
    up_to_first_parameter = re.match(r"[^{]*\{([^{}]+)\}(?=/)", path)
    if up_to_first_parameter and up_to_first_parameter[1] not in VAGUE:
        return parents.get(_ending(up_to_first_parameter[0]))
    return None


def _ending(path: str) -> str:
    """A path's last two segments."""
    return "/".join(path.split("/")[-2:])


def _with_clear_names(path: str, single: bool) -> str:
    """`/projects/{project_id}/tasks/{task}` for `/projects/{id}/tasks/{task}`, so that a record can hold both ids."""

    def clarified(match: re.Match[str]) -> str:
        collection, vague_name = match.groups()
        thing = singular("_".join(words(collection)))
        parameter = f"{{{thing}_{vague_name}}}"
        if parameter in path:
            return match[0]
        return f"{collection}/{parameter}"

    if single:
        return _VAGUE_PARAMETER.sub(clarified, path)
    above, last = path.rstrip("/").rsplit("/", 1)
    return f"{_VAGUE_PARAMETER.sub(clarified, above)}/{last}"


def _describe(found: Found, parent: str | None) -> Guess:
    """What is said of the resource itself."""
    is_changed = found.doing("create", "upsert", "update", "replace", "delete")
    return {
        "path": _with_clear_names(found.path, found.single) if found.path else None,
        "single": found.single,
        "seeded": not found.is_written,
        "parent": parent,
        "key": None if found.single else rows.key(found),
        "stamps": rows.stamps(found.row),
        "defaults": rows.defaults(found),
        "act": rows.meaning(found.row) if is_changed else None,
    }


def _settings(endpoint: Endpoint, found: Found, stamps: Guess) -> Guess:
    """One operation's envelopes and, for a list, its paging and filters. An envelope is None for a bare body."""
    verb = found.verbs[endpoint]
    if verb in ("list", "count"):
        envelope = _list_envelope(endpoint, verb, found.thing)
        paging = lists.paging(endpoint)
        paging_arguments = {paging.get("at"), paging.get("size")}
        return {
            "list": None if envelope == "$items" else envelope,
            "paging": paging,
            **lists.choosing(endpoint, found.row, stamps, paging_arguments),
        }
    envelope = _item_envelope(endpoint, found)
    settings = {"item": None if envelope == "$item" else envelope}
    if verb not in ("read", "delete") and endpoint.request.fields:
        settings["request"] = _request_envelope(endpoint, found)
    return settings


def _list_envelope(endpoint: Endpoint, verb: str, thing: str) -> Any:
    body = endpoint.response
    if verb == "count":
        name = first_of("count total", body.fields)
        return {name: "$total"} if name else "$total"
    field = rows_field(body, thing) or ""
    content = "$keys" if body.at(field).items.is_scalar else "$items"
    return template(body, field, content, paged=True)


def _item_envelope(endpoint: Endpoint, found: Found) -> Any:
    body = endpoint.response
    if body.kind == "boolean":
        return True
    if body.is_scalar:
        return "$key"
    row_fields = found.row.fields
    field = row_field(body, found.thing)
    is_part_of_row = field in row_fields and len(row_fields) > 1
    if is_part_of_row and body.at(field).kind != "array":
        field = ""
    if body.fields and not field and body.fields.keys().isdisjoint(row_fields):
        # The answer is a receipt, and not the row.
        receipt = template(body, "", None)
        key_field = first_of(f"id {found.thing}id", body.fields)
        if key_field:
            receipt[key_field] = "$key"
        if receipt:
            return receipt
    content = ["$item"] if body.at(field).kind == "array" else "$item"
    return template(body, field, content)


def _request_envelope(endpoint: Endpoint, found: Found) -> str | None:
    """The field of the request that holds the row."""
    field = row_field(endpoint.request, found.thing)
    if field and field not in found.row.fields and endpoint.request.at(field).kind == "object":
        return field
    return None


def _share(settings: dict[Endpoint, Guess], entries: dict[Endpoint, Guess]) -> Guess:
    """The settings that most of a resource's operations have in common. The exceptions are written into `entries`."""
    shared: Guess = {"envelope": {}}
    for name in _SHAREABLE:
        values = {
            endpoint: settings[endpoint][name]
            for endpoint in settings
            if name in settings[endpoint]
        }
        if not values:
            continue
        common = commonest(list(values.values()))
        if common:
            _set(shared, name, common)
        for endpoint, value in values.items():
            if value != common:
                _set(entries[endpoint], name, value)
    return shared


def _set(guess: Guess, name: str, value: Any) -> None:
    if name not in _NO_ENVELOPE:
        guess[name] = value
        return
    envelope = guess.setdefault("envelope", {})
    envelope[name] = _NO_ENVELOPE[name] if value is None else value


def _implied_verbs(found: Found, by_route: dict[tuple[str, str], Endpoint]) -> Verbs:
    """What the resource's `path` alone would make of the operations on it."""
    if not found.path:
        return {}
    usual = usual_verbs(found.path, found.single)
    return {by_route[route]: verb for route, verb in usual.items() if route in by_route}


def _operations(entries: dict[Endpoint, Guess], implied: Verbs) -> Guess:
    """The resource's `operations`: only those that its `path` does not imply, or implies wrongly."""
    operations: Guess = {}
    for endpoint, entry in entries.items():
        if len(entry) > 1:
            operations[endpoint.id] = entry
        elif entry["does"] != implied.get(endpoint):
            operations[endpoint.id] = entry["does"]
    for endpoint in implied:
        if endpoint not in entries:
            operations[endpoint.id] = "nothing"
    return operations
