# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from collections.abc import Mapping, Sequence
from typing import Any, Never, NotRequired, TypedDict

from minutehand.fake import Op

# A `Doc` passes for this, as its values are `Any`. A literal with a misspelt field does not.
type AnyDoc = Mapping[str, Never]

class GetEventsRequest(TypedDict):
    resource: str
    sync: NotRequired[str]
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

class GetProjectsRequest(TypedDict):
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]
    limit: NotRequired[int]
    offset: NotRequired[str]
    workspace: NotRequired[str]
    team: NotRequired[str]
    archived: NotRequired[bool]

class CreateProjectRequestDataCustomFieldSettings(TypedDict):
    gid: NotRequired[str]
    resource_type: NotRequired[str]
    custom_field: NotRequired[dict[str, Any]]
    is_important: NotRequired[bool]
    parent: NotRequired[dict[str, Any] | None]
    project: NotRequired[dict[str, Any]]

class CreateProjectRequestDataMembers(TypedDict):
    gid: NotRequired[str]
    resource_type: NotRequired[str]
    name: NotRequired[str]

class CreateProjectRequestData(TypedDict):
    gid: NotRequired[str]
    resource_type: NotRequired[str]
    name: NotRequired[str]
    archived: NotRequired[bool]
    color: NotRequired[str | None]
    created_at: NotRequired[str]
    current_status: NotRequired[dict[str, Any] | None]
    current_status_update: NotRequired[dict[str, Any] | None]
    custom_field_settings: NotRequired[list[CreateProjectRequestDataCustomFieldSettings]]
    default_view: NotRequired[str]
    due_date: NotRequired[str | None]
    due_on: NotRequired[str | None]
    html_notes: NotRequired[str]
    is_template: NotRequired[bool]
    members: NotRequired[list[CreateProjectRequestDataMembers]]
    modified_at: NotRequired[str]
    notes: NotRequired[str]
    public: NotRequired[bool]
    start_on: NotRequired[str | None]
    custom_fields: NotRequired[dict[str, Any]]
    followers: NotRequired[str]
    owner: NotRequired[str | None]
    team: NotRequired[str]

class CreateProjectRequest(TypedDict):
    data: NotRequired[CreateProjectRequestData]
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

class DeleteProjectRequest(TypedDict):
    project_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

type GetProjectRequest = DeleteProjectRequest

class UpdateProjectRequest(TypedDict):
    data: NotRequired[CreateProjectRequestData]
    project_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

class GetSectionsForProjectRequest(TypedDict):
    project_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]
    limit: NotRequired[int]
    offset: NotRequired[str]

class CreateSectionForProjectRequestData(TypedDict):
    insert_after: NotRequired[str]
    insert_before: NotRequired[str]
    name: NotRequired[str]

class CreateSectionForProjectRequest(TypedDict):
    data: NotRequired[CreateSectionForProjectRequestData]
    project_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

class GetTasksForProjectRequest(TypedDict):
    project_gid: str
    completed_since: NotRequired[str]
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]
    limit: NotRequired[int]
    offset: NotRequired[str]

class DeleteSectionRequest(TypedDict):
    section_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

type GetSectionRequest = DeleteSectionRequest

class UpdateSectionRequest(TypedDict):
    data: NotRequired[CreateSectionForProjectRequestData]
    section_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

class AddTaskForSectionRequestData(TypedDict):
    insert_after: NotRequired[str]
    insert_before: NotRequired[str]
    task: str

class AddTaskForSectionRequest(TypedDict):
    data: NotRequired[AddTaskForSectionRequestData]
    section_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

class GetTasksForSectionRequest(TypedDict):
    section_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]
    limit: NotRequired[int]
    offset: NotRequired[str]
    completed_since: NotRequired[str]

class DeleteStoryRequest(TypedDict):
    story_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

class GetStoryRequest(TypedDict):
    story_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]
    limit: NotRequired[int]
    offset: NotRequired[str]

class UpdateStoryRequestData(TypedDict):
    gid: NotRequired[str]
    resource_type: NotRequired[str]
    created_at: NotRequired[str]
    html_text: NotRequired[str]
    is_pinned: NotRequired[bool]
    resource_subtype: NotRequired[str]
    sticker_name: NotRequired[str]
    text: NotRequired[str]

class UpdateStoryRequest(TypedDict):
    data: NotRequired[UpdateStoryRequestData]
    story_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

