"""Files, by their paths and as Git's own objects."""

import json
from base64 import b64decode
from typing import Any
from urllib.parse import quote

from minutehand.fake import Call, Doc, Refusal, Response
from minutehand.generated import github as api
from minutehand.overrides.github.changes import move_ref
from minutehand.overrides.github.git import Files, Git
from minutehand.overrides.github.repo import Repo


def _decoded(content: str) -> bytes:
    try:
        return b64decode("".join(content.split()), validate=True)
    except ValueError:
        raise Refusal("unusable", "content is not valid Base64") from None


def _under(files: Files, folder: str) -> Files:
    start = f"{folder}/".lstrip("/")
    return {path.removeprefix(start): sha for path, sha in files.items() if path.startswith(start)}


def _entry(git: Git, files: Files, path: str, ref: str | None = None) -> Doc:
    url = git.repo.url(f"contents/{quote(path)}" + (f"?ref={quote(ref)}" if ref else ""))
    entry = {"name": path.rpartition("/")[2], "path": path, "url": url}
    if path in files:
        return entry | {
            "type": "file",
            "sha": files[path],
            "size": git.blobs.need(files[path])["size"],
        }
    return entry | {"type": "dir", "sha": git.tree(_under(files, path)), "size": 0}


@api.repos_get_content
@api.repos_get_root_content
@api.repos_get_readme
def read(call: Call, req: Any) -> Doc | list[Doc] | Response:
    git = Git(Repo(call))
    path = req.get("path", "").strip("/")
    ref = req.get("ref")
    files = git.files(git.resolve(ref))
    if call.operation.id == api.repos_get_readme.id:
        path = next((name for name in files if name.lower().partition(".")[0] == "readme"), "/")
    if path in files:
        blob = git.blobs.need(files[path])
        if "raw" in call.request.headers.get("accept", ""):
            return Response(
                200, {"content-type": "text/plain; charset=utf-8"}, b64decode(blob["content"])
            )
        return _entry(git, files, path, ref) | blob
    if path == "/" or not (
        names := sorted({name.partition("/")[0] for name in _under(files, path)})
    ):
        raise Refusal("not_found")
    return [_entry(git, files, f"{path}/{name}".lstrip("/"), ref) for name in names]


@api.repos_create_or_update_file_contents
@api.repos_delete_file
def write(call: Call, req: Any) -> Doc:
    git = Git(Repo(call))
    path = req["path"].strip("/")
    branch = (req.get("branch") or git.repo.row["default_branch"]).removeprefix("refs/heads/")
    tip = git.tip(branch)
    if not tip and len(git.refs):
        raise Refusal("absent", f"Branch {branch} not found", why="schema")
    files = dict(git.files(tip))
    old = files.pop(path, None)
    if old and not req.get("sha"):
        raise Refusal("invalid", '"sha" wasn\'t supplied.', why="rule")
    if old and old != req["sha"]:
        raise Refusal("moved_on", f"{path} does not match {req['sha']}")
    if call.operation.method == "PUT":
        files[path], call.status = git.blob(_decoded(req["content"])), 200 if old else 201
    elif not old:
        raise Refusal("not_found", why="harmless")
    sha = git.commit(
        req["message"], files, [tip] if tip else [], req.get("author") or req.get("committer")
    )
    move_ref(git.repo, f"heads/{branch}", sha)
    return {
        "content": _entry(git, files, path, branch) if path in files else None,
        "commit": git.show_data(sha),
    }


@api.git_create_blob
def create_blob(call: Call, req: api.GitCreateBlobRequest) -> Doc:
    git = Git(Repo(call))
    text = req["content"]
    sha = git.blob(
        _decoded(text) if req.get("encoding") == "base64" else text.encode(errors="replace")
    )
    return {"sha": sha, "url": git.repo.url(f"git/blobs/{sha}")}


@api.git_get_blob
def blob(call: Call, req: api.GitGetBlobRequest) -> Doc:
    git = Git(Repo(call))
    return git.blobs.need(req["file_sha"]) | {"url": git.repo.url(f"git/blobs/{req['file_sha']}")}


def _tree(git: Git, name: str, refuse: str) -> Files:
    """A commit stands for its tree."""
    if name in git.trees:
        return git.trees.need(name)
    return git.files(git.resolve(name, refuse))


@api.git_create_tree
def create_tree(call: Call, req: Any) -> Doc:
    git = Git(Repo(call))
    if req.get("base_tree"):
        files = _tree(git, req["base_tree"], "unusable")
    else:
        files = {}
    for entry in req["tree"]:
        path = entry.get("path", "")
        if "content" in entry:
            sha = git.blob(entry["content"].encode(errors="replace"))
        else:
            sha = entry.get("sha")
        if not path or (sha and sha not in git.blobs and sha not in git.trees):
            raise Refusal("unusable", f"The entry is not valid: {json.dumps(entry)[:200]}")
        files = {
            name: blob for name, blob in files.items() if not f"{name}/".startswith(f"{path}/")
        }
        if sha and sha in git.blobs:
            files[path] = sha
        elif sha:
            files |= {f"{path}/{name}": blob for name, blob in git.trees.need(sha).items()}
    return tree(call, {"tree_sha": git.tree(files)})


@api.git_get_tree
def tree(call: Call, req: Any) -> Doc:
    git = Git(Repo(call))
    files = _tree(git, req["tree_sha"], "not_found")
    parts = [path.split("/") for path in files]
    paths = {
        "/".join(one[: n + 1])
        for one in parts
        for n in range(len(one) if "recursive" in req else 1)
    }
    entries = [
        {"path": path, "sha": _entry(git, files, path)["sha"]}
        | (
            {"type": "blob", "mode": "100644"}
            if path in files
            else {"type": "tree", "mode": "040000"}
        )
        for path in sorted(paths)
    ]
    sha = git.tree(files)
    return {
        "sha": sha,
        "url": git.repo.url(f"git/trees/{sha}"),
        "tree": entries,
        "truncated": False,
    }


@api.git_create_commit
def create_commit(call: Call, req: Any) -> Doc:
    git = Git(Repo(call))
    parents = req.get("parents", [])
    if req["tree"] not in git.trees:
        raise Refusal("unprocessable", "Tree SHA does not exist")
    if not all(parent in git.commits for parent in parents):
        raise Refusal("unprocessable", "Parent SHA does not exist or is not a commit object")
    return git.show_data(
        git.commit(req["message"], git.trees.need(req["tree"]), parents, req.get("author"))
    )


@api.git_get_commit
def commit(call: Call, req: api.GitGetCommitRequest) -> Doc:
    return Git(Repo(call)).show_data(req["commit_sha"])
