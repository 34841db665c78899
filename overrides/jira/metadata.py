"""What an agent looks up before it writes: the site, its fields, and what each may hold."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from minutehand.fake import Call, Doc, Refusal
from minutehand.generated import jira as api
from minutehand.overrides.jira import fields, store, views
from minutehand.overrides.jira.store import StoredField, StoredProject
from minutehand.overrides.jira.views import ShownIssueType


class _Schema(TypedDict):
    type: str


class ScreenField(TypedDict):
    """A field that can be set, as the metadata for creating or editing an issue shows it."""

    key: str
    name: str
    schema: _Schema
    required: bool
    operations: list[str]
    allowedValues: NotRequired[list[Doc]]
    fieldId: NotRequired[str]


class IssueTypeWithStatuses(ShownIssueType):
    """A type of issue, with the statuses that it can have in one project."""

    statuses: list[Doc]


class CreatableProject(views.ProjectSummary):
    """A project, with the types of issue that can be made in it."""

    issuetypes: list[api.IssueTypeIssueCreateMetadata]


class CreateMetadata(TypedDict):
    """The document's type for this lacks some fields of a project."""

    projects: list[CreatableProject]


class IssueTypePage(views.PagePlace):
    """A page of the types of issue that can be made in a project."""

    issueTypes: list[ShownIssueType]


class FieldPage(views.PagePlace):
    """A page of the fields that a new issue can be given."""

    fields: list[ScreenField]


@api.get_server_info
def get_server_info(call: Call, req: api.GetServerInfoRequest) -> api.ServerInformation:
    return {
        "version": "1001.0.0-SNAPSHOT",
        "versionNumbers": [1001, 0, 0],
        "deploymentType": "Cloud",
        "baseUrl": call.url(""),
        "serverTitle": "Jira",
        "serverTime": views.show_time(call, store.now(call)),
    }


@api.get_statuses
def list_statuses(call: Call, req: api.GetStatusesRequest) -> api.GetStatusesResponse:
    return views.show_choices(call, "status")


@api.get_priorities
def list_priorities(call: Call, req: api.GetPrioritiesRequest) -> api.GetPrioritiesResponse:
    return views.show_choices(call, "priority")


@api.get_resolutions
def list_resolutions(call: Call, req: api.GetResolutionsRequest) -> list[Doc]:
    return views.show_choices(call, "resolution")


@api.get_all_project_categories
def list_project_categories(call: Call, req: api.GetAllProjectCategoriesRequest) -> list[Doc]:
    return views.show_choices(call, "projectCategory")


@api.get_issue_link_types
def list_link_types(call: Call, req: api.GetIssueLinkTypesRequest) -> api.IssueLinkTypes:
    return {"issueLinkTypes": views.show_choices(call, "issueLinkType")}


@api.get_all_permission_schemes
def list_permission_schemes(
    call: Call, req: api.GetAllPermissionSchemesRequest
) -> api.PermissionSchemes:
    return {"permissionSchemes": views.show_choices(call, "permissionscheme")}


@api.get_issue_security_schemes
def list_security_schemes(
    call: Call, req: api.GetIssueSecuritySchemesRequest
) -> api.SecuritySchemes:
    return {"issueSecuritySchemes": views.show_choices(call, "issuesecurityschemes")}


@api.get_all_statuses
def list_project_statuses(
    call: Call, req: api.GetAllStatusesRequest
) -> list[IssueTypeWithStatuses]:
    project = store.need_project(call, req["projectIdOrKey"])
    statuses = [views.show_choice(call, "status", status) for status in project["statuses"]]
    return [{**issue_type, "statuses": statuses} for issue_type in views.show_issue_types(call)]


@api.get_issue_all_types
def list_issue_types(call: Call, req: api.GetIssueAllTypesRequest) -> api.GetIssueAllTypesResponse:
    return [{**issue_type} for issue_type in views.show_issue_types(call)]


@api.get_issue_types_for_project
def list_project_issue_types(
    call: Call, req: api.GetIssueTypesForProjectRequest
) -> api.GetIssueTypesForProjectResponse:
    store.need_project(call, req["projectId"])
    return [
        {**issue_type}
        for issue_type in views.show_issue_types(call)
        if req.get("level") in (None, issue_type["hierarchyLevel"])
    ]


