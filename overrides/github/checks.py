"""Check runs and commit statuses. They belong to a commit, whichever ref names it."""

from typing import Any

from minutehand.fake import Call, Doc
from minutehand.generated import github as api
from minutehand.overrides.github.git import Git
from minutehand.overrides.github.repo import Repo
from minutehand.overrides.github.webhooks import announce


@api.checks_create
@api.checks_update
def run(call: Call, req: Any) -> Doc:
    repo = Repo(call)
    runs = repo.rows("check_runs")
    if "conclusion" in req:
        values = {"status": "completed", "completed_at": req.get("completed_at", repo.now)}
    else:
        values = {}
    is_new = "check_run_id" not in req
    if is_new:
        values["head_sha"] = Git(repo).resolve(req["head_sha"], "unusable")
        for older in runs.all():
            if (older["head_sha"], older["name"]) == (values["head_sha"], req["name"]):
                runs.update(older, {"latest": False}, emit=False)
    shown = call.default(req | values)
    for action in ["created"] * is_new + ["completed"] * ("conclusion" in req):
        announce(repo, "check_run", {"action": action, "check_run": shown}.copy)
    return shown


@api.checks_list_for_ref
@api.repos_list_commit_statuses_for_ref
@api.repos_list_older_statuses_for_ref
def for_ref(call: Call, req: Any) -> Any:
    if "/statuses/" in call.operation.path:
        name = "sha"
    else:
        name = "ref"
    return call.default(req | {name: Git(Repo(call)).resolve(req[name], "unprocessable")})


@api.repos_create_commit_status
def set_status(call: Call, req: Any) -> Doc:
    repo = Repo(call)
    statuses = repo.rows("statuses")
    shown = statuses.show(
        statuses.add(call.body | {"sha": Git(repo).resolve(req["sha"], "unprocessable")})
    )
    announce(repo, "status", shown.copy)
    return shown


@api.repos_get_combined_status_for_ref
def combined(call: Call, req: api.ReposGetCombinedStatusForRefRequest) -> Doc:
    """With no status at all it is `pending`, whatever the check runs say."""
    repo = Repo(call)
    statuses = repo.rows("statuses", sha=(sha := Git(repo).resolve(req["ref"])))
    latest = list({one["context"].lower(): one for one in statuses.all()}.values())
    states = {one["state"] for one in latest}
    if states & {"error", "failure"}:
        state = "failure"
    elif states == {"success"}:
        state = "success"
    else:
        state = "pending"
    page = [statuses.show(one) for one in call.page(latest).items]
    return {
        "state": state,
        "sha": sha,
        "total_count": len(latest),
        "statuses": page,
        "repository": repo.show(),
    }
