"""Every write to an issue, whoever makes it. A login is an actor's key."""

import re
from typing import Any

from minutehand.fake import Call, Doc, How, tickets
from minutehand.fake.query import index
from minutehand.overrides.youtrack import store
from minutehand.overrides.youtrack.store import millis, unconfirmed


def create(call: Call, project: Doc, given: Doc, wanted: str | None = None) -> Doc:
    """`given` may hold `summary`, `description`, `tags`, and the custom fields' `values`."""
    key = store.new_id(call, "ticket", given["summary"])
    number = tickets.next_number(call, project["shortName"], wanted)
    blank = {
        "idReadable": f"{project['shortName']}-{number}",
        "numberInProject": number,
        "project": project["id"],
    }
    blank |= {
        "description": None,
        "resolved": None,
        "reporter": call.actor,
        "created": millis(call),
        "tags": [],
    }
    blank |= {
        "id": key,
        "values": {field["name"]: field["default"] for field in call["fields"]},
        "links": {},
    }
    tickets.register(call, key, blank["idReadable"])
    return save(call, blank, given, "created")


def save(call: Call, before: Doc, given: Doc, how: How = "updated") -> Doc:
    issue = before | given | {"values": before["values"] | given.get("values", {})}
    if issue == before:
        return before
    done = store.is_resolved(call, issue["values"]["State"])
    issue = _touch(
        call, issue | {"resolved": (before["resolved"] or millis(call)) if done else None}
    )
    changed = {
        name: issue[name] for name in ("summary", "description") if issue[name] != before.get(name)
    }
    changed |= {
        name: value
        for name, value in issue["values"].items()
        if value != before["values"].get(name)
    }
    if issue["tags"] != before["tags"]:
        changed["tags"] = [call["tags"].need(key)["name"] for key in issue["tags"]]
    _tell(call, issue, how, changed)
    return issue


def delete(call: Call, issue: Doc) -> None:
    for key, others in issue["links"].items():
        for other in others:
            _set_link(call, other, call["links"].need(key)["back"], issue["id"], False)
    call["issues"].delete(issue["id"])
    _tell(call, issue, "deleted", {})


def link(call: Call, issue: Doc, key: str, other: Doc, present: bool = True) -> None:
    if issue["id"] == other["id"]:
        raise unconfirmed("An issue cannot be linked to itself.")
    if (other["id"] in issue["links"].get(key, ())) != present:
        _set_link(call, issue["id"], key, other["id"], present)
        _set_link(call, other["id"], call["links"].need(key)["back"], issue["id"], present)
        words = f"{issue['idReadable']} {call['links'].need(key)['verb']} {other['idReadable']}"
        call.changed(words, "link", "created" if present else "deleted", text=words)


def tag(call: Call, issue: Doc, key: str, present: bool = True) -> None:
    if (key in issue["tags"]) != present:
        save(call, issue, {"tags": [one for one in issue["tags"] if one != key] + [key] * present})


def comment(call: Call, issue: Doc, text: str | None) -> Doc:
    if not (text and text.strip()):
        raise unconfirmed("Comment can't be empty.")
    comments = call[f"comments/{issue['id']}"]
    key = store.new_id(call, "comment")
    new = {
        "id": key,
        "issue": issue["id"],
        "item": f"{issue['idReadable']}/{key}",
        "text": text,
        "author": call.actor,
    }
    new = comments.put(key, new | {"created": millis(call), "updated": None, "deleted": False})
    _touch(call, issue, text)
    named = (tickets.MENTION.findall(text.lower()), [issue["values"]["Assignee"]])
    to = [filter(call["users"].__contains__, logins) for logins in named]
    following = [issue["reporter"], *(one["author"] for one in comments)]
    tickets.commented(call, new["item"], issue["idReadable"], _plain(call, text), to, following)
    return new


def edit_comment(call: Call, old: Doc, **given: Any) -> Doc:
    new = call[f"comments/{old['issue']}"].update(old["id"], **given, updated=millis(call))
    _touch(call, call["issues"].need(old["issue"]), new["text"])
    tickets.amended(call, new["item"], None if new["deleted"] else _plain(call, new["text"]))
    return new


def need_comment(call: Call, key: str, number: str) -> Doc:
    found = call[f"comments/{store.need_issue(call, key)['id']}"].get(number)
    if not found:
        raise store.missing(number, "harmless" if call.request.method == "DELETE" else None)
    return found


def _touch(call: Call, issue: Doc, comment: str | None = None) -> Doc:
    index.learn(call, issue["id"], issue["summary"], issue["description"], comment)
    return call["issues"].put(issue["id"], issue | {"updated": millis(call), "updater": call.actor})


def _set_link(call: Call, own: str, key: str, other: str, present: bool) -> None:
    issue = call["issues"].need(own)
    others = [one for one in issue["links"].get(key, ()) if one != other] + [other] * present
    _touch(call, issue | {"links": issue["links"] | {key: others}})


def _plain(call: Call, markdown: str) -> str:
    def name(found: re.Match[str]) -> str:
        user = call["users"].get(found[1].lower())
        if user:
            return f"@{user['name']}"
        return found[0]

    text = re.sub(r"\[([^][\n]+)\]\(([^()\s]+)\)", r"\1 (\2)", markdown)
    return tickets.MENTION.sub(name, re.sub(r"\*\*|`+|^#+ ", "", text, flags=re.MULTILINE))


def _tell(call: Call, issue: Doc, how: How, fields: Doc) -> None:
    words = {"title": issue["summary"], "text": _plain(call, issue["description"] or "") or None}
    state = {"state": issue["values"]["State"], "done": issue["resolved"] is not None}
    place = call["projects"].need(issue["project"])["name"]
    owners = tuple(filter(None, [issue["values"]["Assignee"]]))
    call.changed(
        issue["idReadable"],
        "ticket",
        how,
        **words,
        **state,
        owners=owners,
        place=place,
        fields=fields,
    )
