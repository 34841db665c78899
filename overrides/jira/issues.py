"""Creating, reading, changing and moving issues, and watching them."""

from typing import Any

from minutehand.fake import Call, Doc, Refusal
from minutehand.fake.tickets import named
from minutehand.generated import jira as api
from minutehand.overrides.jira import changes, fields, store, views
from minutehand.overrides.jira.changes import need_issue


@api.create_issue
def create(call: Call, req: Any) -> Doc:
    values, comments = fields.read(call, req, {})
    if req.get("transition"):
        start = {
            "project": values["project"],
            "status": call["projects"].need(values["project"])["statuses"][0],
        }
        values["status"] = _chosen(call, start, req)["to"]["id"]
    issue = changes.create(call, values)
    _comment(call, issue, comments)
    return views.reference(call, issue)


@api.create_issues
def create_several(call: Call, req: api.CreateIssuesRequest) -> Doc:
    """Each stands or falls by itself."""
    made = []
    errors = []
    whys = set()
    for place, one in enumerate(req.get("issueUpdates", ())):
        try:
            fields.read(call, one, {})
        except Refusal as refusal:
            whys.add(refusal.why)
            details = {"errorMessages": [], "errors": refusal.values["errors"]}
            errors.append({"status": 400, "failedElementNumber": place, "elementErrors": details})
        else:
            made.append(create(call, one))
    if errors and not made:
        raise Refusal(
            "none_created",
            "No issue was made.",
            errors=errors,
            why="rule" if None in whys else "schema",
        )
    return {"issues": made, "errors": errors}


@api.get_issue
def read(call: Call, req: api.GetIssueRequest) -> Doc:
    wanted = views.chosen(call, req.get("fields"), "*all")
    return views.show_issues(
        call, [need_issue(call, req["issueIdOrKey"])], wanted, req.get("expand")
    )[0]


@api.bulk_fetch_issues
def read_several(call: Call, req: api.BulkFetchIssuesRequest) -> Doc:
    found = {
        issue["id"]: issue
        for key in req["issueIdsOrKeys"]
        if (issue := fields.find_issue(call, key))
    }
    wanted = views.chosen(call, req.get("fields"), "*navigable")
    expand = ",".join(req.get("expand", ()))
    return {
        "issues": views.show_issues(call, map(found.__getitem__, sorted(found)), wanted, expand),
        "issueErrors": [],
    }


@api.edit_issue
def edit(call: Call, req: api.EditIssueRequest) -> Doc | None:
    issue = need_issue(call, req["issueIdOrKey"])
    values, comments = fields.read(call, req, issue)
    _comment(call, changes.save(call, issue, values), comments)
    call.status = 200 if req.get("returnIssue") else 204
    if call.status == 200:
        return read(call, {"issueIdOrKey": issue["id"], "expand": req.get("expand", "")})
    return None


@api.assign_issue
def assign(call: Call, req: api.AssignIssueRequest) -> None:
    issue = need_issue(call, req["issueIdOrKey"])
    if "accountId" not in req:
        raise Refusal(
            "invalid",
            "'accountId' must be the only user identifying query parameter in GDPR strict mode.",
        )
    changes.save(call, issue, fields.read(call, {"fields": {"assignee": call.body}}, issue)[0])


@api.delete_issue
def delete(call: Call, req: api.DeleteIssueRequest) -> None:
    issue = need_issue(call, req["issueIdOrKey"])
    if not req.get("deleteSubtasks") and views.subtasks(call, issue):
        raise Refusal("has_subtasks", key=issue["key"])
    changes.delete(call, issue)


@api.get_transitions
def transitions(call: Call, req: api.GetTransitionsRequest) -> Doc:
    offered = store.transitions(call, need_issue(call, req["issueIdOrKey"]))
    if "transitions.fields" in req.get("expand", ""):
        screen = {"fields": {}}
    else:
        screen = {}
    return {
        "transitions": [
            one | screen for one in offered if req.get("transitionId") in (None, one["id"])
        ]
    }


@api.do_transition
def transition(call: Call, req: Any) -> None:
    """No transition takes a field. One with no screen drops a comment, and says nothing."""
    issue = need_issue(call, req["issueIdOrKey"])
    chosen = _chosen(call, issue, req)
    given = sorted({*(req.get("fields") or ()), *(req.get("update") or ())} - {"comment"})
    if given:
        raise fields.refusal({name: fields.Doubtful(fields.off_screen(name)) for name in given})
    if chosen["hasScreen"]:
        comments = fields.read(call, req, issue)[1]
    else:
        comments = []
    _comment(call, changes.save(call, issue, {"status": chosen["to"]["id"]}), comments)


@api.get_change_logs
def changelog(call: Call, req: api.GetChangeLogsRequest) -> Doc:
    issue = need_issue(call, req["issueIdOrKey"])
    page = store.page_of(call, views.changelog(call, issue))
    if page["isLast"] and page["values"]:
        call.saw(issue["key"])
    return page


@api.get_issue_watchers
def watchers(call: Call, req: api.GetIssueWatchersRequest) -> Doc:
    issue = need_issue(call, req["issueIdOrKey"])
    users = [store.show_user(call, one) for one in issue["watchers"]]
    address = f"issue/{issue['key']}/watchers"
    watching = store.me(call) in issue["watchers"]
    return {
        "self": store.url(call, address),
        "isWatching": watching,
        "watchCount": len(users),
        "watchers": users,
    }


@api.add_watcher
def watch(call: Call, req: api.AddWatcherRequest) -> None:
    _watch(call, req["issueIdOrKey"], call.body or store.me(call), True)


@api.remove_watcher
def unwatch(call: Call, req: api.RemoveWatcherRequest) -> None:
    _watch(call, req["issueIdOrKey"], req.get("accountId", ""), False)


def _watch(call: Call, key: str, account: str, watching: bool) -> None:
    issue = need_issue(call, key)
    call["users"].need(account)
    others = [one for one in issue["watchers"] if one != account]
    call["issues"].update(issue["id"], watchers=others + [account] * watching)


def _chosen(call: Call, issue: Doc, req: Any) -> Doc:
    wanted = req.get("transition", {}).get("id")
    if wanted is None:
        raise Refusal("no_transition", "Missing 'transition' identifier")
    offered = named(store.transitions(call, issue), wanted, ["id"])
    if not offered:
        # An id that the project lacks altogether may be right on the user's own site.
        ours = (call["transition"].get(wanted) or {}).get("to") in call["projects"].need(
            issue["project"]
        )["statuses"]
        complaint = f"Transition id '{wanted}' is not valid for this issue."
        raise Refusal("invalid_transition", complaint, why=None if ours else "schema")
    return offered


def _comment(call: Call, issue: Doc, bodies: list[Any]) -> None:
    for body in bodies:
        changes.comment(call, need_issue(call, issue["id"]), body)
