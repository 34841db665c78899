"""Branches, refs and commits."""

import re
from typing import Any
from urllib.parse import quote

from minutehand.fake import Call, Doc, Refusal
from minutehand.fake.query import moment
from minutehand.generated import github as api
from minutehand.overrides.github import changes
from minutehand.overrides.github.git import Git
from minutehand.overrides.github.repo import Repo

_BAD_NAME = re.compile(r"[\s~^:?*\[\\]|\.\.|//|@\{|/\.|[/.]$|\.lock$", re.ASCII)


def _show(git: Git, ref: Doc) -> Doc:
    target = {"type": "commit", "sha": ref["sha"], "url": git.repo.url(f"git/commits/{ref['sha']}")}
    return {
        "ref": f"refs/{ref['ref']}",
        "url": git.repo.url(f"git/refs/{quote(ref['ref'])}"),
        "object": target,
    }


@api.git_get_ref
def ref(call: Call, req: Any) -> Doc:
    git = Git(Repo(call))
    return _show(git, git.refs.need(req["ref"]))


@api.git_list_matching_refs
@api.git_list_all_refs
def refs(call: Call, req: Any) -> list[Doc]:
    git = Git(Repo(call))
    return [
        _show(git, git.refs.need(name))
        for name in sorted(git.refs.keys())
        if name.startswith(req.get("ref", ""))
    ]


@api.git_get_older_ref
def ref_or_refs(call: Call, req: Any) -> Doc | list[Doc]:
    return (req["ref"] not in Git(Repo(call)).refs and refs(call, req)) or ref(call, req)


@api.git_create_ref
def create(call: Call, req: Any) -> Doc:
    git = Git(Repo(call))
    name = req["ref"].removeprefix("refs/")
    if name == req["ref"] or "/" not in name or _BAD_NAME.search(req["ref"]):
        raise Refusal("unprocessable", f"{req['ref']} is not a valid ref name.")
    if name in git.refs:
        raise Refusal("unprocessable", "Reference already exists", why="harmless")
    return _point(git, name, req["sha"], force=True)


@api.git_update_ref
def update(call: Call, req: Any) -> Doc:
    git = Git(Repo(call))
    if req["ref"] not in git.refs:
        raise Refusal("unprocessable", "Reference does not exist")
    return _point(git, req["ref"], req["sha"], req.get("force", False))


def _point(git: Git, name: str, sha: str, force: bool) -> Doc:
    if sha not in git.commits:
        is_unknown = len(sha) == 40 and sha not in git.blobs and sha not in git.trees
        raise Refusal("unprocessable" if is_unknown else "unusable", "Object does not exist")
    if not force and git.history(git.resolve(name), sha):
        raise Refusal("unprocessable", "Update is not a fast forward", why="harmless")
    changes.move_ref(git.repo, name, sha)
    return _show(git, git.refs.need(name))


@api.git_delete_ref
def delete(call: Call, req: api.GitDeleteRefRequest) -> None:
    repo = Repo(call)
    if req["ref"] not in Git(repo).refs:
        raise Refusal("unprocessable", "Reference does not exist", why="harmless")
    if req["ref"] == f"heads/{repo.row['default_branch']}":
        raise Refusal("unprocessable", "Cannot delete the default branch")
    changes.move_ref(repo, req["ref"], None)


@api.repos_list_branches
def branches(call: Call, req: Any) -> list[Doc]:
    git = Git(Repo(call))
    names = sorted(
        name.removeprefix("heads/")
        for name in git.refs.keys()  # noqa: SIM118
        if name.startswith("heads/")
    )
    return [
        branch(call, {"branch": name})
        for name in call.page([] if req.get("protected") else names).items
    ]


@api.repos_get_branch
def branch(call: Call, req: Any) -> Doc:
    git = Git(Repo(call))
    sha = git.tip(req["branch"])
    if not sha:
        raise Refusal("absent", "Branch not found")
    return {"name": req["branch"], "commit": git.show(sha), "protected": False}


@api.repos_rename_branch
def rename(call: Call, req: api.ReposRenameBranchRequest) -> Doc:
    """Pull requests into it follow it, and those from it close."""
    repo = Repo(call)
    old = req["branch"]
    new = req["new_name"]
    create(call, {"ref": f"refs/heads/{new}", "sha": branch(call, req)["commit"]["sha"]})
    if repo.row["default_branch"] == old:
        repo.update(default_branch=new)
    changes.retarget(repo, old, new)
    changes.move_ref(repo, f"heads/{old}", None)
    return branch(call, {"branch": new})


@api.repos_merge
def merge(call: Call, req: api.ReposMergeRequest) -> Doc | None:
    git = Git(Repo(call))
    base = git.tip(req["base"])
    if not base:
        raise Refusal("absent", "Base does not exist")
    if not git.history(head := git.resolve(req["head"]), base):
        call.status = 204
        return None
    files = git.merged(base, head)
    if files is None:
        raise Refusal("moved_on", "Merge conflict")
    sha = git.commit(
        req.get("commit_message") or f"Merge {req['head']} into {req['base']}", files, [base, head]
    )
    changes.move_ref(git.repo, f"heads/{req['base']}", sha)
    return git.show(sha)


@api.repos_list_commits
def commits(call: Call, req: Any) -> list[Doc]:
    git = Git(Repo(call))

    def is_wanted(commit: Doc) -> bool:
        at = moment(commit["author"]["date"])
        path = req.get("path", "").strip("/")
        names = (None, commit["login"], commit["author"]["email"])
        return (
            moment(req.get("since") or at) <= at <= moment(req.get("until") or at)
            and all(req.get(role) in names for role in ("author", "committer"))
            and (
                not path
                or any(
                    f"{one['filename']}/".startswith(f"{path}/")
                    for one in git.changed_in(commit["sha"])
                )
            )
        )

    try:
        found = [
            sha
            for sha in git.history(git.resolve(req.get("sha")))
            if is_wanted(git.commits.need(sha))
        ]
    except ValueError:
        raise Refusal("invalid", "A time is not in ISO 8601.") from None
    return [git.show(sha) for sha in call.page(found).items]


@api.repos_get_commit
def commit(call: Call, req: api.ReposGetCommitRequest) -> Doc:
    git = Git(Repo(call))
    files = git.changed_in(sha := git.resolve(req["ref"], "unprocessable"))
    stats = {part: sum(one[part] for one in files) for part in ("additions", "deletions")}
    return git.show(sha) | {"files": files, "stats": stats | {"total": sum(stats.values())}}


@api.repos_compare_commits_with_basehead
@api.repos_compare_commits
def compare(call: Call, req: Any) -> Doc:
    git = Git(Repo(call))
    if "basehead" in req:
        names = req["basehead"].partition("...")[::2]
    else:
        names = (req["base"], req["head"])
    base, head = (git.resolve(name.rpartition(":")[2]) for name in names)
    ahead = git.history(head, base)
    behind = git.history(base, head)
    fork = git.fork_point(base, head)
    return {
        "url": git.repo.url(f"compare/{quote('...'.join(names))}"),
        "status": "diverged"
        if ahead and behind
        else "ahead"
        if ahead
        else "behind"
        if behind
        else "identical",
        "ahead_by": len(ahead),
        "behind_by": len(behind),
        "total_commits": len(ahead),
        "base_commit": git.show(base),
        "merge_base_commit": git.show(fork or base),
        "commits": [git.show(sha) for sha in reversed(ahead)],
        "files": git.diff(fork, head),
    }
