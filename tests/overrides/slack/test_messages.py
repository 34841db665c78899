import asyncio
from datetime import timedelta

import pytest
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.webhook import WebhookClient

from minutehand.model.acts import Booked, Changed, Refused, Said, Saw, Unbooked
from minutehand.model.errors import CannotRun
from minutehand.model.moves import ArchiveChannel, Say
from tests.support.fakes import START


def section(text):
    return {"type": "section", "text": {"type": "mrkdwn", "text": text}}


def texts(response):
    return [message["text"] for message in response["messages"]]


def test_an_ask_is_answered_and_the_answer_is_seen(world, slack):
    sam = slack.users_lookupByEmail(email="Sam@example.com")["user"]["id"]
    channel = slack.conversations_open(users=sam)["channel"]["id"]
    sent = slack.chat_postMessage(channel=sam, text="Which *cost centre*?")
    assert (sent["channel"], sent["ts"]) == (channel, "1774256400.000000")
    assert world.take() == [
        Said(
            by="agent",
            item=f"{channel}/{sent['ts']}",
            where=channel,
            text="Which cost centre?",
            to=("sam",),
            readers=("sam",),
        )
    ]
    assert world.last.write

    [answer] = world.perform(Say(by="sam", text="CC-4410, for R&D"))
    assert (answer.by, answer.where, answer.to, answer.text) == (
        "sam",
        channel,
        ("agent",),
        "CC-4410, for R&D",
    )
    world.take()
    world.changes.clear()
    [message] = slack.conversations_history(channel=channel, oldest=sent["ts"])["messages"]
    assert (message["user"], message["text"], "bot_id" in message) == (
        sam,
        "CC-4410, for R&amp;D",
        False,
    )
    assert world.take() == [Saw(by="agent", items=(answer.item,))]
    assert not world.last.write
    assert world.changes == []


def test_the_async_client_works_too(world, ids):
    async def talk():
        client = AsyncWebClient("xoxb-test", base_url=f"{world.url}/api/")
        await client.chat_postMessage(
            channel="#finance", text="Hello", blocks=[section("Hello")], unfurl_links=False
        )
        return await client.conversations_history(channel=ids["finance"], inclusive=True, limit=5)

    assert asyncio.run(talk())["messages"][0]["blocks"] == [section("Hello")]


def test_a_thread_is_read_only_through_replies(world, slack, ids):
    root = slack.chat_postMessage(channel="finance", text=f"<@{ids['sam']}> which one?")["ts"]
    [ask] = world.take(Said)
    assert (ask.text, ask.to, ask.readers, ask.place) == (
        "@Sam Okafor which one?",
        ("sam",),
        ("sam", "owen"),
        "#finance",
    )
    slack.chat_postMessage(channel="finance", text="Any news?", thread_ts=root)
    assert world.take(Said)[0].to == ("sam",)
    [answer] = world.perform(Say(by="sam", text="This one", where=ask.where, thread=ask.item))
    assert (answer.thread, answer.to) == (ask.item, ("agent",))
    [aside] = world.perform(
        Say(by="sam", text="@owen see https://example.com/a_b_c.", thread=answer.item)
    )
    assert (aside.thread, aside.to, aside.text) == (
        ask.item,
        ("owen",),
        "@Owen Hart see https://example.com/a_b_c.",
    )

    world.take()
    [parent] = slack.conversations_history(channel=ids["finance"])["messages"]
    assert (parent["reply_count"], parent["thread_ts"]) == (3, root)
    assert world.take(Saw)[0].items == (ask.item,)
    replies = texts(slack.conversations_replies(channel=ids["finance"], ts=root))
    assert replies[1:] == [
        "Any news?",
        "This one",
        f"<@{ids['owen']}> see <https://example.com/a_b_c>.",
    ]


