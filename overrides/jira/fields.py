"""The fields that a request may set, and Jira's objections to their values."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import partial
from typing import Any

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.fake.tickets import id_of, named
from minutehand.overrides.jira import text
from minutehand.overrides.jira.store import is_v3

_UNMODELLED = {
    "components",
    "fixVersions",
    "versions",
    "environment",
    "timetracking",
    "attachment",
    "security",
}
_UNMODELLED |= {"worklog", "issuelinks"}
_LONGEST = 32_767


class Unfit(Exception):
    """Jira's sentence about one field."""


class Doubtful(Unfit):
    """It rests on how a site is set up, or on what no report confirms, so it is not held against the agent."""


def refusal(faults: Mapping[str, Unfit | str]) -> Refusal:
    errors = {name: str(fault) for name, fault in faults.items()}
    if all(isinstance(fault, Doubtful) for fault in faults.values()):
        why = "schema"
    else:
        why = None
    return Refusal("invalid_fields", " ".join(errors.values()), errors=errors, why=why)


def off_screen(name: str) -> str:
    return f"Field '{name}' cannot be set. It is not on the appropriate screen, or unknown."


def is_custom(name: str) -> bool:
    return name.startswith("customfield_")


def settable(call: Call) -> list[str]:
    return [*_READERS, *filter(is_custom, call["field"].keys())]


def find_issue(call: Call, given: object) -> Doc | None:
    if isinstance(given, dict):
        given = given.get("id") or given.get("key")
    return call["issues"].get(id_of(call, given))


def read(call: Call, request: Any, issue: Doc) -> tuple[Doc, list[Any]]:
    """The values to store, and the bodies of the comments to add. `issue` is empty for a new one."""
    given, comments = _flattened(call, request, issue)
    values = {}
    errors = dict[str, Unfit | str]()
    for name, value in given.items():
        if name in _UNMODELLED and value:
            raise NotModelled(f"Setting the field `{name}` is not modelled.")
        try:
            if name in settable(call):
                if name in _READERS:
                    values[name] = _READERS[name](call, value)
                else:
                    values[name] = value
            elif name not in _UNMODELLED:
                raise (Doubtful if is_custom(name) or name == "resolution" else Unfit)(
                    off_screen(name)
                )
        except Unfit as unfit:
            errors[name] = unfit
    whole = issue | values
    project = call["projects"].get(whole.get("project")) or {"required": []}
    for name in ("project", "issuetype", "summary", *project["required"]):
        if not whole.get(name) and (name in values or not issue):
            errors.setdefault(
                name, _MISSING.get(name, f"{call['field'].need(name)['name']} is required.")
            )
    if not errors and values.keys() & {"issuetype", "parent"}:
        errors |= _misplaced(call, whole)
    if errors:
        raise refusal(errors)
    if issue and whole["project"] != issue["project"]:
        raise NotModelled("Moving an issue to another project is not modelled.")
    automatic = "-1" in (given.get("assignee") or {}).values() or not (issue or "assignee" in given)
    if automatic and project["default_assignee"]:
        values["assignee"] = project["default_assignee"]
    return values, comments


def _flattened(call: Call, request: Any, issue: Doc) -> tuple[Doc, list[Any]]:
    """`update` holds operations, which come to the same as values in `fields`."""
    given = dict(request.get("fields") or {})
    comments = []
    for name, operations in (request.get("update") or {}).items():
        for verb, value in (pair for operation in operations for pair in operation.items()):
            labels = given.get(name, issue.get(name))
            if name == "comment" and verb == "add":
                comments.append(value.get("body") if isinstance(value, dict) else None)
            elif name == "labels" and verb in ("add", "remove"):
                rest = [one for one in (labels if isinstance(labels, list) else ()) if one != value]
                given[name] = rest + [value] * (verb == "add")
            elif verb == "set" or name not in call["field"] or name in _UNMODELLED:
                given[name] = value
            else:
                raise NotModelled(f"The operation `{verb}` on the field `{name}` is not modelled.")
    return given, comments


def _misplaced(call: Call, issue: Doc) -> dict[str, str]:
    levels = {one["id"]: one["hierarchyLevel"] for one in call["issuetype"]}
    level = levels[issue["issuetype"]]
    parent = call["issues"].get(issue.get("parent"))
    if level < 0 and not parent:
        return {"issuetype": "Issue type is a sub-task but parent issue key or id not specified."}
    if parent and levels[parent["issuetype"]] != level + 1:
        return {"parentId": "Given parent work item does not belong to appropriate hierarchy."}
    return {}


