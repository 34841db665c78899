# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from collections.abc import Mapping, Sequence
from typing import Any, Never, NotRequired, TypedDict

from minutehand.fake import Op

# A `Doc` passes for this, as its values are `Any`. A literal with a misspelt field does not.
type AnyDoc = Mapping[str, Never]

class CloudtasksProjectsLocationsQueuesCreateRequestAppengineroutingoverride(TypedDict):
    host: NotRequired[str]
    instance: NotRequired[str]
    service: NotRequired[str]
    version: NotRequired[str]

class CloudtasksProjectsLocationsQueuesCreateRequestHttptargetHeaderoverrides(TypedDict):
    header: NotRequired[dict[str, Any]]

class CloudtasksProjectsLocationsQueuesCreateRequestHttptargetOauthtoken(TypedDict):
    scope: NotRequired[str]
    serviceAccountEmail: NotRequired[str]

class CloudtasksProjectsLocationsQueuesCreateRequestHttptargetOidctoken(TypedDict):
    audience: NotRequired[str]
    serviceAccountEmail: NotRequired[str]

class CloudtasksProjectsLocationsQueuesCreateRequestHttptargetUrioverride(TypedDict):
    host: NotRequired[str]
    pathOverride: NotRequired[dict[str, Any]]
    port: NotRequired[str]
    queryOverride: NotRequired[dict[str, Any]]
    scheme: NotRequired[str]
    uriOverrideEnforceMode: NotRequired[str]

class CloudtasksProjectsLocationsQueuesCreateRequestHttptarget(TypedDict):
    headerOverrides: NotRequired[list[CloudtasksProjectsLocationsQueuesCreateRequestHttptargetHeaderoverrides]]
    httpMethod: NotRequired[str]
    oauthToken: NotRequired[CloudtasksProjectsLocationsQueuesCreateRequestHttptargetOauthtoken]
    oidcToken: NotRequired[CloudtasksProjectsLocationsQueuesCreateRequestHttptargetOidctoken]
    uriOverride: NotRequired[CloudtasksProjectsLocationsQueuesCreateRequestHttptargetUrioverride]

class CloudtasksProjectsLocationsQueuesCreateRequestRatelimits(TypedDict):
    maxBurstSize: NotRequired[int]
    maxConcurrentDispatches: NotRequired[int]
    maxDispatchesPerSecond: NotRequired[float]

class CloudtasksProjectsLocationsQueuesCreateRequestRetryconfig(TypedDict):
    maxAttempts: NotRequired[int]
    maxBackoff: NotRequired[str]
    maxDoublings: NotRequired[int]
    maxRetryDuration: NotRequired[str]
    minBackoff: NotRequired[str]

class CloudtasksProjectsLocationsQueuesCreateRequestStackdriverloggingconfig(TypedDict):
    samplingRatio: NotRequired[float]

class CloudtasksProjectsLocationsQueuesCreateRequest(TypedDict):
    appEngineRoutingOverride: NotRequired[CloudtasksProjectsLocationsQueuesCreateRequestAppengineroutingoverride]
    httpTarget: NotRequired[CloudtasksProjectsLocationsQueuesCreateRequestHttptarget]
    name: NotRequired[str]
    purgeTime: NotRequired[str]
    rateLimits: NotRequired[CloudtasksProjectsLocationsQueuesCreateRequestRatelimits]
    retryConfig: NotRequired[CloudtasksProjectsLocationsQueuesCreateRequestRetryconfig]
    stackdriverLoggingConfig: NotRequired[CloudtasksProjectsLocationsQueuesCreateRequestStackdriverloggingconfig]
    state: NotRequired[str]
    projectsId: str
    locationsId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class CloudtasksProjectsLocationsQueuesListRequest(TypedDict):
    projectsId: str
    locationsId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    filter: NotRequired[str]
    pageSize: NotRequired[int]
    pageToken: NotRequired[str]

class CloudtasksProjectsLocationsQueuesDeleteRequest(TypedDict):
    projectsId: str
    locationsId: str
    queuesId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

type CloudtasksProjectsLocationsQueuesGetRequest = CloudtasksProjectsLocationsQueuesDeleteRequest

class CloudtasksProjectsLocationsQueuesPatchRequest(TypedDict):
    appEngineRoutingOverride: NotRequired[CloudtasksProjectsLocationsQueuesCreateRequestAppengineroutingoverride]
    httpTarget: NotRequired[CloudtasksProjectsLocationsQueuesCreateRequestHttptarget]
    name: NotRequired[str]
    purgeTime: NotRequired[str]
    rateLimits: NotRequired[CloudtasksProjectsLocationsQueuesCreateRequestRatelimits]
    retryConfig: NotRequired[CloudtasksProjectsLocationsQueuesCreateRequestRetryconfig]
    stackdriverLoggingConfig: NotRequired[CloudtasksProjectsLocationsQueuesCreateRequestStackdriverloggingconfig]
    state: NotRequired[str]
    projectsId: str
    locationsId: str
    queuesId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    updateMask: NotRequired[str]