def test_a_cursor_keeps_its_place_while_messages_arrive(world, slack, ids):
    world.perform(*(Say(by="sam", text=str(n), channel="finance") for n in range(5)))
    first = slack.conversations_history(channel=ids["finance"], limit=2)
    assert (texts(first), first["has_more"], len(world.take(Saw)[0].items)) == (["4", "3"], True, 2)
    world.perform(Say(by="sam", text="new", channel="finance"))
    rest = slack.conversations_history(
        channel=ids["finance"], cursor=first["response_metadata"]["next_cursor"]
    )
    assert (texts(rest), rest["has_more"]) == (["2", "1", "0"], False)


def test_history_from_before_the_start_is_in_order(world, slack, ids):
    for hours in (1, 30, 5):
        world.fake.perform(
            Say(by="sam", text=f"{hours} h ago", channel="finance"), START - timedelta(hours=hours)
        )
    assert texts(slack.conversations_history(channel=ids["finance"])) == [
        "1 h ago",
        "5 h ago",
        "30 h ago",
    ]
    bounds = {
        "channel": ids["finance"],
        "oldest": str(START.timestamp() - 5 * 3600),
        "latest": str(START.timestamp()),
    }
    assert texts(slack.conversations_history(**bounds)) == ["1 h ago"]
    assert texts(slack.conversations_history(**bounds, inclusive=True)) == ["1 h ago", "5 h ago"]


def test_blocks_and_attachments_are_read_as_a_person_would(world, slack, ids):
    words = [{"type": "user", "user_id": ids["owen"]}, {"type": "text", "text": " please decide"}]
    button = {
        "type": "button",
        "action_id": "yes",
        "value": "1",
        "text": {"type": "plain_text", "text": "Approve"},
    }
    blocks = [
        section("Order <https://example.com/7|PO_7> is _due_"),
        {"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": words}]},
        {"type": "actions", "elements": [button]},
    ]
    attachments = [{"fallback": "unseen", "fields": [{"title": "Total", "value": "£9"}]}]
    slack.chat_postMessage(
        channel="#finance", text="Please decide", blocks=blocks, attachments=attachments
    )
    [said] = world.take(Said)
    assert (
        said.text
        == "Order PO_7 (https://example.com/7) is due\n@Owen Hart please decide\nTotal\n£9"
    )
    assert (said.buttons, said.to) == (("Approve",), ("owen",))


def test_long_text_is_split_between_words(world, slack, ids):
    slack.chat_postMessage(channel="#finance", text=f"<@{ids['sam']}> " + "CC-4410 " * 700)
    first, second = world.take(Said)
    assert (first.continues, second.continues, second.to) == (None, first.item, ("sam",))
    assert first.text.count("CC-4410") + second.text.count("CC-4410") == 700


def test_edits_reactions_and_deletions_are_changes(world, slack, ids, refusal):
    at = {"channel": ids["finance"]}
    ts = slack.chat_postMessage(**at, text="Draft", blocks=[section("Draft")])["ts"]
    assert "blocks" not in slack.chat_update(**at, ts=ts, text="*Final*")["message"]
    slack.reactions_add(**at, timestamp=ts, name="eyes")
    assert slack.reactions_get(**at, timestamp=ts)["message"]["reactions"][0]["users"] == [
        ids["agent"]
    ]
    slack.reactions_remove(**at, timestamp=ts, name="eyes")
    slack.chat_delete(**at, ts=ts)
    assert [(act.kind, act.how, act.text) for act in world.take(Changed)] == [
        ("message", "updated", "Final"),
        ("reaction", "created", None),
        ("reaction", "deleted", None),
        ("message", "deleted", None),
    ]
    assert texts(slack.conversations_history(**at)) == []
    assert refusal(slack.chat_delete, **at, ts=ts) == ("message_not_found", "harmless")
    assert slack.chat_postMessage(**at, text="Again")["ts"] != ts


def test_replies_outlive_their_parent(slack, ids):
    at = {"channel": ids["finance"]}
    root = slack.chat_postMessage(**at, text="Secret")["ts"]
    replies = [slack.chat_postMessage(**at, text=text, thread_ts=root)["ts"] for text in "ab"]
    slack.chat_delete(**at, ts=replies[1])
    slack.chat_delete(**at, ts=root)
    thread = slack.conversations_replies(**at, ts=root)
    assert (texts(thread), thread["messages"][0]["reply_count"]) == (
        ["This message was deleted.", "a"],
        1,
    )