def _summary(call: Call, given: Any) -> str:
    if not isinstance(given, str | None):
        raise Unfit("Operation value must be a string")
    summary = (given or "").strip()
    if len(summary) > 255:
        raise Unfit("Summary must be less than 255 characters.")
    if "\n" in summary:
        raise Unfit("The summary is invalid because it contains newline characters.")
    return summary


def check_comment(call: Call, body: Any) -> None:
    try:
        if not text.wiki(_rich(call, body or None, "Comment body is not valid!")).strip():
            # A document with no words may hold a picture.
            if isinstance(body, dict) and body.get("content"):
                fault = Doubtful
            else:
                fault = Unfit
            raise fault("Comment body can not be empty!")
    except Unfit as unfit:
        raise refusal({"comment": unfit}) from None


def _rich(call: Call, given: Any, misshapen: str | None = None) -> text.Rich | None:
    """What Jira allows inside a document, and how it counts its length, is not confirmed."""
    if is_v3(call) and isinstance(given, dict):
        fault = Doubtful
    else:
        fault = Unfit
    if given is not None and not (
        text.is_document(given) if is_v3(call) else isinstance(given, str)
    ):
        form = (
            "an Atlassian Document (see the Atlassian Document Format)"
            if is_v3(call)
            else "a string"
        )
        raise fault(misshapen or f"Operation value must be {form}")
    if len(text.wiki(given)) > _LONGEST:
        raise fault(
            f"The entered text is too long. It exceeds the allowed limit of {_LONGEST:,} characters."
        )
    return given or None


def _user(call: Call, given: Any, fault: type[Unfit] = Unfit) -> str | None:
    """Jira Cloud passes over a `name`, which leaves nobody."""
    if not isinstance(given, dict | None):
        raise Doubtful("data was not an object")
    account = (given or {}).get("accountId", (given or {}).get("id"))
    if account in (None, "", "-1"):
        if given and "emailAddress" in given:
            call.gap(
                "Naming a user by `emailAddress` is not modelled: Jira's documents ask for an `accountId`."
            )
        return None
    if not (call["users"].get(account) or {}).get("active"):
        raise fault(f"User '{account}' cannot be assigned issues.")
    return account


def _labels(call: Call, given: Any) -> list[str]:
    if not isinstance(given, list | None) or not all(isinstance(one, str) for one in given or ()):
        raise Doubtful("data was not an array of strings")
    spaced = [one for one in given or () if " " in one.strip()]
    if spaced:
        raise Unfit(f"The label '{spaced[0]}' contains spaces which is invalid.")
    return sorted({one.strip() for one in given or ()} - {""})


def _date(call: Call, given: Any) -> str | None:
    try:
        if not given:
            return None
        return date.fromisoformat(str(given)[:10]).isoformat()
    except ValueError:
        raise Doubtful(f"Error parsing date string: {given}") from None


def _one(
    find: Callable[[Call, Doc], Doc | None],
    complaint: str,
    fault: type[Unfit] = Unfit,
    may_lack: bool = False,
) -> Callable[..., str | None]:
    def read_one(call: Call, given: Any) -> str | None:
        if given is None and may_lack:
            return None
        found = isinstance(given, dict) and find(call, given)
        if not found:
            raise fault(complaint)
        return found["id"]

    return read_one


def _type(call: Call, given: Doc) -> Doc | None:
    """Sites spell it both ways."""
    return named(
        call["issuetype"], given | {"name": "Subtask"} if given.get("name") == "Sub-task" else given
    )


_MISSING = {
    "project": "Specify a valid project ID or key",
    "issuetype": "Specify a valid issue type",
    "summary": "You must specify a summary of the issue.",
}
_READERS: dict[str, Callable[[Call, Any], Any]] = {
    "summary": _summary,
    "description": _rich,
    "project": _one(
        lambda call, given: named(call["projects"], given, ("id", "key")), _MISSING["project"]
    ),
    "issuetype": _one(_type, _MISSING["issuetype"], Doubtful),
    "assignee": _user,
    "reporter": partial(_user, fault=Doubtful),
    "priority": _one(
        lambda call, given: named(call["priority"], given), "Specify a valid priority", Doubtful
    ),
    "labels": _labels,
    "duedate": _date,
    "parent": _one(find_issue, "Could not find issue by id or key.", may_lack=True),
}
