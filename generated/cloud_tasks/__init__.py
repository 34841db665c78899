# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from minutehand.fake import Op

cloudtasks_projects_locations_queues_create = Op("cloudtasks.projects.locations.queues.create")
CloudtasksProjectsLocationsQueuesCreateRequest = CloudtasksProjectsLocationsQueuesCreateResponse = dict
cloudtasks_projects_locations_queues_list = Op("cloudtasks.projects.locations.queues.list")
CloudtasksProjectsLocationsQueuesListRequest = CloudtasksProjectsLocationsQueuesListResponse = dict
cloudtasks_projects_locations_queues_delete = Op("cloudtasks.projects.locations.queues.delete")
CloudtasksProjectsLocationsQueuesDeleteRequest = CloudtasksProjectsLocationsQueuesDeleteResponse = dict
cloudtasks_projects_locations_queues_get = Op("cloudtasks.projects.locations.queues.get")
CloudtasksProjectsLocationsQueuesGetRequest = CloudtasksProjectsLocationsQueuesGetResponse = dict
cloudtasks_projects_locations_queues_patch = Op("cloudtasks.projects.locations.queues.patch")
CloudtasksProjectsLocationsQueuesPatchRequest = CloudtasksProjectsLocationsQueuesPatchResponse = dict
cloudtasks_projects_locations_queues_pause = Op("cloudtasks.projects.locations.queues.pause")
CloudtasksProjectsLocationsQueuesPauseRequest = CloudtasksProjectsLocationsQueuesPauseResponse = dict
cloudtasks_projects_locations_queues_purge = Op("cloudtasks.projects.locations.queues.purge")
CloudtasksProjectsLocationsQueuesPurgeRequest = CloudtasksProjectsLocationsQueuesPurgeResponse = dict
cloudtasks_projects_locations_queues_resume = Op("cloudtasks.projects.locations.queues.resume")
CloudtasksProjectsLocationsQueuesResumeRequest = CloudtasksProjectsLocationsQueuesResumeResponse = dict
cloudtasks_projects_locations_queues_tasks_create = Op("cloudtasks.projects.locations.queues.tasks.create")
CloudtasksProjectsLocationsQueuesTasksCreateRequest = CloudtasksProjectsLocationsQueuesTasksCreateResponse = dict
cloudtasks_projects_locations_queues_tasks_list = Op("cloudtasks.projects.locations.queues.tasks.list")
CloudtasksProjectsLocationsQueuesTasksListRequest = CloudtasksProjectsLocationsQueuesTasksListResponse = dict
cloudtasks_projects_locations_queues_tasks_delete = Op("cloudtasks.projects.locations.queues.tasks.delete")
CloudtasksProjectsLocationsQueuesTasksDeleteRequest = CloudtasksProjectsLocationsQueuesTasksDeleteResponse = dict
cloudtasks_projects_locations_queues_tasks_get = Op("cloudtasks.projects.locations.queues.tasks.get")
CloudtasksProjectsLocationsQueuesTasksGetRequest = CloudtasksProjectsLocationsQueuesTasksGetResponse = dict
cloudtasks_projects_locations_queues_tasks_run = Op("cloudtasks.projects.locations.queues.tasks.run")
CloudtasksProjectsLocationsQueuesTasksRunRequest = CloudtasksProjectsLocationsQueuesTasksRunResponse = dict
AppEngineHttpRequest = dict
AppEngineRouting = dict
Attempt = dict
CloudtasksProjectsLocationsQueuesCreateRequestAppengineroutingoverride = dict
CloudtasksProjectsLocationsQueuesCreateRequestHttptarget = dict
CloudtasksProjectsLocationsQueuesCreateRequestHttptargetHeaderoverrides = dict
CloudtasksProjectsLocationsQueuesCreateRequestHttptargetOauthtoken = dict
CloudtasksProjectsLocationsQueuesCreateRequestHttptargetOidctoken = dict
CloudtasksProjectsLocationsQueuesCreateRequestHttptargetUrioverride = dict
CloudtasksProjectsLocationsQueuesCreateRequestRatelimits = dict
CloudtasksProjectsLocationsQueuesCreateRequestRetryconfig = dict
CloudtasksProjectsLocationsQueuesCreateRequestStackdriverloggingconfig = dict
CloudtasksProjectsLocationsQueuesTasksCreateRequestTask = dict
CloudtasksProjectsLocationsQueuesTasksCreateRequestTaskAppenginehttprequest = dict
CloudtasksProjectsLocationsQueuesTasksCreateRequestTaskFirstattempt = dict
CloudtasksProjectsLocationsQueuesTasksCreateRequestTaskHttprequest = dict
Header = dict
HeaderOverride = dict
HttpRequest = dict
HttpTarget = dict
ListQueuesResponse = dict
ListTasksResponse = dict
OAuthToken = dict
OidcToken = dict
PathOverride = dict
QueryOverride = dict
Queue = dict
RateLimits = dict
RetryConfig = dict
StackdriverLoggingConfig = dict
Status = dict
Task = dict
UriOverride = dict
