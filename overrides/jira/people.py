"""What people do. They are not held to the API's rules."""

from minutehand.fake import Call, Refusal, on_move, tickets
from minutehand.model.moves import ChangeTicket, Delete, Edit, Enrol, OpenTicket, Provide, Say
from minutehand.overrides.jira import changes, store, text
from minutehand.overrides.jira.store import (
    IssueValues,
    StoredComment,
    StoredIssue,
    StoredProject,
    StoredUser,
)


@on_move(Enrol)
def enrol(call: Call, move: Enrol) -> None:
    user: StoredUser = {
        "accountId": store.account_of(call, move.key),
        "actor": move.key,
        "displayName": move.name,
        "emailAddress": move.email,
        "timeZone": move.timezone,
        "active": move.account != "deactivated",
        "accountType": "app" if move.account == "bot" else "atlassian",
    }
    store.users(call).put(user["accountId"], user)


@on_move(OpenTicket)
def open_ticket(call: Call, move: OpenTicket) -> None:
    project_key, _ = tickets.split_key(move.key)
    project = store.project_for(call, move.project, project_key)
    values: IssueValues = {"project": project["id"], **_values_of(call, project, move)}
    changes.create(call, values, move.key)


@on_move(Provide)
def provide(call: Call, move: Provide) -> None:
    if move.kind == "project":
        store.project_for(call, move.name, None)


@on_move(ChangeTicket)
def change_ticket(call: Call, move: ChangeTicket) -> None:
    issue = store.need_issue(call, move.item)
    if move.delete:
        changes.delete(call, issue)
        return
    project = store.projects(call).need(issue["project"])
    changes.save(call, issue, _values_of(call, project, move))


@on_move(Say)
def say(call: Call, move: Say) -> None:
    issue = store.need_issue(call, tickets.ticket_of(call, move))
    changes.add_comment(call, issue, text.from_person(call, move.text))


@on_move(Edit)
def edit(call: Call, move: Edit) -> None:
    issue, comment = _need_comment(call, move.item)
    changes.edit_comment(call, issue, comment, text.from_person(call, move.text))


@on_move(Delete)
def delete(call: Call, move: Delete) -> None:
    if "/" in move.item:
        issue, comment = _need_comment(call, move.item)
        changes.delete_comment(call, issue, comment)
    else:
        changes.delete(call, store.need_issue(call, move.item))


def _need_comment(call: Call, item: str) -> tuple[StoredIssue, StoredComment]:
    issue_key, _, comment_id = item.partition("/")
    issue = store.need_issue(call, issue_key)
    return issue, store.need_comment(call, issue, comment_id)


def _values_of(call: Call, project: StoredProject, move: OpenTicket | ChangeTicket) -> IssueValues:
    """What a move sets on an issue."""
    for actor in (move.by, move.assignee):
        if actor and store.account_of(call, actor) not in store.users(call):
            raise Refusal("not_found", f"{actor} has no account")
    values: IssueValues = {}
    if move.title is not None:
        values["summary"] = move.title
    if move.body is not None:
        values["description"] = text.from_person(call, move.body)
    if move.assignee:
        values["assignee"] = store.account_of(call, move.assignee)
    elif move.assignee == "":
        values["assignee"] = ""
    if move.state is not None:
        values["status"] = store.status_for(call, project, move.state) if move.state else ""
    if move.labels is not None:
        values["labels"] = sorted({label.replace(" ", "-") for label in move.labels})
    return values
