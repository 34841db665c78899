import hmac
import json
from contextlib import suppress
from datetime import timedelta
from random import Random
from urllib.parse import parse_qs

import pytest
from github import GithubException

from minutehand.fake import NotModelled, Refusal
from minutehand.model.acts import Changed, Refused, Said, Saw
from minutehand.model.moves import ChangeTicket, Delete, Edit, OpenTicket, React, Say
from minutehand.overrides.github.search import parse


def refusal(call, *arguments, **keywords):
    with pytest.raises(GithubException) as caught:
        call(*arguments, **keywords)
    return caught.value.status, caught.value.data


def test_an_issue_keeps_its_labels_assignees_and_milestone(world, github):
    repo = github.get_repo("ACME/App")
    assert (repo.full_name, repo.default_branch, github.get_user().login) == (
        "acme/app",
        "main",
        "agent",
    )
    milestone = repo.create_milestone("v1")
    issue = repo.create_issue(
        "Add a flag", "Soon", assignees=["Sam"], labels=["BUG", "kind/x y"], milestone=milestone
    )
    made = world.take(Changed)[-1]
    assert (made.item, made.kind, made.place, made.owners) == (
        "acme/app#3",
        "ticket",
        "acme/app",
        ("sam",),
    )
    issue.add_to_assignees("ana", "nobody")
    issue.remove_from_assignees("sam")
    issue.add_to_labels("stale")
    issue.remove_from_labels("bug")
    repo.get_label("kind/x y").edit("feature", "ffffff")
    repo.get_label("stale").delete()
    assert (
        [label.name for label in issue.get_labels()],
        [user.login for user in issue.assignees],
    ) == (
        ["feature"],
        ["ana"],
    )
    issue.edit(state="closed", state_reason="not_planned")
    assert (issue.closed_at, issue.closed_by.login, issue.state_reason) == (
        world.now,
        "agent",
        "not_planned",
    )
    assert world.take(Changed)[-1].done
    assert (repo.get_milestone(1).open_issues, repo.get_milestone(1).closed_issues) == (0, 1)
    assert [event.event for event in issue.get_events()][-3:] == ["labeled", "unlabeled", "closed"]
    assert [user.login for user in repo.get_assignees()] == ["agent", "sam", "ana"]


def test_a_list_holds_pull_requests_and_comes_thirty_at_a_time(world, repo):
    world.advance(days=1)
    world.perform(*(OpenTicket(by="sam", project="app", title=f"Task {n}") for n in range(31)))
    assert len(repo.get_issues().get_page(0)) == 30
    assert [
        (issue.number, bool(issue.raw_data.get("pull_request")))
        for issue in repo.get_issues().get_page(1)
    ] == [
        (3, False),
        (2, True),
        (1, False),
    ]
    assert [issue.number for issue in repo.get_issues(assignee="*", labels=["bug"])] == [1]
    assert repo.get_issues(since=world.now - timedelta(hours=1)).totalCount == 31


def test_comments_are_said_and_seen(world, repo):
    issue = repo.get_issue(1)
    mine = issue.create_comment("<!-- bot -->@ana is this still so? `@sam`")
    issue.create_comment("Any news?")
    first, second = world.take(Said)
    assert (first.where, first.to, first.text) == (
        "acme/app#1",
        ("ana",),
        "@ana is this still so? `@sam`",
    )
    assert second.to == ("sam",)
    world.advance(hours=1)
    [answer] = world.perform(Say(by="ana", text="Yse", where="acme/app#1"))
    world.perform(
        Edit(by="ana", item=answer.item, text="Yes"), React(by="ana", item=first.item, emoji="tada")
    )
    assert [
        (comment.user.login, comment.body) for comment in issue.get_comments(since=world.now)
    ] == [("ana", "Yes")]
    assert world.take(Saw)[-1].items == (answer.item,)
    assert [reaction.content for reaction in mine.get_reactions()] == ["hooray"]
    world.perform(
        Delete(by="ana", item=answer.item), ChangeTicket(by="sam", item="acme/app#1", state="done")
    )
    assert [issue.update(), issue.update()] == [True, False]
    assert (issue.comments, issue.state, issue.updated_at) == (2, "closed", world.now)


