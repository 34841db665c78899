import hmac
from dataclasses import replace

from minutehand.files.scenario.inbound import Inbound
from minutehand.model.moves import ChangeTicket, OpenTicket, Say
from minutehand.model.pushes import INBOUND

URL = "http://localhost:3000/jira"


def test_an_apps_webhook_follows_its_filter_and_expires_unless_refreshed(world):
    hooks = [
        {"events": ["jira:issue_updated"], "jqlFilter": jql}
        for jql in ("project = OPS", "project =")
    ]
    request = {"url": URL, "webhooks": hooks}
    assert (
        world.call("POST", "/rest/api/3/webhook", request, {"authorization": "Basic YTpi"})[0]
        == 403
    )
    made, bad = world.call("POST", "/rest/api/3/webhook", request)[1]["webhookRegistrationResult"]
    assert bad["errors"]

    world.perform(OpenTicket(by="sam", project="Work", title="Elsewhere"))
    world.perform(
        *(ChangeTicket(by="sam", item=item, state="done") for item in ("WORK-1", "OPS-1"))
    )
    [push] = world.pushes
    assert (push.url, push.items, push.body["changelog"]["items"][0]["toString"]) == (
        URL,
        ("OPS-1",),
        "Done",
    )

    world.advance(days=29)
    world.call("PUT", "/rest/api/3/webhook/refresh", {"webhookIds": [made["createdWebhookId"]]})
    for state in ("open", "done"):
        world.advance(days=20)
        world.perform(ChangeTicket(by="sam", item="OPS-1", state=state))
    assert len(world.pushes) == 2
    assert world.call("GET", "/rest/api/3/webhook")[1]["values"] == []


def test_an_administrators_webhook_is_signed_and_counts_its_retries(world):
    hook = {"name": "Agent", "url": URL, "events": ["comment_created"], "secret": "open-sesame"}
    assert world.call("POST", "/rest/webhooks/1.0/webhook", hook)[1]["isSigned"]
    assert "open-sesame" in world.last.secrets
    [said] = world.perform(Say(by="sam", where="OPS-1", text="Signed"))
    [push] = world.pushes
    assert (push.body["comment"]["body"], said.item in push.items) == ("Signed", True)
    attempt = world.sign(replace(push, attempt=3))
    assert (
        attempt.headers["x-hub-signature"]
        == "sha256=" + hmac.new(b"open-sesame", attempt.body, "sha256").hexdigest()
    )
    assert (
        attempt.headers["x-atlassian-webhook-retry"],
        attempt.headers["x-atlassian-webhook-identifier"],
    ) == (
        "2",
        push.id,
    )


def test_the_agent_files_inbound_gets_its_events_signed_with_the_agents_secret(world):
    world.fake.state.put(
        INBOUND, "jira", Inbound(provider="jira", url=URL, events="jira:issue_deleted").as_data()
    )
    world.perform(
        Say(by="sam", where="OPS-1", text="Moot"), ChangeTicket(by="sam", item="OPS-1", delete=True)
    )
    [push] = world.pushes
    attempt = world.sign(push, "mine")
    assert (push.url, push.body["issue"]["key"]) == (None, "OPS-1")
    assert (
        attempt.headers["x-hub-signature"]
        == "sha256=" + hmac.new(b"mine", attempt.body, "sha256").hexdigest()
    )


def test_what_follows_from_a_deletion_comes_in_the_secondary_flow(world, jira):
    jira.create_issue(project="OPS", issuetype="Subtask", summary="Sign", parent={"key": "OPS-1"})
    world.fake.state.put(INBOUND, "jira", Inbound(provider="jira", url=URL).as_data())
    world.perform(ChangeTicket(by="sam", item="OPS-1", delete=True))
    flows = {
        push.items[-1]: world.sign(push).headers["x-atlassian-webhook-flow"]
        for push in world.pushes
    }
    assert flows == {"OPS-1": "Primary", "OPS-2": "Secondary"}
