import json

import pytest

from minutehand.model.acts import Changed, Decided, Said, Saw
from minutehand.model.errors import CannotRun
from minutehand.model.moves import AddRecord, Choose, Delete, Edit, Join, React, Say
from tests.overrides.microsoft.conftest import TEAM, channel_id

FINANCE = channel_id("finance")
POSTS = f"/teams/{TEAM}/channels/{FINANCE}/messages"


def chat_with(tenant, *names, kind="oneOnOne"):
    members = [
        {"user@odata.bind": f"https://graph.microsoft.com/v1.0/users('{name}@example.com')"}
        for name in names
    ]
    return tenant.graph("POST", "/chats", {"chatType": kind, "members": members}).get("id")


def bot_chat(tenant):
    member = tenant.bot("GET", f"/conversations/{FINANCE}/members/sam@example.com")
    return f"/conversations/{tenant.bot('POST', '/conversations', {'members': [member]})['id']}/activities"


def card(*actions):
    body = [
        {"type": "TextBlock", "text": "Approve **order 12**?"},
        {"type": "Input.Text", "id": "why"},
    ]
    content = {"type": "AdaptiveCard", "body": body, "actions": actions}
    return {
        "type": "message",
        "attachments": [
            {"contentType": "application/vnd.microsoft.card.adaptive", "content": content}
        ],
    }


def test_a_bot_and_graph_reach_a_person_in_one_chat(tenant):
    tenant.bot("POST", bot_chat(tenant), {"type": "message", "text": "Which **laptop**?"})
    chat = chat_with(tenant, "agent", "sam")
    tenant.graph(
        "POST",
        f"/chats/{chat}/messages",
        {"body": {"contentType": "HTML", "content": "<p>Any news?</p>"}},
    )
    said = tenant.take(Said)
    assert [(act.where, act.text, act.to, act.place) for act in said] == [
        (chat, "Which laptop?", ("sam",), None),
        (chat, "Any news?", ("sam",), None),
    ]
    [answer] = tenant.to("teams").perform(
        Say(by="sam", text="A <big> one", where=chat, answers=said[0].item)
    )
    page = tenant.graph("GET", f"/me/chats/{chat}/messages?$top=1")
    assert page["value"][0]["body"]["content"] == "<p>A &lt;big&gt; one</p>"
    assert tenant.take(Saw)[0].items == (answer.item,)
    assert tenant.listed(page["@odata.nextLink"], "from")[0]["user"]["displayName"] == "Agent"
    assert [len(members) for members in tenant.listed("/me/chats?$expand=members", "members")] == [
        2
    ]


def test_a_channel_lists_only_the_starts_of_threads(tenant):
    sam = tenant.graph("GET", "/users/sam@example.com")["id"]
    mention = {"id": 0, "mentionText": "Sam", "mentioned": {"user": {"id": sam}}}
    body = {"contentType": "html", "content": '<at id="0">Sam</at> is it paid?'}
    root = tenant.graph("POST", POSTS, {"body": body, "mentions": [mention]})["id"]
    [ask] = tenant.take(Said)
    assert (ask.text, ask.to, ask.readers, ask.place) == (
        "Sam is it paid?",
        ("sam",),
        ("ana",),
        "#finance",
    )
    [answer] = tenant.perform(Say(by="sam", text="Yes", where=ask.where, answers=ask.item))
    assert (answer.thread, answer.to) == (ask.item, ("agent",))
    assert tenant.listed(POSTS, "id") == [root]
    assert answer.item not in [item for saw in tenant.take(Saw) for item in saw.items]
    assert len(tenant.listed(f"{POSTS}?$expand=replies", "replies")[0]) == 1
    assert answer.item in tenant.take(Saw)[0].items
    assert tenant.listed(f"{POSTS}/{root}/replies", "replyToId") == [root]
    tenant.graph("POST", f"{POSTS}/{root}/softDelete")
    assert tenant.take(Changed)[0].how == "deleted"
    assert tenant.listed(f"/teams/{TEAM}/channels", "displayName") == ["General", "finance"]


def test_in_a_channel_a_bot_hears_only_what_mentions_it_unless_it_has_consent(tenant):
    tenant.to("teams").listen()
    tenant.perform(Say(by="sam", text="Lunch?", channel="finance"))
    assert not tenant.pushes
    [said] = tenant.perform(Say(by="sam", text="@agent status", channel="finance"))
    tenant.perform(
        Edit(by="sam", item=said.item, text="@agent report"), Delete(by="sam", item=said.item)
    )
    assert [(push.name, push.body.get("text")) for push in tenant.pushes] == [
        ("message", "<at>Agent</at> status"),
        ("messageUpdate", "<at>Agent</at> report"),
        ("messageDelete", None),
    ]
    thread = tenant.pushes[0].body["conversation"]["id"]
    tenant.bot(
        "POST", f"/conversations/{thread}/activities", {"type": "message", "text": "Which report?"}
    )
    ask = tenant.take(Said)[-1]
    assert (ask.thread, ask.to) == (said.item, ("sam",))
    tenant.perform(
        Say(by="sam", text="March", where=ask.where, answers=ask.item),
        React(by="ana", item=ask.item, emoji="+1"),
    )
    assert tenant.pushes[-2].body["text"] == "<at>Agent</at> March"
    assert tenant.pushes[-1].body["reactionsAdded"] == [{"type": "like"}]
    tenant.listen("channelmessage.read.group")
    tenant.perform(Say(by="sam", text="Lunch?", channel="finance"))
    assert tenant.pushes[-1].body["text"] == "Lunch?"


