"""Commits, trees and blobs. A tree is kept flat, as each file's path and blob."""

import json
import re
from base64 import b64decode, b64encode
from difflib import SequenceMatcher, unified_diff
from hashlib import sha1

from minutehand.fake import Doc, Refusal
from minutehand.overrides.github.repo import Repo

type Files = dict[str, str]


class Git:
    def __init__(self, repo: Repo) -> None:
        self.repo = repo
        key = repo.row["id"]
        self.commits, self.trees, self.blobs, self.refs = (
            repo.call[f"{kind}/{key}"] for kind in ("commits", "trees", "blobs", "refs")
        )

    def blob(self, data: bytes) -> str:
        sha = sha1(b"blob %d\0%b" % (len(data), data)).hexdigest()
        self.blobs.put(
            sha,
            {
                "sha": sha,
                "size": len(data),
                "content": b64encode(data).decode(),
                "encoding": "base64",
            },
        )
        return sha

    def tree(self, files: Files) -> str:
        self.trees.put(sha := _digest(files), dict(sorted(files.items())))
        return sha

    def commit(
        self, message: str, files: Files, parents: list[str], author: Doc | None = None
    ) -> str:
        me = self.repo.users.need(self.repo.call.actor)
        author = {"name": me["name"], "email": me["email"], "date": self.repo.now} | (author or {})
        commit = {
            "message": message,
            "tree": self.tree(files),
            "parents": parents,
            "author": author,
        }
        sha = _digest(commit)
        self.commits.put(
            sha, {"n": len(self.commits)} | commit | {"sha": sha, "login": me["login"]}
        )
        return sha

    def files(self, commit: str | None) -> Files:
        if commit:
            return self.trees.get(self.commits.need(commit)["tree"]) or {}
        return {}

    def tip(self, branch: str) -> str | None:
        return (self.refs.get(f"heads/{branch}") or {}).get("sha")

    def resolve(self, name: str | None, refuse: str = "absent") -> str:
        """The commit that a branch, a tag or the start of a SHA names. By default, the default branch's."""
        if name and name != "HEAD":
            name = name.removeprefix("refs/")
        else:
            name = str(self.repo.row["default_branch"])
        for ref in (name, f"heads/{name}", f"tags/{name}"):
            found = self.refs.get(ref)
            if found:
                return found["sha"]
        if name in self.commits:
            known = [name]
        elif len(name) >= 7:
            known = self.commits.keys()
        else:
            known = []
        sha = next((sha for sha in known if sha.startswith(name)), None)
        if sha:
            return sha
        raise Refusal(refuse, f"No commit found for SHA: {name}")

    def history(self, sha: str, without: str | None = None) -> list[str]:
        """Newest first."""
        seen = set[str]()
        waiting = [sha]
        while waiting:
            one = waiting.pop()
            if one not in seen:
                seen.add(one)
                waiting += self.commits.need(one)["parents"]
        own = seen.difference(self.history(without) if without else ())
        return sorted(own, key=lambda one: -self.commits.need(one)["n"])

    def fork_point(self, base: str, head: str) -> str | None:
        shared = set(self.history(base))
        return next((sha for sha in self.history(head) if sha in shared), None)

    def merged(self, base: str, head: str) -> Files | None:
        """None if they conflict."""
        old, ours, theirs = map(self.files, (self.fork_point(base, head), base, head))
        files: Files = {}
        for path in sorted({*ours, *theirs}):
            was = old.get(path)
            left = ours.get(path)
            right = theirs.get(path)
            if was in (left, right) or left == right:
                kept = right if left == was else left
            elif (
                was
                and left
                and right
                and (lines := _merge(*map(self._lines, (was, left, right)))) is not None
            ):
                kept = self.blob("".join(lines).encode(errors="surrogateescape"))
            else:
                return None
            files |= {path: kept} if kept else {}
        return files

    def diff(self, base: str | None, head: str) -> list[Doc]:
        old = self.files(base)
        new = self.files(head)
        entries: list[Doc] = []
        for path in sorted(path for path in {*old, *new} if old.get(path) != new.get(path)):
            lines = list(unified_diff(self._lines(old.get(path)), self._lines(new.get(path))))[2:]
            added, removed = (sum(line.startswith(sign) for line in lines) for sign in "+-")
            if path not in old:
                status = "added"
            elif path in new:
                status = "modified"
            else:
                status = "removed"
            entry = {
                "sha": new.get(path) or old[path],
                "filename": path,
                "status": status,
                "changes": added + removed,
            }
            patch = (
                "\n".join(line.removesuffix("\n") for line in lines)
                .encode(errors="replace")
                .decode()
            )
            entries.append(entry | {"additions": added, "deletions": removed, "patch": patch})
        return entries

    def changed_in(self, sha: str) -> list[Doc]:
        return self.diff(next(iter(self.commits.need(sha)["parents"]), None), sha)

    def show_data(self, sha: str) -> Doc:
        commit = self.commits.need(sha)
        return self._address("git/commits", sha) | {
            "message": commit["message"],
            "author": commit["author"],
            "committer": commit["author"],
            "tree": {"sha": commit["tree"], "url": self.repo.url(f"git/trees/{commit['tree']}")},
            "parents": [self._address("git/commits", parent) for parent in commit["parents"]],
        }

    def show(self, sha: str) -> Doc:
        commit = self.commits.need(sha)
        user = self.repo.user(commit["login"])
        parents = [self._address("commits", one) for one in commit["parents"]]
        shown = {
            "commit": self.show_data(sha),
            "author": user,
            "committer": user,
            "parents": parents,
        }
        return self._address("commits", sha) | shown

    def _address(self, kind: str, sha: str) -> Doc:
        page = f"https://github.com/{self.repo.name}/commit/{sha}"
        return {"sha": sha, "url": self.repo.url(f"{kind}/{sha}"), "html_url": page}

    def _lines(self, blob: str | None) -> list[str]:
        if blob:
            data = b64decode(self.blobs.need(blob)["content"])
        else:
            data = b""
        return re.findall(r"[^\n]*\n|[^\n]+", data.decode(errors="surrogateescape"))


def _digest(value: Doc) -> str:
    return sha1(json.dumps(value, sort_keys=True).encode()).hexdigest()


def _merge(old: list[str], *sides: list[str]) -> list[str] | None:
    """Edits that touch or overlap conflict, unless they are the same."""
    edits = {
        (start, end, tuple(side[first:last]))
        for side in sides
        for how, start, end, first, last in SequenceMatcher(None, old, side).get_opcodes()
        if how != "equal"
    }
    lines = list[str]()
    done = -1
    for start, end, new in sorted(edits):
        if start <= done:
            return None
        lines += [*old[max(done, 0) : start], *new]
        done = end
    return lines + old[max(done, 0) :]
