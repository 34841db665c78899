"""Every write to an issue, whoever makes it."""

from typing import TypedDict

from minutehand.fake import Call, Doc, How, tickets
from minutehand.fake.query import index
from minutehand.overrides.youtrack import store, text
from minutehand.overrides.youtrack.store import BlankIssue, Comment, FieldValue, Issue, Project


class IssueEdits(TypedDict, total=False):
    """New values for an issue. `values` names only the custom fields that are to be set."""

    summary: str
    description: str | None
    tags: list[str]
    values: dict[str, FieldValue]


def create(call: Call, project: Project, edits: IssueEdits, wanted_key: str | None = None) -> Issue:
    """Make an issue. It gets `wanted_key`, such as `OPS-7`, if that is free."""
    summary = edits.get("summary", "")
    issue_id = store.new_id(call, "ticket", summary)
    number = tickets.next_number(call, project["shortName"], wanted_key)
    now = store.now(call)
    blank: BlankIssue = {
        "idReadable": f"{project['shortName']}-{number}",
        "numberInProject": number,
        "project": project["id"],
        "description": None,
        "resolved": None,
        "reporter": call.actor,
        "created": now,
        "tags": [],
        "id": issue_id,
        "values": {field["name"]: field["default"] for field in store.fields(call)},
        "links": {},
    }
    tickets.register(call, issue_id, blank["idReadable"])
    issue: Issue = {**blank, "summary": summary, "updated": now, "updater": call.actor}
    return _write(call, blank, _edited(issue, edits), "created")


def save(call: Call, before: Issue, edits: IssueEdits) -> Issue:
    """Edit an issue. Edits that change nothing are no act."""
    issue = _edited(before, edits)
    if issue == before:
        return before
    return _write(call, before, issue, "updated")


def delete(call: Call, issue: Issue) -> None:
    """Delete an issue, and the links that lead to it."""
    for link_id, others in issue["links"].items():
        back = store.links(call).need(link_id)["back"]
        for other in others:
            _set_link_end(call, other, back, issue["id"], present=False)
    store.issues(call).delete(issue["id"])
    _emit(call, issue, "deleted", {})


def set_link(call: Call, issue: Issue, link_id: str, other: Issue, present: bool) -> None:
    """Link or unlink two issues, at both ends."""
    if issue["id"] == other["id"]:
        raise store.unconfirmed("An issue cannot be linked to itself.")
    is_linked = other["id"] in issue["links"].get(link_id, ())
    if is_linked == present:
        return
    link = store.links(call).need(link_id)
    _set_link_end(call, issue["id"], link_id, other["id"], present)
    _set_link_end(call, other["id"], link["back"], issue["id"], present)
    sentence = f"{issue['idReadable']} {link['verb']} {other['idReadable']}"
    how = "created" if present else "deleted"
    call.changed(sentence, "link", how, text=sentence)


def set_tag(call: Call, issue: Issue, tag_id: str, present: bool) -> None:
    """Tag or untag an issue."""
    is_tagged = tag_id in issue["tags"]
    if is_tagged != present:
        save(call, issue, {"tags": _with_or_without(issue["tags"], tag_id, present)})


def add_comment(call: Call, issue: Issue, words: str | None) -> Comment:
    """Comment on an issue, to those who are mentioned or else to its assignee."""
    if not words or not words.strip():
        raise store.unconfirmed("Comment can't be empty.")
    comments = store.comments(call, issue["id"])
    comment_id = store.new_id(call, "comment")
    comment: Comment = {
        "id": comment_id,
        "issue": issue["id"],
        "item": f"{issue['idReadable']}/{comment_id}",
        "text": words,
        "author": call.actor,
        "created": store.now(call),
        "updated": None,
        "deleted": False,
    }
    comments.put(comment_id, comment)
    _touch(call, issue, words)

    plain = text.to_plain(call, words)
    mentioned = text.mentioned(call, words)
    assignee = issue["values"]["Assignee"]
    assignees = [assignee] if assignee in store.users(call) else []
    readers = [issue["reporter"], *(other["author"] for other in comments)]
    groups = [mentioned, assignees]
    tickets.commented(call, comment["item"], issue["idReadable"], plain, groups, readers)
    return comment


def edit_comment(
    call: Call, old: Comment, words: str | None = None, deleted: bool | None = None
) -> Comment:
    """Change a comment's words, or whether it is marked as deleted. None leaves either as it is."""
    comment: Comment = {**old, "updated": store.now(call)}
    if words is not None:
        comment["text"] = words
    if deleted is not None:
        comment["deleted"] = deleted
    store.comments(call, comment["issue"]).put(comment["id"], comment)
    _touch(call, store.issues(call).need(comment["issue"]), comment["text"])
    plain = None if comment["deleted"] else text.to_plain(call, comment["text"])
    tickets.amended(call, comment["item"], plain)
    return comment


def _edited(issue: Issue, edits: IssueEdits) -> Issue:
    values = issue["values"] | edits.get("values", {})
    return {**issue, **edits, "values": values}


def _write(call: Call, before: BlankIssue, issue: Issue, how: How) -> Issue:
    """Store an edited issue, whose state says whether it is resolved, and emit the change."""
    resolved = None
    if store.is_resolved(call, issue["values"]["State"]):
        resolved = before["resolved"] or store.now(call)
    issue = _touch(call, {**issue, "resolved": resolved})
    _emit(call, issue, how, _differences(call, before, issue))
    return issue


def _differences(call: Call, before: BlankIssue, issue: Issue) -> Doc:
    changed: Doc = {}
    for name in ("summary", "description"):
        if issue[name] != before.get(name):
            changed[name] = issue[name]
    for name, value in issue["values"].items():
        if value != before["values"].get(name):
            changed[name] = value
    if issue["tags"] != before["tags"]:
        changed["tags"] = [tag["name"] for tag in store.tags_of(call, issue)]
    return changed


def _touch(call: Call, issue: Issue, comment: str | None = None) -> Issue:
    """Store an issue as just updated, and index its words and those of a new comment."""
    index.learn(call, issue["id"], issue["summary"], issue["description"], comment)
    touched: Issue = {**issue, "updated": store.now(call), "updater": call.actor}
    return store.issues(call).put(issue["id"], touched)


def _set_link_end(call: Call, issue_id: str, link_id: str, other: str, present: bool) -> None:
    issue = store.issues(call).need(issue_id)
    others = _with_or_without(issue["links"].get(link_id, []), other, present)
    _touch(call, {**issue, "links": issue["links"] | {link_id: others}})


def _with_or_without(ids: list[str], wanted: str, present: bool) -> list[str]:
    result = [other for other in ids if other != wanted]
    if present:
        result.append(wanted)
    return result


def _emit(call: Call, issue: Issue, how: How, fields: Doc) -> None:
    description = text.to_plain(call, issue["description"] or "")
    project = store.projects(call).need(issue["project"])
    assignee = issue["values"]["Assignee"]
    call.changed(
        issue["idReadable"],
        "ticket",
        how,
        title=issue["summary"],
        text=description or None,
        state=issue["values"]["State"],
        done=issue["resolved"] is not None,
        owners=(assignee,) if assignee else (),
        place=project["name"],
        fields=fields,
    )