@api.get_fields
def list_fields(call: Call, req: api.GetFieldsRequest) -> api.GetFieldsResponse:
    return [_show_field(field) for field in store.fields(call)]


@api.get_create_issue_meta
def get_create_metadata(call: Call, req: api.GetCreateIssueMetaRequest) -> CreateMetadata:
    ids = req.get("projectIds", [])
    keys = req.get("projectKeys", [])
    shown: list[CreatableProject] = []
    for project in store.projects(call):
        if _passes(project["id"], ids, project["key"], keys):
            issue_types = _creatable_types(call, project, req)
            shown.append({**views.show_project(call, project), "issuetypes": issue_types})
    return {"projects": shown}


@api.get_create_issue_meta_issue_types
def list_creatable_types(call: Call, req: api.GetCreateIssueMetaIssueTypesRequest) -> IssueTypePage:
    store.need_project(call, req["projectIdOrKey"])
    place, page = views.page_of(call, views.show_issue_types(call))
    return {**place, "issueTypes": page}


@api.get_create_issue_meta_issue_type_id
def list_creatable_fields(call: Call, req: api.GetCreateIssueMetaIssueTypeIdRequest) -> FieldPage:
    if req["issueTypeId"] not in store.issue_types(call):
        raise Refusal("not_found", "Issue type not found.")
    screen = _screen_of(call, store.need_project(call, req["projectIdOrKey"]))
    for field_id, field in screen.items():
        field["fieldId"] = field_id
    place, page = views.page_of(call, list(screen.values()))
    return {**place, "fields": page}


@api.get_edit_issue_meta
def get_edit_metadata(call: Call, req: api.GetEditIssueMetaRequest) -> api.IssueUpdateMetadata:
    issue = store.need_issue(call, req["issueIdOrKey"])
    screen = _screen_of(call, store.projects(call).need(issue["project"]))
    del screen["project"]
    return {"fields": screen}


def _passes(own_id: str, ids: Sequence[str], own_name: str, names: Sequence[str]) -> bool:
    """Whether a filter lists something by its id or by its name. An empty filter passes all."""
    if not ids and not names:
        return True
    return own_id in ids or own_name in names


def _creatable_types(
    call: Call, project: StoredProject, req: api.GetCreateIssueMetaRequest
) -> list[api.IssueTypeIssueCreateMetadata]:
    ids = req.get("issuetypeIds", [])
    names = req.get("issuetypeNames", [])
    found = []
    for issue_type in views.show_issue_types(call):
        if not _passes(issue_type["id"], ids, issue_type["name"], names):
            continue
        shown: api.IssueTypeIssueCreateMetadata = {**issue_type}
        if "fields" in req.get("expand", ""):
            shown["fields"] = _screen_of(call, project)
        found.append(shown)
    return found


def _screen_of(call: Call, project: StoredProject) -> dict[str, ScreenField]:
    """The fields that can be set on a project's issues, by their ids."""
    required = (*fields.ALWAYS_REQUIRED, *project["required"])
    screen: dict[str, ScreenField] = {}
    for field_id in fields.settable(call):
        field = store.fields(call).need(field_id)
        screen[field_id] = {
            "key": field["id"],
            "name": field["name"],
            "schema": {"type": field["type"]},
            "required": field_id in required,
            "operations": ["set"],
        }
    screen["priority"]["allowedValues"] = views.show_choices(call, "priority")
    screen["labels"]["operations"] = ["add", "set", "remove"]
    return screen


def _show_field(field: StoredField) -> api.FieldDetails:
    is_custom = store.is_custom(field["id"])
    if is_custom:
        clause_names = [store.clause_name(field["id"]), field["name"]]
    else:
        clause_names = [field["id"]]
    return {
        "key": field["id"],
        "name": field["name"],
        "schema": {"type": field["type"]},
        "id": field["id"],
        "custom": is_custom,
        "clauseNames": clause_names,
    }
