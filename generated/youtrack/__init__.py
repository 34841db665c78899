# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from minutehand.fake import Op

list_users = Op("listUsers")
ListUsersRequest = ListUsersResponse = dict
get_user = Op("getUser")
GetUserRequest = GetUserResponse = dict
list_projects = Op("listProjects")
ListProjectsRequest = ListProjectsResponse = dict
create_project = Op("createProject")
CreateProjectRequest = CreateProjectResponse = dict
get_project = Op("getProject")
GetProjectRequest = GetProjectResponse = dict
list_project_fields = Op("listProjectFields")
ListProjectFieldsRequest = ListProjectFieldsResponse = dict
list_project_issues = Op("listProjectIssues")
ListProjectIssuesRequest = ListProjectIssuesResponse = dict
list_issues = Op("listIssues")
ListIssuesRequest = ListIssuesResponse = dict
create_issue = Op("createIssue")
CreateIssueRequest = CreateIssueResponse = dict
count_issues = Op("countIssues")
CountIssuesRequest = CountIssuesResponse = dict
get_issue = Op("getIssue")
GetIssueRequest = GetIssueResponse = dict
update_issue = Op("updateIssue")
UpdateIssueRequest = UpdateIssueResponse = dict
delete_issue = Op("deleteIssue")
DeleteIssueRequest = DeleteIssueResponse = dict
list_issue_fields = Op("listIssueFields")
ListIssueFieldsRequest = ListIssueFieldsResponse = dict
get_issue_field = Op("getIssueField")
GetIssueFieldRequest = GetIssueFieldResponse = dict
update_issue_field = Op("updateIssueField")
UpdateIssueFieldRequest = UpdateIssueFieldResponse = dict
list_comments = Op("listComments")
ListCommentsRequest = ListCommentsResponse = dict
create_comment = Op("createComment")
CreateCommentRequest = CreateCommentResponse = dict
get_comment = Op("getComment")
GetCommentRequest = GetCommentResponse = dict
update_comment = Op("updateComment")
UpdateCommentRequest = UpdateCommentResponse = dict
delete_comment = Op("deleteComment")
DeleteCommentRequest = DeleteCommentResponse = dict
list_issue_tags = Op("listIssueTags")
ListIssueTagsRequest = ListIssueTagsResponse = dict
add_issue_tag = Op("addIssueTag")
AddIssueTagRequest = AddIssueTagResponse = dict
remove_issue_tag = Op("removeIssueTag")
RemoveIssueTagRequest = RemoveIssueTagResponse = dict
list_links = Op("listLinks")
ListLinksRequest = ListLinksResponse = dict
link_issue = Op("linkIssue")
LinkIssueRequest = LinkIssueResponse = dict
unlink_issue = Op("unlinkIssue")
UnlinkIssueRequest = UnlinkIssueResponse = dict
list_link_types = Op("listLinkTypes")
ListLinkTypesRequest = ListLinkTypesResponse = dict
list_tags = Op("listTags")
ListTagsRequest = ListTagsResponse = dict
create_tag = Op("createTag")
CreateTagRequest = CreateTagResponse = dict
apply_command = Op("applyCommand")
ApplyCommandRequest = ApplyCommandResponse = dict
CreateIssueRequestCustomfields = dict
CreateProjectRequestLeader = dict
Entity = dict
