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
