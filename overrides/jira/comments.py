"""Comments on issues."""

from minutehand.fake import Call, Doc, Refusal
from minutehand.generated import jira as api
from minutehand.overrides.jira import changes, store, views
from minutehand.overrides.jira.changes import need_issue


@api.add_comment
def add(call: Call, req: api.AddCommentRequest) -> Doc:
    issue = need_issue(call, req["issueIdOrKey"])
    return _show(call, issue, changes.comment(call, issue, req.get("body")))


@api.get_comments
def every(call: Call, req: api.GetCommentsRequest) -> Doc:
    issue = need_issue(call, req["issueIdOrKey"])
    comments = list(call[f"comments/{issue['id']}"])
    page = store.page_of(
        call, comments[::-1] if req.get("orderBy") == "-created" else comments, "comments"
    )
    return page | {"comments": [_show(call, issue, one) for one in page["comments"]]}


@api.get_comment
def one(call: Call, req: api.GetCommentRequest) -> Doc:
    return _show(call, *need_comment(call, req["issueIdOrKey"], req["id"]))


@api.update_comment
def edit(call: Call, req: api.UpdateCommentRequest) -> Doc:
    issue, comment = need_comment(call, req["issueIdOrKey"], req["id"])
    return _show(call, issue, changes.edit_comment(call, issue, comment, req.get("body")))


@api.delete_comment
def delete(call: Call, req: api.DeleteCommentRequest) -> None:
    changes.delete_comment(call, *need_comment(call, req["issueIdOrKey"], req["id"]))


def need_comment(call: Call, key: str, number: str) -> tuple[Doc, Doc]:
    issue = need_issue(call, key)
    comment = call[f"comments/{issue['id']}"].get(number)
    if not comment:
        if call.request.method == "DELETE":
            code = "gone"
        else:
            code = "not_found"
        raise Refusal(code, f"Can not find a comment for the id: {number}.")
    return issue, comment


def _show(call: Call, issue: Doc, comment: Doc) -> Doc:
    if "renderedBody" in call.params.get("expand", "") and not call.effects.gaps:
        call.gap(f"{call.operation.id} ignores `expand=renderedBody`.")
    return views.show_comment(call, issue, comment)
