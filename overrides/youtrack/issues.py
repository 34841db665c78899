"""The operations on issues."""

from minutehand.fake import Call, NotModelled, Refusal
from minutehand.generated import youtrack as api
from minutehand.overrides.youtrack import changes, fields, store, tags
from minutehand.overrides.youtrack.answers import answer, page
from minutehand.overrides.youtrack.search import search
from minutehand.overrides.youtrack.store import need_issue, unconfirmed
from minutehand.overrides.youtrack.views import View, show_issue


class CountView(View):
    """The number of issues that a query finds."""

    count: int


@api.list_issues
def list_issues(call: Call, req: api.ListIssuesRequest) -> api.ListIssuesResponse:
    issues = search(call, req.get("query", ""))
    return page(call, issues, show_issue)


@api.list_project_issues
def list_project_issues(
    call: Call, req: api.ListProjectIssuesRequest
) -> api.ListProjectIssuesResponse:
    project = store.need(store.projects(call), req["id"])
    issues = (issue for issue in store.issues(call) if issue["project"] == project["id"])
    return page(call, issues, show_issue)


@api.count_issues
def count_issues(call: Call, req: api.CountIssuesRequest) -> api.CountIssuesResponse:
    issues = list(search(call, req.get("query") or ""))
    view: CountView = {"$type": "IssueCountResponse", "count": len(issues)}
    return answer(call, view)


@api.create_issue
def create_issue(call: Call, req: api.CreateIssueRequest) -> api.CreateIssueResponse:
    reference = req.get("project")
    if not reference:
        raise unconfirmed("The issue needs a project.")
    project = store.need(store.projects(call), reference)
    _check_summary(req.get("summary"))
    edits = _read_edits(call, req)
    values = edits.get("values", {})
    for field in store.fields(call):
        if field["required"] and not values.get(field["name"], field["default"]):
            raise Refusal("Field required", f"{field['name']} is required")
    issue = changes.create(call, project, edits)
    return answer(call, show_issue(call, issue))


@api.get_issue
def get_issue(call: Call, req: api.GetIssueRequest) -> api.GetIssueResponse:
    issue = need_issue(call, req["issueId"])
    return answer(call, show_issue(call, issue))


@api.update_issue
def update_issue(call: Call, req: api.UpdateIssueRequest) -> api.UpdateIssueResponse:
    issue = need_issue(call, req["issueId"])
    reference = req.get("project")
    if reference:
        project = store.need(store.projects(call), reference)
        if project["id"] != issue["project"]:
            raise NotModelled("Moving an issue to another project is not modelled.")
    issue = changes.save(call, issue, _read_edits(call, req))
    return answer(call, show_issue(call, issue))


@api.delete_issue
def delete_issue(call: Call, req: api.DeleteIssueRequest) -> None:
    changes.delete(call, need_issue(call, req["issueId"]))


def _read_edits(
    call: Call, req: api.CreateIssueRequest | api.UpdateIssueRequest
) -> changes.IssueEdits:
    edits: changes.IssueEdits = {}
    if "summary" in req:
        edits["summary"] = _check_summary(req["summary"])
    if "description" in req:
        edits["description"] = req["description"]
    if "tags" in req:
        tag_ids = [tags.need_tag_by_id(call, reference)["id"] for reference in req["tags"]]
        edits["tags"] = list(dict.fromkeys(tag_ids))
    # In `req`, a query parameter of the same name would hide the body's field.
    entries = (call.body or {}).get("customFields", ())
    edits["values"] = fields.read_values(call, entries)
    return edits


def _check_summary(summary: str | None) -> str:
    if not summary or not summary.strip():
        raise unconfirmed("The issue needs a summary.")
    return summary