def test_slack_refuses_what_the_real_one_does(world, slack, ids, refusal):
    post = slack.chat_postMessage
    at = {"channel": ids["finance"]}
    theirs = world.perform(Say(by="sam", text="Mine", channel="finance"))[0].item.partition("/")[2]
    ours = post(channel=ids["sam"], text="Hello")
    slack.reactions_add(**at, timestamp=theirs, name="eyes")
    header = {"type": "header", "text": {"type": "plain_text", "text": "x" * 151}}
    assert refusal(post, channel="#nowhere", text="x") == ("channel_not_found", "rule")
    assert refusal(post, channel="#board", text="x") == ("channel_not_found", "rule")
    assert refusal(post, channel="#sales", text="x") == ("not_in_channel", "rule")
    assert refusal(post, **at, text="") == ("no_text", "rule")
    assert refusal(post, **at, text="x", markdown_text="x") == ("markdown_text_conflict", "rule")
    for blocks in ([section("x")] * 51, [section("x" * 3001)], [header], [{}]):
        assert refusal(post, **at, text="x", blocks=blocks) == ("invalid_blocks", "rule")
    assert refusal(post, **at, text="x", blocks=[section("x" * 3000)] * 5) == (
        "msg_blocks_too_long",
        "rule",
    )
    assert refusal(post, channel=None, text="x") == ("invalid_arguments", "schema")
    assert refusal(slack.chat_update, **at, ts=theirs, text="x") == ("cant_update_message", "rule")
    assert refusal(slack.chat_update, **at, ts="1.2", text="x") == ("message_not_found", "rule")
    assert refusal(slack.chat_update, channel=ids["sam"], ts=ours["ts"], text="x") == (
        "channel_not_found",
        "rule",
    )
    assert (
        refusal(slack.chat_update, channel=ours["channel"], ts=ours["ts"], text="x" * 4001)[0]
        == "msg_too_long"
    )
    assert refusal(slack.chat_delete, **at, ts=theirs) == ("cant_delete_message", "rule")
    assert refusal(slack.reactions_add, **at, timestamp=theirs, name="eyes") == (
        "already_reacted",
        "harmless",
    )
    assert refusal(slack.conversations_history, channel=ids["sales"]) == (
        "not_in_channel",
        "lookup",
    )
    assert refusal(slack.conversations_history, **at, cursor="junk") == ("invalid_cursor", "lookup")
    assert refusal(slack.conversations_history, **at, oldest="today") == (
        "invalid_ts_oldest",
        "lookup",
    )
    world.perform(ArchiveChannel(name="finance"))
    assert refusal(post, **at, text="x") == ("is_archived", "rule")


def test_a_move_that_slack_would_refuse_cannot_run(world):
    with pytest.raises(CannotRun, match="deactivated"):
        world.perform(Say(by="dee", text="Hello"))
    assert (
        world.fake.perform(Say(by="dee", text="Bye", channel="finance"), START - timedelta(days=9))
        .acts[0]
        .by
        == "dee"
    )
    with pytest.raises(CannotRun, match="there is no #nowhere"):
        world.perform(Say(by="sam", text="Hello", channel="nowhere"))


def test_a_scheduled_message_is_booked_listed_and_posted(world, slack, ids):
    due = START + timedelta(days=1)
    booked = slack.chat_scheduleMessage(
        channel=ids["sam"], text="Any news?", post_at=int(due.timestamp())
    )
    key = booked["scheduled_message_id"]
    assert world.take() == [Booked(by="agent", item=key, due=due, text="Any news?", to=("sam",))]
    listed = slack.chat_scheduledMessages_list(channel=booked["channel"])["scheduled_messages"]
    assert [booking["id"] for booking in listed] == [key]
    world.advance(days=2)
    [said] = world.take()
    assert (said.booking, said.to, said.item) == (
        key,
        ("sam",),
        f"{booked['channel']}/{due.timestamp():.6f}",
    )
    assert slack.chat_scheduledMessages_list()["scheduled_messages"] == []


