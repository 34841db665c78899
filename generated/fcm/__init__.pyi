# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from collections.abc import Mapping, Sequence
from typing import Any, Never, NotRequired, TypedDict

from minutehand.fake import Op

# A `Doc` passes for this, as its values are `Any`. A literal with a misspelt field does not.
type AnyDoc = Mapping[str, Never]

class FcmProjectsMessagesSendRequestMessageAndroid(TypedDict):
    bandwidthConstrainedOk: NotRequired[bool]
    collapseKey: NotRequired[str]
    data: NotRequired[dict[str, Any]]
    directBootOk: NotRequired[bool]
    fcmOptions: NotRequired[Any]
    notification: NotRequired[Any]
    priority: NotRequired[str]
    restrictedPackageName: NotRequired[str]
    restrictedSatelliteOk: NotRequired[bool]
    ttl: NotRequired[str]

class FcmProjectsMessagesSendRequestMessageAndroidv2(TypedDict):
    backgroundSync: NotRequired[Any]
    bandwidthConstrainedOk: NotRequired[bool]
    collapseKey: NotRequired[str]
    data: NotRequired[dict[str, Any]]
    directBootOk: NotRequired[bool]
    fcmOptions: NotRequired[Any]
    remoteNotification: NotRequired[Any]
    restrictedPackageName: NotRequired[str]
    restrictedSatelliteOk: NotRequired[bool]
    ttl: NotRequired[str]

class FcmProjectsMessagesSendRequestMessageApns(TypedDict):
    fcmOptions: NotRequired[Any]
    headers: NotRequired[dict[str, Any]]
    liveActivityToken: NotRequired[str]
    payload: NotRequired[dict[str, Any]]

class FcmProjectsMessagesSendRequestMessageFcmoptions(TypedDict):
    analyticsLabel: NotRequired[str]

class FcmProjectsMessagesSendRequestMessageNotification(TypedDict):
    body: NotRequired[str]
    image: NotRequired[str]
    title: NotRequired[str]

class FcmProjectsMessagesSendRequestMessageWebpush(TypedDict):
    data: NotRequired[dict[str, Any]]
    fcmOptions: NotRequired[Any]
    headers: NotRequired[dict[str, Any]]
    notification: NotRequired[dict[str, Any]]

class FcmProjectsMessagesSendRequestMessage(TypedDict):
    android: NotRequired[FcmProjectsMessagesSendRequestMessageAndroid]
    androidV2: NotRequired[FcmProjectsMessagesSendRequestMessageAndroidv2]
    apns: NotRequired[FcmProjectsMessagesSendRequestMessageApns]
    condition: NotRequired[str]
    data: NotRequired[dict[str, Any]]
    fcmOptions: NotRequired[FcmProjectsMessagesSendRequestMessageFcmoptions]
    fid: NotRequired[str]
    name: NotRequired[str]
    notification: NotRequired[FcmProjectsMessagesSendRequestMessageNotification]
    token: NotRequired[str]
    topic: NotRequired[str]
    webpush: NotRequired[FcmProjectsMessagesSendRequestMessageWebpush]

class FcmProjectsMessagesSendRequest(TypedDict):
    message: NotRequired[FcmProjectsMessagesSendRequestMessage]
    validateOnly: NotRequired[bool]
    projectsId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class FcmProjectsRegistrationsTopicSubscriptionsCreateRequest(TypedDict):
    createTime: NotRequired[str]
    name: NotRequired[str]
    topicName: NotRequired[str]
    projectsId: str
    registrationsId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class FcmProjectsRegistrationsTopicSubscriptionsListRequest(TypedDict):
    projectsId: str
    registrationsId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    pageSize: NotRequired[int]
    pageToken: NotRequired[str]

class FcmProjectsRegistrationsTopicSubscriptionsDeleteRequest(TypedDict):
    projectsId: str
    registrationsId: str
    topicSubscriptionsId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    allowMissing: NotRequired[bool]

class Message(TypedDict, total=False):
    android: AndroidConfig | AnyDoc | None
    androidV2: AndroidConfigV2 | AnyDoc | None
    apns: ApnsConfig | AnyDoc | None
    condition: str | None
    data: Mapping[str, Any] | None
    fcmOptions: FcmOptions | AnyDoc | None
    fid: str | None
    name: str | None
    notification: Notification | AnyDoc | None
    token: str | None
    topic: str | None
    webpush: WebpushConfig | AnyDoc | None

class TopicSubscription(TypedDict, total=False):
    createTime: str | None
    name: str | None
    topicName: str | None

class ListTopicSubscriptionsResponse(TypedDict, total=False):
    nextPageToken: str | None
    topicSubscriptions: Sequence[TopicSubscription | AnyDoc] | None

class AndroidConfig(TypedDict, total=False):
    bandwidthConstrainedOk: bool | None
    collapseKey: str | None
    data: Mapping[str, Any] | None
    directBootOk: bool | None
    fcmOptions: Any
    notification: Any
    priority: str | None
    restrictedPackageName: str | None
    restrictedSatelliteOk: bool | None
    ttl: str | None

class AndroidConfigV2(TypedDict, total=False):
    backgroundSync: Any
    bandwidthConstrainedOk: bool | None
    collapseKey: str | None
    data: Mapping[str, Any] | None
    directBootOk: bool | None
    fcmOptions: Any
    remoteNotification: Any
    restrictedPackageName: str | None
    restrictedSatelliteOk: bool | None
    ttl: str | None

class ApnsConfig(TypedDict, total=False):
    fcmOptions: Any
    headers: Mapping[str, Any] | None
    liveActivityToken: str | None
    payload: Mapping[str, Any] | None

class FcmOptions(TypedDict, total=False):
    analyticsLabel: str | None

class Notification(TypedDict, total=False):
    body: str | None
    image: str | None
    title: str | None

class WebpushConfig(TypedDict, total=False):
    data: Mapping[str, Any] | None
    fcmOptions: Any
    headers: Mapping[str, Any] | None
    notification: Mapping[str, Any] | None

type FcmProjectsMessagesSendResponse = Message
type FcmProjectsRegistrationsTopicSubscriptionsCreateResponse = TopicSubscription
type FcmProjectsRegistrationsTopicSubscriptionsListResponse = ListTopicSubscriptionsResponse
type FcmProjectsRegistrationsTopicSubscriptionsDeleteResponse = Any

fcm_projects_messages_send: Op[FcmProjectsMessagesSendRequest]
fcm_projects_registrations_topic_subscriptions_create: Op[FcmProjectsRegistrationsTopicSubscriptionsCreateRequest]
fcm_projects_registrations_topic_subscriptions_list: Op[FcmProjectsRegistrationsTopicSubscriptionsListRequest]
fcm_projects_registrations_topic_subscriptions_delete: Op[FcmProjectsRegistrationsTopicSubscriptionsDeleteRequest]