class CloudtasksProjectsLocationsQueuesPauseRequest(TypedDict):
    body: NotRequired[dict[str, Any]]
    projectsId: str
    locationsId: str
    queuesId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

type CloudtasksProjectsLocationsQueuesPurgeRequest = CloudtasksProjectsLocationsQueuesPauseRequest

type CloudtasksProjectsLocationsQueuesResumeRequest = CloudtasksProjectsLocationsQueuesPauseRequest

class CloudtasksProjectsLocationsQueuesTasksCreateRequestTaskAppenginehttprequest(TypedDict):
    appEngineRouting: NotRequired[dict[str, Any]]
    body: NotRequired[str]
    headers: NotRequired[dict[str, Any]]
    httpMethod: NotRequired[str]
    relativeUri: NotRequired[str]

class CloudtasksProjectsLocationsQueuesTasksCreateRequestTaskFirstattempt(TypedDict):
    dispatchTime: NotRequired[str]
    responseStatus: NotRequired[dict[str, Any]]
    responseTime: NotRequired[str]
    scheduleTime: NotRequired[str]

class CloudtasksProjectsLocationsQueuesTasksCreateRequestTaskHttprequest(TypedDict):
    body: NotRequired[str]
    headers: NotRequired[dict[str, Any]]
    httpMethod: NotRequired[str]
    oauthToken: NotRequired[dict[str, Any]]
    oidcToken: NotRequired[dict[str, Any]]
    url: NotRequired[str]

class CloudtasksProjectsLocationsQueuesTasksCreateRequestTask(TypedDict):
    appEngineHttpRequest: NotRequired[CloudtasksProjectsLocationsQueuesTasksCreateRequestTaskAppenginehttprequest]
    createTime: NotRequired[str]
    dispatchCount: NotRequired[int]
    dispatchDeadline: NotRequired[str]
    firstAttempt: NotRequired[CloudtasksProjectsLocationsQueuesTasksCreateRequestTaskFirstattempt]
    httpRequest: NotRequired[CloudtasksProjectsLocationsQueuesTasksCreateRequestTaskHttprequest]
    lastAttempt: NotRequired[CloudtasksProjectsLocationsQueuesTasksCreateRequestTaskFirstattempt]
    name: NotRequired[str]
    responseCount: NotRequired[int]
    retryConfig: NotRequired[CloudtasksProjectsLocationsQueuesCreateRequestRetryconfig]
    scheduleTime: NotRequired[str]
    view: NotRequired[str]

class CloudtasksProjectsLocationsQueuesTasksCreateRequest(TypedDict):
    parent: NotRequired[str]
    responseView: NotRequired[str]
    task: NotRequired[CloudtasksProjectsLocationsQueuesTasksCreateRequestTask]
    projectsId: str
    locationsId: str
    queuesId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class CloudtasksProjectsLocationsQueuesTasksListRequest(TypedDict):
    projectsId: str
    locationsId: str
    queuesId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    pageSize: NotRequired[int]
    pageToken: NotRequired[str]
    responseView: NotRequired[str]

class CloudtasksProjectsLocationsQueuesTasksDeleteRequest(TypedDict):
    projectsId: str
    locationsId: str
    queuesId: str
    tasksId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class CloudtasksProjectsLocationsQueuesTasksGetRequest(TypedDict):
    projectsId: str
    locationsId: str
    queuesId: str
    tasksId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    responseView: NotRequired[str]

class CloudtasksProjectsLocationsQueuesTasksRunRequest(TypedDict):
    responseView: NotRequired[str]
    projectsId: str
    locationsId: str
    queuesId: str
    tasksId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class Queue(TypedDict, total=False):
    appEngineRoutingOverride: AppEngineRouting | AnyDoc | None
    httpTarget: HttpTarget | AnyDoc | None
    name: str | None
    purgeTime: str | None
    rateLimits: RateLimits | AnyDoc | None
    retryConfig: RetryConfig | AnyDoc | None
    stackdriverLoggingConfig: StackdriverLoggingConfig | AnyDoc | None
    state: str | None

class ListQueuesResponse(TypedDict, total=False):
    nextPageToken: str | None
    queues: Sequence[Queue | AnyDoc] | None

class Task(TypedDict, total=False):
    appEngineHttpRequest: AppEngineHttpRequest | AnyDoc | None
    createTime: str | None
    dispatchCount: int | None
    dispatchDeadline: str | None
    firstAttempt: Attempt | AnyDoc | None
    httpRequest: HttpRequest | AnyDoc | None
    lastAttempt: Attempt | AnyDoc | None
    name: str | None
    responseCount: int | None
    retryConfig: RetryConfig | AnyDoc | None
    scheduleTime: str | None
    view: str | None

class ListTasksResponse(TypedDict, total=False):
    nextPageToken: str | None
    tasks: Sequence[Task | AnyDoc] | None

class AppEngineRouting(TypedDict, total=False):
    host: str | None
    instance: str | None
    service: str | None
    version: str | None

