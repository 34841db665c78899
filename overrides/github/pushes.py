"""The events that are sent to a repository's webhooks and to the App's.

The App's webhook is the agent file's `inbound`. GitHub never retries by itself.
"""

import json
from collections.abc import Callable
from dataclasses import replace
from urllib.parse import urlencode
from uuid import UUID

from minutehand.fake import Attempt, Call, Doc, Push, Result, Rows, on_attempt, on_result
from minutehand.overrides.github import diffs, views
from minutehand.overrides.github.git import Git
from minutehand.overrides.github.store import INSTALLATION, Repo, StoredIssue, hook_settings

_NO_COMMIT = "0" * 40
_DELIVERY_STATUSES = {
    "delivered": "OK",
    "timeout": "timed out",
    "unreachable": "failed to connect to host",
}


def announce(repo: Repo, event: str, payload: Callable[[], Doc], *items: str) -> None:
    """Send an event, which shows these items, to the hooks that want it.

    The payload is a function so that it costs nothing when nobody listens.
    """
    for hook in _hooks(repo):
        if hook["active"] and (event in hook["events"] or "*" in hook["events"]):
            send(repo, hook, event, payload(), items)


def announce_change(repo: Repo, issue: StoredIssue, action: str, **details: object) -> None:
    """Send an `issues` event or, for a pull request, a `pull_request` event."""
    item = repo.issues.item(issue)
    if "pull_request" in issue:
        announce(repo, "pull_request", lambda: pull_event(repo, issue, action, **details), item)
    else:
        announce(repo, "issues", lambda: issue_event(repo, issue, action, **details), item)


def send(repo: Repo, hook: Doc, event: str, payload: Doc, items: tuple[str, ...] = ()) -> None:
    """Send an event to one hook, whether or not it asked for it."""
    call = repo.call
    url = hook["config"].get("url")
    body = {**payload, "repository": repo.show(), "sender": views.show_user(repo, call.actor)}
    if not url:
        body["installation"] = {"id": INSTALLATION}
    data = {"hook": hook["id"], "repo": repo.full_name}
    guid = UUID(call.new_id("", 32, "0123456789abcdef"), version=1)
    call.push(Push(name=event, id=str(guid), body=body, items=items, url=url, data=data))


def issue_event(repo: Repo, issue: StoredIssue, action: str, **details: object) -> Doc:
    return {"action": action, "issue": repo.issues.show(issue), **details}


def pull_event(repo: Repo, issue: StoredIssue, action: str, **details: object) -> Doc:
    pull = views.show_pull(repo, issue)
    return {"action": action, "number": issue["number"], "pull_request": pull, **details}


def push_event(git: Git, ref: str, before: str | None, after: str | None) -> Doc:
    """The payload for a ref that has moved. A new one has no `before`, and a deleted one no `after`."""
    known = before or git.tip(git.repo.row["default_branch"])
    commits = []
    head_commit = None
    if after:
        oldest_first = reversed(git.history(after, without=known))
        commits = [_pushed_commit(git, sha) for sha in oldest_first]
        head_commit = _pushed_commit(git, after)
    forced = False
    if before and after:
        forced = bool(git.history(before, without=after))
    return {
        "ref": f"refs/{ref}",
        "before": before or _NO_COMMIT,
        "after": after or _NO_COMMIT,
        "created": not before,
        "deleted": not after,
        "forced": forced,
        "commits": commits,
        "head_commit": head_commit,
        "pusher": {"name": git.repo.call.actor},
    }


@on_attempt
def sign(call: Call, attempt: Attempt) -> Attempt | None:
    """Put an attempt into its hook's form, and add GitHub's headers and signatures."""
    push = attempt.push
    secret = attempt.secret
    headers = {
        "X-GitHub-Event": push.name,
        "X-GitHub-Delivery": push.id,
        "User-Agent": "GitHub-Hookshot/1",
    }
    if push.url:
        settings = hook_settings(call).get(push.data["hook"])
        if not settings:
            return None
        secret = settings["secret"]
        headers["X-GitHub-Hook-ID"] = str(push.data["hook"])
        if settings["content_type"] != "json":
            form = urlencode({"payload": json.dumps(push.body)})
            attempt = replace(attempt, body=form.encode())
            headers["Content-Type"] = "application/x-www-form-urlencoded"
    attempt = attempt.with_headers(headers)
    if not secret:
        return attempt
    call.effects.secrets.append(secret)
    return call.sign(attempt, secret)


@on_result
def log_delivery(call: Call, result: Result) -> None:
    """Keep a delivery, so that the agent can list it and have it sent again."""
    push = result.push
    hook_id = push.data["hook"]
    delivery = {
        "guid": push.id,
        "event": push.name,
        "action": push.body.get("action"),
        "redelivery": "again" in push.data,
        "status": _DELIVERY_STATUSES.get(result.outcome, f"Invalid HTTP Response: {result.status}"),
        "status_code": result.status or 0,
        "result": "success" if result.delivered else "failure",
        "request": {"payload": push.body},
        "push": replace(push, body=None).as_data(),
        "hook_id": hook_id,
    }
    owner, _, name = push.data["repo"].partition("/")
    deliveries = Rows(call, "deliveries", {"owner": owner, "repo": name, "hook_id": hook_id})
    deliveries.add(delivery, emit=False)


def _hooks(repo: Repo) -> list[Doc]:
    """The repository's hooks, after the App's if the agent listens and has access."""
    hooks = repo.rows("hooks").all()
    if repo.row.get("hidden"):
        return hooks
    inbound = repo.call.inbound
    if not inbound:
        return hooks
    app_hook = {"id": "app", "active": True, "events": inbound["events"] or ["*"], "config": {}}
    return [app_hook, *hooks]


def _pushed_commit(git: Git, sha: str) -> Doc:
    commit = git.commits.need(sha)
    paths: dict[diffs.FileStatus, list[str]] = {"added": [], "removed": [], "modified": []}
    for change in diffs.in_commit(git, sha):
        paths[change.status].append(change.path)
    return {
        "id": sha,
        "message": commit["message"],
        "timestamp": commit["author"]["date"],
        "author": commit["author"],
        **paths,
    }
