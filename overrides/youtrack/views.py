"""Entities as the API shows them, with all the fields that a caller may ask for.

YouTrack's document says nothing of these fields, so the types are our own.
"""

from collections.abc import Callable
from typing import NotRequired, TypedDict

from minutehand.fake import Call
from minutehand.overrides.youtrack import store, text

# The ids of two of the manifest's `links`.
_PARENT_FOR = "106-3s"
_SUBTASK_OF = "106-3t"

type Lazy[T] = Callable[[], T]
"""A value that is worked out only if `fields` asks for it."""

View = TypedDict("View", {"$type": str})


class UserView(View, store.User):
    """A user."""

    fullName: str
    ringId: None
    guest: bool


class ChoiceView(View, store.Choice):
    """One of a custom field's values."""


class LinkTypeView(View, store.LinkType):
    """A type of link."""

    directed: bool


class TagView(View):
    """A tag."""

    id: str
    name: str
    owner: UserView


class FieldTypeView(View):
    """A kind of custom field."""

    id: str


class FieldView(View):
    """A custom field as the site defines it."""

    id: str
    name: str
    fieldType: FieldTypeView


class BundleView(View):
    """What a custom field may hold."""

    id: str
    values: Lazy[list[ChoiceView]]
    aggregatedUsers: Lazy[list[UserView]]


class ProjectFieldView(View):
    """A custom field as a project has it."""

    id: str
    field: FieldView
    canBeEmpty: bool
    bundle: NotRequired[BundleView]


class IssueFieldView(View):
    """A custom field with its value on one issue."""

    id: str
    name: str
    projectCustomField: Lazy[ProjectFieldView]
    value: Lazy[UserView | ChoiceView | store.FieldValue]


class ProjectView(View):
    """A project."""

    id: str
    shortName: str
    name: str
    description: str | None
    archived: bool
    leader: UserView
    customFields: Lazy[list[ProjectFieldView]]


class CommentView(View):
    """A comment. One that is deleted has no text."""

    id: str
    item: str
    created: int
    updated: int | None
    deleted: bool
    author: UserView
    attachments: list[View]
    issue: Lazy["IssueView"]
    text: Lazy[str | None]
    textPreview: Lazy[str]


class LinkView(View):
    """The issues to which one issue is linked, by one type of link in one direction."""

    id: str
    direction: str
    linkType: LinkTypeView
    issues: Lazy[list["IssueView"]]
    trimmedIssues: Lazy[list["IssueView"]]


class IssueView(View):
    """An issue."""

    id: str
    idReadable: str
    numberInProject: int
    created: int
    updated: int
    summary: Lazy[str]
    description: Lazy[str | None]
    wikifiedDescription: Lazy[str]
    resolved: Lazy[int | None]
    project: Lazy[ProjectView]
    reporter: Lazy[UserView]
    updater: Lazy[UserView]
    tags: Lazy[list[TagView]]
    customFields: Lazy[list[IssueFieldView]]
    comments: Lazy[list[CommentView]]
    commentsCount: Lazy[int]
    links: Lazy[list[LinkView]]
    parent: Lazy[LinkView]
    subtasks: Lazy[LinkView]
    attachments: list[View]


def show_user(call: Call, user: store.User) -> UserView:
    return {**user, "$type": "User", "fullName": user["name"], "ringId": None, "guest": False}


def show_project(call: Call, project: store.Project) -> ProjectView:
    return {
        "$type": "Project",
        "id": project["id"],
        "shortName": project["shortName"],
        "name": project["name"],
        "description": project["description"],
        "archived": False,
        "leader": _show_login(call, project["leader"]),
        "customFields": lambda: [show_project_field(call, field) for field in store.fields(call)],
    }


def show_tag(call: Call, tag: store.Tag) -> TagView:
    owner = _show_login(call, tag["owner"])
    return {"$type": "Tag", "id": tag["id"], "name": tag["name"], "owner": owner}


def show_link_type(call: Call, link_type: store.LinkType) -> LinkTypeView:
    is_directed = bool(link_type["targetToSource"])
    return {**link_type, "$type": "IssueLinkType", "directed": is_directed}


