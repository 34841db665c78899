"""One repository, as the other modules reach it."""

from typing import Any

from minutehand.fake import Call, Doc, NotModelled, Op, Refusal, Rows, format_time
from minutehand.fake.documents import without


class Repo:
    def __init__(self, call: Call, name: str | None = None) -> None:
        """By its full name, or by the call's path."""
        if name:
            owner, repo = name.partition("/")[::2]
        else:
            owner = call.params["owner"]
            repo = call.params["repo"]
        self.call = call
        self._rows = Rows(call, "repos", {"owner": owner})
        self.name: str = self._rows.need(repo)["full_name"]
        self.owner, self._key = self.name.partition("/")[::2]
        self.users = Rows(call, "users", {})
        self.now = format_time(call.now, "iso")

    @classmethod
    def create(cls, call: Call, owner: str, values: Doc, emit: bool = True) -> "Repo":
        repo = cls(call, Rows(call, "repos", {"owner": owner}).add(values, emit=emit)["full_name"])
        for label in call.manifest.seed["labels"]:
            repo.rows("labels").add(label | {"default": True}, emit=False)
        return repo

    @property
    def row(self) -> Doc:
        return self._rows.need(self._key)

    def update(self, **changes: Any) -> None:
        self._rows.update(self.row, changes, emit=False)

    def show(self) -> Doc:
        return self._rows.show(self.row)

    def rows(self, resource: str, **within: Any) -> Rows:
        return Rows(self.call, resource, {"owner": self.owner, "repo": self._key} | within)

    def do(self, op: Op[Any], /, **arguments: Any) -> Any:
        return self.call.invoke(op, {"owner": self.owner, "repo": self._key} | arguments)

    def url(self, path: str) -> str:
        return self.call.url(f"/repos/{self.name}/{path}")

    def user(self, login: str) -> Doc | None:
        row = self.users.get(login)
        return row and without(self.users.show(row), "name", "email")

    def members(self) -> list[str]:
        """Their logins, which are their names as actors too."""
        return [user["login"] for user in self.users.all() if user["type"] == "User"]

    def among_members(self, logins: list[str]) -> list[str]:
        known = {login.lower(): login for login in self.members()}
        return list(
            dict.fromkeys(known[login.lower()] for login in logins if login.lower() in known)
        )

    def has_all(self, logins: list[str]) -> bool:
        """GitHub takes some bots as reviewers and assignees, although they are not members."""
        strangers = {login.lower() for login in logins} - {
            login.lower() for login in self.members()
        }
        if any(login == "copilot" or login.endswith("[bot]") for login in strangers):
            raise NotModelled("Bots as reviewers or assignees are not modelled.")
        return not strangers


def failed(
    resource: str, field: str | None, code: str, message: str = "", why: Any = None
) -> Refusal:
    return Refusal("failed", message, why=why, resource=resource, field=field, code=code)
