import re

import pytest
import requests
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError

from minutehand.model.acts import Changed, Said, Saw
from minutehand.model.moves import Enrol
from tests.support.fakes import World, serve


def test_the_agent_is_a_bot_in_general_with_everybody(slack, ids):
    me = slack.auth_test()
    assert re.fullmatch(r"U[A-Z0-9]{10}", me["user_id"])
    assert slack.bots_info(bot=me["bot_id"])["bot"]["user_id"] == me["user_id"]
    pages = slack.conversations_members(channel=ids["general"], limit=2)
    assert [page["members"] for page in pages] == [[me["user_id"], ids["sam"]], [ids["owen"]]]
    assert slack.team_info()["team"]["id"] == me["team_id"]


def test_a_persons_offset_follows_daylight_saving(world, slack, ids):
    assert slack.users_info(user=ids["sam"])["user"]["tz_offset"] == 0
    world.advance(days=7)
    assert slack.users_info(user=ids["sam"])["user"]["tz_offset"] == 3600
    assert slack.users_profile_get(user=ids["sam"])["profile"]["title"] == "Finance"


def test_a_deactivated_account_is_listed_and_reads_nothing(world, slack, ids, refusal):
    assert slack.users_info(user=ids["dee"])["user"]["deleted"]
    assert refusal(slack.users_lookupByEmail, email="dee@example.com") == (
        "users_not_found",
        "lookup",
    )
    assert refusal(slack.conversations_open, users=ids["dee"]) == ("user_disabled", "rule")
    slack.chat_postMessage(channel=ids["dee"], text="Hello?")
    assert [(said.to, said.readers) for said in world.take(Said)] == [(("dee",), ())]


def test_lists_hold_only_what_the_agent_may_see(slack, ids):
    def names(response):
        return [channel.get("name") or channel["user"] for channel in response["channels"]]

    slack.conversations_open(users=ids["sam"])
    group = slack.conversations_open(users=[ids["sam"], ids["owen"]])["channel"]
    assert slack.conversations_open(users=[ids["owen"], ids["sam"]])["channel"]["id"] == group["id"]
    assert names(slack.conversations_list(types="public_channel,private_channel")) == [
        "general",
        "finance",
        "sales",
    ]
    assert names(slack.conversations_list(types=["im", "mpim"])) == [ids["sam"], group["name"]]
    assert names(slack.users_conversations()) == ["general", "finance"]
    assert slack.conversations_info(channel=ids["finance"])["channel"]["topic"]["value"] == "Money"


def test_a_channel_is_made_filled_and_archived(world, slack, ids, refusal):
    at = {"channel": slack.conversations_create(name="launch")["channel"]["id"]}
    slack.conversations_invite(**at, users=[ids["sam"], ids["owen"]])
    slack.conversations_kick(**at, user=ids["owen"])
    slack.conversations_setTopic(**at, topic="Soon")
    slack.conversations_archive(**at)
    assert [act.how for act in world.take(Changed)] == ["created", *["updated"] * 4]
    assert slack.conversations_members(**at)["members"] == [ids["agent"], ids["sam"]]
    assert refusal(slack.conversations_create, name="launch") == ("name_taken", "harmless")
    assert refusal(slack.conversations_create, name="Big Launch") == (
        "invalid_name_specials",
        "rule",
    )
    assert refusal(slack.conversations_archive, channel=ids["general"]) == (
        "cant_archive_general",
        "rule",
    )
    assert slack.conversations_join(channel=ids["sales"])["channel"]["is_member"]
    slack.conversations_leave(channel=ids["sales"])
    assert not slack.conversations_info(channel=ids["sales"])["channel"]["is_member"]


def test_mentioning_a_user_group_addresses_its_members(world, slack, ids):
    group = slack.usergroups_create(name="Approvers", handle="approvers")["usergroup"]["id"]
    slack.usergroups_users_update(usergroup=group, users=[ids["owen"]])
    assert slack.usergroups_users_list(usergroup=group)["users"] == [ids["owen"]]
    slack.chat_postMessage(channel="#finance", text=f"<!subteam^{group}> look")
    slack.chat_postMessage(channel="#finance", text="@approvers look", link_names=True)
    assert [(said.text, said.to) for said in world.take(Said)] == [
        ("@approvers look", ("owen",))
    ] * 2
    slack.usergroups_disable(usergroup=group)
    assert slack.usergroups_list()["usergroups"] == []


def test_pinned_messages_are_seen_in_the_list(world, slack, ids, refusal):
    at = {"channel": ids["finance"]}
    ts = slack.chat_postMessage(**at, text="Rules")["ts"]
    slack.pins_add(**at, timestamp=ts)
    assert refusal(slack.pins_add, **at, timestamp=ts) == ("already_pinned", "harmless")
    assert [pin["message"]["text"] for pin in slack.pins_list(**at)["items"]] == ["Rules"]
    assert len(world.take(Saw)) == 1
    slack.pins_remove(**at, timestamp=ts)
    assert slack.pins_list(**at)["items"] == []


