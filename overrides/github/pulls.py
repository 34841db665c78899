"""Pull requests: opening, changing and merging them."""

from typing import Any

from minutehand.fake import Call, Doc, NotModelled, Refusal, Rows
from minutehand.generated import github as api
from minutehand.overrides.github import changes
from minutehand.overrides.github.git import Git
from minutehand.overrides.github.issues import check_reopening, values_of
from minutehand.overrides.github.repo import Repo, failed

_SORTS = {"created": "created_at", "updated": "updated_at", "popularity": "comments"}
_METHODS = {
    "merge": "allow_merge_commit",
    "squash": "allow_squash_merge",
    "rebase": "allow_rebase_merge",
}


def need_pull(call: Call) -> tuple[Repo, Doc, Doc]:
    repo = Repo(call)
    number = call.params["pull_number"]
    return repo, repo.rows("issues").need(number), repo.rows("pulls").need(number)


def _end(repo: Repo, field: str, name: str, why: str = "rule") -> Doc:
    owner, _, branch = name.rpartition(":")
    if owner.lower() not in ("", repo.owner.lower()):
        raise NotModelled("A pull request from or to another repository is not modelled.")
    sha = Git(repo).tip(branch := branch.removeprefix("refs/heads/"))
    if not sha:
        raise failed("PullRequest", field, "invalid", why=why)
    return {"ref": branch, "sha": sha}


def _ends(repo: Repo, pull: Doc) -> tuple[Git, str, str]:
    git = Git(repo)
    return (
        git,
        (not pull["merged"] and git.tip(pull["base"]["ref"])) or pull["base"]["sha"],
        pull["head"]["sha"],
    )


@api.pulls_create
def create(call: Call, req: Any) -> Doc:
    repo = Repo(call)
    base = _end(repo, "base", req["base"])
    head = _end(repo, "head", req["head"])
    if (head["ref"], base["ref"]) in (
        (one["head"]["ref"], one["base"]["ref"]) for _, one in changes.open_pulls(repo)
    ):
        message = f"A pull request already exists for {repo.owner}:{head['ref']}."
        raise failed("PullRequest", None, "custom", message, "harmless")
    if not Git(repo).history(head["sha"], base["sha"]):
        raise failed(
            "PullRequest", None, "custom", f"No commits between {base['ref']} and {head['ref']}"
        )
    pull = {"head": head, "base": base, "draft": req.get("draft", False)}
    if "issue" in req:
        issue = changes.save(
            repo, changes.make_pull(repo, repo.rows("issues").need(req["issue"]), pull), {}, pull
        )
        changes.tell(repo, issue, "opened")
    else:
        issue = changes.open_issue(repo, values_of(repo, {"title": ""} | req), pull=pull)
    return _whole(repo, issue)


@api.pulls_get
def read(call: Call, req: object) -> Doc:
    return _whole(*need_pull(call)[:2])


def _whole(repo: Repo, issue: Doc) -> Doc:
    shown = changes.show_pull(repo, issue)
    git, base, head = _ends(repo, shown)
    files = git.diff(git.fork_point(base, head), head)
    clean = git.merged(base, head) is not None
    runs = [
        one for one in repo.rows("check_runs").all() if one["head_sha"] == head and one["latest"]
    ]
    states = {
        one["context"]: one["state"] for one in repo.rows("statuses").all() if one["sha"] == head
    }
    results = {*states.values(), *(one.get("conclusion") for one in runs)}
    if not clean:
        state = "dirty"
    elif results - {"success", "neutral", "skipped"}:
        state = "unstable"
    else:
        state = "clean"
    repo.rows("issues").saw(issue)
    return shown | {
        "mergeable": None if shown["merged"] else clean,
        "mergeable_state": "unknown" if shown["merged"] else state,
        "commits": len(git.history(head, base)),
        "changed_files": len(files),
        "review_comments": len(repo.rows("review_comments", pull_number=issue["number"]).all()),
        **{part: sum(one[part] for one in files) for part in ("additions", "deletions")},
    }


