"""The operations on an issue's comments."""

from minutehand.fake import Call
from minutehand.generated import youtrack as api
from minutehand.overrides.youtrack import changes, store
from minutehand.overrides.youtrack.answers import answer, page
from minutehand.overrides.youtrack.store import need_comment, need_issue
from minutehand.overrides.youtrack.views import show_comment


@api.list_comments
def list_comments(call: Call, req: api.ListCommentsRequest) -> api.ListCommentsResponse:
    issue = need_issue(call, req["issueId"])
    return page(call, store.comments(call, issue["id"]), show_comment)


@api.create_comment
def create_comment(call: Call, req: api.CreateCommentRequest) -> api.CreateCommentResponse:
    issue = need_issue(call, req["issueId"])
    comment = changes.add_comment(call, issue, req.get("text"))
    return answer(call, show_comment(call, comment))


@api.get_comment
def get_comment(call: Call, req: api.GetCommentRequest) -> api.GetCommentResponse:
    comment = need_comment(call, req["issueId"], req["id"])
    return answer(call, show_comment(call, comment))


@api.update_comment
def update_comment(call: Call, req: api.UpdateCommentRequest) -> api.UpdateCommentResponse:
    comment = need_comment(call, req["issueId"], req["id"])
    words = req.get("text")
    deleted = req.get("deleted")
    if words is not None or deleted is not None:
        comment = changes.edit_comment(call, comment, words, deleted)
    return answer(call, show_comment(call, comment))


@api.delete_comment
def delete_comment(call: Call, req: api.DeleteCommentRequest) -> None:
    comment = need_comment(call, req["issueId"], req["id"])
    changes.edit_comment(call, comment, deleted=True)
    store.comments(call, comment["issue"]).delete(comment["id"])