def test_a_pressed_card_reaches_the_bot_with_its_inputs_and_may_be_replaced(tenant):
    tenant.listen()
    submit = {"type": "Action.Submit", "title": "Approve", "data": {"order": 12}}
    tenant.bot(
        "POST",
        bot_chat(tenant),
        card(submit, {"type": "Action.Execute", "title": "Reject", "verb": "no"}),
    )
    [ask] = tenant.take(Said)
    assert (ask.text, ask.buttons) == ("Approve order 12?", ("Approve", "Reject"))
    [decided] = tenant.perform(Choose(by="sam", item=ask.item, choice="Approve", text="Fine"))
    assert isinstance(decided, Decided)
    assert (tenant.pushes[0].body["value"], tenant.pushes[0].items) == (
        {"order": 12, "why": "Fine"},
        (decided.shown_as,),
    )
    tenant.perform(Choose(by="sam", item=ask.item, choice="Reject"))
    assert tenant.pushes[1].body["value"]["action"]["verb"] == "no"
    answer = {
        "type": "application/vnd.microsoft.card.adaptive",
        "value": {"body": [{"type": "TextBlock", "text": "Rejected"}]},
    }
    assert tenant.end(tenant.pushes[1], body=json.dumps(answer).encode()).acts[0].text == "Rejected"
    with pytest.raises(CannotRun, match="no button `Approve`"):
        tenant.perform(Choose(by="sam", item=ask.item, choice="Approve"))


def test_a_bot_is_refused_as_teams_would(tenant):
    hello = {"type": "message", "text": "Hello"}
    board = f"/conversations/{channel_id('board')}/activities"
    tenant.bot("POST", board, hello)
    assert tenant.refusal == (403, "BotNotInConversationRoster", "rule")
    tenant.perform(Join(by="sam", who="agent", channel="board"))
    assert tenant.bot("POST", board, hello)["id"]
    tenant.bot("POST", board, hello | {"text": "x" * 110_000})
    assert tenant.refusal == (413, "MessageSizeTooBig", "schema")
    tenant.perform(AddRecord(resource="app", values={"blocked_by": ["sam"]}))
    tenant.bot("POST", bot_chat(tenant), hello)
    assert tenant.refusal[:2] == (403, "ConversationBlockedByUser")
    tenant.to("teams", rate_limits=True)
    assert [tenant.call("POST", f"/v3{board}", hello)[0] for _ in range(8)] == [201] * 7 + [429]


def test_a_token_with_no_user_has_no_me_cannot_post_and_ends_in_an_hour(tenant):
    form = (
        b"grant_type=client_credentials&client_secret=s&scope=https://graph.microsoft.com/.default"
    )
    kind = {"content-type": "application/x-www-form-urlencoded"}
    tenant.token = tenant.to("microsoft_login").call("POST", "/x/oauth2/v2.0/token", form, kind)[1][
        "access_token"
    ]
    assert {"s", tenant.token} <= {*tenant.last.secrets}
    assert (
        tenant.call("POST", "/x/oauth2/v2.0/token", form[:-8] + b"Mail.Send", kind)[1]["error"]
        == "invalid_scope"
    )
    assert "delegated" in tenant.graph("GET", "/me")["error"]["message"]
    tenant.graph("POST", POSTS, {"body": {"content": "Hello"}})
    assert tenant.refusal == (401, "Unauthorized", "rule")
    assert tenant.listed(POSTS, "id") == []
    tenant.advance(hours=1)
    tenant.graph("GET", "/users")
    assert tenant.refusal == (401, "InvalidAuthenticationToken", "auth")


def test_a_chat_needs_its_caller_and_a_group_is_addressed_as_a_whole(tenant):
    assert not chat_with(tenant, "sam", "ana")
    tenant.graph(
        "POST",
        f"/chats/{chat_with(tenant, 'agent', 'sam', 'ana', kind='group')}/messages",
        {"body": {"content": "Hi"}},
    )
    assert tenant.take(Said)[0].to == ("sam", "ana")


def test_a_chats_last_message_comes_beside_what_is_selected(tenant):
    [said] = tenant.to("teams").perform(Say(by="sam", text="Hello"))
    [preview] = tenant.listed(
        "/me/chats?$select=topic&$expand=lastMessagePreview", "lastMessagePreview"
    )
    assert (preview["body"]["content"], tenant.take(Saw)[0].items) == ("<p>Hello</p>", (said.item,))
