"""Making and deleting repositories, and the App, which is installed on all of them."""

import re
from typing import Any

from minutehand.fake import Call, Doc, NotModelled, RateUsage, Refusal, Rows, format_time
from minutehand.generated import github as api
from minutehand.overrides.github import changes
from minutehand.overrides.github.git import Git
from minutehand.overrides.github.repo import Repo, failed
from minutehand.overrides.github.webhooks import INSTALLATION

USUAL_OWNER = "acme"
PERMISSIONS = (
    "administration",
    "checks",
    "contents",
    "issues",
    "pull_requests",
    "repository_hooks",
    "statuses",
)


def slug(name: str) -> str:
    return re.sub(r"[^\w.-]+", "-", name.strip(), flags=re.ASCII) or "-"


def first_commit(repo: Repo) -> None:
    git = Git(repo)
    branch = f"heads/{repo.row['default_branch']}"
    sha = git.commit(
        "Initial commit", {"README.md": git.blob(f"# {repo.row['name']}\n".encode())}, []
    )
    git.refs.put(branch, {"ref": branch, "sha": sha})


@api.orgs_get
def organisation(call: Call, req: object) -> Doc:
    org = call.default()
    if org["type"] == "User":
        raise Refusal("not_found")
    return org | {"url": call.url(f"/orgs/{org['login']}")}


@api.repos_create_in_org
@api.repos_create_for_authenticated_user
def create(call: Call, req: Any) -> Doc:
    repo = Repo.create(
        call, slug(req.get("org", call.actor)), call.body | {"name": slug(req["name"])}
    )
    if req.get("auto_init"):
        first_commit(repo)
    return repo.show()


@api.repos_update
def update(call: Call, req: Any) -> Doc:
    repo = Repo(call)
    if req.get("name") not in (None, repo.row["name"]):
        raise NotModelled("Renaming a repository is not modelled.")
    if "default_branch" in req and not Git(repo).tip(req["default_branch"]):
        raise failed("Repository", "default_branch", "invalid", why="schema")
    return call.default()


@api.repos_delete
def delete(call: Call, req: object) -> None:
    """Its branches and issues go one by one, so that a guard on any of them holds."""
    repo = Repo(call)
    for ref in Git(repo).refs:
        changes.move_ref(repo, ref["ref"], None)
    for issue in repo.rows("issues").all():
        changes.emit(repo, issue, "deleted", {})
    call.effects.pushes.clear()
    call.default()


@api.apps_get_authenticated
def app(call: Call, req: object) -> Doc:
    return {
        "id": 1,
        "slug": "agent",
        "name": "Agent",
        "permissions": _permissions(call),
        "owner": _account(call, {}),
    }


@api.apps_get_installation
@api.apps_get_org_installation
@api.apps_get_repo_installation
def installation(call: Call, req: Any) -> Doc:
    shown = {"id": req.get("installation_id", INSTALLATION), "app_id": 1, "app_slug": "agent"}
    shown["access_tokens_url"] = call.url(f"/app/installations/{INSTALLATION}/access_tokens")
    return shown | {
        "account": _account(call, req),
        "permissions": _permissions(call),
        "target_type": "Organization",
    }


@api.apps_list_installations
def installations(call: Call, req: object) -> list[Doc]:
    return call.page([installation(call, {})]).items


def _permissions(call: Call) -> Doc:
    if "token" in call["grants"]:
        return call["grants"].need("token")
    return dict.fromkeys(PERMISSIONS, "write")


def _account(call: Call, req: Doc) -> Doc:
    users = Rows(call, "users", {})
    if "repo" in req:
        named = Repo(call).owner
    else:
        named = req.get("org")
    return users.show(
        users.need(named) if named else users.find("type", "Organization") or users.need(call.actor)
    )


@api.apps_create_installation_access_token
def token(call: Call, req: object) -> Doc:
    ends = format_time(call.now + call.manifest.leases["token"].lasts.nominal, "iso")
    shown = {"token": call.issue_token("ghs_"), "expires_at": ends}
    return shown | {"permissions": _permissions(call), "repository_selection": "all"}


@api.apps_revoke_installation_access_token
def revoke(call: Call, req: object) -> None:
    if call.leased("token", call.credential or ""):
        call.lease("token", call.credential or "", until=call.now)


@api.rate_limit_get
def quota(call: Call, req: object) -> api.RateLimitGetResponse:
    core, search = map(_show_usage, call.rate_usage()[:2])
    return {"rate": core, "resources": {"core": core, "search": search}}


def _show_usage(usage: RateUsage) -> api.RateLimit:
    return {
        "limit": usage.limit,
        "used": usage.used,
        "remaining": usage.limit - usage.used,
        "reset": int(usage.ends),
    }