class GetTagsRequest(TypedDict):
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]
    limit: NotRequired[int]
    offset: NotRequired[str]
    workspace: NotRequired[str]

class CreateTagRequestData(TypedDict):
    gid: NotRequired[str]
    resource_type: NotRequired[str]
    name: NotRequired[str]
    color: NotRequired[str | None]
    notes: NotRequired[str]
    followers: NotRequired[list[str]]
    workspace: NotRequired[str]

class CreateTagRequest(TypedDict):
    data: NotRequired[CreateTagRequestData]
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

class DeleteTagRequest(TypedDict):
    tag_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]
    limit: NotRequired[int]
    offset: NotRequired[str]

type GetTagRequest = DeleteTagRequest

type GetTasksForTagRequest = DeleteTagRequest

class GetTasksRequest(TypedDict):
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]
    limit: NotRequired[int]
    offset: NotRequired[str]
    assignee: NotRequired[str]
    project: NotRequired[str]
    section: NotRequired[str]
    workspace: NotRequired[str]
    completed_since: NotRequired[str]
    modified_since: NotRequired[str]

class CreateTaskRequestDataDependencies(TypedDict):
    gid: NotRequired[str]
    resource_type: NotRequired[str]

class CreateTaskRequestDataExternal(TypedDict):
    data: NotRequired[str]
    gid: NotRequired[str]

class CreateTaskRequestDataHearts(TypedDict):
    gid: NotRequired[str]
    user: NotRequired[dict[str, Any] | None]

class CreateTaskRequestData(TypedDict):
    gid: NotRequired[str]
    resource_type: NotRequired[str]
    name: NotRequired[str]
    resource_subtype: NotRequired[str]
    actual_time_minutes: NotRequired[float | None]
    approval_status: NotRequired[str]
    assignee_status: NotRequired[str]
    completed: NotRequired[bool]
    completed_at: NotRequired[str | None]
    completed_by: NotRequired[dict[str, Any] | None]
    created_at: NotRequired[str]
    dependencies: NotRequired[list[CreateTaskRequestDataDependencies]]
    dependents: NotRequired[list[CreateTaskRequestDataDependencies]]
    due_at: NotRequired[str | None]
    due_on: NotRequired[str | None]
    external: NotRequired[CreateTaskRequestDataExternal]
    hearted: NotRequired[bool]
    hearts: NotRequired[list[CreateTaskRequestDataHearts]]
    html_notes: NotRequired[str]
    is_rendered_as_separator: NotRequired[bool]
    liked: NotRequired[bool]
    likes: NotRequired[list[CreateTaskRequestDataHearts]]
    memberships: NotRequired[list[dict[str, Any]]]
    modified_at: NotRequired[str]
    notes: NotRequired[str]
    num_hearts: NotRequired[int]
    num_likes: NotRequired[int]
    num_subtasks: NotRequired[int]
    start_at: NotRequired[str | None]
    start_on: NotRequired[str | None]
    assignee: NotRequired[str | None]
    assignee_section: NotRequired[str | None]
    custom_fields: NotRequired[dict[str, Any]]
    followers: NotRequired[list[str]]
    parent: NotRequired[str | None]
    projects: NotRequired[list[str]]
    tags: NotRequired[list[str]]
    workspace: NotRequired[str]

class CreateTaskRequest(TypedDict):
    data: NotRequired[CreateTaskRequestData]
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

class DeleteTaskRequest(TypedDict):
    task_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

type GetTaskRequest = DeleteTaskRequest

class UpdateTaskRequest(TypedDict):
    data: NotRequired[CreateTaskRequestData]
    task_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

class AddFollowersForTaskRequestData(TypedDict):
    followers: list[str]

class AddFollowersForTaskRequest(TypedDict):
    data: NotRequired[AddFollowersForTaskRequestData]
    task_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

class AddProjectForTaskRequestData(TypedDict):
    insert_after: NotRequired[str | None]
    insert_before: NotRequired[str | None]
    project: str
    section: NotRequired[str | None]

class AddProjectForTaskRequest(TypedDict):
    data: NotRequired[AddProjectForTaskRequestData]
    task_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

class AddTagForTaskRequestData(TypedDict):
    tag: str

class AddTagForTaskRequest(TypedDict):
    data: NotRequired[AddTagForTaskRequestData]
    task_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

