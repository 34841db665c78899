"""Entities as callers see them. A value that is a function is worked out only if `fields` asks for it."""

import re
from collections.abc import Callable, Iterable
from html import escape
from itertools import count
from typing import Any

from minutehand.fake import Call, Doc, NotModelled, parse_selection
from minutehand.fake.query import check_depth
from minutehand.overrides.youtrack.store import need

type View = Callable[[Call, Any], Doc]

MAX_ENTITIES = 500_000
_UNMODELLED = {"votes", "voters", "watchers", "visibility", "reactions", "team", "profiles"}


def answer(call: Call, whole: Any) -> Any:
    """Unasked, an answer has only `id` and `$type`, and an entity inside it only `$type`."""
    asked = call.params.get("fields") or "id"
    entities = count(1)
    for name in sorted(_UNMODELLED.intersection(re.findall(r"\w+", asked))):
        call.gap(f"{call.operation.id} leaves out `{name}`.")

    def pick(value: Any, selection: Doc, depth: int) -> Any:
        value = value() if callable(value) else value
        if isinstance(value, list):
            return [pick(one, selection, depth) for one in value]
        if not isinstance(value, dict):
            return value
        check_depth(depth)
        if next(entities) > MAX_ENTITIES:
            raise NotModelled(f"An answer of more than {MAX_ENTITIES} entities is not modelled.")
        chosen = {
            name: pick(value[name], part, depth + 1)
            for name, part in selection.items()
            if name in value
        }
        return chosen | {"$type": value["$type"]}

    return pick(whole, parse_selection(asked), 0)


def page(call: Call, docs: Iterable[Any], view: View = lambda call, doc: doc) -> list[Doc]:
    """A `$top` of -1 takes all."""
    top = call.params.get("$top")
    if top is not None and top < 0:
        call.arguments["$top"] = MAX_ENTITIES
    return answer(call, [] if top == 0 else [view(call, one) for one in call.page(docs).items])


def user(call: Call, user: Doc | str) -> Doc:
    if isinstance(user, str):
        user = call["users"].need(user)
    return user | {"$type": "User", "fullName": user["name"], "ringId": None, "guest": False}


def project(call: Call, project: Doc) -> Doc:
    shown = project | {
        "$type": "Project",
        "archived": False,
        "leader": user(call, project["leader"]),
    }
    return shown | {"customFields": lambda: [project_field(call, one) for one in call["fields"]]}


def tag(call: Call, tag: Doc) -> Doc:
    return tag | {"$type": "Tag", "owner": user(call, tag["owner"])}


def link_type(call: Call, kind: Doc) -> Doc:
    return kind | {"$type": "IssueLinkType", "directed": bool(kind["targetToSource"])}


def project_field(call: Call, field: Doc) -> Doc:
    kind = call["kinds"].need(field["kind"])
    inner = {"$type": "CustomField", "id": field["id"].replace("92-", "58-"), "name": field["name"]}
    inner["fieldType"] = {"$type": "FieldType", "id": field["kind"]}
    shown = {"$type": kind["in_project"], "id": field["id"], "field": inner}
    shown["canBeEmpty"] = not (field["required"] or field["default"])
    value_type = kind.get("of_value")
    if value_type:
        shown["bundle"] = {
            "$type": f"{value_type.removesuffix('BundleElement')}Bundle",
            "id": field["id"],
            "values": lambda: [one | {"$type": value_type} for one in field["values"]],
            "aggregatedUsers": lambda: [user(call, one) for one in call["users"]],
        }
    return shown


def field(call: Call, issue: Doc, field: Doc) -> Doc:
    kind = call["kinds"].need(field["kind"])
    value = issue["values"].get(field["name"])
    if value and (value_type := kind.get("of_value")):
        if value_type == "User":
            value = user(call, value)
        else:
            value = need(field["values"], value) | {"$type": value_type}
    shown = {"$type": kind["on_issue"], "id": field["id"], "name": field["name"]}
    shown["projectCustomField"] = lambda: project_field(call, field)
    return shown | _telling(call, issue["idReadable"], value=value)


def comment(call: Call, comment: Doc) -> Doc:
    if comment["deleted"]:
        text = None
    else:
        text = comment["text"]
    shown = comment | {
        "$type": "IssueComment",
        "author": user(call, comment["author"]),
        "attachments": [],
    }
    shown["issue"] = lambda: issue(call, call["issues"].need(comment["issue"]))
    return shown | _telling(call, comment["item"], text=text, textPreview=_html(text))


def links(call: Call, own: Doc) -> list[Doc]:
    def linked(key: str) -> Callable[[], list[Doc]]:
        return lambda: [
            issue(call, call["issues"].need(other)) for other in own["links"].get(key, ())
        ]

    return [
        {"$type": "IssueLink", "id": link["id"], "direction": link["direction"]}
        | {"linkType": link_type(call, call["link_types"].need(link["type"]))}
        | dict.fromkeys(("issues", "trimmedIssues"), linked(link["id"]))
        for link in call["links"]
    ]


def issue(call: Call, issue: Doc) -> Doc:
    comments = call[f"comments/{issue['id']}"]
    only = call.params.get("customFields")
    words = {name: issue[name] for name in ("summary", "description", "resolved")}
    shown = {
        name: issue[name] for name in ("id", "idReadable", "numberInProject", "created", "updated")
    }
    shown |= _telling(
        call, issue["idReadable"], **words, wikifiedDescription=_html(issue["description"])
    )
    return shown | {
        "$type": "Issue",
        "project": lambda: project(call, call["projects"].need(issue["project"])),
        "reporter": lambda: user(call, issue["reporter"]),
        "updater": lambda: user(call, issue["updater"]),
        "tags": lambda: [tag(call, call["tags"].need(key)) for key in issue["tags"]],
        "customFields": lambda: [
            field(call, issue, one) for one in call["fields"] if not only or one["name"] in only
        ],
        "comments": lambda: [comment(call, one) for one in comments],
        "commentsCount": lambda: sum(not one["deleted"] for one in comments),
        "links": lambda: links(call, issue),
        "parent": lambda: links(call, issue)[-1],
        "subtasks": lambda: links(call, issue)[-2],
        "attachments": [],
    }


def _telling(call: Call, item: str, **values: Any) -> Doc:
    """Whoever is shown one of these has seen the item."""
    return {name: lambda value=value: call.saw(item) or value for name, value in values.items()}


def _html(text: str | None) -> str:
    if text:
        return f"<p>{escape(text)}</p>"
    return ""
