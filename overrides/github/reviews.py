"""Reviews. A request for one is a message with buttons."""

from typing import Any

from minutehand.fake import Call, Doc, Refusal
from minutehand.generated import github as api
from minutehand.overrides.github import changes
from minutehand.overrides.github.pulls import need_pull
from minutehand.overrides.github.repo import Repo
from minutehand.overrides.github.webhooks import announce

BUTTONS = {"Approve": "APPROVE", "Request changes": "REQUEST_CHANGES"}
_STATES = {"APPROVE": "APPROVED", "REQUEST_CHANGES": "CHANGES_REQUESTED", "COMMENT": "COMMENTED"}
_PLACING = (
    "path",
    "line",
    "side",
    "position",
    "start_line",
    "start_side",
    "commit_id",
    "subject_type",
)


@api.pulls_request_reviewers
def request(call: Call, req: Any) -> Doc:
    repo, issue, pull = need_pull(call)
    logins = repo.among_members(named := req.get("reviewers", []))
    if issue["user"] in logins:
        raise Refusal("unprocessable", "Review cannot be requested from pull request author.")
    if not repo.has_all(named):
        raise Refusal("unprocessable", "Reviews may only be requested from collaborators.")
    new = [login for login in logins if login not in pull["requested_reviewers"]]
    issue, where = (
        _wait_for(repo, issue, [*pull["requested_reviewers"], *new]),
        changes.item_of(repo, issue),
    )
    for login in new:
        item = call["review_requests"].put(
            f"{where} {login}", {"item": f"{where}/requests/{call.count('requests')}"}
        )
        text = f"Please review pull request {where} ({pull['head']['ref']} at {pull['head']['sha'][:7]}): "
        changes.say(repo, issue, item["item"], text + issue["title"], login, buttons=tuple(BUTTONS))
        changes.tell(repo, issue, "review_requested", requested_reviewer=repo.user(login))
    return changes.show_pull(repo, issue)


@api.pulls_remove_requested_reviewers
def withdraw(call: Call, req: Any) -> Doc:
    repo, issue, pull = need_pull(call)
    gone = [
        login
        for login in repo.among_members(req["reviewers"])
        if login in pull["requested_reviewers"]
    ]
    issue = _wait_for(
        repo, issue, [login for login in pull["requested_reviewers"] if login not in gone]
    )
    for login in gone:
        item = call["review_requests"].need(f"{changes.item_of(repo, issue)} {login}")["item"]
        call.changed(item, "message", "deleted")
        changes.tell(repo, issue, "review_request_removed", requested_reviewer=repo.user(login))
    return changes.show_pull(repo, issue)


def _wait_for(repo: Repo, issue: Doc, logins: list[str]) -> Doc:
    pulls = repo.rows("pulls")
    pulls.update(pulls.need(issue["number"]), {"requested_reviewers": logins}, emit=False)
    return repo.rows("issues").update(issue, {}, emit=False)


@api.pulls_create_review
@api.pulls_submit_review
def review(call: Call, req: Any) -> Doc:
    """One with no `event` is pending, and reaches nobody until it is submitted."""
    repo, issue, pull = need_pull(call)
    reviews = repo.rows("reviews", pull_number=issue["number"])
    event = req.get("event")
    if issue["user"] == call.actor and event in BUTTONS.values():
        verb = "approve" if event == "APPROVE" else "request changes on"
        raise Refusal(
            "unprocessable",
            "Unprocessable Entity",
            errors=[f"Review Can not {verb} your own pull request"],
        )
    if "review_id" not in req:
        row = reviews.add(
            {"state": "PENDING", "commit_id": req.get("commit_id") or pull["head"]["sha"]},
            emit=False,
        )
        call["drafts"].put(row["id"], {"comments": req.get("comments", [])})
    elif (row := reviews.need(req["review_id"]))["state"] != "PENDING":
        raise Refusal(
            "unprocessable",
            "Unprocessable Entity",
            why="harmless",
            errors=["It has been submitted."],
        )
    values = {"body": req.get("body") or row["body"]}
    row = reviews.update(
        row, values | ({"state": _STATES[event], "submitted_at": repo.now} if event else {}), False
    )
    shown = reviews.show(row)
    item = reviews.item(row)
    if event:
        issue = _wait_for(
            repo, issue, [login for login in pull["requested_reviewers"] if login != call.actor]
        )
        if row["body"]:
            changes.say(repo, issue, item, row["body"])
        if event in BUTTONS.values():
            call.changed(item, "review", "created", state=row["state"].lower())
        sent = {"review": shown | {"state": row["state"].lower()}}
        announce(
            repo,
            "pull_request_review",
            lambda: changes.pull_event(repo, issue, "submitted") | sent,
            item,
        )
        for draft in call["drafts"].need(row["id"])["comments"]:
            _comment(
                repo,
                issue,
                draft | {"commit_id": row["commit_id"]},
                pull_request_review_id=row["id"],
            )
    return shown


@api.pulls_create_review_comment
@api.pulls_create_reply_for_review_comment
def comment(call: Call, req: Any) -> Doc:
    repo, issue, _ = need_pull(call)
    first = req.get("comment_id") or req.get("in_reply_to")
    if first:
        parent = repo.rows("review_comments").need(first)
        return _comment(repo, issue, parent | {"body": req["body"]}, in_reply_to_id=first)
    return _comment(repo, issue, req)


@api.pulls_list_review_comments
def comments(call: Call, req: object) -> list[Doc]:
    need_pull(call)
    return call.default()


def _comment(repo: Repo, issue: Doc, given: Doc, **more: int) -> Doc:
    rows = repo.rows("review_comments", pull_number=issue["number"])
    row = rows.add(
        {name: given[name] for name in ("body", *_PLACING) if name in given} | more, emit=False
    )
    changes.say(repo, issue, item := rows.item(row), row["body"])
    sent = {"comment": rows.show(row)}
    announce(
        repo,
        "pull_request_review_comment",
        lambda: changes.pull_event(repo, issue, "created") | sent,
        item,
    )
    return sent["comment"]
