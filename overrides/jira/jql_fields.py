"""What JQL can ask of an issue."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from operator import itemgetter
from typing import Any

from minutehand.fake import Call, Doc
from minutehand.fake.query import Field, exact, moment, stemmed
from minutehand.fake.tickets import named
from minutehand.overrides.jira import text
from minutehand.overrides.jira.fields import is_custom
from minutehand.overrides.jira.views import CHOICES

ALIASES = {
    "type": "issuetype",
    "issuekey": "key",
    "issue": "key",
    "id": "key",
    "due": "duedate",
    "createddate": "created",
    "updateddate": "updated",
    "resolutiondate": "resolved",
    "watchers": "watcher",
}
TIMES = ("created", "updated", "resolved", "duedate")
TEXTS = ("summary", "description", "comment", "text")
_EQUALITY = ("=", "in", "empty")
_WORDS = ("words", "phrase", "empty")


def fields_of(call: Call) -> dict[str, Field]:
    """A choice answers to its id and to each of its names. `history of F` holds the changes to a field."""
    users = _names(call["users"], "accountId", "displayName", "emailAddress")
    projects = _names(call["projects"], "id", "key", "name")
    urgency = call["priority"].keys()[::-1].index
    stages = {
        one["id"]: [*map(one["statusCategory"].get, ("id", "key", "name"))]
        for one in call["status"]
    }
    tables = {"project": projects, "assignee": users, "reporter": users, "creator": users}
    tables |= {kind: _names(call[kind], "id", "name") for kind in CHOICES}
    next(names for names in tables["issuetype"].values() if "Subtask" in names).append("Sub-task")

    def choice(name: str, table: Doc, absent: Any = None) -> Field:
        def rank(issue: Doc) -> str:
            return str(table.get(issue[name], [0, "\uffff"])[1]).casefold()

        return Field(lambda issue: table.get(issue[name], absent), tests=_EQUALITY, rank=rank)

    def keys(key: str | None) -> list[str]:
        other = call["issues"].get(key)
        if other:
            return [other["id"], other["key"]]
        return []

    def comments(issue: Doc) -> list[str]:
        every = call[f"comments/{issue['id']}"]
        return [text.wiki(one["body"]) for one in every if one["created"] <= issue["updated"]]

    def changes_to(name: str) -> Callable[[Doc], list[Doc]]:
        return lambda issue: [
            entry | item
            for entry in call[f"changelog/{issue['id']}"]
            for item in entry["items"]
            if item["field"] == name and entry["created"] <= issue["updated"]
        ]

    fields = {name: choice(name, table) for name, table in tables.items()}
    for name in ("status", "assignee", "reporter", "priority", "resolution"):
        within = {side: choice(side, tables[name]) for side in ("from", "to")}
        within |= {"by": choice("author", users), "at": Field("created", moment)}
        fields[f"history of {name}"] = Field(changes_to(name), within=within)
    for custom in (one for one in call["field"] if is_custom(one["id"])):
        names = (custom["name"].casefold(), f"cf[{custom['id'].partition('_')[2]}]")
        fields |= dict.fromkeys(names, Field(custom["id"]))
    return fields | {
        "priority": replace(fields["priority"], rank=lambda issue: urgency(issue["priority"])),
        "urgency": Field(
            "priority", lambda given: urgency((named(call["priority"], given) or {}).get("id", ""))
        ),
        "statuscategory": choice("status", stages),
        "key": Field(
            lambda issue: [issue["id"], issue["key"]],
            tests=_EQUALITY,
            rank=lambda issue: (projects[issue["project"]][1], issue["number"]),
        ),
        "rank": Field("rank", tests=(), rank=itemgetter("rank")),
        "parent": Field(lambda issue: keys(issue["parent"]), tests=_EQUALITY),
        "labels": Field("labels", tests=_EQUALITY),
        "watcher": Field(
            lambda issue: [name for one in issue["watchers"] for name in users[one]],
            tests=_EQUALITY,
        ),
        **{name: Field(name, moment, rank=itemgetter(name)) for name in ("created", "updated")},
        "resolved": Field("resolutiondate", moment),
        "duedate": Field("duedate", exact, rank=lambda issue: issue["duedate"] or "9999"),
        "summary": Field("summary", stemmed, _WORDS),
        "description": Field(lambda issue: text.wiki(issue["description"]), stemmed, _WORDS),
        "comment": Field(comments, stemmed, _WORDS),
        "text": Field(
            lambda one: [one["summary"], text.wiki(one["description"]), *comments(one)],
            stemmed,
            _WORDS,
        ),
    }


def _names(docs: Iterable[Doc], *names: str) -> dict[str, list[str]]:
    return {doc[names[0]]: [doc[name] for name in names] for doc in docs}