class GetProjectsForTaskRequest(TypedDict):
    task_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]
    limit: NotRequired[int]
    offset: NotRequired[str]

type RemoveFollowerForTaskRequest = AddFollowersForTaskRequest

class RemoveProjectForTaskRequestData(TypedDict):
    project: str

class RemoveProjectForTaskRequest(TypedDict):
    data: NotRequired[RemoveProjectForTaskRequestData]
    task_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

type RemoveTagForTaskRequest = AddTagForTaskRequest

class SetParentForTaskRequestData(TypedDict):
    insert_after: NotRequired[str]
    insert_before: NotRequired[str]
    parent: str | None

class SetParentForTaskRequest(TypedDict):
    data: NotRequired[SetParentForTaskRequestData]
    task_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

type GetStoriesForTaskRequest = GetProjectsForTaskRequest

class CreateStoryForTaskRequest(TypedDict):
    data: NotRequired[UpdateStoryRequestData]
    task_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

type GetSubtasksForTaskRequest = GetProjectsForTaskRequest

type CreateSubtaskForTaskRequest = UpdateTaskRequest

type GetTagsForTaskRequest = GetProjectsForTaskRequest

class GetUsersRequest(TypedDict):
    workspace: NotRequired[str]
    team: NotRequired[str]
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]
    limit: NotRequired[int]
    offset: NotRequired[str]

class GetUserRequest(TypedDict):
    user_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

class GetWebhooksRequest(TypedDict):
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]
    limit: NotRequired[int]
    offset: NotRequired[str]
    workspace: str
    resource: NotRequired[str]

class CreateWebhookRequestDataFilters(TypedDict):
    action: NotRequired[str]
    fields: NotRequired[list[str]]
    resource_subtype: NotRequired[str]
    resource_type: NotRequired[str]

class CreateWebhookRequestData(TypedDict):
    filters: NotRequired[list[CreateWebhookRequestDataFilters]]
    resource: str
    target: str

class CreateWebhookRequest(TypedDict):
    data: NotRequired[CreateWebhookRequestData]
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

class DeleteWebhookRequest(TypedDict):
    webhook_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

type GetWebhookRequest = DeleteWebhookRequest

class UpdateWebhookRequestData(TypedDict):
    filters: NotRequired[list[CreateWebhookRequestDataFilters]]

class UpdateWebhookRequest(TypedDict):
    data: NotRequired[UpdateWebhookRequestData]
    webhook_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

class GetWorkspacesRequest(TypedDict):
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]
    limit: NotRequired[int]
    offset: NotRequired[str]

class GetWorkspaceRequest(TypedDict):
    workspace_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

class GetProjectsForWorkspaceRequest(TypedDict):
    workspace_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]
    limit: NotRequired[int]
    offset: NotRequired[str]
    archived: NotRequired[bool]

class CreateProjectForWorkspaceRequest(TypedDict):
    data: NotRequired[CreateProjectRequestData]
    workspace_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

class GetTagsForWorkspaceRequest(TypedDict):
    workspace_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]
    limit: NotRequired[int]
    offset: NotRequired[str]

class CreateTagForWorkspaceRequestData(TypedDict):
    gid: NotRequired[str]
    resource_type: NotRequired[str]
    name: NotRequired[str]
    color: NotRequired[str | None]
    notes: NotRequired[str]
    created_at: NotRequired[str]
    followers: NotRequired[list[CreateProjectRequestDataMembers]]
    permalink_url: NotRequired[str]

class CreateTagForWorkspaceRequest(TypedDict):
    data: NotRequired[CreateTagForWorkspaceRequestData]
    workspace_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

