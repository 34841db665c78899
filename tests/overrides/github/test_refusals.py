from github import Auth, Github

from minutehand.model.acts import Refused
from minutehand.model.moves import ChangeTicket, OpenTicket
from minutehand.overrides.github import issues
from tests.support.fakes import serve

APP = "/repos/acme/app"


def test_only_what_github_is_known_to_refuse_breaks_a_rule(world):
    file = {"message": "Add", "content": "YQ=="}
    unknown = "f" * 40
    for method, path, body, status, why in [
        ("DELETE", "/git/refs/heads/main", None, 422, "rule"),
        ("POST", "/git/refs", {"ref": "refs/heads/new", "sha": unknown}, 422, "rule"),
        ("POST", f"/statuses/{unknown}", {"state": "success"}, 422, "rule"),
        ("POST", "/pulls", {"title": "T", "base": "main", "head": "gone"}, 422, "rule"),
        ("POST", "/pulls/2/requested_reviewers", {"reviewers": ["nobody"]}, 422, "rule"),
        ("POST", "/pulls", {"title": "T", "base": "main", "head": "ACME:fix"}, 422, "harmless"),
        ("DELETE", "/issues/comments/999", None, 404, "harmless"),
        ("PATCH", "", {"default_branch": "gone"}, 422, "schema"),
        ("PUT", "/contents/a", file | {"content": "YQ"}, 422, "schema"),
        ("PUT", "/contents/a", file | {"branch": "gone"}, 404, "schema"),
        (
            "POST",
            "/git/trees",
            {"tree": [{"path": "a", "type": "commit", "sha": unknown}]},
            422,
            "schema",
        ),
        ("POST", "/pulls", {"title": "T", "base": "main", "head": "sam:fix"}, 501, None),
        (
            "POST",
            "/pulls/2/requested_reviewers",
            {"reviewers": ["copilot-pull-request-reviewer[bot]"]},
            501,
            None,
        ),
    ]:
        answered = world.call(method, APP + path, body)[0]
        whys = [act.why for act in world.take(Refused)]
        expected_whys = [why] if why else []
        assert (answered, whys) == (status, expected_whys), (path, body)


def test_an_issues_long_body_is_refused_in_other_words_than_a_comments(world):
    [error] = world.call("POST", f"{APP}/issues", {"title": "T", "body": "x" * 65537})[1]["errors"]
    assert (error["resource"], error["code"], error["field"]) == ("Issue", "custom", "body")


def test_an_event_has_at_most_twenty_hooks(world):
    made = [
        world.call("POST", f"{APP}/hooks", {"config": {"url": f"http://localhost:1/{n}"}})[0]
        for n in range(21)
    ]
    assert made == [201] * 20 + [422]


def test_deep_pages_are_reached_only_by_the_link(world, repo, monkeypatch):
    monkeypatch.setattr(issues, "_DEEPEST", 30)
    world.perform(*(OpenTicket(by="sam", project="app", title=f"Task {n}") for n in range(29)))
    status, body = world.call("GET", f"{APP}/issues?page=2")
    assert (status, "cursor based" in body["message"]) == (422, True)
    assert [issue.number for issue in repo.get_issues()] == list(range(31, 0, -1))


def test_a_success_tells_what_is_left_of_its_own_quota():
    with serve("github", rate_limits=True) as world:
        github = Github(base_url=world.url, auth=Auth.Token("token"), seconds_between_requests=None)
        assert github.get_user().login == "agent"
        assert (github.rate_limiting, github.rate_limiting_resettime) == (
            (4999, 5000),
            world.now.timestamp() + 3600,
        )
        assert not list(github.search_issues("crash"))
        assert github.rate_limiting == (29, 30)
        assert world.call("GET", "/rate_limit")[1]["rate"]["used"] == 1


def test_writing_to_an_issue_that_a_person_deleted_is_not_held_against_the_agent(world):
    world.perform(ChangeTicket(by="sam", item="acme/app#1", delete=True))
    answers = [
        world.call("POST", f"{APP}/issues/{number}/comments", {"body": "Hello"})[0]
        for number in (1, 99)
    ]
    assert (answers, [act.why for act in world.take(Refused)]) == ([410, 404], ["harmless", "rule"])
    assert world.call("GET", f"{APP}/issues/1")[1]["message"] == "This issue was deleted"
