"""Every write to an issue, whoever makes it: stored, logged, told to the checks and sent to webhooks."""

from typing import Any

from minutehand.fake import Call, Doc, How, Refusal, tickets
from minutehand.fake.declared import identify
from minutehand.fake.query import index
from minutehand.overrides.jira import store, text, views
from minutehand.overrides.jira.fields import check_comment, find_issue, is_custom
from minutehand.overrides.jira.store import actors, me, new_id, now
from minutehand.overrides.jira.webhooks import announce

MAX_COMMENTS = 5000
SLOW_SHARE = 0.1


def need_issue(call: Call, given: object) -> Doc:
    """One that somebody deleted is a race that the caller could not see."""
    issue = find_issue(call, given)
    if not issue:
        raise Refusal("no_issue", why="harmless" if tickets.id_of(call, given) else None)
    return issue


def create(call: Call, values: Doc, wanted: str | None = None) -> Doc:
    project = call["projects"].need(values["project"])
    key = identify(call, "ticket", lambda: new_id(call, "issue"), values["summary"])
    number = tickets.next_number(call, project["key"], wanted)
    issue: Doc = dict.fromkeys(
        ("description", "assignee", "duedate", "parent", "resolution", "resolutiondate")
    )
    issue |= {
        "id": key,
        "key": f"{project['key']}-{number}",
        "number": number,
        "rank": call.count("rank"),
    }
    issue |= {
        "issuetype": call["issuetype"].keys()[0],
        "priority": store.choice(call, "priority", "Medium")["id"],
    }
    issue |= {"status": project["statuses"][0], "labels": []}
    issue |= {"creator": me(call), "watchers": [me(call)], "issuelinks": [], "created": now(call)}
    issue |= values | {"reporter": values.get("reporter") or me(call)}
    issue = _store(call, issue | _resolution(call, issue))
    tickets.register(call, key, issue["key"])
    _adopt(call, issue, None, values.get("parent"))
    _tell(call, issue, "created", values)
    announce(call, "jira:issue_created", issue, issue_event_type_name="issue_created")
    return issue


def save(call: Call, before: Doc, values: Doc) -> Doc:
    values = values | _resolution(call, before | values)
    values = {name: value for name, value in values.items() if value != before.get(name)}
    if not values:
        return before
    issue = before | values
    if "parent" in values:
        _adopt(call, issue, before["parent"], issue["parent"])
    items = [
        _logged(call, name, before.get(name), issue[name])
        for name in values
        if name != "resolutiondate"
    ]
    if "status" in values:
        kind = "issue_generic"
    elif [*values] == ["assignee"]:
        kind = "issue_assigned"
    else:
        kind = "issue_updated"
    _tell(call, issue, "updated", values)
    return log(call, issue, items, kind)


def log(call: Call, issue: Doc, items: list[Doc], kind: str = "issue_updated") -> Doc:
    issue = _store(call, issue)
    key = new_id(call, "change")
    call[f"changelog/{issue['id']}"].put(
        key, {"id": key, "author": me(call), "created": now(call), "items": items}
    )
    announce(
        call,
        "jira:issue_updated",
        issue,
        issue_event_type_name=kind,
        changelog={"id": key, "items": items},
    )
    return issue


def delete(call: Call, issue: Doc, flow: str = "Primary") -> None:
    _tell(call, issue, "deleted", {})
    announce(call, "jira:issue_deleted", issue, flow=flow)
    for subtask in views.subtasks(call, issue):
        delete(call, subtask, "Secondary")
    for child in map(call["issues"].need, call[f"children/{issue['id']}"].keys()):
        save(call, child, {"parent": None})
    for link in call["issues"].need(issue["id"])["issuelinks"]:
        relink(call, call["links"].need(link), present=False)
    _adopt(call, issue, issue["parent"], None)
    call["issues"].delete(issue["id"])


def relink(call: Call, link: Doc, present: bool) -> None:
    kind = call["issueLinkType"].need(link["type"])
    ends = [call["issues"].need(link[end]) for end in ("inwardIssue", "outwardIssue")]
    if present:
        call["links"].put(link["id"], link)
    for issue, other, verb in zip(ends, ends[::-1], (kind["outward"], kind["inward"]), strict=True):
        side = "to" if present else "from"
        item = dict.fromkeys(("from", "fromString", "to", "toString")) | {
            "field": "Link",
            "fieldtype": "jira",
        }
        item |= {side: other["key"], f"{side}String": f"This issue {verb} {other['key']}"}
        links = [one for one in issue["issuelinks"] if one != link["id"]] + [link["id"]] * present
        log(call, issue | {"issuelinks": links}, [item])
    if not present:
        call["links"].delete(link["id"])
    words = f"{ends[0]['key']} {kind['outward']} {ends[1]['key']}"
    how = "created" if present else "deleted"
    call.changed(f"link/{link['id']}", "link", how, text=words)


