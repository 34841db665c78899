from datetime import timedelta

import pytest

from minutehand.model.acts import Changed, Decided, Said, Saw
from minutehand.model.moves import AddEvent, Choose


@pytest.fixture
def events(google):
    return google.client("calendar", "v3").events()


def at(start="2026-03-24T10:00:00", end="2026-03-24T10:30:00", zone="Europe/London", **more):
    sides = {
        side: {"dateTime": time, "timeZone": zone}
        for side, time in (("start", start), ("end", end))
    }
    return {"summary": "Review", **sides, **more}


def insert(events, body):
    return events.insert(calendarId="primary", body=body).execute()


def guests(*names):
    return [{"email": f"{name}@example.com"} for name in names]


def test_guests_answer_and_a_new_time_asks_only_those_who_had(google, events):
    key = insert(events, at(attendees=guests("sam", "ada")))["id"]
    made, to_sam, to_ada = google.take()
    assert (made.kind, made.owners, made.starts_at.hour) == ("event", ("sam", "ada"), 10)
    assert (to_sam.to, to_sam.buttons) == (("sam",), ("Accept", "Decline", "Maybe"))
    (decided,) = google.perform(
        Choose(by="sam", item=to_sam.item, choice="Decline", text="On leave")
    )
    events.list(calendarId="primary", fields="items(id,summary)").execute()
    assert decided.shown_as not in google.take(Saw)[0].items
    sam, ada = events.get(calendarId="primary", eventId=key).execute()["attendees"]
    assert (sam["responseStatus"], sam["comment"], ada["responseStatus"]) == (
        "declined",
        "On leave",
        "needsAction",
    )
    assert decided.shown_as in google.take(Saw)[0].items
    events.patch(calendarId="primary", eventId=key, body={"location": "Room 4"}).execute()
    assert not google.take(Said)
    events.patch(
        calendarId="primary", eventId=key, body=at("2026-03-25T10:00:00", "2026-03-25T11:00:00")
    ).execute()
    (again,) = google.take(Said)
    assert again.to == ("sam",)
    events.delete(calendarId="primary", eventId=key).execute()
    assert {act.item for act in google.take(Changed) if act.how == "deleted"} == {
        key,
        again.item,
        to_ada.item,
    }
    assert events.list(calendarId="primary").execute()["items"] == []
    with google.refuses(410, "deleted", "harmless"):
        events.delete(calendarId="primary", eventId=key).execute()


def test_a_series_keeps_its_wall_clock_time_and_its_exceptions(google, events):
    rules = [
        "RRULE:FREQ=WEEKLY;UNTIL=20260421T090000Z",
        "EXDATE;TZID=Europe/London:20260407T100000",
    ]
    key = insert(events, at(recurrence=rules))["id"]

    def starts():
        items = events.list(calendarId="primary", singleEvents=True, orderBy="startTime").execute()[
            "items"
        ]
        return [event["start"]["dateTime"][5:16] for event in items]

    assert starts() == ["03-24T10:00", "03-31T09:00", "04-14T09:00", "04-21T09:00"]
    events.delete(calendarId="primary", eventId=f"{key}_20260331T090000Z").execute()
    later = at("2026-04-15T12:00:00", "2026-04-15T13:00:00")
    events.patch(calendarId="primary", eventId=f"{key}_20260414T090000Z", body=later).execute()
    assert starts() == ["03-24T10:00", "04-15T11:00", "04-21T09:00"]
    assert (
        len(
            events.instances(
                calendarId="primary", eventId=key, timeMin="2026-04-01T00:00:00Z"
            ).execute()["items"]
        )
        == 2
    )
    events.delete(calendarId="primary", eventId=key).execute()
    assert starts() == events.list(calendarId="primary").execute()["items"] == []


