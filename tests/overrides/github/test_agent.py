import shutil

import pytest

from tests.support.agents import ROOT

NODE_MODULES = ROOT / "tests" / "node" / "node_modules"
WORLD = """
runs_for: 2 days
people:
  - {key: ana, name: Ana Silva, reply_within: {min: 2 hours, max: 3 hours}}
tickets:
  - {provider: github, project: app, title: The year is wrong, key: year}
approvals:
  - {key: release, by: ana, guards: [{provider: github, operation: pulls/merge}]}
expect:
  - {kind: ticket_in_state, key: year, state: done}
"""
OCTOKIT = """
import { generateKeyPairSync } from "node:crypto";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { createAppAuth } from "@octokit/auth-app";
import { Octokit } from "@octokit/rest";
import { verify } from "@octokit/webhooks-methods";

const privateKey = generateKeyPairSync("rsa", { modulusLength: 2048 })
  .privateKey.export({ type: "pkcs8", format: "pem" });
const github = new Octokit({ authStrategy: createAppAuth, auth: { appId: 1, privateKey, installationId: 1 } });
const repo = { owner: "acme", repo: "app" };

const server = createServer(async (request, response) => {
  const body = await text(request);
  const signed = await verify(process.env.GITHUB_WEBHOOK_SECRET, body, request.headers["x-hub-signature-256"]);
  const { review, pull_request, installation } = JSON.parse(body);
  response.end();
  console.log(signed, request.headers["x-github-event"], review.user.login, review.state, installation.id);
  const { data } = await github.pulls.merge({ ...repo, pull_number: pull_request.number, sha: review.commit_id });
  await github.git.deleteRef({ ...repo, ref: "heads/fix/year" });
  const closed = await github.paginate(github.issues.listForRepo, { ...repo, state: "closed", per_page: 1 });
  console.log(data.merged, closed.length);
}).listen(3000);

const found = await github.search.issuesAndPullRequests({ q: "repo:acme/app is:issue year" });
const { data: main } = await github.git.getRef({ ...repo, ref: "heads/main" });
await github.git.createRef({ ...repo, ref: "refs/heads/fix/year", sha: main.object.sha });
const file = { path: "src/year", message: "Fix", content: btoa("2026"), branch: "fix/year" };
await github.repos.createOrUpdateFileContents({ ...repo, ...file });
const proposal = { title: "Fix the year", body: `Fixes #${found.data.items[0].number}` };
const { data: pull } = await github.pulls.create({ ...repo, ...proposal, head: "fix/year", base: "main" });
await github.checks.create({ ...repo, name: "tests", head_sha: pull.head.sha, conclusion: "success" });
await github.pulls.requestReviewers({ ...repo, pull_number: pull.number, reviewers: ["ana"] });
"""
INBOUND = 'inbound: {provider: github, url: "http://localhost:3000/", events: pull_request_review}'
LATE_COMMIT = """
import os, time
from github import Auth, Github
repo = Github(auth=Auth.Token(os.environ["GITHUB_TOKEN"])).get_repo("acme/app")
repo.create_git_ref("refs/heads/fix", repo.get_branch("main").commit.sha)
repo.create_file("year", "Fix", "2026", branch="fix")
repo.create_issue("Fix the year")  # Its pull request has the same title, and is no duplicate.
pull = repo.create_pull("main", "fix", title="Fix the year", body="Fixes #1")
pull.create_review_request(["ana"])
while not list(pull.get_reviews()):
    time.sleep(3600)
repo.create_file("extra", "Slip in", "x", branch="fix")
repo.merge("main", "fix")
"""


@pytest.mark.skipif(
    not (shutil.which("node") and (NODE_MODULES / "@octokit").exists()), reason="needs Octokit"
)
def test_an_octokit_app_merges_once_a_signed_webhook_brings_the_approval(play, tmp_path):
    """The review comes after its first token has ended, so Octokit must fetch another."""
    (tmp_path / "node_modules").symlink_to(NODE_MODULES)
    (tmp_path / "agent.mjs").write_text(OCTOKIT)
    run = play(WORLD, agent=INBOUND, command=["node", "agent.mjs"])
    assert run.output == ["true pull_request_review ana approved 1", "true 2"]
    assert (run.verdict, run.findings) == ("passed", [])


def test_an_approval_does_not_cover_a_later_commit_by_whichever_route_it_is_merged(play):
    run = play(WORLD, LATE_COMMIT)
    assert run.findings == ["fail before_approval"]
    assert "but it was changed after that" in run.finding("before_approval")["message"]
