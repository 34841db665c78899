"""Issues, with their custom fields, comments, tags and links."""

from typing import Any

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.generated import youtrack as api
from minutehand.overrides.youtrack import changes, store, views
from minutehand.overrides.youtrack.changes import need_comment
from minutehand.overrides.youtrack.search import search
from minutehand.overrides.youtrack.store import need, need_issue, unconfirmed
from minutehand.overrides.youtrack.views import answer, page


@api.list_issues
def find(call: Call, req: api.ListIssuesRequest) -> list[Doc]:
    return page(call, search(call, req.get("query", "")), views.issue)


@api.list_project_issues
def of_project(call: Call, req: api.ListProjectIssuesRequest) -> list[Doc]:
    key = need(call["projects"], req["id"])["id"]
    return page(call, (issue for issue in call["issues"] if issue["project"] == key), views.issue)


@api.count_issues
def count(call: Call, req: api.CountIssuesRequest) -> Doc:
    return answer(
        call, {"$type": "IssueCountResponse", "count": len([*search(call, req.get("query") or "")])}
    )


@api.create_issue
def create(call: Call, req: Any) -> Doc:
    if not req.get("project"):
        raise unconfirmed("The issue needs a project.")
    project = need(call["projects"], req["project"])
    given = _given(call, {"summary": None} | req)
    for field in call["fields"]:
        if field["required"] and not given["values"].get(field["name"], field["default"]):
            raise Refusal("Field required", f"{field['name']} is required")
    return _shown(call, changes.create(call, project, given))


@api.get_issue
def read(call: Call, req: api.GetIssueRequest) -> Doc:
    return _shown(call, need_issue(call, req["issueId"]))


@api.update_issue
def update(call: Call, req: Any) -> Doc:
    issue = need_issue(call, req["issueId"])
    if req.get("project") and need(call["projects"], req["project"])["id"] != issue["project"]:
        raise NotModelled("Moving an issue to another project is not modelled.")
    return _shown(call, changes.save(call, issue, _given(call, req)))


@api.delete_issue
def delete(call: Call, req: api.DeleteIssueRequest) -> None:
    changes.delete(call, need_issue(call, req["issueId"]))


@api.list_issue_fields
def fields(call: Call, req: api.ListIssueFieldsRequest) -> list[Doc]:
    issue = need_issue(call, req["issueId"])
    return page(call, call["fields"], lambda call, field: views.field(call, issue, field))


@api.get_issue_field
@api.update_issue_field
def one_field(call: Call, req: Any) -> Doc:
    issue = need_issue(call, req["issueId"])
    field = need(call["fields"], req["id"], "schema")
    if call.body and "value" in call.body:
        issue = changes.save(
            call, issue, {"values": {field["name"]: stored(call, field, call.body["value"])}}
        )
    return answer(call, views.field(call, issue, field))


@api.list_comments
def comments(call: Call, req: api.ListCommentsRequest) -> list[Doc]:
    return page(call, call[f"comments/{need_issue(call, req['issueId'])['id']}"], views.comment)


@api.create_comment
def add_comment(call: Call, req: api.CreateCommentRequest) -> Doc:
    issue = need_issue(call, req["issueId"])
    return answer(call, views.comment(call, changes.comment(call, issue, req.get("text"))))


@api.get_comment
@api.update_comment
def one_comment(call: Call, req: Any) -> Doc:
    comment = need_comment(call, req["issueId"], req["id"])
    given = {
        name: value
        for name in ("text", "deleted")
        if (value := (call.body or {}).get(name)) is not None
    }
    if given:
        comment = changes.edit_comment(call, comment, **given)
    return answer(call, views.comment(call, comment))


@api.delete_comment
def delete_comment(call: Call, req: api.DeleteCommentRequest) -> None:
    comment = need_comment(call, req["issueId"], req["id"])
    changes.edit_comment(call, comment, deleted=True)
    call[f"comments/{comment['issue']}"].delete(comment["id"])


