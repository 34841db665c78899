"""Issues, with their assignees and events."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qs

from minutehand.fake import Call, Doc, Refusal
from minutehand.generated import github as api
from minutehand.overrides.github import changes, views
from minutehand.overrides.github.labels import ensure_labels, names_in
from minutehand.overrides.github.store import Repo, StoredIssue, validation_failed

_DEEPEST = 10_000
"""How many issues can be reached by page numbers."""
_USUAL_PAGE_SIZE = 30
_LARGEST_PAGE_SIZE = 100


@api.issues_list_for_repo
def list_issues(call: Call, req: api.IssuesListForRepoRequest) -> api.IssuesListForRepoResponse:
    """List issues. Past the deepest page number, only the `Link` header leads on, by its `after`."""
    issues = call.default()
    if "after" in parse_qs(call.request.query):
        return issues
    size = min(req.get("per_page", _USUAL_PAGE_SIZE), _LARGEST_PAGE_SIZE)
    start = (req.get("page", 1) - 1) * size
    if issues and start >= _DEEPEST:
        raise Refusal("too_deep")
    if "link" in call.headers and start + size >= _DEEPEST:
        cursor = issues[-1]["node_id"]
        call.headers["link"] = call.headers["link"].replace(">", f"&after={cursor}>")
    return issues


@api.issues_create
def create_issue(call: Call, req: api.IssuesCreateRequest) -> Doc:
    repo = Repo(call)
    issue = changes.open_issue(repo, read_values(repo, req))
    return _show(repo, issue)


@api.issues_update
def update_issue(call: Call, req: api.IssuesUpdateRequest) -> Doc:
    repo = Repo(call)
    issue = repo.issues.need(req["issue_number"])
    check_reopening(issue, req.get("state"))
    values = read_values(repo, req, "state", "state_reason")
    return _show(repo, changes.save(repo, issue, values))


@api.issues_list_events
def list_events(call: Call, req: api.IssuesListEventsRequest) -> api.IssuesListEventsResponse:
    Repo(call).issues.need(req["issue_number"])
    return call.default()


@api.issues_add_assignees
def add_assignees(call: Call, req: api.IssuesAddAssigneesRequest) -> Doc:
    """Assign people to an issue. Those who cannot be assigned are passed over."""
    repo = Repo(call)
    issue = repo.issues.need(req["issue_number"])
    added = repo.among_members(names_in(req.get("assignees"), "login"))
    logins = list(dict.fromkeys([*issue["assignees"], *added]))
    return _show(repo, changes.save(repo, issue, {"assignees": logins}))


@api.issues_remove_assignees
def remove_assignees(call: Call, req: api.IssuesRemoveAssigneesRequest) -> Doc:
    repo = Repo(call)
    issue = repo.issues.need(req["issue_number"])
    removed = repo.among_members(names_in(req.get("assignees"), "login"))
    logins = [login for login in issue["assignees"] if login not in removed]
    return _show(repo, changes.save(repo, issue, {"assignees": logins}))


@api.issues_list_assignees
@api.repos_list_collaborators
def list_members(
    call: Call, req: api.IssuesListAssigneesRequest | api.ReposListCollaboratorsRequest
) -> list[Doc | None]:
    repo = Repo(call)
    page = call.page(repo.members())
    return [views.show_user(repo, login) for login in page.items]


@api.issues_check_user_can_be_assigned
def check_assignable(call: Call, req: api.IssuesCheckUserCanBeAssignedRequest) -> None:
    if not Repo(call).among_members([req["assignee"]]):
        raise Refusal("not_found")


def read_values(repo: Repo, req: Mapping[str, Any], *as_sent: str) -> Doc:
    """Check what a request sets on an issue or a pull request, and return it as it is stored.

    The body, and the fields named in `as_sent`, are taken as they are.
    """
    values = {name: req[name] for name in ("body", *as_sent) if name in req}
    if req.get("title") is not None:
        values["title"] = str(req["title"]).strip()
        if not values["title"]:
            raise validation_failed("Issue", "title", "missing_field")
    if "labels" in req:
        values["labels"] = ensure_labels(repo, req["labels"])
    if "assignees" in req or "assignee" in req:
        values["assignees"] = _read_assignees(repo, req)
    if "milestone" in req:
        values["milestone"] = _read_milestone(repo, req["milestone"])
    return values


def check_reopening(issue: StoredIssue, new_state: str | None) -> None:
    """Refuse to reopen a pull request that has been merged."""
    links = issue.get("pull_request")
    if new_state == "open" and links and links.get("merged_at"):
        message = "state cannot be changed. It has been merged."
        raise validation_failed("PullRequest", "state", "custom", message, why="schema")


def _read_assignees(repo: Repo, req: Mapping[str, Any]) -> list[str]:
    logins = names_in(req.get("assignees"), "login")
    if not logins and req.get("assignee"):
        logins = [req["assignee"]]
    if not repo.are_members(logins):
        raise validation_failed("Issue", "assignees", "invalid")
    return repo.among_members(logins)


def _read_milestone(repo: Repo, number: int | str | None) -> int | None:
    milestone = repo.rows("milestones").get(number)
    if milestone:
        return milestone["number"]
    if number:
        raise validation_failed("Issue", "milestone", "invalid")
    return None


def _show(repo: Repo, issue: StoredIssue) -> Doc:
    repo.issues.saw(issue)
    return repo.issues.show(issue)
