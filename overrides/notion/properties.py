"""A page's values. They are kept by their column's id, and options by theirs."""

from datetime import datetime
from typing import Any

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.fake.documents import public
from minutehand.overrides.notion import columns, store
from minutehand.overrides.notion.columns import columns_of, options_of
from minutehand.overrides.notion.store import Column, Page
from minutehand.overrides.notion.text import read_rich

_YEARS = range(1001, 9000)


def value_of(call: Call, page: Page, column: Column) -> Any:
    """A page's value in a column, as the API shows it."""
    kind = column["type"]
    stored = page["_values"].get(column["id"])
    match kind:
        case "multi_select":
            return _chosen_options(column, stored)
        case "select" | "status":
            options = _chosen_options(column, stored)
            # A status is never empty: it starts as the first option.
            if not options and kind == "status":
                options = options_of(column)
            return options[0] if options else None
        case "people":
            return [public(store.users(call).need(key)) for key in stored or ()]
        case "unique_id":
            content = column[column["type"]]
            return {"prefix": content.get("prefix"), "number": page["_number"]}
        case "checkbox":
            return bool(stored)
    if kind in columns.AUTOMATIC_TYPES:
        return page.get(kind)
    if kind in columns.LIST_TYPES:
        return stored or []
    return stored


def state_of(call: Call, page: Page) -> str:
    """The name of a row's state. It is empty for a page that is no ticket."""
    column = columns.state_column(columns_of(call, page["_source"]))
    if not column:
        return ""
    value = value_of(call, page, column)
    if isinstance(value, dict):
        return value["name"]
    return "Done" if value else "Not started"


def assignees(call: Call, page: Page) -> tuple[str, ...]:
    column = columns.assignee_column(columns_of(call, page["_source"]))
    if not column:
        return ()
    return store.actors(call, value_of(call, page, column))


def with_values(call: Call, page: Page, properties: Doc) -> Page:
    """Return a page with the values in a request's `properties`."""
    values = read_values(call, page["_source"], properties)
    return {**page, "_values": page["_values"] | values}


def read_values(call: Call, source_id: str | None, properties: Doc) -> Doc:
    """Turn a request's `properties` into stored values. A select gains an option that it lacks."""
    values = {}
    for name, value in properties.items():
        column = columns.find_column(columns_of(call, source_id), name)
        if not column:
            message = f"{name[:80]} is not a property that exists."
            raise Refusal("validation_error", message, why=None if source_id else "schema")
        content = _unwrap(name, column["type"], value)
        values[column["id"]] = _read_value(call, source_id, column, content)
    return values


def read_date(text: Any) -> datetime:
    """Read a date in ISO 8601, or refuse the call."""
    try:
        date = datetime.fromisoformat(text)
    except (ValueError, TypeError):
        date = None
    if date and date.year in _YEARS:
        return date
    # Notion may take a spelling or a year that we cannot.
    why = "schema" if str(text)[:4].isdigit() else "rule"
    message = f"a date should be a valid ISO 8601 date string, instead was `{str(text)[:40]}`."
    raise Refusal("invalid", message, why=why)


def _chosen_options(column: Column, option_ids: list[str] | None) -> list[Doc]:
    chosen = []
    for option_id in option_ids or ():
        chosen += [option for option in options_of(column) if option["id"] == option_id]
    return chosen


def _unwrap(name: str, kind: str, value: Doc | list[Any]) -> Any:
    """The content of a value such as `{"select": ...}`. Rich text may also come bare."""
    if isinstance(value, list) and kind in columns.TEXT_TYPES:
        return value
    message = f"{name} is expected to be {kind}."
    if kind in columns.AUTOMATIC_TYPES:
        raise Refusal("validation_error", message, why="schema")
    if isinstance(value, dict) and kind in value:
        return value[kind]
    # A value that names no type may be a shorthand which Notion takes.
    is_mistyped = any(other in value for other in columns.WRITABLE_TYPES)
    raise Refusal("validation_error", message, why=None if is_mistyped else "schema")


def _read_value(call: Call, source_id: str | None, column: Column, value: Any) -> Any:
    match column["type"]:
        case "title" | "rich_text":
            return read_rich(call, value)
        case "select" | "status" | "multi_select" if source_id:
            if not isinstance(value, list):
                value = [value] if value else []
            return [_option_id(call, source_id, column["name"], option) for option in value]
        case "people":
            return [store.need_user(call, user["id"])["id"] for user in value]
        case "relation":
            related = [store.need_page(call, page["id"], "lookup") for page in value]
            return [{"id": page["id"]} for page in related]
        case "date" if value:
            return _read_dates(value)
    return value


def _read_dates(value: Doc) -> Doc:
    read_date(value["start"] or " ")
    if value.get("end"):
        read_date(value["end"])
    if value.get("time_zone"):
        raise NotModelled("A date's `time_zone` is not modelled. Give its offset.")
    return {"end": None, "time_zone": None, **value}


def _option_id(call: Call, source_id: str, column_name: str, wanted: Doc) -> str:
    # The column is read afresh, since an earlier option of the same value may have changed it.
    column = columns_of(call, source_id)[column_name]
    name = wanted.get("name")
    for option in options_of(column):
        if option["id"] == wanted.get("id") or option["name"] == name:
            return option["id"]
    if column["type"] == "status":
        message = f'Invalid status option. Status option "{name}" does not exist.'
        raise Refusal("validation_error", message)
    return columns.add_option(call, source_id, column, name)["id"]
