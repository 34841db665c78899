"""What every request must pass: its headers, its path, and what the token may see and do."""

import re
from fnmatch import fnmatchcase
from urllib.parse import unquote

from minutehand.fake import Call, Doc, Refusal, Rows, on_call

_VERSIONS = ("2022-11-28", "2026-03-10")
_PERMISSIONS = {
    "issues/create": ("issues",),
    "issues/*": ("issues", "pull_requests"),
    "reactions/*": ("issues", "pull_requests"),
    "pulls/merge": ("contents",),
    "pulls/get": ("pull_requests", "contents"),
    "pulls/*": ("pull_requests",),
    "checks/*": ("checks",),
    "repos/*status*": ("statuses",),
    "repos/*webhook*": ("repository_hooks",),
    "repos/update": ("administration",),
    "repos/delete": ("administration",),
    "repos/create-in-org": ("administration",),
    "repos/create-for-*": ("administration",),
    "repos/get": (),
    "repos/list-collaborators": (),
    "git/*": ("contents",),
    "repos/*": ("contents",),
}
"""The first pattern that names an operation gives the permissions of which a token must have one."""


@on_call
def screen(call: Call, operation: str | None) -> None:
    request = call.request
    if not request.headers.get("user-agent"):
        raise Refusal("no_user_agent")
    version = request.headers.get("x-github-api-version")
    if version and version not in _VERSIONS:
        raise Refusal("bad_version", version[:40])
    # In a path of files or refs, the slash is part of the last parameter.
    if operation and request.path.endswith("/") and not re.search("/(contents|git)/", request.path):
        raise Refusal("not_found")
    repo = _repository(call)
    if operation and "token" in call["grants"] and (call.operation.write or repo.get("private")):
        _check_permissions(call, operation)
    if repo and f"{repo['id']}#{call.params.get('issue_number')}" in call["deleted_issues"]:
        raise Refusal("deleted_issue")


def _repository(call: Call) -> Doc:
    """Nothing is under one that is missing or hidden, whether or not the rest of the path is modelled."""
    found = re.fullmatch(r"/repos/([^/]+)/([^/]+)(.*)", call.request.path, re.S)
    if not found:
        return {}
    owner = unquote(found[1])
    name = unquote(found[2])
    method = call.request.method
    repo = Rows(call, "repos", {"owner": owner}).get(name)
    if not repo and (moved := call["former_names"].get(f"{owner}/{name}".lower())):
        url = call.url(f"/repos/{moved['now']}{found[3]}?{call.request.query}".removesuffix("?"))
        raise Refusal("moved", status=301 if method in ("GET", "HEAD") else 307, url=url)
    if not repo or repo.get("hidden"):
        why = "harmless" if method == "DELETE" else None
        raise Refusal("not_found", f"The agent can see no repository `{owner}/{name}`.", why=why)
    return repo


def _check_permissions(call: Call, operation: str) -> None:
    granted = call["grants"].need("token")
    level = "write" if call.operation.write else "read"
    accepted = _accepted_permissions(operation)
    if accepted and not any(granted.get(name) in (level, "write") for name in accepted):
        if call.leased("token", call.credential or ""):
            holder = "integration"
        else:
            holder = "personal access token"
        raise Refusal(
            "not_permitted",
            holder=holder,
            accepted="; ".join(f"{name}={level}" for name in accepted),
        )


def _accepted_permissions(operation: str) -> tuple[str, ...]:
    for pattern, permissions in _PERMISSIONS.items():
        if fnmatchcase(operation, pattern):
            return permissions
    return ()