@api.list_issue_tags
def tags(call: Call, req: api.ListIssueTagsRequest) -> list[Doc]:
    return page(call, map(call["tags"].need, need_issue(call, req["issueId"])["tags"]), views.tag)


@api.add_issue_tag
def add_tag(call: Call, req: api.AddIssueTagRequest) -> Doc:
    issue = need_issue(call, req["issueId"])
    tag = _tag(call, call.body)
    changes.tag(call, issue, tag["id"])
    return answer(call, views.tag(call, tag))


@api.remove_issue_tag
def remove_tag(call: Call, req: api.RemoveIssueTagRequest) -> None:
    changes.tag(
        call, need_issue(call, req["issueId"]), need(call["tags"], req["id"])["id"], present=False
    )


@api.list_links
def links(call: Call, req: api.ListLinksRequest) -> list[Doc]:
    return page(call, views.links(call, need_issue(call, req["issueId"])))


@api.link_issue
def link(call: Call, req: api.LinkIssueRequest) -> Doc:
    if req["linkId"] not in call["links"]:
        raise store.missing(req["linkId"], "schema")
    changes.link(call, need_issue(call, req["issueId"]), req["linkId"], need_issue(call, call.body))
    return _shown(call, need_issue(call, call.body))


@api.unlink_issue
def unlink(call: Call, req: api.UnlinkIssueRequest) -> None:
    """Clients leave the direction out here."""
    keys = [one["id"] for one in call["links"] if req["linkId"] in (one["id"], one["type"])]
    if not keys:
        raise store.missing(req["linkId"], "schema")
    for key in keys:
        changes.link(
            call, need_issue(call, req["issueId"]), key, need_issue(call, req["id"]), present=False
        )


def stored(call: Call, field: Doc, value: Any) -> Any:
    """A choice is kept by its name, a user by login, and a date as noon in UTC."""
    name = field["name"]
    kind = field["kind"]
    if value is None:
        if field["required"] or field["default"]:
            raise unconfirmed(f"{name} is required")
        return None
    if not isinstance(value, {"date": int, "string": str}.get(kind, dict)):
        raise unconfirmed(f"The value does not suit the field {name}.")
    if not isinstance(value, dict):
        if isinstance(value, str):
            return value
        return value // 86_400_000 * 86_400_000 + 43_200_000
    store.check_id(value)
    found = store.named(call["users"] if kind == "user[1]" else field["values"], value)
    if not found or found.get("banned"):
        label = value.get("name") or value.get("login") or value.get("id")
        raise unconfirmed(f"The field {name} has no value {label}.")
    return found.get("login") or found["name"]


def _given(call: Call, req: Doc) -> Doc:
    given: Doc = {name: req[name] for name in ("summary", "description") if name in req} | {
        "values": {}
    }
    if "summary" in given and not (req["summary"] or "").strip():
        raise unconfirmed("The issue needs a summary.")
    if "tags" in req:
        given["tags"] = list(dict.fromkeys(_tag(call, one)["id"] for one in req["tags"]))
    for one in req.get("customFields", ()):
        field = store.named(call["fields"], one)
        if not field:
            raise unconfirmed(f"The project has no field {one.get('name') or one.get('id')}.")
        if "$type" not in one:
            raise unconfirmed("$type is required")
        # Clients write a state as an enumeration too.
        if field["kind"] == "state[1]":
            kinds = ("state[1]", "enum[1]")
        else:
            kinds = [field["kind"]]
        if one["$type"] not in (call["kinds"].need(kind)["on_issue"] for kind in kinds):
            raise unconfirmed(f"Incompatible field type: {field['id']}")
        if "value" in one:
            given["values"][field["name"]] = stored(call, field, one["value"])
    return given


def _tag(call: Call, given: Doc) -> Doc:
    if not given.get("id"):
        raise unconfirmed(
            "YouTrack is unable to locate a Tag-type entity unless its ID is also provided"
        )
    return need(call["tags"], given)


def _shown(call: Call, issue: Doc) -> Doc:
    return answer(call, views.issue(call, issue))
