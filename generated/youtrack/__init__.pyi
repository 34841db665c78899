# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from collections.abc import Mapping, Sequence
from typing import Any, Never, NotRequired, TypedDict

from minutehand.fake import Op

# A `Doc` passes for this, as its values are `Any`. A literal with a misspelt field does not.
type AnyDoc = Mapping[str, Never]

ListUsersRequest = TypedDict(
    "ListUsersRequest",
    {
        "fields": NotRequired[str],
        "$skip": NotRequired[int],
        "$top": NotRequired[int],
        "query": NotRequired[str],
    },
)

class GetUserRequest(TypedDict):
    id: str
    fields: NotRequired[str]

type ListProjectsRequest = ListUsersRequest

class CreateProjectRequestLeader(TypedDict):
    id: NotRequired[str | None]
    idReadable: NotRequired[str | None]
    name: NotRequired[str | None]
    shortName: NotRequired[str | None]
    login: NotRequired[str | None]

class CreateProjectRequest(TypedDict):
    name: str
    shortName: str
    description: NotRequired[str | None]
    leader: CreateProjectRequestLeader
    fields: NotRequired[str]

type GetProjectRequest = GetUserRequest

ListProjectFieldsRequest = TypedDict(
    "ListProjectFieldsRequest",
    {
        "id": str,
        "fields": NotRequired[str],
        "$skip": NotRequired[int],
        "$top": NotRequired[int],
    },
)

type ListProjectIssuesRequest = ListProjectFieldsRequest

ListIssuesRequest = TypedDict(
    "ListIssuesRequest",
    {
        "fields": NotRequired[str],
        "$skip": NotRequired[int],
        "$top": NotRequired[int],
        "query": NotRequired[str],
        "customFields": NotRequired[list[str]],
    },
)

CreateIssueRequestCustomfields = TypedDict(
    "CreateIssueRequestCustomfields",
    {
        "$type": NotRequired[str],
        "id": NotRequired[str | None],
        "name": NotRequired[str | None],
        "value": NotRequired[Any],
    },
)

class CreateIssueRequest(TypedDict):
    project: NotRequired[CreateProjectRequestLeader]
    summary: NotRequired[str | None]
    description: NotRequired[str | None]
    tags: NotRequired[list[CreateProjectRequestLeader]]
    customFields: NotRequired[list[CreateIssueRequestCustomfields]]
    fields: NotRequired[str]

class CountIssuesRequest(TypedDict):
    query: NotRequired[str | None]
    fields: NotRequired[str]

class GetIssueRequest(TypedDict):
    issueId: str
    fields: NotRequired[str]

class UpdateIssueRequest(TypedDict):
    project: NotRequired[CreateProjectRequestLeader]
    summary: NotRequired[str | None]
    description: NotRequired[str | None]
    tags: NotRequired[list[CreateProjectRequestLeader]]
    customFields: NotRequired[list[CreateIssueRequestCustomfields]]
    issueId: str
    fields: NotRequired[str]

class DeleteIssueRequest(TypedDict):
    issueId: str

ListIssueFieldsRequest = TypedDict(
    "ListIssueFieldsRequest",
    {
        "issueId": str,
        "fields": NotRequired[str],
        "$skip": NotRequired[int],
        "$top": NotRequired[int],
    },
)

class GetIssueFieldRequest(TypedDict):
    issueId: str
    id: str
    fields: NotRequired[str]

UpdateIssueFieldRequest = TypedDict(
    "UpdateIssueFieldRequest",
    {
        "$type": NotRequired[str],
        "id": str,
        "name": NotRequired[str | None],
        "value": NotRequired[Any],
        "issueId": str,
        "fields": NotRequired[str],
    },
)

type ListCommentsRequest = ListIssueFieldsRequest

class CreateCommentRequest(TypedDict):
    text: NotRequired[str | None]
    deleted: NotRequired[bool | None]
    issueId: str
    fields: NotRequired[str]

type GetCommentRequest = GetIssueFieldRequest

class UpdateCommentRequest(TypedDict):
    text: NotRequired[str | None]
    deleted: NotRequired[bool | None]
    issueId: str
    id: str
    fields: NotRequired[str]

class DeleteCommentRequest(TypedDict):
    issueId: str
    id: str

type ListIssueTagsRequest = ListIssueFieldsRequest

class AddIssueTagRequest(TypedDict):
    id: NotRequired[str | None]
    idReadable: NotRequired[str | None]
    name: NotRequired[str | None]
    shortName: NotRequired[str | None]
    login: NotRequired[str | None]
    issueId: str
    fields: NotRequired[str]

