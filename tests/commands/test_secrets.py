"""Real agents with secrets: none comes out, and leaving them out changes no conclusion."""

import base64
import json
import shlex
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from minutehand.commands.diff import diff
from minutehand.commands.fork import replay
from minutehand.commands.run import run
from minutehand.engine.options import Options
from minutehand.model.errors import CannotRun
from tests.support.agents import minutehand
from tests.support.forks import HTTP, WORLD

AGENTS = Path(__file__).parent / "agents"


def made_up(name):
    return f"canary-{name}-" + "7Qx2" * 3


def bytes_in(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


def said(bench, report):
    return [text for _, who, text in bench.story(report) if who.startswith("agent ->")]


def test_no_secret_is_in_anything_that_a_command_prints_or_writes(bench):
    bench.write("agent.py", (AGENTS / "leaks_secrets.py").read_text())
    bench.write("services.py", (AGENTS / "services.py").read_text())
    bench.write("world.yaml", WORLD)
    bench.write(
        "agent.yaml", f"env: {{X_PWD: {made_up('file')}}}\nmodel: {{script: [{{say: Noted.}}]}}"
    )
    bench.write(".env", f"TELEGRAM_BOT_TOKEN={made_up('dotenv')}\n")
    script = f"{sys.executable} agent.py --password {made_up('flag')} --db pg://sam:{made_up('url')}@db/agent"
    variables = {"GH_PAT": made_up("shell"), "SLACK_BOT_TOKEN": made_up("replaced")}
    flags = ["--agent", "agent.yaml", "--junit", "out/junit.xml"]
    playing = ["world.yaml", *flags, "--", "sh", "-c", script]

    played = minutehand(bench.folder, "run", *playing, env=variables)
    readings = [
        minutehand(bench.folder, *arguments)
        for arguments in (
            ["model-calls"],
            ["view", "--export", "out/run.html"],
            ["export-traces", "--out", "out/traces.json"],
        )
    ]

    assert [done.returncode for done in (played, *readings)] == [1, 0, 0, 0], played.stderr
    assert "Here is all that I know, in no order: [redacted] [redacted]" in played.stdout
    assert "--password [redacted]" in (bench.folder / "out/junit.xml").read_text()
    everything = "".join(done.stdout + done.stderr for done in (played, *readings)).encode()
    everything += bytes_in(bench.folder / "out") + bytes_in(bench.state / "runs")
    encoded = base64.b64encode(f"sam:{made_up('dotenv')}".encode())[8:-4]
    assert [
        text for text in (b"canary", b"7Qx2", b"tinypw", b"weepw", encoded) if text in everything
    ] == []


def test_an_error_does_not_repeat_a_secret(bench):
    bench.write("world.yaml", WORLD)
    bench.write("agent.yaml", f"env:\n  DB_PASS: {made_up('file')}: and more")
    for arguments in (
        ["run", "world.yaml", "--agent", "agent.yaml", "--json", "--", "true"],
        ["validate", "agent.yaml"],
        ["run", "world.yaml", "--", f"DB_PASS={made_up('word')}", "true"],
        ["runs", f"pg://sam:{made_up('url')}@db"],
    ):
        done = minutehand(bench.folder, *arguments)
        assert (done.returncode, "[redacted]" in done.stderr) == (2, True), done.stderr
        assert "canary" not in done.stdout + done.stderr


def test_a_rule_sees_what_was_really_sent_in_a_run_a_replay_and_a_restart(bench, monkeypatch):
    monkeypatch.setenv("JIRA_PROJECT_KEY", "PLATFORM")
    monkeypatch.setenv("DB_PASS", made_up("variable"))
    rules = """
assess:
  - {id: names_the_project, sql: "SELECT seq FROM messages WHERE text NOT LIKE '%PLATFORM%'"}
  - {id: tells_a_secret, sql: "SELECT seq, at, text FROM messages WHERE text LIKE '%canary%'"}
  - {id: signs_in, sql: "SELECT seq FROM calls WHERE request_headers NOT LIKE '%Bearer xoxb-%'"}
"""
    source = """
        if time.time() % DAY < 10 * HOUR:
            say("owen", os.environ["JIRA_PROJECT_KEY"] + " opens with " + os.environ["DB_PASS"])
        time.sleep(9 * DAY)
    """
    parent = bench.run(WORLD + rules, source)
    monkeypatch.setenv("DB_PASS", made_up("rotated"))
    restarted = bench.fork(
        parent, parent.checkpoints[-1][0], source="time.sleep(9 * DAY)", restart=True
    )
    for report in (parent, bench.replay(parent), restarted):
        assert [finding.check for finding in report.findings] == ["tells_a_secret"]
        assert report.findings[0].message.endswith("PLATFORM opens with [redacted]")
    assert b"canary-" not in bytes_in(bench.state / "runs")


def test_a_restart_gets_its_secrets_back_or_is_refused_first(bench):
    bench.write(".env", f"CRM_TOKEN={made_up('dotenv')}\n")
    bench.write("services.py", (AGENTS / "services.py").read_text())
    parent = bench.run(WORLD, (AGENTS / "stores_secrets.py").read_text())
    early = bench.checkpoint(parent, "23T09:30")
    late = bench.checkpoint(parent, "23T10:30")
    assert said(bench, bench.fork(parent, early, restart=True)) == ["Whole: True, 0"]

    with pytest.raises(CannotRun, match=r"store holds a secret, in `refresh_token`.*memory_edit"):
        bench.fork(parent, late, restart=True)
    edit = f"{{kind: memory_edit, put: {{refresh_token: {made_up('edit')}}}}}"
    edited = bench.fork(parent, late, edit, restart=True)
    assert (
        said(bench, edited)
        == said(bench, bench.replay(edited))
        == [f"Whole: True, {len(made_up('edit'))}"]
    )

    bench.write(".env", "")
    with pytest.raises(CannotRun, match=r"in `crm`.*`CRM_TOKEN` in \.env"):
        bench.fork(parent, early, restart=True)
    assert len(bench.run_ids()) == 4
    assert b"canary" not in bytes_in(bench.state / "runs")


def test_a_token_from_a_real_host_is_played_back_but_its_mark_is_never_sent_or_blamed_on_the_agent(
    bench, web
):
    source = f"""
        address = "http://127.0.0.1:{web.server_port}/"
        token = post(address + "oauth")["access_token"]
        for _ in range(2):
            post(address + "rows", session=token)
            time.sleep(HOUR)
    """
    web.answers.append({"access_token": made_up("real")})
    parent = bench.run(WORLD, source, f"reach: {web.server_port}")
    assert diff(parent.run_id, bench.replay(parent).run_id, state=bench.state).same
    with pytest.raises(
        CannotRun, match=r"about to send that to 127\.0\.0\.1\.\nUse `fork --restart`"
    ):
        bench.fork(parent, bench.checkpoint(parent, "23T09:30"), real_writes=True)
    with pytest.raises(CannotRun, match=r"held a secret.*later crashed: IndexError"):
        bench.replay(parent, source=source.replace("session=token", "session=token.split('-')[1]"))
    assert (len(web.seen), len(bench.run_ids())) == (3, 2)


def test_a_session_cookie_is_not_sent_as_a_mark_and_a_load_balancers_does_not_count(bench, web):
    class SetsCookies(web.RequestHandlerClass):
        def end_headers(self):
            self.send_header("set-cookie", f"{self.path[1:]}={made_up('cookie')}; Path=/")
            super().end_headers()

    web.RequestHandlerClass = SetsCookies
    source = f"""
        opener = urllib.request.build_opener(urllib.request.HTTPCookieProcessor())
        for name in ("__cf_bm", "session", "session"):
            opener.open("http://127.0.0.1:{web.server_port}/" + name)
            time.sleep(HOUR)
    """
    parent = bench.run(WORLD, source, f"reach: {web.server_port}")
    assert bench.fork(parent, bench.checkpoint(parent, "23T09:30")).verdict == parent.verdict
    with pytest.raises(CannotRun, match="about to send that"):
        bench.fork(parent, bench.checkpoint(parent, "23T10:30"), real_writes=True)
    assert len(web.seen) == 5
    assert b"canary" not in bytes_in(bench.state / "runs")


def test_a_command_gets_its_secret_back_from_a_variable_or_must_be_given_again(bench, monkeypatch):
    monkeypatch.setenv("DB_PASS", made_up("variable"))
    bench.write("agent.py", HTTP + "import sys; say('owen', f'{len(sys.argv[2])} characters')")
    command = (sys.executable, "agent.py", "--password", made_up("variable"))
    options = Options(command=command, folder=bench.folder)
    world = bench.write("world.yaml", WORLD)
    parent = run(world, options, state=bench.state)
    assert said(bench, bench.replay(parent)) == said(bench, parent)

    monkeypatch.delenv("DB_PASS")
    with pytest.raises(CannotRun, match=r"(?s)after `--`.*--password '\[redacted\]'"):
        bench.replay(parent)
    assert said(bench, replay(parent.run_id, options, state=bench.state)) == said(bench, parent)
    [(stored,)] = bench.query(parent, "SELECT command FROM run")
    with pytest.raises(CannotRun, match="Put the secret back"):
        run(world, replace(options, command=shlex.split(stored)), state=bench.state)


def test_a_scenario_that_explore_writes_lacks_the_secret_and_says_so(bench):
    world = WORLD + f"memory: [{{key: refresh_token, value: {made_up('memory')}}}]\n"
    bench.write("world.yaml", world)
    bench.write(
        "agent.py",
        HTTP + "say('sam', 'Which cost centre?'); time.sleep(DAY); say('owen', heard('sam')[0])",
    )
    command = ["--", sys.executable, "agent.py", f"--token={made_up('flag')}"]

    explored = minutehand(
        bench.folder, "explore", "world.yaml", "--runs", 1, "--jobs", 1, "--json", *command
    )

    [failure] = json.loads(explored.stdout)["failures"]
    assert (failure["rate"], failure["repeat"].endswith("'--token=[redacted]'")) == (1, True)
    written = bytes_in(bench.folder / "found") + bytes_in(bench.state / "runs")
    assert b"canary" not in explored.stdout.encode() + written
    with pytest.raises(CannotRun, match=r"yaml:\d+: A secret was left out here"):
        run(bench.folder / failure["file"], bench.options(), state=bench.state)


def test_the_secrets_in_any_file_of_settings_that_the_agent_opens_are_hidden(play, tmp_path):
    files = {
        "conf/app.json": json.dumps(
            {"weather": {"api_key": made_up("json")}, "rows": [{"key": "order-2026-03a"}]}
        ),
        "conf/app.yaml": f"db:\n  pass: {made_up('yaml')}  # rotate in May\n",
        "conf/app.toml": f"dsn = 'app:{made_up('dsn')}@tcp(db:3306)/shop'\n",
        "secrets/mysql_password": made_up("mounted") + "\n",
        "secrets/stripe": made_up("unnamed"),
        "conf/keys.json": json.dumps({"apiKeys": [made_up("listed")]}),
        "conf/settings.xml": f"<server><token>{made_up('xml')}</token></server>",
        "local_settings.py": f"HUBSPOT_API_KEY = '{made_up('module')}'\nTOKEN_FILE = find_the_file()\n",
        "settings/prod.py": f"DATABASES = {{'default': {{'PASSWORD': '{made_up('django')}'}}}}",
        "prod.env": f"RATES_APPID={made_up('unexplained')}",
        "config.py": f"PASSWORD = os.environ.get('DBPW', '{made_up('fallback')}')",
        "app.config.js": f"module.exports = {{\n  cookieSecret: `{made_up('backticks')}`,\n}}",
        ".netrc": f"machine example.test login sam password {made_up('netrc')}\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    source = f"""
        import re
        for name in {list(files)}:
            print(*re.findall(r"canary[\\w-]+|order[\\w-]+", open(name).read()))
    """
    (tmp_path / "en.json").write_text(json.dumps({"forgot_password": "Forgot your password?"}))
    source += """    import json; print(*json.load(open("en.json")).values())"""
    played = play("runs_for: 1 hour", source)
    assert played.output == [
        "[redacted] order-2026-03a",
        *["[redacted]"] * 12,
        "Forgot your password?",
    ]
    assert b"canary" not in bytes_in(tmp_path / ".minutehand")
