"""Every command that plays caps the calls to a real model, and says how many there were."""

import json
import subprocess
import sys
import urllib.error
import urllib.request

import pytest

from minutehand.engine.model_traffic import asks_a_model, reaches_a_model, tokens_of
from minutehand.model.report import ModelUse
from minutehand.model.wire import Request, Response
from minutehand.testing import serve
from tests.support.agents import minutehand, programs_beside
from tests.support.forks import WORLD

COMMAND = ("--agent", "agent.yaml", "--", sys.executable, "agent.py")
program = programs_beside(__file__)
THINKS = program("thinks_hourly")


def real(server):
    return f"model: real\nreach: {server.server_port}\nenv: {{MODEL_URL: 'http://127.0.0.1:{server.server_port}'}}"


def use(report):
    return ModelUse.from_data(report)


def json_of(done):
    return json.loads(done.stdout)


def test_past_the_cap_nothing_is_sent_and_a_replay_has_a_cap_of_its_own(play, model_server):
    run = play(WORLD, THINKS, "--max-model-calls", 2, agent=real(model_server))
    assert (run.code, run.report["stopped"], run.findings) == (3, "budget", ["review budget"])
    assert "Raise `--max-model-calls`" in run.finding("budget")["message"]
    assert (use(run.report), len(model_server.calls)) == (ModelUse(2, 22, 14), 2)

    capped = minutehand(run.folder, "replay", run.run_id, "--max-model-calls", 1)
    assert (capped.returncode, len(model_server.calls)) == (3, 3)
    assert "3 model calls · 1 call to a real model (11 tokens in, 7 out)" in capped.stdout
    forked = minutehand(run.folder, "fork", run.run_id, "--at", 1, "--json")
    assert (forked.returncode, use(json_of(forked))) == (0, ModelUse(4, 44, 28))


def test_calls_in_flight_count_and_their_answers_are_kept(play, web):
    embedder = program("embeds_at_once", web.server_port)
    web.answers += [{"usage": {"prompt_tokens": 5, "total_tokens": 5}}] * 8
    run = play(WORLD, embedder, "--max-model-calls", 3, agent=f"reach: {web.server_port}")
    assert run.findings == ["review budget"]
    assert use(run.report) == ModelUse(3, 15, 0)
    assert len(web.seen) == 3
    assert run.query("SELECT status FROM calls") == [(200,)] * 3


def test_at_a_vendors_host_all_calls_count_and_only_a_question_is_no_write(play, web):
    machine = {"http_proxy": f"http://127.0.0.1:{web.server_port}", "no_proxy": ""}
    agent = "model: real\noutbound: {host: api.mistral.ai, kind: pass_through}"
    run = play(WORLD, program("calls_vendors"), agent=agent, env=machine)
    assert use(run.report).calls == 3
    replayed = json_of(
        minutehand(run.folder, "replay", "--json", "last", env=machine | {"WORD": "new"})
    )
    assert (replayed["stopped"], use(replayed).calls) == ("write_withheld", 1)
    assert [path for _, path, *_ in web.seen[3:]] == ["http://api.openai.com/v1/embeddings"]


def test_our_own_model_shares_the_cap_even_as_a_judge(play, model_server):
    variables = {
        "MINUTEHAND_MODEL": "openai-chat:small",
        "OPENAI_BASE_URL": model_server.url,
        "OPENAI_API_KEY": "k",
        "no_proxy": "127.0.0.1",
    }
    run = play(WORLD, program("relays"), "--judge", "--max-model-calls", 2, env=variables)
    assert run.query("SELECT side FROM model_calls") == [("person",), ("judge",)]
    assert (run.verdict, run.findings) == ("inconclusive", ["review budget"])
    assert len(model_server.calls) == 2
    assert use(run.report) == ModelUse(2, 22, 14)


def test_run_all_caps_each_run_and_gives_totals_and_doctor_counts_too(bench, model_server):
    bench.write("world.yaml", WORLD)
    bench.write("agent.yaml", real(model_server))
    bench.install(THINKS)
    flags = ("world.yaml", "--seeds", 2, "--max-model-calls", 3)
    done = minutehand(bench.folder, "run-all", *flags, *COMMAND)
    assert "6 calls to a real model (66 tokens in, 42 out)" in done.stdout
    assert "  budget: The cap" in done.stdout
    assert "--max-model-calls 3" in done.stdout.partition("Repeat:")[2]
    totals = json_of(minutehand(bench.folder, "run-all", "world.yaml", "--json", *COMMAND))
    assert use(totals) == use(totals["scenarios"][0]["runs"][0]) == ModelUse(4, 44, 28)
    examined = json_of(
        minutehand(bench.folder, "doctor", "--json", "--max-model-calls", 1, *COMMAND)
    )
    assert (use(examined).calls, len(model_server.calls)) == (1, 6 + 4 + 1)


