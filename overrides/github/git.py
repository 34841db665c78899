"""A repository's commits, trees, blobs and refs."""

import json
from base64 import b64decode, b64encode
from collections.abc import Mapping
from hashlib import sha1
from typing import Any, TypedDict

from minutehand.fake import Doc, Refusal
from minutehand.overrides.github.store import Repo

type Files = dict[str, str]
"""A tree, which is kept flat: the SHA of each file's blob, by the file's path."""

_SHORTEST_SHA = 7


class StoredCommit(TypedDict):
    """A commit. Its author is its committer too."""

    n: int
    """Its place in the order in which the repository's commits were made."""
    message: str
    tree: str
    parents: list[str]
    author: Doc
    """`name`, `email` and `date`, and whatever else the caller sent."""
    sha: str
    login: str


class StoredBlob(TypedDict):
    """A file's content, in Base64."""

    sha: str
    size: int
    content: str
    encoding: str


class StoredRef(TypedDict):
    """`heads/NAME` or `tags/NAME`, and the commit that it points to."""

    ref: str
    sha: str


class Git:
    """The Git data of one repository."""

    def __init__(self, repo: Repo) -> None:
        self.repo = repo
        call = repo.call
        repo_id = repo.row["id"]
        self.commits = call.collection(f"commits/{repo_id}", StoredCommit)
        self.trees = call[f"trees/{repo_id}"]
        self.blobs = call.collection(f"blobs/{repo_id}", StoredBlob)
        self.refs = call.collection(f"refs/{repo_id}", StoredRef)

    def add_blob(self, data: bytes) -> str:
        """Store a file's content, and return the SHA that Git would give it."""
        sha = sha1(b"blob %d\0%b" % (len(data), data)).hexdigest()
        content = b64encode(data).decode()
        blob: StoredBlob = {"sha": sha, "size": len(data), "content": content, "encoding": "base64"}
        self.blobs.put(sha, blob)
        return sha

    def add_tree(self, files: Files) -> str:
        """Store a tree, and return its SHA."""
        sha = _digest(files)
        self.trees.put(sha, dict(sorted(files.items())))
        return sha

    def add_commit(
        self,
        message: str,
        files: Files,
        parents: list[str],
        author: Mapping[str, Any] | None = None,
    ) -> str:
        """Store a commit by the call's actor, and return its SHA. No ref moves."""
        user = self.repo.users.need(self.repo.call.actor)
        signature = {"name": user["name"], "email": user["email"], "date": self.repo.now}
        signature.update(author or {})
        tree = self.add_tree(files)
        sha = _digest({"message": message, "tree": tree, "parents": parents, "author": signature})
        if sha in self.commits:
            return sha  # It keeps its place, before its children.
        commit: StoredCommit = {
            "n": len(self.commits),
            "message": message,
            "tree": tree,
            "parents": parents,
            "author": signature,
            "sha": sha,
            "login": user["login"],
        }
        self.commits.put(sha, commit)
        return sha

    def content(self, blob: str) -> bytes:
        return b64decode(self.blobs.need(blob)["content"])

    def files(self, commit: str | None) -> Files:
        """The tree of a commit. With no commit there are no files."""
        if not commit:
            return {}
        tree = self.commits.need(commit)["tree"]
        return self.trees.get(tree) or {}

    def sha_at(self, files: Files, path: str) -> str:
        """The SHA of a file or a folder. A folder's tree is stored, so that it can be asked for."""
        if path in files:
            return files[path]
        return self.add_tree(files_under(files, path))

    def target(self, ref: str) -> str | None:
        """The commit that `heads/NAME` or `tags/NAME` points to, if there is such a ref."""
        stored = self.refs.get(ref)
        return stored["sha"] if stored else None

    def tip(self, branch: str) -> str | None:
        """The newest commit of a branch, if there is such a branch."""
        return self.target(f"heads/{branch}")

    def resolve(self, name: str | None, refuse: str = "absent") -> str:
        """The commit that a branch, a tag or the start of a SHA names.

        With no name it is the tip of the default branch.
        """
        if name and name != "HEAD":
            name = name.removeprefix("refs/")
        else:
            name = str(self.repo.row["default_branch"])
        for ref in (name, f"heads/{name}", f"tags/{name}"):
            sha = self.target(ref)
            if sha:
                return sha
        if name in self.commits:
            return name
        if len(name) >= _SHORTEST_SHA:
            for commit in self.commits:
                if commit["sha"].startswith(name):
                    return commit["sha"]
        raise Refusal(refuse, f"No commit found for SHA: {name}")

    def history(self, sha: str, without: str | None = None) -> list[str]:
        """A commit and its ancestors, newest first, less the history of `without`."""
        reached: set[str] = set()
        waiting = [sha]
        while waiting:
            current = waiting.pop()
            if current not in reached:
                reached.add(current)
                waiting += self.commits.need(current)["parents"]
        excluded = self.history(without) if without else []
        return sorted(reached.difference(excluded), key=self._place_of, reverse=True)

    def fork_point(self, base: str, head: str) -> str | None:
        """The newest commit that is in the history of both."""
        base_history = set(self.history(base))
        for sha in self.history(head):
            if sha in base_history:
                return sha
        return None

    def _place_of(self, sha: str) -> int:
        return self.commits.need(sha)["n"]


def files_under(files: Files, folder: str) -> Files:
    """The files in a folder at any depth, by their paths from it."""
    prefix = f"{folder}/".lstrip("/")
    return {
        path.removeprefix(prefix): sha for path, sha in files.items() if path.startswith(prefix)
    }


def is_within(path: str, folder: str) -> bool:
    """Whether a path is the folder's own, or leads into it."""
    return f"{path}/".startswith(f"{folder}/")


def _digest(value: Doc) -> str:
    return sha1(json.dumps(value, sort_keys=True).encode()).hexdigest()