def show_project_field(call: Call, field: store.Field) -> ProjectFieldView:
    kind = store.field_kinds(call).need(field["kind"])
    view: ProjectFieldView = {
        "$type": kind["in_project"],
        "id": field["id"],
        "field": {
            "$type": "CustomField",
            # The site's field is an entity of another kind than the project's.
            "id": field["id"].replace("92-", "58-"),
            "name": field["name"],
            "fieldType": {"$type": "FieldType", "id": field["kind"]},
        },
        "canBeEmpty": not field["required"] and not field["default"],
    }
    value_type = kind.get("of_value")
    if value_type:
        view["bundle"] = {
            "$type": value_type.removesuffix("BundleElement") + "Bundle",
            "id": field["id"],
            "values": lambda: [_show_choice(choice, value_type) for choice in field["values"]],
            "aggregatedUsers": lambda: [show_user(call, user) for user in store.users(call)],
        }
    return view


def show_issue_field(call: Call, issue: store.Issue, field: store.Field) -> IssueFieldView:
    kind = store.field_kinds(call).need(field["kind"])
    value = issue["values"].get(field["name"])
    value_type = kind.get("of_value")
    if value and value_type == "User":
        value = _show_login(call, value)
    elif value and value_type:
        value = _show_choice(store.need(field["values"], value), value_type)
    return {
        "$type": kind["on_issue"],
        "id": field["id"],
        "name": field["name"],
        "projectCustomField": lambda: show_project_field(call, field),
        "value": _revealing(call, issue["idReadable"], value),
    }


def show_comment(call: Call, comment: store.Comment) -> CommentView:
    words = None if comment["deleted"] else comment["text"]
    item = comment["item"]
    return {
        "$type": "IssueComment",
        "id": comment["id"],
        "item": item,
        "created": comment["created"],
        "updated": comment["updated"],
        "deleted": comment["deleted"],
        "author": _show_login(call, comment["author"]),
        "attachments": [],
        "issue": lambda: _show_issue_id(call, comment["issue"]),
        "text": _revealing(call, item, words),
        "textPreview": _revealing(call, item, text.to_html(words)),
    }


def show_link(call: Call, issue: store.Issue, link: store.Link) -> LinkView:
    def show_others() -> list[IssueView]:
        others = issue["links"].get(link["id"], ())
        return [_show_issue_id(call, other) for other in others]

    link_type = store.link_types(call).need(link["type"])
    return {
        "$type": "IssueLink",
        "id": link["id"],
        "direction": link["direction"],
        "linkType": show_link_type(call, link_type),
        "issues": show_others,
        "trimmedIssues": show_others,
    }


def show_issue(call: Call, issue: store.Issue) -> IssueView:
    item = issue["idReadable"]
    comments = store.comments(call, issue["id"])
    return {
        "$type": "Issue",
        "id": issue["id"],
        "idReadable": item,
        "numberInProject": issue["numberInProject"],
        "created": issue["created"],
        "updated": issue["updated"],
        "summary": _revealing(call, item, issue["summary"]),
        "description": _revealing(call, item, issue["description"]),
        "wikifiedDescription": _revealing(call, item, text.to_html(issue["description"])),
        "resolved": _revealing(call, item, issue["resolved"]),
        "project": lambda: show_project(call, store.projects(call).need(issue["project"])),
        "reporter": lambda: _show_login(call, issue["reporter"]),
        "updater": lambda: _show_login(call, issue["updater"]),
        "tags": lambda: [show_tag(call, tag) for tag in store.tags_of(call, issue)],
        "customFields": lambda: _show_issue_fields(call, issue),
        "comments": lambda: [show_comment(call, comment) for comment in comments],
        "commentsCount": lambda: len(store.standing_comments(call, issue["id"])),
        "links": lambda: [show_link(call, issue, link) for link in store.links(call)],
        "parent": lambda: show_link(call, issue, store.links(call).need(_SUBTASK_OF)),
        "subtasks": lambda: show_link(call, issue, store.links(call).need(_PARENT_FOR)),
        "attachments": [],
    }


def _show_issue_fields(call: Call, issue: store.Issue) -> list[IssueFieldView]:
    """All of an issue's custom fields, or those that the `customFields` parameter names."""
    fields = list(store.fields(call))
    wanted = call.params.get("customFields")
    if wanted:
        fields = [field for field in fields if field["name"] in wanted]
    return [show_issue_field(call, issue, field) for field in fields]


def _show_issue_id(call: Call, issue_id: str) -> IssueView:
    return show_issue(call, store.issues(call).need(issue_id))


def _show_login(call: Call, login: str) -> UserView:
    return show_user(call, store.users(call).need(login))


def _show_choice(choice: store.Choice, value_type: str) -> ChoiceView:
    return {**choice, "$type": value_type}


def _revealing[T](call: Call, item: str, value: T) -> Lazy[T]:
    """Wrap a value so that whoever is shown it has seen the item."""

    def reveal() -> T:
        call.saw(item)
        return value

    return reveal
