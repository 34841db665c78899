"""A data source's columns, and a row's values. Values are kept by their column's id, and options by theirs."""

from datetime import datetime
from typing import Any

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.fake.documents import public
from minutehand.fake.tickets import stage_of
from minutehand.overrides.notion.store import need, user, uuid
from minutehand.overrides.notion.text import rich

LISTS = ("title", "rich_text", "multi_select", "people", "relation", "files")
_SINGLE = ("number", "checkbox", "select", "status", "date", "url", "email", "phone_number")
_AUTOMATIC = ("created_time", "created_by", "last_edited_time", "last_edited_by", "unique_id")
_GROUPS = {"open": "To-do", "in progress": "In progress", "done": "Complete"}
_STATUSES = [{"name": name} for name in ("Not started", "In progress", "Done")]
TITLE_ONLY = {"title": {"id": "title", "name": "title", "type": "title", "title": {}}}


def columns_of(call: Call, page: Doc) -> Doc:
    if page["_source"]:
        return call["sources"].need(page["_source"])["properties"]
    return TITLE_ONLY


def column(columns: Doc, name: str) -> Doc | None:
    return columns.get(name) or next((one for one in columns.values() if one["id"] == name), None)


def redefined(call: Call, columns: Doc, given: Doc) -> Doc:
    """With columns added, renamed, changed or, by null, removed."""
    columns = dict(columns)
    for name, change in given.items():
        old = column(columns, name)
        columns.pop(old["name"] if old else name, None)
        if change is None:
            continue
        kinds = [key for key, value in change.items() if isinstance(value, dict)]
        if not kinds and not old:
            raise Refusal("invalid", f"properties.{name[:80]} should define a type.")
        if kinds:
            made = _defined(call, name, kinds[0], change[kinds[0]], old)
        else:
            made = old
        assert made
        renamed = change.get("name", made["name"])
        columns[renamed] = made | {"name": renamed}
    if [one["type"] for one in columns.values()].count("title") != 1:
        raise Refusal(
            "validation_error", "A database needs exactly one title property.", why="schema"
        )
    return columns


def with_options(one: Doc, options: list[Doc]) -> Doc:
    """A status falls into the group that its name suggests."""
    kept = {option["id"]: option for option in one.get(one["type"], {}).get("options", ())}
    content: Doc = {"options": []}
    for option in options:
        option = kept.get(option.get("id"), {}) | option
        name = option.get("name")
        if not name or "," in name:
            message = "Invalid select option: it needs a name, and commas are not allowed."
            raise Refusal("validation_error", message, why=None if name else "schema")
        content["options"].append({"id": uuid(one["id"], name), "color": "default"} | option)
    if one["type"] == "status":
        ids = {
            key: [o["id"] for o in content["options"] if stage(o["name"]) == key] for key in _GROUPS
        }
        content["groups"] = [
            {"id": uuid(name), "name": name, "option_ids": ids[key]}
            for key, name in _GROUPS.items()
        ]
    return one | {one["type"]: content}


def stage(name: str) -> str:
    return {"not started": "open", "complete": "done", "archived": "done"}.get(
        name.lower()
    ) or stage_of(name)


def written(call: Call, page: Doc, given: Doc) -> Doc:
    """The page with these values. A select gains an option that it lacks."""
    values = dict(page["_values"])
    for name, value in given.items():
        one = column(columns_of(call, page), name)
        if not one:
            why = None if page["_source"] else "schema"
            raise Refusal(
                "validation_error", f"{name[:80]} is not a property that exists.", why=why
            )
        if isinstance(value, list) and one["type"] in LISTS[:2]:
            value = {one["type"]: value}
        if one["type"] in _AUTOMATIC or isinstance(value, list) or one["type"] not in value:
            # A value that names no type may be a shorthand which Notion takes.
            mistyped = one["type"] not in _AUTOMATIC and any(
                kind in value for kind in (*LISTS, *_SINGLE)
            )
            why = None if mistyped else "schema"
            raise Refusal("validation_error", f"{name} is expected to be {one['type']}.", why=why)
        values[one["id"]] = _stored(call, page, one, value[one["type"]])
    return page | {"_values": values}