type RemoveIssueTagRequest = DeleteCommentRequest

type ListLinksRequest = ListIssueFieldsRequest

class LinkIssueRequest(TypedDict):
    id: NotRequired[str | None]
    idReadable: NotRequired[str | None]
    name: NotRequired[str | None]
    shortName: NotRequired[str | None]
    login: NotRequired[str | None]
    issueId: str
    linkId: str
    fields: NotRequired[str]

class UnlinkIssueRequest(TypedDict):
    issueId: str
    linkId: str
    id: str

ListLinkTypesRequest = TypedDict(
    "ListLinkTypesRequest",
    {
        "fields": NotRequired[str],
        "$skip": NotRequired[int],
        "$top": NotRequired[int],
    },
)

type ListTagsRequest = ListUsersRequest

class CreateTagRequest(TypedDict):
    id: NotRequired[str | None]
    idReadable: NotRequired[str | None]
    name: NotRequired[str | None]
    shortName: NotRequired[str | None]
    login: NotRequired[str | None]
    fields: NotRequired[str]

class ApplyCommandRequest(TypedDict):
    query: NotRequired[str | None]
    comment: NotRequired[str | None]
    silent: NotRequired[bool]
    issues: list[CreateProjectRequestLeader]
    fields: NotRequired[str]

Entity = TypedDict("Entity", {"$type": str | None, "id": str | None}, total=False)

type ListUsersResponse = Sequence[Entity | AnyDoc]
type GetUserResponse = Entity
type ListProjectsResponse = Sequence[Entity | AnyDoc]
type CreateProjectResponse = Entity
type GetProjectResponse = Entity
type ListProjectFieldsResponse = Sequence[Entity | AnyDoc]
type ListProjectIssuesResponse = Sequence[Entity | AnyDoc]
type ListIssuesResponse = Sequence[Entity | AnyDoc]
type CreateIssueResponse = Entity
type CountIssuesResponse = Entity
type GetIssueResponse = Entity
type UpdateIssueResponse = Entity
type DeleteIssueResponse = Any
type ListIssueFieldsResponse = Sequence[Entity | AnyDoc]
type GetIssueFieldResponse = Entity
type UpdateIssueFieldResponse = Entity
type ListCommentsResponse = Sequence[Entity | AnyDoc]
type CreateCommentResponse = Entity
type GetCommentResponse = Entity
type UpdateCommentResponse = Entity
type DeleteCommentResponse = Any
type ListIssueTagsResponse = Sequence[Entity | AnyDoc]
type AddIssueTagResponse = Entity
type RemoveIssueTagResponse = Any
type ListLinksResponse = Sequence[Entity | AnyDoc]
type LinkIssueResponse = Entity
type UnlinkIssueResponse = Any
type ListLinkTypesResponse = Sequence[Entity | AnyDoc]
type ListTagsResponse = Sequence[Entity | AnyDoc]
type CreateTagResponse = Entity
type ApplyCommandResponse = Entity

list_users: Op[ListUsersRequest]
get_user: Op[GetUserRequest]
list_projects: Op[ListProjectsRequest]
create_project: Op[CreateProjectRequest]
get_project: Op[GetProjectRequest]
list_project_fields: Op[ListProjectFieldsRequest]
list_project_issues: Op[ListProjectIssuesRequest]
list_issues: Op[ListIssuesRequest]
create_issue: Op[CreateIssueRequest]
count_issues: Op[CountIssuesRequest]
get_issue: Op[GetIssueRequest]
update_issue: Op[UpdateIssueRequest]
delete_issue: Op[DeleteIssueRequest]
list_issue_fields: Op[ListIssueFieldsRequest]
get_issue_field: Op[GetIssueFieldRequest]
update_issue_field: Op[UpdateIssueFieldRequest]
list_comments: Op[ListCommentsRequest]
create_comment: Op[CreateCommentRequest]
get_comment: Op[GetCommentRequest]
update_comment: Op[UpdateCommentRequest]
delete_comment: Op[DeleteCommentRequest]
list_issue_tags: Op[ListIssueTagsRequest]
add_issue_tag: Op[AddIssueTagRequest]
remove_issue_tag: Op[RemoveIssueTagRequest]
list_links: Op[ListLinksRequest]
link_issue: Op[LinkIssueRequest]
unlink_issue: Op[UnlinkIssueRequest]
list_link_types: Op[ListLinkTypesRequest]
list_tags: Op[ListTagsRequest]
create_tag: Op[CreateTagRequest]
apply_command: Op[ApplyCommandRequest]
