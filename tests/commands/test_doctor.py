import json
import os
import sys
from pathlib import Path

from tests.support.agents import minutehand

AGENT = (Path(__file__).parent / "agents/four_clients.py").read_text()


def examine(folder, *command, env=None):
    done = minutehand(folder, "doctor", "--json", "--", *command, env=env)
    return done.returncode, json.loads(done.stdout)["checks"]


def test_a_machine_that_can_play_is_healthy(tmp_path):
    done = minutehand(tmp_path, "doctor")
    assert (done.returncode, done.stdout.splitlines()[0]) == (0, "OK    ptrace")


def test_each_client_that_would_miss_the_fakes_comes_with_its_remedy(tmp_path):
    code, checks = examine(tmp_path, sys.executable, "-c", AGENT)

    good, direct, unknown, distrustful = checks[-4:]
    assert [check["status"] for check in checks[-4:]] == ["ok", "warn", "fail", "fail"]
    assert good["name"].startswith("slack.com from Python-urllib")
    assert "ProxyManager" in direct["remedy"]
    assert unknown["name"].startswith("weather.test") and "`outbound`" in unknown["remedy"]
    assert "hooks.slack.com" in distrustful["detail"] and "SSL_CERT_FILE" in distrustful["detail"]
    assert code == 1
    assert os.listdir(tmp_path) == []


def test_an_agent_that_calls_nothing_is_not_called_healthy(tmp_path):
    code, checks = examine(tmp_path, "true")
    assert (code, checks[-1]["name"]) == (1, "no_calls")


def test_variables_that_send_a_client_past_a_served_world_are_named(tmp_path):
    variables = json.loads(minutehand(tmp_path, "env", "--json").stdout)

    code, checks = examine(
        tmp_path, env=variables | {"no_proxy": "localhost,.slack.com", "HTTPS_PROXY": ""}
    )

    assert code == 1
    assert [check["name"] for check in checks if check["status"] == "fail"] == [
        "HTTPS_PROXY",
        "no_proxy",
    ]