def value_of(call: Call, page: Doc, one: Doc) -> Any:
    kind = one["type"]
    kept = page["_values"].get(one["id"])
    match kind:
        case "select" | "status" | "multi_select":
            chosen = [
                option
                for key in kept or ()
                for option in one[kind]["options"]
                if option["id"] == key
            ]
            if kind == "status":
                usual = one[kind]["options"]
            else:
                usual = ()
            if kind == "multi_select":
                return chosen
            return next(iter(chosen or usual), None)
        case "people":
            return [public(call["users"].need(key)) for key in kept or ()]
        case "unique_id":
            return {"prefix": one[kind].get("prefix"), "number": page["_number"]}
        case "checkbox":
            return bool(kept)
    if kind in _AUTOMATIC:
        return page[kind]
    if kind in LISTS:
        return kept or []
    return kept


def _defined(call: Call, name: str, kind: str, content: Doc, old: Doc | None) -> Doc:
    if kind not in (*LISTS, *_SINGLE, *_AUTOMATIC) or "dual_property" in (
        content.get("type"),
        *content,
    ):
        raise NotModelled(f"Such a property of the type `{kind[:40]}` is not modelled.")
    if old and old["type"] != kind:
        raise NotModelled("Changing a property's type is not modelled.")
    one = old or {
        "id": "title" if kind == "title" else call.new_id(length=4),
        "name": name,
        "type": kind,
    }
    if kind in ("select", "multi_select", "status"):
        if old:
            standing = old[kind]["options"]
        elif kind == "status":
            standing = _STATUSES
        else:
            standing = []
        return with_options(one, content.get("options", standing))
    return one | {kind: ({"format": "number"} if kind == "number" else {}) | content}


def _stored(call: Call, page: Doc, one: Doc, value: Any) -> Any:
    match one["type"]:
        case "title" | "rich_text":
            return rich(call, value)
        case "select" | "status" | "multi_select":
            if isinstance(value, list):
                chosen = value
            else:
                chosen = filter(None, [value])
            return [_option(call, page, one["name"], given) for given in chosen]
        case "people":
            return [user(call, given["id"])["id"] for given in value]
        case "relation":
            return [{"id": need(call, "pages", given["id"], target=False)["id"]} for given in value]
        case "date" if value:
            for side in filter(None, (value["start"] or " ", value.get("end"))):
                check_date(side)
            if value.get("time_zone"):
                raise NotModelled("A date's `time_zone` is not modelled. Give its offset.")
            return {"end": None, "time_zone": None} | value
    return value


def check_date(text: Any) -> datetime:
    try:
        if 1000 < (found := datetime.fromisoformat(text)).year < 9000:
            return found
    except (ValueError, TypeError):
        pass
    # Notion may take a spelling or a year that we cannot.
    if str(text)[:4].isdigit():
        why = "schema"
    else:
        why = "rule"
    raise Refusal(
        "invalid",
        f"a date should be a valid ISO 8601 date string, instead was `{str(text)[:40]}`.",
        why=why,
    )


def _option(call: Call, page: Doc, name: str, given: Doc) -> str:
    columns = columns_of(call, page)
    one = columns[name]
    options = one[one["type"]]["options"]
    found = next(
        (o for o in options if given.get("id") == o["id"] or given.get("name") == o["name"]), None
    )
    if found:
        return found["id"]
    if one["type"] == "status":
        raise Refusal(
            "validation_error",
            f'Invalid status option. Status option "{given.get("name")}" does not exist.',
        )
    one = with_options(one, [*options, {"name": given.get("name")}])
    call["sources"].update(page["_source"], properties=columns | {name: one})
    return one[one["type"]]["options"][-1]["id"]