@api.pulls_list
def every(call: Call, req: Any) -> list[Doc]:
    repo = Repo(call)
    issues = repo.rows("issues")
    sort = req.get("sort", "created")
    if sort not in _SORTS:
        call.gap(f"pulls/list ignores `sort={sort}`.")
    # GitHub passes over a `head` that names no owner.
    head = req.get("head", "").partition(":")[2]
    base = req.get("base")
    state = req.get("state", "open")
    found = [
        issue
        for pull in repo.rows("pulls").all()
        if head in ("", pull["head"]["ref"]) and base in (None, "", pull["base"]["ref"])
        if state in ("all", (issue := issues.need(pull["number"]))["state"])
    ]
    direction = req.get("direction", "desc" if sort == "created" else "asc")
    order = ("-" if direction == "desc" else "") + _SORTS.get(sort, "created_at")
    page = call.page(Rows.sort(found, order)).items
    issues.saw(*page)
    return [changes.show_pull(repo, issue) for issue in page]


@api.pulls_update
def update(call: Call, req: Any) -> Doc:
    repo, issue, pull = need_pull(call)
    check_reopening(issue, req)
    if req.get("base"):
        moved = {"base": _end(repo, "base", req["base"])}
    else:
        moved = {}
    if req.get("state") == "open" != issue["state"]:
        moved["head"] = _end(repo, "head", pull["head"]["ref"], "schema")
    return _whole(repo, changes.save(repo, issue, values_of(repo, req, "state"), moved))


@api.pulls_list_commits
def commits(call: Call, req: object) -> list[Doc]:
    repo, _, pull = need_pull(call)
    git, base, head = _ends(repo, pull)
    return [git.show(sha) for sha in call.page(git.history(head, base)[::-1]).items]


@api.pulls_list_files
def files(call: Call, req: object) -> list[Doc]:
    repo, _, pull = need_pull(call)
    git, base, head = _ends(repo, pull)
    return call.page(git.diff(git.fork_point(base, head), head)).items


@api.pulls_check_if_merged
def is_merged(call: Call, req: object) -> None:
    if not need_pull(call)[2]["merged"]:
        raise Refusal("not_found")


@api.pulls_merge
def merge(call: Call, req: Any) -> Doc:
    repo, issue, pull = need_pull(call)
    git, base, head = _ends(repo, pull)
    method = req.get("merge_method") or "merge"
    branch = pull["head"]["ref"]
    if pull["draft"]:
        raise Refusal("unmergeable", "Pull Request is still a draft")
    if req.get("sha") not in (None, head):
        raise Refusal("moved_on", "Head branch was modified. Review and try the merge again.")
    if issue["state"] == "closed" or (merged := git.merged(base, head)) is None:
        raise Refusal(
            "unmergeable",
            "Pull Request is not mergeable",
            why="harmless" if pull["merged"] else "rule",
        )
    if repo.row.get(_METHODS[method]) is False:
        raise Refusal(
            "unmergeable",
            f"{method.title()} merges are not allowed on this repository.",
            why="schema",
        )
    if method == "rebase" and len(git.history(head, base)) > 1:
        call.gap("pulls/merge makes one commit of a rebase, and not one for each.")
    usual = f"Merge pull request #{issue['number']} from {repo.owner}/{branch}"
    title = req.get("commit_title") or (
        usual if method == "merge" else f"{issue['title']} (#{issue['number']})"
    )
    message = "\n\n".join(filter(None, (title, req.get("commit_message"))))
    sha = git.commit(message, merged, [base, head] if method == "merge" else [base])
    changes.mark_merged(repo, issue, sha, base)
    changes.move_ref(repo, f"heads/{pull['base']['ref']}", sha)
    if repo.row.get("delete_branch_on_merge") and branch != repo.row["default_branch"]:
        changes.retarget(repo, branch, pull["base"]["ref"])
        changes.move_ref(repo, f"heads/{branch}", None)
    return {"sha": sha, "merged": True, "message": "Pull Request successfully merged"}


@api.pulls_update_branch
def catch_up(call: Call, req: Any) -> Doc:
    repo, issue, pull = need_pull(call)
    git, base, head = _ends(repo, pull)
    if req.get("expected_head_sha") not in (None, head):
        raise Refusal(
            "unprocessable", "expected head sha didn't match current head ref.", why="harmless"
        )
    if issue["state"] == "closed" or not git.history(base, head):
        raise Refusal(
            "unprocessable", "There are no new commits on the base branch.", why="harmless"
        )
    merged = git.merged(head, base)
    if merged is None:
        raise Refusal("unprocessable", "merge conflict between base and head", why="schema")
    message = f"Merge branch '{pull['base']['ref']}' into {pull['head']['ref']}"
    changes.move_ref(
        repo, f"heads/{pull['head']['ref']}", git.commit(message, merged, [head, base])
    )
    return {"message": "Updating pull request branch.", "url": issue["html_url"]}
