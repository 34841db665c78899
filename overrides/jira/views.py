"""Issues and comments as callers see them."""

from collections.abc import Callable, Iterable
from typing import Any

from minutehand.fake import Call, Doc
from minutehand.overrides.jira import store, text
from minutehand.overrides.jira.store import show, show_user, stamp, url

CHOICES = ("issuetype", "priority", "resolution", "status")
_TELLING = {
    "summary",
    "description",
    "status",
    "resolution",
    "resolutiondate",
    "assignee",
    "labels",
    "duedate",
}


def chosen(call: Call, asked: Iterable[str] | None, default: str) -> list[str]:
    """The fields that a `fields` argument means."""
    names = {name.strip() for one in asked or [default] for name in one.split(",")}
    every = bool(names & {"*all", "*navigable"}) or all(name.startswith("-") for name in names)
    if not ("*all" in names or "comment" in names):
        names.add("-comment")
    known = call["field"].keys()
    return [name for name in known if (every or name in names) and f"-{name}" not in names]


def show_issues(
    call: Call, issues: Iterable[Doc], fields: list[str], expand: str | None = None
) -> list[Doc]:
    expansions = {name.strip() for name in (expand or "").split(",")} - {""}
    for name in sorted(expansions - {"changelog", "transitions", "transitions.fields", "names"}):
        call.gap(f"{call.operation.id} ignores `expand={name}`.")
    return [show_issue(call, issue, fields, expansions) for issue in issues]


def show_issue(call: Call, issue: Doc, fields: Iterable[str], expand: Iterable[str] = ()) -> Doc:
    values = {
        name: _value(call, issue, name) for name in fields if name != "parent" or issue["parent"]
    }
    shown = reference(call, issue) | ({"fields": values} if values else {})
    if "changelog" in expand:
        histories = changelog(call, issue)[::-1]
        shown["changelog"] = {
            "startAt": 0,
            "maxResults": 100,
            "total": len(histories),
            "histories": histories[:100],
        }
    if "transitions" in expand:
        shown["transitions"] = store.transitions(call, issue)
    if "names" in expand:
        shown["names"] = {name: call["field"].need(name)["name"] for name in values}
    if values.keys() & _TELLING or "changelog" in expand:
        call.saw(issue["key"])
    return shown


def reference(call: Call, issue: Doc) -> Doc:
    return {"id": issue["id"], "key": issue["key"], "self": url(call, f"issue/{issue['id']}")}


def brief(call: Call, key: str) -> Doc:
    return show_issue(
        call, call["issues"].need(key), ("summary", "status", "priority", "issuetype")
    )


def show_link(call: Call, link: Doc, but: str | None = None) -> Doc:
    ends = {
        end: brief(call, link[end]) for end in ("inwardIssue", "outwardIssue") if link[end] != but
    }
    kind = show(call, "issueLinkType", link["type"])
    return {"id": link["id"], "self": url(call, f"issueLink/{link['id']}"), "type": kind} | ends


def comment_item(issue: Doc, comment: Doc) -> str:
    return f"{issue['key']}/{comment['id']}"


def show_comment(call: Call, issue: Doc, comment: Doc) -> Doc:
    call.saw(comment_item(issue, comment))
    shown = {
        "id": comment["id"],
        "self": url(call, f"issue/{issue['id']}/comment/{comment['id']}"),
        "jsdPublic": True,
    }
    shown |= {name: show_user(call, comment[name]) for name in ("author", "updateAuthor")}
    shown |= {name: stamp(call, comment[name]) for name in ("created", "updated")}
    return shown | {"body": text.shown(call, comment["body"])}


def changelog(call: Call, issue: Doc) -> list[Doc]:
    return [
        entry
        | {"author": show_user(call, entry["author"]), "created": stamp(call, entry["created"])}
        for entry in call[f"changelog/{issue['id']}"]
    ]


def _value(call: Call, issue: Doc, name: str) -> Any:
    value = issue.get(name)
    match name:
        case "comment":
            comments = [show_comment(call, issue, one) for one in call[f"comments/{issue['id']}"]]
            return {
                "comments": comments,
                "startAt": 0,
                "maxResults": len(comments),
                "total": len(comments),
            }
        case "issuelinks":
            return [
                show_link(call, call["links"].need(link), but=issue["id"]) for link in issue[name]
            ]
        case "subtasks":
            return [brief(call, child["id"]) for child in subtasks(call, issue)]
        case "components" | "fixVersions" | "attachment":
            return []
        case "parent":
            return brief(call, issue[name])
        case _:
            if name in SHOWN and value is not None:
                return SHOWN[name](call, value)
            return value


def subtasks(call: Call, issue: Doc) -> list[Doc]:
    children = map(call["issues"].need, call[f"children/{issue['id']}"].keys())
    return [child for child in children if call["issuetype"].need(child["issuetype"])["subtask"]]


SHOWN: dict[str, Callable[[Call, Any], Any]] = {
    "description": text.shown,
    "project": lambda call, key: store.show_project(call, call["projects"].need(key)),
    **{kind: lambda call, key, kind=kind: show(call, kind, key) for kind in CHOICES},
    **dict.fromkeys(("assignee", "reporter", "creator"), show_user),
    **dict.fromkeys(("created", "updated", "resolutiondate"), stamp),
}
