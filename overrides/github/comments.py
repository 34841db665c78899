"""Comments on issues and pull requests, and reactions to them."""

from typing import Literal

from minutehand.fake import Call, Doc, Rows
from minutehand.fake.query import index
from minutehand.generated import github as api
from minutehand.overrides.github import changes, pushes
from minutehand.overrides.github.store import Repo, storage_key, validation_failed

type _Action = Literal["created", "edited", "deleted"]

_CHANGE_IN_COUNT: dict[_Action, int] = {"created": 1, "edited": 0, "deleted": -1}


@api.issues_list_comments
def list_comments(call: Call, req: api.IssuesListCommentsRequest) -> api.IssuesListCommentsResponse:
    Repo(call).issues.need(req["issue_number"])
    return call.default()


@api.issues_create_comment
def create_comment(call: Call, req: api.IssuesCreateCommentRequest) -> Doc:
    repo = Repo(call)
    issue = repo.issues.need(req["issue_number"])
    if not req["body"].strip():
        raise validation_failed("IssueComment", "data", "unprocessable", "Body cannot be blank")
    comments = repo.rows("comments", issue_number=issue["number"])
    comment = comments.add({"body": req["body"]}, emit=False)
    changes.say(repo, issue, comments.item(comment), req["body"])
    return _publish(repo, comment, "created")


@api.issues_update_comment
def update_comment(call: Call, req: api.IssuesUpdateCommentRequest) -> Doc:
    repo = Repo(call)
    comments = repo.rows("comments")
    old = comments.need(req["comment_id"])
    call.default()
    new = comments.need(req["comment_id"])
    return _publish(repo, new, "edited", changes={"body": {"from": old["body"]}})


@api.issues_delete_comment
def delete_comment(call: Call, req: api.IssuesDeleteCommentRequest) -> None:
    repo = Repo(call)
    comment = repo.rows("comments").get(req["comment_id"])
    call.default()
    if comment:
        _publish(repo, comment, "deleted")


@api.reactions_create_for_issue_comment
def create_reaction(call: Call, req: api.ReactionsCreateForIssueCommentRequest) -> Doc:
    """Add a reaction, unless the caller has made the same one already."""
    reactions = Repo(call).rows("reactions", comment_id=req["comment_id"])
    for reaction in reactions.all():
        if reaction["user"] == call.actor and reaction["content"] == req["content"]:
            call.status = 200
            return reactions.show(reaction)
    call.status = 201
    return call.default()


def _publish(repo: Repo, comment: Doc, action: _Action, **details: object) -> Doc:
    """Pass a comment's change on to its issue, the search index and webhooks. Returns it as shown."""
    issue = repo.issues.need(Rows.path_values(comment)["issue_number"])
    issue = repo.issues.update(issue, {"comments": issue["comments"] + _CHANGE_IN_COUNT[action]})
    index.learn(repo.call, storage_key(issue), comment["body"])
    comments = repo.rows("comments")
    shown = comments.show(comment)

    def payload() -> Doc:
        return pushes.issue_event(repo, issue, action, **details, comment=shown)

    pushes.announce(repo, "issue_comment", payload, comments.item(comment), repo.issues.item(issue))
    return shown
