"""The delivery mechanism, through a small provider of a user's own."""

import json
import shutil
from pathlib import Path
from textwrap import dedent

import pytest

from tests.support.agents import minutehand, programs_beside

program = programs_beside(__file__)

PUSHES = "SELECT id, substr(at, 12, 8), attempt, outcome, status FROM pushes WHERE name = 'ring' ORDER BY id, seq"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("acme") / "providers" / "acme"
    shutil.copytree(Path(__file__).parent / "acme", folder)
    anything = {"content": {"application/json": {"schema": {"type": "object"}}}}
    paths = {
        f"/{name}": {
            "post": {"operationId": name, "requestBody": anything, "responses": {"200": anything}}
        }
        for name in ("hook", "alarm")
    }
    document = {"openapi": "3.0.3", "info": {"title": "Acme", "version": "1"}, "paths": paths}
    (folder / "acme.json").write_text(json.dumps(document))
    done = minutehand(folder.parents[1], "provider", "build", "acme")
    assert done.returncode == 0, done.stderr
    return folder.parent


@pytest.fixture
def acme(built, play, tmp_path):
    (tmp_path / "providers").symlink_to(built)

    def acme(world, source, **more):
        return play(f"runs_for: 3 hours\n{dedent(world)}", source, **more)

    return acme


def test_time_limits_and_retries_run_on_the_simulated_clock(acme):
    run = acme(
        "",
        program("troubled_alarms"),
        agent="inbound: {provider: acme, url: 'localhost:3000/in', secret: {kind: from_env, env: OWN_SECRET}}",
        env={"OWN_SECRET": "a-secret-of-my-own"},
    )
    assert run.query(PUSHES) == [
        ("broken", "09:10:30", 1, "refused", 500),
        ("broken", "09:11:30", 2, "refused", 500),
        ("broken", "10:11:30", 3, "refused", 500),
        ("early", "09:00:30", 1, "delivered", 200),
        ("enough", "09:10:30", 1, "refused", 500),
        ("slow", "09:10:30", 1, "timeout", None),
        ("slow", "09:11:35", 2, "timeout", None),
        ("slow", "10:11:40", 3, "timeout", None),
    ]
    assert run.output[0] == "200 400"
    assert run.query("SELECT count(*) FROM calls WHERE operation = 'hook'") == [(2,)]
    assert "answered 500" in run.finding("push_lost")["message"]
    assert not any(
        b"a-secret-of-my-own" in file.read_bytes() for file in run.folder.glob(".minutehand/**/*.*")
    )


def test_a_dead_address_is_named_and_the_run_cannot_pass(acme):
    urls = [
        "http://localhost:3001/in",
        "http://localhost:3000/gone",
        "https://agent.example.com/in",
    ]
    run = acme("", program("alarms_to", *urls))
    assert run.verdict == "inconclusive"
    closed, missing, public = (
        finding["message"]
        for finding in run.report["findings"]
        if finding["check"] == "dead_inbound"
    )
    assert "no web server of the agent's answers on localhost:3001" in closed
    assert "answered 404" in missing
    assert "only to the agent's own machine" in public


@pytest.mark.parametrize("wakes", ["booked", "pushed"])
def test_dispatch_makes_the_nth_late_double_or_lost(acme, wakes):
    run = acme(
        f"""
        dispatch:
          - {{wakes: {wakes}, fault: late, by: 7 minutes, nth: 1}}
          - {{wakes: {wakes}, fault: twice, by: 2 minutes, nth: 2}}
          - {{wakes: {wakes}, fault: dropped, nth: 3}}
        """,
        program("three_alarms"),
        agent="inbound: {provider: acme, url: 'localhost:3000/in', secret: {env: OWN_SECRET}}",
    )
    assert [row[:2] for row in run.query(PUSHES)] == [
        ("a", "09:17:00"),
        ("b", "09:20:00"),
        ("b", "09:22:00"),
        ("c", "11:40:00"),
    ]
    assert run.verdict == "passed"


def test_a_secret_that_is_not_set_is_named_with_its_line(tmp_path):
    (tmp_path / "world.yaml").write_text("runs_for: 1 hour")
    (tmp_path / "agent.yaml").write_text(
        "inbound:\n  - provider: slack\n    secret: {kind: from_env, env: UNSET_ONE}"
    )
    done = minutehand(tmp_path, "run", "world.yaml", "--agent", "agent.yaml", "--", "true")
    assert done.returncode == 2
    assert "agent.yaml:3: inbound[0].secret: `UNSET_ONE` is not set." in done.stderr