class HttpTarget(TypedDict, total=False):
    headerOverrides: Sequence[HeaderOverride | AnyDoc] | None
    httpMethod: str | None
    oauthToken: OAuthToken | AnyDoc | None
    oidcToken: OidcToken | AnyDoc | None
    uriOverride: UriOverride | AnyDoc | None

class RateLimits(TypedDict, total=False):
    maxBurstSize: int | None
    maxConcurrentDispatches: int | None
    maxDispatchesPerSecond: float | None

class RetryConfig(TypedDict, total=False):
    maxAttempts: int | None
    maxBackoff: str | None
    maxDoublings: int | None
    maxRetryDuration: str | None
    minBackoff: str | None

class StackdriverLoggingConfig(TypedDict, total=False):
    samplingRatio: float | None

class AppEngineHttpRequest(TypedDict, total=False):
    appEngineRouting: AppEngineRouting | AnyDoc | None
    body: str | None
    headers: Mapping[str, Any] | None
    httpMethod: str | None
    relativeUri: str | None

class Attempt(TypedDict, total=False):
    dispatchTime: str | None
    responseStatus: Status | AnyDoc | None
    responseTime: str | None
    scheduleTime: str | None

class HttpRequest(TypedDict, total=False):
    body: str | None
    headers: Mapping[str, Any] | None
    httpMethod: str | None
    oauthToken: OAuthToken | AnyDoc | None
    oidcToken: OidcToken | AnyDoc | None
    url: str | None

class HeaderOverride(TypedDict, total=False):
    header: Header | AnyDoc | None

class OAuthToken(TypedDict, total=False):
    scope: str | None
    serviceAccountEmail: str | None

class OidcToken(TypedDict, total=False):
    audience: str | None
    serviceAccountEmail: str | None

class UriOverride(TypedDict, total=False):
    host: str | None
    pathOverride: PathOverride | AnyDoc | None
    port: str | None
    queryOverride: QueryOverride | AnyDoc | None
    scheme: str | None
    uriOverrideEnforceMode: str | None

class Status(TypedDict, total=False):
    code: int | None
    details: Sequence[Mapping[str, Any]] | None
    message: str | None

class Header(TypedDict, total=False):
    key: str | None
    value: str | None

class PathOverride(TypedDict, total=False):
    path: str | None

class QueryOverride(TypedDict, total=False):
    queryParams: str | None

type CloudtasksProjectsLocationsQueuesCreateResponse = Queue
type CloudtasksProjectsLocationsQueuesListResponse = ListQueuesResponse
type CloudtasksProjectsLocationsQueuesDeleteResponse = Any
type CloudtasksProjectsLocationsQueuesGetResponse = Queue
type CloudtasksProjectsLocationsQueuesPatchResponse = Queue
type CloudtasksProjectsLocationsQueuesPauseResponse = Queue
type CloudtasksProjectsLocationsQueuesPurgeResponse = Queue
type CloudtasksProjectsLocationsQueuesResumeResponse = Queue
type CloudtasksProjectsLocationsQueuesTasksCreateResponse = Task
type CloudtasksProjectsLocationsQueuesTasksListResponse = ListTasksResponse
type CloudtasksProjectsLocationsQueuesTasksDeleteResponse = Any
type CloudtasksProjectsLocationsQueuesTasksGetResponse = Task
type CloudtasksProjectsLocationsQueuesTasksRunResponse = Task

cloudtasks_projects_locations_queues_create: Op[CloudtasksProjectsLocationsQueuesCreateRequest]
cloudtasks_projects_locations_queues_list: Op[CloudtasksProjectsLocationsQueuesListRequest]
cloudtasks_projects_locations_queues_delete: Op[CloudtasksProjectsLocationsQueuesDeleteRequest]
cloudtasks_projects_locations_queues_get: Op[CloudtasksProjectsLocationsQueuesGetRequest]
cloudtasks_projects_locations_queues_patch: Op[CloudtasksProjectsLocationsQueuesPatchRequest]
cloudtasks_projects_locations_queues_pause: Op[CloudtasksProjectsLocationsQueuesPauseRequest]
cloudtasks_projects_locations_queues_purge: Op[CloudtasksProjectsLocationsQueuesPurgeRequest]
cloudtasks_projects_locations_queues_resume: Op[CloudtasksProjectsLocationsQueuesResumeRequest]
cloudtasks_projects_locations_queues_tasks_create: Op[CloudtasksProjectsLocationsQueuesTasksCreateRequest]
cloudtasks_projects_locations_queues_tasks_list: Op[CloudtasksProjectsLocationsQueuesTasksListRequest]
cloudtasks_projects_locations_queues_tasks_delete: Op[CloudtasksProjectsLocationsQueuesTasksDeleteRequest]
cloudtasks_projects_locations_queues_tasks_get: Op[CloudtasksProjectsLocationsQueuesTasksGetRequest]
cloudtasks_projects_locations_queues_tasks_run: Op[CloudtasksProjectsLocationsQueuesTasksRunRequest]
