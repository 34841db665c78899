"""The operations on links between issues."""

from minutehand.fake import Call
from minutehand.generated import youtrack as api
from minutehand.overrides.youtrack import changes, store
from minutehand.overrides.youtrack.answers import answer, page
from minutehand.overrides.youtrack.store import need_issue
from minutehand.overrides.youtrack.views import show_issue, show_link, show_link_type


@api.list_link_types
def list_link_types(call: Call, req: api.ListLinkTypesRequest) -> api.ListLinkTypesResponse:
    return page(call, store.link_types(call), show_link_type)


@api.list_links
def list_links(call: Call, req: api.ListLinksRequest) -> api.ListLinksResponse:
    issue = need_issue(call, req["issueId"])
    return page(call, store.links(call), lambda call, link: show_link(call, issue, link))


@api.link_issue
def link_issue(call: Call, req: api.LinkIssueRequest) -> api.LinkIssueResponse:
    if req["linkId"] not in store.links(call):
        raise store.missing(req["linkId"], "schema")
    issue = need_issue(call, req["issueId"])
    other = need_issue(call, call.body)
    changes.set_link(call, issue, req["linkId"], other, present=True)
    linked = store.issues(call).need(other["id"])
    return answer(call, show_issue(call, linked))


@api.unlink_issue
def unlink_issue(call: Call, req: api.UnlinkIssueRequest) -> None:
    """Remove a link. Clients leave the direction out here, so a type's id means both."""
    links = [link for link in store.links(call) if req["linkId"] in (link["id"], link["type"])]
    if not links:
        raise store.missing(req["linkId"], "schema")
    for link in links:
        issue = need_issue(call, req["issueId"])
        other = need_issue(call, req["id"])
        changes.set_link(call, issue, link["id"], other, present=False)