def comment(call: Call, issue: Doc, body: Any) -> Doc:
    comments = call[f"comments/{issue['id']}"]
    if len(comments) >= MAX_COMMENTS:
        raise Refusal("too_many_comments", most=MAX_COMMENTS)
    new = {"id": new_id(call, "comment"), "author": me(call), "created": now(call)}
    new = _write_comment(call, issue, new, body, "comment_created")
    to = (text.mentioned(body), [issue["assignee"]])
    following = actors(call, [issue["reporter"], *issue["watchers"]])
    item = views.comment_item(issue, new)
    words = text.plain(call, body)
    tickets.commented(
        call, item, issue["key"], words, [actors(call, group) for group in to], following
    )
    return new


def edit_comment(call: Call, issue: Doc, old: Doc, body: Any) -> Doc:
    new = _write_comment(call, issue, old, body, "comment_updated")
    tickets.amended(call, views.comment_item(issue, new), text.plain(call, body))
    return new


def delete_comment(call: Call, issue: Doc, old: Doc) -> None:
    call[f"comments/{issue['id']}"].delete(old["id"])
    tickets.amended(call, views.comment_item(issue, old), None)
    announce(call, "comment_deleted", _store(call, issue), old)


def _write_comment(call: Call, issue: Doc, old: Doc, body: Any, event: str) -> Doc:
    check_comment(call, body)
    new = old | {"body": body, "updateAuthor": me(call), "updated": now(call)}
    call[f"comments/{issue['id']}"].put(new["id"], new)
    watchers = list(dict.fromkeys([*issue["watchers"], me(call)]))
    announce(call, event, _store(call, issue | {"watchers": watchers}, body), new)
    return new


def _store(call: Call, issue: Doc, comment: Any = None) -> Doc:
    index.learn(
        call, issue["id"], issue["summary"], text.wiki(issue["description"]), text.wiki(comment)
    )
    index.hold_back(call, issue["id"], call["issues"].get(issue["id"]), lambda: _lag(call))
    return call["issues"].put(issue["id"], issue | {"updated": now(call)})


def _lag(call: Call) -> float:
    """Search learns of each change a little late, and of some later than others."""
    turn = call.count("indexed")
    declared = store.settings(call)["index_lag"]
    if declared:
        return declared[(turn - 1) % len(declared)]
    draw = call.chance("lag", turn)
    longest = call.manifest.stale["slow_search" if draw.random() < SLOW_SHARE else "search"]
    return longest.nominal.total_seconds() * draw.uniform(0.5, 1)


def _is_done(call: Call, issue: Doc) -> bool:
    return call["status"].need(issue["status"])["statusCategory"]["key"] == "done"


def _resolution(call: Call, issue: Doc) -> Doc:
    if not _is_done(call, issue):
        return {"resolution": None, "resolutiondate": None}
    return {
        "resolution": call["resolution"].keys()[0],
        "resolutiondate": issue["resolutiondate"] or now(call),
    }


def _adopt(call: Call, child: Doc, old: str | None, new: str | None) -> None:
    if old:
        call[f"children/{old}"].delete(child["id"])
    if new:
        call[f"children/{new}"].put(child["id"], {})


def _in_words(call: Call, name: str, value: Any) -> tuple[str | None, str | None]:
    """The id, if the value is one, and the text."""
    if not value:
        return None, None
    if name == "parent":
        return value, call["issues"].need(value)["key"]
    if name in views.SHOWN and name != "description":
        shown = views.SHOWN[name](call, value)
        return value, shown.get("name") or shown["displayName"]
    if name == "description":
        words = text.wiki(value)
    elif name == "labels":
        words = " ".join(value)
    else:
        words = str(value)
    return value if name == "duedate" else None, words


def _logged(call: Call, name: str, old: Any, new: Any) -> Doc:
    custom = is_custom(name)
    item = {
        "field": call["field"].need(name)["name"] if custom else name,
        "fieldtype": "custom" if custom else "jira",
    }
    sides = (*_in_words(call, name, old), *_in_words(call, name, new))
    return (
        item
        | {"fieldId": name}
        | dict(zip(("from", "fromString", "to", "toString"), sides, strict=True))
    )


def _tell(call: Call, issue: Doc, how: How, values: Doc) -> None:
    words = {"title": issue["summary"], "text": text.plain(call, issue["description"]) or None}
    state = {"state": call["status"].need(issue["status"])["name"], "done": _is_done(call, issue)}
    place = call["projects"].need(issue["project"])["name"]
    owners = actors(call, [issue["assignee"]])
    fields = {
        name: _in_words(call, name, value)[1]
        for name, value in values.items()
        if name != "resolutiondate"
    }
    call.changed(
        issue["key"], "ticket", how, **words, **state, owners=owners, place=place, fields=fields
    )
