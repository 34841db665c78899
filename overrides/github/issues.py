"""Issues, with their comments, labels and assignees."""

from typing import Any
from urllib.parse import parse_qs

from minutehand.fake import Call, Doc, Refusal, Rows
from minutehand.fake.query import index
from minutehand.generated import github as api
from minutehand.overrides.github import changes
from minutehand.overrides.github.repo import Repo, failed
from minutehand.overrides.github.webhooks import announce

_DEEPEST = 10_000


def _issue(call: Call) -> tuple[Repo, Doc]:
    repo = Repo(call)
    return repo, repo.rows("issues").need(call.params["issue_number"])


def _shown(repo: Repo, issue: Doc) -> Doc:
    repo.rows("issues").saw(issue)
    return repo.rows("issues").show(issue)


def _names(given: Any, field: str) -> list[str]:
    return [str(one.get(field) or "") if isinstance(one, dict) else one for one in given or ()]


def labelled(repo: Repo, given: Any) -> list[str]:
    """As the repository spells them. It gains those that it lacks."""
    labels = repo.rows("labels")
    names = filter(None, _names([given] if isinstance(given, str) else given, "name"))
    return list(
        dict.fromkeys(
            (labels.get(name) or labels.add({"name": name}, emit=False))["name"] for name in names
        )
    )


def values_of(repo: Repo, req: Doc, *plain: str) -> Doc:
    values = {name: req[name] for name in ("body", *plain) if name in req}
    if req.get("title") is not None:
        title = str(req["title"]).strip()
        if not title:
            raise failed("Issue", "title", "missing_field")
        values["title"] = title
    if "labels" in req:
        values["labels"] = labelled(repo, req["labels"])
    if "assignees" in req or "assignee" in req:
        logins = _names(req.get("assignees"), "login") or list(filter(None, [req.get("assignee")]))
        values["assignees"] = repo.among_members(logins)
        if not repo.has_all(logins):
            raise failed("Issue", "assignees", "invalid")
    if "milestone" in req:
        milestone = repo.rows("milestones").get(req["milestone"])
        if not milestone and req["milestone"]:
            raise failed("Issue", "milestone", "invalid")
        values["milestone"] = milestone and milestone["number"]
    return values


@api.issues_list_for_repo
def every(call: Call, req: Any) -> list[Doc]:
    """Page numbers go only so deep. Past that, only the `Link` header leads on, by its `after`."""
    found = call.default()
    page = req.get("page", 1)
    size = min(req.get("per_page", 30), 100)
    if "after" in parse_qs(call.request.query):
        return found
    if found and (page - 1) * size >= _DEEPEST:
        raise Refusal("too_deep")
    if "link" in call.headers and page * size >= _DEEPEST:
        call.headers["link"] = call.headers["link"].replace(">", f"&after={found[-1]['node_id']}>")
    return found


@api.issues_create
def create(call: Call, req: Any) -> Doc:
    repo = Repo(call)
    return _shown(repo, changes.open_issue(repo, values_of(repo, req)))


@api.issues_update
def update(call: Call, req: Any) -> Doc:
    repo, issue = _issue(call)
    check_reopening(issue, req)
    return _shown(repo, changes.save(repo, issue, values_of(repo, req, "state", "state_reason")))


def check_reopening(issue: Doc, req: Doc) -> None:
    if req.get("state") == "open" and issue.get("pull_request", {}).get("merged_at"):
        raise failed(
            "PullRequest",
            "state",
            "custom",
            "state cannot be changed. It has been merged.",
            "schema",
        )


@api.issues_add_assignees
@api.issues_remove_assignees
def assign(call: Call, req: Any) -> Doc:
    """Those who cannot be assigned are passed over."""
    repo, issue = _issue(call)
    named = repo.among_members(_names(req.get("assignees"), "login"))
    others = [login for login in issue["assignees"] if login not in named]
    if call.operation.method == "DELETE":
        logins = others
    else:
        logins = list(dict.fromkeys([*issue["assignees"], *named]))
    return _shown(repo, changes.save(repo, issue, {"assignees": logins}))


@api.issues_list_assignees
@api.repos_list_collaborators
def assignable(call: Call, req: object) -> list[Doc | None]:
    repo = Repo(call)
    return [repo.user(login) for login in call.page(repo.members()).items]


