"""Every change to an issue, a pull request or a ref goes through here, and becomes acts, events and webhooks."""

import re
from typing import Any

from minutehand.fake import Doc, How, Rows, tickets
from minutehand.fake.documents import without
from minutehand.fake.query import index
from minutehand.overrides.github.git import Git
from minutehand.overrides.github.repo import Repo
from minutehand.overrides.github.webhooks import announce

_NO_COMMIT = "0" * 40
_CLOSES = re.compile(r"\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? #(\d+)", re.I)
_CODE = re.compile(r"```.*?```|`[^`\n]*`", re.S)


def item_of(repo: Repo, issue: Doc) -> str:
    return repo.rows("issues").item(issue)


def show_pull(repo: Repo, issue: Doc) -> Doc:
    issues = repo.rows("issues")
    pulls = repo.rows("pulls")
    home = repo.show()
    shown = issues.show(issue) | pulls.show(pulls.need(issue["number"]))
    for end in ("head", "base"):
        shown[end] = shown[end] | {
            "label": f"{repo.owner}:{shown[end]['ref']}",
            "repo": home,
            "user": home["owner"],
        }
    return without(shown, "pull_request")


def tell(repo: Repo, issue: Doc, action: str, **more: Any) -> None:
    if "pull_request" in issue:
        announce(
            repo,
            "pull_request",
            lambda: pull_event(repo, issue, action) | more,
            item_of(repo, issue),
        )
    else:
        announce(
            repo, "issues", lambda: issue_event(repo, issue, action) | more, item_of(repo, issue)
        )


def issue_event(repo: Repo, issue: Doc, action: str) -> Doc:
    return {"action": action, "issue": repo.rows("issues").show(issue)}


def pull_event(repo: Repo, issue: Doc, action: str) -> Doc:
    return {"action": action, "number": issue["number"], "pull_request": show_pull(repo, issue)}


def emit(repo: Repo, issue: Doc, how: How, fields: Doc) -> None:
    pull = repo.rows("pulls").get(issue["number"]) or {}
    index.learn(repo.call, Rows.storage_key(issue), issue["title"], issue["body"])
    about = {
        "title": issue["title"],
        "text": issue["body"] or "",
        "owners": tuple(issue["assignees"]),
    }
    about |= {
        "state": "merged" if pull.get("merged") else issue["state"],
        "done": issue["state"] == "closed",
    }
    if pull:
        about |= {
            "revision": pull["head"]["sha"],
            "amounts_to": "pulls/merge" if "merged_by" in fields else None,
        }
    repo.call.changed(item_of(repo, issue), "ticket", how, **about, place=repo.name, fields=fields)


def open_issue(repo: Repo, values: Doc, number: int | None = None, pull: Doc | None = None) -> Doc:
    first = {
        "assignee": next(iter(values.get("assignees", ())), None),
        "milestone": None,
        "closed_at": None,
    }
    issue = repo.rows("issues").add(first | values, number, emit=False)
    if pull:
        issue = make_pull(repo, issue, pull)
    emit(repo, issue, "created", values)
    tell(repo, issue, "opened")
    _follow(repo, issue | {"labels": [], "assignees": [], "milestone": None}, issue)
    count(repo, issue, 1)
    return issue


def make_pull(repo: Repo, issue: Doc, pull: Doc) -> Doc:
    repo.rows("pulls").add(pull | {"number": issue["number"]}, emit=False)
    page = f"https://github.com/{repo.name}/pull/{issue['number']}"
    links = {
        "number": issue["number"],
        "html_url": page,
        "diff_url": f"{page}.diff",
        "patch_url": f"{page}.patch",
    }
    return repo.rows("issues").update(issue, {"html_url": page, "pull_request": links}, emit=False)


def save(repo: Repo, issue: Doc, given: Doc, pull: Doc | None = None) -> Doc:
    """`pull` holds changes to what only a pull request has."""
    changes = {name: value for name, value in given.items() if issue.get(name) != value}
    if not changes and not pull:
        return issue
    follows: Doc = {}
    if "assignees" in changes:
        follows["assignee"] = next(iter(changes["assignees"]), None)
    if changes.get("state") == "closed":
        follows |= {
            "closed_at": repo.now,
            "closed_by": repo.call.actor,
            "state_reason": "completed",
        }
    elif "state" in changes:
        follows |= {"closed_at": None, "closed_by": None, "state_reason": "reopened"}
    if pull:
        repo.rows("pulls").update(repo.rows("pulls").need(issue["number"]), pull, emit=False)
        follows["pull_request"] = {"merged_at": pull.get("merged_at")}
    saved = repo.rows("issues").update(issue, follows | changes, emit=False)
    emit(repo, saved, "updated", changes | (pull or {}))
    _follow(repo, issue, saved)
    if changes.keys() & {"state", "milestone"}:
        count(repo, issue, -1)
        count(repo, saved, 1)
    return saved


def count(repo: Repo, issue: Doc, step: int) -> None:
    if issue["state"] == "open":
        repo.update(open_issues_count=repo.row["open_issues_count"] + step)
    milestone = issue["milestone"] and repo.rows("milestones").get(issue["milestone"])
    if milestone:
        field = f"{issue['state']}_issues"
        repo.rows("milestones").update(milestone, {field: milestone[field] + step}, emit=False)


