"""Links between issues."""

from minutehand.fake import Call, Refusal
from minutehand.fake.tickets import named
from minutehand.generated import jira as api
from minutehand.overrides.jira import changes, store, views
from minutehand.overrides.jira.store import StoredIssue, StoredLink


@api.link_issues
def link_issues(call: Call, req: api.LinkIssuesRequest) -> None:
    """Link two issues. A link that stands already is a success."""
    link_type = named(call["issueLinkType"], req["type"])
    if not link_type:
        complaint = f"No issue link type with name '{req['type'].get('name')}' found."
        raise Refusal("not_found", complaint, why="schema")
    inward = store.need_issue(call, req["inwardIssue"])
    outward = store.need_issue(call, req["outwardIssue"])
    if inward["id"] == outward["id"]:
        raise Refusal("invalid", "You cannot link an issue to itself.")
    if not _are_linked(call, link_type["id"], inward, outward):
        link: StoredLink = {
            "type": link_type["id"],
            "inwardIssue": inward["id"],
            "outwardIssue": outward["id"],
            "id": store.new_id(call, "link"),
        }
        changes.add_link(call, link)
    comment = req.get("comment")
    if comment:
        linked = store.need_issue(call, inward["id"])
        changes.add_comment(call, linked, comment.get("body"))


@api.get_issue_link
def get_link(call: Call, req: api.GetIssueLinkRequest) -> api.IssueLink:
    return views.show_link(call, store.links(call).need(req["linkId"]))


@api.delete_issue_link
def delete_link(call: Call, req: api.DeleteIssueLinkRequest) -> None:
    call.status = 204
    link = store.links(call).need(req["linkId"], "gone")
    changes.remove_link(call, link)


def _are_linked(call: Call, type_id: str, inward: StoredIssue, outward: StoredIssue) -> bool:
    for link_id in inward["issuelinks"]:
        link = store.links(call).need(link_id)
        has_ends = link["inwardIssue"] == inward["id"] and link["outwardIssue"] == outward["id"]
        if has_ends and link["type"] == type_id:
            return True
    return False