@api.issues_check_user_can_be_assigned
def can_be_assigned(call: Call, req: api.IssuesCheckUserCanBeAssignedRequest) -> None:
    if not Repo(call).among_members([req["assignee"]]):
        raise Refusal("not_found")


@api.issues_add_labels
@api.issues_set_labels
@api.issues_remove_all_labels
def label(call: Call, req: Any) -> list[Doc]:
    repo, issue = _issue(call)
    if call.operation.method == "POST":
        kept = issue["labels"]
    else:
        kept = []
    return _relabel(
        repo, issue, labelled(repo, [*kept, *labelled(repo, req.get("labels") or req.get("body"))])
    )


@api.issues_remove_label
def unlabel(call: Call, req: api.IssuesRemoveLabelRequest) -> list[Doc]:
    repo, issue = _issue(call)
    kept = [name for name in issue["labels"] if name.lower() != req["name"].lower()]
    if kept == issue["labels"]:
        raise Refusal("absent", "Label does not exist", why="harmless")
    return _relabel(repo, issue, kept)


def _relabel(repo: Repo, issue: Doc, names: list[str]) -> list[Doc]:
    return repo.rows("issues").show(changes.save(repo, issue, {"labels": names}))["labels"]


@api.issues_list_labels_on_issue
def labels_on(call: Call, req: object) -> list[Doc]:
    repo, issue = _issue(call)
    return call.page(repo.rows("issues").show(issue)["labels"]).items


@api.issues_update_label
@api.issues_delete_label
def rename_label(call: Call, req: Any) -> Doc | None:
    repo = Repo(call)
    labels = repo.rows("labels")
    issues = repo.rows("issues")
    old = labels.get(req["name"])
    if not old or call.operation.method == "DELETE":
        new = call.default()
    else:
        values = {name: req[name] for name in ("color", "description") if name in req}
        new = labels.show(labels.update(old, values | {"name": req.get("new_name") or old["name"]}))
    if old and old["name"] != (new or {}).get("name"):
        for issue in issues.all():
            if old and old["name"] in issue["labels"]:
                others = [name for name in issue["labels"] if name != old["name"]]
                issues.update(
                    issue, {"labels": [*others, new["name"]] if new else others}, emit=False
                )
    return new


@api.issues_list_comments
@api.issues_list_events
def under_issue(call: Call, req: object) -> list[Doc]:
    _issue(call)
    return call.default()


@api.issues_create_comment
def comment(call: Call, req: api.IssuesCreateCommentRequest) -> Doc:
    repo, issue = _issue(call)
    if not req["body"].strip():
        raise failed("IssueComment", "data", "unprocessable", "Body cannot be blank")
    comments = repo.rows("comments", issue_number=issue["number"])
    row = comments.add({"body": req["body"]}, emit=False)
    changes.say(repo, issue, comments.item(row), req["body"])
    return _commented(repo, row, "created", 1)


@api.issues_update_comment
@api.issues_delete_comment
def change_comment(call: Call, req: Any) -> Doc:
    repo = Repo(call)
    comments = repo.rows("comments")
    old = comments.get(req["comment_id"]) or {}
    call.default()
    new = comments.get(req["comment_id"])
    if new:
        return _commented(repo, new, "edited", 0, changes={"body": {"from": old["body"]}})
    return _commented(repo, old, "deleted", -1)


def _commented(repo: Repo, row: Doc, action: str, step: int, **more: Any) -> Doc:
    issues = repo.rows("issues")
    comments = repo.rows("comments")
    issue = issues.need(Rows.path_values(row)["issue_number"])
    issue = issues.update(issue, {"comments": issue["comments"] + step}, emit=False)
    index.learn(repo.call, Rows.storage_key(issue), row["body"])
    more["comment"], items = comments.show(row), (comments.item(row), issues.item(issue))
    announce(repo, "issue_comment", lambda: changes.issue_event(repo, issue, action) | more, *items)
    return more["comment"]


@api.reactions_create_for_issue_comment
def react(call: Call, req: api.ReactionsCreateForIssueCommentRequest) -> Doc:
    reactions = Repo(call).rows("reactions", comment_id=req["comment_id"])
    same = [
        one
        for one in reactions.all()
        if (one["user"], one["content"]) == (call.actor, req["content"])
    ]
    call.status = 200 if same else 201
    if same:
        return reactions.show(same[0])
    return call.default()
