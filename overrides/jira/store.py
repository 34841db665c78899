"""What a site has besides issues: accounts, projects, and the lists that fields choose from."""

from collections.abc import Iterable
from datetime import datetime
from hashlib import sha256
from itertools import count
from typing import Any
from zoneinfo import ZoneInfo

from minutehand.fake import Call, Doc, Refusal
from minutehand.fake.declared import identify
from minutehand.fake.documents import without
from minutehand.fake.tickets import named, project_id, stage_of

STAGES = {"open": "To Do", "in progress": "In Progress", "done": "Done"}


def url(call: Call, path: str) -> str:
    """In a push, which no request led to, the site is the one in the agent's environment."""
    if call.request.path == "/":
        return f"{call.manifest.environment['JIRA_URL']}/rest/api/2/{path}"
    return call.url(f"/rest/api/{3 if is_v3(call) else 2}/{path}")


def is_v3(call: Call) -> bool:
    return call.request.path.startswith("/rest/api/3/")


def settings(call: Call) -> Doc:
    return call["site"].need("settings")


def zone(call: Call) -> ZoneInfo:
    return ZoneInfo(settings(call)["timezone"])


def stamp(call: Call, seconds: float) -> str:
    at = datetime.fromtimestamp(seconds, zone(call))
    return f"{at:%Y-%m-%dT%H:%M:%S}.{at.microsecond // 1000:03}{at:%z}"


def now(call: Call) -> float:
    return int(call.now.timestamp() * 1000) / 1000


def account_id(actor: str) -> str:
    """The same under every seed."""
    return sha256(f"jira {actor}".encode()).hexdigest()[:24]


def account_of(call: Call, actor: str) -> str:
    return call.real_id("person", actor) or account_id(actor)


def me(call: Call) -> str:
    return account_of(call, call.actor)


def actors(call: Call, accounts: Iterable[str | None]) -> tuple[str, ...]:
    return tuple(user["actor"] for user in map(call["users"].get, dict.fromkeys(accounts)) if user)


def show_user(call: Call, account: str | None) -> Doc | None:
    user = call["users"].get(account)
    if not user:
        return None
    return {"self": url(call, f"user?accountId={account}")} | without(user, "actor")


def show(call: Call, kind: str, key: object) -> Doc:
    """One of the choices in the collection `kind`, which is also its path."""
    return {"self": url(call, f"{kind}/{key}")} | call[kind].need(key)


def show_all(call: Call, kind: str) -> list[Doc]:
    return [show(call, kind, key) for key in call[kind].keys()]  # noqa: SIM118


def choice(call: Call, kind: str, name: str, **values: Any) -> Doc:
    """The site gets it, if it has none of that name. An `id` among the values is the lowest that it may have."""
    free = (str(n) for n in count(int(values.get("id", 10000))) if n not in call[kind])
    found = named(call[kind], name, ["name"])
    if found:
        return found
    return call[kind].put(
        key := identify(call, kind, free.__next__, name), values | {"id": key, "name": name}
    )


def status_named(call: Call, name: str) -> str:
    """One transition leads to each."""
    category = named(call["statuscategory"], STAGES[stage_of(name)])
    status = choice(call, "status", name, statusCategory=category)["id"]
    return choice(call, "transition", name, id=10 * len(call["transition"]) + 11, to=status)["to"]


def new_project(call: Call, key: str, name: str, **more: Any) -> Doc:
    project = {
        "id": project_id(call, key, name, lambda: new_id(call, "project")),
        "key": key,
        "name": name,
    }
    project |= {
        "statuses": settings(call)["statuses"],
        "workflow": None,
        "screens": [],
        "required": [],
    }
    project |= {"description": "", "lead": me(call), "default_assignee": None}
    return call["projects"].put(project["id"], project | more)


def new_id(call: Call, kind: str) -> str:
    return str(9999 + call.count(kind))


def need_project(call: Call, given: object) -> Doc:
    project = named(call["projects"], given, ("id", "key"))
    if not project:
        raise Refusal("not_found", f"No project could be found with key '{given}'.")
    return project


def show_project(call: Call, project: Doc, whole: bool = False) -> Doc:
    shown = {
        "self": url(call, f"project/{project['id']}"),
        "projectTypeKey": "software",
        "simplified": False,
    }
    shown |= {name: project[name] for name in ("id", "key", "name")}
    if whole:
        shown |= {
            "description": project["description"],
            "lead": show_user(call, project["lead"]),
            "style": "classic",
        }
        shown |= {"issueTypes": show_all(call, "issuetype"), "components": [], "versions": []}
    return shown


def transitions(call: Call, issue: Doc) -> list[Doc]:
    """With no workflow declared, every status can be reached from any."""
    project = call["projects"].need(issue["project"])
    workflow = project["workflow"]
    if workflow is None:
        onward = project["statuses"]
    else:
        onward = workflow.get(issue["status"], ())
    flags = {"isGlobal": workflow is None, "isInitial": False, "isAvailable": True}
    return [
        one
        | flags
        | {"to": show(call, "status", one["to"]), "hasScreen": one["to"] in project["screens"]}
        for one in call["transition"]
        if one["to"] in onward
    ]


def page_of(call: Call, items: list[Any], under: str = "values") -> Doc:
    page = call.page(items)
    place = {
        "startAt": page.start,
        "maxResults": page.size,
        "total": len(items),
        "isLast": page.next is None,
    }
    return place | {under: page.items}