@pytest.mark.filterwarnings("ignore:.*files_upload")
def test_a_file_is_uploaded_shared_and_downloaded(world, slack, ids, refusal):
    data = bytes(range(256))
    file = slack.files_upload_v2(
        channel=ids["finance"], file=data, filename="a b.png", initial_comment="Chart"
    )["file"]
    assert world.take(Said)[0].text == "Chart\na b.png"
    assert requests.get(file["url_private"], headers={"Authorization": "Bearer x"}).content == data
    assert [listed["id"] for listed in slack.files_list(channel=ids["finance"])["files"]] == [
        file["id"]
    ]
    slack.files_delete(file=file["id"])
    assert refusal(slack.files_info, file=file["id"])[0] == "file_deleted"
    assert refusal(slack.files_upload, content="x") == ("method_deprecated", "rule")


def test_what_is_not_modelled_says_so(world, slack):
    for method, operation in (("reminders.add", "reminders_add"), ("canvases.create", None)):
        with pytest.raises(SlackApiError) as raised:
            slack.api_call(method)
        assert (raised.value.response.status_code, raised.value.response["error"]) == (
            501,
            "not_modelled",
        )
        assert (world.last.fidelity, world.last.operation, world.last.acts) == (
            "unmodelled",
            operation,
            (),
        )


def test_the_token_may_come_in_a_form_and_must_come():
    world = World("slack")
    form = {"authorization": "", "content-type": "application/x-www-form-urlencoded"}
    assert world.call("POST", "/api/auth.test", b"token=xoxb-7", form)[1]["ok"]
    assert world.last.secrets == ("xoxb-7",)
    assert world.call("POST", "/api/auth.test", b"", form)[1]["error"] == "not_authed"


def test_too_many_calls_are_told_when_to_come_back():
    with serve("slack", rate_limits=True) as world:
        slack = WebClient("xoxb-test", base_url=f"{world.url}/api/")
        for _ in range(20):
            slack.users_list()
        world.advance(seconds=15)
        with pytest.raises(SlackApiError) as raised:
            slack.users_list()
        response = raised.value.response
        assert (response.status_code, response["error"], response.headers["retry-after"]) == (
            429,
            "ratelimited",
            "45",
        )
        assert world.last.acts[0].why == "limit"
        world.advance(seconds=45)
        assert slack.users_list()["ok"]


def test_ids_are_the_same_under_every_seed():
    def members(seed):
        world = World("slack", seed=seed)
        world.perform(Enrol(key="sam", name="Sam", email="sam@example.com"))
        return [user["id"] for user in world.call("GET", "/api/users.list")[1]["members"]]

    assert members(1) == members(2)


def test_objects_hold_every_field_that_slacks_own_document_requires(slack, ids):
    slack.conversations_open(users=ids["sam"])
    [direct] = slack.conversations_list(types="im")["channels"]
    named = "id name created creator is_archived is_channel is_general is_mpim is_group is_org_shared is_im is_shared"
    profile = "real_name display_name avatar_hash real_name_normalized display_name_normalized title phone skype"
    group = "id team_id is_usergroup is_subteam name description handle is_external date_create date_update date_delete"
    group += (
        " auto_type auto_provision enterprise_subteam_id created_by updated_by deleted_by prefs"
    )
    for found, required in (
        (direct, "id created is_im is_org_shared user priority"),
        (
            slack.conversations_list()["channels"][0],
            f"{named} is_private name_normalized topic purpose",
        ),
        *(
            (user["profile"], f"{profile} status_text status_emoji fields")
            for user in slack.users_list()["members"]
        ),
        (slack.usergroups_create(name="Finance")["usergroup"], group),
        (slack.team_info()["team"], "id name domain email_domain icon"),
    ):
        assert not set(required.split()) - set(found)


def test_a_conversations_name_topic_and_group_have_limits(slack, ids, refusal):
    assert refusal(slack.conversations_create, name="x" * 81) == ("invalid_name_maxlength", "rule")
    assert refusal(slack.conversations_open, users=[ids["sam"]] * 9) == ("too_many_users", "rule")
    assert slack.conversations_setTopic(channel=ids["finance"], topic="x" * 250)["ok"]
    assert refusal(slack.conversations_setTopic, channel=ids["finance"], topic="x" * 251) == (
        "too_long",
        "rule",
    )
    assert refusal(slack.conversations_setPurpose, channel=ids["finance"], purpose="x" * 251) == (
        "too_long",
        "rule",
    )
