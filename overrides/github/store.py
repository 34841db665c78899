"""What is kept about repositories, issues and pull requests, and how to look it up.

Most of it is rows of the manifest's `resources`. Commits, trees, blobs and refs are in git.py.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Any, NotRequired, TypedDict, cast

from minutehand.fake import Call, Collection, Doc, NotModelled, Refusal, Rows, format_time
from minutehand.model.acts import Why

INSTALLATION = 1
"""The id of the App's only installation."""


class StoredRepo(TypedDict):
    """The fields of a repository that are read. It also keeps whatever else it was given."""

    id: int
    name: str
    owner: str
    full_name: str
    default_branch: str
    private: bool
    open_issues_count: int
    hidden: NotRequired[bool]
    """True if the agent has no access to it."""
    delete_branch_on_merge: NotRequired[bool]


class PullLinks(TypedDict):
    """What marks an issue as a pull request."""

    number: int
    html_url: str
    diff_url: str
    patch_url: str
    merged_at: NotRequired[str | None]


class StoredIssue(TypedDict):
    """An issue, or the part of a pull request that is one. People are kept as their logins."""

    number: int
    html_url: str
    title: str
    body: str | None
    state: str
    user: str
    labels: list[str]
    assignees: list[str]
    milestone: int | None
    comments: int
    pull_request: NotRequired[PullLinks]


class PullEnd(TypedDict):
    """The branch that a pull request comes from or goes into, and a commit on it."""

    ref: str
    sha: str


class StoredPull(TypedDict):
    """What a pull request has besides its issue, which has the same number."""

    number: int
    head: PullEnd
    base: PullEnd
    draft: bool
    merged: bool
    requested_reviewers: list[str]


class HookSettings(TypedDict):
    """What sending to a webhook takes. It is kept apart because the hook's row hides its secret."""

    secret: str | None
    content_type: str


class TypedRows[T: Mapping[str, Any]]:
    """`Rows` whose shape is `T`, so that a type checker sees which fields are read from them."""

    def __init__(self, rows: Rows) -> None:
        self._rows = rows

    def get(self, key: object) -> T | None:
        return cast("T | None", self._rows.get(key))

    def need(self, key: object) -> T:
        return cast("T", self._rows.need(key))

    def all(self) -> list[T]:
        return cast("list[T]", self._rows.all())

    def add(self, values: Mapping[str, Any], key: object = None, emit: bool = False) -> T:
        return cast("T", self._rows.add(values, key, emit=emit))

    def update(self, row: T, changes: Mapping[str, Any]) -> T:
        """Merge changes into a row, and emit no act."""
        return cast("T", self._rows.update(_untyped(row), changes, emit=False))

    def delete(self, row: T) -> None:
        """Delete a row, and emit no act."""
        self._rows.delete(_untyped(row), emit=False)

    def show(self, row: T) -> Doc:
        return self._rows.show(_untyped(row))

    def item(self, row: T) -> str:
        return self._rows.item(_untyped(row))

    def saw(self, *rows: T) -> None:
        self._rows.saw(*map(_untyped, rows))

    def sort(self, rows: list[T], by: str) -> list[T]:
        return cast("list[T]", Rows.sort(cast("list[Doc]", rows), by))


def _untyped(row: Mapping[str, Any]) -> Doc:
    return cast("Doc", row)


def storage_key(row: Mapping[str, Any]) -> str:
    """The key of a row in its collection. An issue and its pull request have the same one."""
    return Rows.storage_key(_untyped(row))


def path_values(row: Mapping[str, Any]) -> dict[str, str]:
    """The values of the path under which a row was made, such as `owner` and `repo`."""
    return Rows.path_values(_untyped(row))


class RepoPath(TypedDict):
    """The parameters that name a repository in an operation's path."""

    owner: str
    repo: str


class Repo:
    """One repository, and the way to all that is in it."""

    def __init__(self, call: Call, full_name: str | None = None) -> None:
        """Find it by its full name, or else by the call's path. Refuses if it is missing."""
        if full_name:
            owner, _, name = full_name.partition("/")
        else:
            owner = call.params["owner"]
            name = call.params["repo"]
        self.call = call
        self._repos = repos_of(call, owner)
        self.full_name = self._repos.need(name)["full_name"]
        self.owner, _, self._name = self.full_name.partition("/")
        self.path: RepoPath = {"owner": self.owner, "repo": self._name}
        self.users = users(call)
        self.now = format_time(call.now, "iso")

    @property
    def row(self) -> StoredRepo:
        return self._repos.need(self._name)

    def update(self, changes: Doc) -> None:
        self._repos.update(self.row, changes)

    def show(self) -> Doc:
        return self._repos.show(self.row)

    def url(self, path: str) -> str:
        """The API's address for something in this repository."""
        return self.call.url(f"/repos/{self.full_name}/{path}")

    def rows(self, resource: str, **within: object) -> Rows:
        """Its rows of one of the manifest's resources. `within` holds further path values."""
        return Rows(self.call, resource, {**self.path, **within})

    @cached_property
    def issues(self) -> TypedRows[StoredIssue]:
        return TypedRows(self.rows("issues"))

    @cached_property
    def pulls(self) -> TypedRows[StoredPull]:
        return TypedRows(self.rows("pulls"))

    def need_pull(self, number: int) -> tuple[StoredIssue, StoredPull]:
        """Return both parts of a pull request, or refuse the call."""
        return self.issues.need(number), self.pulls.need(number)

    def open_pulls(self) -> list[tuple[StoredIssue, StoredPull]]:
        pairs = []
        for pull in self.pulls.all():
            issue = self.issues.need(pull["number"])
            if issue["state"] == "open":
                pairs.append((issue, pull))
        return pairs

    def members(self) -> list[str]:
        """The logins of its members, which are their names as actors too."""
        return member_logins(self.call)

    def among_members(self, logins: Iterable[str]) -> list[str]:
        """Those of these logins that are members', once each and spelt as the members do."""
        members = {login.lower(): login for login in self.members()}
        found = []
        for login in logins:
            member = members.get(login.lower())
            if member and member not in found:
                found.append(member)
        return found

    def are_members(self, logins: Iterable[str]) -> bool:
        """Whether all these logins are members'.

        GitHub takes some bots as reviewers and assignees, although they are not members.
        """
        members = {login.lower() for login in self.members()}
        strangers = {login.lower() for login in logins} - members
        for login in strangers:
            if login == "copilot" or login.endswith("[bot]"):
                raise NotModelled("Bots as reviewers or assignees are not modelled.")
        return not strangers


def repos_of(call: Call, owner: str) -> TypedRows[StoredRepo]:
    return TypedRows(Rows(call, "repos", {"owner": owner}))


def all_repos(call: Call) -> Collection[StoredRepo]:
    return call.collection("repos", StoredRepo)


def users(call: Call) -> Rows:
    """The accounts of people, of the agent and of organisations."""
    return Rows(call, "users", {})


def member_logins(call: Call) -> list[str]:
    """Everybody is a member of every repository."""
    return [user["login"] for user in users(call).all() if user["type"] == "User"]


def hook_settings(call: Call) -> Collection[HookSettings]:
    return call.collection("hook_settings", HookSettings)


def validation_failed(
    resource: str, field: str | None, code: str, message: str = "", why: Why | None = None
) -> Refusal:
    """Make GitHub's "Validation Failed" refusal, with one error in it."""
    return Refusal("failed", message, why=why, resource=resource, field=field, code=code)