def test_bad_requests_get_githubs_answers_and_change_nothing(world, github, repo):
    issue = repo.get_issue(1)
    status, body = refusal(issue.create_comment, "x" * 65537)
    assert (status, body["errors"][0]["message"]) == (
        422,
        "Body is too long (maximum is 65536 characters)",
    )
    assert (
        refusal(repo.create_issue, "T", labels=["new"], assignee="nobody")[1]["errors"][0]["field"]
        == "assignees"
    )
    assert refusal(repo.create_label, "BUG", "ffffff")[1]["errors"][0]["code"] == "already_exists"
    assert refusal(issue.remove_from_labels, "stale")[1]["message"] == "Label does not exist"
    assert refusal(github.get_repo, "acme/other")[1]["status"] == "404"
    assert [act.why for act in world.take(Refused)] == [
        "rule",
        "rule",
        "schema",
        "harmless",
        "lookup",
    ]
    assert (repo.get_labels().totalCount, repo.get_issues().totalCount) == (9, 2)
    assert (
        world.call("POST", "/repos/acme/app/issues", b"{")[1]["message"] == "Problems parsing JSON"
    )


def test_search_knows_qualifiers_and_says_which_it_does_not(world, github):
    world.perform(Say(by="sam", text="A timeout, @agent", where="acme/app#1"))
    for query, numbers in {
        "crash repo:acme/app": [2, 1],
        "is:pr is:open head:fix author:sam": [2],
        'is:issue label:"good first issue",bug -assignee:ana': [1],
        "timeout mentions:@me comments:>0": [1],
        "timeout in:title": [],
        "no:label OR (is:merged AND org:acme)": [2],
        "created:2026-03-23 updated:2026-03-01..*": [2, 1],
        "created:<2026-03-23": [],
    }.items():
        assert [issue.number for issue in github.search_issues(query)] == numbers, query
    assert refusal(list, github.search_issues("repo:acme/other"))[0] == 422
    assert refusal(list, github.search_issues("a OR b OR c OR d OR e OR f OR g"))[0] == 422
    assert refusal(list, github.search_issues("reactions:>3"))[0] == 501


def test_any_search_is_read_or_turned_away():
    draw = Random(1)
    parts = [
        "is:pr",
        "(",
        ")",
        "-",
        "OR",
        '"',
        "label:",
        "created:",
        ">",
        "..",
        "2026-01-01",
        "comments:",
        "in:",
        " ",
    ]
    for _ in range(2000):
        with suppress(Refusal, NotModelled):
            assert parse("".join(draw.choices(parts, k=draw.randint(0, 8))), "agent")
    with pytest.raises(NotModelled):
        parse("(" * 100 + "a", "agent")


def test_a_webhook_is_signed_and_comes_again_only_when_asked(world, repo):
    hook = repo.create_hook(
        "web", {"url": "http://localhost:1/", "secret": "hush"}, ["issue_comment"]
    )
    assert hook.config["secret"] == "********"
    [said] = world.perform(Say(by="ana", text="Hello", where="acme/app#1"))
    ping, push = world.pushes
    attempt = world.sign(push)
    assert (ping.name, attempt.headers["x-github-event"]) == ("ping", "issue_comment")
    assert (
        attempt.headers["x-hub-signature-256"]
        == "sha256=" + hmac.new(b"hush", attempt.body, "sha256").hexdigest()
    )
    assert json.loads(parse_qs(attempt.body.decode())["payload"][0])["comment"]["body"] == "Hello"
    assert not world.end(push, "refused", status=500).pushes
    [failed] = repo.get_hook_deliveries(hook.id)
    assert (failed.guid, failed.status_code) == (push.id, 500)
    assert (
        world.call("POST", f"/repos/acme/app/hooks/{hook.id}/deliveries/{failed.id}/attempts")[0]
        == 202
    )
    assert (world.pushes[-1].id, world.pushes[-1].body, world.pushes[-1].items[0]) == (
        push.id,
        push.body,
        said.item,
    )
