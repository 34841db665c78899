# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from minutehand.fake import Op

get_events = Op("getEvents")
GetEventsRequest = GetEventsResponse = dict
get_projects = Op("getProjects")
GetProjectsRequest = GetProjectsResponse = dict
create_project = Op("createProject")
CreateProjectRequest = CreateProjectResponse = dict
delete_project = Op("deleteProject")
DeleteProjectRequest = DeleteProjectResponse = dict
get_project = Op("getProject")
GetProjectRequest = GetProjectResponse = dict
update_project = Op("updateProject")
UpdateProjectRequest = UpdateProjectResponse = dict
get_sections_for_project = Op("getSectionsForProject")
GetSectionsForProjectRequest = GetSectionsForProjectResponse = dict
create_section_for_project = Op("createSectionForProject")
CreateSectionForProjectRequest = CreateSectionForProjectResponse = dict
get_tasks_for_project = Op("getTasksForProject")
GetTasksForProjectRequest = GetTasksForProjectResponse = dict
delete_section = Op("deleteSection")
DeleteSectionRequest = DeleteSectionResponse = dict
get_section = Op("getSection")
GetSectionRequest = GetSectionResponse = dict
update_section = Op("updateSection")
UpdateSectionRequest = UpdateSectionResponse = dict
add_task_for_section = Op("addTaskForSection")
AddTaskForSectionRequest = AddTaskForSectionResponse = dict
get_tasks_for_section = Op("getTasksForSection")
GetTasksForSectionRequest = GetTasksForSectionResponse = dict
delete_story = Op("deleteStory")
DeleteStoryRequest = DeleteStoryResponse = dict
get_story = Op("getStory")
GetStoryRequest = GetStoryResponse = dict
update_story = Op("updateStory")
UpdateStoryRequest = UpdateStoryResponse = dict
get_tags = Op("getTags")
GetTagsRequest = GetTagsResponse = dict
create_tag = Op("createTag")
CreateTagRequest = CreateTagResponse = dict
delete_tag = Op("deleteTag")
DeleteTagRequest = DeleteTagResponse = dict
get_tag = Op("getTag")
GetTagRequest = GetTagResponse = dict
get_tasks_for_tag = Op("getTasksForTag")
GetTasksForTagRequest = GetTasksForTagResponse = dict
get_tasks = Op("getTasks")
GetTasksRequest = GetTasksResponse = dict
create_task = Op("createTask")
CreateTaskRequest = CreateTaskResponse = dict
delete_task = Op("deleteTask")
DeleteTaskRequest = DeleteTaskResponse = dict
get_task = Op("getTask")
GetTaskRequest = GetTaskResponse = dict
update_task = Op("updateTask")
UpdateTaskRequest = UpdateTaskResponse = dict
add_followers_for_task = Op("addFollowersForTask")
AddFollowersForTaskRequest = AddFollowersForTaskResponse = dict
add_project_for_task = Op("addProjectForTask")
AddProjectForTaskRequest = AddProjectForTaskResponse = dict
add_tag_for_task = Op("addTagForTask")
AddTagForTaskRequest = AddTagForTaskResponse = dict
get_projects_for_task = Op("getProjectsForTask")
GetProjectsForTaskRequest = GetProjectsForTaskResponse = dict
remove_follower_for_task = Op("removeFollowerForTask")
RemoveFollowerForTaskRequest = RemoveFollowerForTaskResponse = dict
remove_project_for_task = Op("removeProjectForTask")
RemoveProjectForTaskRequest = RemoveProjectForTaskResponse = dict
remove_tag_for_task = Op("removeTagForTask")
RemoveTagForTaskRequest = RemoveTagForTaskResponse = dict
set_parent_for_task = Op("setParentForTask")
SetParentForTaskRequest = SetParentForTaskResponse = dict
get_stories_for_task = Op("getStoriesForTask")
GetStoriesForTaskRequest = GetStoriesForTaskResponse = dict
create_story_for_task = Op("createStoryForTask")
CreateStoryForTaskRequest = CreateStoryForTaskResponse = dict
get_subtasks_for_task = Op("getSubtasksForTask")
GetSubtasksForTaskRequest = GetSubtasksForTaskResponse = dict
create_subtask_for_task = Op("createSubtaskForTask")
CreateSubtaskForTaskRequest = CreateSubtaskForTaskResponse = dict
get_tags_for_task = Op("getTagsForTask")
GetTagsForTaskRequest = GetTagsForTaskResponse = dict
get_users = Op("getUsers")
GetUsersRequest = GetUsersResponse = dict
get_user = Op("getUser")
GetUserRequest = GetUserResponse = dict
get_webhooks = Op("getWebhooks")
GetWebhooksRequest = GetWebhooksResponse = dict
create_webhook = Op("createWebhook")
CreateWebhookRequest = CreateWebhookResponse = dict
delete_webhook = Op("deleteWebhook")
DeleteWebhookRequest = DeleteWebhookResponse = dict
get_webhook = Op("getWebhook")
GetWebhookRequest = GetWebhookResponse = dict
update_webhook = Op("updateWebhook")
UpdateWebhookRequest = UpdateWebhookResponse = dict
get_workspaces = Op("getWorkspaces")
GetWorkspacesRequest = GetWorkspacesResponse = dict
get_workspace = Op("getWorkspace")
GetWorkspaceRequest = GetWorkspaceResponse = dict
get_projects_for_workspace = Op("getProjectsForWorkspace")
GetProjectsForWorkspaceRequest = GetProjectsForWorkspaceResponse = dict
create_project_for_workspace = Op("createProjectForWorkspace")
CreateProjectForWorkspaceRequest = CreateProjectForWorkspaceResponse = dict
get_tags_for_workspace = Op("getTagsForWorkspace")
GetTagsForWorkspaceRequest = GetTagsForWorkspaceResponse = dict
create_tag_for_workspace = Op("createTagForWorkspace")
CreateTagForWorkspaceRequest = CreateTagForWorkspaceResponse = dict
search_tasks_for_workspace = Op("searchTasksForWorkspace")
SearchTasksForWorkspaceRequest = SearchTasksForWorkspaceResponse = dict
typeahead_for_workspace = Op("typeaheadForWorkspace")
TypeaheadForWorkspaceRequest = TypeaheadForWorkspaceResponse = dict
get_users_for_workspace = Op("getUsersForWorkspace")
GetUsersForWorkspaceRequest = GetUsersForWorkspaceResponse = dict
AddFollowersForTaskRequestData = dict
AddProjectForTaskRequestData = dict
AddTagForTaskRequestData = dict
AddTaskForSectionRequestData = dict
AsanaNamedResource = dict
AsanaResource = dict
CreateProjectRequestData = dict
CreateProjectRequestDataCustomFieldSettings = dict
CreateProjectRequestDataMembers = dict
CreateSectionForProjectRequestData = dict
CreateTagForWorkspaceRequestData = dict
CreateTagRequestData = dict
CreateTaskRequestData = dict
CreateTaskRequestDataDependencies = dict
CreateTaskRequestDataExternal = dict
CreateTaskRequestDataHearts = dict
CreateWebhookRequestData = dict
CreateWebhookRequestDataFilters = dict
CustomFieldCompact = dict
CustomFieldCompactDateValue = dict
CustomFieldResponse = dict
CustomFieldResponseDateValue = dict
CustomFieldSettingResponse = dict
EnumOption = dict
EventResponse = dict
EventResponseChange = dict
Like = dict
Preview = dict
ProjectBriefCompact = dict
ProjectCompact = dict
ProjectResponse = dict
ProjectStatusResponse = dict
ProjectTemplateCompact = dict
RemoveProjectForTaskRequestData = dict
SectionCompact = dict
SectionResponse = dict
SetParentForTaskRequestData = dict
StatusUpdateCompact = dict
StoryCompact = dict
StoryResponse = dict
StoryResponseDates = dict
TagCompact = dict
TagResponse = dict
TaskCompact = dict
TaskResponse = dict
TaskResponseExternal = dict
TeamCompact = dict
UpdateStoryRequestData = dict
UpdateWebhookRequestData = dict
UserCompact = dict
UserResponse = dict
UserResponsePhoto = dict
WebhookFilter = dict
WebhookResponse = dict
WorkspaceCompact = dict
WorkspaceResponse = dict
