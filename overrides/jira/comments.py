"""Comments on issues."""

from minutehand.fake import Call
from minutehand.generated import jira as api
from minutehand.overrides.jira import changes, store, views
from minutehand.overrides.jira.store import StoredComment, StoredIssue


class CommentPage(views.PagePlace):
    """The document's page of comments lacks `isLast`."""

    comments: list[api.Comment]


@api.add_comment
def add_comment(call: Call, req: api.AddCommentRequest) -> api.Comment:
    issue = store.need_issue(call, req["issueIdOrKey"])
    comment = changes.add_comment(call, issue, req.get("body"))
    return _show(call, issue, comment)


@api.get_comments
def list_comments(call: Call, req: api.GetCommentsRequest) -> CommentPage:
    issue = store.need_issue(call, req["issueIdOrKey"])
    comments = list(store.comments(call, issue))
    if req.get("orderBy") == "-created":
        comments.reverse()
    place, page = views.page_of(call, comments)
    return {**place, "comments": [_show(call, issue, comment) for comment in page]}


@api.get_comment
def get_comment(call: Call, req: api.GetCommentRequest) -> api.Comment:
    issue = store.need_issue(call, req["issueIdOrKey"])
    comment = store.need_comment(call, issue, req["id"])
    return _show(call, issue, comment)


@api.update_comment
def update_comment(call: Call, req: api.UpdateCommentRequest) -> api.Comment:
    issue = store.need_issue(call, req["issueIdOrKey"])
    old = store.need_comment(call, issue, req["id"])
    comment = changes.edit_comment(call, issue, old, req.get("body"))
    return _show(call, issue, comment)


@api.delete_comment
def delete_comment(call: Call, req: api.DeleteCommentRequest) -> None:
    issue = store.need_issue(call, req["issueIdOrKey"])
    comment = store.need_comment(call, issue, req["id"])
    changes.delete_comment(call, issue, comment)


def _show(call: Call, issue: StoredIssue, comment: StoredComment) -> api.Comment:
    if "renderedBody" in call.params.get("expand", "") and not call.effects.gaps:
        call.gap(f"{call.operation.id} ignores `expand=renderedBody`.")
    return views.show_comment(call, issue, comment)
