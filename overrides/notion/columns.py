"""A data source's columns: defining them, and finding those that make its rows tickets."""

import re

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.fake.tickets import Stage, stage_of
from minutehand.overrides.notion import store
from minutehand.overrides.notion.store import Column, Columns, uuid

TEXT_TYPES = ("title", "rich_text")
OPTION_TYPES = ("select", "multi_select", "status")
LIST_TYPES = (*TEXT_TYPES, "multi_select", "people", "relation", "files")
_SINGLE_TYPES = ("number", "checkbox", "select", "status", "date", "url", "email", "phone_number")
WRITABLE_TYPES = (*LIST_TYPES, *_SINGLE_TYPES)
AUTOMATIC_TYPES = ("created_time", "created_by", "last_edited_time", "last_edited_by", "unique_id")

_GROUP_NAMES = {"open": "To-do", "in progress": "In progress", "done": "Complete"}
_STAGES: dict[str, Stage] = {"not started": "open", "complete": "done", "archived": "done"}
_USUAL_STATUSES = [{"name": "Not started"}, {"name": "In progress"}, {"name": "Done"}]
_TITLE_ONLY: Columns = {"title": {"id": "title", "name": "title", "type": "title"}}


def columns_of(call: Call, source_id: str | None) -> Columns:
    """A data source's columns. A page that is in none has only a title."""
    if not source_id:
        return _TITLE_ONLY
    return store.sources(call).need(source_id)["properties"]


def find_column(columns: Columns, name_or_id: str) -> Column | None:
    if name_or_id in columns:
        return columns[name_or_id]
    for column in columns.values():
        if column["id"] == name_or_id:
            return column
    return None


def column_like(columns: Columns, kind: str, name_pattern: str = "") -> Column | None:
    """The first column of a type whose name matches a pattern, in any case."""
    for column in columns.values():
        if column["type"] == kind and re.search(name_pattern, column["name"], re.IGNORECASE):
            return column
    return None


def state_column(columns: Columns) -> Column | None:
    """The column that holds a row's state. Having one makes a database one of tickets."""
    return (
        column_like(columns, "status")
        or column_like(columns, "select", "^(status|state)")
        or column_like(columns, "checkbox", "^(done|complete)")
    )


def assignee_column(columns: Columns) -> Column | None:
    return column_like(columns, "people", "assign|owner|responsible")


def stage(status: str) -> Stage:
    """How far a row has come, by the name of its status."""
    return _STAGES.get(status.lower()) or stage_of(status)


def redefined(call: Call, columns: Columns, changes: Doc) -> Columns:
    """Return the columns with some added, renamed, changed or, by null, removed."""
    columns = dict(columns)
    for name, change in changes.items():
        old = find_column(columns, name)
        if old:
            del columns[old["name"]]
        if change is None:
            continue
        column = _changed(call, name, change, old)
        new_name = change.get("name", column["name"])
        columns[new_name] = {**column, "name": new_name}
    titles = [column for column in columns.values() if column["type"] == "title"]
    if len(titles) != 1:
        message = "A database needs exactly one title property."
        raise Refusal("validation_error", message, why="schema")
    return columns


def options_of(column: Column) -> list[Doc]:
    """The options of a select, a multi-select or a status."""
    kind = column["type"]
    if kind not in column:
        return []
    return column[kind]["options"]


def add_option(call: Call, source_id: str, column: Column, name: str | None) -> Doc:
    """Give a stored column one more option, and return that."""
    columns = columns_of(call, source_id)
    column = _with_options(column, [*options_of(column), {"name": name}])
    store.sources(call).update(source_id, properties={**columns, column["name"]: column})
    return options_of(column)[-1]


def _changed(call: Call, name: str, change: Doc, old: Column | None) -> Column:
    """Define a column by a change's first object, whose key is the type. With none, keep it."""
    for kind, content in change.items():
        if isinstance(content, dict):
            return _defined(call, name, kind, content, old)
    if not old:
        raise Refusal("invalid", f"properties.{name[:80]} should define a type.")
    return old


def _defined(call: Call, name: str, kind: str, content: Doc, old: Column | None) -> Column:
    is_two_way = content.get("type") == "dual_property" or "dual_property" in content
    if is_two_way or kind not in (*WRITABLE_TYPES, *AUTOMATIC_TYPES):
        raise NotModelled(f"Such a property of the type `{kind[:40]}` is not modelled.")
    if old and old["type"] != kind:
        raise NotModelled("Changing a property's type is not modelled.")
    column = old or _new_column(call, name, kind)
    if kind in OPTION_TYPES:
        usual = _USUAL_STATUSES if kind == "status" and not old else options_of(column)
        return _with_options(column, content.get("options", usual))
    if kind == "number":
        content = {"format": "number", **content}
    return _with_content(column, content)


def _new_column(call: Call, name: str, kind: str) -> Column:
    column_id = "title" if kind == "title" else call.new_id(length=4)
    return {"id": column_id, "name": name, "type": kind}


def _with_options(column: Column, options: list[Doc]) -> Column:
    """Return a column with these options. One that has an `id` keeps its other fields."""
    known = {option["id"]: option for option in options_of(column)}
    completed = []
    for option in options:
        option = known.get(option.get("id"), {}) | option
        name = option.get("name")
        if not name or "," in name:
            message = "Invalid select option: it needs a name, and commas are not allowed."
            raise Refusal("validation_error", message, why=None if name else "schema")
        completed.append({"id": uuid(column["id"], name), "color": "default", **option})
    content = {"options": completed}
    if column["type"] == "status":
        content["groups"] = _groups(completed)
    return _with_content(column, content)


def _groups(statuses: list[Doc]) -> list[Doc]:
    """Sort statuses into the groups that their names suggest."""
    groups = []
    for group_stage, name in _GROUP_NAMES.items():
        ids = [status["id"] for status in statuses if stage(status["name"]) == group_stage]
        groups.append({"id": uuid(name), "name": name, "option_ids": ids})
    return groups


def _with_content(column: Column, content: Doc) -> Column:
    column = column.copy()
    column[column["type"]] = content
    return column
