"""The operations on tags, the site's and an issue's."""

from collections.abc import Mapping
from typing import Any

from minutehand.fake import Call, Refusal
from minutehand.generated import youtrack as api
from minutehand.overrides.youtrack import changes, store
from minutehand.overrides.youtrack.answers import answer, page
from minutehand.overrides.youtrack.search import with_name_part
from minutehand.overrides.youtrack.views import show_tag


@api.list_tags
def list_tags(call: Call, req: api.ListTagsRequest) -> api.ListTagsResponse:
    tags = with_name_part(store.tags(call), req.get("query", ""))
    return page(call, tags, show_tag)


@api.create_tag
def create_tag(call: Call, req: api.CreateTagRequest) -> api.CreateTagResponse:
    name = req.get("name")
    if not name:
        raise store.unconfirmed("A tag needs a name.")
    if store.find(store.tags(call), {"name": name}):
        raise Refusal("bad_request", "A tag with this name already exists.", why="harmless")
    tag = store.ensure_tag(call, name)
    return answer(call, show_tag(call, tag))


@api.list_issue_tags
def list_issue_tags(call: Call, req: api.ListIssueTagsRequest) -> api.ListIssueTagsResponse:
    issue = store.need_issue(call, req["issueId"])
    return page(call, store.tags_of(call, issue), show_tag)


@api.add_issue_tag
def add_issue_tag(call: Call, req: api.AddIssueTagRequest) -> api.AddIssueTagResponse:
    issue = store.need_issue(call, req["issueId"])
    tag = need_tag_by_id(call, call.body)
    changes.set_tag(call, issue, tag["id"], present=True)
    return answer(call, show_tag(call, tag))


@api.remove_issue_tag
def remove_issue_tag(call: Call, req: api.RemoveIssueTagRequest) -> None:
    issue = store.need_issue(call, req["issueId"])
    tag = store.need(store.tags(call), req["id"])
    changes.set_tag(call, issue, tag["id"], present=False)


def need_tag_by_id(call: Call, reference: Mapping[str, Any]) -> store.Tag:
    """The tag that an object in a request names. A name alone is not enough."""
    if not reference.get("id"):
        raise store.unconfirmed(
            "YouTrack is unable to locate a Tag-type entity unless its ID is also provided"
        )
    return store.need(store.tags(call), reference)