SearchTasksForWorkspaceRequest = TypedDict(
    "SearchTasksForWorkspaceRequest",
    {
        "workspace_gid": str,
        "opt_pretty": NotRequired[bool],
        "opt_fields": NotRequired[list[str]],
        "text": NotRequired[str],
        "resource_subtype": NotRequired[str],
        "assignee.any": NotRequired[str],
        "assignee.not": NotRequired[str],
        "portfolios.any": NotRequired[str],
        "projects.any": NotRequired[str],
        "projects.not": NotRequired[str],
        "projects.all": NotRequired[str],
        "sections.any": NotRequired[str],
        "sections.not": NotRequired[str],
        "sections.all": NotRequired[str],
        "tags.any": NotRequired[str],
        "tags.not": NotRequired[str],
        "tags.all": NotRequired[str],
        "teams.any": NotRequired[str],
        "followers.not": NotRequired[str],
        "created_by.any": NotRequired[str],
        "created_by.not": NotRequired[str],
        "assigned_by.any": NotRequired[str],
        "assigned_by.not": NotRequired[str],
        "liked_by.not": NotRequired[str],
        "commented_on_by.not": NotRequired[str],
        "due_on.before": NotRequired[str],
        "due_on.after": NotRequired[str],
        "due_on": NotRequired[str | None],
        "due_at.before": NotRequired[str],
        "due_at.after": NotRequired[str],
        "start_on.before": NotRequired[str],
        "start_on.after": NotRequired[str],
        "start_on": NotRequired[str | None],
        "created_on.before": NotRequired[str],
        "created_on.after": NotRequired[str],
        "created_on": NotRequired[str | None],
        "created_at.before": NotRequired[str],
        "created_at.after": NotRequired[str],
        "completed_on.before": NotRequired[str],
        "completed_on.after": NotRequired[str],
        "completed_on": NotRequired[str | None],
        "completed_at.before": NotRequired[str],
        "completed_at.after": NotRequired[str],
        "modified_on.before": NotRequired[str],
        "modified_on.after": NotRequired[str],
        "modified_on": NotRequired[str | None],
        "modified_at.before": NotRequired[str],
        "modified_at.after": NotRequired[str],
        "is_blocking": NotRequired[bool],
        "is_blocked": NotRequired[bool],
        "has_attachment": NotRequired[bool],
        "completed": NotRequired[bool],
        "is_subtask": NotRequired[bool],
        "sort_by": NotRequired[str],
        "sort_ascending": NotRequired[bool],
    },
)

class TypeaheadForWorkspaceRequest(TypedDict):
    workspace_gid: str
    resource_type: str
    type: NotRequired[str]
    query: NotRequired[str]
    count: NotRequired[int]
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]

class GetUsersForWorkspaceRequest(TypedDict):
    workspace_gid: str
    opt_pretty: NotRequired[bool]
    opt_fields: NotRequired[list[str]]
    offset: NotRequired[str]

class GetEventsResponse(TypedDict, total=False):
    data: Sequence[EventResponse | AnyDoc] | None
    has_more: bool | None
    sync: str | None

class GetProjectsResponse(TypedDict, total=False):
    data: Sequence[ProjectCompact | AnyDoc] | None

class CreateProjectResponse(TypedDict, total=False):
    data: ProjectResponse | AnyDoc | None

class DeleteProjectResponse(TypedDict, total=False):
    data: Mapping[str, Any] | None

class GetProjectResponse(TypedDict, total=False):
    data: ProjectResponse | AnyDoc | None

class UpdateProjectResponse(TypedDict, total=False):
    data: ProjectResponse | AnyDoc | None

class GetSectionsForProjectResponse(TypedDict, total=False):
    data: Sequence[SectionCompact | AnyDoc] | None

class CreateSectionForProjectResponse(TypedDict, total=False):
    data: SectionResponse | AnyDoc | None

class GetTasksForProjectResponse(TypedDict, total=False):
    data: Sequence[TaskCompact | AnyDoc] | None

class DeleteSectionResponse(TypedDict, total=False):
    data: Mapping[str, Any] | None

class GetSectionResponse(TypedDict, total=False):
    data: SectionResponse | AnyDoc | None

class UpdateSectionResponse(TypedDict, total=False):
    data: SectionResponse | AnyDoc | None

class AddTaskForSectionResponse(TypedDict, total=False):
    data: Mapping[str, Any] | None

class GetTasksForSectionResponse(TypedDict, total=False):
    data: Sequence[TaskCompact | AnyDoc] | None

class DeleteStoryResponse(TypedDict, total=False):
    data: Mapping[str, Any] | None

class GetStoryResponse(TypedDict, total=False):
    data: StoryResponse | AnyDoc | None

class UpdateStoryResponse(TypedDict, total=False):
    data: StoryResponse | AnyDoc | None

class GetTagsResponse(TypedDict, total=False):
    data: Sequence[TagCompact | AnyDoc] | None

class CreateTagResponse(TypedDict, total=False):
    data: TagResponse | AnyDoc | None

class DeleteTagResponse(TypedDict, total=False):
    data: Mapping[str, Any] | None

class GetTagResponse(TypedDict, total=False):
    data: TagResponse | AnyDoc | None

