"""The workspace, and the lists of its users, projects and tags."""

from collections.abc import Mapping
from typing import Any

from minutehand.fake import Call
from minutehand.generated import asana as api
from minutehand.overrides.asana import store
from minutehand.overrides.asana.arguments import check_workspace
from minutehand.overrides.asana.views import Listing, show_page, show_whole


@api.get_workspace
def get_workspace(call: Call, req: api.GetWorkspaceRequest) -> api.GetWorkspaceResponse:
    workspace = store.need(call, "workspace", req["workspace_gid"])
    return {"data": show_whole(call, workspace)}


@api.get_user
def get_user(call: Call, req: api.GetUserRequest) -> api.GetUserResponse:
    user = store.need(call, "user", req["user_gid"])
    return {"data": show_whole(call, user)}


@api.get_workspaces
def list_workspaces(call: Call, req: api.GetWorkspacesRequest) -> Listing:
    return _list_all(call, "workspace", req)


@api.get_users
@api.get_users_for_workspace
def list_users(call: Call, req: api.GetUsersRequest | api.GetUsersForWorkspaceRequest) -> Listing:
    return _list_all(call, "user", req)


@api.get_projects
@api.get_projects_for_workspace
def list_projects(
    call: Call, req: api.GetProjectsRequest | api.GetProjectsForWorkspaceRequest
) -> Listing:
    return _list_all(call, "project", req)


@api.get_tags
@api.get_tags_for_workspace
def list_tags(call: Call, req: api.GetTagsRequest | api.GetTagsForWorkspaceRequest) -> Listing:
    return _list_all(call, "tag", req)


def _list_all(call: Call, kind: str, req: Mapping[str, Any]) -> Listing:
    """List the resources of a kind. The workspace may be named in the path or in the query."""
    if "workspace_gid" in req:
        store.need(call, "workspace", req["workspace_gid"])
    elif "workspace" in req:
        check_workspace(call, req["workspace"])
    resources = list(call[kind])
    archived = req.get("archived")
    if archived is not None:
        resources = [resource for resource in resources if resource.get("archived") == archived]
    return show_page(call, resources)
