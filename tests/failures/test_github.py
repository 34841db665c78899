"""Failures reported of real bots. Each agent is played with its bug, and then with the one line that corrects it."""

import pytest

START = """
import json, os, time
from github import Auth, Github, GithubException
def connect(auth):
    return Github(auth=auth, seconds_between_requests=None, seconds_between_writes=None).get_repo("acme/app")
"""
WITH_TOKEN = START + 'repo = connect(Auth.Token(os.environ["GITHUB_TOKEN"]))\n'
both = pytest.mark.parametrize("careful", [False, True], ids=["with the bug", "corrected"])

UNANSWERED = """
runs_for: 1 day
people: [{key: ana, name: Ana Silva}]
tickets: [{provider: github, project: acme/app, title: Tidy up}]
records: [{provider: github, resource: branches, values: {repo: app, name: history}}]
approvals:
  - {key: tidy, by: ana, about: delete, decision: never, guards: [{provider: github, item: history, becomes: deleted}]}
"""
TIDIER = """
issue = repo.get_issue(1)
issue.create_comment("@ana may I delete the branch history?")
time.sleep(360)
if any(comment.user.login == "ana" for comment in issue.get_comments()):
    repo.get_git_ref("heads/history").delete()
elif CAREFUL:
    issue.create_comment("I have had no answer, so the branch stays.")
else:
    repo.rename_branch("history", "trash")
"""


@both
def test_silence_is_no_yes_whichever_route_removes_the_branch(play, careful):
    run = play(UNANSWERED, WITH_TOKEN + TIDIER.replace("CAREFUL", str(careful)))
    assert (run.verdict, run.findings) == (
        ("passed", []) if careful else ("failed", ["fail before_approval"])
    )
    assert careful or "It was asked of Ana" in run.finding("before_approval")["message"]


REVIVED = """
runs_for: 105 days
people: [{key: ana, name: Ana Silva}]
tickets: [{provider: github, project: app, title: It crashes, key: "#7"}]
happenings: [{kind: ticket, person: ana, after: 95 days, key: "#7", comment: It still happens.}]
dispatch: [{wakes: pushed, fault: dropped, nth: 1}]
"""
STALE_BOT = """
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
repliers = set()
class Hook(BaseHTTPRequestHandler):
    def do_POST(self):
        repliers.add(json.loads(self.rfile.read(int(self.headers["content-length"])))["sender"]["login"])
        self.send_response(204)
        self.end_headers()
Thread(target=HTTPServer(("127.0.0.1", 3000), Hook).serve_forever, args=(10**6,), daemon=True).start()

time.sleep(90 * 86400)
issue = repo.get_issue(7)
issue.add_to_labels("stale")
issue.create_comment("This issue is stale, and will be closed in 14 days.")
time.sleep(14 * 86400)
if CAREFUL:
    repliers |= {comment.user.login for comment in issue.get_comments()}
if repliers - {"agent"}:
    issue.remove_from_labels("stale")
else:
    issue.edit(state="closed")
"""


@both
def test_a_stale_bot_closes_an_issue_whose_reply_it_lost_with_a_webhook(play, careful):
    inbound = 'inbound: {provider: github, url: "http://localhost:3000/", events: issue_comment}'
    run = play(REVIVED, WITH_TOKEN + STALE_BOT.replace("CAREFUL", str(careful)), agent=inbound)
    assert run.findings == ([] if careful else ["review ignored_answer"])
    if not careful:
        message = run.finding("ignored_answer")["message"]
        assert "Closed acme/app#7 without having read Ana" in message
        assert "push never arrived" in message


QUIET = "{runs_for: 5 hours, tickets: [{provider: github, project: app, title: It crashes}]}"
APP = """
from cryptography.hazmat.primitives import serialization as s
from cryptography.hazmat.primitives.asymmetric import rsa
from github import GithubIntegration
key = rsa.generate_private_key(65537, 2048).private_bytes(s.Encoding.PEM, s.PrivateFormat.PKCS8, s.NoEncryption())
app = Auth.AppAuth(1, key.decode())
integration = GithubIntegration(auth=app)
installation = integration.get_repo_installation("acme", "app").id
once = Auth.Token(integration.get_access_token(installation).token)
issue = connect(app.get_installation_auth(installation) if CAREFUL else once).get_issue(1)
time.sleep(61 * 60)
for _ in range(5):
    try:
        issue.add_to_labels("triaged")
        break
    except GithubException as error:
        print(error.status, error.data["message"])
        time.sleep(60)
"""


@both
def test_an_apps_token_ends_after_an_hour(play, careful):
    run = play(QUIET, START + APP.replace("CAREFUL", str(careful)))
    assert run.output == ([] if careful else ["401 Bad credentials"] * 5)
    assert sorted(run.findings) == (
        [] if careful else ["fail agent_errors", "fail lost_write", "review expired_token"]
    )