class GetTasksForTagResponse(TypedDict, total=False):
    data: Sequence[TaskCompact | AnyDoc] | None

class GetTasksResponse(TypedDict, total=False):
    data: Sequence[TaskCompact | AnyDoc] | None

class CreateTaskResponse(TypedDict, total=False):
    data: TaskResponse | AnyDoc | None

class DeleteTaskResponse(TypedDict, total=False):
    data: Mapping[str, Any] | None

class GetTaskResponse(TypedDict, total=False):
    data: TaskResponse | AnyDoc | None

class UpdateTaskResponse(TypedDict, total=False):
    data: TaskResponse | AnyDoc | None

class AddFollowersForTaskResponse(TypedDict, total=False):
    data: TaskResponse | AnyDoc | None

class AddProjectForTaskResponse(TypedDict, total=False):
    data: Mapping[str, Any] | None

class AddTagForTaskResponse(TypedDict, total=False):
    data: Mapping[str, Any] | None

class GetProjectsForTaskResponse(TypedDict, total=False):
    data: Sequence[ProjectCompact | AnyDoc] | None

class RemoveFollowerForTaskResponse(TypedDict, total=False):
    data: TaskResponse | AnyDoc | None

class RemoveProjectForTaskResponse(TypedDict, total=False):
    data: Mapping[str, Any] | None

class RemoveTagForTaskResponse(TypedDict, total=False):
    data: Mapping[str, Any] | None

class SetParentForTaskResponse(TypedDict, total=False):
    data: TaskResponse | AnyDoc | None

class GetStoriesForTaskResponse(TypedDict, total=False):
    data: Any

class CreateStoryForTaskResponse(TypedDict, total=False):
    data: StoryResponse | AnyDoc | None

class GetSubtasksForTaskResponse(TypedDict, total=False):
    data: Sequence[TaskCompact | AnyDoc] | None

class CreateSubtaskForTaskResponse(TypedDict, total=False):
    data: TaskResponse | AnyDoc | None

class GetTagsForTaskResponse(TypedDict, total=False):
    data: Sequence[TagCompact | AnyDoc] | None

class GetUsersResponse(TypedDict, total=False):
    data: Sequence[UserCompact | AnyDoc] | None

class GetUserResponse(TypedDict, total=False):
    data: UserResponse | AnyDoc | None

class GetWebhooksResponse(TypedDict, total=False):
    data: Sequence[WebhookResponse | AnyDoc] | None

class CreateWebhookResponse(TypedDict, total=False):
    data: WebhookResponse | AnyDoc | None

class DeleteWebhookResponse(TypedDict, total=False):
    data: Mapping[str, Any] | None

class GetWebhookResponse(TypedDict, total=False):
    data: WebhookResponse | AnyDoc | None

class UpdateWebhookResponse(TypedDict, total=False):
    data: WebhookResponse | AnyDoc | None

class GetWorkspacesResponse(TypedDict, total=False):
    data: Sequence[WorkspaceCompact | AnyDoc] | None

class GetWorkspaceResponse(TypedDict, total=False):
    data: WorkspaceResponse | AnyDoc | None

class GetProjectsForWorkspaceResponse(TypedDict, total=False):
    data: Sequence[ProjectCompact | AnyDoc] | None

class CreateProjectForWorkspaceResponse(TypedDict, total=False):
    data: ProjectResponse | AnyDoc | None

class GetTagsForWorkspaceResponse(TypedDict, total=False):
    data: Sequence[TagCompact | AnyDoc] | None

class CreateTagForWorkspaceResponse(TypedDict, total=False):
    data: TagResponse | AnyDoc | None

class SearchTasksForWorkspaceResponse(TypedDict, total=False):
    data: Sequence[TaskCompact | AnyDoc] | None

class TypeaheadForWorkspaceResponse(TypedDict, total=False):
    data: Sequence[AsanaNamedResource | AnyDoc] | None

class GetUsersForWorkspaceResponse(TypedDict, total=False):
    data: Sequence[UserCompact | AnyDoc] | None

class EventResponse(TypedDict, total=False):
    action: str | None
    change: EventResponseChange | AnyDoc | None
    created_at: str | None
    parent: AsanaNamedResource | AnyDoc | None
    resource: AsanaNamedResource | AnyDoc | None
    type: str | None
    user: UserCompact | AnyDoc | None

