"""Custom fields: the operations on them, and reading the values that requests give them."""

from collections.abc import Iterable, Mapping
from typing import Any

from minutehand.fake import Call, Doc
from minutehand.generated import youtrack as api
from minutehand.overrides.youtrack import changes, store
from minutehand.overrides.youtrack.answers import answer, page
from minutehand.overrides.youtrack.store import Field, FieldValue, need_issue, unconfirmed
from minutehand.overrides.youtrack.views import show_issue_field, show_project_field

_DAY_MS = 86_400_000
_NOON_MS = _DAY_MS // 2


@api.list_project_fields
def list_project_fields(
    call: Call, req: api.ListProjectFieldsRequest
) -> api.ListProjectFieldsResponse:
    store.need(store.projects(call), req["id"])
    return page(call, store.fields(call), show_project_field)


@api.list_issue_fields
def list_issue_fields(call: Call, req: api.ListIssueFieldsRequest) -> api.ListIssueFieldsResponse:
    issue = need_issue(call, req["issueId"])
    return page(call, store.fields(call), lambda call, field: show_issue_field(call, issue, field))


@api.get_issue_field
def get_issue_field(call: Call, req: api.GetIssueFieldRequest) -> api.GetIssueFieldResponse:
    issue = need_issue(call, req["issueId"])
    field = store.need(store.fields(call), req["id"], "schema")
    return answer(call, show_issue_field(call, issue, field))


@api.update_issue_field
def update_issue_field(
    call: Call, req: api.UpdateIssueFieldRequest
) -> api.UpdateIssueFieldResponse:
    issue = need_issue(call, req["issueId"])
    field = store.need(store.fields(call), req["id"], "schema")
    if call.body and "value" in call.body:
        value = read_value(call, field, call.body["value"])
        issue = changes.save(call, issue, {"values": {field["name"]: value}})
    return answer(call, show_issue_field(call, issue, field))


def read_values(call: Call, entries: Iterable[Mapping[str, Any]]) -> dict[str, FieldValue]:
    """Read an issue's `customFields` into values by their field's name."""
    values = {}
    for entry in entries:
        field = store.find(store.fields(call), entry)
        if not field:
            raise unconfirmed(f"The project has no field {entry.get('name') or entry.get('id')}.")
        if "$type" not in entry:
            raise unconfirmed("$type is required")
        if entry["$type"] not in _accepted_types(call, field):
            raise unconfirmed(f"Incompatible field type: {field['id']}")
        if "value" in entry:
            values[field["name"]] = read_value(call, field, entry["value"])
    return values


def read_value(call: Call, field: Field, value: object) -> FieldValue:
    """Check the value that a request gives a field, and return it as it is stored."""
    if value is None:
        if field["required"] or field["default"]:
            raise unconfirmed(f"{field['name']} is required")
        return None
    kind = field["kind"]
    if kind == "date" and isinstance(value, int):
        midnight = value - value % _DAY_MS
        return midnight + _NOON_MS
    if kind == "string" and isinstance(value, str):
        return value
    if kind not in ("date", "string") and isinstance(value, dict):
        return _read_reference(call, field, value)
    raise unconfirmed(f"The value does not suit the field {field['name']}.")


def _read_reference(call: Call, field: Field, reference: Doc) -> str:
    """The login of the user, or the name of the choice, that an object names."""
    store.check_id(reference)
    if field["kind"] == "user[1]":
        user = store.find(store.users(call), reference)
        if user and not user["banned"]:
            return user["login"]
    else:
        choice = store.find(field["values"], reference)
        if choice:
            return choice["name"]
    label = reference.get("name") or reference.get("login") or reference.get("id")
    raise unconfirmed(f"The field {field['name']} has no value {label}.")


def _accepted_types(call: Call, field: Field) -> list[str]:
    kinds = [field["kind"]]
    # Clients write a state as an enumeration too.
    if field["kind"] == "state[1]":
        kinds.append("enum[1]")
    return [store.field_kinds(call).need(kind)["on_issue"] for kind in kinds]
