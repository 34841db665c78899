"""The topics that a device follows."""

from minutehand.fake import Call, Refusal
from minutehand.generated import fcm as api
from minutehand.overrides.fcm.store import StoredDevice, check_topic, devices, need_device


@api.fcm_projects_registrations_topic_subscriptions_create
def subscribe(
    call: Call, req: api.FcmProjectsRegistrationsTopicSubscriptionsCreateRequest
) -> api.TopicSubscription:
    device = need_device(call, req["registrationsId"], req["projectsId"])
    topic = req.get("topicName", "")
    check_topic(topic)
    if topic in device["topics"]:
        raise Refusal("conflict")
    devices(call).update(device["id"], topics=[*device["topics"], topic])
    return _show_subscription(req["projectsId"], device, topic)


@api.fcm_projects_registrations_topic_subscriptions_delete
def unsubscribe(
    call: Call, req: api.FcmProjectsRegistrationsTopicSubscriptionsDeleteRequest
) -> None:
    device = need_device(call, req["registrationsId"], req["projectsId"])
    topic = req["topicSubscriptionsId"]
    if topic not in device["topics"] and not req.get("allowMissing"):
        raise Refusal("not_found")
    remaining = [other for other in device["topics"] if other != topic]
    devices(call).update(device["id"], topics=remaining)


@api.fcm_projects_registrations_topic_subscriptions_list
def list_subscriptions(
    call: Call, req: api.FcmProjectsRegistrationsTopicSubscriptionsListRequest
) -> api.ListTopicSubscriptionsResponse:
    project = req["projectsId"]
    device = need_device(call, req["registrationsId"], project)
    topics = call.page(device["topics"]).items
    return {"topicSubscriptions": [_show_subscription(project, device, topic) for topic in topics]}


def _show_subscription(project: str, device: StoredDevice, topic: str) -> api.TopicSubscription:
    return {
        "name": f"projects/{project}/registrations/{device['id']}/topicSubscriptions/{topic}",
        "topicName": topic,
    }
