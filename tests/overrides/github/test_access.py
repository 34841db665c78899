from collections import Counter

import pytest
from github import GithubException

from minutehand.files.scenario.inbound import Inbound
from minutehand.model.acts import Refused
from minutehand.model.errors import CannotRun
from minutehand.model.moves import AddRecord, OpenTicket, Provide
from minutehand.model.pushes import INBOUND
from minutehand.model.wire import Request
from tests.support.fakes import World

APP = "/repos/acme/app"


def record(world, resource, **values):
    world.perform(AddRecord(resource=resource, values=values))


def whys(world):
    return [act.why for act in world.take(Refused)]


@pytest.fixture
def limited():
    world = World("github", rate_limits=True)
    world.perform(OpenTicket(by="agent", project="app", title="It crashes"))
    return world


def test_a_repository_without_access_is_nowhere_to_be_found(world, github):
    world.fake.state.put(
        INBOUND, "github", Inbound(provider="github", url="localhost:3000").as_data()
    )
    record(world, "repos", name="payroll", agent_access=False)
    world.perform(OpenTicket(by="sam", project="payroll", title="Payroll crashes"))
    assert not world.pushes
    hidden, missing = (
        world.call("POST", f"/repos/acme/{name}/issues", {"title": "T"})
        for name in ("payroll", "none")
    )
    assert (hidden, hidden[0], whys(world)) == (missing, 404, ["rule", "rule"])
    assert [repository.name for repository in github.get_user().get_repos()] == ["app"]
    assert [repository.name for repository in github.get_organization("acme").get_repos()] == [
        "app"
    ]
    assert world.call("GET", "/installation/repositories")[1]["total_count"] == 1
    assert [issue.title for issue in github.search_issues("crashes is:issue")] == ["It crashes"]
    assert world.call("GET", "/search/issues?q=repo:acme/payroll")[0] == 422


def test_a_stray_slash_is_not_found_except_among_files(world):
    paths = (f"{APP}/issues/", "/repos/acme/acme/app/issues", f"{APP}/contents/", f"{APP}/releases")
    assert [world.call("GET", path)[0] for path in paths] == [404, 404, 200, 501]


def test_a_request_needs_a_user_agent_and_a_known_version(world):
    status, body = world.call("POST", f"{APP}/issues", {"title": "T"}, {"user-agent": ""})
    assert (status, b"User-Agent" in body, whys(world)) == (403, True, ["rule"])
    status, body = world.call("GET", APP, headers={"x-github-api-version": "2021-01-01"})
    assert (status, '"2021-01-01", is not a supported version' in body["errors"]) == (400, True)
    assert world.call("GET", APP, headers={"x-github-api-version": "2022-11-28"})[0] == 200


def test_a_token_does_only_what_its_permissions_allow(world, repo):
    record(world, "permissions", pull_requests="Write", contents="read")
    repo.get_issue(2).create_comment("Either of two permissions will do")
    for write, accepted in (
        (lambda: repo.create_issue("T"), "issues"),
        (repo.get_pull(2).merge, "contents"),
    ):
        with pytest.raises(
            GithubException, match="not accessible by personal access token"
        ) as caught:
            write()
        assert (caught.value.status, caught.value.headers["x-accepted-github-permissions"]) == (
            403,
            f"{accepted}=write",
        )
    assert (whys(world), repo.get_pull(2).merged) == (["rule", "rule"], False)
    assert world.call("GET", f"{APP}/commits/main/check-runs")[0] == 200
    record(world, "repos", name="app", private=True)
    token = world.call("POST", "/app/installations/1/access_tokens")[1]
    assert token["permissions"] == {"contents": "read", "pull_requests": "write"}
    answer = world.call(
        "GET",
        f"{APP}/commits/main/check-runs",
        headers={"authorization": f"token {token['token']}"},
    )
    assert answer[1]["message"] == "Resource not accessible by integration"
    with pytest.raises(CannotRun, match="pull_requests"):
        record(world, "permissions", pulls="write")


def test_a_former_name_redirects_and_takes_no_write(world, github):
    record(world, "repos", name="app", formerly="prototype")
    assert github.get_repo("acme/Prototype").full_name == "acme/app"
    assert world.call("POST", "/repos/acme/prototype/issues?a=1", {"title": "T"})[0] == 307
    assert world.last.response.headers["location"] == f"https://api.github.com{APP}/issues?a=1"
    assert (whys(world), len(world.call("GET", f"{APP}/issues")[1])) == (
        ["harmless", "harmless"],
        2,
    )


def test_an_unchanged_answer_is_free_of_the_quota(limited):
    limited.call("GET", APP)
    unchanged = {"if-none-match": limited.last.response.headers["etag"]}
    assert [limited.call("GET", APP, headers=unchanged)[0] for _ in range(3)] == [304] * 3
    assert limited.last.response.headers["x-ratelimit-remaining"] == "4999"
    assert limited.call("GET", "/rate_limit")[1]["rate"]["used"] == 1


def test_an_endpoint_takes_900_points_a_minute_and_a_write_costs_five(limited):
    assert Counter(limited.call("DELETE", f"{APP}/labels/none")[0] for _ in range(181)) == {
        404: 180,
        403: 1,
    }
    assert b"secondary rate limit" in limited.last.response.body
    assert Counter(limited.call("GET", f"{APP}/assignees/agent")[0] for _ in range(901)) == {
        204: 900,
        403: 1,
    }
    limited.advance(minutes=1)
    assert limited.call("GET", f"{APP}/assignees/agent")[0] == 204


def test_a_search_that_times_out_succeeds_with_incomplete_results(limited):
    search, read = (
        limited.fake.refuse(Request("GET", "api.github.com", path), limited.now, "timeout").response
        for path in ("/search/issues", APP)
    )
    assert (search.status, b'"incomplete_results": true' in search.body, read.status) == (
        200,
        True,
        504,
    )


def test_a_repository_takes_its_real_id(world, github):
    world.give_ids(("repository", "acme/site", "1296269"))
    world.perform(Provide(kind="repository", name="acme/site"))
    assert github.get_repo("acme/site").id == 1296269