def test_bad_events_are_refused_and_change_nothing(google, events):
    insert(events, at(id="abcde"))
    for status, words, body in (
        (409, "duplicate", at(id="abcde")),
        (400, "timeRangeEmpty", at(end="2026-03-24T09:00:00")),
        (400, "Missing time zone definition for start time.", at(zone=None)),
        (400, "Missing end time", at() | {"end": None}),
        (400, "Invalid recurrence", at(recurrence=["RRULE:FREQ=DAILY;INTERVAL=0"])),
        (
            400,
            "Invalid recurrence",
            at(recurrence=["RRULE:FREQ=YEARLY;INTERVAL=50;BYMONTH=2;BYMONTHDAY=31"]),
        ),
        (400, "Invalid attendee", at(attendees=[{"email": "sam"}])),
        (501, "not modelled", at(recurrence=["RRULE:FREQ=SECONDLY"])),
    ):
        with google.refuses(status, words):
            insert(events, body)
    with google.refuses(400, "offset"):
        events.list(calendarId="primary", timeMin="2026-03-24T00:00:00").execute()
    assert len(events.list(calendarId="primary", q="review").execute()["items"]) == 1


def test_free_busy_merges_meetings_and_leaves_out_declined_ones(google, events):
    start = google.now + timedelta(days=1)
    hour = timedelta(hours=1)
    google.perform(
        AddEvent(
            by="sam",
            title="Standup",
            starts_at=start,
            ends_at=start + hour,
            recurrence="FREQ=DAILY",
        ),
        AddEvent(
            by="sam",
            title="Plan",
            starts_at=start + hour,
            ends_at=start + 2 * hour,
            attendees=("agent",),
        ),
    )
    (plan,) = events.list(calendarId="primary").execute()["items"]
    plan["attendees"][0]["responseStatus"] = "declined"
    events.update(calendarId="primary", eventId=plan["id"], body=plan).execute()
    assert google.take(Decided)[0].choice == "Decline"
    asked = {"timeMin": "2026-03-24T00:00:00Z", "timeMax": "2026-03-25T09:30:00Z"}
    asked["items"] = [{"id": name} for name in ("sam@example.com", "primary", "who@example.com")]
    sam, own, unknown = (
        google.client("calendar", "v3").freebusy().query(body=asked).execute()["calendars"].values()
    )
    assert [(period["start"][8:16], period["end"][8:16]) for period in sam["busy"]] == [
        ("24T09:00", "24T11:00"),
        ("25T09:00", "25T09:30"),
    ]
    assert (own["busy"], unknown["errors"][0]["reason"]) == ([], "notFound")


def test_a_sync_token_gives_changes_and_a_channel_says_when(google, events):
    first = insert(events, at())["id"]
    token = events.list(calendarId="primary").execute()["nextSyncToken"]
    channel = {"id": "one", "type": "web_hook", "address": "https://agent.test/hook"}
    events.watch(calendarId="primary", body=channel).execute()
    with google.refuses(400, "channelIdNotUnique"):
        events.watch(calendarId="primary", body=channel).execute()
    events.delete(calendarId="primary", eventId=first).execute()
    assert [(push.headers["X-Goog-Resource-State"], push.body) for push in google.pushes] == [
        ("sync", None),
        ("exists", None),
    ]
    changed = events.list(calendarId="primary", syncToken=token).execute()["items"]
    assert [event["status"] for event in changed] == ["cancelled"]
    google.advance(days=31)
    with google.refuses(410, "fullSyncRequired"):
        events.list(calendarId="primary", syncToken=token).execute()


def test_a_guest_who_invites_another_is_told_that_it_is_not_modelled(google, events):
    hour = {"starts_at": google.now, "ends_at": google.now + timedelta(hours=1)}
    (made,) = google.perform(AddEvent(by="sam", title="Plan", attendees=("agent",), **hour))
    with google.refuses(501, "beyond their answer"):
        events.patch(
            calendarId="primary", eventId=made.item, body={"attendees": guests("agent", "ada")}
        ).execute()
