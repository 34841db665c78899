"""Links between issues."""

from typing import Any

from minutehand.fake import Call, Doc, Refusal
from minutehand.fake.tickets import named
from minutehand.generated import jira as api
from minutehand.overrides.jira import changes, store, views
from minutehand.overrides.jira.changes import need_issue


@api.link_issues
def link(call: Call, req: Any) -> None:
    """A link that stands already is a success."""
    kind = named(call["issueLinkType"], req["type"])
    if not kind:
        raise Refusal(
            "not_found",
            f"No issue link type with name '{req['type'].get('name')}' found.",
            why="schema",
        )
    first = need_issue(call, req["inwardIssue"])
    second = need_issue(call, req["outwardIssue"])
    if first is second:
        raise Refusal("invalid", "You cannot link an issue to itself.")
    new = {"type": kind["id"], "inwardIssue": first["id"], "outwardIssue": second["id"]}
    if not any(new.items() <= call["links"].need(key).items() for key in first["issuelinks"]):
        changes.relink(call, new | {"id": store.new_id(call, "link")}, present=True)
    if req.get("comment"):
        changes.comment(call, need_issue(call, first["id"]), req["comment"].get("body"))


@api.get_issue_link
def read_link(call: Call, req: api.GetIssueLinkRequest) -> Doc:
    return views.show_link(call, call["links"].need(req["linkId"]))


@api.delete_issue_link
def unlink(call: Call, req: api.DeleteIssueLinkRequest) -> None:
    call.status = 204
    changes.relink(call, call["links"].need(req["linkId"], "gone"), present=False)