def test_a_scheduled_message_can_be_cancelled_until_its_last_minute(world, slack, ids, refusal):
    at = {"channel": ids["finance"]}
    cancel = slack.chat_deleteScheduledMessage
    early, late = (
        slack.chat_scheduleMessage(**at, text=text, post_at=int(START.timestamp()) + 90)
        for text in "ab"
    )
    cancel(**at, scheduled_message_id=early["scheduled_message_id"])
    assert world.take(Unbooked) == [Unbooked(by="agent", item=early["scheduled_message_id"])]
    world.advance(seconds=31)
    assert refusal(cancel, **at, scheduled_message_id=late["scheduled_message_id"])[1] == "harmless"
    assert refusal(cancel, **at, scheduled_message_id="Q1") == (
        "invalid_scheduled_message_id",
        "rule",
    )
    world.advance(minutes=5)
    assert [said.text for said in world.take(Said)] == ["b"]


def test_scheduling_has_limits(world, slack, ids, refusal):
    book = slack.chat_scheduleMessage
    post = {"channel": ids["finance"], "text": "x"}
    now = int(START.timestamp())
    assert refusal(book, **post, post_at=now - 1) == ("time_in_past", "rule")
    assert refusal(book, **post, post_at=now + 121 * 86400) == ("time_too_far", "rule")
    book(**post, post_at=now + 9000, metadata={"event_type": "ask", "event_payload": {}})
    assert world.booked == {}
    for n in range(30):
        book(**post, post_at=now + 600 + n)
    assert refusal(book, **post, post_at=now + 700) == ("restricted_too_many", "rule")
    world.perform(ArchiveChannel(name="finance"))
    world.advance(days=1)
    assert set(world.take()) == {Refused(by="agent", code="is_archived", why="harmless")}


def test_an_ephemeral_message_reaches_one_person_and_is_not_kept(world, slack, ids, refusal):
    at = {"channel": ids["finance"], "text": "Psst"}
    slack.chat_postEphemeral(**at, user=ids["sam"])
    assert [(said.to, said.readers) for said in world.take(Said)] == [(("sam",), ("sam",))]
    assert texts(slack.conversations_history(channel=ids["finance"])) == []
    assert refusal(slack.chat_postEphemeral, **at, user=ids["dee"]) == (
        "user_not_in_channel",
        "rule",
    )


def test_a_stream_is_said_once_when_it_stops_or_lies_idle(world, slack, refusal):
    channel, _, ts = world.perform(Say(by="sam", text="Help"))[0].item.partition("/")
    world.take()
    slack.assistant_threads_setStatus(channel_id=channel, thread_ts=ts, status="is thinking")
    stream = slack.chat_stream(channel=channel, thread_ts=ts, buffer_size=1)
    stream.append(markdown_text="It is ")
    stream.append(markdown_text="CC-")
    stream.stop(markdown_text="4410")
    idle = slack.chat_startStream(channel=channel, thread_ts=ts, markdown_text="Also")["ts"]
    assert [said.text for said in world.take(Said)] == ["It is CC-4410"]
    world.advance(hours=1)
    assert [said.text for said in world.take(Said)] == ["Also"]
    assert (
        refusal(slack.chat_appendStream, channel=channel, ts=idle, markdown_text="x")[0]
        == "message_not_in_streaming_state"
    )


def test_a_webhook_posts_and_answers_in_plain_text(world):
    sent = WebhookClient(f"{world.url}/services/T0/B0/finance").send(text="Done")
    assert (sent.status_code, sent.body, world.take(Said)[0].place) == (200, "ok", "#finance")
    hook = WebhookClient(f"{world.url}/services/T0/B0/s3cretS3cretS3cret")
    hook.send(text="Done")
    assert (world.take(Said)[0].place, world.last.secrets) == ("#general", ("s3cretS3cretS3cret",))
    empty = hook.send(text="")
    assert (empty.status_code, empty.body, world.last.secrets) == (
        400,
        "no_text",
        ("s3cretS3cretS3cret",),
    )