def _follow(repo: Repo, old: Doc, new: Doc) -> None:
    def happened(action: str, **more: Any) -> None:
        repo.rows("events", issue_number=new["number"]).add({"event": action, **more}, emit=False)
        tell(repo, new, action, **more)

    edits = {name: {"from": old[name]} for name in ("title", "body") if old[name] != new[name]}
    if edits:
        tell(repo, new, "edited", changes=edits)
    labels = repo.rows("labels")
    milestones = repo.rows("milestones")
    for before, after, un in ((new, old, "un"), (old, new, "")):
        for name in after["labels"]:
            if name not in before["labels"]:
                happened(f"{un}labeled", label=labels.show(labels.need(name)))
        for login in after["assignees"]:
            if login not in before["assignees"]:
                happened(
                    f"{un}assigned", assignee=repo.user(login), assigner=repo.user(repo.call.actor)
                )
        if after["milestone"] != before["milestone"] and (
            milestone := milestones.get(after["milestone"])
        ):
            happened("demilestoned" if un else "milestoned", milestone=milestones.show(milestone))
    if old["state"] != new["state"]:
        happened("closed" if new["state"] == "closed" else "reopened")


def say(
    repo: Repo, issue: Doc, item: str, text: str, *to: str, buttons: tuple[str, ...] = ()
) -> None:
    """To those mentioned, or else the assignees, or else the author."""
    prose = re.sub(r"<!--.*?-->", "", text, flags=re.S).strip()
    mentioned = repo.among_members(tickets.MENTION.findall(_CODE.sub("", prose)))
    groups = (to, mentioned, issue["assignees"], [issue["user"]])
    tickets.commented(
        repo.call, item, item_of(repo, issue), prose, groups, repo.members(), buttons=buttons
    )


def move_ref(repo: Repo, ref: str, sha: str | None) -> None:
    """Make, move or delete `heads/NAME` or `tags/NAME`. Open pull requests follow."""
    git, (kind, name) = Git(repo), ref.partition("/")[::2]
    kind = "branch" if kind == "heads" else "tag"
    before = (git.refs.get(ref) or {}).get("sha")
    if sha == before:
        return
    git.refs.put(ref, {"ref": ref, "sha": sha}) if sha else git.refs.delete(ref)
    if not sha:
        how = "deleted"
    elif before:
        how = "updated"
    else:
        how = "created"
    repo.call.changed(f"{repo.name}:{name}", kind, how, title=name, place=repo.name)
    repo.update(pushed_at=repo.now)
    if how != "updated":
        announce(repo, how.removesuffix("d"), lambda: {"ref": name, "ref_type": kind})
    announce(repo, "push", lambda: _push_event(git, ref, before, sha))
    if kind == "branch":
        for issue, pull in open_pulls(repo):
            if name not in (pull["head"]["ref"], pull["base"]["ref"]):
                continue
            if not sha:
                save(repo, issue, {"state": "closed"})
            elif name == pull["head"]["ref"]:
                tell(
                    repo,
                    save(repo, issue, {}, {"head": {"sha": sha}}),
                    "synchronize",
                    before=before,
                    after=sha,
                )
            elif pull["head"]["sha"] in git.history(sha, before):
                mark_merged(repo, issue, sha, before)


def open_pulls(repo: Repo) -> list[tuple[Doc, Doc]]:
    issues = repo.rows("issues")
    pairs = ((issues.need(pull["number"]), pull) for pull in repo.rows("pulls").all())
    return [(issue, pull) for issue, pull in pairs if issue["state"] == "open"]


def retarget(repo: Repo, old: str, new: str) -> None:
    """The open pull requests into one branch go into another."""
    for issue, pull in open_pulls(repo):
        if pull["base"]["ref"] == old:
            save(repo, issue, {}, {"base": {"ref": new}})


def mark_merged(repo: Repo, issue: Doc, sha: str, onto: str | None) -> None:
    merged = {
        "merged": True,
        "merged_at": repo.now,
        "merged_by": repo.call.actor,
        "merge_commit_sha": sha,
    }
    save(repo, issue, {"state": "closed"}, merged | {"base": {"sha": onto}})
    if repo.rows("pulls").need(issue["number"])["base"]["ref"] == repo.row["default_branch"]:
        for number in _CLOSES.findall(issue["body"] or ""):
            fixed = repo.rows("issues").get(number)
            if fixed and "pull_request" not in fixed:
                save(repo, fixed, {"state": "closed"})


def _push_event(git: Git, ref: str, before: str | None, sha: str | None) -> Doc:
    known = before or git.tip(git.repo.row["default_branch"])
    if sha:
        commits = [_pushed(git, one) for one in reversed(git.history(sha, known))]
    else:
        commits = []
    return {
        "ref": f"refs/{ref}",
        "before": before or _NO_COMMIT,
        "after": sha or _NO_COMMIT,
        "created": not before,
        "deleted": not sha,
        "forced": bool(before and sha and git.history(before, sha)),
        "commits": commits,
        "head_commit": sha and _pushed(git, sha),
        "pusher": {"name": git.repo.call.actor},
    }


def _pushed(git: Git, sha: str) -> Doc:
    commit = git.commits.need(sha)
    files = git.changed_in(sha)
    shown = {
        "id": sha,
        "message": commit["message"],
        "timestamp": commit["author"]["date"],
        "author": commit["author"],
    }
    hows = ("added", "removed", "modified")
    return shown | {how: [one["filename"] for one in files if one["status"] == how] for how in hows}