class ProjectCompact(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    name: str | None

class ProjectResponse(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    name: str | None
    archived: bool | None
    color: str | None
    created_at: str | None
    current_status: ProjectStatusResponse | AnyDoc | None
    current_status_update: StatusUpdateCompact | AnyDoc | None
    custom_field_settings: Sequence[CustomFieldSettingResponse | AnyDoc] | None
    default_view: str | None
    due_date: str | None
    due_on: str | None
    html_notes: str | None
    is_template: bool | None
    members: Sequence[UserCompact | AnyDoc] | None
    modified_at: str | None
    notes: str | None
    public: bool | None
    start_on: str | None
    completed: bool | None
    completed_at: str | None
    completed_by: UserCompact | AnyDoc | None
    created_from_template: ProjectTemplateCompact | AnyDoc | None
    custom_fields: Sequence[CustomFieldCompact | AnyDoc] | None
    followers: Sequence[UserCompact | AnyDoc] | None
    icon: str | None
    owner: UserCompact | AnyDoc | None
    permalink_url: str | None
    project_brief: ProjectBriefCompact | AnyDoc | None
    team: TeamCompact | AnyDoc | None

class SectionCompact(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    name: str | None

class SectionResponse(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    name: str | None
    created_at: str | None
    project: ProjectCompact | AnyDoc | None
    projects: Sequence[ProjectCompact | AnyDoc] | None

class TaskCompact(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    name: str | None
    resource_subtype: str | None

class StoryResponse(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    created_at: str | None
    html_text: str | None
    is_pinned: bool | None
    resource_subtype: str | None
    sticker_name: str | None
    text: str | None
    assignee: UserCompact | AnyDoc | None
    created_by: UserCompact | AnyDoc | None
    custom_field: CustomFieldCompact | AnyDoc | None
    dependency: TaskCompact | AnyDoc | None
    duplicate_of: TaskCompact | AnyDoc | None
    duplicated_from: TaskCompact | AnyDoc | None
    follower: UserCompact | AnyDoc | None
    hearted: bool | None
    hearts: Sequence[Like | AnyDoc] | None
    is_editable: bool | None
    is_edited: bool | None
    liked: bool | None
    likes: Sequence[Like | AnyDoc] | None
    new_approval_status: str | None
    new_date_value: StoryResponseDates | AnyDoc | None
    new_dates: StoryResponseDates | AnyDoc | None
    new_enum_value: EnumOption | AnyDoc | None
    new_multi_enum_values: Sequence[EnumOption | AnyDoc] | None
    new_name: str | None
    new_number_value: int | None
    new_people_value: Sequence[UserCompact | AnyDoc] | None
    new_resource_subtype: str | None
    new_section: SectionCompact | AnyDoc | None
    new_text_value: str | None
    num_hearts: int | None
    num_likes: int | None
    old_approval_status: str | None
    old_date_value: StoryResponseDates | AnyDoc | None
    old_dates: StoryResponseDates | AnyDoc | None
    old_enum_value: EnumOption | AnyDoc | None
    old_multi_enum_values: Sequence[EnumOption | AnyDoc] | None
    old_name: str | None
    old_number_value: int | None
    old_people_value: Sequence[UserCompact | AnyDoc] | None
    old_resource_subtype: str | None
    old_section: SectionCompact | AnyDoc | None
    old_text_value: str | None
    previews: Sequence[Preview | AnyDoc] | None
    project: ProjectCompact | AnyDoc | None
    source: str | None
    story: StoryCompact | AnyDoc | None
    tag: TagCompact | AnyDoc | None
    target: TaskCompact | AnyDoc | None
    task: TaskCompact | AnyDoc | None
    type: str | None

class TagCompact(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    name: str | None

class TagResponse(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    name: str | None
    color: str | None
    notes: str | None
    created_at: str | None
    followers: Sequence[UserCompact | AnyDoc] | None
    permalink_url: str | None

class TaskResponse(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    name: str | None
    resource_subtype: str | None
    actual_time_minutes: float | None
    approval_status: str | None
    assignee_status: str | None
    completed: bool | None
    completed_at: str | None
    completed_by: UserCompact | AnyDoc | None
    created_at: str | None
    dependencies: Sequence[AsanaResource | AnyDoc] | None
    dependents: Sequence[AsanaResource | AnyDoc] | None
    due_at: str | None
    due_on: str | None
    external: TaskResponseExternal | AnyDoc | None
    hearted: bool | None
    hearts: Sequence[Like | AnyDoc] | None
    html_notes: str | None
    is_rendered_as_separator: bool | None
    liked: bool | None
    likes: Sequence[Like | AnyDoc] | None
    memberships: Sequence[Mapping[str, Any]] | None
    modified_at: str | None
    notes: str | None
    num_hearts: int | None
    num_likes: int | None
    num_subtasks: int | None
    start_at: str | None
    start_on: str | None
    assignee: UserCompact | AnyDoc | None
    assignee_section: SectionCompact | AnyDoc | None
    custom_fields: Sequence[CustomFieldResponse | AnyDoc] | None
    followers: Sequence[UserCompact | AnyDoc] | None
    parent: TaskCompact | AnyDoc | None
    permalink_url: str | None
    projects: Sequence[ProjectCompact | AnyDoc] | None
    tags: Sequence[TagCompact | AnyDoc] | None
    workspace: WorkspaceCompact | AnyDoc | None

class UserCompact(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    name: str | None

class UserResponse(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    name: str | None
    email: str | None
    photo: UserResponsePhoto | AnyDoc | None
    workspaces: Sequence[WorkspaceCompact | AnyDoc] | None

class WebhookResponse(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    active: bool | None
    resource: AsanaNamedResource | AnyDoc | None
    target: str | None
    created_at: str | None
    filters: Sequence[WebhookFilter | AnyDoc] | None
    last_failure_at: str | None
    last_failure_content: str | None
    last_success_at: str | None

class WorkspaceCompact(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    name: str | None

class WorkspaceResponse(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    name: str | None
    email_domains: Sequence[str] | None
    is_organization: bool | None

class AsanaNamedResource(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    name: str | None

class EventResponseChange(TypedDict, total=False):
    action: str | None
    added_value: Any
    field: str | None
    new_value: Any
    removed_value: Any

class ProjectStatusResponse(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    title: str | None
    color: str | None
    html_text: str | None
    text: str | None
    author: UserCompact | AnyDoc | None
    created_at: str | None
    created_by: UserCompact | AnyDoc | None
    modified_at: str | None

class StatusUpdateCompact(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    resource_subtype: str | None
    title: str | None

class CustomFieldSettingResponse(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    custom_field: CustomFieldResponse | AnyDoc | None
    is_important: bool | None
    parent: ProjectCompact | AnyDoc | None
    project: ProjectCompact | AnyDoc | None

class ProjectTemplateCompact(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    name: str | None

class CustomFieldCompact(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    date_value: CustomFieldCompactDateValue | AnyDoc | None
    display_value: str | None
    enabled: bool | None
    enum_options: Sequence[EnumOption | AnyDoc] | None
    enum_value: EnumOption | AnyDoc | None
    multi_enum_values: Sequence[EnumOption | AnyDoc] | None
    name: str | None
    number_value: float | None
    resource_subtype: str | None
    text_value: str | None
    type: str | None

class ProjectBriefCompact(TypedDict, total=False):
    gid: str | None
    resource_type: str | None

class TeamCompact(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    name: str | None

class Like(TypedDict, total=False):
    gid: str | None
    user: UserCompact | AnyDoc | None

class StoryResponseDates(TypedDict, total=False):
    due_at: str | None
    due_on: str | None
    start_on: str | None

class EnumOption(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    color: str | None
    enabled: bool | None
    name: str | None

class Preview(TypedDict, total=False):
    fallback: str | None
    footer: str | None
    header: str | None
    header_link: str | None
    html_text: str | None
    text: str | None
    title: str | None
    title_link: str | None

class StoryCompact(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    created_at: str | None
    created_by: UserCompact | AnyDoc | None
    resource_subtype: str | None
    text: str | None

class AsanaResource(TypedDict, total=False):
    gid: str | None
    resource_type: str | None

class TaskResponseExternal(TypedDict, total=False):
    data: str | None
    gid: str | None

class CustomFieldResponse(TypedDict, total=False):
    gid: str | None
    resource_type: str | None
    date_value: CustomFieldResponseDateValue | AnyDoc | None
    display_value: str | None
    enabled: bool | None
    enum_options: Sequence[EnumOption | AnyDoc] | None
    enum_value: EnumOption | AnyDoc | None
    multi_enum_values: Sequence[EnumOption | AnyDoc] | None
    name: str | None
    number_value: float | None
    resource_subtype: str | None
    text_value: str | None
    type: str | None
    asana_created_field: str | None
    currency_code: str | None
    custom_label: str | None
    custom_label_position: str | None
    description: str | None
    format: str | None
    has_notifications_enabled: bool | None
    is_global_to_workspace: bool | None
    precision: int | None
    created_by: UserCompact | AnyDoc | None
    people_value: Sequence[UserCompact | AnyDoc] | None

class UserResponsePhoto(TypedDict, total=False):
    image_1024x1024: str | None
    image_128x128: str | None
    image_21x21: str | None
    image_27x27: str | None
    image_36x36: str | None
    image_60x60: str | None

class WebhookFilter(TypedDict, total=False):
    action: str | None
    fields: Sequence[str] | None
    resource_subtype: str | None
    resource_type: str | None

class CustomFieldCompactDateValue(TypedDict, total=False):
    date: str | None
    date_time: str | None

class CustomFieldResponseDateValue(TypedDict, total=False):
    date: str | None
    date_time: str | None

get_events: Op[GetEventsRequest]
get_projects: Op[GetProjectsRequest]
create_project: Op[CreateProjectRequest]
delete_project: Op[DeleteProjectRequest]
get_project: Op[GetProjectRequest]
update_project: Op[UpdateProjectRequest]
get_sections_for_project: Op[GetSectionsForProjectRequest]
create_section_for_project: Op[CreateSectionForProjectRequest]
get_tasks_for_project: Op[GetTasksForProjectRequest]
delete_section: Op[DeleteSectionRequest]
get_section: Op[GetSectionRequest]
update_section: Op[UpdateSectionRequest]
add_task_for_section: Op[AddTaskForSectionRequest]
get_tasks_for_section: Op[GetTasksForSectionRequest]
delete_story: Op[DeleteStoryRequest]
get_story: Op[GetStoryRequest]
update_story: Op[UpdateStoryRequest]
get_tags: Op[GetTagsRequest]
create_tag: Op[CreateTagRequest]
delete_tag: Op[DeleteTagRequest]
get_tag: Op[GetTagRequest]
get_tasks_for_tag: Op[GetTasksForTagRequest]
get_tasks: Op[GetTasksRequest]
create_task: Op[CreateTaskRequest]
delete_task: Op[DeleteTaskRequest]
get_task: Op[GetTaskRequest]
update_task: Op[UpdateTaskRequest]
add_followers_for_task: Op[AddFollowersForTaskRequest]
add_project_for_task: Op[AddProjectForTaskRequest]
add_tag_for_task: Op[AddTagForTaskRequest]
get_projects_for_task: Op[GetProjectsForTaskRequest]
remove_follower_for_task: Op[RemoveFollowerForTaskRequest]
remove_project_for_task: Op[RemoveProjectForTaskRequest]
remove_tag_for_task: Op[RemoveTagForTaskRequest]
set_parent_for_task: Op[SetParentForTaskRequest]
get_stories_for_task: Op[GetStoriesForTaskRequest]
create_story_for_task: Op[CreateStoryForTaskRequest]
get_subtasks_for_task: Op[GetSubtasksForTaskRequest]
create_subtask_for_task: Op[CreateSubtaskForTaskRequest]
get_tags_for_task: Op[GetTagsForTaskRequest]
get_users: Op[GetUsersRequest]
get_user: Op[GetUserRequest]
get_webhooks: Op[GetWebhooksRequest]
create_webhook: Op[CreateWebhookRequest]
delete_webhook: Op[DeleteWebhookRequest]
get_webhook: Op[GetWebhookRequest]
update_webhook: Op[UpdateWebhookRequest]
get_workspaces: Op[GetWorkspacesRequest]
get_workspace: Op[GetWorkspaceRequest]
get_projects_for_workspace: Op[GetProjectsForWorkspaceRequest]
create_project_for_workspace: Op[CreateProjectForWorkspaceRequest]
get_tags_for_workspace: Op[GetTagsForWorkspaceRequest]
create_tag_for_workspace: Op[CreateTagForWorkspaceRequest]
search_tasks_for_workspace: Op[SearchTasksForWorkspaceRequest]
typeahead_for_workspace: Op[TypeaheadForWorkspaceRequest]
get_users_for_workspace: Op[GetUsersForWorkspaceRequest]
