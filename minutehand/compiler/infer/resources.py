"""The manifest's `resources`, as guessed from a document."""

import re
from collections import Counter
from typing import Any

from minutehand.compiler.infer import lists, rows
from minutehand.compiler.infer.envelopes import row_field, rows_field, template
from minutehand.compiler.infer.find import VAGUE, Found, find
from minutehand.compiler.infer.shapes import Endpoint
from minutehand.compiler.infer.words import first_of, singular, words
from minutehand.files.manifest.resources import outline, usual_verbs

type Guess = dict[str, Any]


def guess_resources(endpoints: list[Endpoint]) -> dict[str, Guess]:
    found = find(endpoints)
    names = _names(found)
    by_route = {(endpoint.method, outline(endpoint.path)): endpoint for endpoint in endpoints}
    parents = {
        outline(one.path): names[one]
        for one in found
        if one.path and not one.single and one.doing("create")
    }
    # Such as `/users/me/lists/{list}` for `/lists/{list}/tasks`, where no other resource's path ends so.
    endings = Counter(_ending(one.path) for one in found if one.path and not one.single)
    parents |= {
        _ending(one.path): names[one]
        for one in found
        if one.path
        and parents.get(outline(one.path))
        and one.path.count("{") == endings[_ending(one.path)] == 1
    }
    owners = {endpoint: one for one in found for endpoint in one.verbs}
    guesses: dict[str, Guess] = {}
    for one in found:
        if one.path:
            usual = usual_verbs(one.path, one.single)
        else:
            usual = {}
        implied = {by_route[route]: verb for route, verb in usual.items() if route in by_route}
        guess = _describe(one, _parent(one, parents))
        entries = {
            endpoint: {"does": verb} | one.bindings.get(endpoint, {})
            for endpoint, verb in one.verbs.items()
        }
        guess |= _share(
            {endpoint: _manner(endpoint, one, guess) for endpoint in one.verbs}, entries
        )
        entries |= {
            endpoint: {"does": "nothing"} for endpoint in implied if owners.get(endpoint) is not one
        }
        guess["operations"] = {
            endpoint.id: entry if len(entry) > 1 else entry["does"]
            for endpoint, entry in entries.items()
            if entry != {"does": implied.get(endpoint)}
        }
        guesses[names[one]] = {key: value for key, value in guess.items() if value}
    return guesses


def _names(found: list[Found]) -> dict[Found, str]:
    """Each resource's last word, with as many before it as tell it from those nearer the root."""
    names: dict[Found, str] = {}
    taken: set[str] = set()
    for one in found:
        spelt = ["_".join(words(part)) for part in one.words]
        choices = ("_".join(spelt[start:]) for start in reversed(range(len(spelt))))
        names[one] = next(
            (name for name in choices if name not in taken), f"{spelt[-1]}_{len(names)}"
        )
        taken.add(names[one])
    return names


def _parent(found: Found, parents: dict[str, str]) -> str | None:
    route = outline(found.path or "")
    while route := route.rpartition("/")[0]:
        if route in parents:
            return parents[route]
    first = re.match(r"[^{]*\{[^{}]+\}(?=/)", found.path or "")
    if first and not first[0].endswith(tuple(f"{{{one}}}" for one in VAGUE)):
        return parents.get(_ending(first[0]))
    return None


def _ending(path: str) -> str:
    return "/".join(path.split("/")[-2:])


def _telling(path: str, single: bool) -> str:
    """`/projects/{project_id}/tasks/{task}` for `/projects/{id}/tasks/{task}`, so that a record can hold both ids."""
    if single:
        above = path
        last = ""
    else:
        above, last = path.rstrip("/").rsplit("/", 1)

    def named(found: re.Match[str]) -> str:
        name = f"{singular('_'.join(words(found[1])))}_{found[2]}"
        if f"{{{name}}}" in path:
            return found[0]
        return f"{found[1]}/{{{name}}}"

    return re.sub(rf"([\w-]+)/\{{({'|'.join(VAGUE)})\}}", named, above) + (last and f"/{last}")


def _describe(found: Found, parent: str | None) -> Guess:
    return {
        "path": found.path and _telling(found.path, found.single),
        "single": found.single,
        "seeded": not found.is_written,
        "parent": parent,
        "key": None if found.single else rows.key(found),
        "stamps": rows.stamps(found.row),
        "defaults": rows.defaults(found),
        "act": rows.meaning(found.row)
        if found.doing("create", "upsert", "update", "replace", "delete")
        else None,
    }


def _manner(endpoint: Endpoint, found: Found, guess: Guess) -> Guess:
    verb = found.verbs[endpoint]
    body = endpoint.response
    thing = found.thing
    if verb in ("list", "count"):
        paging = lists.paging(endpoint)
        if verb == "count":
            name = first_of("count total", body.fields)
            shape = {name: "$total"} if name else "$total"
        else:
            field = rows_field(body, thing) or ""
            shape = template(
                body, field, "$keys" if body.at(field).items.is_scalar else "$items", paged=True
            )
        chosen = lists.choosing(
            endpoint, found.row, guess["stamps"], {paging.get("at"), paging.get("size")}
        )
        return {"list": None if shape == "$items" else shape, "paging": paging, **chosen}
    field = row_field(body, thing)
    if (
        field
        and body.at(field).kind != "array"
        and field in found.row.fields
        and len(found.row.fields) > 1
    ):
        field = ""
    shape = template(body, field, ["$item"] if body.at(field).kind == "array" else "$item")
    if body.is_scalar:
        shape = True if body.kind == "boolean" else "$key"
    elif body.fields and not field and not body.fields.keys() & found.row.fields.keys():
        named = first_of(f"id {thing}id", body.fields)
        shape = template(body, "", None) | ({named: "$key"} if named else {}) or shape
    manner = {"item": None if shape == "$item" else shape}
    if verb in ("read", "delete") or not endpoint.request.fields:
        return manner
    sent = row_field(endpoint.request, thing)
    wrapped = sent and sent not in found.row.fields and endpoint.request.at(sent).kind == "object"
    return manner | {"request": sent if wrapped else None}


def _share(manners: dict[Endpoint, Guess], entries: dict[Endpoint, Guess]) -> Guess:
    """Say once, for the resource, what most of its operations have in common. The others get their own say."""
    shared: Guess = {"envelope": {}}
    for part in ("request", "item", "list", "paging", "filters", "order", "ignore"):
        values = {endpoint: manner[part] for endpoint, manner in manners.items() if part in manner}
        if not values:
            continue
        commonest = Counter(map(repr, values.values())).most_common(1)[0][0]
        common = next(value for value in values.values() if repr(value) == commonest)
        bare = {"request": "$body", "item": "$item", "list": "$items"}.get(part)
        if common:
            (shared["envelope"] if bare else shared)[part] = common
        for endpoint, value in values.items():
            if value != common:
                if bare:
                    entry = entries[endpoint].setdefault("envelope", {})
                else:
                    entry = entries[endpoint]
                entry[part] = bare if value is None else value
    return shared
