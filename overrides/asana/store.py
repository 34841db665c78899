"""All that a workspace holds, by `gid`, and how it is shown. A field that starts with `_` is never shown."""

from collections.abc import Iterable
from typing import Any

from minutehand.fake import Call, Doc, NotModelled, Refusal, parse_selection
from minutehand.fake.declared import identify
from minutehand.model.moments import stamp

_LINKS = {
    "workspace",
    "workspaces",
    "project",
    "projects",
    "section",
    "parent",
    "target",
    "resource",
    "tags",
}
_LINKS |= {"assignee", "followers", "members", "owner", "user", "created_by", "completed_by"}
_COMPACT = {
    "task": ("name", "resource_subtype"),
    "story": ("created_at", "created_by", "resource_subtype", "text", "type"),
    "webhook": ("active", "resource", "target"),
}
_ON_REQUEST = ("html_notes", "html_text", "num_subtasks", "subtasks", "created_by")
_IN_SCENARIOS = {"user": "person", "task": "ticket"}
_MOST_UNPAGED = 1000


def now(call: Call) -> str:
    return stamp(call.now)


def workspace(call: Call) -> str:
    return call["workspace"].keys()[0]


def usual_workspace(call: Call) -> str:
    """It finds the workspace even if a scenario has given that another gid."""
    return call.manifest.environment["ASANA_WORKSPACE_GID"]


def me(call: Call) -> str:
    return call["accounts"].need(call.actor)["gid"]


def add(call: Call, kind: str, values: Doc, *names: str, gid: str | None = None) -> Doc:
    """`names` are those by which a scenario's `ids` may know it."""
    own = _IN_SCENARIOS.get(kind, kind)
    gid = gid or identify(
        call, own, lambda: str(int(usual_workspace(call)) + call.count("gids")), *names
    )
    if gid in call["kinds"]:
        raise Refusal("conflict", f"{gid} is taken")
    call["kinds"].put(gid, {"kind": kind})
    return call[kind].put(gid, {"gid": gid, "resource_type": kind} | values)


def find(call: Call, gid: object) -> Doc | None:
    known = call["kinds"].get(gid)
    return known and call[known["kind"]].get(gid)


def need(call: Call, kind: str, gid: object, field: str | None = None) -> Doc:
    """`field` names an argument that is not in the path. A user may be `me`, or an address."""
    meant = {("user", "me"): me, ("workspace", usual_workspace(call)): workspace}.get(
        (kind, str(gid))
    )
    found = call[kind].get(meant(call) if meant else gid)
    found = found or (kind == "user" and call[kind].find(email=str(gid).lower()))
    if found:
        return found
    # One that somebody deleted is a race that the caller could not see.
    was_deleted = call["kinds"].get(gid) == {"kind": kind}
    if was_deleted or call.request.method == "DELETE":
        why = "harmless"
    elif gid:
        why = None
    else:
        why = "schema"
    raise Refusal(
        "not_found",
        f"{field or kind}: Not a recognized ID: {gid}",
        status=400 if field else 404,
        why=why,
    )


def in_path(call: Call) -> Doc:
    """What the path names. Every path names at most one thing."""
    name = call.operation.path.partition("{")[2].partition("}")[0]
    return need(call, name.removesuffix("_gid"), call.params[name])


def sent(call: Call, *known: str) -> Doc:
    """The body's `data`. Its other fields are reported."""
    if not isinstance(call.body, dict) or "data" not in call.body:
        if "form" in call.request.headers.get("content-type", ""):
            raise NotModelled("Asana's form bodies are not modelled. Send JSON.")
        raise Refusal("invalid", "The request's fields must be inside `data`.")
    for name, value in call.body["data"].items():
        if name not in known and value:
            call.gap(f"{call.operation.id} ignores `{name[:60]}`.")
    return {name: value for name, value in call.body["data"].items() if name in known}


def answer(call: Call, thing: Doc) -> Doc:
    return {"data": shown(call, [thing], whole=True)[0]}


def listing(call: Call, things: Iterable[Doc]) -> Doc:
    if call.params.get("limit", 1) < 1:
        raise Refusal("invalid", "limit: Value must be >= 1")
    page = call.page(things)
    if len(page.items) > _MOST_UNPAGED:
        raise Refusal("unpaged")
    uri = call.url_with("offset", page.next)
    onward = {"offset": page.next, "uri": uri, "path": uri.partition("/api/1.0")[2]}
    return {"data": shown(call, page.items)} | (
        {"next_page": page.next and onward} if page.size else {}
    )


def shown(call: Call, things: list[Doc], whole: bool = False) -> list[Doc]:
    """With `opt_fields`, those and `gid` alone. Otherwise all of one thing, or the compact form of each in a list."""
    if isinstance(call.body, dict):
        options = call.body.get("options")
    else:
        options = None
    asked = (
        call.params.get("opt_fields") or (isinstance(options, dict) and options.get("fields")) or []
    )
    if isinstance(asked, list):
        text = ",".join(map(str, asked))
    else:
        text = str(asked)
    selection = parse_selection(text.replace("this.", "").replace("|", ",")) or None
    if selection and "custom_fields" in selection:
        call.gap("Custom fields are not modelled, so there are none.")
    return [_show(call, thing, selection, whole) for thing in things]


def _show(call: Call, thing: Doc, selection: Doc | None, whole: bool = False) -> Doc:
    kind = thing.get("resource_type")
    if selection is not None:
        names = [*(selection or ["resource_type"])]
    elif whole or not kind:
        names = [
            name
            for name in thing
            if name not in _ON_REQUEST or (kind, name) == ("story", "created_by")
        ]
    else:
        names = ["resource_type", *_COMPACT.get(kind, ["name"])]
    if kind in ("task", "story") and {
        "name",
        "notes",
        "html_notes",
        "completed",
        "text",
        "html_text",
    } & {*names}:
        call.saw(thing["gid"])
    result: Doc = {}
    for name in ("gid", *names):
        if name in thing and not name.startswith("_"):
            value = thing[name]
            inner = selection and selection.get(name)
            is_link = name in (*_LINKS, "subtasks", "memberships") and (kind, name) != (
                "webhook",
                "target",
            )
            if is_link:
                result[name] = _linked(call, value, inner)
            else:
                result[name] = value
    return result


def _linked(call: Call, value: Any, selection: Doc | None) -> Any:
    if isinstance(value, list):
        return [found for one in value if (found := _linked(call, one, selection)) is not None]
    if isinstance(value, dict):
        return _show(call, value, selection or None)
    thing = find(call, value)
    return thing and _show(call, thing, selection)
