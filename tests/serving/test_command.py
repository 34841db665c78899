import json
import os
import signal
import subprocess
from contextlib import contextmanager

import httpx
import pytest

from minutehand.model.errors import CannotRun
from minutehand.serving.guard import Guard
from tests.support.agents import MINUTEHAND, minutehand
from tests.support.servers import program

TOKEN = "0123456789abcdef"
NOTES = """
openapi: 3.0.0
info: {title: Notes, version: "1"}
servers: [{url: "https://notes.test/v1"}]
paths:
  /notes:
    post:
      requestBody: &note
        description: A note
        content: {application/json: {schema: {$ref: "#/components/schemas/Note"}}}
      responses: {"201": *note}
  /notes/{id}:
    get:
      parameters: [{name: id, in: path, required: true, schema: {type: integer}}]
      responses: {"200": *note}
components:
  schemas:
    Note: {type: object, properties: {id: {type: integer}, text: {type: string}}}
"""


@contextmanager
def serving(folder, *flags):
    command = [*MINUTEHAND, "serve", "--port", "0", *flags]
    environment = {**os.environ, "MINUTEHAND_STATE": ""}
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            greeting = server.stdout.readline()
            # With no server of ours, `env` would name a port that is somebody else's.
            assert "run" in greeting
            yield server, greeting
        finally:
            server.kill()


def test_curl_reaches_a_new_fake_both_ways_and_ctrl_c_keeps_the_run(tmp_path):
    (tmp_path / "notes.yaml").write_text(NOTES)
    assert minutehand(tmp_path, "provider", "add", "notes.yaml", "--name", "notes").returncode == 0
    curl = f"{program('curl')} -sSf -H 'Authorization: Bearer x'"
    with serving(tmp_path) as (server, _):
        script = f"""{minutehand(tmp_path, "env").stdout}
            id=$({curl} "$MINUTEHAND_URL/notes/v1/notes" --json '{{"text": "Milk"}}' | tr -cd 0-9)
            {curl} https://notes.test/v1/notes/$id"""
        assert json.loads(subprocess.check_output(["sh", "-ec", script]))["text"] == "Milk"

        port = json.loads((tmp_path / ".minutehand/serving.json").read_text())["port"]
        second = minutehand(tmp_path, "serve", "--port", port)
        assert (second.returncode, second.stderr.split(".")[0]) == (2, f"Port {port} is in use")

        server.send_signal(signal.SIGINT)
        told = server.stdout.read()
        assert server.wait() == 0
    assert "201 POST notes.test/v1/notes" in told
    assert "passed (closed)" in told and "2 calls" in told


def test_with_a_token_neither_the_proxy_nor_a_url_works_without_it(tmp_path):
    with serving(tmp_path, "--json", "--token", TOKEN) as (_, greeting):
        served = json.loads(greeting)
        url = served["url"]
        variables = served["environment"]
        bare = url.removesuffix(f"/{TOKEN}")
        for path in ("/_minutehand/world", "/slack/api/api.test"):
            assert httpx.get(url + path, trust_env=False).status_code == 200
            assert httpx.get(bare + path, trust_env=False).status_code == 401
        curl = [
            program("curl"),
            "-so",
            os.devnull,
            "-w",
            "%{http_code}",
            "https://slack.com/api/api.test",
            "-x",
        ]
        proxies = (
            variables["HTTPS_PROXY"],
            bare,
            variables["HTTPS_PROXY"].replace(TOKEN, TOKEN[::-1]),
        )
        statuses = [
            subprocess.check_output([*curl, proxy], env=os.environ | variables, text=True)
            for proxy in proxies
        ]
        assert statuses == ["200", "407", "407"]
        calls = httpx.get(f"{url}/_minutehand/calls", trust_env=False)
        assert len(calls.json()) == 2 and TOKEN not in calls.text


def test_listening_beyond_loopback_needs_a_good_token():
    with pytest.raises(CannotRun, match="needs a token"):
        Guard("0.0.0.0")
    with pytest.raises(CannotRun, match="16 or more"):
        Guard("0.0.0.0", "short")


def test_the_environment_for_a_container_names_its_host_and_its_certificates(tmp_path):
    flags = ("--proxy-host", "minutehand", "--port", "9000", "--ca-folder", "/ca", "--env-file")
    variables = dict(
        line.split("=", 1) for line in minutehand(tmp_path, "env", *flags).stdout.splitlines()
    )
    assert variables["HTTPS_PROXY"] == variables["https_proxy"] == "http://minutehand:9000"
    assert variables["NO_PROXY"] == variables["no_proxy"] == "localhost,127.0.0.1,::1,minutehand"
    assert variables["NODE_EXTRA_CA_CERTS"] == "/ca/ca.pem"


@pytest.mark.parametrize(
    ("command", "complaint"),
    [
        ("serve --port 0 --speed nan", "not a number"),
        ("env --agent agent.yaml --env-file", "PEM holds a line break"),
    ],
)
def test_what_cannot_be_served_or_written_is_refused(tmp_path, command, complaint):
    (tmp_path / "agent.yaml").write_text(r'env: {PEM: "one\nHTTPS_PROXY=two"}')
    done = minutehand(tmp_path, *command.split())
    assert (done.returncode, done.stdout, complaint in done.stderr) == (2, "", True)
