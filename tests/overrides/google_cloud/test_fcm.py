import firebase_admin
import pytest
from firebase_admin import messaging
from firebase_admin.exceptions import InvalidArgumentError
from google.oauth2.credentials import Credentials

from minutehand.model.acts import Said
from minutehand.model.moves import AddRecord, Enrol

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")
NOTICE = messaging.Notification("Laptops", "They have come.")


@pytest.fixture
def world(cloud):
    world = cloud("fcm")
    world.perform(
        *(Enrol(key=key, name=key, email=f"{key}@example.com") for key in ("sam", "ada")),
        AddRecord(
            resource="devices", values={"person": "Sam", "token": "tablet", "topics": "office"}
        ),
        AddRecord(resource="devices", values={"person": "ada", "unregistered_after": "2 days"}),
        AddRecord(
            resource="devices", values={"person": "ada", "token": "other-app", "project": "other"}
        ),
    )
    app = firebase_admin.initialize_app(Credentials("test"), {"projectId": "p"})
    yield world
    firebase_admin.delete_app(app)


def send(dry_run=False, **message):
    return messaging.send(messaging.Message(**message), dry_run)


def test_a_push_is_one_message_to_a_person_however_many_devices_they_have(world):
    send(token="device-sam", notification=NOTICE, dry_run=True)
    send(token="device-sam", data={"sync": "now"})
    assert world.take(Said) == []
    android = messaging.AndroidConfig(
        ttl=60, priority="high", notification=messaging.AndroidNotification(visibility="public")
    )
    names = [
        send(token=token, notification=NOTICE, android=android)
        for token in ("device-sam", "tablet", "tablet")
    ]
    assert [(act.item, act.to, act.text, act.place) for act in world.take(Said)] == [
        (name, ("sam",), "Laptops\nThey have come.", None) for name in (names[0], names[2])
    ]


def test_a_topic_reaches_those_who_follow_it_and_still_have_the_app(world):
    result = messaging.subscribe_to_topic(["device-ada"], "office")
    assert (
        result.success_count,
        messaging.subscribe_to_topic(["device-nobody"], "office").errors[0].reason,
    ) == (
        1,
        "UNREGISTERED",
    )
    send(topic="office", notification=NOTICE)
    world.advance(days=2)
    send(topic="office", data={"body": "Desks too."})
    messaging.unsubscribe_from_topic(["tablet"], "office")
    send(topic="office", notification=NOTICE)
    assert [(sorted(act.to), act.place) for act in world.take(Said)] == [
        (to, "/topics/office") for to in (["ada", "sam"], ["sam"], [])
    ]


def test_a_bad_token_is_told_from_a_bad_message(world):
    world.advance(days=2)
    with world.refuses(messaging.UnregisteredError, "not found", "harmless"):
        send(token="device-ada", notification=NOTICE, dry_run=True)
    with world.refuses(messaging.SenderIdMismatchError, "mismatch", "harmless"):
        send(token="other-app")
    with world.refuses(InvalidArgumentError, "not a valid FCM registration token", "harmless"):
        send(token="junk")
    with world.refuses(InvalidArgumentError, "payload key: from", "rule"):
        send(token="tablet", data={"from": "agent"})
    send(token="tablet", data={"blob": "x" * 3000})
    with world.refuses(InvalidArgumentError, "too big", "rule"):
        send(topic="office", data={"blob": "x" * 3000})
    with world.refuses(InvalidArgumentError, "too big", "schema"):
        send(topic="office", notification=messaging.Notification(body="x" * 3000))
    with world.refuses(InvalidArgumentError, "payload key: from", "lookup"):
        send(token="tablet", data={"from": "agent"}, dry_run=True)
    status, body = world.call(
        "POST", "/v1/projects/p/messages:send", {"message": {"token": "tablet", "data": {"n": 1}}}
    )
    [detail] = body["error"]["details"]
    assert (status, detail["@type"][-10:], detail["fieldViolations"][0]["field"]) == (
        400,
        "BadRequest",
        "message.data.n",
    )