def test_explore_reuses_embeddings(bench, web):
    bench.write("world.yaml", WORLD)
    bench.write("agent.yaml", f"reach: {web.server_port}")
    bench.install(f"post('http://localhost:{web.server_port}/api/embed', model='m', input='Hello')")
    found = json_of(
        minutehand(bench.folder, "explore", "world.yaml", "--json", "--runs", 1, *COMMAND)
    )
    assert found["runs"] > 1
    assert (found["model_calls"], use(found).calls, len(web.seen)) == (1, 1, 1)


def test_a_served_world_has_a_cap_for_each_run_and_counts_them_all(tmp_path, model_server):
    body = json.dumps({"model": "m", "messages": [{"role": "user", "content": "Hello"}]}).encode()
    with serve(agent={"model": "real"}, state=tmp_path, max_model_calls=1) as fakes:

        def ask():
            request = urllib.request.Request(f"{model_server.url}/v1/chat/completions", body)
            request.set_proxy(fakes.url.removeprefix("http://"), "http")
            opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            return json.load(opener.open(request))["model"]

        assert ask() == "m"
        with pytest.raises(urllib.error.HTTPError, match="400"):
            ask()
        run = fakes.finish()
        assert (run.verdict, run.model_use) == ("inconclusive", ModelUse(1, 11, 7))
        assert ask() == "m"
        assert (fakes.model_use, len(model_server.calls)) == (ModelUse(2, 22, 14), 2)


def test_pytest_takes_a_cap_and_prints_the_count(bench, model_server):
    bench.write("agent.yaml", real(model_server))
    bench.install(THINKS)
    suite = f"""
        def test_it(minutehand_play):
            run = minutehand_play({{"runs_for": "1 day"}}, [{sys.executable!r}, "agent.py"], agent="agent.yaml")
            assert run.verdict == "inconclusive"
    """
    bench.write("test_suite.py", suite)
    flags = ["-p", "minutehand.pytest_plugin", "--minutehand-max-model-calls", "2"]
    command = [sys.executable, "-m", "pytest", *flags]
    variables = {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    done = subprocess.run(command, cwd=bench.folder, env=variables, capture_output=True, text=True)
    assert "1 passed" in done.stdout
    assert "minutehand: 2 calls to a real model (22 tokens in, 14 out)" in done.stdout


@pytest.mark.parametrize(
    ("address", "body", "asks", "reaches"),
    [
        ("localhost/api/chat", {"model": "m", "messages": []}, True, True),
        ("localhost/api/chat", {"room": "ops", "content": "Hello"}, False, False),
        ("cars.test/generate", {"model": "Corsa", "colour": "red"}, False, False),
        ("bedrock-runtime.eu-west-1.amazonaws.com/model/m/converse", {"messages": []}, True, True),
        ("generativelanguage.googleapis.com/v1beta/models/m%3AembedContent", {}, True, True),
        ("api.openai.com/v1/threads/t1/messages", {"content": "Hello"}, False, True),
        ("api.openai.com/v1/fine_tuning/jobs", {"model": "m"}, False, True),
    ],
)
def test_a_question_to_a_model_is_told_from_a_write(address, body, asks, reaches):
    host, _, path = address.partition("/")
    request = Request("POST", host, f"/{path}", body=json.dumps(body).encode())
    assert (asks_a_model(request), reaches_a_model(request)) == (asks, reaches)


def test_tokens_are_read_from_the_last_line_of_a_stream_and_nonsense_counts_as_none():
    request = Request(
        "POST", "localhost", "/api/generate", body=b'{"model": "m", "prompt": "Hello"}'
    )
    stream = b'{"response": "Hi"}\n{"prompt_eval_count": 4, "eval_count": 2}\n'
    assert tokens_of(request, Response(200, body=stream)) == ModelUse(0, 4, 2)
    for body in (b"", b"[1]", b'{"usage": 3}', b'{"usage": {"input_tokens": "many"}}'):
        assert tokens_of(request, Response(200, body=body)) == ModelUse()
