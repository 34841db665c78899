"""A repository's labels, and those on an issue."""

from collections.abc import Sequence

from minutehand.fake import Call, Doc, Refusal
from minutehand.generated import github as api
from minutehand.overrides.github import changes
from minutehand.overrides.github.store import Repo, StoredIssue

type Names = Sequence[str | Doc] | None
"""A list in a request, whose members are names or objects that hold one."""


@api.issues_list_labels_on_issue
def list_issue_labels(
    call: Call, req: api.IssuesListLabelsOnIssueRequest
) -> api.IssuesListLabelsOnIssueResponse:
    issues = Repo(call).issues
    issue = issues.need(req["issue_number"])
    return call.page(issues.show(issue)["labels"]).items


@api.issues_add_labels
def add_labels(call: Call, req: api.IssuesAddLabelsRequest) -> api.IssuesAddLabelsResponse:
    repo = Repo(call)
    issue = repo.issues.need(req["issue_number"])
    added = _requested_labels(repo, req)
    return _relabel(repo, issue, ensure_labels(repo, [*issue["labels"], *added]))


@api.issues_set_labels
@api.issues_remove_all_labels
def replace_labels(
    call: Call, req: api.IssuesSetLabelsRequest | api.IssuesRemoveAllLabelsRequest
) -> api.IssuesSetLabelsResponse:
    repo = Repo(call)
    issue = repo.issues.need(req["issue_number"])
    return _relabel(repo, issue, _requested_labels(repo, req))


@api.issues_remove_label
def remove_label(call: Call, req: api.IssuesRemoveLabelRequest) -> api.IssuesRemoveLabelResponse:
    repo = Repo(call)
    issue = repo.issues.need(req["issue_number"])
    kept = [name for name in issue["labels"] if name.lower() != req["name"].lower()]
    if kept == issue["labels"]:
        raise Refusal("absent", "Label does not exist", why="harmless")
    return _relabel(repo, issue, kept)


@api.issues_update_label
def update_label(call: Call, req: api.IssuesUpdateLabelRequest) -> Doc:
    repo = Repo(call)
    labels = repo.rows("labels")
    old = labels.need(req["name"])
    values = {}
    if "color" in req:
        values["color"] = req["color"]
    if "description" in req:
        values["description"] = req["description"]
    values["name"] = req.get("new_name") or old["name"]
    shown = labels.show(labels.update(old, values))
    if shown["name"] != old["name"]:
        _replace_on_issues(repo, old["name"], shown["name"])
    return shown


@api.issues_delete_label
def delete_label(call: Call, req: api.IssuesDeleteLabelRequest) -> None:
    repo = Repo(call)
    label = repo.rows("labels").get(req["name"])
    call.default()
    if label:
        _replace_on_issues(repo, label["name"], None)


def ensure_labels(repo: Repo, requested: Names | str) -> list[str]:
    """Return labels' names as the repository spells them. It gains those that it lacks."""
    if isinstance(requested, str):
        requested = [requested]
    labels = repo.rows("labels")
    names = []
    for name in names_in(requested, "name"):
        if not name:
            continue
        label = labels.get(name)
        if not label:
            label = labels.add({"name": name}, emit=False)
        if label["name"] not in names:
            names.append(label["name"])
    return names


def names_in(members: Names, field: str) -> list[str]:
    """The names in a request's list. An object holds its name in `field`."""
    names = []
    for member in members or ():
        if isinstance(member, dict):
            names.append(str(member.get(field) or ""))
        else:
            names.append(member)
    return names


def _requested_labels(
    repo: Repo, req: api.IssuesAddLabelsRequest | api.IssuesRemoveAllLabelsRequest
) -> list[str]:
    """The labels are under `labels`, or are the whole body."""
    return ensure_labels(repo, req.get("labels") or req.get("body"))


def _relabel(repo: Repo, issue: StoredIssue, names: list[str]) -> list[api.Label]:
    saved = changes.save(repo, issue, {"labels": names})
    return repo.issues.show(saved)["labels"]


def _replace_on_issues(repo: Repo, old_name: str, new_name: str | None) -> None:
    for issue in repo.issues.all():
        if old_name in issue["labels"]:
            names = [name for name in issue["labels"] if name != old_name]
            if new_name is not None:
                names.append(new_name)
            repo.issues.update(issue, {"labels": names})
